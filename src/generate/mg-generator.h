/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-failure.h"
#include "mg-grade.h"
#include "mg-level.h"

G_BEGIN_DECLS

/* The plain game as the daily levels pin it. Anything new uses mg-recipe.h. */

/* A level of exactly @grade, with its solution, showing an ornament. The same arguments give the
 * same level on every machine. */
MgLevel *mg_generate (int width,
                      int height,
                      MgGrade grade,
                      guint64 seed,
                      const MgStop *stop,
                      GError **error);

/* The same for a given picture: a spec whose board is all glazes. Its texts and palette are kept.
 * One that is too plain or symmetric for clues alone gets seams and joins. */
MgLevel *mg_generate_from_picture (const MgLevelSpec *picture,
                                   MgGrade grade,
                                   guint64 seed,
                                   const MgStop *stop,
                                   GError **error);

G_END_DECLS
