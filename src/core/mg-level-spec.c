/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-level-spec.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (mg - level - error - quark, mg_level_error)

void
mg_palette_set (MgPalette *self, MgGlaze glaze, guint32 rgb)
{
  g_return_if_fail (mg_glaze_is_letter (glaze));

  self->given |= 1U << (glaze - 'a');
  self->rgb[glaze - 'a'] = rgb;
}

gboolean
mg_palette_lookup (const MgPalette *self, MgGlaze glaze, guint32 *rgb)
{
  if (!mg_glaze_is_letter (glaze) || !(self->given & 1U << (glaze - 'a')))
    return FALSE;

  *rgb = self->rgb[glaze - 'a'];
  return TRUE;
}

static void
clear_piece (gpointer data)
{
  MgSpecPiece *piece = data;

  mg_shape_free (piece->shape);
}

MgLevelSpec *
mg_level_spec_new (void)
{
  MgLevelSpec *self = g_new0 (MgLevelSpec, 1);

  self->pieces = g_array_new (FALSE, FALSE, sizeof (MgSpecPiece));
  g_array_set_clear_func (self->pieces, clear_piece);
  self->solution = g_array_new (FALSE, FALSE, sizeof (MgSpecPlacement));

  return self;
}

MgLevelSpec *
mg_level_spec_copy (const MgLevelSpec *self)
{
  MgLevelSpec *copy = mg_level_spec_new ();

  copy->title = g_strdup (self->title);
  copy->author = g_strdup (self->author);
  copy->description = g_strdup (self->description);
  copy->palette = self->palette;
  copy->board = self->board != NULL ? mg_shape_copy (self->board) : NULL;
  copy->flip = self->flip;
  for (guint i = 0; i < self->pieces->len; i++)
    {
      const MgSpecPiece *piece = &g_array_index (self->pieces, MgSpecPiece, i);

      mg_level_spec_add_piece (copy, piece->shape, piece->count, piece->align);
    }
  g_array_append_vals (copy->solution, self->solution->data, self->solution->len);

  return copy;
}

void
mg_level_spec_free (MgLevelSpec *self)
{
  g_free (self->title);
  g_free (self->author);
  g_free (self->description);
  mg_shape_free (self->board);
  g_array_unref (self->pieces);
  g_array_unref (self->solution);
  g_free (self);
}

void
mg_level_spec_add_piece (MgLevelSpec *self, const MgShape *shape, guint count, guint align)
{
  MgSpecPiece piece = { mg_shape_trim (shape, NULL), count, align };

  g_array_append_val (self->pieces, piece);
}

static gboolean
check_board (const MgShape *board, GError **error)
{
  if (board == NULL || board->n_tiles == 0)
    g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                         _ ("the board has no cells"));
  else if (board->n_tiles > MG_MAX_CELLS)
    g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_LARGE,
                 _ ("the board has %u cells, the limit is %d"), board->n_tiles, MG_MAX_CELLS);
  else
    return TRUE;

  return FALSE;
}

static const char *
find_piece_fault (const MgSpecPiece *piece)
{
  if (piece->shape->n_tiles == 0)
    return _ ("it has no tiles");
  if (!mg_shape_is_connected (piece->shape))
    return _ ("its tiles are not all joined by their edges");
  if (piece->count == 0)
    return _ ("‘count’ must be at least 1");
  if (piece->align != 1 && piece->align != 2)
    return _ ("‘align’ must be 1 or 2");
  return NULL;
}

static gboolean
check_totals (const MgLevelSpec *self, GError **error)
{
  guint64 n_pieces = 0;
  guint n_tiles = 0;

  for (guint i = 0; i < self->pieces->len; i++)
    {
      const MgSpecPiece *piece = &g_array_index (self->pieces, MgSpecPiece, i);

      n_pieces += piece->count;
      if (n_pieces > MG_MAX_PIECES)
        {
          g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_LARGE,
                       _ ("piece %u: a level can have at most %d pieces"), i + 1, MG_MAX_PIECES);
          return FALSE;
        }
      n_tiles += piece->count * piece->shape->n_tiles;
    }

  guint n_cells = self->board->n_tiles;

  if (n_tiles == n_cells)
    return TRUE;

  g_autofree char *tiles = g_strdup_printf (
      ngettext ("the pieces have %u tile", "the pieces have %u tiles", n_tiles), n_tiles);
  g_autofree char *cells = g_strdup_printf (
      ngettext ("the board has %u cell", "the board has %u cells", n_cells), n_cells);

  g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, "%s, %s", tiles, cells);
  return FALSE;
}

gboolean
mg_level_spec_check (const MgLevelSpec *self, GError **error)
{
  if (!check_board (self->board, error))
    return FALSE;

  for (guint i = 0; i < self->pieces->len; i++)
    {
      const char *fault = find_piece_fault (&g_array_index (self->pieces, MgSpecPiece, i));

      if (fault != NULL)
        {
          g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("piece %u: %s"), i + 1,
                       fault);
          return FALSE;
        }
    }

  return check_totals (self, error);
}
