/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-store-private.h"

#include "mg-level-loader.h"
#include "mg-scan.h"
#include "mg-stored.h"

/* The file that @finding is about. A daily level's result counts even if its file is gone. */
static GFile *
dup_file (MgStore *self, const MgFinding *finding)
{
  if (finding->file != NULL)
    return g_object_ref (finding->file);
  if (finding->progress != NULL && finding->progress->record.daily_day != 0)
    return mg_disk_locate (self->disk, MG_DRAWER_DAILY, finding->id);
  return NULL;
}

static const char *
choose_title (const MgFinding *finding, const char *file_name)
{
  const char *title = finding->level != NULL ? finding->level->spec->title : NULL;

  if (title != NULL)
    return title;
  if (finding->progress != NULL)
    return finding->progress->title;
  return finding->level != NULL ? NULL : file_name;
}

static void
take_progress (MgStoreItem *item, MgEntry *entry, const MgProgress *progress)
{
  if (progress == NULL || mg_store_item_get_revision (item) != 0)
    return;

  for (guint i = 0; i < item->entries->len; i++)
    mg_entry_show_progress (item->entries->pdata[i], progress);
  if (g_str_equal (progress->title, mg_entry_get_info (entry)->title))
    mg_store_item_prefer (item, entry);
}

static void
take_file (MgEntry *entry, const MgFinding *finding, GFile *file, const char *title)
{
  gboolean broken = mg_entry_get_info (entry)->state == MG_ENTRY_BROKEN;
  g_autofree char *key = finding->level != NULL ? mg_stored_dup_key (finding->level) : NULL;

  mg_entry_add_file (entry, file);
  if (key != NULL && (broken || !g_str_equal (key, mg_entry_get_key (entry))))
    mg_entry_describe_level (entry, file, finding->level, finding->grade, title);
  else if (broken && finding->file != NULL)
    mg_entry_set_too_new (entry, finding->too_new);
}

/* Puts in @added an entry that is new. */
static void
take_finding (MgStore *self, const MgFinding *finding, GPtrArray *added)
{
  g_autoptr (GFile) file = dup_file (self, finding);
  g_autofree char *name = file != NULL ? mg_level_dup_file_name (file) : NULL;
  const char *title = choose_title (finding, name);
  MgEntry *entry = mg_store_item_choose (mg_store_lookup (self, finding->id), finding->level, file);
  gboolean is_new = entry == NULL;

  if (is_new && file == NULL)
    return;
  if (is_new)
    {
      entry = mg_store_add_entry (self, finding->id, title);
      g_ptr_array_add (added, entry);
    }

  MgStoreItem *item = mg_store_lookup (self, finding->id);
  const MgEntryInfo *info = mg_entry_get_info (entry);

  if (file != NULL && !item->built_in)
    take_file (entry, finding, file, title);
  take_progress (item, entry, finding->progress);
  if (!is_new)
    mg_entry_emit_changed (entry);

  if (finding->drawer == MG_DRAWER_LEVELS && !item->built_in)
    mg_own_list_add (self->own, entry,
                     info->played_at != 0 ? info->played_at : finding->modified_at);
}

static gboolean
was_removed (MgStore *self, const MgFinding *finding)
{
  if (g_hash_table_size (self->removed) == 0)
    return FALSE;

  g_autofree char *key = finding->level != NULL ? mg_stored_dup_key (finding->level) : NULL;

  return g_hash_table_contains (self->removed, key != NULL ? key : finding->id);
}

static void
take_findings (MgStore *self, GPtrArray *findings, gboolean last)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new ();

  self->quiet = TRUE;
  for (guint i = 0; i < findings->len; i++)
    if (!was_removed (self, findings->pdata[i]))
      take_finding (self, findings->pdata[i], added);
  self->quiet = FALSE;

  g_list_store_splice (self->entries, g_list_model_get_n_items (G_LIST_MODEL (self->entries)), 0,
                       added->pdata, added->len);
  mg_own_list_commit (self->own);
  if (last && --self->n_scans == 0)
    g_hash_table_remove_all (self->removed);
}

static void
rescanned_cb (GPtrArray *findings, gboolean last, gpointer self)
{
  take_findings (self, findings, last);
  if (last)
    mg_store_queue_changed (self);
}

static void
files_arrived_cb (GPtrArray *files, gpointer user_data)
{
  MgStore *self = user_data;

  self->n_scans++;
  mg_scan_levels (self->disk, files, self->scan, rescanned_cb, self);
}

static void
scanned_cb (GPtrArray *findings, gboolean last, gpointer user_data)
{
  g_autoptr (MgStore) self = g_object_ref (user_data);

  /* By the first batch the folder exists. */
  if (self->watch == NULL)
    self->watch =
        mg_watch_new (mg_disk_get_drawer (self->disk, MG_DRAWER_LEVELS), files_arrived_cb, self);

  take_findings (self, findings, last);
  self->loaded = last;
  self->n_found += findings->len;
  mg_store_drop_replaced (self);

  /* Handlers go through every entry. Telling them at each doubling keeps their work linear. */
  if (last || self->n_found >= 2 * self->n_told)
    {
      self->n_told = self->n_found;
      mg_store_emit_changed (self);
    }
}

MgStore *
mg_store_new (const char *folder)
{
  MgStore *self = mg_store_new_empty (folder);

  self->n_scans++;
  mg_scan_start (self->disk, self->scan, scanned_cb, self);

  return self;
}
