/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draft-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mg-json.h"
#include "mg-level-file.h"

/* A cell's number is its piece times PIECE, plus these flags. */
enum
{
  CLUE = 1,
  ALIGNED = 2,
  PIECE = 4,
};

static gboolean
read_cells (MgDesign *design, JsonArray *cells)
{
  guint area = design->width * design->height;

  if (json_array_get_length (cells) != area)
    return FALSE;

  for (guint i = 0; i < area; i++)
    {
      JsonNode *node = json_array_get_element (cells, i);
      MgDesignCell *cell = &design->cells[i / design->width][i % design->width];
      double number =
          json_node_get_value_type (node) == G_TYPE_DOUBLE ? json_node_get_double (node) : -1;

      if (!(number >= 0 && number < (area + 1) * PIECE))
        return FALSE;

      cell->clue = ((guint) number & CLUE) != 0;
      cell->aligned = ((guint) number & ALIGNED) != 0;
      cell->piece = (guint) number / PIECE;
    }

  return TRUE;
}

MgDesign *
mg_draft_file_read (GBytes *contents, char **made, GError **error)
{
  static const MgJsonFormat format = { "draft", MG_DRAFT_FILE_VERSION, MG_DRAFT_FILE_MAX_BYTES };
  g_autoptr (JsonObject) draft = mg_json_read (contents, &format, error);
  const char *text = "";
  const char *id = NULL;
  JsonArray *cells = NULL;
  gboolean loose = FALSE;

  if (draft == NULL || !mg_json_require (draft, "cells", error) ||
      !mg_json_get_array (draft, "cells", &cells, error) ||
      !mg_json_get_text (draft, "level", MG_LEVEL_FILE_MAX_BYTES, &text, error) ||
      !mg_json_get_text (draft, "made", MG_LEVEL_FILE_MAX_TEXT, &id, error) ||
      !mg_json_get_boolean (draft, "loose", &loose, error))
    return NULL;

  g_autoptr (GBytes) level = g_bytes_new_static (text, strlen (text));
  g_autoptr (MgLevelSpec) spec = mg_level_file_read_spec (level, NULL, NULL, error);
  g_autoptr (MgDesign) design = spec != NULL ? mg_design_new_from_spec (spec) : NULL;

  if (design == NULL)
    return NULL;

  if (!read_cells (design, cells))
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

char *
mg_draft_file_write (const MgDesign *design, const char *made)
{
  g_autoptr (MgLevelSpec) spec = mg_level_spec_copy (design->spec);
  GString *file = g_string_new (NULL);

  spec->board = mg_design_get_picture (design);

  g_autofree char *level = mg_level_file_write (spec);
  g_autofree char *quoted = mg_json_quote (level);

  g_string_append_printf (file,
                          "{\n  \"draft\": %d,\n  \"level\": %s,\n  \"loose\": %s,\n  \"cells\": [",
                          MG_DRAFT_FILE_VERSION, quoted, design->loose ? "true" : "false");
  for (int y = 0; y < design->height; y++)
    for (int x = 0; x < design->width; x++)
      {
        MgDesignCell cell = design->cells[y][x];

        g_string_append (file, x > 0 ? ", " : y > 0 ? ",\n    " : "\n    ");
        g_string_append_printf (file, "%d",
                                cell.piece * PIECE + cell.aligned * ALIGNED + cell.clue * CLUE);
      }
  g_string_append (file, "\n  ]");
  if (made != NULL)
    {
      g_autofree char *id = mg_json_quote (made);

      g_string_append_printf (file, ",\n  \"made\": %s", id);
    }
  g_string_append (file, "\n}\n");

  return g_string_free (file, FALSE);
}
