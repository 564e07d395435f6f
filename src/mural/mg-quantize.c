/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-quantize.h"

#include <math.h>

#include "mg-color.h"

/* Every cell starts as a cluster, and the two whose union adds the least error in Oklab are merged
 * (Ward's method) until few enough are left. Cells then move to their nearest cluster (k-means).
 *
 * A smooth panel keeps several glazes however close they are. Its steps are then no larger at its
 * border than inside it, and raw colours make it playable. */

#define ROUNDS 4
#define VEIL 0.1

/* The error, as a root mean square in Oklab, that is put up with to save one of so many glazes.
 * The first cannot be seen, so four are usual. */
static const double tolerances[MG_QUANTIZE_MAX_GLAZES + 1] = {
  [2] = 0.003, [3] = 0.003, [4] = 0.003, [5] = 0.016, [6] = 0.016, [7] = 0.025, [8] = 0.025,
};

typedef struct
{
  MgOklab center;
  guint size;
} Cluster;

typedef struct
{
  guint n_cells;
  MgOklab cells[MG_QUANTIZE_MAX_CELLS];
  guint owners[MG_QUANTIZE_MAX_CELLS];
  guint n_clusters;
  Cluster clusters[MG_QUANTIZE_MAX_CELLS];
} Clustering;

static void
find_centers (Clustering *self)
{
  for (guint k = 0; k < self->n_clusters; k++)
    self->clusters[k].size = 0;

  for (guint i = 0; i < self->n_cells; i++)
    {
      Cluster *cluster = &self->clusters[self->owners[i]];
      double weight = 1.0 / ++cluster->size;

      cluster->center.lightness += weight * (self->cells[i].lightness - cluster->center.lightness);
      cluster->center.a += weight * (self->cells[i].a - cluster->center.a);
      cluster->center.b += weight * (self->cells[i].b - cluster->center.b);
    }
}

/* Returns the squared error that merging them would add. */
static double
find_closest_pair (const Clustering *self, guint *first, guint *second)
{
  double least = G_MAXDOUBLE;

  for (guint j = 1; j < self->n_clusters; j++)
    for (guint i = 0; i < j; i++)
      {
        const Cluster *a = &self->clusters[i];
        const Cluster *b = &self->clusters[j];
        double cost = mg_oklab_get_squared_distance (a->center, b->center) * a->size * b->size /
                      (a->size + b->size);

        if (cost < least)
          {
            least = cost;
            *first = i;
            *second = j;
          }
      }

  return least;
}

static void
merge (Clustering *self, guint first, guint second)
{
  self->n_clusters--;
  for (guint i = 0; i < self->n_cells; i++)
    if (self->owners[i] == second)
      self->owners[i] = first;
    else if (self->owners[i] == self->n_clusters)
      self->owners[i] = second;

  find_centers (self);
}

static void
merge_closest (Clustering *self)
{
  double error = 0;

  while (self->n_clusters > 1)
    {
      guint first = 0, second = 1;

      error += find_closest_pair (self, &first, &second);
      if (self->n_clusters <= MG_QUANTIZE_MAX_GLAZES &&
          sqrt (error / self->n_cells) > tolerances[self->n_clusters])
        return;

      merge (self, first, second);
    }
}

static void
move_cells (Clustering *self)
{
  for (guint i = 0; i < self->n_cells; i++)
    for (guint k = 0; k < self->n_clusters; k++)
      if (mg_oklab_get_squared_distance (self->cells[i], self->clusters[k].center) <
          mg_oklab_get_squared_distance (self->cells[i], self->clusters[self->owners[i]].center))
        self->owners[i] = k;

  find_centers (self);
}

void
mg_quantize (const guint32 *colors, guint n_cells, guint *glazes)
{
  g_return_if_fail (n_cells <= MG_QUANTIZE_MAX_CELLS);

  Clustering self = { .n_cells = n_cells, .n_clusters = n_cells };

  /* Oklab tells blacks apart that no screen does. A veil of stray light keeps glazes from being
   * spent on them. */
  for (guint i = 0; i < n_cells; i++)
    {
      self.cells[i] = mg_color_to_oklab (mg_color_mix (colors[i], MG_WHITE, VEIL));
      self.owners[i] = i;
    }

  find_centers (&self);
  merge_closest (&self);
  for (int i = 0; i < ROUNDS; i++)
    move_cells (&self);

  for (guint i = 0; i < n_cells; i++)
    glazes[i] = self.owners[i];
}
