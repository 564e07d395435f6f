/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-hint.h"

G_BEGIN_DECLS

/* A hint about @position in plain sentences, which stand without the marks on the board. */

char *mg_hint_text_where (const MgPosition *position, const MgHint *hint);

/* @focus is the refutation to explain, if @hint has any. @hint names a piece. */
char *mg_hint_text_why (const MgPosition *position, const MgHint *hint, guint focus);

G_END_DECLS
