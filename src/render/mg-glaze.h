/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"

G_BEGIN_DECLS

/* The colour of a letter or of MG_GLAZE_PLAIN as 0xrrggbb: the palette's, or else the default.
 * @palette is nullable. */
guint32 mg_glaze_get_rgb (const MgPalette *palette, MgGlaze glaze);

/* The colours that @level is played in: its own, unless two of its glazes are hard to tell apart.
 * All then have clear raw colours, in the same order from dark to light. */
MgPalette mg_glaze_get_raw_palette (const MgLevel *level);
gboolean mg_glaze_is_played_raw (const MgLevel *level);

/* For each glaze in the string @letters, puts in @raws the letter whose default colour is its raw
 * one. */
void mg_glaze_choose_raws (const MgPalette *palette, const MgGlaze *letters, MgGlaze *raws);

/* The colour that tells a piece of a plain packing from the others. */
guint32 mg_glaze_get_piece_rgb (guint piece);

/* A translated everyday name for a raw colour, such as "blue" or "dark green". Where two glazes of
 * @level would share one, their motifs are named too, so that no two read the same. */
char *mg_glaze_describe (const MgLevel *level, MgGlaze glaze);

/* The same, among the glazes in the string @others. */
char *mg_glaze_describe_among (const MgPalette *palette, const char *others, MgGlaze glaze);

G_END_DECLS
