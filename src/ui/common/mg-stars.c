/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-stars.h"

#include <glib/gi18n.h>

#include "mg-widget-util.h"

#define N_STARS 3

struct _MgStars
{
  GtkBox parent_instance;

  GtkWidget *stars[N_STARS];
};

G_DEFINE_FINAL_TYPE (MgStars, mg_stars, GTK_TYPE_BOX)

static void
mg_stars_class_init (MgStarsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stars");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mg_stars_init (MgStars *self)
{
  for (guint i = 0; i < N_STARS; i++)
    {
      self->stars[i] = g_object_new (GTK_TYPE_IMAGE, "icon-name", "mg-star-symbolic",
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_box_append (GTK_BOX (self), self->stars[i]);
    }
}

char *
mg_stars_describe (guint count)
{
  return g_strdup_printf (ngettext ("%u star", "%u stars", count), count);
}

void
mg_stars_set_count (MgStars *self, guint count)
{
  for (guint i = 0; i < N_STARS; i++)
    mg_widget_set_css_class (self->stars[i], "earned", i < count);
  mg_widget_take_name (self, mg_stars_describe (count));
}
