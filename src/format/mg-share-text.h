/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-bits.h"

G_BEGIN_DECLS

/* A level's title, author or description, with NULL for none. This header is private to the share
 * code. */

void mg_share_text_write (MgBitWriter *bits, const char *text);
char *mg_share_text_read (MgBitReader *bits);

G_END_DECLS
