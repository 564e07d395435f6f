/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-stored.h"

#include "mg-level-loader.h"
#include "mg-pack-file.h"

char *
mg_stored_dup_key (const MgLevel *level)
{
  const char *texts[] = { level->spec->title, level->spec->author, level->spec->description };
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_SHA256);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *text = g_strstrip (g_strdup (texts[i] != NULL ? texts[i] : ""));

      g_checksum_update (digest, (const guchar *) text, (gssize) strlen (text) + 1);
    }

  for (int i = 0; i < MG_N_LETTERS; i++)
    {
      guint32 rgb;

      if (mg_palette_lookup (&level->spec->palette, (MgGlaze) ('a' + i), &rgb))
        {
          g_autofree char *color = g_strdup_printf ("%c%06x", 'a' + i, rgb);

          g_checksum_update (digest, (const guchar *) color, -1);
        }
    }

  return g_strdup_printf ("%s-%.12s", level->id, g_checksum_get_string (digest));
}

const char *
mg_stored_get_mark (MgOrigin origin)
{
  return origin == MG_ORIGIN_MADE ? ".made" : origin == MG_ORIGIN_GENERATED ? ".generated" : "";
}

MgOrigin
mg_stored_get_origin (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  char *suffix = strrchr (name, '.');

  if (suffix != NULL)
    *suffix = '\0';
  if (g_str_has_suffix (name, mg_stored_get_mark (MG_ORIGIN_MADE)))
    return MG_ORIGIN_MADE;
  if (g_str_has_suffix (name, mg_stored_get_mark (MG_ORIGIN_GENERATED)))
    return MG_ORIGIN_GENERATED;
  return MG_ORIGIN_OPENED;
}

MgLevel *
mg_stored_read_level (GFile *file, GError **fault)
{
  MgLevel *level = mg_level_load (file, NULL, NULL, fault);

  /* A level that was stored without a title is named after its file, which starts with its id. */
  if (level != NULL && level->spec->title != NULL &&
      g_str_has_prefix (level->spec->title, level->id))
    g_clear_pointer (&level->spec->title, g_free);

  return level;
}

MgPack *
mg_stored_read_pack (GFile *file, GError **fault)
{
  g_autoptr (GBytes) contents = mg_file_load_bounded (file, MG_LEVEL_FILE_MAX_BYTES, NULL, fault);
  g_autofree char *name = mg_level_dup_file_name (file);

  return contents != NULL ? mg_pack_file_read (contents, name, NULL, fault) : NULL;
}

MgProgress *
mg_stored_read_progress (GFile *file, const char *id, MgLevel *level, GError **fault)
{
  g_autoptr (GBytes) contents = mg_file_load_bounded (file, MG_PROGRESS_MAX_BYTES, NULL, fault);

  if (contents == NULL)
    return NULL;

  MgProgress *progress = mg_progress_read (contents, id, level, fault);

  return progress != NULL ? progress : mg_progress_salvage (contents, id, level);
}

gboolean
mg_stored_is_damage (const GError *fault)
{
  return fault != NULL && fault->domain == MG_LEVEL_ERROR && fault->code != MG_LEVEL_ERROR_TOO_NEW;
}
