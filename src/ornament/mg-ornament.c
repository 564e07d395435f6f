/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-ornament.h"

#include "mg-ornament-canvas.h"
#include "mg-ornament-outline.h"

#include <glib/gi18n.h>

#define MIN_SIDE 4
#define MIN_GLAZES 3
#define MAX_PERCENT_OF_A_GLAZE 52
#define MIN_PERCENT_CHANGED_BY_A_TURN 16
#define MIN_PERCENT_CHANGED_BY_A_MIRROR 30
#define ONE_SHAPED_IN 5
#define TRIES_PER_SUBJECT 100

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

/* Scenes stand first, since they alone cannot be folded. */
static const Family lopsided_families[] = {
  { mg_paint_scene, 26, FALSE, FALSE },   { mg_paint_detail, 12, FALSE, FALSE },
  { mg_paint_bargello, 14, TRUE, FALSE }, { mg_paint_pinwheel, 1, TRUE, TRUE },
  { mg_paint_sampler, 8, FALSE, FALSE },  { mg_paint_cascade, 7, FALSE, FALSE },
  { mg_paint_ribbons, 6, FALSE, FALSE },  { mg_paint_ripples, 7, TRUE, FALSE },
};

static const Family *
pick_family (MgRandom *random, const Family *family, guint n_families)
{
  guint total = 0;

  for (guint i = 0; i < n_families; i++)
    total += family[i].weight;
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

/* The percentage of tiles that differ once @picture is oriented. */
static guint
measure_change (const MgShape *picture, MgOrientation orientation)
{
  g_autoptr (MgShape) image = mg_shape_orient (picture, orientation);
  guint n_changed = 0;

  for (const MgTile *tile = picture->tiles; tile < picture->tiles + picture->n_tiles; tile++)
    n_changed += tile->glaze != mg_shape_at (image, tile->x, tile->y);

  return 100 * n_changed / picture->n_tiles;
}

/* A picture that a half turn changes is changed by a quarter turn too. */
static gboolean
has_a_way_up (const MgShape *picture)
{
  return measure_change (picture, MG_TURN_HALF) >= MIN_PERCENT_CHANGED_BY_A_TURN;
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
      const Family *family = pick_family (random, families, G_N_ELEMENTS (families));
      g_autoptr (MgLevelSpec) spec = NULL;

      if (!suits_outline (family, outline) || !family->paint (&canvas))
        continue;

      spec = glaze_canvas (&canvas, outline);
      if (is_balanced (spec->board) && has_a_way_up (spec->board))
        return g_steal_pointer (&spec);
    }
}

static gboolean
is_lopsided (const MgShape *picture)
{
  for (MgOrientation mirroring = MG_FLIPPED; mirroring < MG_N_ORIENTATIONS; mirroring++)
    if (measure_change (picture, mirroring) < MIN_PERCENT_CHANGED_BY_A_MIRROR)
      return FALSE;
  return TRUE;
}

/* A row of beads along the bottom or the left edge. */
static void
paint_hem (MgCanvas *canvas, gboolean is_upright)
{
  int length = is_upright ? canvas->width : canvas->height;
  int period = mg_canvas_roll (canvas, 2, 3);
  int phase = mg_canvas_roll (canvas, 0, period - 1);
  int inks[MG_N_TONES];

  mg_canvas_pick_inks (canvas, inks);
  for (int i = 0; i < length; i++)
    canvas->tones[is_upright ? canvas->height - 1 : i][is_upright ? i : 0] =
        inks[mg_from_middle (i, length) % period == phase];
}

static MgLevelSpec *
paint_lopsided (MgCanvas *canvas, MgOrnamentOutline outline)
{
  const Family *family =
      pick_family (canvas->random, lopsided_families, G_N_ELEMENTS (lopsided_families));

  if (!suits_outline (family, outline) || !family->paint (canvas))
    return NULL;

  /* Details differ too little among themselves. */
  if (family->paint == mg_paint_detail && mg_canvas_roll (canvas, 0, 3) > 0)
    paint_hem (canvas, mg_canvas_toss (canvas));
  mg_canvas_maybe_mirror (canvas);

  g_autoptr (MgLevelSpec) spec = glaze_canvas (canvas, outline);

  return is_lopsided (spec->board) ? g_steal_pointer (&spec) : NULL;
}

/* One of the symmetric ornaments, or a pattern whose one half is folded over the other. */
static MgLevelSpec *
paint_mirrored (MgCanvas *canvas, MgOrnamentOutline outline)
{
  gboolean is_folded = mg_canvas_roll (canvas, 0, 3) > 0;
  gboolean is_upright = !is_folded || outline.top != outline.bottom || mg_canvas_toss (canvas);
  const Family *family = is_folded
                             ? pick_family (canvas->random, lopsided_families + 1,
                                            G_N_ELEMENTS (lopsided_families) - 1)
                             : pick_family (canvas->random, families, G_N_ELEMENTS (families));

  if (!suits_outline (family, outline) || !family->paint (canvas))
    return NULL;

  for (int y = 0; y < canvas->height && is_folded; y++)
    for (int x = 0; x < canvas->width; x++)
      canvas->tones[y][x] = is_upright ? canvas->tones[y][mg_from_end (x, canvas->width)]
                                       : canvas->tones[mg_from_end (y, canvas->height)][x];
  if (family->paint != mg_paint_figure && mg_canvas_roll (canvas, 0, 3) > 0)
    paint_hem (canvas, is_upright);
  if (is_folded && family->paint != mg_paint_bargello && family->paint != mg_paint_ripples)
    canvas->title = is_upright ? N_ ("Tapestry") : N_ ("Reflection");

  g_autoptr (MgLevelSpec) spec = glaze_canvas (canvas, outline);
  MgOrientation mirroring = is_upright ? MG_FLIPPED : MG_FLIPPED | MG_TURN_HALF;

  return measure_change (spec->board, mirroring) == 0 ? g_steal_pointer (&spec) : NULL;
}

MgLevelSpec *
mg_ornament_compose (MgRandom *random, int width, int height, gboolean is_mirrored)
{
  g_return_val_if_fail (MIN (width, height) >= MIN_SIDE, NULL);
  g_return_val_if_fail (MAX (width, height) <= MG_CANVAS_MAX_SIDE, NULL);

  for (;;)
    {
      MgCanvas canvas = { .random = random, .width = width, .height = height };
      MgOrnamentOutline outline = { 0 };

      if (mg_random_below (random, ONE_SHAPED_IN) == 0)
        outline = mg_ornament_outline_pick (random, width, height);

      g_autoptr (MgLevelSpec) spec =
          is_mirrored ? paint_mirrored (&canvas, outline) : paint_lopsided (&canvas, outline);

      if (spec != NULL && is_balanced (spec->board) && has_a_way_up (spec->board))
        return g_steal_pointer (&spec);
    }
}

MgLevelSpec *
mg_ornament_compose_scene (MgRandom *random, int width, int height, guint scene)
{
  g_return_val_if_fail (MIN (width, height) >= MIN_SIDE, NULL);
  g_return_val_if_fail (MAX (width, height) <= MG_CANVAS_MAX_SIDE, NULL);

  for (guint i = 0;; i++)
    {
      MgCanvas canvas = { random, width, height, .scene = i < TRIES_PER_SUBJECT ? scene : 0 };

      if (!mg_paint_scene (&canvas))
        continue;
      mg_canvas_maybe_mirror (&canvas);

      g_autoptr (MgLevelSpec) spec = glaze_canvas (&canvas, (MgOrnamentOutline){ 0 });

      if (is_balanced (spec->board) && has_a_way_up (spec->board) && is_lopsided (spec->board))
        return g_steal_pointer (&spec);
    }
}
