/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draw-rules.h"

#include <math.h>

#include "mg-color.h"
#include "mg-rule-look.h"
#include "mg-tile.h"

/* From the lowest to the highest. */
static const MgRuleLook *const looks[] = {
  &mg_look_spare, &mg_look_tally, &mg_look_mirror, &mg_look_clue,
  &mg_look_fixed, &mg_look_seam,  &mg_look_join,   &mg_look_size,
};

G_STATIC_ASSERT (G_N_ELEMENTS (looks) == MG_N_RULE_CLASSES);

static const MgRuleLook *
get_look (const MgRuleClass *klass)
{
  for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
    if (looks[i]->klass == klass)
      return looks[i];

  g_assert_not_reached ();
}

/* The mark of a cell stays by that cell, unless it has a breach to show. */
static gboolean
is_out_of_sight (cairo_t *cr, const MgMarking *marking, const MgRule *rule)
{
  MgCell cell = rule->cell;

  return (rule->klass->fields & MG_RULE_CELL) && rule->shape == NULL &&
         !mg_outline_shows (cr, (MgBox){ cell.x - 1, cell.y - 1, cell.x + 2, cell.y + 2 }) &&
         !mg_marking_is_broken (marking, rule);
}

static void
draw_class (cairo_t *cr, const MgMarking *marking, const MgRuleClass *klass, MgRuleDrawFunc draw)
{
  guint n_rules;
  const MgRule *rules = mg_rule_set_get (marking->audit->rules, klass, &n_rules);

  for (guint i = 0; draw != NULL && i < n_rules; i++)
    {
      if (is_out_of_sight (cr, marking, &rules[i]))
        continue;

      mg_outline_begin (cr);
      draw (cr, marking, &rules[i]);
      cairo_restore (cr);
    }
}

void
mg_draw_rules_below (cairo_t *cr, const MgMarking *marking)
{
  for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
    draw_class (cr, marking, looks[i]->klass, looks[i]->draw_below);
}

void
mg_draw_rules_above (cairo_t *cr, const MgMarking *marking)
{
  for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
    draw_class (cr, marking, looks[i]->klass, looks[i]->draw_above);
}

static MgBox
get_frame (const MgShape *board)
{
  return mg_box_inset ((MgBox){ 0, 0, board->width, board->height }, -MG_DRAW_FRAME);
}

MgBox
mg_draw_get_bounds (const MgRuleSet *rules)
{
  MgBox bounds = get_frame (rules->board);

  for (const MgRule *rule = rules->rules; rule < rules->rules + rules->n_rules; rule++)
    {
      const MgRuleLook *look = get_look (rule->klass);
      MgBox box = look->locate != NULL ? look->locate (rules, rule) : bounds;

      bounds = (MgBox){ MIN (bounds.left, box.left), MIN (bounds.top, box.top),
                        MAX (bounds.right, box.right), MAX (bounds.bottom, box.bottom) };
    }

  return bounds;
}

MgBox
mg_draw_get_view_bounds (const MgLevel *level, gboolean solved)
{
  return solved ? get_frame (level->board) : mg_draw_get_bounds (level->rules);
}

gboolean
mg_draw_rule_is_at (const MgRuleSet *rules, const MgRule *rule, MgPoint point)
{
  const MgRuleLook *look = get_look (rule->klass);
  MgCell cell = { (int) floor (point.x), (int) floor (point.y) };

  if (look->locate == NULL ||
      (rule->shape != NULL && !mg_shape_covers (rule->shape, rule->cell, cell)))
    return FALSE;

  MgBox box = look->locate (rules, rule);

  return point.x >= box.left && point.x < box.right && point.y >= box.top && point.y < box.bottom;
}

MgPlate
mg_plate_get (MgTheme theme, gboolean broken)
{
  const MgScheme *scheme = mg_scheme_get (theme);
  guint32 ink = mg_scheme_get_badge_ink (theme);

  if (broken)
    return (MgPlate){ mg_color_shade (scheme->rims[MG_RIM_INCORRECT], -0.12), ink, ink };
  return (MgPlate){ scheme->plate, scheme->rims[MG_RIM_NEUTRAL], scheme->inlay };
}

void
mg_plate_draw (cairo_t *cr, MgPlate self, MgBox box, double radius)
{
  double edge = MAX (0.02, 0.9 * mg_outline_get_pixel (cr));

  mg_outline_add_box (cr, box, radius);
  mg_outline_fill (cr, self.edge, 1);
  mg_outline_add_box (cr, mg_box_inset (box, edge), MAX (radius - edge, 0));
  mg_outline_fill (cr, self.face, 1);
}

gboolean
mg_marking_is_broken (const MgMarking *self, const MgRule *rule)
{
  return mg_audit_find_rule (self->audit, rule) != NULL;
}

double
mg_marking_get_corner_radius (cairo_t *cr)
{
  return CLAMP (7 * mg_outline_get_pixel (cr), 0.21, 0.3);
}

void
mg_marking_draw_wanted (const MgMarking *self, cairo_t *cr, MgGlaze glaze, MgPoint center)
{
  double radius = mg_marking_get_corner_radius (cr);

  mg_outline_add_circle (cr, center, radius);
  mg_outline_fill (cr, mg_scheme_get (self->theme)->rims[MG_RIM_INCORRECT], 1);
  mg_outline_add_circle (cr, center, radius * 0.88);
  mg_outline_fill (cr, self->theme.dark ? MG_BLACK : MG_WHITE, 1);
  mg_tile_draw_clue (cr, self->palette, glaze, center, radius * 0.8, self->theme);
}

void
mg_marking_stroke_breach (const MgMarking *self, cairo_t *cr)
{
  double pixel = mg_outline_get_pixel (cr);
  double width = MAX (0.04, 1.6 * pixel);

  cairo_save (cr);
  mg_color_set_source (cr, mg_scheme_get_badge_ink (self->theme), 0.92);
  cairo_set_line_width (cr, width + MAX (0.036, 1.6 * pixel));
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, (const double[]){ 0.1, 0.1 }, 2, 0);
  mg_outline_stroke (cr, width, mg_scheme_get (self->theme)->rims[MG_RIM_INCORRECT], 1);
  cairo_restore (cr);
}
