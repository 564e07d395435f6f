/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-finds.h"

static void
keep (MgFinds *self, const MgSolution *solution)
{
  if (mg_finds_are_enough (self) ||
      (self->n_found > 0 && mg_solution_contains_all (&self->solutions[0], self->level,
                                                      solution->fits, solution->n_fits)))
    return;

  self->solutions[self->n_found++] = *solution;
}

static void
keep_images (MgFinds *self)
{
  if (self->symmetries == NULL || self->n_found == 0)
    return;

  for (guint i = 1; i < self->symmetries->n_items && !mg_finds_are_enough (self); i++)
    {
      MgSolution image = self->solutions[0];

      for (guint fit = 0; fit < image.n_fits; fit++)
        image.fits[fit] = mg_symmetry_map (&self->symmetries->items[i], image.fits[fit]);
      keep (self, &image);
    }
}

void
mg_finds_add (MgFinds *self, const MgSolution *solution)
{
  keep (self, solution);
  keep_images (self);
}

void
mg_finds_use_symmetries (MgFinds *self, const MgSymmetries *symmetries)
{
  self->symmetries = symmetries;
  keep_images (self);
}
