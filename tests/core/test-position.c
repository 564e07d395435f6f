/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-test-levels.h"

static void
test_only_fits_are_made (void)
{
  static const struct
  {
    const char *rows;
    int x;
    int y;
    gboolean fits;
  } cases[] = {
    { "ab/cd", 1, 0, TRUE },   /* the margin moves the slots */
    { "ab/cd", 2, 0, FALSE },  /* between two slots */
    { "ab/cd", 3, 0, FALSE },  /* on the bar */
    { "ab/cd", -1, 0, FALSE }, /* half off the board */
    { "ab/cd", 1, 2, FALSE },  /* over the edge below */
    { "e", 0, 2, FALSE },      /* in the hole */
    { "e", 0, 0, TRUE },       /* a broken clue is allowed */
    { "f/f/f", 3, 0, TRUE },
  };
  g_autoptr (MgLevel) level = mg_test_level (".a####/.#####/..####", "ab/cd@2 fff e*7", FALSE);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgPosition) position = mg_position_new (level);
      MgFit fit;
      guint piece = mg_test_find_piece (level, cases[i].rows, cases[i].x, cases[i].y, &fit);

      mg_test_place (position, "f/f/f", 4, 0);
      g_assert_cmpint (mg_position_apply (position, mg_move_place (piece, fit)), ==, cases[i].fits);
    }
}

static void
test_any_arrangement_that_obeys_the_clues_wins (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("a#/##", "ab cd", FALSE);
  g_autoptr (MgPosition) position = mg_position_new (level);

  mg_test_place (position, "ab", 0, 0);
  g_assert_false (mg_position_is_solved (position));
  mg_test_place (position, "cd", 0, 1);
  g_assert_true (mg_position_is_solved (position));
  mg_test_place (position, "dc", 0, 1);
  g_assert_true (mg_position_is_solved (position));
  mg_test_place (position, "ba", 0, 0);
  g_assert_false (mg_position_is_solved (position));
}

static void
test_placed_pieces_keep_their_order (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("###", "a b c", FALSE);
  g_autoptr (MgPosition) position = mg_position_new (level);
  guint a = mg_test_place (position, "a", 0, 0);
  guint b = mg_test_place (position, "b", 1, 0);

  mg_test_place (position, "a", 2, 0);
  g_assert_cmpuint (mg_position_get_placed (position, 0), ==, b);
  g_assert_cmpuint (mg_position_get_placed (position, 1), ==, a);
}

static void
assert_sound (const MgPosition *position)
{
  const MgLevel *level = mg_position_get_level (position);
  guint n_covered = 0;
  guint n_tiles = 0;

  for (guint i = 0; i < mg_position_get_n_placed (position); i++)
    {
      guint piece = mg_position_get_placed (position, i);
      MgFit fit = mg_position_get_fit (position, piece);
      const MgShape *shape = mg_level_get_shape (level, fit);

      g_assert_true (mg_position_is_placed (position, piece));
      g_assert_true (mg_level_admits (level, fit));
      n_tiles += shape->n_tiles;
      for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
        g_assert_cmpint (mg_position_get_piece_at (position, fit.x + tile->x, fit.y + tile->y), ==,
                         piece);
    }

  for (int y = -1; y <= level->board->height; y++)
    for (int x = -1; x <= level->board->width; x++)
      n_covered += mg_position_get_piece_at (position, x, y) != MG_NO_PIECE;
  g_assert_cmpuint (n_covered, ==, n_tiles);
}

static void
test_arbitrary_moves_are_safe (void)
{
  MgRandom random = MG_RANDOM_INIT (1);

  for (guint round = 0; round < 200; round++)
    {
      g_autoptr (MgLevel) level = mg_test_random_level (&random, 8);
      g_autoptr (MgPosition) position = mg_position_new (level);

      for (guint i = 0; i < 200; i++)
        {
          g_autoptr (MgPosition) before = mg_position_copy (position);
          MgMove move = mg_test_random_move (&random, level);
          guint8 *bytes = (guint8 *) &move;
          guint damaged = mg_random_below (&random, 3 * sizeof move);

          if (damaged < sizeof move)
            bytes[damaged] = mg_random_next (&random);
          if (!mg_position_apply (position, move))
            g_assert_true (mg_position_equal (position, before));
          assert_sound (position);
        }
    }
}

static void
test_unknown_moves_are_refused (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("#", "#", FALSE);
  g_autoptr (MgPosition) position = mg_position_new (level);

  g_assert_false (mg_position_apply (position, (MgMove){ MG_MOVE_RESTART + 1 }));
  g_assert_false (mg_position_apply (position, mg_move_to_tray (1, MG_UPRIGHT)));
  g_assert_false (mg_position_apply (position, mg_move_to_tray (0, MG_FLIPPED)));
}

/* Levels that differ in one glaze should deal a piece to every spot and turn about equally. */
static void
test_the_deal_gives_nothing_away (void)
{
  static const char letters[] = "ghijklmnopqrstuvwyz#";
  guint spots[4] = { 0 };
  guint turns[4] = { 0 };

  for (guint i = 0; i < 400; i++)
    {
      g_autofree char *pieces = g_strdup_printf ("ab cd e%c f%c", letters[i / 20], letters[i % 20]);
      g_autoptr (MgLevel) level = mg_test_level ("####/####", pieces, FALSE);
      g_autoptr (MgPosition) position = mg_position_new (level);
      MgFit fit;
      guint piece = mg_test_find_piece (level, "ab", 0, 0, &fit);

      turns[mg_position_get_fit (position, piece).orientation]++;
      for (guint spot = 0; spot < 4; spot++)
        spots[spot] += mg_position_get_dealt (position, spot) == piece;
    }

  for (guint i = 0; i < 4; i++)
    {
      g_assert_cmpfloat_with_epsilon (spots[i], 100, 30);
      g_assert_cmpfloat_with_epsilon (turns[i], 100, 30);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/position/only-fits-are-made", test_only_fits_are_made);
  g_test_add_func ("/position/any-arrangement-that-obeys-the-clues-wins",
                   test_any_arrangement_that_obeys_the_clues_wins);
  g_test_add_func ("/position/placed-pieces-keep-their-order", test_placed_pieces_keep_their_order);
  g_test_add_func ("/position/arbitrary-moves-are-safe", test_arbitrary_moves_are_safe);
  g_test_add_func ("/position/unknown-moves-are-refused", test_unknown_moves_are_refused);
  g_test_add_func ("/position/the-deal-gives-nothing-away", test_the_deal_gives_nothing_away);
  return g_test_run ();
}
