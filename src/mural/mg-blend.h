/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-quantize.h"

G_BEGIN_DECLS

/* A whole picture whose cells have been sorted into glazes. The arrays are in reading order. */
typedef struct
{
  int width;
  int height;
  const guint32 *colors; /* 0xrrggbb */
  const guint *glazes;   /* each panel in turn has the next MG_QUANTIZE_MAX_GLAZES numbers */
  guint n_glazes;
} MgBlend;

/* The colour of each glaze: near to those of its cells, and to the glazes that it meets at its
 * panel's border wherever the picture has no edge there. */
guint32 *mg_blend_mix_glazes (const MgBlend *self);

G_END_DECLS
