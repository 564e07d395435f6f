/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-grade.h"
#include "mg-level.h"
#include "mg-stop.h"

G_BEGIN_DECLS

#define MG_GENERATOR_MIN_SIDE 4
#define MG_GENERATOR_MAX_SIDE 12

#define MG_GENERATOR_ERROR (mg_generator_error_quark ())

typedef enum
{
  MG_GENERATOR_ERROR_STOPPED,
  MG_GENERATOR_ERROR_OUT_OF_REACH, /* this size or picture cannot have the grade */
  MG_GENERATOR_ERROR_BAD_PICTURE,
} MgGeneratorError;

GQuark mg_generator_error_quark (void);

/* A level of exactly @grade, with its solution, showing an ornament. The same arguments give the
 * same level on every machine. An error's message is a sentence for the player. */
MgLevel *mg_generate (int width,
                      int height,
                      MgGrade grade,
                      guint64 seed,
                      const MgStop *stop,
                      GError **error);

/* The same for a given picture: a spec whose board is all glazes. Its texts and palette are kept.
 */
MgLevel *mg_generate_from_picture (const MgLevelSpec *picture,
                                   MgGrade grade,
                                   guint64 seed,
                                   const MgStop *stop,
                                   GError **error);

G_END_DECLS
