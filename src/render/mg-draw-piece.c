/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draw.h"

#include "mg-color.h"
#include "mg-draw-parts.h"
#include "mg-glaze.h"

/* From the edge of a piece's cells inwards come the gap, the rim, the grout and the tiles. */
#define GAP 0.022
#define GROUT 0.014
#define RADIUS 0.16

static double
get_rim_width (cairo_t *cr, MgRim rim)
{
  double pixel = mg_outline_get_pixel (cr);

  return rim == MG_RIM_NEUTRAL ? MAX (0.05, pixel) : MAX (0.068, 1.5 * pixel);
}

static void
draw_shadow (cairo_t *cr, const MgShape *shape, gboolean lifted, MgTheme theme)
{
  double strength = theme.dark ? 1.5 : 1;

  cairo_save (cr);
  cairo_translate (cr, 0, lifted ? 0.13 : 0.035);
  if (lifted)
    mg_outline_draw_glow (cr, shape, 0.1, 0.36, MG_BLACK, 0.45 * strength);
  else
    mg_outline_draw_glow (cr, shape, 0.05, 0.1, MG_BLACK, 0.36 * strength);
  cairo_restore (cr);
}

/* It lies outside the rim, with a line between them, so that the verdict stays readable. */
static void
draw_halo (cairo_t *cr, const MgShape *shape, MgTheme theme)
{
  guint32 accent = mg_scheme_get (theme)->accent;
  double pixel = mg_outline_get_pixel (cr);
  double line = MAX (0.02, pixel) - GAP;
  double reach = line + MAX (0.04, 2 * pixel);

  mg_outline_draw_glow (cr, shape, -reach, 0.1, accent, 0.3);
  mg_draw_outline_path (cr, shape, -reach, RADIUS + GAP + reach);
  mg_outline_fill (cr, accent, 1);
  mg_draw_outline_path (cr, shape, -line, RADIUS + GAP + line);
  mg_outline_fill (cr, theme.dark ? MG_BLACK : MG_WHITE, 1);
}

/* A tile gives way to the rim, @margin wide, on each side where it has no neighbour. */
static MgBox
get_tile_box (const MgShape *shape, MgTile tile, double margin)
{
  MgBox box = mg_box_for_tile (tile, GROUT);

  if (mg_shape_at (shape, tile.x - 1, tile.y) == MG_GLAZE_NONE)
    box.left += margin;
  if (mg_shape_at (shape, tile.x + 1, tile.y) == MG_GLAZE_NONE)
    box.right -= margin;
  if (mg_shape_at (shape, tile.x, tile.y - 1) == MG_GLAZE_NONE)
    box.top += margin;
  if (mg_shape_at (shape, tile.x, tile.y + 1) == MG_GLAZE_NONE)
    box.bottom -= margin;

  return box;
}

static void
draw_tiles (cairo_t *cr, const MgShape *shape, MgCoat coat, double margin, MgTheme theme)
{
  mg_draw_outline_path (cr, shape, GAP + GROUT, RADIUS - GROUT);
  mg_outline_fill (cr, mg_scheme_get (theme)->grout, 1);

  for (guint i = 0; i < shape->n_tiles; i++)
    {
      MgTile tile = shape->tiles[i];
      guint32 rgb = mg_coat_get_rgb (coat, tile.glaze);

      mg_tile_draw (cr, get_tile_box (shape, tile, margin), rgb,
                    mg_coat_is_glossy (coat, tile.glaze));
      mg_tile_draw_motif (cr, tile, rgb, 1, theme);
    }
}

static void
draw_rim (cairo_t *cr, const MgShape *shape, MgRim rim, MgTheme theme)
{
  guint32 rgb = mg_scheme_get (theme)->rims[rim];
  double width = get_rim_width (cr, rim);

  mg_draw_outline_path (cr, shape, GAP + width / 2, RADIUS - width / 2);
  mg_color_set_source (cr, rgb, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);

  /* A gleam along the middle rounds the rim off. High contrast dots it on an incorrect piece. */
  cairo_save (cr);
  if (theme.high_contrast && rim == MG_RIM_INCORRECT)
    {
      cairo_set_dash (cr, (const double[]){ 0.06, 0.14 }, 2, 0);
      mg_outline_stroke (cr, width / 2, MG_WHITE, 1);
    }
  else
    mg_outline_stroke (cr, width / 3, MG_WHITE, 0.14);
  cairo_restore (cr);
}

/* Takes the place of the rim, and pales the tiles. */
static void
draw_pencilling (cairo_t *cr, const MgShape *shape, MgRim rim, MgTheme theme)
{
  const MgScheme *scheme = mg_scheme_get (theme);
  double width = get_rim_width (cr, MG_RIM_INCORRECT);

  cairo_save (cr);
  mg_draw_outline_path (cr, shape, GAP + width / 2, RADIUS - width / 2);
  mg_color_set_source (cr, scheme->cell, 0.3);
  cairo_fill_preserve (cr);
  mg_color_set_source (cr, scheme->plate, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, (const double[]){ 0.15, 0.1 }, 2, 0);
  mg_outline_stroke (cr, width, rim == MG_RIM_NEUTRAL ? scheme->accent : scheme->rims[rim], 1);
  cairo_restore (cr);
}

/* Every tile touches one point whose coordinates are both odd, which is the middle of a slot. */
static void
draw_studs (cairo_t *cr, const MgShape *shape, MgTheme theme)
{
  cairo_save (cr);
  mg_draw_outline_path (cr, shape, GAP, RADIUS);
  cairo_clip (cr);
  for (int y = 1; y <= shape->height; y += 2)
    for (int x = 1; x <= shape->width; x += 2)
      mg_tile_draw_stud (cr, (MgPoint){ x, y }, theme);
  cairo_restore (cr);
}

void
mg_draw_shape (cairo_t *cr,
               const MgShape *shape,
               MgCoat coat,
               gboolean aligned,
               MgPieceLook look,
               MgTheme theme)
{
  mg_outline_begin (cr);
  draw_shadow (cr, shape, look.lifted, theme);
  if (look.selected)
    draw_halo (cr, shape, theme);
  draw_tiles (cr, shape, coat, GAP + get_rim_width (cr, look.rim), theme);
  if (look.supposed)
    draw_pencilling (cr, shape, look.rim, theme);
  else
    draw_rim (cr, shape, look.rim, theme);
  if (aligned)
    draw_studs (cr, shape, theme);
  if (look.rim != MG_RIM_NEUTRAL)
    {
      double radius = mg_tile_get_badge_radius (cr);

      mg_tile_draw_badge (cr, mg_tile_locate_badge (shape, radius), radius, look.rim, theme);
    }
  cairo_restore (cr);
}

void
mg_draw_piece (cairo_t *cr,
               const MgLevel *level,
               guint piece,
               MgOrientation orientation,
               MgPieceLook look,
               MgTheme theme)
{
  const MgKind *kind = mg_level_get_kind (level, piece);
  MgPalette raw = mg_glaze_get_raw_palette (level);

  mg_draw_shape (cr, kind->shapes[orientation], (MgCoat){ &raw, level->glazed, piece },
                 kind->align == 2, look, theme);
}

void
mg_draw_ghost (cairo_t *cr,
               const MgLevel *level,
               guint piece,
               MgOrientation orientation,
               MgTheme theme)
{
  const MgShape *shape = mg_level_get_kind (level, piece)->shapes[orientation];
  guint32 accent = mg_scheme_get (theme)->accent;
  double width = get_rim_width (cr, theme.high_contrast ? MG_RIM_CORRECT : MG_RIM_NEUTRAL);

  mg_outline_begin (cr);
  mg_draw_outline_path (cr, shape, GAP + width / 2, RADIUS - width / 2);
  mg_color_set_source (cr, accent, 0.2);
  cairo_fill_preserve (cr);
  mg_outline_stroke (cr, width, accent, 1);
  cairo_restore (cr);
}

void
mg_draw_vacancy (cairo_t *cr, const MgShape *shape, MgTheme theme)
{
  guint32 foreground = mg_scheme_get (theme)->foreground;
  double width = MAX (0.025, mg_outline_get_pixel (cr));

  mg_outline_begin (cr);
  mg_draw_outline_path (cr, shape, GAP + width / 2, RADIUS);
  mg_color_set_source (cr, foreground, 0.035);
  cairo_fill_preserve (cr);
  mg_outline_stroke (cr, width, foreground, theme.high_contrast ? 0.55 : 0.1);
  cairo_restore (cr);
}
