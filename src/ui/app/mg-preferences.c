/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-preferences.h"

#include "mg-settings.h"
#include "mg-share-print.h"

struct _MgPreferences
{
  AdwPreferencesPage parent_instance;

  GtkSwitch *show_timer;
};

G_DEFINE_FINAL_TYPE (MgPreferences, mg_preferences, ADW_TYPE_PREFERENCES_PAGE)

static void
mg_preferences_class_init (MgPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, MgPreferences, show_timer);
}

static void
mg_preferences_init (MgPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwPreferencesPage *
mg_preferences_new (GSettings *settings)
{
  GtkWidget *self = g_object_new (MG_TYPE_PREFERENCES, NULL);

  mg_settings_offer (settings, "feedback", self);
  g_settings_bind (settings, "show-timer", MG_PREFERENCES (self)->show_timer, "active",
                   G_SETTINGS_BIND_DEFAULT);
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), mg_share_print_new_options (settings));

  return ADW_PREFERENCES_PAGE (self);
}
