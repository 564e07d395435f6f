/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-game.h"
#include "mg-test-levels.h"
#include "mg-test-wait.h"

static MgGame *
new_game (const char *board, const char *pieces)
{
  g_autoptr (MgLevel) level = mg_test_level (board, pieces, FALSE);

  return mg_game_new (level);
}

static guint
place (MgGame *game, const char *rows, int x, int y)
{
  MgFit fit;

  mg_test_find_piece (mg_game_get_level (game), rows, x, y, &fit);

  guint piece = mg_position_find_unplaced (mg_game_get_position (game), fit.kind);

  g_assert_true (mg_game_play (game, mg_move_place (piece, fit)));
  return piece;
}

static MgVerdict
await_verdict (MgGame *game, guint piece)
{
  mg_test_wait_until (mg_game_get_verdict (game, piece) != MG_VERDICT_UNKNOWN);
  return mg_game_get_verdict (game, piece);
}

static void
count_cb (guint *count)
{
  ++*count;
}

static void
test_verdict_rests_on_earlier_pieces (void)
{
  g_autoptr (MgGame) game = new_game ("####/####", "##*4");
  guint first = place (game, "##", 0, 0);
  guint second = place (game, "##", 1, 1);

  g_assert_cmpint (await_verdict (game, first), ==, MG_VERDICT_CORRECT);
  g_assert_cmpint (await_verdict (game, second), ==, MG_VERDICT_INCORRECT);

  mg_game_select (game, (int) first);
  mg_game_return (game);
  g_assert_cmpint (await_verdict (game, second), ==, MG_VERDICT_CORRECT);
}

static void
test_rules_only_gives_nothing_away (void)
{
  g_autoptr (MgGame) game = new_game ("a###", "ab cd");
  guint piece = place (game, "ab", 1, 0);

  g_assert_cmpint (await_verdict (game, piece), ==, MG_VERDICT_INCORRECT);
  g_object_set (game, "guided", FALSE, NULL);
  g_assert_cmpint (mg_game_get_verdict (game, piece), ==, MG_VERDICT_UNKNOWN);

  mg_game_undo (game);
  piece = place (game, "ba", 0, 0);
  g_assert_cmpint (mg_game_get_verdict (game, piece), ==, MG_VERDICT_INCORRECT);
}

static void
assert_verdicts_follow_definition (MgGame *game)
{
  const MgPosition *position = mg_game_get_position (game);
  MgFit correct[MG_MAX_PIECES];
  guint n_correct = 0;

  for (guint i = 0; i < mg_position_get_n_placed (position); i++)
    {
      guint piece = mg_position_get_placed (position, i);

      correct[n_correct] = mg_position_get_fit (position, piece);

      g_autoptr (MgSolver) solver = mg_solver_new (mg_game_get_level (game));
      gboolean belongs =
          mg_solver_find (solver, correct, n_correct + 1, NULL, NULL) == MG_SOLUTIONS_ONE;

      g_assert_cmpint (await_verdict (game, piece), ==,
                       belongs ? MG_VERDICT_CORRECT : MG_VERDICT_INCORRECT);
      n_correct += belongs;
    }
}

/* Several moves are made between looks, so that searches are overtaken and cancelled. */
static void
test_random_verdicts (void)
{
  MgRandom random = MG_RANDOM_INIT (11);

  for (guint round = 0; round < 150; round++)
    {
      g_autoptr (MgLevel) level = mg_test_random_level (&random, 5);
      g_autoptr (MgGame) game = mg_game_new (level);

      for (guint move = 1; move <= 60; move++)
        {
          if (mg_random_below (&random, 8) == 0)
            mg_game_undo (game);
          else
            mg_game_play (game, mg_test_random_move (&random, level));
          if (move % 6 == 0)
            assert_verdicts_follow_definition (game);
        }
    }
}

static void
test_win_locks_until_undone (void)
{
  MgGame *game = new_game ("##/##", "##*2");
  guint piece = place (game, "#/#", 0, 0);

  place (game, "#/#", 1, 0);
  g_assert_true (mg_game_get_solved (game));
  g_assert_false (mg_game_play (game, mg_move_to_tray (piece, MG_UPRIGHT)));

  g_assert_true (mg_game_play (game, (MgMove){ MG_MOVE_RESTART }));
  g_assert_false (mg_game_get_solved (game));
  mg_game_undo (game);
  g_assert_true (mg_game_get_solved (game));
  g_assert_finalize_object (game);
}

static void
test_undo_empties_the_hand (void)
{
  g_autoptr (MgGame) game = new_game ("####", "##*2");
  guint piece = place (game, "##", 0, 0);

  mg_game_pick (game, piece, (MgPoint){ 0.5, 0.5 }, (MgPoint){ 2.5, 0.5 });
  mg_game_undo (game);
  mg_game_drop (game);
  g_assert_cmpuint (mg_position_get_n_placed (mg_game_get_position (game)), ==, 0);
  g_assert_true (mg_game_can_redo (game));
}

static void
test_refused_turn (void)
{
  g_autoptr (MgGame) game = new_game ("####", "##*2");
  guint refusals = 0;

  g_signal_connect_swapped (game, "refused", G_CALLBACK (count_cb), &refusals);
  place (game, "##", 0, 0);
  mg_game_turn (game, MG_TURN_RIGHT, NULL);
  mg_game_turn (game, MG_FLIPPED, NULL);
  g_assert_cmpuint (refusals, ==, 2);
}

static void
test_aim_shows_the_landing (void)
{
  g_autoptr (MgGame) game = new_game ("####/####", "##/##*2@2");
  MgPoint point = { 2.9, 0.6 };
  MgFit ghost;

  mg_game_aim (game, &point);
  g_assert_false (mg_game_get_ghost (game, &ghost));
  mg_game_select (game, 1);
  g_assert_true (mg_game_get_ghost (game, &ghost));
  g_assert_cmpint (ghost.x, ==, 2);
  mg_game_place_at (game, point);
  g_assert_cmpint (mg_position_get_piece_at (mg_game_get_position (game), 3, 1), ==, 1);
}

static void
test_unsolvable (void)
{
  g_autoptr (MgGame) game = new_game ("###/.#.", "##*2");
  guint notices = 0;

  g_signal_connect_swapped (game, "notify::unsolvable", G_CALLBACK (count_cb), &notices);
  mg_test_wait_until (notices == 1);
  g_assert_cmpint (mg_game_get_verdict (game, place (game, "##", 0, 0)), ==, MG_VERDICT_INCORRECT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/verdict-rests-on-earlier-pieces", test_verdict_rests_on_earlier_pieces);
  g_test_add_func ("/game/rules-only", test_rules_only_gives_nothing_away);
  g_test_add_func ("/game/random-verdicts", test_random_verdicts);
  g_test_add_func ("/game/win-locks", test_win_locks_until_undone);
  g_test_add_func ("/game/undo-empties-hand", test_undo_empties_the_hand);
  g_test_add_func ("/game/refused-turn", test_refused_turn);
  g_test_add_func ("/game/aim", test_aim_shows_the_landing);
  g_test_add_func ("/game/unsolvable", test_unsolvable);

  return g_test_run ();
}
