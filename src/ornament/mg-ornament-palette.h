/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-random.h"
#include "mg-shape.h"

G_BEGIN_DECLS

/* Ornaments are painted in tones, from 0, the darkest, to 4. A palette gives each a glaze. */
#define MG_N_TONES 5
#define MG_LIGHTEST_TONE (MG_N_TONES - 1)

/* What a picture asks of its palette. */
typedef enum
{
  MG_MOOD_ANY,
  MG_MOOD_GARDEN, /* tone 1 suits leaves, and tones 2 and 3 petals */
  MG_MOOD_SUNSET, /* tones 0 and 1 suit the sea or the night, and tone 4 the sun */
} MgMood;

void mg_ornament_pick_palette (MgRandom *random,
                               MgMood mood,
                               MgGlaze letters[MG_N_TONES],
                               guint32 colors[MG_N_TONES]);

G_END_DECLS
