/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-level-file.h"

#include "mg-level-object.h"
#include "mg-rule-file.h"

/* JsonGenerator would put the whole level on one line or every value on its own, so the layout is
 * made here and json-glib spells the texts. */

static void
write_palette (GString *file, const MgPalette *palette)
{
  const char *separator = "";
  guint32 rgb;

  if (palette->given == 0)
    return;

  g_string_append (file, ",\n  \"palette\": {");
  for (MgGlaze glaze = 'a'; glaze <= 'z'; glaze++)
    if (mg_palette_lookup (palette, glaze, &rgb))
      {
        g_string_append_printf (file, "%s\"%c\": \"#%06x\"", separator, glaze, rgb);
        separator = ", ";
      }
  g_string_append_c (file, '}');
}

static void
write_row (GString *file, const MgShape *shape, guint y)
{
  g_string_append_printf (file, "\"%.*s\"", shape->width, shape->grid + (gsize) y * shape->width);
}

static void
write_board_row (GString *file, const MgLevelSpec *spec, guint y)
{
  write_row (file, spec->board, y);
}

static void
write_piece (GString *file, const MgLevelSpec *spec, guint index)
{
  const MgSpecPiece *piece = &g_array_index (spec->pieces, MgSpecPiece, index);

  g_string_append (file, "{\"shape\": [");
  for (int y = 0; y < piece->shape->height; y++)
    {
      g_string_append (file, y > 0 ? ", " : "");
      write_row (file, piece->shape, y);
    }
  g_string_append_c (file, ']');

  if (piece->count != 1)
    g_string_append_printf (file, ", \"count\": %u", piece->count);
  if (piece->align != 1)
    g_string_append_printf (file, ", \"align\": %u", piece->align);
  if (piece->is_fixed)
    g_string_append_printf (file, ", \"at\": [%d, %d]", piece->at.x, piece->at.y);
  g_string_append_c (file, '}');
}

char *
mg_level_file_write_placement (const MgSpecPlacement *placement)
{
  return g_strdup_printf ("{\"piece\": %u, \"x\": %d, \"y\": %d, \"turns\": %d, \"flipped\": %s}",
                          placement->piece, placement->x, placement->y,
                          placement->orientation & MG_TURNS_MASK,
                          placement->orientation & MG_FLIPPED ? "true" : "false");
}

static void
write_placement (GString *file, const MgLevelSpec *spec, guint index)
{
  g_autofree char *entry =
      mg_level_file_write_placement (&g_array_index (spec->solution, MgSpecPlacement, index));

  g_string_append (file, entry);
}

static void
write_list (GString *file,
            const char *name,
            const MgLevelSpec *spec,
            guint n_items,
            void (*write_item) (GString *file, const MgLevelSpec *spec, guint index))
{
  g_string_append_printf (file, ",\n  \"%s\": [", name);
  for (guint i = 0; i < n_items; i++)
    {
      g_string_append (file, i > 0 ? ",\n    " : "\n    ");
      write_item (file, spec, i);
    }
  g_string_append (file, n_items > 0 ? "\n  ]" : "]");
}

char *
mg_level_file_write (const MgLevelSpec *spec)
{
  GString *file = g_string_new (NULL);

  g_string_append_printf (file, "{\n  \"mosaic\": %u", mg_level_spec_get_version (spec));
  mg_level_object_write_text (file, "title", spec->title);
  mg_level_object_write_text (file, "author", spec->author);
  mg_level_object_write_text (file, "description", spec->description);
  write_palette (file, &spec->palette);
  write_list (file, "board", spec, spec->board != NULL ? spec->board->height : 0, write_board_row);
  write_list (file, "pieces", spec, spec->pieces->len, write_piece);
  if (spec->flip)
    g_string_append (file, ",\n  \"flip\": true");
  mg_rule_file_write (file, spec);
  if (spec->solution->len > 0)
    write_list (file, "solution", spec, spec->solution->len, write_placement);
  g_string_append (file, "\n}\n");

  return g_string_free (file, FALSE);
}
