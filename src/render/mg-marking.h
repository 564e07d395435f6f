/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-draw.h"

G_BEGIN_DECLS

/* What marks are drawn on. */
typedef struct
{
  const MgAudit *audit; /* the rules, and what is met or broken */
  const MgPalette *palette;
  const MgShape *cover; /* the tiles that lie on the board, over its grid */
  MgTheme theme;
} MgMarking;

G_END_DECLS
