/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-pack-file.h"

#include "mg-level-object.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  gboolean mural;
  GPtrArray *levels;
  GArray *places;
  GPtrArray *warnings; /* nullable */
} Reading;

static gboolean
read_place (JsonObject *panel, GArray *places, GError **error)
{
  JsonArray *pair = NULL;
  gint64 x;
  gint64 y;

  if (!mg_json_require (panel, "place", error))
    return FALSE;

  if (!mg_json_get_array (panel, "place", &pair, NULL) || json_array_get_length (pair) != 2 ||
      !mg_json_as_int (json_array_get_element (pair, 0), 0, MG_MAX_MURAL_SIDE - 1, &x) ||
      !mg_json_as_int (json_array_get_element (pair, 1), 0, MG_MAX_MURAL_SIDE - 1, &y))
    {
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                   _ ("‘place’ must be two whole numbers from 0 to %d, such as [6, 0]"),
                   MG_MAX_MURAL_SIDE - 1);
      return FALSE;
    }

  g_array_append_vals (places, &(MgCell){ (int) x, (int) y }, 1);
  return TRUE;
}

static gboolean
read_level (const Reading *reading, JsonObject *object, GPtrArray *warnings, GError **error)
{
  if (mg_level_object_is_pack (object))
    {
      g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                           _ ("a pack cannot hold another pack"));
      return FALSE;
    }

  if (!reading->mural && mg_json_find (object, "place") != NULL)
    mg_json_warn (warnings, "", _ ("‘place’ is ignored, since the pack lacks \"mural\": true"));

  MgLevelSpec *spec = mg_level_object_read (object, TRUE, "place", warnings, error);
  MgLevel *level = spec != NULL ? mg_level_new (spec, error) : NULL;

  if (level == NULL)
    return FALSE;

  g_ptr_array_add (reading->levels, level);
  return !reading->mural || read_place (object, reading->places, error);
}

static gboolean
read_part (const Reading *reading, const char *part, guint index, GError **error)
{
  g_autoptr (JsonObject) object = mg_json_read_part (part, &mg_level_object_format, error);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *title = NULL;
  gboolean is_read = object != NULL && read_level (reading, object, warnings, error);

  if (object != NULL)
    mg_level_object_read_text (object, "title", &title, NULL);

  g_autofree char *place = mg_pack_name_place (index, title);

  for (guint i = 0; i < warnings->len; i++)
    mg_json_warn (reading->warnings, place, warnings->pdata[i]);
  if (!is_read)
    g_prefix_error_literal (error, place);

  return is_read;
}

static gboolean
check_head (JsonObject *root, GPtrArray *parts, GError **error)
{
  JsonArray *levels;
  gint64 version;

  if (!mg_json_require (root, "levels", error) ||
      !mg_json_get_array (root, "levels", &levels, error))
    return FALSE;

  if (!mg_json_get_int (root, "mosaic", MG_PACK_FILE_VERSION, MG_LEVEL_FILE_VERSION, &version,
                        NULL))
    {
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("a pack needs \"mosaic\": %d"),
                   MG_PACK_FILE_VERSION);
      return FALSE;
    }

  return mg_pack_check_length (parts->len, error);
}

static MgPack *
read_pack (JsonObject *root,
           GPtrArray *parts,
           const char *file_name,
           GPtrArray *warnings,
           GError **error)
{
  static const char *const members[] = { "mosaic", "title",  "author", "description",
                                         "mural",  "levels", NULL };
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_level_unref);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (MgCell));
  Reading reading = { FALSE, levels, places, warnings };
  g_autofree char *title = NULL;
  g_autofree char *author = NULL;
  g_autofree char *description = NULL;

  mg_json_warn_unknown (root, members, "", warnings);
  if (!check_head (root, parts, error) ||
      !mg_level_object_read_text (root, "title", &title, error) ||
      !mg_level_object_read_text (root, "author", &author, error) ||
      !mg_level_object_read_text (root, "description", &description, error) ||
      !mg_json_get_boolean (root, "mural", &reading.mural, error))
    return NULL;

  for (guint i = 0; i < parts->len; i++)
    if (!read_part (&reading, parts->pdata[i], i, error))
      return NULL;

  if (title == NULL)
    title = mg_level_object_make_title (file_name);

  return mg_pack_new (&(MgPackSpec){ title, author, description, levels->len,
                                     (MgLevel **) levels->pdata,
                                     reading.mural ? (MgCell *) places->data : NULL },
                      error);
}

MgPack *
mg_pack_file_read (GBytes *contents, const char *file_name, GPtrArray *warnings, GError **error)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (JsonObject) root = mg_level_object_parse (contents, parts, error);

  return root != NULL ? read_pack (root, parts, file_name, warnings, error) : NULL;
}

static MgLevel *
read_lone_level (JsonObject *root, const char *file_name, GPtrArray *warnings, GError **error)
{
  MgLevelSpec *spec = mg_level_object_read (root, TRUE, NULL, warnings, error);

  if (spec != NULL && spec->title == NULL)
    spec->title = mg_level_object_make_title (file_name);

  return spec != NULL ? mg_level_new (spec, error) : NULL;
}

gboolean
mg_mosaic_read (MgMosaic *self,
                GBytes *contents,
                const char *file_name,
                GPtrArray *warnings,
                GError **error)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (JsonObject) root = mg_level_object_parse (contents, parts, error);

  *self = (MgMosaic){ 0 };
  if (root != NULL && mg_level_object_is_pack (root))
    self->pack = read_pack (root, parts, file_name, warnings, error);
  else if (root != NULL)
    self->level = read_lone_level (root, file_name, warnings, error);

  if (self->pack != NULL && self->pack->n_levels == 0)
    {
      g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                           _ ("the pack has no levels"));
      mg_mosaic_clear (self);
    }

  return self->level != NULL || self->pack != NULL;
}

void
mg_mosaic_clear (MgMosaic *self)
{
  g_clear_pointer (&self->level, mg_level_unref);
  g_clear_pointer (&self->pack, mg_pack_unref);
}

/* As in its own file, but indented, and with its place after its version. */
static void
write_level (GString *file, const MgPack *pack, guint index)
{
  g_autofree char *text = mg_level_file_write (pack->levels[index]->spec);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_string_append_printf (file, "\n    %s", lines[i]);
      if (i == 1 && pack->mural)
        g_string_append_printf (file, "\n      \"place\": [%d, %d],", pack->places[index].x,
                                pack->places[index].y);
    }
}

static gboolean
check_limits (const GString *file, GError **error)
{
  static const char *const texts[] = { "title", "author", "description" };
  g_autoptr (GBytes) contents = g_bytes_new_static (file->str, file->len);
  g_autoptr (JsonObject) root = mg_level_object_parse (contents, NULL, error);
  const char *text;

  for (guint i = 0; root != NULL && i < G_N_ELEMENTS (texts); i++)
    if (!mg_json_get_text (root, texts[i], MG_LEVEL_FILE_MAX_TEXT, &text, error))
      return FALSE;

  return root != NULL;
}

char *
mg_pack_file_write (const MgPack *pack, GError **error)
{
  g_autoptr (GString) file = g_string_new (NULL);

  g_string_append_printf (file, "{\n  \"mosaic\": %d", MG_PACK_FILE_VERSION);
  mg_level_object_write_text (file, "title", pack->title);
  mg_level_object_write_text (file, "author", pack->author);
  mg_level_object_write_text (file, "description", pack->description);
  if (pack->mural)
    g_string_append (file, ",\n  \"mural\": true");
  g_string_append (file, ",\n  \"levels\": [");
  for (guint i = 0; i < pack->n_levels; i++)
    {
      g_string_append (file, i > 0 ? "," : "");
      write_level (file, pack, i);
    }
  g_string_append (file, pack->n_levels > 0 ? "\n  ]\n}\n" : "]\n}\n");

  return check_limits (file, error) ? g_string_free (g_steal_pointer (&file), FALSE) : NULL;
}
