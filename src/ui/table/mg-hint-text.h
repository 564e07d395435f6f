/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-hinter.h"

G_BEGIN_DECLS

/* The present stage of the hint in plain sentences, which stand without the marks on the board. */
char *mg_hint_text_new (MgHinter *hinter);

G_END_DECLS
