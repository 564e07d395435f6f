/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-pack.h"

#include "mg-line.h"

#include <glib/gi18n.h>

#define MAX_TITLE_LENGTH 40 /* in a message */

char *
mg_pack_name_level (guint index, const char *title)
{
  if (title == NULL)
    return g_strdup_printf (_ ("level %u"), index + 1);

  g_autofree char *line = mg_line_fit (title, MAX_TITLE_LENGTH);

  /* Translators: a level's number in a pack, and its title. */
  return g_strdup_printf (_ ("level %u, ‘%s’"), index + 1, line);
}

char *
mg_pack_name_place (guint index, const char *title)
{
  g_autofree char *name = mg_pack_name_level (index, title);

  /* Translators: a level of a pack. What is wrong with it follows. */
  return g_strdup_printf (C_ ("level", "%s: "), name);
}

static void
add_words (GChecksum *checksum, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);
  g_autofree char *normal = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  g_auto (GStrv) words = g_strsplit_set (normal, " \t\r\n", -1);

  for (GStrv word = words; *word != NULL; word++)
    if (**word != '\0')
      {
        g_checksum_update (checksum, (const guchar *) *word, -1);
        g_checksum_update (checksum, (const guchar *) " ", -1);
      }
  g_checksum_update (checksum, (const guchar *) "\n", -1);
}

static void
compute_id (MgPack *self)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  add_words (checksum, self->title);
  add_words (checksum, self->author);
  g_strlcpy (self->id, g_checksum_get_string (checksum), sizeof self->id);
}

static gboolean
fail_panel (const MgPack *self, guint index, const char *fault, GError **error)
{
  g_autofree char *place = mg_pack_name_place (index, self->levels[index]->spec->title);

  g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, "%s%s", place, fault);
  return FALSE;
}

static gboolean
is_within_limits (int place, int extent)
{
  return place >= 0 && place <= MG_MAX_MURAL_SIDE - extent;
}

static gboolean
measure_picture (MgPack *self, GError **error)
{
  for (guint i = 0; i < self->n_levels; i++)
    {
      const MgLevel *level = self->levels[i];
      MgCell place = self->places[i];
      MgCell end = { level->origin.x + level->board->width,
                     level->origin.y + level->board->height };

      if (!is_within_limits (place.x, end.x) || !is_within_limits (place.y, end.y))
        {
          g_autofree char *fault = g_strdup_printf (
              _ ("the panel lies outside the picture, whose limit is %d cells a side"),
              MG_MAX_MURAL_SIDE);

          return fail_panel (self, i, fault, error);
        }

      self->width = MAX (self->width, place.x + end.x);
      self->height = MAX (self->height, place.y + end.y);
    }

  return TRUE;
}

/* @owners has the number, from 1, of the panel on each cell of the picture. */
static char *
find_panel_fault (const MgPack *self, guint index, guint16 *owners)
{
  const MgLevel *level = self->levels[index];
  guint first = index;

  mg_pack_find (self, level->id, &first);
  if (first != index)
    return g_strdup_printf (_ ("it is the same puzzle as level %u; a mural’s panels must differ"),
                            first + 1);

  for (guint i = 0; i < level->board->n_tiles; i++)
    {
      MgCell cell = mg_tile_get_cell (level->board->tiles[i], mg_pack_get_corner (self, index));
      guint16 *owner = &owners[cell.y * self->width + cell.x];

      if (*owner != 0)
        return g_strdup_printf (_ ("it overlaps level %u at [%d, %d]"), *owner, cell.x, cell.y);
      *owner = index + 1;
    }

  return NULL;
}

static gboolean
check_panels (const MgPack *self, GError **error)
{
  g_autofree guint16 *owners = g_new0 (guint16, (gsize) self->width * self->height);

  for (guint i = 0; i < self->n_levels; i++)
    {
      g_autofree char *fault = find_panel_fault (self, i, owners);

      if (fault != NULL)
        return fail_panel (self, i, fault, error);
    }

  return TRUE;
}

gboolean
mg_pack_check_length (guint n_levels, GError **error)
{
  if (n_levels > MG_MAX_PACK_LEVELS)
    g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_LARGE,
                 _ ("the pack has %u levels, the limit is %d"), n_levels, MG_MAX_PACK_LEVELS);

  return n_levels <= MG_MAX_PACK_LEVELS;
}

MgPack *
mg_pack_new (const MgPackSpec *spec, GError **error)
{
  if (!mg_pack_check_length (spec->n_levels, error))
    return NULL;

  g_autoptr (MgPack) self = g_atomic_rc_box_new0 (MgPack);

  self->title = g_strdup (spec->title);
  self->author = g_strdup (spec->author);
  self->description = g_strdup (spec->description);
  self->n_levels = spec->n_levels;
  self->levels = g_new (MgLevel *, spec->n_levels);
  for (guint i = 0; i < spec->n_levels; i++)
    self->levels[i] = mg_level_ref (spec->levels[i]);
  compute_id (self);

  self->mural = spec->places != NULL && spec->n_levels > 0;
  if (self->mural)
    {
      self->places = g_memdup2 (spec->places, spec->n_levels * sizeof *spec->places);
      if (!measure_picture (self, error) || !check_panels (self, error))
        return NULL;
    }

  return g_steal_pointer (&self);
}

MgPack *
mg_pack_ref (MgPack *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_pack (gpointer data)
{
  MgPack *self = data;

  for (guint i = 0; i < self->n_levels; i++)
    mg_level_unref (self->levels[i]);
  g_free (self->levels);
  g_free (self->places);
  g_free (self->title);
  g_free (self->author);
  g_free (self->description);
}

void
mg_pack_unref (MgPack *self)
{
  g_atomic_rc_box_release_full (self, clear_pack);
}

MgPackSpec
mg_pack_get_spec (const MgPack *self)
{
  return (MgPackSpec){ self->title,    self->author, self->description,
                       self->n_levels, self->levels, self->places };
}

MgCell
mg_pack_get_corner (const MgPack *self, guint index)
{
  MgCell origin = self->levels[index]->origin;

  return (MgCell){ self->places[index].x + origin.x, self->places[index].y + origin.y };
}

gboolean
mg_pack_find (const MgPack *self, const char *level_id, guint *index)
{
  for (guint i = 0; i < self->n_levels; i++)
    if (g_str_equal (self->levels[i]->id, level_id))
      {
        if (index != NULL)
          *index = i;
        return TRUE;
      }

  return FALSE;
}
