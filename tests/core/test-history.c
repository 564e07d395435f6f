/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-history.h"
#include "mg-test-levels.h"

static void
test_undo_restores_and_redo_repeats (void)
{
  MgRandom random = MG_RANDOM_INIT (1);

  for (guint round = 0; round < 100; round++)
    {
      g_autoptr (MgLevel) level = mg_test_random_level (&random, 6);
      g_autoptr (MgHistory) history = mg_history_new (level);
      g_autoptr (GPtrArray) seen =
          g_ptr_array_new_with_free_func ((GDestroyNotify) mg_position_free);
      const MgPosition *position = mg_history_get_position (history);
      guint at = 0;

      g_ptr_array_add (seen, mg_position_copy (position));
      for (guint i = 0; i < 200; i++)
        {
          guint roll = mg_random_below (&random, 6);

          if (roll == 0)
            at -= mg_history_undo (history);
          else if (roll == 1)
            at += mg_history_redo (history);
          else if (mg_history_push (history, mg_test_random_move (&random, level)))
            {
              g_ptr_array_set_size (seen, (int) ++at);
              g_ptr_array_add (seen, mg_position_copy (position));
            }

          g_assert_cmpuint (at, <, seen->len);
          g_assert_true (mg_position_equal (position, seen->pdata[at]));
          g_assert_cmpint (mg_history_can_undo (history), ==, at > 0);
          g_assert_cmpint (mg_history_can_redo (history), ==, at + 1 < seen->len);
        }
    }
}

static gboolean
push_place (MgHistory *history, const char *rows, int x)
{
  MgFit fit;
  const MgLevel *level = mg_position_get_level (mg_history_get_position (history));
  guint piece = mg_test_find_piece (level, rows, x, 0, &fit);

  return mg_history_push (history, mg_move_place (piece, fit));
}

static void
test_restart_can_be_undone (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("###", "ab c", FALSE);
  g_autoptr (MgHistory) history = mg_history_new (level);
  g_autoptr (MgPosition) dealt = mg_position_new (level);
  const MgPosition *position = mg_history_get_position (history);

  g_assert_true (push_place (history, "ba", 0));
  g_assert_true (push_place (history, "c", 2));
  g_assert_true (mg_history_push (history, (MgMove){ MG_MOVE_RESTART }));
  g_assert_true (mg_position_equal (position, dealt));
  g_assert_true (mg_history_undo (history));
  g_assert_true (mg_position_is_solved (position));
}

static void
test_idle_moves_leave_no_trace (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("###", "a b c", FALSE);
  g_autoptr (MgHistory) history = mg_history_new (level);

  g_assert_false (mg_history_push (history, (MgMove){ MG_MOVE_RESTART }));
  g_assert_true (push_place (history, "a", 0));
  g_assert_true (push_place (history, "b", 1));
  g_assert_true (push_place (history, "c", 2));
  g_assert_true (mg_history_undo (history));

  g_assert_false (push_place (history, "a", 0));
  g_assert_false (push_place (history, "a", 1));
  g_assert_true (mg_history_can_redo (history));
}

static void
test_mark_is_a_step_of_its_own (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("####", "##*2", FALSE);
  g_autoptr (MgHistory) history = mg_history_new (level);
  g_autoptr (MgHistory) restored = mg_history_new (level);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (MgMove));
  const MgPosition *position = mg_history_get_position (restored);
  MgFit fit;
  guint piece = mg_test_find_piece (level, "##", 0, 0, &fit);

  g_assert_true (mg_history_push (history, mg_move_place (piece, fit)));
  g_assert_true (mg_history_push (history, mg_move_note ((MgNoteSpot){ { 3, 0 } }, 'a')));

  guint n_done = mg_history_save (history, 4 * MG_MAX_PIECES, moves);

  g_assert_true (mg_history_restore (restored, moves, n_done));
  g_assert_true (mg_history_undo (restored));
  g_assert_cmpuint (mg_position_get_n_placed (position), ==, 1);
  g_assert_true (mg_history_redo (restored));
  g_assert_true (mg_position_equal (position, mg_history_get_position (history)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/undo-restores-and-redo-repeats", test_undo_restores_and_redo_repeats);
  g_test_add_func ("/history/restart-can-be-undone", test_restart_can_be_undone);
  g_test_add_func ("/history/idle-moves-leave-no-trace", test_idle_moves_leave_no_trace);
  g_test_add_func ("/history/mark", test_mark_is_a_step_of_its_own);

  return g_test_run ();
}
