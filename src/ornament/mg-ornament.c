/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-ornament.h"

#include "mg-ornament-canvas.h"
#include "mg-ornament-outline.h"

#define MIN_SIDE 4
#define MIN_GLAZES 3
#define MAX_PERCENT_OF_A_GLAZE 52
#define MIN_PERCENT_CHANGED_BY_A_TURN 16
#define ONE_SHAPED_IN 5

typedef struct
{
  MgPainter paint;
  guint weight;
  gboolean shaped; /* still reads with its corners cut */
  gboolean holed;  /* and without its middle */
} Family;

static const Family families[] = {
  { mg_paint_figure, 34, FALSE, FALSE },      { mg_paint_medallion, 10, TRUE, TRUE },
  { mg_paint_star, 5, FALSE, FALSE },         { mg_paint_kilim, 5, TRUE, FALSE },
  { mg_paint_arch, 4, TRUE, FALSE },          { mg_paint_fan, 3, FALSE, FALSE },
  { mg_paint_sunrise, 3, TRUE, FALSE },       { mg_paint_mountains, 2, FALSE, FALSE },
  { mg_paint_tree_of_life, 2, FALSE, FALSE }, { mg_paint_chevrons, 5, TRUE, FALSE },
  { mg_paint_plaid, 4, FALSE, FALSE },        { mg_paint_weave, 2, FALSE, FALSE },
  { mg_paint_frieze, 4, FALSE, FALSE },       { mg_paint_quilt, 3, FALSE, FALSE },
  { mg_paint_log_cabin, 2, TRUE, TRUE },      { mg_paint_meander, 2, FALSE, FALSE },
};

static const Family *
pick_family (MgRandom *random)
{
  const Family *family = families;
  guint total = 0;

  for (guint i = 0; i < G_N_ELEMENTS (families); i++)
    total += families[i].weight;
  for (guint roll = mg_random_below (random, total); roll >= family->weight; family++)
    roll -= family->weight;

  return family;
}

static gboolean
suits_outline (const Family *family, MgOrnamentOutline outline)
{
  if (outline.holed)
    return family->holed;
  return family->shaped || (outline.top == 0 && outline.bottom == 0);
}

static MgLevelSpec *
glaze_canvas (const MgCanvas *canvas, MgOrnamentOutline outline)
{
  MgLevelSpec *spec = mg_level_spec_new ();
  MgGlaze grid[MG_CANVAS_MAX_SIDE * MG_CANVAS_MAX_SIDE];
  MgGlaze letters[MG_N_TONES];
  guint32 colors[MG_N_TONES];

  mg_ornament_pick_palette (canvas->random, canvas->mood, letters, colors);
  memset (grid, MG_GLAZE_NONE, sizeof grid);
  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      if (mg_ornament_outline_contains (outline, canvas->width, canvas->height, (MgCell){ x, y }))
        {
          int tone = canvas->tones[y][x];

          grid[y * canvas->width + x] = letters[tone];
          mg_palette_set (&spec->palette, letters[tone], colors[tone]);
        }

  spec->title = g_strdup (canvas->title);
  spec->board = mg_shape_new (canvas->width, canvas->height, grid);
  return spec;
}

static gboolean
is_balanced (const MgShape *picture)
{
  guint counts[MG_N_LETTERS] = { 0 };
  guint n_glazes = 0;

  for (guint i = 0; i < picture->n_tiles; i++)
    {
      guint count = ++counts[picture->tiles[i].glaze - 'a'];

      n_glazes += count == 1;
      if (100 * count > MAX_PERCENT_OF_A_GLAZE * picture->n_tiles)
        return FALSE;
    }

  return n_glazes >= MIN_GLAZES;
}

/* A picture that a half turn changes is changed by a quarter turn too. */
static gboolean
has_a_way_up (const MgShape *picture)
{
  guint n_changed = 0;

  for (guint i = 0; i < picture->n_tiles; i++)
    {
      MgTile tile = picture->tiles[i];

      n_changed += tile.glaze !=
                   mg_shape_at (picture, picture->width - 1 - tile.x, picture->height - 1 - tile.y);
    }

  return 100 * n_changed >= MIN_PERCENT_CHANGED_BY_A_TURN * picture->n_tiles;
}

MgLevelSpec *
mg_ornament_paint (MgRandom *random, int width, int height)
{
  MgOrnamentOutline outline = { 0 };

  g_return_val_if_fail (MIN (width, height) >= MIN_SIDE, NULL);
  g_return_val_if_fail (MAX (width, height) <= MG_CANVAS_MAX_SIDE, NULL);

  if (mg_random_below (random, ONE_SHAPED_IN) == 0)
    outline = mg_ornament_outline_pick (random, width, height);

  /* Painters need not think of what makes a fair puzzle: a picture that does not is dropped. */
  for (;;)
    {
      MgCanvas canvas = { .random = random, .width = width, .height = height };
      const Family *family = pick_family (random);
      g_autoptr (MgLevelSpec) spec = NULL;

      if (!suits_outline (family, outline) || !family->paint (&canvas))
        continue;

      spec = glaze_canvas (&canvas, outline);
      if (is_balanced (spec->board) && has_a_way_up (spec->board))
        return g_steal_pointer (&spec);
    }
}
