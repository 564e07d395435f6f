/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-shelves.h"
#include "mg-table-plan.h"
#include "mg-test-levels.h"

#define EIGHT "####/#... ###./..## ###/##. ###/.#./.#. ##/## ###/#.. ###/.#. ####"
#define TWELVE "####/#... ###/##.*2 ##/##*2 ###/#..*2 ###/.#. #### ##/#. ### ##./.##"
#define TWENTY MG_TEST_PENTOMINOES " ###/##.*3 ####/#...*2 #.#/### .##/##./.#. ###./..##"

static MgShelves
deal (const MgPosition *position)
{
  MgTrayOrder order;
  MgShelves shelves;

  mg_tray_order_init (&order, position);
  mg_shelves_init (&shelves, mg_position_get_level (position), &order);
  return shelves;
}

static void
test_sizes (void)
{
  static const struct
  {
    int side;
    const char *pieces;
    GtkRequisition room;
    int cell, tile, selected; /* the least of each */
    gboolean scrolls;
  } cases[] = {
    { 6, EIGHT, { 1000, 673 }, 73, 40, 40 },        { 7, TWELVE, { 1000, 673 }, 70, 38, 38 },
    { 10, TWENTY, { 1000, 673 }, 47, 25, 25 },      { 10, TWENTY, { 1920, 1000 }, 79, 43, 43 },
    { 6, EIGHT, { 360, 593 }, 40, 20, 34 },         { 7, TWELVE, { 360, 593 }, 35, 17, 34 },
    { 10, TWENTY, { 360, 593 }, 28, 20, 34, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgLevel) level =
          mg_test_rectangle (cases[i].side, cases[i].side, cases[i].pieces, FALSE);
      g_autoptr (MgPosition) position = mg_position_new (level);
      MgShelves shelves = deal (position);
      MgTablePlan plan = mg_table_plan (
          position, (MgTableNeeds){ cases[i].room, { 260, 70 }, { 120, 120 }, { 282, 44 } });
      GtkRequisition view = { plan.tray.width, plan.tray.height };
      int tile = mg_shelves_choose_cell (&shelves, plan.cell * 3 / 4, view.width, view.height);
      GtkAllocation targets = mg_table_plan_place_targets (&plan);

      g_assert_cmpint (targets.y, >, plan.tray.y + plan.tray.height);
      g_assert_cmpint (targets.y, >, plan.board.y + plan.board.height);
      g_assert_cmpint (targets.height, >=, 44);
      g_assert_cmpint (plan.cell, >=, cases[i].cell);
      g_assert_cmpint (tile, >=, cases[i].tile);
      g_assert_cmpint (mg_shelves_enlarge_cell (tile, 3, view), >=, cases[i].selected);
      g_assert_cmpint (mg_shelves_measure (&shelves, tile, view.width) > view.height, ==,
                       cases[i].scrolls);
    }
}

static void
assert_inside (GtkAllocation box, GtkAllocation bounds)
{
  gdk_rectangle_union (&box, &bounds, &box);
  g_assert_true (gdk_rectangle_equal (&box, &bounds));
}

static void
test_spots_and_cards_fit (void)
{
  MgRandom random = MG_RANDOM_INIT (1);

  for (guint round = 0; round < 200; round++)
    {
      g_autoptr (MgLevel) level = mg_test_random_level (&random, 8);
      g_autoptr (MgPosition) position = mg_position_new (level);
      MgShelves shelves = deal (position);
      GtkRequisition view = { 120 + (int) mg_random_below (&random, 500),
                              120 + (int) mg_random_below (&random, 500) };
      int cell = mg_shelves_choose_cell (&shelves, 60, view.width, view.height);
      GtkAllocation tray = { 0, 0, view.width,
                             MAX (view.height, mg_shelves_measure (&shelves, cell, view.width)) };
      GtkAllocation spots[MG_MAX_PIECES];

      mg_shelves_arrange (&shelves, cell, tray.width, tray.height, spots);
      for (guint nth = 0; nth < shelves.n_spots; nth++)
        {
          const MgShape *shape =
              mg_level_get_kind (level, mg_position_get_dealt (position, nth))->shapes[0];
          int large = mg_shelves_enlarge_cell (cell, shelves.spans[nth], view);

          assert_inside (spots[nth], tray);
          g_assert_cmpint (MIN (spots[nth].width, spots[nth].height), >,
                           mg_shape_get_span (shape) * cell);
          for (guint other = 0; other < nth; other++)
            g_assert_false (gdk_rectangle_intersect (&spots[nth], &spots[other], NULL));
          if (large != cell)
            assert_inside (mg_shelves_place_card (shape, large, spots[nth], tray), tray);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table-plan/sizes", test_sizes);
  g_test_add_func ("/table-plan/spots-and-cards-fit", test_spots_and_cards_fit);
  return g_test_run ();
}
