/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-shape.h"
#include "mg-stop.h"

G_BEGIN_DECLS

#define MG_GENERATOR_MIN_SIDE 4
#define MG_GENERATOR_MAX_SIDE 12

/* Why no level was made. An error's message is a sentence for the player. */
#define MG_GENERATOR_ERROR (mg_generator_error_quark ())

typedef enum
{
  MG_GENERATOR_ERROR_STOPPED,
  MG_GENERATOR_ERROR_OUT_OF_REACH, /* this size or picture cannot have the grade or the rules */
  MG_GENERATOR_ERROR_BAD_PICTURE,
} MgGeneratorError;

GQuark mg_generator_error_quark (void);

/* How far the best attempt got. */
typedef enum
{
  MG_REACHED_NOTHING,
  MG_REACHED_CUT,
  MG_REACHED_LOWER_GRADE,
} MgReached;

gboolean mg_failure_check_size (int width, int height, GError **error);
gboolean mg_failure_check_picture (const MgShape *board, GError **error);

/* Sets @error once the attempts on ornaments, or on a given picture, have run out or been stopped.
 */
void mg_failure_explain (MgReached reached, gboolean is_given, const MgStop *stop, GError **error);

G_END_DECLS
