/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The marks that lie in cells: clues, sizes and fixed pieces. */

#include "mg-color.h"
#include "mg-glaze.h"
#include "mg-rule-look.h"
#include "mg-tile.h"

#define CORNER_GAP 0.022

static void
draw_clue (cairo_t *cr, const MgMarking *marking, const MgRule *rule)
{
  mg_tile_draw_clue (cr, marking->palette, rule->glaze, mg_cell_get_center (rule->cell),
                     MIN (0.28 + 2 * mg_outline_get_pixel (cr), 0.4), marking->theme);
}

/* A small ring where the tile matches, and the clue's own glaze and motif where it does not. */
static void
draw_covered_clue (cairo_t *cr, const MgMarking *marking, const MgRule *rule)
{
  MgCell cell = rule->cell;
  double inset = CORNER_GAP + mg_marking_get_corner_radius (cr);
  double radius = MAX (0.06, 1.3 * mg_outline_get_pixel (cr));
  guint32 rgb = mg_glaze_get_rgb (marking->palette, rule->glaze);

  if (mg_marking_is_broken (marking, rule))
    mg_marking_draw_wanted (marking, cr, rule->glaze,
                            (MgPoint){ cell.x + inset, cell.y + 1 - inset });
  else if (mg_shape_has (marking->cover, cell))
    {
      mg_outline_add_circle (cr, (MgPoint){ cell.x + 0.235, cell.y + 0.765 }, radius);
      mg_outline_stroke (cr, radius / 2, mg_color_get_ink (rgb, marking->theme.high_contrast), 1);
    }
}

const MgRuleLook mg_look_clue = { &mg_rule_clue, draw_clue, draw_covered_clue };

static MgBox
locate_size (const MgRuleSet *rules, const MgRule *rule)
{
  return mg_box_around (mg_cell_get_center (rule->cell), 0.45, 0.45);
}

/* Pressed into the clay, so its lower lip catches the light. */
static void
draw_stamp (cairo_t *cr, const MgRule *rule, MgTheme theme)
{
  const MgScheme *scheme = mg_scheme_get (theme);
  double line = MAX (0.022, 0.8 * mg_outline_get_pixel (cr));
  MgPoint center = mg_cell_get_center (rule->cell);
  guint32 ink = mg_color_mix (scheme->inlay, scheme->cell, theme.high_contrast ? 0 : 0.14);

  mg_outline_add_box (cr, mg_box_around (center, 0.29, 0.29), 0.08);
  mg_color_set_source (cr, scheme->inlay, theme.paper ? 0 : 0.07);
  cairo_fill_preserve (cr);
  mg_outline_stroke (cr, line, ink, theme.high_contrast ? 1 : 0.4);
  mg_tile_draw_numeral (cr, rule->number,
                        mg_box_around ((MgPoint){ center.x, center.y + line }, 0.23, 0.18),
                        theme.dark ? MG_BLACK : MG_WHITE);
  mg_tile_draw_numeral (cr, rule->number, mg_box_around (center, 0.23, 0.18), ink);
}

/* It gives way to a glaze, and moves into the corner. */
static void
draw_size (cairo_t *cr, const MgMarking *marking, const MgRule *rule)
{
  if (!mg_shape_has (marking->cover, rule->cell) &&
      mg_audit_get_known (marking->audit, rule->cell) == MG_GLAZE_UNKNOWN)
    {
      draw_stamp (cr, rule, marking->theme);
      return;
    }

  MgPlate plate = mg_plate_get (marking->theme, mg_marking_is_broken (marking, rule));
  double half = 0.88 * mg_marking_get_corner_radius (cr);
  MgPoint center = { rule->cell.x + 0.05 + half, rule->cell.y + 0.05 + half };

  mg_plate_draw (cr, plate, mg_box_around (center, half, half), 0.07);
  mg_tile_draw_numeral (cr, rule->number, mg_box_around (center, 0.78 * half, 0.6 * half),
                        plate.ink);
}

const MgRuleLook mg_look_size = { &mg_rule_size, NULL, draw_size, locate_size };

static MgBox
locate_fixed (const MgRuleSet *rules, const MgRule *rule)
{
  return (MgBox){ rule->cell.x, rule->cell.y, rule->cell.x + rule->shape->width,
                  rule->cell.y + rule->shape->height };
}

static void
draw_padlock (cairo_t *cr, MgPoint center, double radius, MgTheme theme)
{
  MgPlate plate = mg_plate_get (theme, FALSE);

  mg_plate_draw (cr, plate, mg_box_around (center, radius, radius), radius);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, radius, radius);
  cairo_move_to (cr, -0.24, 0);
  cairo_arc (cr, 0, -0.26, 0.24, G_PI, 0);
  cairo_line_to (cr, 0.24, 0);
  mg_outline_stroke (cr, 0.15, plate.ink, 1);
  mg_outline_add_box (cr, (MgBox){ -0.43, -0.12, 0.43, 0.5 }, 0.1);
  mg_outline_fill (cr, plate.ink, 1);
}

/* It lies flush in a bed of mortar, with no rim or shadow, and a padlock where a verdict goes. */
static void
draw_fixed (cairo_t *cr, const MgMarking *marking, const MgRule *rule)
{
  const MgScheme *scheme = mg_scheme_get (marking->theme);
  const MgShape *shape = rule->shape;
  double radius = mg_tile_get_badge_radius (cr);

  cairo_translate (cr, rule->cell.x, rule->cell.y);
  mg_draw_outline_path (cr, shape, 0.004, 0.07);
  mg_outline_fill (cr, mg_color_mix (scheme->frame, scheme->rims[MG_RIM_NEUTRAL], 0.75), 1);

  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    {
      guint32 rgb =
          mg_theme_get_fill (marking->theme, mg_glaze_get_rgb (marking->palette, tile->glaze));
      MgBox box = mg_box_for_tile (*tile, 0.045);

      if (marking->theme.paper)
        mg_plate_draw (cr, (MgPlate){ rgb, rgb }, box, 0.06);
      else
        mg_tile_draw (cr, box, rgb, FALSE);
      mg_tile_draw_motif (cr, *tile, rgb, 1, marking->theme);
    }

  draw_padlock (cr, mg_tile_locate_badge (shape, radius), radius, marking->theme);
}

const MgRuleLook mg_look_fixed = { &mg_rule_fixed, draw_fixed, NULL, locate_fixed };
