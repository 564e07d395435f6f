/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-test-levels.h"

static void
assert_shape (const MgShape *shape, const char *rows)
{
  g_autoptr (MgShape) expected = mg_test_shape (rows);

  g_assert_cmpstr (shape->grid, ==, expected->grid);
  g_assert_cmpint (shape->width, ==, expected->width);
}

static void
test_orientations (void)
{
  static const char *const expected[] = { "abc/d..", "da/.b/.c", "..d/cba", "c./b./ad",
                                          "cba/..d", ".c/.b/da", "d../abc", "ad/b./c." };
  g_autoptr (MgShape) shape = mg_test_shape (expected[0]);

  for (guint first = 0; first < MG_N_ORIENTATIONS; first++)
    {
      g_autoptr (MgShape) once = mg_shape_orient (shape, first);

      assert_shape (once, expected[first]);
      g_assert_cmpuint (mg_orientation_then (first, mg_orientation_invert (first)), ==, MG_UPRIGHT);
      for (guint second = 0; second < MG_N_ORIENTATIONS; second++)
        {
          g_autoptr (MgShape) twice = mg_shape_orient (once, second);

          assert_shape (twice, expected[mg_orientation_then (first, second)]);
        }
    }
}

static void
test_four_turns_are_the_identity (void)
{
  MgRandom random = MG_RANDOM_INIT (1);

  for (guint round = 0; round < 200; round++)
    {
      g_autoptr (MgLevelSpec) spec = mg_test_random_spec (&random, 12);
      g_autoptr (MgShape) shape = mg_shape_copy (spec->board);

      for (guint turn = 0; turn < 4; turn++)
        {
          g_autoptr (MgShape) before = shape;

          shape = mg_shape_orient (before, MG_TURN_RIGHT);
        }
      g_assert_cmpint (mg_shape_compare (shape, spec->board), ==, 0);
    }
}

static void
test_points_stay_in_their_cells (void)
{
  for (guint orientation = 0; orientation < MG_N_ORIENTATIONS; orientation++)
    {
      MgCell cell = mg_orientation_map_cell (orientation, 5, 3, (MgCell){ 1, 0 });
      MgPoint point = mg_orientation_map_point (orientation, 5, 3, (MgPoint){ 1.5, 0.5 });

      g_assert_cmpfloat (point.x, ==, cell.x + 0.5);
      g_assert_cmpfloat (point.y, ==, cell.y + 0.5);
    }
}

static void
test_trim (void)
{
  MgCell offset;
  g_autoptr (MgShape) shape = mg_test_shape ("...../..a../..b#./.....");
  g_autoptr (MgShape) trimmed = mg_shape_trim (shape, &offset);
  g_autoptr (MgShape) blank = mg_test_shape ("../..");
  g_autoptr (MgShape) nothing = mg_shape_trim (blank, NULL);

  assert_shape (trimmed, "a./b#");
  g_assert_cmpint (offset.x, ==, 2);
  g_assert_cmpint (offset.y, ==, 1);
  g_assert_cmpstr (nothing->grid, ==, "");
}

static void
test_connected (void)
{
  g_autoptr (MgShape) ring = mg_test_shape (".##/#.#/###");
  g_autoptr (MgShape) diagonal = mg_test_shape (".#/#.");

  g_assert_true (mg_shape_is_connected (ring));
  g_assert_false (mg_shape_is_connected (diagonal));
}

static void
test_nearest_tile (void)
{
  g_autoptr (MgShape) shape = mg_test_shape ("#../###");
  MgCell tile = mg_shape_nearest_tile (shape, (MgPoint){ 2.2, 0.1 });

  g_assert_cmpint (tile.x, ==, 2);
  g_assert_cmpint (tile.y, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shape/orientations", test_orientations);
  g_test_add_func ("/shape/four-turns-are-the-identity", test_four_turns_are_the_identity);
  g_test_add_func ("/shape/points-stay-in-their-cells", test_points_stay_in_their_cells);
  g_test_add_func ("/shape/trim", test_trim);
  g_test_add_func ("/shape/connected", test_connected);
  g_test_add_func ("/shape/nearest-tile", test_nearest_tile);
  return g_test_run ();
}
