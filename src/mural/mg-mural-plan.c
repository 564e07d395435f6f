/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-mural-plan.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mg-blend.h"
#include "mg-color.h"
#include "mg-failure.h"
#include "mg-glaze.h"
#include "mg-pack.h"
#include "mg-quantize.h"

#define MAX_PANEL_SIDE 7 /* the most that is of human size */
#define LIGHT_SUBJECT 0.85
#define LIGHT_GROUND 'w'
#define DARK_GROUND 'k'

typedef struct
{
  MgCell place;
  int width;
  int height;
} Panel;

static int
count_bands (int side)
{
  return MAX ((side + MG_PANEL_SIDE / 2) / MG_PANEL_SIDE, (side - 1) / MAX_PANEL_SIDE + 1);
}

static int
get_band_start (int side, int band)
{
  return side * band / count_bands (side);
}

static Panel
get_panel (const MgMuralPlan *self, guint index)
{
  int column = (int) index % count_bands (self->width);
  int row = (int) index / count_bands (self->width);
  MgCell place = { get_band_start (self->width, column), get_band_start (self->height, row) };

  return (Panel){ place, get_band_start (self->width, column + 1) - place.x,
                  get_band_start (self->height, row + 1) - place.y };
}

/* Where the @nth cell of @panel is among those of the whole picture. */
static int
locate (const MgMuralPlan *self, Panel panel, int nth)
{
  return (panel.place.y + nth / panel.width) * self->width + panel.place.x + nth % panel.width;
}

guint
mg_mural_plan_count_panels (int width, int height)
{
  return count_bands (width) * count_bands (height);
}

gboolean
mg_mural_plan_check_size (int width, int height, GError **error)
{
  if (MIN (width, height) < MG_GENERATOR_MIN_SIDE || MAX (width, height) > MG_MAX_MURAL_SIDE)
    {
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                   _ ("Each side must be from %d to %d cells."), MG_GENERATOR_MIN_SIDE,
                   MG_MAX_MURAL_SIDE);
      return FALSE;
    }

  int n_panels = count_bands (width) * count_bands (height);

  if (n_panels > MG_MAX_PACK_LEVELS)
    g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_LARGE,
                 _ ("A mural of this size has too many panels: %d, and the limit is %d."), n_panels,
                 MG_MAX_PACK_LEVELS);
  return n_panels <= MG_MAX_PACK_LEVELS;
}

static MgMuralPlan *
plan_new (int width, int height)
{
  MgMuralPlan *self = g_new (MgMuralPlan, 1);
  guint n_panels = mg_mural_plan_count_panels (width, height);

  *self = (MgMuralPlan){ width, height, n_panels, g_new0 (MgLevelSpec *, n_panels),
                         g_new (MgCell, n_panels) };
  for (guint i = 0; i < n_panels; i++)
    self->places[i] = get_panel (self, i).place;

  return self;
}

/* @cells are 0xaarrggbb. */
static MgGlaze
choose_ground (const guint32 *cells, int n_cells)
{
  double excess = 0;

  for (int i = 0; i < n_cells; i++)
    excess += (cells[i] >> 24) * (mg_color_to_oklab (cells[i]).lightness - LIGHT_SUBJECT);

  return excess > 0 ? DARK_GROUND : LIGHT_GROUND;
}

/* Numbers the glazes as MgBlend wants them. */
static void
sort_cells (const MgMuralPlan *self, guint index, const guint32 *cells, guint *glazes)
{
  Panel panel = get_panel (self, index);
  guint32 colors[MG_QUANTIZE_MAX_CELLS] = { 0 };
  guint groups[MG_QUANTIZE_MAX_CELLS];

  for (int nth = 0; nth < panel.width * panel.height; nth++)
    colors[nth] = cells[locate (self, panel, nth)];
  mg_quantize (colors, panel.width * panel.height, groups);
  for (int nth = 0; nth < panel.width * panel.height; nth++)
    glazes[locate (self, panel, nth)] = index * MG_QUANTIZE_MAX_GLAZES + groups[nth];
}

/* Each glaze takes the letter of its raw colour, so that a colour has one motif all over the wall.
 */
static MgLevelSpec *
write_picture (const MgMuralPlan *self, Panel panel, const guint *glazes, const guint32 *rgbs)
{
  MgLevelSpec *picture = mg_level_spec_new ();
  MgGlaze letters[MG_QUANTIZE_MAX_GLAZES + 1] = { 0 };
  MgGlaze raws[MG_QUANTIZE_MAX_GLAZES] = { 0 };
  MgGlaze grid[MG_QUANTIZE_MAX_CELLS] = { 0 };
  MgPalette palette = { 0 };

  for (int nth = 0; nth < panel.width * panel.height; nth++)
    {
      guint glaze = glazes[locate (self, panel, nth)];

      grid[nth] = (MgGlaze) ('a' + glaze % MG_QUANTIZE_MAX_GLAZES);
      mg_palette_set (&palette, grid[nth], rgbs[glaze]);
      if (strchr (letters, grid[nth]) == NULL)
        letters[strlen (letters)] = grid[nth];
    }

  mg_glaze_choose_raws (&palette, letters, raws);
  for (int nth = 0; nth < panel.width * panel.height; nth++)
    {
      guint32 rgb = mg_glaze_get_rgb (&palette, grid[nth]);

      grid[nth] = raws[strchr (letters, grid[nth]) - letters];
      mg_palette_set (&picture->palette, grid[nth], rgb);
    }
  picture->board = mg_shape_new (panel.width, panel.height, grid);

  return picture;
}

MgMuralPlan *
mg_mural_plan_new_for_photo (const MgPhoto *photo, const MgPhotoRecipe *recipe)
{
  g_return_val_if_fail (mg_mural_plan_check_size (recipe->columns, recipe->rows, NULL), NULL);

  MgMuralPlan *self = plan_new (recipe->columns, recipe->rows);
  int n_cells = self->width * self->height;
  g_autofree guint32 *cells = mg_photo_scale (photo, recipe);
  g_autofree guint *glazes = g_new0 (guint, n_cells);
  guint32 ground = mg_glaze_get_rgb (NULL, choose_ground (cells, n_cells));

  for (int i = 0; i < n_cells; i++)
    cells[i] = mg_color_mix (ground, cells[i], (cells[i] >> 24) / 255.0);
  for (guint i = 0; i < self->n_panels; i++)
    sort_cells (self, i, cells, glazes);

  g_autofree guint32 *rgbs = mg_blend_mix_glazes (&(MgBlend){
      self->width, self->height, cells, glazes, self->n_panels * MG_QUANTIZE_MAX_GLAZES });

  for (guint i = 0; i < self->n_panels; i++)
    self->pictures[i] = write_picture (self, get_panel (self, i), glazes, rgbs);

  return self;
}

/* Gives a glaze to the cells of @grid that show @blank: a letter that it does not use, if there is
 * one. */
static void
glaze_blanks (MgGlaze *grid, MgGlaze blank, guint32 rgb, MgPalette *palette)
{
  MgGlaze glaze = 'z';

  while (glaze > 'a' && (glaze == 'x' || strchr (grid, glaze) != NULL))
    glaze--;

  if (strchr (grid, glaze) == NULL)
    mg_palette_set (palette, glaze, rgb);
  g_strdelimit (grid, (const char[]){ blank, '\0' }, glaze);
}

static guint32
choose_picture_ground (const MgLevelSpec *picture)
{
  const MgShape *board = picture->board;
  g_autofree guint32 *cells = g_new (guint32, board->n_tiles);

  for (guint i = 0; i < board->n_tiles; i++)
    cells[i] = 0xff000000 | mg_glaze_get_rgb (&picture->palette, board->tiles[i].glaze);

  return mg_glaze_get_rgb (NULL, choose_ground (cells, (int) board->n_tiles));
}

MgMuralPlan *
mg_mural_plan_new_for_picture (const MgLevelSpec *picture, GError **error)
{
  if (!mg_mural_plan_check_size (picture->board->width, picture->board->height, error))
    return NULL;

  MgMuralPlan *self = plan_new (picture->board->width, picture->board->height);
  g_autofree MgGlaze *whole = g_strdup (picture->board->grid);
  MgPalette palette = picture->palette;

  glaze_blanks (whole, MG_GLAZE_NONE, choose_picture_ground (picture), &palette);
  glaze_blanks (whole, MG_GLAZE_PLAIN, mg_glaze_get_rgb (NULL, MG_GLAZE_PLAIN), &palette);

  for (guint i = 0; i < self->n_panels; i++)
    {
      Panel panel = get_panel (self, i);
      MgLevelSpec *part = self->pictures[i] = mg_level_spec_new ();
      MgGlaze grid[MG_QUANTIZE_MAX_CELLS] = { 0 };

      for (int nth = 0; nth < panel.width * panel.height; nth++)
        {
          grid[nth] = whole[locate (self, panel, nth)];
          mg_palette_set (&part->palette, grid[nth], mg_glaze_get_rgb (&palette, grid[nth]));
        }
      part->board = mg_shape_new (panel.width, panel.height, grid);
    }

  return self;
}

void
mg_mural_plan_free (MgMuralPlan *self)
{
  for (guint i = 0; i < self->n_panels; i++)
    mg_level_spec_free (self->pictures[i]);
  g_free (self->pictures);
  g_free (self->places);
  g_free (self);
}

guint32 *
mg_mural_plan_paint (const MgMuralPlan *self)
{
  guint32 *colors = g_new (guint32, (gsize) self->width * self->height);

  for (guint i = 0; i < self->n_panels; i++)
    {
      const MgLevelSpec *picture = self->pictures[i];
      Panel panel = get_panel (self, i);

      for (int nth = 0; nth < panel.width * panel.height; nth++)
        colors[locate (self, panel, nth)] =
            mg_glaze_get_rgb (&picture->palette, picture->board->grid[nth]);
    }

  return colors;
}
