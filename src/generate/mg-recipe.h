/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-failure.h"
#include "mg-grade.h"
#include "mg-level.h"
#include "mg-rule-choice.h"

G_BEGIN_DECLS

/* What to make. */
typedef struct
{
  int width; /* of the ornament that is painted if there is no @picture */
  int height;
  const MgLevelSpec *picture; /* nullable; its board is all glazes. Texts and palette are kept */
  MgGrade grade;
  MgRuleChoice rules; /* none is the same as glazes alone */
  guint64 seed;
  guint scene; /* unless 0, the ornament is mg_ornament_compose_scene()'s; not with a mirror */
} MgRecipe;

/* A level of exactly the grade, at human size, that needs each of the rules; see docs/grades.md. It
 * has its solution. The same recipe gives the same level on every machine.
 *
 * Any level may show clues. A @picture that is too plain or symmetric for the rules gets seams and
 * joins as well, and goes without the rules about glazes that could tell nothing of it. */
MgLevel *mg_recipe_generate (const MgRecipe *self, const MgStop *stop, GError **error);

G_END_DECLS
