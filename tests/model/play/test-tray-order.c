/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-game.h"
#include "mg-test-levels.h"

static MgGame *
new_game (void)
{
  g_autoptr (MgLevel) level = mg_test_rectangle (5, 4, "bbba aa/ab b/a aab/..c cc/c. ###", FALSE);

  return mg_game_new (level);
}

static guint
find (MgGame *game, const char *rows)
{
  MgFit fit;

  return mg_test_find_piece (mg_game_get_level (game), rows, 0, 0, &fit);
}

static guint
get_place (MgGame *game, const char *rows)
{
  return mg_tray_order_find (mg_game_get_order (game), find (game, rows));
}

static void
assert_order (MgGame *game, const char *pieces)
{
  g_auto (GStrv) shapes = g_strsplit (pieces, " ", -1);

  for (guint nth = 0; shapes[nth] != NULL; nth++)
    g_assert_cmpuint (get_place (game, shapes[nth]), ==, nth);
}

static void
place (MgGame *game, const char *rows)
{
  MgFit fit;
  guint piece = mg_test_find_piece (mg_game_get_level (game), rows, 0, 0, &fit);

  g_assert_true (mg_game_play (game, mg_move_place (piece, fit)));
}

static void
test_sorting (void)
{
  g_autoptr (MgGame) game = new_game ();
  MgTrayOrder dealt = *mg_game_get_order (game);

  assert_order (game, "bbba");
  mg_game_sort_tray (game, MG_TRAY_BY_SIZE);
  assert_order (game, "bbba aab/..c aa/ab ### cc/c. b/a");
  mg_game_sort_tray (game, MG_TRAY_BY_SHAPE);
  assert_order (game, "bbba aab/..c ### aa/ab cc/c. b/a");
  mg_game_sort_tray (game, MG_TRAY_BY_GLAZE);
  assert_order (game, "aa/ab aab/..c b/a bbba cc/c. ###");

  place (game, "bbba");
  mg_game_sort_tray (game, MG_TRAY_BY_SIZE);
  assert_order (game, "aab/..c aa/ab ### cc/c. b/a bbba");
  mg_game_sort_tray (game, MG_TRAY_AS_DEALT);
  g_assert_true (mg_tray_order_equal (mg_game_get_order (game), &dealt));
}

static void
test_no_move_changes_it (void)
{
  g_autoptr (MgGame) game = new_game ();
  MgRandom random = MG_RANDOM_INIT (1);

  mg_game_sort_tray (game, MG_TRAY_BY_GLAZE);
  g_assert_false (mg_game_can_undo (game));
  for (guint i = 0; i < 200; i++)
    mg_game_play (game, mg_test_random_move (&random, mg_game_get_level (game)));
  mg_game_undo (game);
  mg_game_play (game, (MgMove){ MG_MOVE_RESTART });
  assert_order (game, "aa/ab aab/..c b/a bbba cc/c. ###");
}

static void
test_shifting_skips_placed_pieces (void)
{
  g_autoptr (MgGame) game = new_game ();

  mg_game_sort_tray (game, MG_TRAY_BY_SIZE);
  place (game, "aab/..c");
  g_assert_false (mg_game_shift_in_tray (game, find (game, "bbba"), -1));
  g_assert_true (mg_game_shift_in_tray (game, find (game, "bbba"), 1));
  assert_order (game, "aab/..c aa/ab bbba ###");
  g_assert_false (mg_game_shift_in_tray (game, find (game, "aa/ab"), -1));
}

static void
hold_over (MgGame *game, const char *rows)
{
  mg_game_hold_over_spot (game, rows != NULL ? (int) find (game, rows) : MG_NO_PIECE);
  mg_game_move_hand (game, (MgPoint){ rows != NULL ? 9 : 2.5, 0.5 }, rows != NULL);
}

static void
pick (MgGame *game, const char *rows)
{
  mg_game_pick (game, find (game, rows), (MgPoint){ 0.5, 0.5 }, (MgPoint){ 9, 0 });
  hold_over (game, rows);
}

static void
test_dropping (void)
{
  g_autoptr (MgGame) game = new_game ();

  mg_game_sort_tray (game, MG_TRAY_BY_SIZE);
  pick (game, "b/a");
  hold_over (game, "aab/..c");
  g_assert_cmpint (mg_game_get_spot_to_take (game), ==, find (game, "aab/..c"));
  mg_game_drop (game);
  assert_order (game, "bbba b/a aab/..c aa/ab ### cc/c.");
  g_assert_false (mg_game_can_undo (game));

  /* Cancelled, tried on the board, and taken from the board. */
  pick (game, "b/a");
  hold_over (game, "###");
  mg_game_cancel (game);
  pick (game, "b/a");
  hold_over (game, NULL);
  hold_over (game, "###");
  mg_game_drop (game);
  place (game, "b/a");
  pick (game, "b/a");
  hold_over (game, "###");
  mg_game_drop (game);
  assert_order (game, "bbba b/a aab/..c aa/ab ### cc/c.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tray-order/sorting", test_sorting);
  g_test_add_func ("/tray-order/no-move-changes-it", test_no_move_changes_it);
  g_test_add_func ("/tray-order/shifting-skips-placed-pieces", test_shifting_skips_placed_pieces);
  g_test_add_func ("/tray-order/dropping", test_dropping);
  return g_test_run ();
}
