/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draft-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mg-design-rules.h"
#include "mg-json.h"
#include "mg-level-file.h"

/* A cell's number is its piece times PIECE, plus these flags. */
enum
{
  CLUE = 1,
  ALIGNED = 2,
  PIECE = 4,
};

static int
encode_cell (MgDesignCell cell)
{
  return cell.piece * PIECE + cell.aligned * ALIGNED + cell.clue * CLUE;
}

static gboolean
read_cell (MgDesignCell *cell, JsonArray *cells, guint index, guint max_piece)
{
  gint64 number;

  if (index >= json_array_get_length (cells) ||
      !mg_json_as_int (json_array_get_element (cells, index), 0, (max_piece + 1) * PIECE - 1,
                       &number))
    return FALSE;

  cell->clue = (number & CLUE) != 0;
  cell->aligned = (number & ALIGNED) != 0;
  cell->piece = number / PIECE;
  return TRUE;
}

static gboolean
read_cells (MgDesign *design, JsonArray *cells)
{
  guint area = design->width * design->height;

  for (guint i = 0; i < area; i++)
    if (!read_cell (&design->cells[i / design->width][i % design->width], cells, i, area))
      return FALSE;

  return json_array_get_length (cells) == area;
}

static gboolean
read_sheet (MgDesign *design, JsonArray *rows, JsonArray *cells)
{
  g_autofree MgSheet *sheet = g_new0 (MgSheet, 1);
  guint index = 0;

  if (cells == NULL || json_array_get_length (rows) > MG_MAX_SIDE)
    return FALSE;

  for (guint y = 0; y < json_array_get_length (rows); y++)
    {
      const char *row = mg_json_as_text (json_array_get_element (rows, y));

      if (row == NULL || *row == '\0' || strlen (row) > MG_MAX_SIDE)
        return FALSE;

      for (guint x = 0; row[x] != '\0'; x++)
        {
          MgGlaze glaze = row[x];

          if (!(mg_glaze_is_letter (glaze) || glaze == MG_GLAZE_PLAIN || glaze == MG_GLAZE_NONE) ||
              !read_cell (&sheet->cells[y][x], cells, index++, MG_MAX_SIDE * MG_MAX_SIDE))
            return FALSE;
          sheet->cells[y][x].glaze = glaze;
        }
    }

  design->sheet = g_bytes_new_take (g_steal_pointer (&sheet), sizeof (MgSheet));
  return json_array_get_length (cells) == index;
}

static void
write_sheet (GString *file, const MgSheet *sheet)
{
  g_autoptr (GString) numbers = g_string_new (NULL);

  g_string_append (file, ",\n  \"sheet\": [");
  for (int y = 0; y < MG_MAX_SIDE && sheet->cells[y][0].glaze != 0; y++)
    {
      g_string_append (file, y > 0 ? ",\n    \"" : "\n    \"");
      for (int x = 0; x < MG_MAX_SIDE && sheet->cells[y][x].glaze != 0; x++)
        {
          g_string_append_c (file, sheet->cells[y][x].glaze);
          g_string_append (numbers, x > 0 ? ", " : y > 0 ? ",\n    " : "\n    ");
          g_string_append_printf (numbers, "%d", encode_cell (sheet->cells[y][x]));
        }
      g_string_append_c (file, '"');
    }
  g_string_append_printf (file, "\n  ],\n  \"sheet-cells\": [%s\n  ]", numbers->str);
}

static gboolean
read_fixed (MgDesign *design, JsonArray *pieces)
{
  g_autofree guint8 *is_fixed = g_malloc0 (MG_MAX_SIDE * MG_MAX_SIDE + 1);

  for (guint i = 0; pieces != NULL && i < json_array_get_length (pieces); i++)
    {
      gint64 piece;

      if (!mg_json_as_int (json_array_get_element (pieces, i), 1,
                           (gint64) design->width * design->height, &piece))
        return FALSE;
      is_fixed[piece] = TRUE;
    }

  for (int y = 0; y < design->height; y++)
    for (int x = 0; x < design->width; x++)
      design->cells[y][x].fixed = is_fixed[design->cells[y][x].piece];

  return TRUE;
}

static MgLevelSpec *
read_spec (const char *text, GError **error)
{
  g_autoptr (GBytes) level = g_bytes_new_static (text, strlen (text));

  return mg_level_file_read_spec (level, NULL, NULL, error);
}

static gboolean
read_spares (MgDesign *design, JsonObject *draft, GError **error)
{
  const char *text = NULL;

  if (!mg_json_get_text (draft, "spares", MG_LEVEL_FILE_MAX_BYTES, &text, error))
    return FALSE;
  if (text == NULL || mg_design_get_rule (design, &mg_rule_spare) == NULL)
    return TRUE;

  g_autoptr (MgLevelSpec) spec = read_spec (text, error);

  for (guint i = 0; spec != NULL && i < spec->pieces->len; i++)
    {
      const MgSpecPiece *piece = &g_array_index (spec->pieces, MgSpecPiece, i);

      mg_level_spec_add_piece (design->spares, piece->shape, 1, piece->align);
    }

  return spec != NULL;
}

MgDesign *
mg_draft_file_read (GBytes *contents, char **made, GError **error)
{
  static const MgJsonFormat format = { "draft", MG_DRAFT_FILE_VERSION, MG_DRAFT_FILE_MAX_BYTES };
  g_autoptr (JsonObject) draft = mg_json_read (contents, &format, error);
  const char *text = "";
  const char *id = NULL;
  JsonArray *cells = NULL;
  JsonArray *fixed = NULL;
  JsonArray *sheet = NULL;
  JsonArray *sheet_cells = NULL;
  gboolean loose = FALSE;

  if (draft == NULL || !mg_json_require (draft, "cells", error) ||
      !mg_json_get_array (draft, "cells", &cells, error) ||
      !mg_json_get_array (draft, "fixed", &fixed, error) ||
      !mg_json_get_array (draft, "sheet", &sheet, error) ||
      !mg_json_get_array (draft, "sheet-cells", &sheet_cells, error) ||
      !mg_json_get_text (draft, "level", MG_LEVEL_FILE_MAX_BYTES, &text, error) ||
      !mg_json_get_text (draft, "made", MG_LEVEL_FILE_MAX_TEXT, &id, error) ||
      !mg_json_get_boolean (draft, "loose", &loose, error))
    return NULL;

  g_autoptr (MgLevelSpec) spec = read_spec (text, error);
  g_autoptr (MgDesign) design = spec != NULL ? mg_design_new_from_spec (spec) : NULL;

  if (design == NULL || !read_spares (design, draft, error))
    return NULL;

  if (!read_cells (design, cells) || !read_fixed (design, fixed) ||
      (sheet != NULL && !read_sheet (design, sheet, sheet_cells)))
    {
      g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                           _ ("‘cells’ does not match the board"));
      return NULL;
    }

  design->loose = design->loose && loose;
  mg_design_tidy (design);
  if (made != NULL)
    *made = g_strdup (id);

  return g_steal_pointer (&design);
}

static void
write_fixed (GString *file, const MgDesign *design)
{
  guint n_seen = 0;
  guint n_fixed = 0;

  for (int y = 0; y < design->height; y++)
    for (int x = 0; x < design->width; x++)
      if (design->cells[y][x].piece > n_seen)
        {
          n_seen++;
          if (design->cells[y][x].fixed)
            g_string_append_printf (file, "%s%u", n_fixed++ > 0 ? ", " : ",\n  \"fixed\": [",
                                    n_seen);
        }

  g_string_append (file, n_fixed > 0 ? "]" : "");
}

static void
write_spares (GString *file, const MgDesign *design)
{
  if (design->spares->pieces->len == 0)
    return;

  g_autofree char *level = mg_level_file_write (design->spares);
  g_autofree char *quoted = mg_json_quote (level);

  g_string_append_printf (file, ",\n  \"spares\": %s", quoted);
}

char *
mg_draft_file_write (const MgDesign *design, const char *made)
{
  g_autoptr (MgLevelSpec) spec = mg_level_spec_copy (design->spec);
  const MgSheet *sheet = mg_design_get_sheet (design);
  GString *file = g_string_new (NULL);

  spec->board = mg_design_get_picture (design);

  g_autofree char *level = mg_level_file_write (spec);
  g_autofree char *quoted = mg_json_quote (level);

  g_string_append_printf (file,
                          "{\n  \"draft\": %d,\n  \"level\": %s,\n  \"loose\": %s,\n  \"cells\": [",
                          mg_design_has_rules (design) ? MG_DRAFT_FILE_VERSION : 1, quoted,
                          design->loose ? "true" : "false");
  for (int y = 0; y < design->height; y++)
    for (int x = 0; x < design->width; x++)
      {
        g_string_append (file, x > 0 ? ", " : y > 0 ? ",\n    " : "\n    ");
        g_string_append_printf (file, "%d", encode_cell (design->cells[y][x]));
      }
  g_string_append (file, "\n  ]");
  write_fixed (file, design);
  write_spares (file, design);
  if (sheet != NULL)
    write_sheet (file, sheet);
  if (made != NULL)
    {
      g_autofree char *id = mg_json_quote (made);

      g_string_append_printf (file, ",\n  \"made\": %s", id);
    }
  g_string_append (file, "\n}\n");

  return g_string_free (file, FALSE);
}

static char *
write_level (const MgDesign *design)
{
  g_autoptr (MgLevelSpec) spec = mg_design_to_spec (design);

  if (spec == NULL)
    spec = mg_design_to_picture (design);
  return mg_level_file_write (spec);
}

char *
mg_draft_file_export (const MgDesign *design)
{
  g_autofree char *level = write_level (design);
  g_autofree char *draft = mg_draft_file_write (design, NULL);
  g_autofree char *quoted = mg_json_quote (draft);

  *strrchr (level, '}') = '\0';
  return g_strdup_printf ("%s,\n  \"draft\": %s\n}\n", g_strchomp (level), quoted);
}

/* What the level file in @contents says, however it is spelled. NULL if it is none. */
static char *
respell (GBytes *contents)
{
  g_autoptr (MgLevelSpec) spec = mg_level_file_read_spec (contents, NULL, NULL, NULL);

  return spec != NULL ? mg_level_file_write (spec) : NULL;
}

MgDesign *
mg_draft_file_import (GBytes *contents)
{
  static const MgJsonFormat format = { "mosaic", G_MAXINT, MG_LEVEL_FILE_MAX_BYTES };
  g_autoptr (JsonObject) file = mg_json_read (contents, &format, NULL);
  const char *text = "";

  if (file == NULL || !mg_json_get_text (file, "draft", MG_LEVEL_FILE_MAX_BYTES, &text, NULL))
    return NULL;

  g_autoptr (GBytes) draft = g_bytes_new_static (text, strlen (text));
  g_autoptr (MgDesign) design = mg_draft_file_read (draft, NULL, NULL);

  if (design == NULL)
    return NULL;

  g_autofree char *level = write_level (design);
  g_autoptr (GBytes) exported = g_bytes_new_static (level, strlen (level));
  g_autofree char *before = respell (exported);
  g_autofree char *now = respell (contents);

  return g_strcmp0 (before, now) == 0 ? g_steal_pointer (&design) : NULL;
}
