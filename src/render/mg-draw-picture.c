/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draw-picture.h"

#include "mg-color.h"
#include "mg-draw-parts.h"
#include "mg-glaze.h"
#include "mg-random.h"
#include "mg-solution.h"

/* A finished picture has to read as a picture. So it has no rims or motifs, its grout takes the
 * colour of each tile, and its relief is low. */

#define GROUT 0.022
#define RELIEF 0.45
#define PAPER_RADIUS 0.07
#define FLAT_SIDE 7 /* tiles of fewer pixels are plain squares */
#define MOTIF_PIXEL (1.0 / 28)
#define SCORE_WIDTH 0.06

/* A number from -1 to 1. */
static double
wobble (MgRandom *random)
{
  return mg_random_below (random, 201) / 100.0 - 1;
}

/* Without antialiasing, which would let the ground show between neighbours. */
static void
fill_cell (cairo_t *cr, MgCell cell, guint32 rgb)
{
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, cell.x, cell.y, 1, 1);
  mg_outline_fill (cr, rgb, 1);
  cairo_restore (cr);
}

static gboolean
is_tiny (cairo_t *cr)
{
  double x = 1;
  double y = 0;

  cairo_user_to_device_distance (cr, &x, &y);
  return x * x + y * y < FLAT_SIDE * FLAT_SIDE;
}

/* No two tiles come out of the kiln alike, and none is set quite straight. */
static void
draw_tile (cairo_t *cr, MgCell cell, guint32 rgb, gboolean glossy, MgTheme theme)
{
  MgRandom random = MG_RANDOM_INIT ((guint64) cell.y * MG_MAX_MURAL_SIDE + cell.x);

  if (!theme.paper && is_tiny (cr))
    {
      fill_cell (cr, cell, rgb);
      return;
    }

  fill_cell (cr, cell, mg_color_shade (rgb, -0.4));
  rgb = mg_color_shade (rgb, 0.018 * wobble (&random));

  MgBox box = mg_box_inset ((MgBox){ 0 }, GROUT - 0.5 + 0.006 * wobble (&random));
  double relief = RELIEF * (1 + 0.35 * wobble (&random));

  cairo_save (cr);
  cairo_translate (cr, cell.x + 0.5, cell.y + 0.5);
  cairo_rotate (cr, 0.022 * wobble (&random));
  if (theme.paper)
    {
      /* Printers choke on thousands of gradients. */
      mg_outline_add_box (cr, box, PAPER_RADIUS);
      mg_outline_fill (cr, rgb, 1);
    }
  else
    mg_tile_draw_in_relief (cr, box, rgb, glossy, relief);
  cairo_restore (cr);
}

static void
draw_piece (cairo_t *cr, const MgShape *shape, MgCell at, MgCoat coat, MgTheme theme)
{
  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    {
      MgCell cell = mg_tile_get_cell (*tile, at);
      guint32 rgb = mg_coat_get_rgb (coat, tile->glaze);

      draw_tile (cr, cell, rgb, mg_coat_is_glossy (coat, tile->glaze), theme);
      if (!theme.high_contrast || mg_outline_get_pixel (cr) > MOTIF_PIXEL)
        continue;

      cairo_save (cr);
      cairo_translate (cr, at.x, at.y);
      mg_tile_draw_motif (cr, *tile, rgb, 0.4, theme);
      cairo_restore (cr);
    }
}

static void
draw_pieces (cairo_t *cr,
             const MgLevel *level,
             const MgSolution *solution,
             MgCell corner,
             const MgPalette *palette,
             MgTheme theme)
{
  MgSolution sorted;
  guint8 pieces[MG_MAX_PIECES];

  mg_solution_sort (solution, level, &sorted, pieces);
  for (guint nth = 0; nth < sorted.n_fits; nth++)
    {
      MgFit fit = sorted.fits[nth];

      draw_piece (cr, mg_level_get_shape (level, fit),
                  (MgCell){ corner.x + fit.x, corner.y + fit.y },
                  (MgCoat){ palette, level->glazed, pieces[nth] }, theme);
    }

  for (guint i = 0; i < level->rules->laid->len; i++)
    {
      const MgRule *fixed = level->rules->laid->pdata[i];

      draw_piece (cr, fixed->shape, (MgCell){ corner.x + fixed->cell.x, corner.y + fixed->cell.y },
                  (MgCoat){ palette, TRUE }, theme);
    }
}

void
mg_draw_picture (cairo_t *cr, const MgLevel *level, const MgSolution *solution, MgTheme theme)
{
  mg_outline_begin (cr);
  mg_draw_frame (cr, level->board, theme);
  draw_pieces (cr, level, solution, (MgCell){ 0, 0 }, &level->spec->palette, theme);
  cairo_restore (cr);
}

void
mg_draw_colors (cairo_t *cr, const guint32 *colors, int width, int height)
{
  mg_outline_begin (cr);
  for (int i = 0; i < width * height; i++)
    draw_tile (cr, (MgCell){ i % width, i / width }, colors[i], TRUE, (MgTheme){ 0 });
  cairo_restore (cr);
}

MgBox
mg_draw_get_panel_bounds (const MgPack *mural, guint index)
{
  const MgShape *board = mural->levels[index]->board;
  MgCell corner = mg_pack_get_corner (mural, index);

  return (MgBox){ corner.x, corner.y, corner.x + board->width, corner.y + board->height };
}

void
mg_draw_panel (cairo_t *cr,
               const MgPack *mural,
               guint index,
               const MgSolution *solution,
               MgTheme theme)
{
  const MgLevel *level = mural->levels[index];

  mg_outline_begin (cr);
  draw_pieces (cr, level, solution, mg_pack_get_corner (mural, index), &level->spec->palette,
               theme);
  cairo_restore (cr);
}

/* A slab with the sweeps of a trowel on it, which depend on nothing but its number. */
static void
draw_plaster (cairo_t *cr, const MgPack *mural, guint index, MgTheme theme)
{
  const MgScheme *scheme = mg_scheme_get (theme);
  const MgShape *board = mural->levels[index]->board;
  MgCell corner = mg_pack_get_corner (mural, index);
  MgRandom random = MG_RANDOM_INIT (index);
  double inset = CLAMP (mg_outline_get_pixel (cr), SCORE_WIDTH, 0.3);

  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  mg_draw_outline_path (cr, board, inset, 0.2);
  mg_color_set_source (cr, scheme->cell_edge, 1);
  cairo_set_line_width (cr, inset);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);
  mg_color_set_source (cr, mg_color_shade (scheme->cell, 0.012 * wobble (&random)), 1);
  cairo_paint (cr);

  for (int i = 0; !theme.high_contrast && i < 6; i++)
    {
      double x = board->width * (1 + wobble (&random)) / 2;
      double y = board->height * (1 + wobble (&random)) / 2;
      double start = G_PI * (1.3 + 0.4 * wobble (&random));

      cairo_arc (cr, x, y + 3, 3, start, start + 1);
      mg_outline_stroke (cr, 1.3, scheme->frame, 0.12);
    }
  cairo_restore (cr);
}

static gboolean
is_in_clip (cairo_t *cr, MgBox box)
{
  MgBox clip;

  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  return box.left < clip.right && box.right > clip.left && box.top < clip.bottom &&
         box.bottom > clip.top;
}

void
mg_draw_mural (cairo_t *cr, const MgPack *mural, const MgSolution *const *solutions, MgTheme theme)
{
  mg_outline_begin (cr);
  cairo_rectangle (cr, 0, 0, mural->width, mural->height);
  mg_outline_fill (cr, mg_scheme_get (theme)->frame, 1);

  for (guint i = 0; i < mural->n_levels; i++)
    if (!is_in_clip (cr, mg_draw_get_panel_bounds (mural, i)))
      continue;
    else if (solutions != NULL && solutions[i] != NULL)
      mg_draw_panel (cr, mural, i, solutions[i], theme);
    else
      draw_plaster (cr, mural, i, theme);
  cairo_restore (cr);
}
