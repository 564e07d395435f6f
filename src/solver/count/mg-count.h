/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-count-options.h"
#include "mg-symmetry.h"

G_BEGIN_DECLS

/* Counts the ways to finish @start, whose @symmetries these are, by the search that suits it. */
MgCountStatus mg_count (const MgCover *start,
                        const MgSymmetries *symmetries,
                        const MgCountOptions *options,
                        guint64 *count);

G_END_DECLS
