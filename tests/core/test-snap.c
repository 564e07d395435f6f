/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-snap.h"
#include "mg-test-levels.h"

#include <math.h>

#define BOARD "####/####/####/####"

static double
find_least_distance (const MgPosition *position, guint piece, MgFit fit, MgPoint corner)
{
  const MgShape *board = mg_position_get_level (position)->board;
  double least = INFINITY;

  for (fit.y = 0; fit.y < board->height; fit.y++)
    for (fit.x = 0; fit.x < board->width; fit.x++)
      if (mg_position_fits (position, piece, fit))
        least = MIN (least, hypot (fit.x - corner.x, fit.y - corner.y));

  return least;
}

static void
test_a_snap_is_the_nearest_fit (void)
{
  MgRandom random = MG_RANDOM_INIT (1);
  guint n_snaps = 0;

  for (guint round = 0; round < 3000; round++)
    {
      g_autoptr (MgLevel) level = mg_test_random_level (&random, 7);
      g_autoptr (MgPosition) position = mg_test_random_position (&random, level);
      guint piece = mg_random_below (&random, level->n_pieces);
      MgFit held = mg_position_get_fit (position, piece);
      double x = mg_random_below (&random, 64) / 8.0 - 2;
      MgPoint corner = { x, mg_random_below (&random, 64) / 8.0 - 2 };
      double least = find_least_distance (position, piece, held, corner);
      MgFit fit;

      if (!mg_snap_nearest (position, piece, held.orientation, corner, &fit))
        {
          g_assert_cmpfloat (least, >, MG_SNAP_RADIUS);
          continue;
        }

      g_assert_cmpfloat (least, <=, MG_SNAP_RADIUS);
      g_assert_cmpfloat_with_epsilon (hypot (fit.x - corner.x, fit.y - corner.y), least, 1e-9);
      g_assert_cmpuint (fit.orientation, ==, held.orientation);
      g_assert_true (mg_position_apply (position, mg_move_place (piece, fit)));
      n_snaps++;
    }

  g_assert_cmpuint (n_snaps, >, 300);
}

/* Whether the piece that looks like @rows, held at @corner, lands at @x, @y. */
static gboolean
snaps_to (const char *rows, MgPoint corner, int x, int y)
{
  g_autoptr (MgLevel) level = mg_test_level (BOARD, "ab/cd@2 efgh #*8", FALSE);
  g_autoptr (MgPosition) position = mg_position_new (level);
  MgFit fit;
  guint piece = mg_test_find_piece (level, rows, 0, 0, &fit);

  return mg_snap_nearest (position, piece, fit.orientation, corner, &fit) &&
         mg_test_fit_is (level, fit, rows, x, y);
}

static void
test_half_off_the_board (void)
{
  g_assert_true (snaps_to ("efgh", (MgPoint){ -1.4, 1.1 }, 0, 1));
  g_assert_true (snaps_to ("efgh", (MgPoint){ 1.5, 3 }, 0, 3));
  g_assert_false (snaps_to ("efgh", (MgPoint){ -1.6, 1 }, 0, 1));
  g_assert_false (snaps_to ("efgh", (MgPoint){ 256, 0 }, 0, 0));
  g_assert_false (snaps_to ("efgh", (MgPoint){ NAN, 0 }, 0, 0));
}

static void
test_block_between_two_slots (void)
{
  g_assert_true (snaps_to ("ab/cd", (MgPoint){ 0.9, 0 }, 0, 0));
  g_assert_true (snaps_to ("ab/cd", (MgPoint){ 1.1, 0 }, 2, 0));
  g_assert_true (snaps_to ("ab/cd", (MgPoint){ 1, 1 }, 0, 0));
}

static void
test_a_turn_always_fits (void)
{
  static const MgOrientation changes[] = { MG_TURN_RIGHT, MG_TURN_LEFT, MG_FLIPPED };
  MgRandom random = MG_RANDOM_INIT (2);
  guint n_turns = 0;

  for (guint round = 0; round < 1500; round++)
    {
      g_autoptr (MgLevel) level = mg_test_random_level (&random, 7);
      g_autoptr (MgPosition) position = mg_test_random_position (&random, level);
      const MgTile *cell = &level->board->tiles[mg_random_below (&random, level->board->n_tiles)];
      int piece = mg_position_get_piece_at (position, cell->x, cell->y);
      MgFit fit;

      if (piece == MG_NO_PIECE ||
          !mg_snap_turn (position, piece, (MgCell){ cell->x, cell->y }, changes[round % 3], &fit))
        continue;

      g_assert_false (mg_level_fits_equal (level, fit, mg_position_get_fit (position, piece)));
      g_assert_true (mg_position_apply (position, mg_move_place (piece, fit)));
      n_turns++;
    }

  g_assert_cmpuint (n_turns, >, 50);
}

typedef struct
{
  const char *rows; /* NULL for a piece that cannot turn */
  int x;
  int y;
} Lie;

static void
assert_turn (MgLevel *level, Lie from, MgCell pivot, MgOrientation change, Lie to)
{
  g_autoptr (MgPosition) position = mg_position_new (level);
  guint piece = mg_test_place (position, from.rows, from.x, from.y);
  MgFit fit;

  g_test_message ("%s about %d, %d", from.rows, pivot.x, pivot.y);
  g_assert_cmpint (mg_snap_turn (position, piece, pivot, change, &fit), ==, to.rows != NULL);
  if (to.rows != NULL)
    g_assert_true (mg_test_fit_is (level, fit, to.rows, to.x, to.y));
}

static void
test_long_piece_in_a_corner (void)
{
  g_autoptr (MgLevel) level = mg_test_level (BOARD, "abcd #*12", FALSE);
  Lie top = { "abcd", 0, 0 };

  /* About the clicked tile, then shifted by a cell, then slid by two and by three. */
  assert_turn (level, top, (MgCell){ 0, 0 }, MG_TURN_RIGHT, (Lie){ "a/b/c/d", 0, 0 });
  assert_turn (level, top, (MgCell){ 3, 0 }, MG_TURN_LEFT, (Lie){ "d/c/b/a", 3, 0 });
  assert_turn (level, top, (MgCell){ 1, 0 }, MG_TURN_RIGHT, (Lie){ "a/b/c/d", 1, 0 });
  assert_turn (level, top, (MgCell){ 2, 0 }, MG_TURN_RIGHT, (Lie){ "a/b/c/d", 2, 0 });
  assert_turn (level, top, (MgCell){ 3, 0 }, MG_TURN_RIGHT, (Lie){ "a/b/c/d", 3, 0 });
}

static void
test_long_bar_stands_up (void)
{
  g_autoptr (MgLevel) level = mg_test_rectangle (8, 8, "########*8", FALSE);
  g_autoptr (MgLevel) low = mg_test_level ("####/####", "abcd #*4", FALSE);

  assert_turn (level, (Lie){ "########", 0, 7 }, (MgCell){ 3, 7 }, MG_TURN_RIGHT,
               (Lie){ "#/#/#/#/#/#/#/#", 3, 0 });

  /* With no room to stand, it goes on to the half turn. */
  assert_turn (low, (Lie){ "abcd", 0, 0 }, (MgCell){ 2, 0 }, MG_TURN_RIGHT, (Lie){ "dcba", 0, 0 });
}

static void
test_dropped_on_another (void)
{
  g_autoptr (MgLevel) level = mg_test_level (BOARD, "abcd efgh #*8", FALSE);
  g_autoptr (MgPosition) position = mg_position_new (level);
  MgFit below;
  guint piece = mg_test_find_piece (level, "efgh", 0, 2, &below);

  mg_test_place (position, "abcd", 0, 1);
  g_assert_false (
      mg_snap_was_aimed (position, piece, below, (MgPoint){ 0, 1.1 }, (MgPoint){ 1.5, 1.6 }));
  g_assert_true (
      mg_snap_was_aimed (position, piece, below, (MgPoint){ 0, 1.4 }, (MgPoint){ 1.5, 1.9 }));
  g_assert_true (
      mg_snap_was_aimed (position, piece, below, (MgPoint){ -1.3, 2 }, (MgPoint){ -0.8, 2.5 }));
}

static void
test_block_turns_in_its_slot (void)
{
  g_autoptr (MgLevel) level =
      mg_test_level ("######/######/######/######/######/######", "ab/cd@2 #*32", TRUE);
  Lie middle = { "ab/cd", 2, 2 };

  for (int i = 0; i < 4; i++)
    {
      MgCell pivot = { 2 + i % 2, 2 + i / 2 };

      assert_turn (level, middle, pivot, MG_TURN_RIGHT, (Lie){ "ca/db", 2, 2 });
      assert_turn (level, middle, pivot, MG_TURN_LEFT, (Lie){ "bd/ac", 2, 2 });
      assert_turn (level, middle, pivot, MG_FLIPPED, (Lie){ "ba/dc", 2, 2 });
    }
}

static void
test_no_room_to_turn (void)
{
  g_autoptr (MgLevel) snug = mg_test_level ("###/#..", "###/#..", TRUE);
  g_autoptr (MgLevel) one_sided = mg_test_level (BOARD, "ab/c. #*13", FALSE);

  assert_turn (snug, (Lie){ "###/#.." }, (MgCell){ 1, 0 }, MG_TURN_RIGHT, (Lie){ NULL });
  assert_turn (one_sided, (Lie){ "ab/c.", 1, 1 }, (MgCell){ 1, 1 }, MG_FLIPPED, (Lie){ NULL });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snap/a-snap-is-the-nearest-fit", test_a_snap_is_the_nearest_fit);
  g_test_add_func ("/snap/half-off-the-board", test_half_off_the_board);
  g_test_add_func ("/snap/block-between-two-slots", test_block_between_two_slots);
  g_test_add_func ("/snap/a-turn-always-fits", test_a_turn_always_fits);
  g_test_add_func ("/snap/long-piece-in-a-corner", test_long_piece_in_a_corner);
  g_test_add_func ("/snap/long-bar-stands-up", test_long_bar_stands_up);
  g_test_add_func ("/snap/dropped-on-another", test_dropped_on_another);
  g_test_add_func ("/snap/block-turns-in-its-slot", test_block_turns_in_its_slot);
  g_test_add_func ("/snap/no-room-to-turn", test_no_room_to_turn);
  return g_test_run ();
}
