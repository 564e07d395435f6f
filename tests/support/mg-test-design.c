/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-test-design.h"

#include "mg-test-levels.h"

MgDesign *
mg_test_design (const char *picture)
{
  g_autoptr (MgLevelSpec) spec = mg_level_spec_new ();

  spec->board = mg_test_shape (picture);
  return mg_design_new_from_spec (spec);
}

gboolean
mg_test_stroke (MgDesign *design, MgTool tool, MgGlaze glaze, const char *path)
{
  g_auto (GStrv) cells = g_strsplit (path, " ", -1);
  MgStroke stroke = { tool, glaze };
  gboolean allowed = TRUE;

  for (char **cell = cells; *cell != NULL; cell++)
    allowed &= mg_stroke_extend (&stroke, design, (MgCell){ (*cell)[0] - '0', (*cell)[1] - '0' });

  return allowed;
}

void
mg_test_assert_design (const MgDesign *design, const char *picture, const char *cut)
{
  g_autoptr (GString) glazes = g_string_new (NULL);
  g_autoptr (GString) pieces = g_string_new (NULL);

  for (int y = 0; y < design->height; y++)
    for (int x = 0; x < design->width; x++)
      {
        MgDesignCell cell = design->cells[y][x];
        const char *gap = x == 0 && y > 0 ? "/" : "";

        g_string_append_printf (glazes, "%s%c", gap,
                                cell.clue ? g_ascii_toupper (cell.glaze) : cell.glaze);
        g_string_append_printf (pieces, "%s%d", gap, cell.piece);
      }

  g_assert_cmpstr (glazes->str, ==, picture);
  g_assert_cmpstr (pieces->str, ==, cut);
}
