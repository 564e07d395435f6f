/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Notes are open, dashed or hatched, so that none can be taken for a mark of the level's. */

#include "mg-draw-pencil.h"

#include "mg-color.h"
#include "mg-draw-parts.h"
#include "mg-glaze.h"
#include "mg-motif.h"

#define SWATCH_REACH 0.25
#define N_HATCHES 7

static double
get_line_width (cairo_t *cr)
{
  return MAX (0.04, 1.4 * mg_outline_get_pixel (cr));
}

static void
draw_glaze_note (cairo_t *cr, const MgLevel *level, MgGlaze glaze, MgTheme theme)
{
  MgPalette raw = mg_glaze_get_raw_palette (level);
  guint32 rgb = mg_glaze_get_rgb (&raw, glaze);
  MgBox swatch = mg_box_around ((MgPoint){ 0, 0 }, SWATCH_REACH, SWATCH_REACH);

  mg_outline_add_box (cr, swatch, 0.05);
  mg_outline_fill (cr, rgb, 0.8);
  mg_color_set_source (cr, mg_color_get_ink (rgb, theme.high_contrast), 1);
  if (mg_glaze_is_letter (glaze))
    mg_motif_draw (cr, glaze, (MgPoint){ 0, 0 }, 0.6 * SWATCH_REACH);

  cairo_set_dash (cr, (const double[]){ 0.08, 0.06 }, 2, 0);
  mg_outline_add_box (cr, mg_box_inset (swatch, -0.04), 0.08);
  mg_outline_stroke (cr, get_line_width (cr), mg_scheme_get (theme)->accent, 1);
}

/* A zigzag along the edge, which runs down the y axis. */
static void
add_seam (cairo_t *cr)
{
  for (int i = 0; i <= N_HATCHES; i++)
    cairo_line_to (cr, i % 2 == 0 ? -0.055 : 0.055, 0.8 * i / N_HATCHES - 0.4);
}

/* A loop across it. */
static void
add_join (cairo_t *cr)
{
  mg_outline_add_box (cr, mg_box_around ((MgPoint){ 0, 0 }, 0.2, 0.085), 0.085);
}

void
mg_draw_note (cairo_t *cr, const MgLevel *level, MgNoteSpot spot, MgNote note, MgTheme theme)
{
  MgCell other = mg_note_spot_get_other (spot);

  mg_outline_begin (cr);
  cairo_translate (cr, (spot.cell.x + other.x + 1) / 2.0, (spot.cell.y + other.y + 1) / 2.0);
  if (spot.place == MG_NOTE_BELOW)
    cairo_rotate (cr, G_PI / 2);

  if (mg_note_is_of_edge (note))
    {
      (note == MG_NOTE_SEAM ? add_seam : add_join) (cr);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      mg_outline_stroke (cr, 1.2 * get_line_width (cr), mg_scheme_get (theme)->accent, 1);
    }
  else
    draw_glaze_note (cr, level, (MgGlaze) note, theme);
  cairo_restore (cr);
}

/* A casing keeps the line visible on any glaze. */
static void
stroke_cased (cairo_t *cr, guint32 rgb, MgTheme theme)
{
  double width = 1.4 * get_line_width (cr);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  mg_color_set_source (cr, mg_scheme_get (theme)->plate, 0.9);
  cairo_set_line_width (cr, 1.7 * width);
  cairo_stroke_preserve (cr);
  mg_outline_stroke (cr, width, rgb, 1);
}

/* Four corners, like a viewfinder's. */
void
mg_draw_inspected (cairo_t *cr, MgCell cell, MgTheme theme)
{
  mg_outline_begin (cr);
  cairo_translate (cr, cell.x + 0.5, cell.y + 0.5);
  for (int corner = 0; corner < 4; corner++)
    {
      cairo_move_to (cr, 0.17, -0.38);
      cairo_arc (cr, 0.3, -0.3, 0.08, -G_PI / 2, 0);
      cairo_line_to (cr, 0.38, -0.17);
      cairo_rotate (cr, G_PI / 2);
    }
  stroke_cased (cr, mg_scheme_get (theme)->accent, theme);
  cairo_restore (cr);
}

/* A cell with one way or none calls for action, so its badge is filled. */
void
mg_draw_way_count (cairo_t *cr, MgCell cell, guint count, MgTheme theme)
{
  const MgScheme *scheme = mg_scheme_get (theme);
  guint32 rgb = count == 0 ? scheme->rims[MG_RIM_INCORRECT] : scheme->accent;

  if (!mg_outline_shows (cr, (MgBox){ cell.x, cell.y, cell.x + 1, cell.y + 1 }))
    return;

  mg_outline_begin (cr);

  double radius = CLAMP (8 * mg_outline_get_pixel (cr), 0.17, 0.3);
  MgPoint center = { cell.x + 0.97 - radius, cell.y + 0.03 + radius };

  mg_outline_add_circle (cr, center, radius);
  mg_color_set_source (cr, count > 1 ? scheme->plate : rgb, 1);
  cairo_fill_preserve (cr);
  mg_outline_stroke (cr, mg_outline_get_pixel (cr), count > 1 ? rgb : scheme->plate, 1);
  mg_tile_draw_numeral (cr, (int) count, mg_box_around (center, 0.72 * radius, 0.55 * radius),
                        count > 1 ? rgb : scheme->plate);
  cairo_restore (cr);
}

static void
add_crosses (cairo_t *cr, const MgShape *shape)
{
  for (guint i = 0; i < shape->n_tiles; i++)
    {
      MgBox box = mg_box_for_tile (shape->tiles[i], 0.32);

      cairo_move_to (cr, box.left, box.top);
      cairo_line_to (cr, box.right, box.bottom);
      cairo_move_to (cr, box.right, box.top);
      cairo_line_to (cr, box.left, box.bottom);
    }
}

void
mg_draw_way_on_show (cairo_t *cr,
                     const MgLevel *level,
                     guint piece,
                     MgFit fit,
                     gboolean crossed,
                     MgTheme theme)
{
  const MgShape *shape = mg_level_get_shape (level, fit);
  const MgScheme *scheme = mg_scheme_get (theme);

  mg_outline_begin (cr);
  cairo_translate (cr, fit.x, fit.y);
  cairo_push_group (cr);
  mg_draw_piece (cr, level, piece, fit.orientation, (MgPieceLook){ 0 }, theme);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, crossed ? 0.35 : 0.7);

  mg_draw_outline_path (cr, shape, 0.04, 0.14);
  if (crossed)
    add_crosses (cr, shape);
  stroke_cased (cr, crossed ? scheme->inlay : scheme->accent, theme);
  cairo_restore (cr);
}
