/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draw-marks.h"

#include "mg-color.h"
#include "mg-tile.h"

#define BADGE_RADIUS 0.2
#define SUPPOSED 0x613583
#define UMBER 0x4a2800
#define WHITE 0xffffff

static const guint32 mark_colors[] = {
  [MG_MARK_LOOK] = 0xff9f0a,
  [MG_MARK_RIGHT] = 0x1f9d5b,
  [MG_MARK_WRONG] = 0xe01b24,
  [MG_MARK_RULE] = 0x1c71d8,
};

/* A casing keeps the line visible on any glaze: a dark one for amber, which is itself pale. */
static void
stroke_cased (cairo_t *cr, guint32 rgb, double width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  mg_color_set_source (cr, rgb == mark_colors[MG_MARK_LOOK] ? UMBER : WHITE, 0.85);
  cairo_set_line_width (cr, width + 0.04);
  cairo_stroke_preserve (cr);
  mg_color_set_source (cr, rgb, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* Only an outline: a tint would change the glazes under it. */
static void
draw_mark (cairo_t *cr, const MgShape *shape, MgCell corner, double inset, MgMark mark)
{
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  mg_draw_outline_path (cr, shape, inset, 0.14);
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

static void
draw_badge (cairo_t *cr, MgPoint center, guint number)
{
  double half = BADGE_RADIUS * 0.6;

  cairo_arc (cr, center.x, center.y, BADGE_RADIUS, 0, 2 * G_PI);
  mg_color_set_source (cr, SUPPOSED, 1);
  cairo_fill_preserve (cr);
  mg_color_set_source (cr, WHITE, 1);
  cairo_set_line_width (cr, 0.03);
  cairo_stroke (cr);
  mg_tile_draw_numeral (
      cr, (int) number,
      (MgBox){ center.x - half, center.y - half, center.x + half, center.y + half }, WHITE);
}

void
mg_draw_supposed_outline (cairo_t *cr,
                          const MgLevel *level,
                          MgFit fit,
                          guint number,
                          gboolean is_blamed)
{
  static const double dashes[] = { 0.14, 0.14 };
  const MgShape *shape = mg_level_get_shape (level, fit);

  cairo_save (cr);
  cairo_translate (cr, fit.x, fit.y);
  mg_draw_outline_path (cr, shape, 0.04, 0.12);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  stroke_cased (cr, is_blamed ? mark_colors[MG_MARK_WRONG] : SUPPOSED, 0.055);
  cairo_set_dash (cr, NULL, 0, 0);
  if (number > 0)
    draw_badge (cr, (MgPoint){ shape->tiles[0].x + 0.3, shape->tiles[0].y + 0.3 }, number);
  cairo_restore (cr);
}

void
mg_draw_rules_over_supposed (cairo_t *cr,
                             const MgPosition *position,
                             const MgFit *supposed,
                             guint n_supposed,
                             MgTheme theme)
{
  const MgLevel *level = mg_position_get_level (position);
  MgFit fits[MG_MAX_PIECES];
  guint n_fits = mg_position_list_fits (position, fits);

  for (guint i = 0; i < n_supposed; i++)
    fits[n_fits++] = supposed[i];

  /* The tallies stand outside, and go on counting what is really there. */
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, level->board->width, level->board->height);
  cairo_clip (cr);
  mg_draw_rules (cr, level, fits, n_fits, theme);
  cairo_restore (cr);
}

void
mg_draw_stranded (cairo_t *cr, MgCell cell)
{
  const double reach = 0.13;

  /* In a corner, which leaves the cell's clue in sight. */
  mg_draw_cell_mark (cr, cell, MG_MARK_WRONG);
  cairo_save (cr);
  cairo_translate (cr, cell.x + 0.75, cell.y + 0.25);
  cairo_move_to (cr, -reach, -reach);
  cairo_line_to (cr, reach, reach);
  cairo_move_to (cr, reach, -reach);
  cairo_line_to (cr, -reach, reach);
  stroke_cased (cr, mark_colors[MG_MARK_WRONG], 0.09);
  cairo_restore (cr);
}

static gboolean
is_about (const MgLevel *level, const MgRule *rule, const MgCell *subject, MgCell cell)
{
  MgRuleFields fields = rule->klass->fields;

  if (fields & MG_RULE_SHAPE)
    return mg_shape_covers (rule->shape, rule->cell, cell);
  if (fields & MG_RULE_LINE)
    return (rule->axis == MG_AXIS_ROW ? cell.y : cell.x) == rule->line;
  if (fields & MG_RULE_CELL)
    return mg_cell_equal (cell, rule->cell) ||
           ((fields & MG_RULE_OTHER) && mg_cell_equal (cell, rule->other));

  const MgCellDemands *demands = mg_rule_set_at (level->rules, cell);

  return subject != NULL && demands->twin_rule == rule && mg_cell_equal (demands->twin, *subject);
}

void
mg_draw_rule_mark (cairo_t *cr, const MgLevel *level, const MgRule *rule, const MgCell *cell)
{
  const MgShape *board = level->board;
  g_autofree MgGlaze *grid = g_strdup (board->grid);

  for (guint i = 0; i < board->n_tiles; i++)
    {
      MgCell at = { board->tiles[i].x, board->tiles[i].y };

      if (!is_about (level, rule, cell, at))
        grid[mg_shape_get_index (board, at)] = MG_GLAZE_NONE;
    }

  g_autoptr (MgShape) cells = mg_shape_new (board->width, board->height, grid);

  draw_mark (cr, cells, (MgCell){ 0, 0 }, 0, MG_MARK_RULE);
}
