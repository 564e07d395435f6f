/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-bits.h"
#include "mg-level.h"
#include "mg-score.h"

G_BEGIN_DECLS

/* What a share code holds between its header and its checksum. Codes are kept for ever, so the
 * layout of a version, which is that of the level's rules, must never change. This header is
 * private to the share code. */

void mg_share_body_write (MgBitWriter *bits, const MgLevel *level, MgChallenge challenge);

/* NULL if the bits are not a body. The rules of the level are not checked. */
MgLevelSpec *mg_share_body_read (MgBitReader *bits, guint version, MgChallenge *challenge);

G_END_DECLS
