/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-gallery.h"
#include "mg-mural-view.h"
#include "mg-test-store.h"
#include "mg-test-wait.h"
#include "mg-twist.h"
#include "mg-wall.h"

/* Lays at most @n_fits of the solution, and returns whether that wins. */
static gboolean
play (MgStore *store, MgShelf *shelf, guint position, guint n_fits)
{
  g_autoptr (MgEntry) entry = g_list_model_get_item (mg_shelf_get_entries (shelf), position);
  g_autoptr (MgSession) session = mg_test_store_open_entry (store, entry, NULL);
  MgGame *game = mg_session_get_game (session);
  const MgLevel *level = mg_game_get_level (game);
  guint n_used[MG_MAX_PIECES] = { 0 };

  for (guint i = 0; i < MIN (n_fits, level->solution->n_fits); i++)
    {
      MgFit fit = level->solution->fits[i];

      mg_game_play (game,
                    mg_move_place (level->kinds[fit.kind].first_piece + n_used[fit.kind]++, fit));
    }

  return mg_session_is_finished (session);
}

static void
win (MgStore *store, MgShelf *shelf, guint position)
{
  g_assert_true (play (store, shelf, position, MG_MAX_PIECES));
}

/* Of two Tuesdays' twists, from the @nth on. @places is nullable. */
static MgShelf *
add_pack (MgLibrary *library, guint nth, const MgCell *places)
{
  g_autoptr (MgLevel) first = mg_twist_generate (2 + 7 * nth, NULL, NULL);
  g_autoptr (MgLevel) second = mg_twist_generate (9 + 7 * nth, NULL, NULL);
  MgLevel *levels[] = { first, second };
  g_autoptr (MgPack) pack =
      mg_pack_new (&(MgPackSpec){ "Two", .n_levels = 2, .levels = levels, .places = places }, NULL);
  MgShelf *shelf = mg_library_add (library, pack, MG_ORIGIN_MADE);

  mg_test_wait_until (mg_shelf_get_loaded (shelf));
  return shelf;
}

static guint
count_works (MgStore *store, MgLibrary *library)
{
  g_autoptr (GPtrArray) works = mg_gallery_list (store, library);

  return works->len;
}

static void
assert_shows_only_first_panel (MgShelf *mural)
{
  g_autoptr (GAsyncResult) result = NULL;

  mg_mural_view_load_async (mural, NULL, mg_test_keep_result, &result);
  mg_test_wait_until (result != NULL);

  g_autoptr (MgMuralView) view = mg_mural_view_load_finish (result, NULL);

  g_assert_nonnull (view->solutions->pdata[0]);
  g_assert_null (view->solutions->pdata[1]);
}

static void
test_works (MgTestStore *test, gconstpointer data)
{
  g_autoptr (MgCampaign) campaign = mg_campaign_new (test->store);
  g_autoptr (MgLibrary) library = mg_library_new (test->store, campaign);

  mg_test_wait_until (mg_library_get_loaded (library));

  MgShelf *pack = add_pack (library, 0, NULL);
  MgShelf *mural = add_pack (library, 3, (const MgCell[]){ { 0, 0 }, { 6, 0 } });

  g_assert_cmpuint (count_works (test->store, library), ==, 0);

  /* This pack holds the second level of the other too. */
  add_pack (library, 1, NULL);
  win (test->store, pack, 1);
  g_assert_cmpuint (count_works (test->store, library), ==, 1);

  win (test->store, mural, 0);
  g_assert_cmpuint (count_works (test->store, library), ==, 1);
  assert_shows_only_first_panel (mural);
  win (test->store, mural, 1);

  g_autoptr (GPtrArray) works = mg_gallery_list (test->store, library);

  g_assert_cmpuint (works->len, ==, 2);
  g_assert_true (works->pdata[0] == mural);
  g_assert_cmpstr (mg_entry_get_id (works->pdata[1]), ==, mg_shelf_get_pack (pack)->levels[1]->id);
}

static gboolean
shows_solved (MgWall *wall, guint index)
{
  return mg_wall_get_view (wall) != NULL &&
         mg_wall_get_view (wall)->solutions->pdata[index] != NULL;
}

static void
test_wall_in_any_order (MgTestStore *test, gconstpointer data)
{
  g_autoptr (MgCampaign) campaign = mg_campaign_new (test->store);
  MgShelf *mural = mg_shelf_get_finale (mg_campaign_get_chapter (campaign, 0));
  g_autoptr (MgWall) wall = mg_wall_new (test->store, mural);
  MgWallTotals totals = mg_wall_get_totals (wall);

  g_assert_cmpuint (totals.n_panels, >=, 4);
  g_assert_cmpuint (totals.most_stars, ==, 3 * totals.n_panels);
  g_assert_false (totals.begun);
  g_assert_true (mg_wall_find_resumption (wall) == mg_wall_get_panel (wall, 0));

  win (test->store, mural, 2);
  mg_test_wait_until (shows_solved (wall, 2));
  g_assert_false (shows_solved (wall, 0));
  g_assert_true (mg_wall_find_resumption (wall) == mg_wall_get_panel (wall, 3));

  const MgMuralView *view = mg_wall_get_view (wall);

  g_assert_false (play (test->store, mural, 1, 1));
  g_assert_true (mg_wall_find_resumption (wall) == mg_wall_get_panel (wall, 1));
  g_assert_true (mg_wall_get_view (wall) == view);

  totals = mg_wall_get_totals (wall);
  g_assert_cmpuint (totals.n_solved, ==, 1);
  g_assert_cmpuint (totals.stars, ==, 3);
  g_assert_true (totals.begun);
  g_assert_false (totals.complete);
}

static void
win_slowly (MgStore *store, MgWall *wall, guint position)
{
  g_autoptr (MgSession) session =
      mg_test_store_open_entry (store, mg_wall_get_panel (wall, position), NULL);

  mg_session_set_running (session, TRUE);
  mg_test_wait_until (mg_session_get_tally (session).milliseconds > 0);
  win (store, mg_wall_get_shelf (wall), position);
}

static void
test_wall_to_its_end (MgTestStore *test, gconstpointer data)
{
  g_autoptr (MgCampaign) campaign = mg_campaign_new (test->store);
  g_autoptr (MgLibrary) library = mg_library_new (test->store, campaign);

  mg_test_wait_until (mg_library_get_loaded (library));

  MgShelf *mural = add_pack (library, 0, (const MgCell[]){ { 0, 0 }, { 6, 0 } });
  g_autoptr (MgWall) wall = mg_wall_new (test->store, mural);
  const MgEntryInfo *first = mg_entry_get_info (mg_wall_get_panel (wall, 0));
  const MgEntryInfo *second = mg_entry_get_info (mg_wall_get_panel (wall, 1));

  win_slowly (test->store, wall, 1);
  g_assert_true (mg_wall_find_resumption (wall) == mg_wall_get_panel (wall, 0));
  win_slowly (test->store, wall, 0);
  mg_test_wait_until (shows_solved (wall, 0) && shows_solved (wall, 1));

  MgWallTotals totals = mg_wall_get_totals (wall);

  g_assert_true (totals.complete);
  g_assert_cmpuint (totals.stars, ==, 6);
  g_assert_cmpuint (MIN (first->milliseconds, second->milliseconds), >, 0);
  g_assert_cmpuint (totals.milliseconds, ==, first->milliseconds + second->milliseconds);
  g_assert_null (mg_wall_find_resumption (wall));

  mg_library_remove (library, mural);
  g_assert_null (mg_wall_get_view (wall));
  g_assert_false (mg_wall_get_totals (wall).complete);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mg_test_store_add ("/gallery/works", test_works);
  mg_test_store_add ("/gallery/wall/in-any-order", test_wall_in_any_order);
  mg_test_store_add ("/gallery/wall/to-its-end", test_wall_to_its_end);
  return g_test_run ();
}
