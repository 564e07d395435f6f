/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draw-marks.h"
#include "mg-draw-pencil.h"
#include "mg-draw-picture.h"
#include "mg-draw-rules.h"
#include "mg-test-levels.h"

#include <math.h>

static const MgTheme light = { 0 };

typedef cairo_t Canvas;

static void
canvas_free (Canvas *cr)
{
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Canvas, canvas_free)

/* Room for @shape and one cell around it, at @scale pixels a cell. */
static Canvas *
canvas_new (const MgShape *shape, int scale)
{
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (shape->width + 2) * scale, (shape->height + 2) * scale);
  Canvas *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, 1, 1);

  return cr;
}

static int
canvas_get_size (Canvas *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);

  return cairo_image_surface_get_width (surface) * cairo_image_surface_get_height (surface);
}

static guint32
canvas_get_pixel (Canvas *cr, int index)
{
  cairo_surface_flush (cairo_get_target (cr));

  return ((const guint32 *) cairo_image_surface_get_data (cairo_get_target (cr)))[index];
}

static double
canvas_get_grey (Canvas *cr, int index)
{
  guint32 pixel = canvas_get_pixel (cr, index);

  return (0.3 * (pixel >> 16 & 0xff) + 0.59 * (pixel >> 8 & 0xff) + 0.11 * (pixel & 0xff)) / 255;
}

/* The number of pixels that differ clearly in greyscale. */
static int
count_differences (Canvas *a, Canvas *b)
{
  int count = 0;

  for (int i = 0; i < canvas_get_size (a); i++)
    count += fabs (canvas_get_grey (a, i) - canvas_get_grey (b, i)) > 0.25;

  return count;
}

static gboolean
is_near (const MgShape *shape, double x, double y, double margin)
{
  for (int i = 0; i < 4; i++)
    if (mg_shape_at (shape, (int) floor (i & 1 ? x + margin : x - margin),
                     (int) floor (i & 2 ? y + margin : y - margin)) != MG_GLAZE_NONE)
      return TRUE;

  return FALSE;
}

/* Asserts that something was drawn, and nothing further than @margin from the cells of @shape,
 * but for the rounding of inner corners. */
static void
assert_within (Canvas *cr, const MgShape *shape, double margin)
{
  int width = cairo_image_surface_get_width (cairo_get_target (cr));
  double scale = width / (shape->width + 2.0);
  double half_pixel = 0.51 / scale;
  int n_painted = 0;

  for (int i = 0; i < canvas_get_size (cr); i++)
    if (canvas_get_pixel (cr, i) != 0)
      {
        div_t at = div (i, width);
        double x = (at.rem + 0.5) / scale - 1;
        double y = (at.quot + 0.5) / scale - 1;

        n_painted++;
        g_assert_cmpfloat (MAX (-x, x - shape->width), <, margin + half_pixel);
        g_assert_cmpfloat (MAX (-y, y - shape->height), <, margin + half_pixel);
        g_assert_true (is_near (shape, x, y, MIN (margin * 1.3 + half_pixel, 0.499)));
      }
  g_assert_cmpint (n_painted, >, 0);
}

static void
check_board (const MgLevel *level, int scale, MgTheme theme)
{
  g_autoptr (Canvas) cr = canvas_new (level->board, scale);
  cairo_matrix_t before;
  cairo_matrix_t after;

  cairo_get_matrix (cr, &before);
  mg_draw_board (cr, level, theme);
  assert_within (cr, level->board, MG_DRAW_FRAME);
  mg_draw_slots (cr, level, theme);
  mg_draw_picture (cr, level, level->solution, theme);
  mg_draw_rules (cr, level, level->solution->fits, level->solution->n_fits, theme);
  cairo_get_matrix (cr, &after);

  g_assert_cmpmem (&before, sizeof before, &after, sizeof after);
  assert_within (cr, level->board, MG_DRAW_FRAME);
}

static void
check_piece (const MgLevel *level, MgRandom *random, int scale, MgTheme theme)
{
  guint piece = mg_random_below (random, level->n_pieces);
  MgOrientation orientation = mg_random_below (random, MG_N_ORIENTATIONS);
  MgPieceLook look = { mg_random_below (random, 3), mg_random_below (random, 2) == 0,
                       mg_random_below (random, 2) == 0 };
  const MgShape *shape = mg_level_get_kind (level, piece)->shapes[orientation];
  g_autoptr (Canvas) vacancy = canvas_new (shape, scale);
  g_autoptr (Canvas) ghost = canvas_new (shape, scale);
  g_autoptr (Canvas) cr = canvas_new (shape, scale);

  mg_draw_vacancy (vacancy, shape, theme);
  assert_within (vacancy, shape, 0);
  mg_draw_ghost (ghost, level, piece, orientation, theme);
  assert_within (ghost, shape, 0);
  mg_draw_piece (cr, level, piece, orientation, look, theme);
  assert_within (cr, shape, MG_DRAW_SHADOW);
}

static void
test_margins (void)
{
  MgRandom random = MG_RANDOM_INIT (1);

  for (int i = 0; i < 80; i++)
    {
      g_autoptr (MgLevel) level = mg_test_random_level (&random, 6);
      MgTheme theme = { i % 2, i / 2 % 2 };
      int scale = 12 + (int) mg_random_below (&random, 40);

      check_board (level, scale, theme);
      check_piece (level, &random, scale, theme);
    }
}

/* Every pattern of a 3 × 3 box, which takes in holes, islands and cells that touch at a corner. */
static void
test_outline (void)
{
  for (int pattern = 1; pattern < 1 << 9; pattern++)
    {
      MgGlaze grid[9];

      for (int i = 0; i < 9; i++)
        grid[i] = pattern >> i & 1 ? MG_GLAZE_PLAIN : MG_GLAZE_NONE;

      g_autoptr (MgShape) shape = mg_shape_new (3, 3, grid);
      g_autoptr (Canvas) cr = canvas_new (shape, 20);

      mg_draw_outline_path (cr, shape, pattern % 2 ? 0.1 : -0.1, 0.2);
      for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
          g_assert_cmpint (cairo_in_fill (cr, x + 0.5, y + 0.5), ==, pattern >> (y * 3 + x) & 1);
    }
}

/* A lone tile, with one colour for every letter so that only the motif tells them apart. */
static Canvas *
draw_tile (MgGlaze glaze, MgPieceLook look, int scale)
{
  MgLevelSpec *spec = mg_test_spec ("#", (const char[]){ glaze, '\0' }, FALSE);

  mg_palette_set (&spec->palette, glaze, 0x404040);

  g_autoptr (MgLevel) level = mg_level_new (spec, NULL);
  Canvas *cr = canvas_new (level->board, scale);

  mg_draw_piece (cr, level, 0, MG_UPRIGHT, look, light);

  return cr;
}

static void
test_motifs_differ (void)
{
  static const char letters[] = "abcdefghijklmnopqrstuvwyz";

  for (const char *a = letters; *a != '\0'; a++)
    for (const char *b = letters; b < a; b++)
      {
        g_autoptr (Canvas) first = draw_tile (*a, (MgPieceLook){ 0 }, 20);
        g_autoptr (Canvas) second = draw_tile (*b, (MgPieceLook){ 0 }, 20);

        if (count_differences (first, second) < 8)
          g_test_fail_printf ("The motifs of %c and %c look alike", *a, *b);
      }
}

static void
test_looks_differ (void)
{
  static const MgPieceLook looks[] = {
    { MG_RIM_NEUTRAL },
    { MG_RIM_CORRECT },
    { MG_RIM_INCORRECT },
    { MG_RIM_NEUTRAL, .selected = TRUE },
  };

  for (guint a = 0; a < G_N_ELEMENTS (looks); a++)
    for (guint b = 0; b < a; b++)
      {
        g_autoptr (Canvas) first = draw_tile ('k', looks[a], 40);
        g_autoptr (Canvas) second = draw_tile ('k', looks[b], 40);

        g_assert_cmpint (count_differences (first, second), >=, 12);
      }
}

static void
test_picture_has_no_seams (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("r#/##", "rr*2", FALSE);
  g_autoptr (Canvas) across = canvas_new (level->board, 40);
  g_autoptr (Canvas) down = canvas_new (level->board, 40);
  MgSolution solution = { 2 };

  for (int i = 0; i < 2; i++)
    mg_test_find_piece (level, "rr", 0, i, &solution.fits[i]);
  mg_draw_picture (across, level, &solution, light);
  for (int i = 0; i < 2; i++)
    mg_test_find_piece (level, "r/r", i, 0, &solution.fits[i]);
  mg_draw_picture (down, level, &solution, light);

  assert_within (across, level->board, MG_DRAW_FRAME);
  g_assert_cmpint (count_differences (across, down), ==, 0);
}

/* Each mark shows without colour, and only within the bounds that views leave room for. */
static void
test_marks (void)
{
  static const MgRule marks[] = {
    { &mg_rule_seam, { 0, 0 }, { 1, 0 } },
    { &mg_rule_join, { 0, 0 }, { 0, 1 } },
    { &mg_rule_size, { 1, 1 }, .number = 2 },
    { &mg_rule_spare },
    { &mg_rule_mirror, .axis = MG_AXIS_COLUMN },
    { &mg_rule_tally, .axis = MG_AXIS_COLUMN, .line = 1, .number = 1, .glaze = 'r' },
  };
  g_autoptr (MgLevel) plain = mg_test_level ("##/##", "rb*2", FALSE);

  for (guint i = 0; i < 4 * G_N_ELEMENTS (marks); i++)
    {
      MgTheme theme = { i & 1, (i & 2) != 0 };
      MgLevelSpec *spec = mg_level_spec_copy (plain->spec);

      g_array_append_val (spec->rules, marks[i / 4]);

      g_autoptr (MgLevel) level = mg_test_build (spec);
      g_autoptr (Canvas) with = canvas_new (level->board, 40);
      g_autoptr (Canvas) without = canvas_new (level->board, 40);
      MgBox bounds = mg_draw_get_bounds (level->rules);

      mg_draw_board (with, level, theme);
      mg_draw_board (without, plain, theme);
      g_assert_cmpint (count_differences (with, without), >, 30);

      cairo_set_operator (with, CAIRO_OPERATOR_CLEAR);
      cairo_rectangle (with, bounds.left - 0.03, bounds.top - 0.03,
                       mg_box_get_size (bounds).x + 0.06, mg_box_get_size (bounds).y + 0.06);
      cairo_fill (with);
      for (int pixel = 0; pixel < canvas_get_size (with); pixel++)
        g_assert_cmphex (canvas_get_pixel (with, pixel), ==, 0);
    }
}

/* Two shades of grey from @rgb, whose raw colours are blue and yellow. */
static MgLevel *
new_murky_level (guint32 rgb)
{
  MgLevelSpec *spec = mg_test_spec ("a#", "ab", FALSE);

  mg_palette_set (&spec->palette, 'a', rgb);
  mg_palette_set (&spec->palette, 'b', rgb + 0x020202);
  return mg_test_build (spec);
}

static void
draw_view (Canvas *cr, MgLevel *level, int view)
{
  g_autoptr (MgPack) mural = mg_pack_new (
      &(MgPackSpec){ .n_levels = 1, .levels = &level, .places = &(MgCell){ 0, 0 } }, NULL);
  MgSolution solution = { 1 };

  mg_test_find_piece (level, "ab", 0, 0, solution.fits);
  if (view == 0)
    mg_draw_board (cr, level, light);
  else if (view == 1)
    mg_draw_piece (cr, level, 0, MG_UPRIGHT, (MgPieceLook){ 0 }, light);
  else if (view == 2)
    mg_draw_note (cr, level, (MgNoteSpot){ 0 }, 'a', light);
  else if (view == 3)
    mg_draw_mural (cr, mural, NULL, light);
  else if (view == 4)
    mg_draw_mural (cr, mural, (const MgSolution *[]){ &solution }, light);
  else
    mg_draw_picture (cr, level, &solution, light);
}

/* Only the last two views tell a dark level from a pale one. */
static void
test_true_colors_wait_for_the_win (void)
{
  g_autoptr (MgLevel) dark = new_murky_level (0x303030);
  g_autoptr (MgLevel) pale = new_murky_level (0xd0d0d0);

  for (int view = 0; view < 6; view++)
    {
      g_autoptr (Canvas) a = canvas_new (dark->board, 30);
      g_autoptr (Canvas) b = canvas_new (dark->board, 30);
      g_autoptr (Canvas) blank = canvas_new (dark->board, 30);

      draw_view (a, dark, view);
      draw_view (b, pale, view);
      g_assert_cmpint (count_differences (a, blank), >, 0);
      g_assert_cmpint (count_differences (a, b) > 0, ==, view >= 4);
    }
}

static Canvas *
suppose_over_size (int size)
{
  MgLevelSpec *spec = mg_test_spec ("#####", "aa aaa", FALSE);
  MgFit fit;

  g_array_append_vals (spec->rules, &(MgRule){ &mg_rule_size, { 0, 0 }, .number = size }, 1);

  g_autoptr (MgLevel) level = mg_test_build (spec);
  g_autoptr (MgPosition) position = mg_position_new (level);
  Canvas *cr = canvas_new (level->board, 60);

  mg_test_find_piece (level, size == 2 ? "aa" : "aaa", 0, 0, &fit);
  cairo_rectangle (cr, 0, 0, 0.9, 1);
  cairo_clip (cr);
  mg_draw_supposed_piece (cr, level, fit, 1, light);
  mg_draw_rules_over_supposed (cr, position, &fit, 1, light);

  return cr;
}

static void
test_supposed_pieces_hide_no_rule (void)
{
  g_autoptr (Canvas) two = suppose_over_size (2);
  g_autoptr (Canvas) three = suppose_over_size (3);

  g_assert_cmpint (count_differences (two, three), >, 10);
}

/* Grout would darken a picture whose tiles are this small. */
static void
test_tiny_tiles (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 3, 3);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, 3, 3);
  mg_draw_colors (cr, (const guint32[]){ 0xe0c040 }, 1, 1);
  cairo_surface_flush (surface);
  g_assert_cmphex (*(const guint32 *) cairo_image_surface_get_data (surface), ==, 0xffe0c040);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/draw/marks", test_marks);
  g_test_add_func ("/draw/supposed-pieces-hide-no-rule", test_supposed_pieces_hide_no_rule);
  g_test_add_func ("/draw/margins", test_margins);
  g_test_add_func ("/draw/outline", test_outline);
  g_test_add_func ("/draw/motifs-differ", test_motifs_differ);
  g_test_add_func ("/draw/looks-differ", test_looks_differ);
  g_test_add_func ("/draw/picture-has-no-seams", test_picture_has_no_seams);
  g_test_add_func ("/draw/true-colors-wait-for-the-win", test_true_colors_wait_for_the_win);
  g_test_add_func ("/draw/tiny-tiles", test_tiny_tiles);

  return g_test_run ();
}
