/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mg-export.h"
#include "mg-test-levels.h"

#define RED 0xff0000
#define BLUE 0x0000ff
#define MARGIN 20

static cairo_status_t
read_cb (void *cursor, unsigned char *data, unsigned int length)
{
  const guchar **next = cursor;

  memcpy (data, *next, length);
  *next += length;
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
export_png (const MgExhibit *exhibits, guint n_exhibits, gboolean solved, int size)
{
  g_autoptr (GBytes) contents =
      mg_export (exhibits, n_exhibits, (MgExportOptions){ MG_EXPORT_PNG, solved, size }, NULL);
  const guchar *next = g_bytes_get_data (contents, NULL);

  return cairo_image_surface_create_from_png_stream (read_cb, &next);
}

static guint32
get_pixel (cairo_surface_t *image, int x, int y)
{
  const guchar *data = cairo_image_surface_get_data (image);
  guint32 pixel;

  memcpy (&pixel, data + (gsize) y * cairo_image_surface_get_stride (image) + x * sizeof pixel,
          sizeof pixel);
  return pixel;
}

/* Whether @pixel is opaque, strong in the channels of @rgb and weak in the others. */
static gboolean
is_about (guint32 pixel, guint32 rgb)
{
  return (pixel & 0xffc0c0c0) == (0xff000000 | (rgb & 0xc0c0c0));
}

static MgLevel *
new_level (const char *board, const char *pieces)
{
  MgLevelSpec *spec = mg_test_spec (board, pieces, FALSE);

  mg_palette_set (&spec->palette, 'r', RED);
  mg_palette_set (&spec->palette, 'b', BLUE);
  return mg_test_build (spec);
}

static void
test_image (void)
{
  g_autoptr (MgLevel) level = new_level ("##", "rb");
  MgSolution solution = { 1 };

  mg_test_find_piece (level, "rb", 0, 0, solution.fits);

  cairo_surface_t *solved = export_png (&(MgExhibit){ level, &solution }, 1, TRUE, 240);
  cairo_surface_t *unsolved = export_png (&(MgExhibit){ level, &solution }, 1, FALSE, 240);

  g_assert_cmpint (cairo_image_surface_get_width (solved), ==, 240);
  g_assert_cmpint (cairo_image_surface_get_height (solved), ==, 140);
  g_assert_cmphex (get_pixel (solved, 0, 0), ==, 0);
  g_assert_true (is_about (get_pixel (solved, 70, 100), RED));
  g_assert_true (is_about (get_pixel (solved, 170, 100), BLUE));
  g_assert_true (is_about (get_pixel (unsolved, 70, 100), 0xffffff));

  cairo_surface_destroy (solved);
  cairo_surface_destroy (unsolved);
}

static void
test_contact_sheet (void)
{
  g_autoptr (MgLevel) red = new_level ("#", "r");
  g_autoptr (MgLevel) blue = new_level ("#", "b");
  MgSolution solution = { 1 };
  MgExhibit exhibits[] = { { red, &solution }, { blue, &solution }, { blue, &solution } };
  cairo_surface_t *sheet = export_png (exhibits, 3, TRUE, 100);
  g_autoptr (GError) error = NULL;

  g_assert_true (is_about (get_pixel (sheet, 58, 80), RED));
  g_assert_true (is_about (get_pixel (sheet, 166, 80), BLUE));
  g_assert_true (is_about (get_pixel (sheet, 58, 200), BLUE));
  g_assert_true (is_about (get_pixel (sheet, 166, 200), 0xffffff));
  cairo_surface_destroy (sheet);

  g_assert_null (mg_export (exhibits, 3, (MgExportOptions){ MG_EXPORT_PNG, TRUE, 5000 }, &error));
  g_assert_error (error, MG_EXPORT_ERROR, MG_EXPORT_ERROR_TOO_LARGE);
}

static gsize
measure_export (const char *board, const char *pieces, MgExportFormat format, gboolean solved)
{
  g_autoptr (MgLevel) level = new_level (board, pieces);
  MgSolution solution = { 1 };

  mg_test_find_piece (level, pieces, 0, 0, solution.fits);

  g_autoptr (GBytes) contents = mg_export (&(MgExhibit){ level, solved ? &solution : NULL }, 1,
                                           (MgExportOptions){ format, solved, 100 }, NULL);

  return g_bytes_get_size (contents);
}

/* Cairo cannot read these formats back, but a blank one would not grow with the level. */
static void
test_drawings_are_not_blank (void)
{
  static const char large[] = "rbrbrb/brbrbr/rbrbrb/brbrbr/rbrbrb/brbrbr";

  for (MgExportFormat format = MG_EXPORT_SVG; format <= MG_EXPORT_PDF; format++)
    for (gboolean solved = FALSE; solved <= TRUE; solved++)
      g_assert_cmpuint (measure_export (large, large, format, solved), >,
                        measure_export ("r", "r", format, solved) + 1000);
}

static void
test_any_title_is_drawn (void)
{
  static const char *const titles[] = { "a\xef\xbf\xbf", "\xef\xb7\x90", "\xf4\x8f\xbf\xbe\x1b\n" };

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    for (MgExportFormat format = MG_EXPORT_PNG; format <= MG_EXPORT_PDF; format++)
      {
        MgLevelSpec *spec = mg_test_spec ("#", "r", FALSE);

        spec->title = g_strdup (titles[i]);
        spec->description = g_strdup (titles[i]);

        g_autoptr (MgLevel) level = mg_test_build (spec);
        g_autoptr (GError) error = NULL;
        g_autoptr (GBytes) contents = mg_export ((MgExhibit[]){ { level }, { level } }, 2,
                                                 (MgExportOptions){ format, FALSE, 64 }, &error);

        g_assert_no_error (error);
        g_assert_nonnull (contents);
      }
}

typedef struct
{
  guint n_pages;
  guint red; /* pixels, on all pages */
  guint blue;
  guint colored;
  guint dark;
} Ink;

static void
measure_page (const MgBooklet *booklet, guint page, int width, int height, Ink *ink)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width + 2 * MARGIN, height + 2 * MARGIN);
  cairo_t *cr = cairo_create (image);
  guint in_margins = 0;
  guint painted = 0;
  cairo_font_options_t *font_options = cairo_font_options_create ();

  cairo_font_options_set_antialias (font_options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options (cr, font_options);
  cairo_font_options_destroy (font_options);
  cairo_translate (cr, MARGIN, MARGIN);
  mg_booklet_draw_page (booklet, cr, page);
  cairo_surface_flush (image);
  for (int y = -MARGIN; y < height + MARGIN; y++)
    for (int x = -MARGIN; x < width + MARGIN; x++)
      {
        guint32 pixel = get_pixel (image, x + MARGIN, y + MARGIN);

        in_margins += pixel != 0 && (x < -2 || y < -2 || x > width + 1 || y > height + 1);
        painted += pixel != 0 && !is_about (pixel, 0xffffff);
        ink->colored += ABS ((int) (pixel & 0xff) - (int) (pixel >> 16 & 0xff)) > 8;
        ink->dark += is_about (pixel, 0);
        ink->red += is_about (pixel, RED);
        ink->blue += is_about (pixel, BLUE);
      }
  g_assert_cmpuint (in_margins, ==, 0);
  g_assert_cmpuint (painted, >, width * height / 400);

  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static MgBooklet *
lay_out (const MgExhibit *exhibits, guint n_exhibits, MgBookletOptions options, MgCell size)
{
  MgBooklet *booklet = mg_booklet_new (exhibits, n_exhibits, options, size.x, size.y);

  while (!mg_booklet_paginate (booklet))
    ;
  return booklet;
}

/* Also checks that no page is blank, and that nothing runs off one. */
static Ink
measure_booklet (MgLevel *level, MgBookletOptions options, MgCell size)
{
  MgExhibit exhibit = { level, level->solution, MG_GRADE_EASY };
  g_autoptr (MgBooklet) booklet = lay_out (&exhibit, 1, options, size);
  Ink ink = { mg_booklet_get_n_pages (booklet) };

  for (guint page = 0; page < ink.n_pages; page++)
    measure_page (booklet, page, size.x, size.y, &ink);

  return ink;
}

static Ink
measure_printout (MgLevel *level, int width, int height)
{
  return measure_booklet (level, (MgBookletOptions){ .answers = MG_ANSWERS_NONE },
                          (MgCell){ width, height });
}

/* Each level has a sheet, whatever its rules, and all the answers share one. */
static void
test_booklet_of_twelve (void)
{
  static const MgCell pages[] = { { 515, 762 }, { 532, 712 } }; /* A4 and Letter */
  static const guint n_pages[] = {
    [MG_ANSWERS_LAST] = 13, [MG_ANSWERS_NONE] = 12, [MG_ANSWERS_ONLY] = 1
  };
  g_autoptr (GArray) exhibits = mg_exhibits_new ();
  MgRandom random = MG_RANDOM_INIT (1);

  while (exhibits->len < 12)
    {
      g_autoptr (MgLevel) level = mg_test_build (mg_test_random_ruled_spec (&random, 6));

      if (level->solution == NULL || level->board->n_tiles < 25)
        continue;
      mg_exhibits_add (exhibits, level);
      mg_exhibit_study (&g_array_index (exhibits, MgExhibit, exhibits->len - 1), TRUE, FALSE,
                        &(MgStop){ 0 });
    }

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    for (MgAnswers answers = 0; answers < G_N_ELEMENTS (n_pages); answers++)
      {
        g_autoptr (MgBooklet) booklet =
            lay_out (&g_array_index (exhibits, MgExhibit, 0), exhibits->len,
                     (MgBookletOptions){ .answers = answers }, pages[i]);

        g_assert_cmpuint (mg_booklet_get_n_pages (booklet), ==, n_pages[answers]);
      }
}

static void
test_booklet_saves_ink (void)
{
  MgRandom random = MG_RANDOM_INIT (2);

  for (int i = 0; i < 16; i++)
    {
      g_autoptr (MgLevel) level = mg_test_build (mg_test_random_ruled_spec (&random, 6));
      Ink ink =
          measure_booklet (level, (MgBookletOptions){ .ink_saving = TRUE }, (MgCell){ 400, 560 });

      g_assert_cmpuint (ink.colored, ==, 0);
      g_assert_cmpuint (ink.dark, <, ink.n_pages * 400 * 560 / 10);
    }
}

/* The red square is as large on a crowded sheet as on one that has room to spare. */
static void
test_mural_has_one_scale (void)
{
  g_autoptr (MgLevel) small = new_level ("##/##", "rr/rr");
  g_autoptr (MgLevel) large =
      new_level ("######/######/######/######/######/######", "rr/rr bb/bb*8");
  MgPackSpec spec = { .n_levels = 2,
                      .levels = (MgLevel *[]){ small, large },
                      .places = (MgCell[]){ { 0, 0 }, { 2, 0 } } };
  g_autoptr (MgPack) mural = mg_pack_new (&spec, NULL);
  MgExhibit exhibits[] = { { small }, { large } };
  g_autoptr (MgBooklet) booklet =
      lay_out (exhibits, 2, (MgBookletOptions){ .mural = mural }, (MgCell){ 400, 560 });
  Ink inks[2] = { 0 };

  measure_page (booklet, 0, 400, 560, &inks[0]);
  measure_page (booklet, 1, 400, 560, &inks[1]);
  g_assert_cmpfloat_with_epsilon ((double) inks[0].red / inks[1].red, 1, 0.1);
}

/* Its reds are too alike to play with, so they show only on the pages that follow the sheets. */
static void
test_mural_is_fired_with_its_answers (void)
{
  MgLevelSpec *murky = mg_test_spec ("##/##", "ar/rr", FALSE);

  mg_palette_set (&murky->palette, 'a', 0xf80000);
  mg_palette_set (&murky->palette, 'r', RED);

  g_autoptr (MgLevel) level = mg_test_build (murky);
  g_autoptr (MgPack) mural = mg_pack_new (
      &(MgPackSpec){ .n_levels = 1, .levels = &level, .places = &(MgCell){ 0, 0 } }, NULL);
  MgSolution solution = { 1 };
  const struct
  {
    MgBookletOptions options;
    const char *pages; /* "r" where there is red */
  } cases[] = {
    { { NULL, mural, MG_ANSWERS_LAST }, "-rr-" },
    { { NULL, mural, MG_ANSWERS_ONLY }, "r-" },
    { { NULL, mural, MG_ANSWERS_NONE }, "-" },
    { { NULL, mural, MG_ANSWERS_LAST, .ink_saving = TRUE }, "-r-" },
    { { NULL, mural, MG_ANSWERS_NONE, .ink_saving = TRUE }, "-" },
  };

  mg_test_find_piece (level, "ar/rr", 0, 0, solution.fits);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MgExhibit exhibit = { level, &solution };
      g_autoptr (MgBooklet) booklet = lay_out (&exhibit, 1, cases[i].options, (MgCell){ 400, 560 });

      g_assert_cmpuint (mg_booklet_get_n_pages (booklet), ==, strlen (cases[i].pages));
      for (guint page = 0; cases[i].pages[page] != '\0'; page++)
        {
          Ink ink = { 0 };

          measure_page (booklet, page, 400, 560, &ink);
          g_assert_cmpint (ink.red > 0, ==, cases[i].pages[page] == 'r');
        }
    }
}

/* One red piece among blue ones of its shape tells whether any is lost or lies on another. */
static void
test_printout_flows (void)
{
  g_autoptr (GString) board = g_string_new ("########");

  for (int y = 1; y < 16; y++)
    g_string_append (board, "/########");

  g_autoptr (MgLevel) level = new_level (board->str, "rr/rr bb/bb*31");
  Ink ink = measure_printout (level, 400, 500);

  g_assert_cmpuint (ink.n_pages, >, 1);
  g_assert_cmpfloat_with_epsilon ((double) ink.blue / ink.red, 31, 5);
}

static void
test_printout_stays_on_the_page (void)
{
  MgRandom random = MG_RANDOM_INIT (1);
  g_autoptr (MgLevel) tall = new_level ("#/#/#/#/#/#/#/#/#/#/#/#/#/#/#/#", "rrrrrrrrrrrrrrrr");

  g_assert_cmpuint (measure_printout (tall, 300, 600).red, >, 0);
  for (int i = 0; i < 10; i++)
    {
      MgLevelSpec *spec = mg_test_random_spec (&random, 9);

      spec->description = g_strnfill (1000, i % 2 ? 'W' : '\n');

      g_autoptr (MgLevel) level = mg_test_build (spec);

      measure_printout (level, 300 + i % 2 * 200, 500 - i % 2 * 200);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/image", test_image);
  g_test_add_func ("/export/contact-sheet", test_contact_sheet);
  g_test_add_func ("/export/drawings-are-not-blank", test_drawings_are_not_blank);
  g_test_add_func ("/export/any-title-is-drawn", test_any_title_is_drawn);
  g_test_add_func ("/export/booklet-of-twelve", test_booklet_of_twelve);
  g_test_add_func ("/export/booklet-saves-ink", test_booklet_saves_ink);
  g_test_add_func ("/export/mural-has-one-scale", test_mural_has_one_scale);
  g_test_add_func ("/export/mural-is-fired-with-its-answers", test_mural_is_fired_with_its_answers);
  g_test_add_func ("/export/printout-flows", test_printout_flows);
  g_test_add_func ("/export/printout-stays-on-the-page", test_printout_stays_on_the_page);
  return g_test_run ();
}
