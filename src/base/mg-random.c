/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-random.h"

guint64
mg_random_next (MgRandom *self)
{
  self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  guint64 bits = self->state;

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

guint
mg_random_below (MgRandom *self, guint bound)
{
  return ((mg_random_next (self) >> 32) * bound) >> 32;
}

void
mg_random_shuffle (MgRandom *self, guint *items, guint n_items)
{
  for (guint n = n_items; n > 1; n--)
    {
      guint chosen = mg_random_below (self, n);
      guint last = items[n - 1];

      items[n - 1] = items[chosen];
      items[chosen] = last;
    }
}
