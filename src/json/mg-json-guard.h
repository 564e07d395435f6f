/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MG_JSON_MAX_DEPTH 16

/* Bytes alone do not bound the work: json-glib spends hundreds of bytes on a value, and names that
 * were chosen to share a hash take quadratic time. The largest level has under 20,000 values. */
#define MG_JSON_MAX_VALUES 50000 /* of one part, or of what is in no part */
#define MG_JSON_MAX_TOTAL_VALUES 2000000
#define MG_JSON_MAX_MEMBERS 256 /* of one object */

/* Respells the decoded @text, an object in JSON as people type it, in the small part of JSON that
 * every json-glib reads alike. Left to itself, json-glib recurses without limit, drops a second
 * root, lets the last duplicate win, wraps big integers and cuts a string at \u0000.
 *
 * Errors are in MG_LEVEL_ERROR and give a line and column. A member given twice is left out and
 * reported in @duplicate, so that the caller can look at the format's version first.
 *
 * The entries of the root's list called @parts_member (nullable) are left out too, and appended
 * to @parts (nullable) as strings of their own. */
char *mg_json_guard (const char *text,
                     const char *parts_member,
                     GPtrArray *parts,
                     GError **duplicate,
                     GError **error);

/* Reads all of @text as a decimal number. One too large to be held exactly becomes ±2^53, which is
 * just outside the range of mg_json_get_int(). */
gboolean mg_json_guard_read_number (const char *text, double *number);

G_END_DECLS
