/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tool-run.h"

#include <cairo.h>
#include <string.h>
#include <sys/resource.h>

/* Takes @run, and returns its output. */
static char *
finish (MgToolRun *taken, int status, const char *message)
{
  g_autoptr (MgToolRun) run = taken;

  g_assert_cmpint (run->status, ==, status);
  if (!g_pattern_match_simple (message, run->err))
    g_assert_cmpstr (run->err, ==, message);

  return g_steal_pointer (&run->out);
}

static void
assert_quiet (const char *arguments, int status, const char *message)
{
  g_autofree char *out = finish (mg_tool_run (arguments, NULL), status, message);

  g_assert_cmpstr (out, ==, "");
}

static void
test_code_round_trip (void)
{
  g_autofree char *code = finish (mg_tool_run ("encode one.mosaic", NULL), 0, "");
  g_autofree char *wrapped = g_strdup_printf ("decode Try %.20s %s please", code, code + 20);
  g_autofree char *level = finish (mg_tool_run (wrapped, NULL), 0, "");
  g_autofree char *piped = finish (mg_tool_run ("decode -", code), 0, "");
  g_autofree char *again = finish (mg_tool_run ("encode -", level), 0, "");

  g_assert_nonnull (strstr (level, "\"title\": \"one\""));
  g_assert_cmpstr (piped, ==, level);
  g_assert_cmpstr (again, ==, code);
}

static void
test_generated_codes_are_short (void)
{
  static const char *const commands[] = { "generate --grade easy --seed 1",
                                          "generate --grade expert --seed 2", "daily 2026-09-30" };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *level = finish (mg_tool_run (commands[i], NULL), 0, "");
      g_autofree char *code = finish (mg_tool_run ("encode -", level), 0, "");

      g_assert_cmpuint (strlen (code), <=, 200);
    }
}

static void
test_code_failures (void)
{
  assert_quiet ("encode bad.mosaic", 2, "bad.mosaic: the pieces have 2 tiles*");
  assert_quiet ("decode hello", 2, "mosaic-tool: There is no share code here*");
  assert_quiet ("decode mosaic-grid:MG100z12", 2, "mosaic-tool: The code is cut short.*");
}

static void
assert_renders (const char *arguments, const char *name, const char *start)
{
  g_autofree char *command = g_strdup_printf ("render --output %s %s", name, arguments);

  assert_quiet (command, 0, "");

  g_autoptr (GBytes) contents = mg_tool_read_file (name);

  g_assert_cmpmem (g_bytes_get_data (contents, NULL), strlen (start), start, strlen (start));
}

static void
test_render_formats (void)
{
  assert_renders ("one.mosaic slow.mosaic", "a.png", "\x89PNG");
  assert_renders ("--solved --size 64 one.mosaic", "a.SVG", "<?xml");
  assert_renders ("one.mosaic many.mosaic", "a.pdf", "%PDF");
  assert_renders ("--format png none.mosaic", "thumbnail", "\x89PNG");
  assert_quiet ("render --output b.pdf none.mosaic", 0, "none.mosaic: warning: no solution*");
}

static cairo_status_t
read_cb (void *stream, unsigned char *data, unsigned int length)
{
  g_assert_cmpint (g_input_stream_read (stream, data, length, NULL, NULL), ==, length);
  return CAIRO_STATUS_SUCCESS;
}

/* The colour near the bottom of a plain cell, whose one piece is red. */
static guint32
render_cell (const char *options)
{
  g_autofree char *arguments = g_strdup_printf ("--size 140 %s cell.mosaic", options);
  const char *level = "{\"mosaic\": 1, \"palette\": {\"r\": \"#ff0000\"}, \"board\": [\"#\"], "
                      "\"pieces\": [{\"shape\": [\"r\"]}]}";

  mg_tool_write_file ("cell.mosaic", level);
  assert_renders (arguments, "cell.png", "\x89PNG");

  g_autoptr (GBytes) contents = mg_tool_read_file ("cell.png");
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (contents);
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream (read_cb, stream);

  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 140);

  guint32 pixel = ((const guint32 *) cairo_image_surface_get_data (image))[100 * 140 + 70];

  cairo_surface_destroy (image);
  return pixel & 0xffc0c0c0;
}

static void
test_render_draws_the_level (void)
{
  g_assert_cmphex (render_cell (""), ==, 0xffc0c0c0);
  g_assert_cmphex (render_cell ("--solved"), ==, 0xffc00000);
}

static void
test_render_failures (void)
{
  mg_tool_write_file ("a.png", "old");

  assert_quiet ("render one.mosaic", 2, "*--output is missing*");
  assert_quiet ("render --output a.gif one.mosaic", 2, "*‘a.gif’ does not end in*");
  assert_quiet ("render --output a.png --format gif one.mosaic", 2, "*--format takes*");
  assert_quiet ("render --output a.png --size 0 one.mosaic", 2, "*--size takes*");
  assert_quiet ("render --output a.png --size 8000 one.mosaic one.mosaic", 2, "*the limit is*");
  assert_quiet ("render --output a.png one.mosaic bad.mosaic", 2, "bad.mosaic: *");
  assert_quiet ("render --output a.png --solved none.mosaic", 1, "none.mosaic: no solution\n");
  assert_quiet ("render --output a.png --solved --timeout 0.01 slow.mosaic", 3, "*out of time\n");
  assert_quiet ("render --output absent/a.png one.mosaic", 2, "absent/a.png: No such file*");

  g_autoptr (GBytes) kept = mg_tool_read_file ("a.png");

  g_assert_cmpstr (g_bytes_get_data (kept, NULL), ==, "old");
}

static void
assert_holds (const char *name, const char *text)
{
  g_autoptr (GBytes) contents = mg_tool_read_file (name);

  g_assert_cmpstr (g_bytes_get_data (contents, NULL), ==, text);
}

static void
test_render_spares_levels (void)
{
  static const char *const files[][2] = {
    { "typo.MOSAIC", "{\"mosaic\" 1" },
    { "misnamed.png", "{\"mosaic\": 1, \"board\": [\"a\"]}" },
    { "newer", "{\"mosaic\": 99}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *command =
          g_strdup_printf ("render --format png --output %s one.mosaic", files[i][0]);

      mg_tool_write_file (files[i][0], files[i][1]);
      assert_quiet (command, 2, "*: This file is a level*");
      assert_holds (files[i][0], files[i][1]);
    }
}

static void
test_render_is_whole_or_absent (void)
{
  struct rlimit before;

  mg_tool_write_file ("a.png", "old");
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &before));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4096, before.rlim_max }));

  MgToolRun *over_old = mg_tool_run ("render --solved --output a.png one.mosaic", NULL);
  MgToolRun *anew = mg_tool_run ("render --solved --output b.png one.mosaic", NULL);

  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &before));
  g_free (finish (over_old, 2, "a.png: File too large\n"));
  g_free (finish (anew, 2, "b.png: File too large\n"));
  assert_holds ("a.png", "old");
  assert_quiet ("check b.png", 2, "b.png: No such file*");

  assert_renders ("one.mosaic", "a.png", "\x89PNG");
  assert_quiet ("check a.png", 2, "a.png: this is an image, not a level; *");
  assert_quiet ("generate --picture a.png", 2, "a.png: this is an image, not a level; *");
}

static void
test_standard_output (void)
{
  g_autofree char *svg =
      finish (mg_tool_run ("render --format svg --output - one.mosaic", NULL), 0, "");
  g_autofree char *level = finish (mg_tool_run ("generate --seed 1 --output -", NULL), 0, "");

  assert_renders ("one.mosaic", "a.svg", "<?xml");
  assert_holds ("a.svg", svg);
  g_assert_nonnull (strstr (level, "\"board\""));
  g_free (finish (mg_tool_run_into ("render --output - one.mosaic", "/dev/full"), 2,
                  "*cannot write to standard output*"));
}

static void
test_sandbox (void)
{
  g_setenv ("FLATPAK_ID", "io.github.mosaicgrid.MosaicGrid", TRUE);
  assert_quiet ("render --output /absent/a.png one.mosaic", 2, "*is erased at exit*");
  assert_quiet ("check absent.mosaic", 2, "*No such file*sandbox hides your files*");
  g_unsetenv ("FLATPAK_ID");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tool/code/round-trip", test_code_round_trip);
  g_test_add_func ("/tool/code/generated-are-short", test_generated_codes_are_short);
  g_test_add_func ("/tool/code/failures", test_code_failures);
  g_test_add_func ("/tool/render/formats", test_render_formats);
  g_test_add_func ("/tool/render/draws-the-level", test_render_draws_the_level);
  g_test_add_func ("/tool/render/failures", test_render_failures);
  g_test_add_func ("/tool/render/spares-levels", test_render_spares_levels);
  g_test_add_func ("/tool/render/is-whole-or-absent", test_render_is_whole_or_absent);
  g_test_add_func ("/tool/standard-output", test_standard_output);
  g_test_add_func ("/tool/sandbox", test_sandbox);
  return g_test_run ();
}
