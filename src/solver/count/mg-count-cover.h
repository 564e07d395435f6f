/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-count-options.h"
#include "mg-symmetry.h"

G_BEGIN_DECLS

/* Counts the ways to finish @start that @symmetry leaves unchanged, which for the identity is all
 * of them. It suits any level, and branches wherever there are fewest candidates. */
MgCountStatus mg_count_by_cover (const MgCover *start,
                                 const MgSymmetry *symmetry,
                                 const MgCountOptions *options,
                                 guint64 *count);

G_END_DECLS
