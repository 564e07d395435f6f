/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-solution.h"

gboolean
mg_solution_contains (const MgSolution *self, const MgLevel *level, MgFit fit)
{
  for (guint i = 0; i < self->n_fits; i++)
    if (mg_level_fits_equal (level, self->fits[i], fit))
      return TRUE;
  return FALSE;
}

gboolean
mg_solution_contains_all (const MgSolution *self,
                          const MgLevel *level,
                          const MgFit *fits,
                          guint n_fits)
{
  for (guint i = 0; i < n_fits; i++)
    if (!mg_solution_contains (self, level, fits[i]))
      return FALSE;
  return TRUE;
}

void
mg_solution_sort (const MgSolution *self,
                  const MgLevel *level,
                  MgSolution *sorted,
                  guint8 pieces[MG_MAX_PIECES])
{
  sorted->n_fits = 0;
  for (guint kind = 0; kind < level->n_kinds; kind++)
    for (guint i = 0, piece = level->kinds[kind].first_piece; i < self->n_fits; i++)
      if (self->fits[i].kind == kind)
        {
          pieces[sorted->n_fits] = piece++;
          sorted->fits[sorted->n_fits++] = self->fits[i];
        }
}

typedef struct
{
  const MgShape *board;
  MgGlaze *grid;
  guint16 *pieces;
  guint n_pieces;
} Canvas;

static void
lay (Canvas *canvas, const MgShape *shape, MgCell at)
{
  canvas->n_pieces++;
  for (guint i = 0; i < shape->n_tiles; i++)
    {
      int index = mg_shape_get_index (canvas->board, mg_tile_get_cell (shape->tiles[i], at));

      canvas->grid[index] = shape->tiles[i].glaze;
      canvas->pieces[index] = canvas->n_pieces;
    }
}

static MgShape *
paint (const MgSolution *self, const MgLevel *level, guint16 *pieces)
{
  g_autofree MgGlaze *grid = g_strdup (level->board->grid);
  Canvas canvas = { level->board, grid, pieces };

  for (guint i = 0; i < level->rules->laid->len; i++)
    {
      const MgRule *rule = level->rules->laid->pdata[i];

      lay (&canvas, rule->shape, rule->cell);
    }
  for (guint i = 0; i < self->n_fits; i++)
    lay (&canvas, mg_level_get_shape (level, self->fits[i]), mg_fit_get_corner (self->fits[i]));

  return mg_shape_new (level->board->width, level->board->height, grid);
}

MgShape *
mg_solution_paint (const MgSolution *self, const MgLevel *level)
{
  guint16 pieces[MG_MAX_SIDE * MG_MAX_SIDE];

  return paint (self, level, pieces);
}

void
mg_solution_list_true (const MgSolution *self,
                       const MgLevel *level,
                       const MgRuleClass *klass,
                       GArray *rules)
{
  guint16 pieces[MG_MAX_SIDE * MG_MAX_SIDE] = { 0 };
  g_autoptr (MgShape) picture = paint (self, level, pieces);

  if (klass->list_true != NULL)
    klass->list_true (&(MgTiling){ picture, pieces }, rules);
}
