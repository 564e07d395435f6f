/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draft.h"
#include "mg-hinter.h"
#include "mg-test-levels.h"
#include "mg-test-wait.h"

static void
test_game_admits_it_and_rests (void)
{
  g_autoptr (MgLevel) level = mg_test_endless_level ();
  g_autoptr (MgGame) game = mg_game_new (level);
  g_autoptr (MgHinter) hinter = mg_hinter_new (game);
  MgFit fit;
  guint piece = mg_test_find_piece (level, "####/.#..", 10, 10, &fit);

  mg_game_play (game, mg_move_place (piece, fit));
  mg_hinter_press (hinter);
  mg_test_wait_until (mg_game_is_stumped (game) && mg_hinter_can_rewind (hinter));
  g_assert_cmpint (mg_game_get_verdict (game, piece), ==, MG_VERDICT_UNKNOWN);

  mg_game_set_resting (game, TRUE);
  mg_hinter_rest (hinter);
  g_assert_cmpint (mg_hinter_get_stage (hinter), ==, MG_HINT_STAGE_NONE);

  mg_game_rewind (game);
  g_assert_cmpuint (mg_position_get_n_placed (mg_game_get_position (game)), ==, 0);
  g_assert_false (mg_game_is_stumped (game));
  g_assert_true (mg_game_can_redo (game));
}

static void
test_rewind_keeps_what_is_right (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("######", "##*3", FALSE);
  g_autoptr (MgGame) game = mg_game_new (level);
  MgFit fit;

  mg_test_find_piece (level, "##", 0, 0, &fit);
  mg_game_set_resting (game, TRUE);
  mg_game_play (game, mg_move_place (0, fit));
  mg_game_set_resting (game, FALSE);
  mg_test_wait_until (mg_game_get_verdict (game, 0) == MG_VERDICT_CORRECT);
  fit.x = 3;
  mg_game_play (game, mg_move_place (1, fit));
  mg_game_rewind (game);
  g_assert_cmpuint (mg_position_get_n_placed (mg_game_get_position (game)), ==, 1);
}

static void
test_editor_admits_it (void)
{
  g_autoptr (MgLevel) level = mg_test_endless_level ();
  g_autoptr (MgDraft) draft = mg_draft_new ();

  mg_draft_rest (draft);
  mg_draft_reset (draft, mg_design_new_from_spec (level->spec));
  mg_draft_wake (draft);
  mg_test_wait_until (mg_draft_is_stumped (draft));
  g_assert_cmpint (mg_draft_get_state (draft), ==, MG_DRAFT_CHECKING);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stumped/game", test_game_admits_it_and_rests);
  g_test_add_func ("/stumped/rewind", test_rewind_keeps_what_is_right);
  g_test_add_func ("/stumped/editor", test_editor_admits_it);

  return g_test_run ();
}
