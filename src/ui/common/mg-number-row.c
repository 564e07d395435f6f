/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-number-row.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-widget-util.h"

struct _MgNumberRow
{
  AdwActionRow parent_instance;

  GtkSpinButton *field;
};

enum
{
  PROP_ADJUSTMENT = 1,
};

G_DEFINE_FINAL_TYPE (MgNumberRow, mg_number_row, ADW_TYPE_ACTION_ROW)

static guint entered_signal;

static int
get_lowest (MgNumberRow *self)
{
  return (int) gtk_adjustment_get_lower (gtk_spin_button_get_adjustment (self->field));
}

static int
get_highest (MgNumberRow *self)
{
  return (int) gtk_adjustment_get_upper (gtk_spin_button_get_adjustment (self->field));
}

/* Whether the text is a number in range, which then goes to @number (nullable). */
static gboolean
read_text (MgNumberRow *self, gint64 *number)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->field)));

  return g_ascii_string_to_signed (g_strstrip (text), 10, get_lowest (self), get_highest (self),
                                   number, NULL);
}

static gboolean
take_text (MgNumberRow *self)
{
  if (!read_text (self, NULL))
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      mg_compat_announce (GTK_WIDGET (self), adw_action_row_get_subtitle (ADW_ACTION_ROW (self)));
      return FALSE;
    }

  gtk_spin_button_update (self->field);
  return TRUE;
}

static void
title_changed_cb (MgNumberRow *self)
{
  mg_widget_take_name (self->field,
                       g_strdup (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self))));
}

static void
text_changed_cb (MgNumberRow *self)
{
  gboolean valid = read_text (self, NULL);
  g_autofree char *range =
      /* Translators: the numbers that a field takes, such as “From 4 to 12”. */
      g_strdup_printf (_ ("From %d to %d"), get_lowest (self), get_highest (self));

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), valid ? "" : range);
  mg_widget_set_css_class (GTK_WIDGET (self->field), "error", !valid);
}

/* GTK itself would read an empty field as 0. */
static int
input_cb (MgNumberRow *self, double *value)
{
  gint64 number;

  *value = read_text (self, &number) ? (double) number : gtk_spin_button_get_value (self->field);
  return TRUE;
}

static void
enter_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (take_text (MG_NUMBER_ROW (widget)))
    g_signal_emit (widget, entered_signal, 0);
}

static void
mg_number_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ADJUSTMENT)
    gtk_spin_button_set_adjustment (MG_NUMBER_ROW (object)->field, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
mg_number_row_class_init (MgNumberRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mg_number_row_set_property;
  g_object_class_install_property (object_class, PROP_ADJUSTMENT,
                                   g_param_spec_object ("adjustment", NULL, NULL,
                                                        GTK_TYPE_ADJUSTMENT,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  entered_signal = g_signal_new ("entered", MG_TYPE_NUMBER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "number.enter", NULL, enter_cb);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-number-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MgNumberRow, field);
  gtk_widget_class_bind_template_callback (widget_class, input_cb);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, title_changed_cb);
}

static void
mg_number_row_init (MgNumberRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

int
mg_number_row_get_value (MgNumberRow *self)
{
  return gtk_spin_button_get_value_as_int (self->field);
}

/* By way of the adjustment, which leaves the typing alone if the value is the same. */
void
mg_number_row_set_value (MgNumberRow *self, int value)
{
  gtk_adjustment_set_value (gtk_spin_button_get_adjustment (self->field), value);
}

gboolean
mg_number_row_discard_typing (MgNumberRow *self)
{
  g_autofree char *typed = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->field)));

  gtk_spin_button_set_value (self->field, gtk_spin_button_get_value (self->field));

  return !g_str_equal (typed, gtk_editable_get_text (GTK_EDITABLE (self->field)));
}

gboolean
mg_number_row_take_typing (gpointer widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  GtkWidget *row = focus != NULL ? gtk_widget_get_ancestor (focus, MG_TYPE_NUMBER_ROW) : NULL;

  return row == NULL || take_text (MG_NUMBER_ROW (row));
}
