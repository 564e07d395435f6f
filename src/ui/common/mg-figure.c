/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-figure.h"

#include <glib/gi18n.h>

struct _MgFigure
{
  AdwBin parent_instance;

  GtkLabel *value;
  GtkLabel *caption;
};

enum
{
  PROP_CAPTION = 1,
};

G_DEFINE_FINAL_TYPE (MgFigure, mg_figure, ADW_TYPE_BIN)

static void
mg_figure_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CAPTION)
    gtk_label_set_text (MG_FIGURE (object)->caption, g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
mg_figure_class_init (MgFigureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mg_figure_set_property;
  g_object_class_install_property (
      object_class, PROP_CAPTION,
      g_param_spec_string ("caption", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "figure");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-figure.ui");
  gtk_widget_class_bind_template_child (widget_class, MgFigure, value);
  gtk_widget_class_bind_template_child (widget_class, MgFigure, caption);
}

static void
mg_figure_init (MgFigure *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_figure_set_text (MgFigure *self, const char *text)
{
  /* Translators: a caption and its figure, such as “Longest Streak: 3 days”. */
  g_autofree char *name =
      g_strdup_printf (C_ ("figure", "%s: %s"), gtk_label_get_text (self->caption), text);

  gtk_label_set_text (self->value, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
mg_figure_set_count (MgFigure *self, guint count)
{
  g_autofree char *text = g_strdup_printf ("%u", count);

  mg_figure_set_text (self, text);
}

void
mg_figure_set_days (MgFigure *self, guint n_days)
{
  g_autofree char *text = g_strdup_printf (ngettext ("%u day", "%u days", n_days), n_days);

  mg_figure_set_text (self, text);
}
