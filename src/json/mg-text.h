/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* @bytes as UTF-8 with no NUL, no byte-order mark and "\n" for every line end, so that lines and
 * columns are still those that an editor shows. They may be UTF-8, or UTF-16 with a mark.
 * An error is in MG_LEVEL_ERROR. */
char *mg_text_decode (GBytes *bytes, GError **error);

/* The character that two UTF-16 units make, or @first if they are not a pair. */
gunichar mg_text_join_surrogates (gunichar first, gunichar second);

/* Puts the line and column of @at, which points into the decoded @text, before the message. */
void mg_text_prefix_place (GError **error, const char *text, const char *at);

/* The UTF-8 @text of a stranger, made fit for a message: cut short, and with the characters that
 * could steer a terminal or reorder the message spelled as <U+001B>. */
char *mg_text_excerpt (const char *text);

/* @character in quotes, with its code if it could be mistaken for another; or only the code if it
 * cannot be seen. */
char *mg_text_name_character (gunichar character);

G_END_DECLS
