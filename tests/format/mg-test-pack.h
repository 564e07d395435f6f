/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-pack.h"

G_BEGIN_DECLS

/* The most levels that a pack holds: copies of one of 12×12, with 36 pieces and its solution. It
 * has up to @n_rules of each of the seams, joins, sizes and tallies that are true of it. */
MgPack *mg_test_large_pack (guint n_rules);

/* The JSON @text with a value on each line, indented by four. */
char *mg_test_pretty_print (const char *text);

G_END_DECLS
