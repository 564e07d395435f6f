/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Levels that share their rules, and levels that take the place of others. */

#include <glib/gstdio.h>

#include "mg-statistics.h"
#include "mg-test-levels.h"
#include "mg-test-store.h"
#include "mg-test-wait.h"

static MgLevel *
make_row (const char *title, const char *author, const char *description)
{
  g_autoptr (MgLevel) row = mg_test_row_level ();
  MgLevelSpec *spec = mg_level_spec_copy (row->spec);

  g_free (spec->title);
  spec->title = g_strdup (title);
  spec->author = g_strdup (author);
  spec->description = g_strdup (description);
  return mg_test_build (spec);
}

static guint
count_own (MgTestStore *self)
{
  return g_list_model_get_n_items (mg_store_get_own_entries (self->store));
}

static MgEntry *
find (MgTestStore *self, const MgLevel *level)
{
  g_autofree char *key = mg_store_dup_key (level);

  return mg_store_find (self->store, key);
}

static gboolean
keep (MgTestStore *self, MgLevel *level, const MgLevel *replaced)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *key = replaced != NULL ? mg_store_dup_key (replaced) : NULL;

  mg_store_keep_async (self->store, level, key, NULL, mg_test_keep_result, &result);
  mg_test_wait_until (result != NULL);
  return mg_store_keep_finish (self->store, result, NULL);
}

static void
test_other_texts_keep_both (MgTestStore *self, gconstpointer data)
{
  static const char *const texts[][3] = {
    { "Row", "Ada", "For Bo" }, { "Line", "Ada", "For Bo" }, { "Row", "Cy", "For Bo" },
    { "Row", "Ada", NULL },     { NULL, NULL, NULL },
  };

  /* Each is opened before the folder has been read, as from the command line. */
  for (guint i = 0; i < 2 * G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (MgLevel) level = make_row (texts[i / 2][0], texts[i / 2][1], texts[i / 2][2]);

      mg_test_store_quit (self);
      self->store = mg_store_new (self->folder);
      g_object_unref (mg_test_store_open (self->store, level, 0));
    }

  mg_test_store_restart (self);
  g_assert_cmpuint (count_own (self), ==, G_N_ELEMENTS (texts));
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (MgLevel) level = make_row (texts[i][0], texts[i][1], texts[i][2]);
      g_autoptr (MgSession) session =
          mg_test_store_open_entry (self->store, find (self, level), NULL);
      const MgLevelSpec *spec = mg_game_get_level (mg_session_get_game (session))->spec;

      g_assert_cmpstr (spec->title, ==, texts[i][0]);
      g_assert_cmpstr (spec->author, ==, texts[i][1]);
      g_assert_cmpstr (spec->description, ==, texts[i][2]);
    }
}

static void
test_progress_is_shared_until_the_last_goes (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) first = make_row ("First", NULL, NULL);
  g_autoptr (MgLevel) second = make_row ("Second", NULL, NULL);
  g_autoptr (MgSession) session = mg_test_store_open (self->store, first, 0);

  g_object_unref (mg_test_store_open (self->store, second, 0));
  g_assert_false (mg_entry_is_played (find (self, first)));
  mg_test_win (session);
  g_assert_true (mg_entry_is_played (find (self, first)));

  g_autoptr (GPtrArray) infos = mg_statistics_list_infos (mg_store_get_entries (self->store));

  g_assert_cmpuint (infos->len, ==, 1);
  mg_store_remove (self->store, find (self, second));
  g_assert_true (mg_session_get_entry (session) == find (self, first));
  g_clear_object (&session);
  mg_test_store_restart (self);
  g_assert_null (find (self, second));
  g_assert_true (mg_entry_is_played (find (self, first)));

  mg_store_remove (self->store, find (self, first));
  g_assert_true (keep (self, first, NULL));
  mg_test_store_restart (self);
  g_assert_false (mg_entry_is_played (find (self, first)));
}

static void
test_new_version_replaces_the_old (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) first = mg_test_level ("##", "ab", FALSE);
  g_autoptr (MgLevel) second = make_row ("Row", NULL, NULL);
  g_autoptr (MgLevel) third = make_row ("Line", NULL, NULL);

  g_assert_true (keep (self, first, NULL));
  g_assert_true (keep (self, second, first));
  g_assert_true (keep (self, third, second));
  g_assert_true (keep (self, third, third));
  g_assert_cmpuint (count_own (self), ==, 1);
  mg_test_store_restart (self);
  g_assert_cmpuint (count_own (self), ==, 1);
  g_assert_nonnull (find (self, third));
}

static void
test_old_version_stays_until_the_new_is_written (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) first = mg_test_level ("##", "ab", FALSE);
  g_autoptr (MgLevel) second = mg_test_row_level ();
  g_autofree char *key = mg_store_dup_key (second);
  g_autofree char *obstacle = g_strdup_printf ("%s/levels/%s.made.mosaic", self->folder, key);

  g_assert_true (keep (self, first, NULL));
  g_assert_no_errno (g_mkdir (obstacle, 0700));
  g_assert_false (keep (self, second, first));
  g_assert_false (mg_store_flush (self->store));
  g_assert_nonnull (find (self, first));

  g_assert_no_errno (g_rmdir (obstacle));
  mg_test_store_restart (self);
  g_assert_null (find (self, first));
  g_assert_nonnull (find (self, second));
}

static void
test_help_costs_a_whole_hint (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgSession) session = mg_test_store_open (self->store, level, 0);

  mg_session_count_as_helped (session);
  g_clear_object (&session);
  mg_test_store_restart (self);
  session = mg_test_store_open (self->store, level, 0);
  g_assert_cmpuint (mg_session_get_tally (session).hints, ==, 3);
}

static void
test_other_colors_keep_both (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) first = mg_test_row_level ();
  MgLevelSpec *spec = mg_level_spec_copy (first->spec);

  mg_palette_set (&spec->palette, 'a', 0x123456);

  g_autoptr (MgLevel) second = mg_test_build (spec);

  g_object_unref (mg_test_store_open (self->store, first, 0));
  g_object_unref (mg_test_store_open (self->store, second, 0));
  mg_test_store_restart (self);
  g_assert_cmpuint (count_own (self), ==, 2);
  g_assert_nonnull (find (self, first));
  g_assert_nonnull (find (self, second));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mg_test_store_add ("/store-keep/other-texts-keep-both", test_other_texts_keep_both);
  mg_test_store_add ("/store-keep/progress-is-shared-until-the-last-goes",
                     test_progress_is_shared_until_the_last_goes);
  mg_test_store_add ("/store-keep/new-version-replaces-the-old", test_new_version_replaces_the_old);
  mg_test_store_add ("/store-keep/old-version-stays-until-the-new-is-written",
                     test_old_version_stays_until_the_new_is_written);
  mg_test_store_add ("/store-keep/help-costs-a-whole-hint", test_help_costs_a_whole_hint);
  mg_test_store_add ("/store/keep/other-colors-keep-both", test_other_colors_keep_both);

  return g_test_run ();
}
