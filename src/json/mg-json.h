/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* Reading JSON that anyone may have written. Every error is in MG_LEVEL_ERROR. */

#define MG_JSON_MAX_INT ((G_GINT64_CONSTANT (1) << 53) - 1)
#define MG_JSON_MAX_WARNINGS 10

/* A kind of document: an object that gives its format's version in one member. */
typedef struct
{
  const char *version_member;
  int version; /* the newest that can be read; they count from 1 */
  gsize max_bytes;
  const char *parts_member; /* nullable; a list of objects that are documents of their own */
} MgJsonFormat;

/* Any bytes are safe to pass. A version that is too new is reported before any other fault of the
 * members, as MG_LEVEL_ERROR_TOO_NEW. In the result every string is UTF-8, every number is a
 * double, and no two members of an object have names that differ only in case. */
JsonObject *mg_json_read (GBytes *bytes, const MgJsonFormat *format, GError **error);

/* Like mg_json_read(), but the entries of the format's list of parts are appended to @parts
 * (nullable), as strings for mg_json_read_part(). In the result that list is empty. Parsing one at
 * a time, a long document takes no more memory than a short one, beside its text. */
JsonObject *mg_json_read_parts (GBytes *bytes,
                                const MgJsonFormat *format,
                                GPtrArray *parts,
                                GError **error);

/* A part need not give its version. */
JsonObject *mg_json_read_part (const char *part, const MgJsonFormat *format, GError **error);

/* The member called @name in any letter case, or NULL if it is absent or null. */
JsonNode *mg_json_find (JsonObject *object, const char *name);
gboolean mg_json_require (JsonObject *object, const char *name, GError **error);

/* The getters leave @value alone if mg_json_find() finds nothing, so set the default first. An
 * error names the member; the caller prefixes where @object is. Texts and arrays are borrowed. */

/* Takes 2, 2.0 and "2" alike. @min and @max are within ±MG_JSON_MAX_INT. */
gboolean mg_json_get_int (JsonObject *object,
                          const char *name,
                          gint64 min,
                          gint64 max,
                          gint64 *value,
                          GError **error);
gboolean mg_json_get_boolean (JsonObject *object,
                              const char *name,
                              gboolean *value,
                              GError **error);
gboolean mg_json_get_text (JsonObject *object,
                           const char *name,
                           guint max_characters,
                           const char **value,
                           GError **error);
gboolean mg_json_get_array (JsonObject *object,
                            const char *name,
                            JsonArray **value,
                            GError **error);

/* The string in @node, or NULL if it holds anything else. */
const char *mg_json_as_text (JsonNode *node);

/* Whether @node holds a whole number from @min to @max, spelled as for mg_json_get_int(). */
gboolean mg_json_as_int (JsonNode *node, gint64 min, gint64 max, gint64 *value);

/* Appends to @warnings (nullable) the @warning that a member at @place is ignored. Past
 * MG_JSON_MAX_WARNINGS, one last message stands for the rest. */
void mg_json_warn (GPtrArray *warnings, const char *place, const char *warning);

/* Warns of each member that is not in the NULL-terminated @known. */
void mg_json_warn_unknown (JsonObject *object,
                           const char *const *known,
                           const char *place,
                           GPtrArray *warnings);

/* @text as a JSON string, quotes included. */
char *mg_json_quote (const char *text);

G_END_DECLS
