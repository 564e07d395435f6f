/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-edition.h"
#include "mg-gather.h"
#include "mg-library.h"
#include "mg-set-maker.h"
#include "mg-solver.h"
#include "mg-test-levels.h"
#include "mg-test-store.h"
#include "mg-test-wait.h"

typedef struct
{
  MgTestStore saves;
  MgCampaign *campaign;
  MgLibrary *library;
} Fixture;

static void
stop (Fixture *self)
{
  g_clear_object (&self->library);
  g_clear_pointer (&self->campaign, mg_campaign_free);
}

static void
restart (Fixture *self)
{
  stop (self);
  mg_test_store_quit (&self->saves);
  self->saves.store = mg_store_new (self->saves.folder);
  self->campaign = mg_campaign_new (self->saves.store);
  self->library = mg_library_new (self->saves.store, self->campaign);
  mg_test_wait_until (mg_store_get_loaded (self->saves.store) &&
                      mg_library_get_loaded (self->library));
}

static void
set_up (Fixture *self, gconstpointer data)
{
  mg_test_store_set_up (&self->saves, NULL);
  restart (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  stop (self);
  mg_test_store_tear_down (&self->saves, NULL);
}

/* A level for each letter, which is its title. That of "r" is mg_test_row_level(). */
static MgPack *
make_pack (const char *title, const char *letters)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_level_unref);

  for (const char *letter = letters; *letter != '\0'; letter++)
    {
      g_autofree char *pieces = g_strdup_printf ("a%c gh", *letter);
      g_autoptr (MgLevel) level =
          *letter == 'r' ? mg_test_row_level () : mg_test_level ("a#g#", pieces, FALSE);

      g_ptr_array_add (levels, mg_level_new_retitled (level, (char[]){ *letter, '\0' }));
    }

  return mg_pack_new (&(MgPackSpec){ title, NULL, NULL, levels->len, (MgLevel **) levels->pdata },
                      NULL);
}

static MgShelf *
add (Fixture *self, const char *title, const char *letters, MgOrigin origin)
{
  g_autoptr (MgPack) pack = make_pack (title, letters);

  return mg_library_add (self->library, pack, origin);
}

static gpointer
peek (GListModel *list, guint nth)
{
  g_autoptr (GObject) item = g_list_model_get_item (list, nth);

  return item;
}

static MgEntry *
get_entry (MgShelf *shelf, guint nth)
{
  return peek (mg_shelf_get_entries (shelf), nth);
}

/* Solved levels are in capitals. */
static void
assert_shelf (MgShelf *shelf, const char *expected)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  mg_test_wait_until (mg_shelf_get_loaded (shelf));
  for (guint i = 0; get_entry (shelf, i) != NULL; i++)
    {
      const MgEntryInfo *info = mg_entry_get_info (get_entry (shelf, i));

      g_string_append_c (letters, info->stars > 0 ? g_ascii_toupper (*info->title) : *info->title);
    }
  g_assert_cmpstr (letters->str, ==, expected);
}

static void
win (Fixture *self, MgEntry *entry)
{
  g_autoptr (MgSession) session = mg_test_store_open_entry (self->saves.store, entry, NULL);

  g_assert_true (mg_session_get_entry (session) == entry);
  mg_test_win (session);
}

static guint
count_own (Fixture *self)
{
  return g_list_model_get_n_items (mg_store_get_own_entries (self->saves.store));
}

static void
take_edition (MgShelf *shelf, MgPack *pack)
{
  mg_shelf_set_pack (shelf, pack);
  mg_pack_unref (pack);
}

static void
test_progress (Fixture *self, gconstpointer data)
{
  MgShelf *first = add (self, "First", "brc", MG_ORIGIN_OPENED);
  MgShelf *second = add (self, "Second", "dr", MG_ORIGIN_MADE);
  g_autofree char *id = g_strdup (mg_shelf_get_id (second));

  win (self, get_entry (first, 1));
  assert_shelf (second, "dR");
  g_assert_true (mg_library_find_next (self->library, get_entry (first, 1)) ==
                 get_entry (first, 2));
  g_assert_true (mg_library_find_next (self->library, get_entry (second, 1)) ==
                 get_entry (second, 0));
  mg_library_remove (self->library, first);

  restart (self);
  second = mg_library_lookup (self->library, id);
  assert_shelf (second, "dR");
  g_assert_cmpint (mg_shelf_get_origin (second), ==, MG_ORIGIN_MADE);
  g_assert_null (peek (mg_library_get_shelves (self->library), 1));
  g_assert_cmpuint (count_own (self), ==, 0);

  g_autoptr (MgShelf) held = g_object_ref (second);

  mg_library_remove (self->library, held);
  mg_library_restore (self->library, held);
  assert_shelf (held, "dR");
}

static void
test_editions (Fixture *self, gconstpointer data)
{
  MgShelf *shelf = add (self, "Week", "rb", MG_ORIGIN_OPENED);
  MgShelf *mine = add (self, "Mine", "bc", MG_ORIGIN_MADE);
  g_autoptr (MgPack) newer = make_pack ("week", "cdr");
  g_autoptr (MgPack) namesake = make_pack ("Week", "ef");
  g_autoptr (MgPack) older_of_mine = make_pack ("Mine", "b");

  win (self, get_entry (shelf, 0));
  g_assert_true (mg_library_find_edition (self->library, newer) == shelf);
  g_assert_true (mg_library_find_edition (self->library, mg_shelf_get_pack (mine)) == mine);
  g_assert_null (mg_library_find_edition (self->library, namesake));
  g_assert_null (mg_library_find_edition (self->library, older_of_mine));
  mg_shelf_set_pack (shelf, newer);
  assert_shelf (shelf, "cdR");
}

static void
test_editing (Fixture *self, gconstpointer data)
{
  MgShelf *shelf = add (self, "Pack", "bcde", MG_ORIGIN_MADE);
  g_autoptr (MgPack) more = make_pack (NULL, "ef");
  g_autoptr (GHashTable) chosen = g_hash_table_new (NULL, NULL);

  g_hash_table_add (chosen, get_entry (shelf, 0));
  g_hash_table_add (chosen, get_entry (shelf, 2));
  take_edition (shelf, mg_edition_move (shelf, chosen, FALSE));
  assert_shelf (shelf, "bdce");
  take_edition (shelf, mg_edition_move (shelf, chosen, TRUE));
  assert_shelf (shelf, "cbde");
  take_edition (shelf, mg_edition_move_to (shelf, chosen, get_entry (shelf, 3)));
  assert_shelf (shelf, "cebd");
  take_edition (shelf, mg_edition_move_to (shelf, chosen, get_entry (shelf, 3)));
  assert_shelf (shelf, "cebd");
  take_edition (shelf, mg_edition_move_to (shelf, chosen, get_entry (shelf, 0)));
  assert_shelf (shelf, "bdce");
  take_edition (shelf, mg_edition_remove (shelf, chosen));
  take_edition (shelf, mg_edition_add (shelf, more, NULL));
  take_edition (shelf, mg_edition_retitle (shelf, get_entry (shelf, 0), "z"));

  restart (self);
  assert_shelf (peek (mg_library_get_shelves (self->library), 0), "zef");
}

static void
test_chapter_as_pack (Fixture *self, gconstpointer data)
{
  MgShelf *chapter = mg_campaign_get_chapter (self->campaign, 0);
  g_autoptr (GAsyncResult) result = NULL;

  mg_shelf_load_async (chapter, NULL, mg_test_keep_result, &result);
  mg_test_wait_until (result != NULL);

  g_autoptr (MgPack) pack = mg_shelf_load_finish (chapter, result, NULL);
  MgShelf *copy = mg_library_add (self->library, pack, MG_ORIGIN_OPENED);

  g_assert_cmpstr (pack->title, ==, mg_shelf_get_title (chapter));
  g_assert_cmpstr (pack->levels[1]->id, ==, mg_entry_get_id (get_entry (chapter, 1)));
  g_assert_true (mg_library_find_shelf (self->library, get_entry (copy, 1)) == copy);
  g_assert_true (mg_library_find_shelf (self->library, get_entry (chapter, 1)) == chapter);
}

static MgSession *
open_own (Fixture *self, MgLevel *level, MgOrigin origin)
{
  g_autoptr (GAsyncResult) result = NULL;

  mg_store_open_own_async (self->saves.store, level, origin, NULL, mg_test_keep_result, &result);
  mg_test_wait_until (result != NULL);
  return mg_store_open_finish (self->saves.store, result, NULL);
}

static void
test_origins (Fixture *self, gconstpointer data)
{
  static const MgOrigin origins[] = { MG_ORIGIN_GENERATED, MG_ORIGIN_MADE, MG_ORIGIN_OPENED,
                                      MG_ORIGIN_GENERATED, MG_ORIGIN_GENERATED };
  g_autoptr (MgPack) pack = make_pack (NULL, "rbcde");

  for (guint i = 0; i < pack->n_levels; i++)
    {
      g_autoptr (MgSession) session = open_own (self, pack->levels[i], origins[i]);

      if (i == 0)
        mg_test_play (session, "ab", 0);
    }

  restart (self);
  g_assert_cmpuint (count_own (self), ==, 4);
  for (guint i = 0; i < pack->n_levels; i++)
    {
      MgEntry *entry = mg_store_find (self->saves.store, pack->levels[i]->id);

      if (i == 3)
        g_assert_null (entry);
      else
        g_assert_cmpint (mg_entry_get_origin (entry), ==, origins[i]);
    }
}

static void
test_damaged_pack (Fixture *self, gconstpointer data)
{
  g_autofree char *folder = g_build_filename (self->saves.folder, "packs", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  mg_test_store_write (&self->saves, "packs/cut.mosaic", "{\"mosaic\": 2, \"lev");
  restart (self);

  g_autofree char *kept = mg_test_store_read (&self->saves, "packs/cut.mosaic.damaged");

  g_assert_nonnull (kept);
  g_assert_null (peek (mg_library_get_shelves (self->library), 0));
}

static void
test_set (void)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  MgRating last = { 0 };

  mg_make_set_async (&(MgSetPlan){ 6, 5, 6, MG_GRADE_EASY, MG_GRADE_MEDIUM, 0, 1 }, cancellable,
                     NULL, mg_test_keep_result, &result);
  mg_test_wait_until (result != NULL);

  g_autoptr (GPtrArray) levels = mg_make_set_finish (result, NULL);

  g_assert_cmpuint (levels->len, ==, 6);
  for (guint i = 0; i < levels->len; i++)
    {
      MgLevel *level = levels->pdata[i];
      g_autoptr (MgSolver) solver = mg_solver_new (level);
      MgRating rating;

      g_assert_true (mg_solver_rate (solver, NULL, &rating));
      g_assert_cmpint (rating.grade, ==, i < 3 ? MG_GRADE_EASY : MG_GRADE_MEDIUM);
      g_assert_cmpint (level->board->width, ==, i < 3 ? 5 : 6);
      g_assert_true (rating.grade > last.grade || rating.effort >= last.effort);
      last = rating;
    }
}

static void
test_small_set_reaches_both_ends (void)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  mg_make_set_async (&(MgSetPlan){ 3, 4, 8, MG_GRADE_EASY, MG_GRADE_EXPERT, 0, 1 }, cancellable,
                     NULL, mg_test_keep_result, &result);
  mg_test_wait_until (result != NULL);

  g_autoptr (GPtrArray) levels = mg_make_set_finish (result, NULL);
  const MgGrade grades[] = { MG_GRADE_EASY, MG_GRADE_MEDIUM, MG_GRADE_EXPERT };

  g_assert_cmpuint (levels->len, ==, G_N_ELEMENTS (grades));
  for (guint i = 0; i < G_N_ELEMENTS (grades); i++)
    {
      MgLevel *level = levels->pdata[i];
      g_autoptr (MgSolver) solver = mg_solver_new (level);
      MgRating rating;

      g_assert_true (mg_solver_rate (solver, NULL, &rating));
      g_assert_cmpint (rating.grade, ==, grades[i]);
      g_assert_cmpint (level->board->width, ==, 4 + 2 * i);
    }
}

static void
test_set_is_varied (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  for (guint32 seed = 1; seed <= 3; seed++)
    {
      g_autoptr (GAsyncResult) result = NULL;

      mg_make_set_async (&(MgSetPlan){ 12, 6, 6, MG_GRADE_EASY, MG_GRADE_EASY, 0, seed },
                         cancellable, NULL, mg_test_keep_result, &result);
      mg_test_wait_until (result != NULL);

      g_autoptr (GPtrArray) levels = mg_make_set_finish (result, NULL);

      g_assert_cmpuint (levels->len, ==, 12);
      for (guint i = 0; i < levels->len; i++)
        g_assert_false (g_str_has_suffix (((MgLevel *) levels->pdata[i])->spec->title, " 2"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/library/progress", Fixture, NULL, set_up, test_progress, tear_down);
  g_test_add ("/library/editions", Fixture, NULL, set_up, test_editions, tear_down);
  g_test_add ("/library/editing", Fixture, NULL, set_up, test_editing, tear_down);
  g_test_add ("/library/chapter-as-pack", Fixture, NULL, set_up, test_chapter_as_pack, tear_down);
  g_test_add ("/library/origins", Fixture, NULL, set_up, test_origins, tear_down);
  g_test_add ("/library/damaged-pack", Fixture, NULL, set_up, test_damaged_pack, tear_down);
  g_test_add_func ("/library/set", test_set);
  g_test_add_func ("/library/small-set-reaches-both-ends", test_small_set_reaches_both_ends);
  g_test_add_func ("/library/set-is-varied", test_set_is_varied);

  return g_test_run ();
}
