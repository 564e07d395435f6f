/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mg-session-private.h"
#include "mg-test-levels.h"
#include "mg-test-store.h"
#include "mg-test-wait.h"
#include "mg-thinker.h"

/* A row of six cells with one solution: "ab" at 0, "cd" at 2 and "ef" at 4. */
typedef struct
{
  MgTestStore store;
  MgSession *session;
  MgGame *game;
  MgThinker *thinker;
} Table;

static void
open_level (Table *self)
{
  g_autoptr (MgLevel) level = mg_test_level ("a##d#f", "ab cd ef", FALSE);

  self->session = mg_test_store_open (self->store.store, level, 0);
  self->game = mg_session_get_game (self->session);
  self->thinker = mg_thinker_new (self->game);
}

static void
close_level (Table *self)
{
  g_assert_finalize_object (self->thinker);
  g_assert_finalize_object (self->session);
}

static void
reopen (Table *self)
{
  close_level (self);
  mg_test_store_restart (&self->store);
  open_level (self);
}

static void
set_up (Table *self, gconstpointer data)
{
  mg_test_store_set_up (&self->store, NULL);
  open_level (self);
}

static void
tear_down (Table *self, gconstpointer data)
{
  close_level (self);
  mg_test_store_tear_down (&self->store, NULL);
}

static gboolean
tap (Table *self, double x)
{
  return mg_thinker_tap (self->thinker, (MgPoint){ x, 0.5 });
}

static void
play (Table *self, MgMoveType type)
{
  g_assert_true (mg_game_play (self->game, (MgMove){ type }));
}

static guint
find (Table *self, const char *rows)
{
  MgFit fit;

  return mg_test_find_piece (mg_game_get_level (self->game), rows, 0, 0, &fit);
}

static MgTally
get_tally (Table *self)
{
  return mg_session_get_tally (self->session);
}

static MgNote
get_note (Table *self, int x, MgNotePlace place)
{
  return mg_pencil_get_note (mg_game_get_pencil (self->game), (MgNoteSpot){ { x, 0 }, place });
}

static void
test_inspect (Table *self, gconstpointer data)
{
  g_assert_true (tap (self, 3.5));
  g_assert_true (mg_thinker_is_dimmed (self->thinker, find (self, "ab")));
  g_assert_false (mg_thinker_is_dimmed (self->thinker, find (self, "cd")));

  /* It looks no further than the cell, though only one piece can lie here. */
  tap (self, 1.5);
  g_assert_false (mg_thinker_is_dimmed (self->thinker, find (self, "ef")));
  mg_thinker_toggle_note (self->thinker, (MgNoteSpot){ { 1, 0 } }, 'b');
  g_assert_true (mg_thinker_is_dimmed (self->thinker, find (self, "ef")));

  mg_game_select (self->game, (int) find (self, "ab"));
  g_assert_false (tap (self, 0.5));
  mg_test_play (self->session, "ab", 0);
  g_assert_null (mg_thinker_get_cell (self->thinker));
  g_assert_false (get_tally (self).aids & MG_AID_WAYS);
}

static void
test_ways (Table *self, gconstpointer data)
{
  mg_thinker_open (self->thinker, MG_THINK_WAYS);
  g_assert_null (mg_thinker_get_ways (self->thinker));
  g_assert_cmpuint (get_tally (self).aids, ==, 0);

  /* "ab" at 0, and any piece either way round at 1. */
  tap (self, 1.5);

  const MgWays *ways = mg_thinker_get_ways (self->thinker);
  MgFit first = ways->fit;

  g_assert_cmpuint (ways->n_ways, ==, 7);
  mg_thinker_cross_way (self->thinker);
  g_assert_cmpuint (ways->n_left, ==, 6);
  g_assert_cmpuint (ways->nth, ==, 1);
  mg_thinker_step_way (self->thinker, -1);
  g_assert_true (ways->crossed);
  mg_game_undo (self->game);
  g_assert_cmpuint (ways->n_left, ==, 7);
  mg_game_redo (self->game);

  reopen (self);
  g_assert_true (mg_pencil_is_crossed (mg_game_get_pencil (self->game), first));
  g_assert_cmpuint (get_tally (self).aids, ==, MG_AID_WAYS);
  g_assert_cmpuint (get_tally (self).hints, ==, 0);

  mg_thinker_open (self->thinker, MG_THINK_WAYS);
  tap (self, 0.5);
  g_assert_cmpuint (mg_thinker_get_ways (self->thinker)->n_ways, ==, 1);
  mg_thinker_play_way (self->thinker);
  g_assert_cmpint (mg_position_get_piece_at (mg_game_get_position (self->game), 1, 0), ==,
                   find (self, "ab"));

  mg_game_select (self->game, (int) find (self, "cd"));
  g_assert_true (mg_thinker_get_ways (self->thinker)->of_piece);
  g_assert_cmpuint (mg_thinker_get_ways (self->thinker)->n_ways, ==, 2);
}

static void
test_counts_follow_the_moves (Table *self, gconstpointer data)
{
  mg_thinker_open (self->thinker, MG_THINK_WAYS);
  tap (self, 0.5);
  tap (self, 1.5);

  const MgWayCounts *counts = mg_thinker_get_counts (self->thinker);

  mg_thinker_cross_way (self->thinker);
  g_assert_cmpuint (counts->n_counts, ==, 2);
  g_assert_cmpuint (counts->counts[1].n_left, ==, 6);
  mg_game_undo (self->game);
  g_assert_null (mg_way_counts_find_stranded (counts));

  mg_test_play (self->session, "ef", 1);
  g_assert_false (counts->counts[1].empty);
  g_assert_cmpint (mg_way_counts_find_stranded (counts)->x, ==, 0);
}

static void
test_loosest_count_gives_way (void)
{
  MgWayCounts counts = { 0 };

  for (int x = 0; x < MG_MAX_WAY_COUNTS; x++)
    {
      mg_way_counts_add (&counts, (MgCell){ x, 0 });
      counts.counts[x].empty = TRUE;
      counts.counts[x].n_left = x == 5 ? 9 : 2;
    }
  mg_way_counts_add (&counts, (MgCell){ 0, 0 });
  mg_way_counts_add (&counts, (MgCell){ 0, 1 });

  g_assert_cmpuint (counts.n_counts, ==, MG_MAX_WAY_COUNTS);
  g_assert_cmpint (counts.counts[5].cell.y, ==, 1);
}

static void
test_notes (Table *self, gconstpointer data)
{
  mg_thinker_open (self->thinker, MG_THINK_NOTES);
  mg_thinker_set_brush (self->thinker, 'e');
  tap (self, 0.5);
  tap (self, 1.5);
  mg_thinker_set_brush (self->thinker, MG_NOTE_SEAM);
  tap (self, 2.1);
  tap (self, 5.9);

  reopen (self);
  g_assert_cmpuint (get_note (self, 0, MG_NOTE_INSIDE), ==, MG_NOTE_NONE);
  g_assert_cmpuint (get_note (self, 1, MG_NOTE_INSIDE), ==, 'e');
  g_assert_cmpuint (get_note (self, 1, MG_NOTE_RIGHT), ==, MG_NOTE_SEAM);

  play (self, MG_MOVE_RESTART);
  g_assert_true (mg_pencil_is_blank (mg_game_get_pencil (self->game)));
  mg_game_undo (self->game);
  mg_game_undo (self->game);
  g_assert_cmpuint (get_note (self, 1, MG_NOTE_RIGHT), ==, MG_NOTE_NONE);

  guint piece = mg_test_play (self->session, "ab", 0);

  mg_test_wait_until (mg_game_get_verdict (self->game, piece) == MG_VERDICT_CORRECT);
}

static void
test_supposed_pieces_are_not_judged (Table *self, gconstpointer data)
{
  play (self, MG_MOVE_SUPPOSE);

  guint wrong = mg_test_play (self->session, "ef", 1);
  guint breaking = mg_test_play (self->session, "cd", 4);

  reopen (self);
  g_assert_cmpuint (mg_thinker_count_supposed (self->thinker), ==, 2);
  g_assert_cmpint (mg_game_get_verdict (self->game, wrong), ==, MG_VERDICT_UNKNOWN);
  g_assert_cmpint (mg_game_get_verdict (self->game, breaking), ==, MG_VERDICT_INCORRECT);
  g_assert_cmpuint (get_tally (self).slips, ==, 0);
  g_assert_cmpuint (get_tally (self).aids, ==, 0);

  play (self, MG_MOVE_KEEP);
  mg_test_wait_until (get_tally (self).slips == 2);
  g_assert_cmpuint (get_tally (self).aids, ==, MG_AID_GUIDED);
}

static void
test_discard_brings_all_back (Table *self, gconstpointer data)
{
  guint piece = mg_test_play (self->session, "ab", 0);
  g_autoptr (MgPosition) before = mg_position_copy (mg_game_get_position (self->game));

  mg_test_wait_until (mg_game_get_verdict (self->game, piece) == MG_VERDICT_CORRECT);
  play (self, MG_MOVE_SUPPOSE);
  g_assert_cmpint (mg_game_get_verdict (self->game, piece), ==, MG_VERDICT_CORRECT);
  mg_test_play (self->session, "ab", 1);
  g_assert_cmpint (mg_game_get_verdict (self->game, piece), ==, MG_VERDICT_UNKNOWN);
  mg_test_play (self->session, "dc", 3);
  mg_thinker_toggle_note (self->thinker, (MgNoteSpot){ { 4, 0 }, MG_NOTE_RIGHT }, MG_NOTE_JOIN);

  MgFit first = mg_position_get_fit (mg_game_get_position (self->game), piece);

  mg_thinker_rule_out (self->thinker);
  g_assert_true (mg_position_equal (before, mg_game_get_position (self->game)));
  g_assert_true (mg_pencil_is_crossed (mg_game_get_pencil (self->game), first));
  g_assert_false (mg_game_is_supposing (self->game));
  g_assert_cmpuint (get_tally (self).slips, ==, 0);
}

static void
test_pencil_can_win (Table *self, gconstpointer data)
{
  play (self, MG_MOVE_SUPPOSE);
  mg_test_win (self->session);
  g_assert_true (mg_session_is_finished (self->session));
  g_assert_false (mg_game_is_supposing (self->game));
  g_assert_cmpuint (mg_thinker_count_supposed (self->thinker), ==, 0);
  g_assert_cmpuint (get_tally (self).aids, ==, 0);
}

static void
test_check (Table *self, gconstpointer data)
{
  MgChecker *checker = mg_thinker_get_checker (self->thinker);

  g_object_set (self->game, "guided", FALSE, NULL);
  g_assert_false (mg_checker_can_press (checker));

  guint right = mg_test_play (self->session, "ef", 4);
  guint wrong = mg_test_play (self->session, "ab", 1);

  mg_checker_press (checker);
  mg_test_wait_until (mg_checker_get_stage (checker) == MG_CHECK_STAGE_COUNTED);
  g_assert_cmpuint (mg_checker_get_n_wrong (checker), ==, 1);
  g_assert_cmpint (mg_game_get_verdict (self->game, wrong), !=, MG_VERDICT_INCORRECT);

  mg_checker_press (checker);
  mg_checker_press (checker);
  g_assert_cmpint (mg_game_get_verdict (self->game, right), !=, MG_VERDICT_INCORRECT);
  g_assert_cmpuint (get_tally (self).hints, ==, 2);
  g_assert_cmpuint (get_tally (self).asked, ==, 1);
  g_assert_cmpuint (get_tally (self).aids, ==, MG_AID_CHECK);
  g_assert_cmpuint (get_tally (self).slips, ==, 0);

  mg_game_return (self->game);
  g_assert_cmpint (mg_checker_get_stage (checker), ==, MG_CHECK_STAGE_NONE);
  g_object_set (self->game, "guided", TRUE, NULL);
  g_assert_false (mg_checker_can_press (checker));
}

static void
test_fault_lasts_until_its_piece_moves (Table *self, gconstpointer data)
{
  MgChecker *checker = mg_thinker_get_checker (self->thinker);

  g_object_set (self->game, "guided", FALSE, NULL);

  guint wrong = mg_test_play (self->session, "ab", 1);

  mg_checker_press (checker);
  mg_test_wait_until (mg_checker_get_stage (checker) == MG_CHECK_STAGE_COUNTED);
  mg_checker_press (checker);
  mg_test_play (self->session, "ef", 4);
  g_assert_cmpint (mg_game_get_verdict (self->game, wrong), ==, MG_VERDICT_INCORRECT);
  mg_test_play (self->session, "ab", 0);
  g_assert_cmpint (mg_game_get_verdict (self->game, wrong), !=, MG_VERDICT_INCORRECT);
}

static void
test_race_has_no_help (void)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  g_autoptr (MgGame) game = mg_game_new_in_mode (level, MG_MODE_RACE);
  g_autoptr (MgThinker) thinker = mg_thinker_new (game);
  MgFit fit;
  guint piece = mg_test_find_piece (level, "ab", 0, 0, &fit);

  g_object_set (game, "guided", FALSE, NULL);
  mg_game_play (game, mg_move_place (piece, fit));
  g_assert_false (mg_checker_can_press (mg_thinker_get_checker (thinker)));
  mg_thinker_open (thinker, MG_THINK_WAYS);
  g_assert_cmpint (mg_thinker_get_open (thinker), ==, MG_THINK_NONE);
  mg_thinker_open (thinker, MG_THINK_NOTES);
  g_assert_cmpint (mg_thinker_get_open (thinker), ==, MG_THINK_NOTES);
}

/* Whatever the rules, the tools never rule the solution out. */
static void
test_solution_is_among_the_ways (void)
{
  MgRandom random = MG_RANDOM_INIT (1);

  for (guint round = 0; round < 40; round++)
    {
      g_autoptr (MgLevel) level = mg_test_build (mg_test_random_ruled_spec (&random, 6));
      g_autoptr (MgGame) game = mg_game_new (level);
      g_autoptr (MgThinker) thinker = mg_thinker_new (game);

      for (guint i = 0; level->solution != NULL && i < level->solution->n_fits; i++)
        {
          MgFit fit = level->solution->fits[i];
          MgCell cell =
              mg_tile_get_cell (mg_level_get_shape (level, fit)->tiles[0], mg_fit_get_corner (fit));

          mg_thinker_open (thinker, MG_THINK_NONE);
          mg_game_select (game, MG_NO_PIECE);
          mg_thinker_inspect (thinker, &cell);
          g_assert_false (mg_thinker_is_dimmed (thinker, level->kinds[fit.kind].first_piece));

          mg_thinker_open (thinker, MG_THINK_WAYS);
          while (!mg_level_fits_equal (level, mg_thinker_get_ways (thinker)->fit, fit))
            {
              g_assert_cmpuint (mg_thinker_get_ways (thinker)->n_left, >, 1);
              mg_thinker_cross_way (thinker);
            }
          mg_thinker_play_way (thinker);
        }
      g_assert_true (level->solution == NULL || mg_game_get_solved (game));
    }
}

static void
add (const char *path, void (*func) (Table *self, gconstpointer data))
{
  g_test_add (path, Table, NULL, set_up, func, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/thinker/inspect", test_inspect);
  add ("/thinker/ways", test_ways);
  add ("/thinker/counts-follow-the-moves", test_counts_follow_the_moves);
  g_test_add_func ("/thinker/loosest-count-gives-way", test_loosest_count_gives_way);
  add ("/thinker/notes", test_notes);
  add ("/thinker/supposed-pieces-are-not-judged", test_supposed_pieces_are_not_judged);
  add ("/thinker/discard-brings-all-back", test_discard_brings_all_back);
  add ("/thinker/pencil-can-win", test_pencil_can_win);
  add ("/thinker/check", test_check);
  add ("/thinker/fault-lasts-until-its-piece-moves", test_fault_lasts_until_its_piece_moves);
  g_test_add_func ("/thinker/race-has-no-help", test_race_has_no_help);
  g_test_add_func ("/thinker/solution-is-among-the-ways", test_solution_is_among_the_ways);

  return g_test_run ();
}
