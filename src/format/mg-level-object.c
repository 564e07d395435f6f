/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-level-object.h"

#include "mg-level-file.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#define EXTENSION ".mosaic"

const MgJsonFormat mg_level_object_format = { "mosaic", MG_LEVEL_FILE_VERSION,
                                              MG_LEVEL_FILE_MAX_BYTES, "levels" };

gboolean
mg_level_object_read_text (JsonObject *object, const char *name, char **value, GError **error)
{
  const char *text = "";

  if (!mg_json_get_text (object, name, MG_LEVEL_FILE_MAX_TEXT, &text, error))
    return FALSE;

  if (text[strspn (text, " \t\r\n")] != '\0')
    *value = g_strdup (text);
  return TRUE;
}

char *
mg_level_object_make_title (const char *file_name)
{
  if (file_name == NULL)
    return NULL;

  g_autofree char *lower = g_ascii_strdown (file_name, -1);
  gsize length = strlen (file_name);

  if (length > strlen (EXTENSION) && g_str_has_suffix (lower, EXTENSION))
    length -= strlen (EXTENSION);

  return g_utf8_make_valid (file_name, (gssize) MIN (length, MG_LEVEL_FILE_MAX_TEXT));
}

/* What to do with a file that is of another kind altogether, or NULL. */
static const char *
advise_on_kind (GBytes *contents)
{
  gsize size;
  const guchar *data = g_bytes_get_data (contents, &size);
  g_autofree char *type = size > 0 ? g_content_type_guess (NULL, data, size, NULL) : g_strdup ("");

  if (g_str_has_prefix (type, "image/"))
    return _ ("this is an image, not a level; to make a level of it, open it on its own in Mosaic "
              "Grid, or choose “Image…” in the editor");
  if (g_str_has_suffix (type, "/rtf"))
    return _ ("this file was saved as rich text; save it as plain text");
  return NULL;
}

JsonObject *
mg_level_object_parse (GBytes *contents, GPtrArray *parts, GError **error)
{
  JsonObject *level = mg_json_read_parts (contents, &mg_level_object_format, parts, error);
  const char *advice = level == NULL ? advise_on_kind (contents) : NULL;

  if (advice != NULL)
    {
      g_clear_error (error);
      g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, advice);
    }

  return level;
}

gboolean
mg_level_object_is_pack (JsonObject *root)
{
  gint64 version = MG_PACK_FILE_VERSION;

  mg_json_get_int (root, "mosaic", 1, MG_LEVEL_FILE_VERSION, &version, NULL);

  /* To a level from before there were packs, `levels` is a member like any other. */
  return mg_json_find (root, "levels") != NULL &&
         (version >= MG_PACK_FILE_VERSION || mg_json_find (root, "board") == NULL);
}

void
mg_level_object_write_text (GString *file, const char *name, const char *text)
{
  if (text == NULL || *text == '\0')
    return;

  g_autofree char *quoted = mg_json_quote (text);

  g_string_append_printf (file, ",\n  \"%s\": %s", name, quoted);
}
