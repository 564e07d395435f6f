/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tray.h"

#include "mg-cut.h"

#define PIECES_PER_FIXED 8
#define MIN_PIECES_FOR_ANOTHER 7
#define MAX_SPARES 4

void
mg_tray_fix_pieces (MgLevelSpec *spec, MgRandom *random)
{
  guint n_fixed = MAX (1, spec->pieces->len / PIECES_PER_FIXED);

  if (spec->pieces->len >= MIN_PIECES_FOR_ANOTHER)
    n_fixed += mg_random_below (random, 2);

  /* The pieces of a cut are in random order. */
  for (; n_fixed > 0 && spec->solution->len > 1; n_fixed--)
    {
      MgSpecPlacement place =
          g_array_index (spec->solution, MgSpecPlacement, spec->solution->len - 1);
      g_autoptr (MgShape) shape = mg_shape_orient (
          g_array_index (spec->pieces, MgSpecPiece, place.piece).shape, place.orientation);

      g_array_remove_index (spec->solution, spec->solution->len - 1);
      g_array_remove_index (spec->pieces, place.piece);
      mg_level_spec_add_fixed_piece (spec, shape, (MgCell){ place.x, place.y });
    }
}

static gboolean
has_piece_like (const MgLevelSpec *spec, const MgShape *shape)
{
  for (guint turns = 0; turns <= MG_TURNS_MASK; turns++)
    {
      g_autoptr (MgShape) turned = mg_shape_orient (shape, turns);

      for (guint i = 0; i < spec->pieces->len; i++)
        if (mg_shape_compare (g_array_index (spec->pieces, MgSpecPiece, i).shape, turned) == 0)
          return TRUE;
    }

  return FALSE;
}

static void
insert_piece (MgLevelSpec *spec, guint index, MgSpecPiece piece)
{
  piece.shape = mg_shape_copy (piece.shape);
  g_array_insert_val (spec->pieces, index, piece);
  for (guint i = 0; i < spec->solution->len; i++)
    {
      MgSpecPlacement *place = &g_array_index (spec->solution, MgSpecPlacement, i);

      place->piece += place->piece >= index;
    }
}

/* A piece that would lie across a fixed one fools nobody. */
static gboolean
lies_on_floor (const MgLevel *level, const MgShape *piece, MgSpecPlacement place)
{
  g_autoptr (MgShape) shape = mg_shape_orient (piece, place.orientation);
  MgCell at = { place.x - level->origin.x, place.y - level->origin.y };

  for (guint i = 0; i < shape->n_tiles; i++)
    if (!mg_shape_has (level->floor, mg_tile_get_cell (shape->tiles[i], at)))
      return FALSE;
  return TRUE;
}

gboolean
mg_tray_add_spares (MgLevelSpec *spec, MgRandom *random)
{
  g_autoptr (MgLevel) level = mg_level_new (mg_level_spec_copy (spec), NULL);
  g_autoptr (MgCut) cut = mg_cut_new (level->spec, random, FALSE);

  if (cut == NULL)
    return FALSE;

  g_autoptr (MgLevel) other = mg_cut_make_level (cut);
  guint n_wanted = MIN (1 + spec->board->n_tiles / 28, MAX_SPARES);
  guint n_added = 0;

  for (guint i = 0; i < other->n_pieces && n_added < n_wanted; i++)
    {
      MgSpecPiece piece = g_array_index (other->spec->pieces, MgSpecPiece, i);
      MgSpecPlacement place = g_array_index (other->spec->solution, MgSpecPlacement, i);

      if (spec->pieces->len == MG_MAX_PIECES || !lies_on_floor (level, piece.shape, place) ||
          has_piece_like (spec, piece.shape))
        continue;
      insert_piece (spec, mg_random_below (random, spec->pieces->len + 1), piece);
      n_added++;
    }

  g_array_append_vals (spec->rules, &(MgRule){ &mg_rule_spare }, 1);
  return n_added > 0;
}
