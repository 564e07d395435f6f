/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-blend.h"

#include <math.h>

#include "mg-color.h"

/* Inside a panel, neighbours that look alike share a glaze. Across a border they never do, and the
 * eye finds even a faint straight line. So a glaze is the mean of its own cells and, with some
 * weight, of the glazes of such neighbours. A few rounds settle that. */

#define ROUNDS 6
#define PULL 2.0       /* the weight of a neighbour whose cell has the very same colour */
#define EDGE_STEP 0.06 /* in Oklab; cells that differ so much do not pull at all */

typedef struct
{
  double channels[3];
  double weight;
} Mixture;

typedef struct
{
  guint glazes[2];
  double weight;
} Bond;

static void
mixture_add (Mixture *self, guint32 rgb, double weight)
{
  for (int i = 0; i < 3; i++)
    self->channels[i] += weight * (rgb >> 8 * i & 0xff);
  self->weight += weight;
}

static guint32
mixture_get_rgb (const Mixture *self)
{
  guint32 rgb = 0;

  for (int i = 0; i < 3 && self->weight > 0; i++)
    rgb |= (guint32) lround (self->channels[i] / self->weight) << 8 * i;

  return rgb;
}

static void
add_bond (const MgBlend *self, int a, int b, GArray *bonds)
{
  if (self->glazes[a] / MG_QUANTIZE_MAX_GLAZES == self->glazes[b] / MG_QUANTIZE_MAX_GLAZES)
    return;

  double step = sqrt (mg_oklab_get_squared_distance (mg_color_to_oklab (self->colors[a]),
                                                     mg_color_to_oklab (self->colors[b])));
  Bond bond = { { self->glazes[a], self->glazes[b] }, PULL * (1 - step / EDGE_STEP) };

  if (bond.weight > 0)
    g_array_append_val (bonds, bond);
}

static GArray *
list_bonds (const MgBlend *self)
{
  GArray *bonds = g_array_new (FALSE, FALSE, sizeof (Bond));

  for (int i = 0; i < self->width * self->height; i++)
    {
      if (i % self->width > 0)
        add_bond (self, i - 1, i, bonds);
      if (i >= self->width)
        add_bond (self, i - self->width, i, bonds);
    }

  return bonds;
}

guint32 *
mg_blend_mix_glazes (const MgBlend *self)
{
  g_autoptr (GArray) bonds = list_bonds (self);
  guint32 *rgbs = g_new0 (guint32, self->n_glazes);

  for (int round = 0; round <= ROUNDS; round++)
    {
      g_autofree Mixture *mixtures = g_new0 (Mixture, self->n_glazes);

      for (int i = 0; i < self->width * self->height; i++)
        mixture_add (&mixtures[self->glazes[i]], self->colors[i], 1);
      for (guint i = 0; round > 0 && i < bonds->len; i++)
        {
          const Bond *bond = &g_array_index (bonds, Bond, i);

          mixture_add (&mixtures[bond->glazes[0]], rgbs[bond->glazes[1]], bond->weight);
          mixture_add (&mixtures[bond->glazes[1]], rgbs[bond->glazes[0]], bond->weight);
        }
      for (guint i = 0; i < self->n_glazes; i++)
        rgbs[i] = mixture_get_rgb (&mixtures[i]);
    }

  return rgbs;
}
