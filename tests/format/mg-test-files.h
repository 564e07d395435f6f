/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level-file.h"

G_BEGIN_DECLS

/* Tests write JSON with ' for ", which spares them the backslashes. */
#define HEAD "{'mosaic': 1, "
#define BOARD "'board': ['a#'], "
#define PIECES "'pieces': [{'shape': ['ab']}]"
#define WITH(members) HEAD members ", " BOARD PIECES "}"

GBytes *mg_test_json (const char *text);

/* @text with every @ replaced by @times copies of @filler. */
char *mg_test_expand (const char *text, const char *filler, guint times);

/* Reads a file that must be sound. */
MgLevel *mg_test_read (GBytes *contents, GPtrArray *warnings);

G_END_DECLS
