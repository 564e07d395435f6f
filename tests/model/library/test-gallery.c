/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-gallery.h"
#include "mg-mural-view.h"
#include "mg-test-store.h"
#include "mg-test-wait.h"
#include "mg-twist.h"

static void
win (MgStore *store, MgShelf *shelf, guint position)
{
  g_autoptr (MgEntry) entry = g_list_model_get_item (mg_shelf_get_entries (shelf), position);
  g_autoptr (MgSession) session = mg_test_store_open_entry (store, entry, NULL);
  MgGame *game = mg_session_get_game (session);
  const MgLevel *level = mg_game_get_level (game);
  guint n_used[MG_MAX_PIECES] = { 0 };

  for (guint i = 0; i < level->solution->n_fits; i++)
    {
      MgFit fit = level->solution->fits[i];

      mg_game_play (game,
                    mg_move_place (level->kinds[fit.kind].first_piece + n_used[fit.kind]++, fit));
    }

  g_assert_true (mg_session_is_finished (session));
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mg_test_store_add ("/gallery/works", test_works);
  return g_test_run ();
}
