/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-change.h"

#include <glib/gi18n.h>

#include "mg-pack-file.h"
#include "mg-save-file.h"
#include "mg-stored.h"

MgChange *
mg_change_new (MgChangeKind kind, GFile *file, const char *name)
{
  MgChange *self = g_atomic_rc_box_new (MgChange);

  *self = (MgChange){ kind, g_object_ref (file), g_strdup (name) };
  return self;
}

MgChange *
mg_change_ref (MgChange *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
change_clear (gpointer data)
{
  MgChange *self = data;

  g_object_unref (self->file);
  g_free (self->name);
  g_clear_pointer (&self->level, mg_level_unref);
  g_clear_pointer (&self->progress, mg_progress_unref);
  g_free (self->text);
  g_clear_pointer (&self->pack, mg_pack_unref);
}

void
mg_change_unref (MgChange *self)
{
  g_atomic_rc_box_release_full (self, change_clear);
}

gboolean
mg_change_is_removal (const MgChange *self)
{
  return self->level == NULL && self->text == NULL && self->pack == NULL;
}

static gboolean
holds_another_level (const MgChange *self, GError **fault)
{
  g_autoptr (MgLevel) level = mg_stored_read_level (self->file, fault);
  g_autofree char *key = level != NULL ? mg_stored_dup_key (level) : NULL;

  return key != NULL && !g_str_has_prefix (key, self->name);
}

/* Whether @fault, from reading a file, forbids touching it. */
static gboolean
is_obstacle (const GError *fault)
{
  return fault != NULL && fault->domain != MG_LEVEL_ERROR && !mg_save_file_is_missing (fault);
}

static char *
compose (const MgChange *self, const MgProgress *found, GError **error)
{
  if (self->kind == MG_CHANGE_PACK)
    return mg_pack_file_write (self->pack, error);
  if (self->kind == MG_CHANGE_LEVEL)
    return mg_level_file_write (self->level->spec);
  if (found == NULL || self->follows_removal)
    return mg_progress_write (self->progress);

  g_autoptr (MgProgress) merged = mg_progress_merge (self->progress, found);

  return mg_progress_write (merged);
}

gboolean
mg_change_make (const MgChange *self, MgReporter *reporter, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (MgProgress) found =
      self->kind == MG_CHANGE_PROGRESS
          ? mg_stored_read_progress (self->file, self->name, self->level, &fault)
          : NULL;
  gboolean foreign = self->kind == MG_CHANGE_LEVEL && holds_another_level (self, &fault);
  gboolean removal = mg_change_is_removal (self);

  if (foreign && removal)
    return TRUE;

  if (is_obstacle (fault))
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return FALSE;
    }

  if (g_error_matches (fault, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_NEW) && !removal &&
      !self->follows_removal)
    {
      g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_NEW,
                           _ ("A file from a newer version of Mosaic Grid would be replaced"));
      return FALSE;
    }

  const char *path = g_file_peek_path (self->file);
  g_autofree char *text = removal ? NULL : compose (self, found, error);

  if (!removal && text == NULL)
    return FALSE;
  if (!foreign && !mg_stored_is_damage (fault))
    return removal ? mg_save_file_remove (path, error) : mg_save_file_write (path, text, error);

  if (!(removal ? mg_save_file_set_aside (path, error)
                : mg_save_file_write_anew (path, text, error)))
    return FALSE;

  mg_reporter_tell_set_aside (reporter, self->file, self->kind == MG_CHANGE_PROGRESS && !removal);
  return TRUE;
}
