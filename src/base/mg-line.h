/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Users' text, in UTF-8, made fit to show where room is short. */

/* @text on one line. Breaks and other controls become spaces, and noncharacters, which Cairo will
 * not put in a PDF, become U+FFFD. */
char *mg_line_flatten (const char *text);

/* At most @max_length characters: the middle gives way, as both ends of a sentence matter. */
char *mg_line_shorten (const char *text, guint max_length);

/* Both of these. */
char *mg_line_fit (const char *text, guint max_length);

G_END_DECLS
