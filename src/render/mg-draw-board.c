/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draw.h"

#include "mg-color.h"
#include "mg-draw-parts.h"
#include "mg-draw-rules.h"
#include "mg-glaze.h"
#include "mg-solution.h"

#define FRAME_RADIUS 0.3
#define CELL_RADIUS 0.1

void
mg_draw_frame (cairo_t *cr, const MgShape *board, MgTheme theme)
{
  const MgScheme *scheme = mg_scheme_get (theme);
  double edge = MAX (theme.high_contrast ? 0.025 : 0.012, mg_outline_get_pixel (cr));

  mg_draw_outline_path (cr, board, edge / 2 - MG_DRAW_FRAME, FRAME_RADIUS);
  mg_color_set_source (cr, scheme->frame, 1);
  cairo_fill_preserve (cr);
  mg_outline_stroke (cr, edge, scheme->frame_edge, 1);
}

/* A shallow hollow, shaded along its top. High contrast draws a line all the way round. */
void
mg_draw_cell (cairo_t *cr, MgTile cell, MgTheme theme)
{
  const MgScheme *scheme = mg_scheme_get (theme);
  double pixel = mg_outline_get_pixel (cr);
  double depth = MAX (0.02, 0.7 * pixel);
  MgBox box = mg_box_for_tile (cell, MAX (0.035, pixel / 2));

  mg_outline_add_box (cr, box, CELL_RADIUS);
  mg_outline_fill (cr, scheme->cell_edge, 1);

  if (theme.high_contrast)
    mg_outline_add_box (cr, mg_box_inset (box, depth), CELL_RADIUS - depth);
  else
    mg_outline_add_box (cr, (MgBox){ box.left, box.top + depth, box.right, box.bottom },
                        CELL_RADIUS);
  mg_outline_fill (cr, scheme->cell, 1);
}

/* The tiles of the fixed pieces and of @laid, with nothing on the other cells. */
static MgShape *
paint_cover (const MgLevel *level, const MgSolution *laid)
{
  g_autoptr (MgShape) picture = mg_solution_paint (laid, level);
  g_autofree MgGlaze *grid = g_strdup (picture->grid);

  for (guint i = 0; i < level->floor->n_tiles; i++)
    {
      MgCell cell = { level->floor->tiles[i].x, level->floor->tiles[i].y };
      gboolean is_covered = FALSE;

      for (const MgFit *fit = laid->fits; fit < laid->fits + laid->n_fits && !is_covered; fit++)
        is_covered =
            mg_shape_covers (mg_level_get_shape (level, *fit), mg_fit_get_corner (*fit), cell);
      if (!is_covered)
        grid[mg_shape_get_index (picture, cell)] = MG_GLAZE_NONE;
    }

  return mg_shape_new (picture->width, picture->height, grid);
}

void
mg_draw_floor (cairo_t *cr, const MgLevel *level, MgTheme theme)
{
  g_autoptr (MgAudit) audit = mg_audit_new (level->rules);
  g_autoptr (MgShape) cover = paint_cover (level, &(MgSolution){ 0 });
  MgPalette raw = mg_glaze_get_raw_palette (level);

  mg_outline_begin (cr);
  mg_draw_frame (cr, level->board, theme);
  for (guint i = 0; i < level->board->n_tiles; i++)
    if (mg_outline_shows (cr, mg_box_for_tile (level->board->tiles[i], 0)))
      mg_draw_cell (cr, level->board->tiles[i], theme);
  mg_draw_rules_below (cr, &(MgMarking){ audit, &raw, cover, theme });
  cairo_restore (cr);
}

void
mg_draw_rules (cairo_t *cr, const MgLevel *level, const MgFit *fits, guint n_fits, MgTheme theme)
{
  g_autoptr (MgAudit) audit = mg_audit_new (level->rules);
  MgSolution laid = { n_fits };

  for (guint i = 0; i < n_fits; i++)
    {
      laid.fits[i] = fits[i];
      mg_audit_lay (audit, (int) i, mg_level_get_shape (level, fits[i]),
                    mg_fit_get_corner (fits[i]));
    }

  g_autoptr (MgShape) cover = paint_cover (level, &laid);
  MgPalette raw = mg_glaze_get_raw_palette (level);

  mg_draw_rules_above (cr, &(MgMarking){ audit, &raw, cover, theme });
}

void
mg_draw_board (cairo_t *cr, const MgLevel *level, MgTheme theme)
{
  mg_draw_floor (cr, level, theme);
  mg_draw_rules (cr, level, NULL, 0, theme);
}

/* Whether an aligned piece can have its corner at @x, @y on the empty board. */
static gboolean
slot_is_usable (const MgLevel *level, int x, int y)
{
  for (guint k = 0; k < level->n_kinds; k++)
    {
      const MgKind *kind = &level->kinds[k];

      for (guint i = 0; kind->align == 2 && i < kind->n_distinct; i++)
        if (mg_level_admits (level, (MgFit){ k, kind->distinct[i], (gint8) x, (gint8) y }))
          return TRUE;
    }

  return FALSE;
}

/* Outlines those of the slot's four cells that are on the board. */
static void
draw_slot (cairo_t *cr, const MgShape *board, int x, int y, MgTheme theme)
{
  double width = MAX (0.04, 1.2 * mg_outline_get_pixel (cr));
  MgGlaze grid[4];

  for (int i = 0; i < 4; i++)
    grid[i] = mg_shape_at (board, x + i % 2, y + i / 2);

  g_autoptr (MgShape) slot = mg_shape_new (2, 2, grid);

  cairo_save (cr);
  cairo_translate (cr, x, y);

  /* In black, an outline would pass for seams. */
  if (!theme.paper)
    {
      mg_draw_outline_path (cr, slot, 0.03 + width / 2, CELL_RADIUS);
      mg_outline_stroke (cr, width, mg_scheme_get (theme)->slot, 1);
    }

  mg_draw_outline_path (cr, slot, -MG_DRAW_FRAME, 0);
  cairo_clip (cr);
  mg_tile_draw_stud (cr, (MgPoint){ 1, 1 }, theme);
  cairo_restore (cr);
}

void
mg_draw_slots (cairo_t *cr, const MgLevel *level, MgTheme theme)
{
  mg_outline_begin (cr);
  for (int y = 0; y < level->board->height; y++)
    for (int x = 0; x < level->board->width; x++)
      if (mg_level_is_slot (level, x, y) && slot_is_usable (level, x, y))
        draw_slot (cr, level->board, x, y, theme);
  cairo_restore (cr);
}
