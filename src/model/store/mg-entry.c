/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-entry-private.h"

#include <glib/gi18n.h>

#include "mg-stored.h"

struct _MgEntry
{
  GObject parent_instance;

  MgDisk *disk;
  char *id;
  char *key; /* NULL until its level has been read */
  char *title;
  GPtrArray *files; /* the player may have several copies; the first is the one to read */
  char *shelf_id;
  MgLevel *level; /* instead of files, on a shelf */
  gboolean panel;
  MgEntryInfo info;
  guint revision;
  gboolean broken;
  gboolean deleted;
};

G_DEFINE_FINAL_TYPE (MgEntry, mg_entry, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  MgEntrySource *source;
  gboolean solved;
  MgSolution *solution;
} Load;

static void
mg_entry_finalize (GObject *object)
{
  MgEntry *self = MG_ENTRY (object);

  g_object_unref (self->disk);
  g_free (self->id);
  g_free (self->key);
  g_free (self->title);
  g_ptr_array_unref (self->files);
  g_free (self->shelf_id);
  g_clear_pointer (&self->level, mg_level_unref);

  G_OBJECT_CLASS (mg_entry_parent_class)->finalize (object);
}

static void
mg_entry_class_init (MgEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_entry_finalize;

  changed_signal = g_signal_new ("changed", MG_TYPE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mg_entry_init (MgEntry *self)
{
  self->files = g_ptr_array_new_with_free_func (g_object_unref);
  self->broken = TRUE;
  self->info.state = MG_ENTRY_BROKEN;
}

static void
set_title (MgEntry *self, const char *title)
{
  char *copy = g_strdup (title != NULL && *title != '\0' ? title : _ ("Untitled"));

  g_free (self->title);
  self->info.title = self->title = copy;
}

static void
update_state (MgEntry *self)
{
  if (self->broken)
    self->info.state = MG_ENTRY_BROKEN;
  else if (self->info.stars > 0)
    self->info.state = MG_ENTRY_SOLVED;
  else
    self->info.state = self->info.in_progress ? MG_ENTRY_STARTED : MG_ENTRY_NEW;
}

MgEntry *
mg_entry_new (MgDisk *disk, const char *id, const char *title)
{
  MgEntry *self = g_object_new (MG_TYPE_ENTRY, NULL);

  self->disk = g_object_ref (disk);
  self->id = g_strdup (id);
  set_title (self, title);

  return self;
}

const char *
mg_entry_get_id (MgEntry *self)
{
  return self->id;
}

const char *
mg_entry_get_key (MgEntry *self)
{
  return self->key != NULL ? self->key : self->id;
}

const MgEntryInfo *
mg_entry_get_info (MgEntry *self)
{
  return &self->info;
}

MgOrigin
mg_entry_get_origin (MgEntry *self)
{
  MgOrigin origin = MG_ORIGIN_GENERATED;

  for (guint i = 0; i < self->files->len; i++)
    origin = MAX (origin, mg_stored_get_origin (self->files->pdata[i]));

  return origin;
}

const char *
mg_entry_get_shelf_id (MgEntry *self)
{
  return self->shelf_id;
}

gboolean
mg_entry_is_panel (MgEntry *self)
{
  return self->panel;
}

void
mg_entry_set_panel (MgEntry *self, gboolean panel)
{
  self->panel = panel;
}

void
mg_entry_set_grade (MgEntry *self, MgGrade grade)
{
  self->info.grade = grade;
}

gboolean
mg_entry_is_played (MgEntry *self)
{
  return self->info.in_progress || self->info.stars > 0;
}

GFile *
mg_entry_get_file (MgEntry *self)
{
  return self->files->len > 0 ? self->files->pdata[0] : NULL;
}

guint
mg_entry_get_revision (MgEntry *self)
{
  return self->revision;
}

static gboolean
find_file (MgEntry *self, GFile *file, guint *index)
{
  return g_ptr_array_find_with_equal_func (self->files, file, (GEqualFunc) g_file_equal, index);
}

gboolean
mg_entry_has_file (MgEntry *self, GFile *file)
{
  return find_file (self, file, NULL);
}

void
mg_entry_add_file (MgEntry *self, GFile *file)
{
  if (!find_file (self, file, NULL))
    g_ptr_array_add (self->files, g_object_ref (file));
}

void
mg_entry_describe (MgEntry *self, GFile *file, const MgEntryInfo *info)
{
  guint index;

  g_object_ref (file);
  if (find_file (self, file, &index))
    g_ptr_array_remove_index (self->files, index);
  g_ptr_array_insert (self->files, 0, file);

  set_title (self, info->title);
  self->info.grade = info->grade;
  self->info.width = info->width;
  self->info.height = info->height;
  self->info.n_pieces = info->n_pieces;
  self->broken = self->info.too_new = FALSE;
  update_state (self);
}

void
mg_entry_describe_level (MgEntry *self,
                         GFile *file,
                         const MgLevel *level,
                         MgGrade grade,
                         const char *title)
{
  MgEntryInfo info = {
    .title = title,
    .grade = grade,
    .width = level->board->width,
    .height = level->board->height,
    .n_pieces = mg_level_count_to_place (level),
  };

  g_free (self->key);
  self->key = mg_stored_dup_key (level);
  mg_entry_describe (self, file, &info);
}

char *
mg_entry_dup_member_key (const char *shelf_id, const MgLevel *level)
{
  g_autofree char *key = mg_stored_dup_key (level);

  return g_strconcat (key, "@", shelf_id, NULL);
}

void
mg_entry_describe_member (MgEntry *self, const char *shelf_id, MgLevel *level, const char *title)
{
  g_autoptr (MgLevel) earlier = self->level;

  if (earlier == NULL)
    {
      self->shelf_id = g_strdup (shelf_id);
      self->key = mg_entry_dup_member_key (shelf_id, level);
    }

  self->level = mg_level_ref (level);
  set_title (self, title);
  self->info.width = level->board->width;
  self->info.height = level->board->height;
  self->info.n_pieces = mg_level_count_to_place (level);
  self->broken = FALSE;
  update_state (self);
}

void
mg_entry_show_progress (MgEntry *self, const MgProgress *progress)
{
  const MgRecord *record = &progress->record;

  if (self->info.grade == MG_GRADE_NONE)
    self->info.grade = record->grade;
  self->info.in_progress = progress->n_done > 0 && !progress->finished;
  self->info.n_placed = progress->n_placed;
  self->info.stars = record->stars;
  self->info.score = record->score;
  self->info.milliseconds = record->milliseconds;
  self->info.unhinted_milliseconds = record->unhinted_milliseconds;
  self->info.unaided = record->unaided;
  self->info.played_at = record->played_at;
  self->info.daily_day = record->daily_day;
  self->info.twist = record->twist;
  self->info.solved_day = record->solved_day;
  self->info.solved_utc_offset = record->solved_utc_offset;
  update_state (self);
}

void
mg_entry_show_progress_of (MgEntry *self, MgEntry *other)
{
  MgEntryInfo own = self->info;

  self->info = other->info;
  self->info.title = own.title;
  self->info.too_new = own.too_new;
  self->info.width = own.width;
  self->info.height = own.height;
  self->info.n_pieces = own.n_pieces;
  update_state (self);
}

void
mg_entry_emit_changed (MgEntry *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
mg_entry_set_too_new (MgEntry *self, gboolean too_new)
{
  self->info.too_new = too_new;
}

void
mg_entry_set_fault (MgEntry *self, const GError *fault)
{
  if (self->broken == (fault != NULL))
    return;

  self->broken = fault != NULL;
  self->info.too_new = g_error_matches (fault, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_NEW);
  update_state (self);
  mg_entry_emit_changed (self);
}

void
mg_entry_save (MgEntry *self, MgProgress *progress, MgLevel *level)
{
  if (self->deleted)
    return;

  self->revision++;
  mg_disk_write_progress (self->disk, progress, level);
  mg_entry_show_progress (self, progress);
}

void
mg_entry_delete (MgEntry *self)
{
  self->deleted = TRUE;
  self->revision++;
  for (guint i = 0; i < self->files->len; i++)
    mg_disk_remove_level (self->disk, self->files->pdata[i], mg_entry_get_key (self));
}

void
mg_entry_delete_other_files (MgEntry *self, GFile *file)
{
  for (guint i = 0; i < self->files->len; i++)
    if (!g_file_equal (self->files->pdata[i], file))
      mg_disk_remove_level (self->disk, self->files->pdata[i], mg_entry_get_key (self));

  g_ptr_array_set_size (self->files, 0);
  mg_entry_add_file (self, file);
}

MgEntrySource *
mg_entry_dup_source (MgEntry *self)
{
  MgEntrySource *source = g_new (MgEntrySource, 1);

  *source = (MgEntrySource){ g_object_ref (self->disk), g_strdup (self->id), .panel = self->panel };
  if (self->level != NULL)
    source->level = mg_level_ref (self->level);
  else
    source->file = g_object_ref (mg_entry_get_file (self));

  return source;
}

void
mg_entry_source_free (MgEntrySource *self)
{
  g_object_unref (self->disk);
  g_free (self->id);
  g_clear_object (&self->file);
  g_clear_pointer (&self->level, mg_level_unref);
  g_free (self);
}

static MgLevel *
read_panel (const MgEntrySource *self, GError **error)
{
  g_autoptr (MgPack) mural = mg_stored_read_pack (self->file, error);
  guint index = 0;

  if (mural == NULL)
    return NULL;

  mg_pack_find (mural, self->id, &index);
  return mg_level_ref (mural->levels[index]);
}

MgLevel *
mg_entry_source_read (const MgEntrySource *self, GError **error)
{
  if (self->level != NULL)
    return mg_level_ref (self->level);

  g_autoptr (MgLevel) level =
      self->panel ? read_panel (self, error) : mg_disk_read_level (self->disk, self->file, error);

  if (level == NULL || g_str_equal (level->id, self->id))
    return g_steal_pointer (&level);

  g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                       _ ("The file has been changed and now holds another level"));
  return NULL;
}

static void
load_free (gpointer data)
{
  Load *load = data;

  mg_entry_source_free (load->source);
  g_free (load->solution);
  g_free (load);
}

MgSolution *
mg_entry_read_solution (MgDisk *disk, MgLevel *level)
{
  g_autoptr (MgProgress) progress = mg_disk_read_progress (disk, level->id, level);

  if (progress == NULL || progress->solution->len == 0)
    return NULL;

  g_autoptr (MgPosition) position = mg_position_new (level);
  MgSolution *solution = g_new (MgSolution, 1);

  for (guint i = 0; i < progress->solution->len; i++)
    mg_position_apply (position, g_array_index (progress->solution, MgMove, i));
  mg_position_get_solution (position, solution);

  return solution;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  MgEntry *self = source;
  Load *load = task_data;
  GError *error = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  MgLevel *level = mg_entry_source_read (load->source, &error);

  if (level == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  if (load->solved)
    load->solution = mg_entry_read_solution (self->disk, level);
  g_task_return_pointer (task, level, (GDestroyNotify) mg_level_unref);
}

void
mg_entry_load_async (MgEntry *self,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_return_if_fail (MG_IS_ENTRY (self));

  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  Load *load = g_new (Load, 1);

  *load = (Load){ mg_entry_dup_source (self), self->info.stars > 0 };
  g_task_set_source_tag (task, mg_entry_load_async);
  g_task_set_priority (task, G_PRIORITY_HIGH_IDLE);
  g_task_set_task_data (task, load, load_free);
  g_task_run_in_thread (task, load_in_thread);
}

MgLevel *
mg_entry_load_finish (MgEntry *self, GAsyncResult *result, MgSolution **solution, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  Load *load = g_task_get_task_data (G_TASK (result));
  GError *fault = NULL;
  MgLevel *level = g_task_propagate_pointer (G_TASK (result), &fault);

  if (level == NULL && !g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    mg_entry_set_fault (self, fault);
  if (level == NULL)
    g_propagate_error (error, fault);
  if (solution != NULL)
    *solution = level != NULL ? g_steal_pointer (&load->solution) : NULL;

  return level;
}
