/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-campaign-index.h"
#include "mg-campaign.h"
#include "mg-test-levels.h"
#include "mg-test-store.h"
#include "mg-test-wait.h"

typedef struct
{
  MgTestStore saves;
  MgCampaign *campaign;
  guint n_entries;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  /* As in the game, the campaign is there before the store has read its folder. */
  mg_test_store_set_up (&fixture->saves, NULL);
  mg_test_store_quit (&fixture->saves);
  fixture->saves.store = mg_store_new (fixture->saves.folder);
  fixture->campaign = mg_campaign_new (fixture->saves.store);
  fixture->n_entries = g_list_model_get_n_items (mg_campaign_get_entries (fixture->campaign));
  mg_test_wait_until (mg_store_get_loaded (fixture->saves.store));
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  mg_campaign_free (fixture->campaign);
  mg_test_store_tear_down (&fixture->saves, NULL);
}

static MgEntry *
peek (GListModel *entries, guint nth)
{
  g_autoptr (MgEntry) entry = g_list_model_get_item (entries, nth);

  return entry;
}

static MgEntry *
get_entry (Fixture *fixture, guint nth)
{
  return peek (mg_campaign_get_entries (fixture->campaign), nth);
}

static void
keep_result_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

/* Opens @entry, or else @level. */
static MgSession *
open_session (Fixture *fixture, MgEntry *entry, MgLevel *level)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  if (entry != NULL)
    mg_store_open_entry_async (fixture->saves.store, entry, NULL, keep_result_cb, &result);
  else
    mg_store_open_level_async (fixture->saves.store, level, 0, NULL, keep_result_cb, &result);
  mg_test_wait_until (result != NULL);

  MgSession *session = mg_store_open_finish (fixture->saves.store, result, &error);

  g_assert_no_error (error);
  return session;
}

static void
solve (Fixture *fixture, guint nth)
{
  MgEntry *entry = get_entry (fixture, nth);
  g_autoptr (MgSession) session = open_session (fixture, entry, NULL);
  MgGame *game = mg_session_get_game (session);
  const MgLevel *level = mg_game_get_level (game);

  for (const MgFit *fit = level->solution->fits;
       fit < level->solution->fits + level->solution->n_fits; fit++)
    {
      guint piece = mg_position_find_unplaced (mg_game_get_position (game), fit->kind);

      g_assert_true (mg_game_play (game, mg_move_place (piece, *fit)));
    }

  mg_test_wait_until (mg_entry_get_info (entry)->state == MG_ENTRY_SOLVED);
}

static void
check_entry (MgEntry *entry, const MgIndexLevel *level)
{
  const MgEntryInfo *info = mg_entry_get_info (entry);

  g_assert_cmpstr (mg_entry_get_id (entry), ==, level->id);
  g_assert_cmpstr (info->title, ==, level->title);
  g_assert_cmpint (info->grade, ==, level->grade);
  g_assert_cmpint (info->width, ==, level->width);
  g_assert_cmpint (info->height, ==, level->height);
  g_assert_cmpuint (info->n_pieces, ==, level->n_pieces);
}

/* Returns the number of entries up to the end of the section. */
static guint
check_section (Fixture *fixture, gboolean is_main, guint n_seen)
{
  for (guint i = 0; i < mg_index_n_chapters; i++)
    {
      MgShelf *chapter = mg_campaign_get_chapter (fixture->campaign, i);

      if (mg_campaign_is_main_chapter (fixture->campaign, i) != is_main)
        continue;

      g_assert_cmpstr (mg_shelf_get_title (chapter), ==, mg_index_chapters[i].title);
      g_assert_cmpstr (mg_shelf_get_summary (chapter), ==, mg_index_chapters[i].summary);
      for (guint j = 0; j < g_list_model_get_n_items (mg_shelf_get_entries (chapter)); j++)
        {
          MgEntry *entry = peek (mg_shelf_get_entries (chapter), j);

          check_entry (entry, &mg_index_chapters[i].levels[j]);
          g_assert_true (entry == get_entry (fixture, n_seen++));
          g_assert_true (mg_campaign_find_shelf (fixture->campaign, entry) == chapter);
        }
      if (mg_index_chapters[i].mural != NULL)
        n_seen += g_list_model_get_n_items (mg_shelf_get_entries (mg_shelf_get_finale (chapter)));
    }

  return n_seen;
}

static void
test_chapters (Fixture *fixture, gconstpointer data)
{
  guint n_main = check_section (fixture, TRUE, 0);

  g_assert_cmpuint (mg_campaign_get_n_chapters (fixture->campaign), ==, mg_index_n_chapters);
  g_assert_cmpuint (check_section (fixture, FALSE, n_main), ==, fixture->n_entries);
}

/* Progress is kept by id, so a level that changed or left would take its stars with it. */
static void
test_released_levels_stay (Fixture *fixture, gconstpointer data)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "model", "saves", "first-release",
                                          "campaign-ids.txt", NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) ids = g_strsplit (g_strchomp (text), "\n", -1);

  g_assert_cmpuint (g_strv_length (ids), ==, 162);
  for (char **id = ids; *id != NULL; id++)
    g_assert_nonnull (
        mg_campaign_find_shelf (fixture->campaign, mg_store_find (fixture->saves.store, *id)));
}

static void
solve_entry (Fixture *fixture, MgEntry *entry)
{
  guint nth = 0;

  while (get_entry (fixture, nth) != entry)
    nth++;
  solve (fixture, nth);
}

static void
test_resumption (Fixture *fixture, gconstpointer data)
{
  MgCampaign *campaign = fixture->campaign;
  GListModel *extras = mg_shelf_get_entries (mg_campaign_lookup (campaign, "04-in-the-garden"));

  g_assert_true (mg_campaign_find_resumption (campaign) == get_entry (fixture, 0));

  solve (fixture, 0);
  solve_entry (fixture, peek (extras, 3));
  g_assert_true (mg_campaign_find_resumption (campaign) == peek (extras, 4));

  solve (fixture, 2);
  g_assert_true (mg_campaign_find_resumption (campaign) == get_entry (fixture, 3));
}

static void
test_next_skips_solved (Fixture *fixture, gconstpointer data)
{
  MgCampaign *campaign = fixture->campaign;
  MgEntry *last = get_entry (fixture, fixture->n_entries - 1);

  g_assert_true (mg_campaign_find_next (campaign, NULL) == get_entry (fixture, 0));

  solve (fixture, 0);
  solve (fixture, 2);
  g_assert_true (mg_campaign_find_next (campaign, NULL) == get_entry (fixture, 1));
  g_assert_true (mg_campaign_find_next (campaign, last) == get_entry (fixture, 1));
  g_assert_true (mg_campaign_find_next (campaign, get_entry (fixture, 1)) ==
                 get_entry (fixture, 3));
}

static void
test_end (Fixture *fixture, gconstpointer data)
{
  MgEntry *first = get_entry (fixture, 0);

  for (guint i = 1; i < fixture->n_entries; i++)
    solve (fixture, i);
  g_assert_true (mg_campaign_find_next (fixture->campaign, get_entry (fixture, 1)) == first);
  g_assert_null (mg_campaign_find_next (fixture->campaign, first));

  solve (fixture, 0);
  g_assert_null (mg_campaign_find_next (fixture->campaign, NULL));
}

static void
test_other_level (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_level ("a###", "ab cd", FALSE);
  g_autoptr (MgSession) session = open_session (fixture, NULL, level);
  MgEntry *entry = mg_session_get_entry (session);

  g_assert_null (mg_campaign_find_shelf (fixture->campaign, entry));
  g_assert_null (mg_campaign_find_shelf (fixture->campaign, NULL));
  g_assert_true (mg_campaign_find_next (fixture->campaign, entry) == get_entry (fixture, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/campaign/chapters", Fixture, NULL, set_up, test_chapters, tear_down);
  g_test_add ("/campaign/next-skips-solved", Fixture, NULL, set_up, test_next_skips_solved,
              tear_down);
  g_test_add ("/campaign/released-levels-stay", Fixture, NULL, set_up, test_released_levels_stay,
              tear_down);
  g_test_add ("/campaign/resumption", Fixture, NULL, set_up, test_resumption, tear_down);
  g_test_add ("/campaign/end", Fixture, NULL, set_up, test_end, tear_down);
  g_test_add ("/campaign/other-level", Fixture, NULL, set_up, test_other_level, tear_down);

  return g_test_run ();
}
