/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-paper.h"

#include "mg-color.h"
#include "mg-glaze.h"
#include "mg-solution.h"
#include "mg-tile.h"

/* In cells. An edge is as wide as it is inset. */
#define CUT_INSET 0.035
#define ANSWER_INSET 0.07
#define CORNER_RADIUS 0.08
#define GRID_WIDTH 0.012

/* Dotted, so that nobody cuts along it. */
static void
draw_grid (cairo_t *cr, const MgShape *shape)
{
  cairo_save (cr);
  for (int x = 1; x < shape->width; x++)
    {
      cairo_move_to (cr, x, 0);
      cairo_line_to (cr, x, shape->height);
    }
  for (int y = 1; y < shape->height; y++)
    {
      cairo_move_to (cr, 0, y);
      cairo_line_to (cr, shape->width, y);
    }
  cairo_set_dash (cr, (const double[]){ 0.02, 0.08 }, 2, 0);
  mg_outline_stroke (cr, GRID_WIDTH, MG_BLACK, 1);
  cairo_restore (cr);
}

static void
draw_tiles (cairo_t *cr, const MgShape *shape, MgCoat coat, MgTheme theme)
{
  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    {
      guint32 rgb = mg_theme_get_fill (theme, mg_coat_get_rgb (coat, tile->glaze));

      cairo_rectangle (cr, tile->x, tile->y, 1, 1);
      mg_outline_fill (cr, rgb, 1);
      mg_tile_draw_motif (cr, *tile, rgb, 1, theme);
    }
  draw_grid (cr, shape);
}

static void
draw_shape (cairo_t *cr,
            const MgShape *shape,
            MgCoat coat,
            gboolean aligned,
            double inset,
            MgTheme theme)
{
  mg_outline_begin (cr);
  mg_draw_outline_path (cr, shape, inset, CORNER_RADIUS);
  cairo_clip (cr);
  draw_tiles (cr, shape, coat, theme);
  for (int y = 1; aligned && y <= shape->height; y += 2)
    for (int x = 1; x <= shape->width; x += 2)
      mg_tile_draw_stud (cr, (MgPoint){ x, y }, theme);
  cairo_restore (cr);

  mg_outline_begin (cr);
  mg_draw_outline_path (cr, shape, inset, CORNER_RADIUS);
  mg_outline_stroke (cr, inset, MG_BLACK, 1);
  cairo_restore (cr);
}

void
mg_paper_draw_piece (cairo_t *cr,
                     const MgLevel *level,
                     guint piece,
                     MgOrientation orientation,
                     MgTheme theme)
{
  const MgKind *kind = mg_level_get_kind (level, piece);
  MgPalette raw = mg_glaze_get_raw_palette (level);

  draw_shape (cr, kind->shapes[orientation], (MgCoat){ &raw, level->glazed, piece },
              kind->align == 2, CUT_INSET, theme);
}

static void
draw_laid (cairo_t *cr, const MgShape *shape, MgCell corner, MgCoat coat, MgTheme theme)
{
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  draw_shape (cr, shape, coat, FALSE, ANSWER_INSET, theme);
  cairo_restore (cr);
}

void
mg_paper_draw_answer (cairo_t *cr, const MgLevel *level, const MgSolution *solution, MgTheme theme)
{
  MgPalette raw = mg_glaze_get_raw_palette (level);
  MgSolution sorted;
  guint8 pieces[MG_MAX_PIECES];

  mg_solution_sort (solution, level, &sorted, pieces);
  for (guint i = 0; i < sorted.n_fits; i++)
    draw_laid (cr, mg_level_get_shape (level, sorted.fits[i]), mg_fit_get_corner (sorted.fits[i]),
               (MgCoat){ &raw, level->glazed, pieces[i] }, theme);

  for (guint i = 0; i < level->rules->laid->len; i++)
    {
      const MgRule *fixed = level->rules->laid->pdata[i];

      draw_laid (cr, fixed->shape, fixed->cell, (MgCoat){ &raw, TRUE }, theme);
    }
}
