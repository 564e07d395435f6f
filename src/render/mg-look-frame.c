/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The marks that stand on the frame, or outside it: the mirror, tallies and spare pieces. */

#include "mg-color.h"
#include "mg-glaze.h"
#include "mg-rule-look.h"
#include "mg-tile.h"

#define MEDAL_RADIUS 0.22
#define MEDAL_OFFSET 0.19 /* of its middle from the cells */
#define MEDAL_REACH (MEDAL_OFFSET + MEDAL_RADIUS)

#define TAG_LENGTH 0.92
#define TAG_DEPTH 0.5
#define TAG_GAP 0.05
#define TAG_POINT 0.13

/* Both rules are laid out for rows. For columns, x and y change places. */
static MgPoint
orient (MgAxis axis, double x, double y)
{
  return axis == MG_AXIS_ROW ? (MgPoint){ x, y } : (MgPoint){ y, x };
}

static MgBox
orient_box (MgAxis axis, MgBox box)
{
  return axis == MG_AXIS_ROW ? box : (MgBox){ box.top, box.left, box.bottom, box.right };
}

static void
enter_axis (cairo_t *cr, MgAxis axis)
{
  if (axis == MG_AXIS_COLUMN)
    cairo_transform (cr, &(cairo_matrix_t){ .yx = 1, .xy = 1 });
}

static MgPoint
measure (const MgRuleSet *rules, MgAxis axis)
{
  return orient (axis, rules->board->width, rules->board->height);
}

static MgBox
locate_mirror (const MgRuleSet *rules, const MgRule *rule)
{
  MgPoint size = measure (rules, rule->axis);

  return orient_box (rule->axis, mg_box_around ((MgPoint){ size.x / 2, size.y / 2 }, MEDAL_RADIUS,
                                                size.y / 2 + MEDAL_REACH));
}

/* Beads of lapis from end to end. */
static void
draw_axis (cairo_t *cr, const MgMarking *marking, const MgRule *rule)
{
  const MgScheme *scheme = mg_scheme_get (marking->theme);
  MgPoint size = measure (marking->audit->rules, rule->axis);
  double width = MAX (0.06, 1.5 * mg_outline_get_pixel (cr));

  enter_axis (cr, rule->axis);
  cairo_move_to (cr, size.x / 2, -MEDAL_OFFSET);
  cairo_line_to (cr, size.x / 2, size.y + MEDAL_OFFSET);
  mg_color_set_source (cr, scheme->plate, 1);
  cairo_set_line_width (cr, 1.6 * width);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, (const double[]){ 0, 1 / 6.0 }, 2, 2 / 6.0 - MEDAL_OFFSET);
  mg_outline_stroke (cr, width, scheme->lapis, 1);
}

/* A solid sail and its hollow image. */
static void
draw_mirror_medal (cairo_t *cr, MgPoint center, MgPlate plate)
{
  mg_plate_draw (cr, plate, mg_box_around (center, MEDAL_RADIUS, MEDAL_RADIUS), MEDAL_RADIUS);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, center.x + side * 0.035, center.y - 0.12);
      cairo_rel_line_to (cr, side * 0.1, 0.2);
      cairo_rel_line_to (cr, side * -0.1, 0);
      cairo_close_path (cr);
      mg_color_set_source (cr, plate.ink, side < 0);
      cairo_fill_preserve (cr);
      mg_outline_stroke (cr, 0.024, plate.ink, 1);
    }
}

/* The faint image of the opposite glaze, in a cell that has none of its own. */
static void
draw_reflection (cairo_t *cr, const MgMarking *marking, MgCell cell)
{
  const MgScheme *scheme = mg_scheme_get (marking->theme);
  MgGlaze glaze = mg_audit_get_known (marking->audit, cell);
  MgPoint center = mg_cell_get_center (cell);

  if (glaze == MG_GLAZE_UNKNOWN || mg_shape_has (marking->cover, cell) ||
      mg_rule_set_at (marking->audit->rules, cell)->glaze_rule != NULL)
    return;

  guint32 rgb = mg_color_mix (scheme->cell, mg_glaze_get_rgb (marking->palette, glaze), 0.45);

  cairo_save (cr);
  mg_outline_add_circle (cr, center, 0.27);
  mg_color_set_source (cr, rgb, 1);
  cairo_fill_preserve (cr);
  cairo_set_dash (cr, (const double[]){ 2 * G_PI * 0.27 / 28 }, 1, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  mg_outline_stroke (cr, MAX (0.022, 0.8 * mg_outline_get_pixel (cr)), scheme->lapis, 0.9);
  cairo_restore (cr);
  mg_tile_draw_motif (cr, (MgTile){ cell.x, cell.y, glaze }, rgb, 0.8, marking->theme);
}

/* Both cells are ringed, and the blamed one shows what lies opposite. */
static void
draw_clash (cairo_t *cr, const MgMarking *marking, MgCell cell)
{
  MgCell twin = mg_rule_set_at (marking->audit->rules, cell)->twin;
  MgGlaze wanted = mg_shape_has (marking->cover, twin)
                       ? mg_shape_at (marking->cover, twin.x, twin.y)
                       : mg_audit_get_known (marking->audit, twin);
  double reach = 0.98 - mg_marking_get_corner_radius (cr);

  mg_outline_add_circle (cr, mg_cell_get_center (cell), 0.33);
  mg_outline_add_circle (cr, mg_cell_get_center (twin), 0.33);
  mg_marking_stroke_breach (marking, cr);
  mg_marking_draw_wanted (marking, cr, wanted, (MgPoint){ cell.x + reach, cell.y + reach });
}

static void
draw_mirror (cairo_t *cr, const MgMarking *marking, const MgRule *rule)
{
  const MgScheme *scheme = mg_scheme_get (marking->theme);
  const MgShape *board = marking->audit->rules->board;
  const GArray *breaches = marking->audit->breaches;
  MgPoint size = measure (marking->audit->rules, rule->axis);
  MgPlate plate = mg_marking_is_broken (marking, rule)
                      ? mg_plate_get (marking->theme, TRUE)
                      : (MgPlate){ scheme->lapis, scheme->plate, scheme->plate };

  /* On paper a reflection cannot be faint, and would pass for a clue. */
  for (guint i = 0; !marking->theme.paper && i < board->n_tiles; i++)
    draw_reflection (cr, marking, (MgCell){ board->tiles[i].x, board->tiles[i].y });
  for (guint i = 0; i < breaches->len; i++)
    if (g_array_index (breaches, MgBreach, i).rule == rule)
      draw_clash (cr, marking, g_array_index (breaches, MgBreach, i).cell);

  enter_axis (cr, rule->axis);
  draw_mirror_medal (cr, (MgPoint){ size.x / 2, -MEDAL_OFFSET }, plate);
  draw_mirror_medal (cr, (MgPoint){ size.x / 2, size.y + MEDAL_OFFSET }, plate);

  /* Larger beads between the rows carry the axis across the pieces. */
  for (int y = 1; y < size.y; y++)
    mg_plate_draw (cr, (MgPlate){ scheme->lapis, scheme->plate },
                   mg_box_around ((MgPoint){ size.x / 2, y }, 0.09, 0.09), 0.09);
}

const MgRuleLook mg_look_mirror = { &mg_rule_mirror, draw_axis, draw_mirror, locate_mirror };

/* How many tallies of the same line stand between @rule and the board. */
static int
get_rank (const MgRuleSet *rules, const MgRule *rule)
{
  const MgRule *first = rule;

  while (first > rules->rules && first[-1].klass == rule->klass && first[-1].axis == rule->axis &&
         first[-1].line == rule->line)
    first--;

  return (int) (rule - first);
}

/* Tags stand before the start of their line, clear of a mirror that ends on that side. */
static MgBox
locate_tag (const MgRuleSet *rules, const MgRule *rule)
{
  const MgRule *mirror = mg_rule_set_get (rules, &mg_rule_mirror, NULL);
  double start = mirror != NULL && mirror->axis != rule->axis ? MEDAL_REACH : MG_DRAW_FRAME;
  double right = -start - TAG_GAP - get_rank (rules, rule) * (TAG_DEPTH + TAG_GAP);

  return mg_box_around ((MgPoint){ right - TAG_DEPTH / 2, rule->line + 0.5 }, TAG_DEPTH / 2,
                        TAG_LENGTH / 2);
}

static MgBox
locate_tally (const MgRuleSet *rules, const MgRule *rule)
{
  return orient_box (rule->axis, locate_tag (rules, rule));
}

static const MgQuota *
find_quota (const MgRuleSet *rules, const MgRule *rule)
{
  const MgQuota *quota = &g_array_index (rules->quotas, MgQuota, 0);

  while (quota->rule != rule)
    quota++;

  return quota;
}

/* The count and the glaze, with a point towards the line. */
static void
draw_tag (cairo_t *cr, const MgMarking *marking, const MgRule *rule, MgPlate plate)
{
  MgBox tag = locate_tag (marking->audit->rules, rule);
  double x = (tag.left + tag.right) / 2;
  double y = rule->line + 0.5;

  cairo_save (cr);
  enter_axis (cr, rule->axis);
  cairo_move_to (cr, tag.right - 0.01, y - TAG_POINT);
  cairo_rel_line_to (cr, TAG_POINT, TAG_POINT);
  cairo_rel_line_to (cr, -TAG_POINT, TAG_POINT);
  mg_outline_fill (cr, plate.edge == plate.ink ? plate.face : plate.edge,
                   get_rank (marking->audit->rules, rule) == 0);
  mg_plate_draw (cr, plate, tag, 0.14);
  cairo_restore (cr);

  mg_tile_draw_numeral (cr, rule->number,
                        mg_box_around (orient (rule->axis, x, y - 0.225), 0.185, 0.14), plate.ink);
  mg_tile_draw_clue (cr, marking->palette, rule->glaze, orient (rule->axis, x, y + 0.21), 0.2,
                     marking->theme);
}

static void
draw_tally (cairo_t *cr, const MgMarking *marking, const MgRule *rule)
{
  const MgQuota *quota = find_quota (marking->audit->rules, rule);
  gboolean broken = mg_marking_is_broken (marking, rule);
  gboolean met = !broken && mg_audit_meets (marking->audit, quota);
  MgPlate plate = mg_plate_get (marking->theme, broken);

  if (broken)
    {
      MgCell first = quota->cells[0];
      MgCell last = quota->cells[quota->n_cells - 1];

      mg_outline_add_box (
          cr, mg_box_inset ((MgBox){ first.x, first.y, last.x + 1, last.y + 1 }, 0.13), 0.2);
      mg_marking_stroke_breach (marking, cr);
    }

  if (!met)
    {
      draw_tag (cr, marking, rule, plate);
      return;
    }

  mg_outline_add_box (cr, mg_box_inset (locate_tally (marking->audit->rules, rule), -TAG_POINT), 0);
  cairo_clip (cr);
  cairo_push_group (cr);
  draw_tag (cr, marking, rule, plate);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, marking->theme.high_contrast ? 0.45 : 0.32);
}

const MgRuleLook mg_look_tally = { &mg_rule_tally, NULL, draw_tally, locate_tally };

/* At the corner of the last cell, on the way to the tray. */
static MgBox
locate_spare (const MgRuleSet *rules, const MgRule *rule)
{
  MgTile last = rules->board->tiles[rules->board->n_tiles - 1];

  return mg_box_around ((MgPoint){ last.x + 1.14, last.y + 1.14 }, 0.27, 0.27);
}

/* A little piece that was left lying there. */
static void
draw_spare (cairo_t *cr, const MgMarking *marking, const MgRule *rule)
{
  g_autoptr (MgShape) shape = mg_shape_new (2, 2, ".###");
  MgPoint center = mg_box_get_center (locate_spare (marking->audit->rules, rule));

  cairo_translate (cr, center.x, center.y);
  cairo_rotate (cr, -0.22);
  cairo_scale (cr, 0.19, 0.19);
  cairo_translate (cr, -1, -1);
  mg_draw_outline_path (cr, shape, -0.16, 0.3);
  mg_outline_fill (cr, mg_scheme_get (marking->theme)->inlay, 1);
  for (guint i = 0; i < shape->n_tiles; i++)
    mg_outline_add_box (cr, mg_box_for_tile (shape->tiles[i], 0.06), 0.14);
  mg_outline_fill (cr, mg_theme_get_fill (marking->theme, mg_glaze_get_rgb (NULL, 'o')), 1);
}

const MgRuleLook mg_look_spare = { &mg_rule_spare, NULL, draw_spare, locate_spare };
