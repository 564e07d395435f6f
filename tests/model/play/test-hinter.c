/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-generator.h"
#include "mg-hinter.h"
#include "mg-test-levels.h"
#include "mg-test-wait.h"

static const MgHint *
ask (MgHinter *hinter)
{
  mg_hinter_press (hinter);
  mg_test_wait_until (mg_hinter_get_stage (hinter) > MG_HINT_STAGE_STUMPED);
  g_assert_cmpint (mg_hinter_get_stage (hinter), ==, MG_HINT_STAGE_WHERE);

  return mg_hinter_get_hint (hinter);
}

static void
follow (MgHinter *hinter)
{
  do
    mg_hinter_press (hinter);
  while (mg_hinter_get_stage (hinter) == MG_HINT_STAGE_WALK);
  g_assert_cmpint (mg_hinter_get_stage (hinter), ==, MG_HINT_STAGE_WHY);
  mg_hinter_press (hinter);
  g_assert_cmpint (mg_hinter_get_stage (hinter), ==, MG_HINT_STAGE_NONE);
}

static MgHinter *
new_hinter (MgLevel *level)
{
  g_autoptr (MgGame) game = mg_game_new (level);

  mg_level_unref (level);
  return mg_hinter_new (game);
}

static void
test_steps_solve_every_grade (void)
{
  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    {
      g_autoptr (MgHinter) hinter = new_hinter (mg_generate (6, 6, grade, 5, NULL, NULL));
      MgGrade hardest = MG_GRADE_NONE;

      for (; !mg_game_get_solved (mg_hinter_get_game (hinter)); follow (hinter))
        {
          const MgHint *hint = ask (hinter);

          g_assert_cmpint (hint->type, ==, MG_HINT_STEP);
          hardest = MAX (hardest, hint->step.grade);
        }
      g_assert_cmpint (hardest, ==, grade);
    }
}

static void
test_hints_solve_from_any_mess (void)
{
  MgRandom random = MG_RANDOM_INIT (3);
  guint seen = 0;

  for (guint round = 0; round < 100; round++)
    {
      g_autoptr (MgHinter) hinter = new_hinter (mg_test_random_level (&random, 5));
      MgGame *game = mg_hinter_get_game (hinter);
      MgLevel *level = mg_game_get_level (game);

      for (guint i = 0; i < 40; i++)
        mg_game_play (game, mg_test_random_move (&random, level));

      for (guint n_hints = 1; !mg_game_get_solved (game); n_hints++, follow (hinter))
        {
          seen |= 1U << ask (hinter)->type;
          g_assert_cmpuint (n_hints, <=, 2 * (gsize) level->n_pieces);
        }
    }

  g_assert_cmphex (seen, ==, (1U << MG_HINT_UNSOLVABLE) - 1);
}

static void
test_mistake_comes_first (void)
{
  g_autoptr (MgHinter) hinter = new_hinter (mg_test_level ("####", "##*2", FALSE));
  MgGame *game = mg_hinter_get_game (hinter);
  MgFit fit;
  guint piece = mg_test_find_piece (mg_game_get_level (game), "##", 1, 0, &fit);

  mg_game_play (game, mg_move_place (piece, fit));

  const MgHint *hint = ask (hinter);

  g_assert_cmpint (hint->type, ==, MG_HINT_STRANDS);
  g_assert_cmpuint (hint->piece, ==, piece);
  g_assert_cmpint (hint->cell.x, ==, 0);

  /* Turning a piece in the tray keeps the hint; changing the board ends it. */
  mg_game_select (game, 1 - (int) piece);
  mg_game_turn (game, MG_TURN_RIGHT, NULL);
  g_assert_nonnull (mg_hinter_get_hint (hinter));
  mg_game_play (game, (MgMove){ MG_MOVE_RESTART });
  g_assert_null (mg_hinter_get_hint (hinter));
}

static void
test_quick_presses_all_count (void)
{
  g_autoptr (MgHinter) hinter = new_hinter (mg_test_level ("####", "##*2", FALSE));

  for (guint i = 0; i < 3; i++)
    mg_hinter_press (hinter);
  mg_test_wait_until (mg_hinter_get_stage (hinter) != MG_HINT_STAGE_THINKING);
  g_assert_cmpuint (mg_position_get_n_placed (mg_game_get_position (mg_hinter_get_game (hinter))),
                    ==, 1);
}

static void
count_cb (guint *count)
{
  ++*count;
}

/* However long the walk is, and however often it is gone over, a hint has three parts. */
static void
test_walk_costs_one_part (void)
{
  g_autoptr (MgHinter) hinter = new_hinter (mg_generate (6, 6, MG_GRADE_HARD, 5, NULL, NULL));
  guint n_told = 0;

  while (ask (hinter)->technique != MG_TECHNIQUE_WHAT_IF)
    follow (hinter);

  g_signal_connect_swapped (hinter, "told", G_CALLBACK (count_cb), &n_told);
  g_assert_false (mg_hinter_can_turn (hinter, 1));
  mg_hinter_press (hinter);
  g_assert_false (mg_hinter_can_turn (hinter, -1));
  while (mg_hinter_can_turn (hinter, 1))
    mg_hinter_turn (hinter, 1);
  g_assert_cmpint (mg_hinter_get_stage (hinter), ==, MG_HINT_STAGE_WHY);
  mg_hinter_turn (hinter, -1);
  g_assert_cmpint (mg_hinter_get_beat (hinter)->type, ==, MG_BEAT_STRANDED);
  follow (hinter);
  g_assert_cmpuint (n_told, ==, 2);
}

static void
test_unsolvable (void)
{
  g_autoptr (MgHinter) hinter = new_hinter (mg_test_level ("###/.#.", "##*2", FALSE));

  g_assert_cmpint (ask (hinter)->type, ==, MG_HINT_UNSOLVABLE);
  g_assert_cmpstr (mg_hinter_get_label (hinter), ==, "Hint");
  mg_hinter_press (hinter);
  g_assert_cmpint (mg_hinter_get_stage (hinter), ==, MG_HINT_STAGE_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hinter/every-grade", test_steps_solve_every_grade);
  g_test_add_func ("/hinter/any-mess", test_hints_solve_from_any_mess);
  g_test_add_func ("/hinter/mistake-first", test_mistake_comes_first);
  g_test_add_func ("/hinter/quick-presses", test_quick_presses_all_count);
  g_test_add_func ("/hinter/walk-costs-one-part", test_walk_costs_one_part);
  g_test_add_func ("/hinter/unsolvable", test_unsolvable);

  return g_test_run ();
}
