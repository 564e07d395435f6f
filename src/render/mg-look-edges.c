/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The marks that lie between two cells. A seam runs along their edge and a join across it,
 * and each has a cross on it while it is broken. */

#include "mg-color.h"
#include "mg-rule-look.h"
#include "mg-tile.h"

#define SEAM_REACH 0.44
#define JOIN_REACH 0.155

static MgPoint
get_middle (const MgRule *rule)
{
  return (MgPoint){ (rule->cell.x + rule->other.x + 1) / 2.0,
                    (rule->cell.y + rule->other.y + 1) / 2.0 };
}

static MgBox
locate (const MgRule *rule, double across, double along)
{
  return rule->cell.y == rule->other.y ? mg_box_around (get_middle (rule), across, along)
                                       : mg_box_around (get_middle (rule), along, across);
}

/* Puts the origin on the edge, with x across it. What is above or to the left stays so. */
static void
enter_edge (cairo_t *cr, const MgRule *rule)
{
  MgPoint middle = get_middle (rule);

  cairo_translate (cr, middle.x, middle.y);
  if (rule->cell.x == rule->other.x)
    cairo_transform (cr, &(cairo_matrix_t){ .yx = 1, .xy = 1 });
}

static void
draw_cross (cairo_t *cr, MgTheme theme)
{
  mg_tile_draw_badge (cr, (MgPoint){ 0, 0 }, 0.8 * mg_tile_get_badge_radius (cr), MG_RIM_INCORRECT,
                      theme);
}

static MgBox
locate_seam (const MgRuleSet *rules, const MgRule *rule)
{
  return locate (rule, 0.15, 0.5);
}

/* A strip of slate, or of ivory on a dark floor. */
static void
draw_seam (cairo_t *cr, const MgMarking *marking, const MgRule *rule)
{
  const MgScheme *scheme = mg_scheme_get (marking->theme);
  gboolean broken = mg_marking_is_broken (marking, rule);
  MgPlate red = mg_plate_get (marking->theme, TRUE);
  double pixel = mg_outline_get_pixel (cr);
  double half = MAX (0.055, 1.1 * pixel);
  double casing = MAX (0.018, 0.7 * pixel);
  MgBox strip = mg_box_around ((MgPoint){ 0, 0 }, half, SEAM_REACH);

  enter_edge (cr, rule);
  mg_outline_add_box (cr, mg_box_inset (strip, -casing), half + casing);
  mg_outline_fill (cr, broken ? red.edge : scheme->plate, 1);
  mg_outline_add_box (cr, strip, half);
  mg_outline_fill (cr, broken ? red.face : scheme->inlay, 1);

  cairo_move_to (cr, -half / 3, 0.07 - SEAM_REACH);
  cairo_line_to (cr, -half / 3, SEAM_REACH - 0.07);
  mg_outline_stroke (cr, half / 2.5, MG_WHITE, marking->theme.high_contrast ? 0 : 0.25);
  if (broken)
    draw_cross (cr, marking->theme);
}

const MgRuleLook mg_look_seam = { &mg_rule_seam, NULL, draw_seam, locate_seam };

static MgBox
locate_join (const MgRuleSet *rules, const MgRule *rule)
{
  return locate (rule, 0.3, 0.2);
}

/* A bar with a round head @reach to each side. */
static void
add_staple (cairo_t *cr, double reach, double head, double grow)
{
  mg_outline_add_circle (cr, (MgPoint){ -reach, 0 }, head + grow);
  mg_outline_add_circle (cr, (MgPoint){ reach, 0 }, head + grow);
  mg_outline_add_box (cr, mg_box_around ((MgPoint){ 0, 0 }, reach, 0.56 * head + grow), 0);
}

/* A brass staple, riveted to both cells. */
static void
draw_join (cairo_t *cr, const MgMarking *marking, const MgRule *rule)
{
  gboolean broken = mg_marking_is_broken (marking, rule);
  MgPlate red = mg_plate_get (marking->theme, TRUE);
  guint32 metal = broken ? red.face : mg_theme_get_fill (marking->theme, MG_BRASS);
  guint32 edge = broken ? red.edge : mg_scheme_get (marking->theme)->grout;
  double pixel = mg_outline_get_pixel (cr);
  double head = MAX (0.088, 1.5 * pixel);
  double reach = broken ? JOIN_REACH + 0.09 : JOIN_REACH;
  cairo_pattern_t *light = cairo_pattern_create_linear (0, -head, 0, head);

  enter_edge (cr, rule);
  add_staple (cr, reach, head, MAX (0.02, 0.8 * pixel));
  mg_outline_fill (cr, edge, 1);

  mg_color_add_stop (light, 0, mg_color_shade (metal, broken ? 0.1 : 0.6), 1);
  mg_color_add_stop (light, 0.5, metal, 1);
  mg_color_add_stop (light, 1, mg_color_shade (metal, -0.25), 1);
  add_staple (cr, reach, head, 0);
  cairo_set_source (cr, light);
  cairo_fill (cr);
  cairo_pattern_destroy (light);

  mg_outline_add_circle (cr, (MgPoint){ -reach, 0 }, 0.32 * head);
  mg_outline_add_circle (cr, (MgPoint){ reach, 0 }, 0.32 * head);
  mg_outline_fill (cr, edge, 0.85);
  if (broken)
    draw_cross (cr, marking->theme);
}

const MgRuleLook mg_look_join = { &mg_rule_join, NULL, draw_join, locate_join };
