/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draft-file.h"
#include "mg-draw-design.h"
#include "mg-fuzz.h"
#include "mg-stroke.h"

#define N_STROKES 4

static void
check_saving (const MgDesign *design)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = mg_draft_file_write (design, NULL);
  g_autoptr (GBytes) file = g_bytes_new (text, strlen (text));
  g_autoptr (MgDesign) read = mg_draft_file_read (file, NULL, &error);

  g_assert_no_error (error);

  g_autofree char *again = mg_draft_file_write (read, NULL);

  g_assert_cmpstr (again, ==, text);
}

static void
edit (MgDesign *design, MgRandom *random)
{
  MgStroke stroke = { mg_random_below (random, MG_N_TOOLS), "#abz"[mg_random_below (random, 4)] };

  for (int i = 0; i < 2; i++)
    {
      int x = (int) mg_random_below (random, design->width + 2) - 1;
      int y = (int) mg_random_below (random, design->height + 2) - 1;

      mg_stroke_extend (&stroke, design, (MgCell){ x, y });
    }
}

static void
draw (const MgDesign *design)
{
  cairo_t *cr = mg_fuzz_begin_drawing ();

  mg_draw_design (cr, design, (MgTheme){ 0 });
  mg_draw_design_rules (cr, design, (MgTheme){ 0 });
  if (design->loose)
    mg_draw_loose_pieces (cr, design->spec, 10, 10, (MgTheme){ 0 });
  mg_fuzz_end_drawing (cr);
}

static gboolean
run (GBytes *input, MgRandom *random)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgDesign) design = mg_draft_file_read (input, NULL, &error);

  if (design == NULL)
    return mg_fuzz_check_refusal (error);

  check_saving (design);
  for (guint left = mg_random_below (random, N_STROKES); left > 0; left--)
    edit (design, random);
  check_saving (design);
  if (mg_random_below (random, 4) == 0)
    draw (design);

  MgLevelSpec *spec = mg_design_to_spec (design);
  g_autoptr (MgLevel) level = spec != NULL ? mg_level_new (spec, NULL) : NULL;

  if (level != NULL)
    mg_fuzz_use_level (level, random);
  return TRUE;
}

static char *
make (MgLevel *level, MgRandom *random)
{
  g_autoptr (MgDesign) design = mg_design_new_from_spec (level->spec);

  return mg_draft_file_write (design, NULL);
}

const MgFuzzTarget mg_fuzz_draft = { "draft", run, make };
