/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draw-marks.h"

#include "mg-color.h"
#include "mg-tile.h"

#define N_WAYS 5
#define OUT_OF_FOCUS 0.55
#define WHITE 0xffffff

static const guint32 mark_colors[] = {
  [MG_MARK_LOOK] = 0xff9f0a,
  [MG_MARK_RIGHT] = 0x1f9d5b,
  [MG_MARK_WRONG] = 0xe01b24,
};
static const guint32 way_colors[N_WAYS] = { 0xd41a2a, 0x8f3fb0, 0x1a5fb4, 0x8a5a2b, 0x3d3846 };
static const MgPoint badge_places[N_WAYS] = {
  { 0.24, 0.24 }, { 0.76, 0.24 }, { 0.24, 0.76 }, { 0.76, 0.76 }, { 0.5, 0.2 },
};

/* A pale casing keeps the line visible on any glaze. */
static void
stroke_cased (cairo_t *cr, guint32 rgb, double width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  mg_color_set_source (cr, WHITE, 0.85);
  cairo_set_line_width (cr, width + 0.04);
  cairo_stroke_preserve (cr);
  mg_color_set_source (cr, rgb, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_badge (cairo_t *cr, MgCell cell, guint way)
{
  cairo_save (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_translate (cr, cell.x + badge_places[way].x, cell.y + badge_places[way].y);
  cairo_arc (cr, 0, 0, 0.17, 0, 2 * G_PI);
  mg_color_set_source (cr, way_colors[way], 1);
  cairo_fill_preserve (cr);
  mg_color_set_source (cr, WHITE, 1);
  cairo_set_line_width (cr, 0.025);
  cairo_stroke (cr);
  mg_tile_draw_numeral (cr, (int) way + 1, mg_box_around ((MgPoint){ 0, 0 }, 0.1, 0.09), WHITE);
  cairo_restore (cr);
}

static void
draw_mark (cairo_t *cr, const MgShape *shape, MgCell corner, double inset, MgMark mark)
{
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  mg_draw_outline_path (cr, shape, inset, 0.14);
  mg_color_set_source (cr, mark_colors[mark], 0.14);
  cairo_fill_preserve (cr);
  stroke_cased (cr, mark_colors[mark], 0.075);
  cairo_restore (cr);
}

void
mg_draw_cell_mark (cairo_t *cr, MgCell cell, MgMark mark)
{
  g_autoptr (MgShape) square = mg_shape_new (1, 1, "#");

  draw_mark (cr, square, cell, 0.07, mark);
}

void
mg_draw_fit_mark (cairo_t *cr, const MgLevel *level, MgFit fit, MgMark mark)
{
  draw_mark (cr, mg_level_get_shape (level, fit), (MgCell){ fit.x, fit.y }, 0, mark);
}

void
mg_draw_supposed_piece (cairo_t *cr, const MgLevel *level, MgFit fit, double opacity, MgTheme theme)
{
  const MgShape *shape = mg_level_get_shape (level, fit);

  cairo_save (cr);
  cairo_translate (cr, fit.x, fit.y);
  cairo_rectangle (cr, 0, 0, shape->width, shape->height);
  cairo_clip (cr);
  cairo_push_group (cr);
  mg_draw_piece (cr, level, level->kinds[fit.kind].first_piece, fit.orientation, (MgPieceLook){ 0 },
                 theme);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
}

void
mg_draw_way (cairo_t *cr, const MgLevel *level, MgFit fit, guint way, gboolean in_focus)
{
  static const double dashes[] = { 0.1, 0.12 };
  const MgShape *shape = mg_level_get_shape (level, fit);

  g_return_if_fail (way < N_WAYS);

  cairo_save (cr);
  cairo_push_group (cr);
  cairo_translate (cr, fit.x, fit.y);
  mg_draw_outline_path (cr, shape, 0.11 + 0.06 * way, 0.1);
  cairo_set_dash (cr, dashes, in_focus ? 0 : G_N_ELEMENTS (dashes), 0);
  stroke_cased (cr, way_colors[way], in_focus ? 0.06 : 0.03);
  draw_badge (cr, (MgCell){ shape->tiles[0].x, shape->tiles[0].y }, way);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, in_focus ? 1 : OUT_OF_FOCUS);
  cairo_restore (cr);
}

void
mg_draw_stranded (cairo_t *cr, MgCell cell, guint way, gboolean in_focus)
{
  double reach = in_focus ? 0.24 : 0.13;

  g_return_if_fail (way < N_WAYS);

  cairo_save (cr);
  cairo_translate (cr, cell.x + 0.5, cell.y + 0.5);
  cairo_move_to (cr, -reach, -reach);
  cairo_line_to (cr, reach, reach);
  cairo_move_to (cr, reach, -reach);
  cairo_line_to (cr, -reach, reach);
  stroke_cased (cr, way_colors[way], reach / 2);
  cairo_restore (cr);
  draw_badge (cr, cell, way);
}
