/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-profile.h"

#include "mg-settings.h"

MgProfile *
mg_profile_new (void)
{
  MgProfile *self = g_new (MgProfile, 1);

  self->folder = g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, NULL);
  self->first_run = !g_file_test (self->folder, G_FILE_TEST_EXISTS);
  self->settings = mg_settings_new ();
  self->store = mg_store_new (self->folder);
  self->campaign = mg_campaign_new (self->store);
  self->library = mg_library_new (self->store, self->campaign);
  self->daily = mg_daily_new (self->store);
  self->drafts = mg_draft_list_new (self->store);

  return self;
}

void
mg_profile_free (MgProfile *self)
{
  mg_store_flush (self->store);
  g_object_unref (self->drafts);
  g_object_unref (self->daily);
  g_object_unref (self->library);
  mg_campaign_free (self->campaign);
  g_object_unref (self->store);
  g_object_unref (self->settings);
  g_free (self->folder);
  g_free (self);
}
