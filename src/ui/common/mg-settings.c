/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-settings.h"

#include "mg-install.h"

static GSettingsSchema *
look_up (GSettingsSchemaSource *source)
{
  return source != NULL ? g_settings_schema_source_lookup (source, APP_ID, TRUE) : NULL;
}

static GSettingsSchema *
look_up_from_executable (const char *relative_folder)
{
  g_autofree char *folder = mg_install_build_path (relative_folder);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);

  return look_up (source);
}

GSettings *
mg_settings_new (void)
{
  g_autoptr (GSettingsSchema) schema = look_up (g_settings_schema_source_get_default ());

  if (schema == NULL)
    schema = look_up_from_executable ("../share/glib-2.0/schemas");
  if (schema == NULL)
    schema = look_up_from_executable ("../../data"); /* in a build tree */

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
}

void
mg_settings_offer (GSettings *self, const char *key, GtkWidget *widget)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) action = g_settings_create_action (self, key);

  g_action_map_add_action (G_ACTION_MAP (actions), action);
  gtk_widget_insert_action_group (widget, "settings", G_ACTION_GROUP (actions));
}

/* In a Flatpak each change rewrites and syncs a file, so those of a resize are held back. */
void
mg_settings_keep_size (GtkWindow *window)
{
  g_autoptr (GSettings) held = mg_settings_new ();

  g_settings_delay (held);
  g_settings_bind (held, "window-width", window, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (held, "window-height", window, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (held, "window-maximized", window, "maximized", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (window, "unmap", G_CALLBACK (g_settings_apply), held, G_CONNECT_SWAPPED);
}
