/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-json.h"

#include "mg-json-guard.h"
#include "mg-level-spec.h"
#include "mg-text.h"

#include <glib/gi18n.h>

const char *
mg_json_as_text (JsonNode *node)
{
  return json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node) : NULL;
}

static gboolean
as_number (JsonNode *node, double *number)
{
  const char *text = mg_json_as_text (node);
  GType type = json_node_get_value_type (node);

  if (text != NULL)
    {
      g_autofree char *copy = g_strdup (text);

      return mg_json_guard_read_number (g_strstrip (copy), number);
    }

  if (type != G_TYPE_DOUBLE && type != G_TYPE_INT64)
    return FALSE;

  *number = json_node_get_double (node);
  return TRUE;
}

gboolean
mg_json_as_int (JsonNode *node, gint64 min, gint64 max, gint64 *value)
{
  double number;

  if (!as_number (node, &number) || !(number >= (double) min && number <= (double) max) ||
      number != (double) (gint64) number)
    return FALSE;

  *value = (gint64) number;
  return TRUE;
}

static gboolean
check_version (JsonObject *object, const MgJsonFormat *format, GError **error)
{
  JsonNode *node = mg_json_find (object, format->version_member);
  double number;
  gint64 version;

  if (node == NULL)
    {
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                   _ ("the format’s version is missing; add \"%s\": %d"), format->version_member,
                   1);
      return FALSE;
    }

  if (as_number (node, &number) && number > format->version)
    {
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_NEW,
                   _ ("this is in a newer format (version %g); upgrade Mosaic Grid to open it"),
                   number);
      return FALSE;
    }

  return mg_json_get_int (object, format->version_member, 1, format->version, &version, error);
}

static JsonObject *
parse (const char *clean, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) parse_error = NULL;

  if (json_parser_load_from_data (parser, clean, -1, &parse_error))
    return json_node_dup_object (json_parser_get_root (parser));

  g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, parse_error->message);
  return NULL;
}

JsonObject *
mg_json_read (GBytes *bytes, const MgJsonFormat *format, GError **error)
{
  return mg_json_read_parts (bytes, format, NULL, error);
}

JsonObject *
mg_json_read_parts (GBytes *bytes, const MgJsonFormat *format, GPtrArray *parts, GError **error)
{
  if (g_bytes_get_size (bytes) > format->max_bytes)
    {
      g_autofree char *limit = g_format_size_full (format->max_bytes, G_FORMAT_SIZE_IEC_UNITS);

      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_LARGE,
                   _ ("the file is too large, the limit is %s"), limit);
      return NULL;
    }

  g_autoptr (GError) duplicate = NULL;
  g_autofree char *text = mg_text_decode (bytes, error);
  g_autofree char *clean =
      text != NULL ? mg_json_guard (text, format->parts_member, parts, &duplicate, error) : NULL;
  g_autoptr (JsonObject) object = clean != NULL ? parse (clean, error) : NULL;

  if (object == NULL || !check_version (object, format, error))
    return NULL;

  if (duplicate != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&duplicate));
      return NULL;
    }

  return g_steal_pointer (&object);
}

JsonObject *
mg_json_read_part (const char *part, const MgJsonFormat *format, GError **error)
{
  if (*part != '{')
    {
      g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                           _ ("it must be written out in curly brackets, as in a file of its own"));
      return NULL;
    }

  g_autoptr (JsonObject) object = parse (part, error);

  if (object == NULL || (mg_json_find (object, format->version_member) != NULL &&
                         !check_version (object, format, error)))
    return NULL;

  return g_steal_pointer (&object);
}

JsonNode *
mg_json_find (JsonObject *object, const char *name)
{
  JsonObjectIter iter;
  const char *written;
  JsonNode *node;

  json_object_iter_init (&iter, object);
  while (json_object_iter_next (&iter, &written, &node))
    if (g_ascii_strcasecmp (written, name) == 0)
      return JSON_NODE_HOLDS_NULL (node) ? NULL : node;

  return NULL;
}

gboolean
mg_json_require (JsonObject *object, const char *name, GError **error)
{
  if (mg_json_find (object, name) != NULL)
    return TRUE;

  g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("‘%s’ is missing"), name);
  return FALSE;
}

gboolean
mg_json_get_int (JsonObject *object,
                 const char *name,
                 gint64 min,
                 gint64 max,
                 gint64 *value,
                 GError **error)
{
  JsonNode *node = mg_json_find (object, name);

  if (node == NULL || mg_json_as_int (node, min, max, value))
    return TRUE;

  if (min == max)
    g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("‘%s’ must be %lld"), name,
                 (long long) min);
  else
    g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                 _ ("‘%s’ must be a whole number from %lld to %lld"), name, (long long) min,
                 (long long) max);
  return FALSE;
}

gboolean
mg_json_get_boolean (JsonObject *object, const char *name, gboolean *value, GError **error)
{
  JsonNode *node = mg_json_find (object, name);

  if (node == NULL)
    return TRUE;

  const char *text = mg_json_as_text (node);

  if (json_node_get_value_type (node) == G_TYPE_BOOLEAN)
    *value = json_node_get_boolean (node);
  else if (text != NULL && g_ascii_strcasecmp (text, "true") == 0)
    *value = TRUE;
  else if (text != NULL && g_ascii_strcasecmp (text, "false") == 0)
    *value = FALSE;
  else
    {
      /* Translators: keep the words true and false, which are typed in the file. */
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("‘%s’ must be true or false"),
                   name);
      return FALSE;
    }

  return TRUE;
}

gboolean
mg_json_get_text (JsonObject *object,
                  const char *name,
                  guint max_characters,
                  const char **value,
                  GError **error)
{
  JsonNode *node = mg_json_find (object, name);

  if (node == NULL)
    return TRUE;

  const char *text = mg_json_as_text (node);

  if (text == NULL)
    {
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                   _ ("‘%s’ must be text in double quotes"), name);
      return FALSE;
    }

  guint length = g_utf8_strlen (text, -1);

  if (length > max_characters)
    {
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_LARGE,
                   ngettext ("‘%s’ has %u character, the limit is %u",
                             "‘%s’ has %u characters, the limit is %u", length),
                   name, length, max_characters);
      return FALSE;
    }

  *value = text;
  return TRUE;
}

gboolean
mg_json_get_array (JsonObject *object, const char *name, JsonArray **value, GError **error)
{
  JsonNode *node = mg_json_find (object, name);

  if (node == NULL)
    return TRUE;

  if (!JSON_NODE_HOLDS_ARRAY (node))
    {
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                   _ ("‘%s’ must be a list in square brackets"), name);
      return FALSE;
    }

  *value = json_node_get_array (node);
  return TRUE;
}

void
mg_json_warn (GPtrArray *warnings, const char *place, const char *warning)
{
  if (warnings != NULL && warnings->len <= MG_JSON_MAX_WARNINGS)
    g_ptr_array_add (warnings, warnings->len < MG_JSON_MAX_WARNINGS
                                   ? g_strconcat (place, warning, NULL)
                                   : g_strdup (_ ("further unknown members are ignored")));
}

void
mg_json_warn_unknown (JsonObject *object,
                      const char *const *known,
                      const char *place,
                      GPtrArray *warnings)
{
  g_autoptr (GList) names = warnings != NULL ? json_object_get_members (object) : NULL;

  for (GList *name = names; name != NULL && warnings->len <= MG_JSON_MAX_WARNINGS;
       name = name->next)
    {
      g_autofree char *lower = g_ascii_strdown (name->data, -1);

      if (g_strv_contains (known, lower))
        continue;

      g_autofree char *excerpt = mg_text_excerpt (name->data);
      g_autofree char *warning = g_strdup_printf (_ ("unknown member ‘%s’ is ignored"), excerpt);

      mg_json_warn (warnings, place, warning);
    }
}

char *
mg_json_quote (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), valid);
  g_autofree char *generated = json_to_string (node, FALSE);
  GString *quoted = g_string_new (generated);

  /* json-glib leaves the last control character bare, which is not JSON. */
  g_string_replace (quoted, "\x1f", "\\u001f", 0);

  return g_string_free (quoted, FALSE);
}
