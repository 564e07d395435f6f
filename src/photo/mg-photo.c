/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-photo.h"

#include <math.h>

#include "mg-color.h"
#include "mg-glaze.h"

/* Each cell is sampled in a small grid, the samples are clustered by colour (k-means), and a cell
 * takes the cluster that most of its samples are in. Averaging whole cells instead would spend
 * glazes on the muddy mixtures along edges. */

#define SAMPLES_A_SIDE 4
#define SAMPLES_A_CELL (SAMPLES_A_SIDE * SAMPLES_A_SIDE)
#define ROUNDS 6
#define SAME_COLOR 400 /* in the units of distance() */

typedef struct
{
  double channels[3];
} Color;

typedef struct
{
  Color color;
  guint cell;
  guint cluster;
} Sample;

typedef struct
{
  Sample *samples; /* those that are opaque, cell by cell */
  guint n_samples;
  Color centers[MG_PHOTO_MAX_GLAZES];
  guint n_centers;
} Clustering;

MgCrop
mg_photo_crop (const MgPhoto *self, const MgPhotoRecipe *recipe)
{
  double cell = MIN ((double) self->width / recipe->columns, (double) self->height / recipe->rows) /
                recipe->zoom;
  double width = cell * recipe->columns;
  double height = cell * recipe->rows;
  double x = self->width * recipe->place.x - width / 2;
  double y = self->height * recipe->place.y - height / 2;

  return (MgCrop){ MAX (0, MIN (x, self->width - width)), MAX (0, MIN (y, self->height - height)),
                   width, height };
}

MgPhotoRecipe
mg_photo_settle (const MgPhoto *self, MgPhotoRecipe recipe)
{
  recipe.zoom = CLAMP (recipe.zoom, 1, MG_PHOTO_MAX_ZOOM);

  MgCrop crop = mg_photo_crop (self, &recipe);

  recipe.place = (MgPoint){ (crop.x + crop.width / 2) / self->width,
                            (crop.y + crop.height / 2) / self->height };
  return recipe;
}

MgPhotoRecipe
mg_photo_move_crop (const MgPhoto *self, MgPhotoRecipe recipe, MgPoint by)
{
  recipe.place.x += by.x / self->width;
  recipe.place.y += by.y / self->height;
  return mg_photo_settle (self, recipe);
}

MgPhotoRecipe
mg_photo_pull_corner (const MgPhoto *self, MgPhotoRecipe recipe, MgCell corner, MgPoint by)
{
  MgCrop crop = mg_photo_crop (self, &recipe);
  MgPoint diagonal = { corner.x * crop.width, corner.y * crop.height };
  double room_x = corner.x > 0 ? self->width - crop.x : crop.x + crop.width;
  double room_y = corner.y > 0 ? self->height - crop.y : crop.y + crop.height;
  double most = MIN (room_x / crop.width, room_y / crop.height);
  double growth = 1 + (by.x * diagonal.x + by.y * diagonal.y) /
                          (diagonal.x * diagonal.x + diagonal.y * diagonal.y);

  growth = CLAMP (growth, recipe.zoom / MG_PHOTO_MAX_ZOOM, most);
  recipe.zoom /= growth;
  return mg_photo_move_crop (
      self, recipe, (MgPoint){ (growth - 1) * diagonal.x / 2, (growth - 1) * diagonal.y / 2 });
}

/* How much of the pixel at @at lies in the span from @start. */
static double
get_overlap (int at, double start, double length)
{
  return MIN (at + 1, start + length) - MAX (at, start);
}

static guint32
get_mean (const MgPhoto *self, MgCrop box)
{
  double sums[3] = { 0 };
  double alpha = 0;

  for (int y = MAX (0, (int) box.y); y < MIN (box.y + box.height, self->height); y++)
    for (int x = MAX (0, (int) box.x); x < MIN (box.x + box.width, self->width); x++)
      {
        const guint8 *pixel = self->pixels + y * self->stride + x * 4;
        double weight =
            pixel[3] * get_overlap (x, box.x, box.width) * get_overlap (y, box.y, box.height);

        alpha += weight;
        for (int i = 0; i < 3; i++)
          sums[i] += pixel[i] * weight;
      }

  guint32 mean = lround (alpha / (box.width * box.height));

  for (int i = 0; i < 3; i++)
    mean = mean << 8 | (alpha > 0 ? lround (sums[i] / alpha) : 0);

  return mean;
}

guint32 *
mg_photo_scale (const MgPhoto *self, const MgPhotoRecipe *recipe)
{
  MgCrop crop = mg_photo_crop (self, recipe);
  double side = crop.width / recipe->columns;
  guint32 *cells = g_new (guint32, (gsize) recipe->columns * recipe->rows);

  for (int y = 0; y < recipe->rows; y++)
    for (int x = 0; x < recipe->columns; x++)
      cells[y * recipe->columns + x] =
          get_mean (self, (MgCrop){ crop.x + x * side, crop.y + y * side, side, side });

  return cells;
}

/* The colour of a transparent pixel counts for nothing. Returns FALSE if @box is mostly those. */
static gboolean
average (const MgPhoto *self, MgCrop box, Color *color)
{
  int left = CLAMP ((int) box.x, 0, self->width - 1);
  int top = CLAMP ((int) box.y, 0, self->height - 1);
  int right = CLAMP ((int) (box.x + box.width), left + 1, self->width);
  int bottom = CLAMP ((int) (box.y + box.height), top + 1, self->height);
  double alpha = 0;

  *color = (Color){ 0 };
  for (int y = top; y < bottom; y++)
    for (int x = left; x < right; x++)
      {
        const guint8 *pixel = self->pixels + y * self->stride + x * 4;

        alpha += pixel[3];
        for (int i = 0; i < 3; i++)
          color->channels[i] += pixel[i] * pixel[3];
      }

  for (int i = 0; alpha > 0 && i < 3; i++)
    color->channels[i] /= alpha;

  return 2 * alpha >= 255.0 * (right - left) * (bottom - top);
}

static void
take_samples (Clustering *self, const MgPhoto *photo, const MgPhotoRecipe *recipe)
{
  MgCrop crop = mg_photo_crop (photo, recipe);
  double side = crop.width / recipe->columns / SAMPLES_A_SIDE;

  for (int cell = 0; cell < recipe->columns * recipe->rows; cell++)
    {
      guint first = self->n_samples;

      for (int i = 0; i < SAMPLES_A_CELL; i++)
        {
          int x = cell % recipe->columns * SAMPLES_A_SIDE + i % SAMPLES_A_SIDE;
          int y = cell / recipe->columns * SAMPLES_A_SIDE + i / SAMPLES_A_SIDE;
          Sample *sample = &self->samples[self->n_samples];

          *sample = (Sample){ .cell = cell };
          self->n_samples += average (
              photo, (MgCrop){ crop.x + x * side, crop.y + y * side, side, side }, &sample->color);
        }

      if (2 * (self->n_samples - first) < SAMPLES_A_CELL)
        self->n_samples = first;
    }
}

/* Squared, and weighted roughly as the eye does. It is much quicker than going by Oklab. */
static double
distance (Color a, Color b)
{
  static const double weights[] = { 3, 4, 2 };
  double sum = 0;

  for (int i = 0; i < 3; i++)
    sum += weights[i] * (a.channels[i] - b.channels[i]) * (a.channels[i] - b.channels[i]);

  return sum;
}

static void
refine (Clustering *self)
{
  Color sums[MG_PHOTO_MAX_GLAZES] = { 0 };
  guint counts[MG_PHOTO_MAX_GLAZES] = { 0 };

  for (Sample *sample = self->samples; sample < self->samples + self->n_samples; sample++)
    {
      for (guint k = 0; k < self->n_centers; k++)
        if (distance (sample->color, self->centers[k]) <
            distance (sample->color, self->centers[sample->cluster]))
          sample->cluster = k;

      counts[sample->cluster]++;
      for (int i = 0; i < 3; i++)
        sums[sample->cluster].channels[i] += sample->color.channels[i];
    }

  for (guint k = 0; k < self->n_centers; k++)
    for (int i = 0; counts[k] > 0 && i < 3; i++)
      self->centers[k].channels[i] = sums[k].channels[i] / counts[k];
}

/* Starts a cluster at the furthest sample of the one that fits worst, unless all fit. */
static gboolean
split (Clustering *self)
{
  double errors[MG_PHOTO_MAX_GLAZES] = { 0 };
  double reaches[MG_PHOTO_MAX_GLAZES] = { 0 };
  Color furthest[MG_PHOTO_MAX_GLAZES] = { 0 };
  guint worst = 0;

  for (const Sample *sample = self->samples; sample < self->samples + self->n_samples; sample++)
    {
      guint k = sample->cluster;
      double error = distance (sample->color, self->centers[k]);

      if (error > SAME_COLOR)
        errors[k] += error;
      if (errors[k] > errors[worst])
        worst = k;
      if (error > reaches[k])
        {
          reaches[k] = error;
          furthest[k] = sample->color;
        }
    }

  if (errors[worst] > 0)
    self->centers[self->n_centers++] = furthest[worst];

  return errors[worst] > 0;
}

/* Recolours the free letter whose own colour is nearest, so the rest of the palette stays varied.
 */
static MgGlaze
add_glaze (MgPalette *palette, Color color)
{
  MgGlaze nearest = 'a';
  double least = G_MAXDOUBLE;
  guint32 rgb = 0;
  guint32 taken;

  for (int i = 0; i < 3; i++)
    rgb = rgb << 8 | (guint32) lround (color.channels[i]);

  for (MgGlaze glaze = 'a'; glaze <= 'z'; glaze++)
    {
      double apart = mg_oklab_get_naming_distance (
          mg_color_to_oklab (rgb), mg_color_to_oklab (mg_glaze_get_rgb (NULL, glaze)));

      if (glaze != 'x' && !mg_palette_lookup (palette, glaze, &taken) && apart < least)
        {
          least = apart;
          nearest = glaze;
        }
    }

  mg_palette_set (palette, nearest, rgb);
  return nearest;
}

static void
vote (const Clustering *self, MgPalette *palette, MgGlaze *grid)
{
  MgGlaze glazes[MG_PHOTO_MAX_GLAZES] = { 0 };

  for (guint i = 0; i < self->n_samples;)
    {
      guint votes[MG_PHOTO_MAX_GLAZES] = { 0 };
      guint cell = self->samples[i].cell;
      guint winner = 0;

      for (; i < self->n_samples && self->samples[i].cell == cell; i++)
        if (++votes[self->samples[i].cluster] > votes[winner])
          winner = self->samples[i].cluster;

      if (glazes[winner] == 0)
        glazes[winner] = add_glaze (palette, self->centers[winner]);
      grid[cell] = glazes[winner];
    }
}

MgLevelSpec *
mg_photo_reduce (const MgPhoto *self, const MgPhotoRecipe *recipe)
{
  g_return_val_if_fail (recipe->n_glazes <= MG_PHOTO_MAX_GLAZES, NULL);

  gsize area = (gsize) recipe->columns * recipe->rows;
  g_autofree Sample *samples = g_new (Sample, area * SAMPLES_A_CELL);
  g_autofree MgGlaze *grid = g_strnfill (area, MG_GLAZE_NONE);
  Clustering clustering = { samples, .n_centers = 1 };
  MgLevelSpec *picture = mg_level_spec_new ();

  take_samples (&clustering, self, recipe);
  refine (&clustering);
  while (clustering.n_centers < recipe->n_glazes && split (&clustering))
    for (int i = 0; i < ROUNDS; i++)
      refine (&clustering);

  vote (&clustering, &picture->palette, grid);
  picture->board = mg_shape_new (recipe->columns, recipe->rows, grid);

  return picture;
}
