/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-watch.h"

#define GATHER_MILLISECONDS 100

struct _MgWatch
{
  MgWatchFunc func;
  gpointer user_data;
  GFileMonitor *monitor; /* nullable */
  GPtrArray *files;
  guint source;
};

static void
gathered_cb (gpointer data)
{
  MgWatch *self = data;

  self->source = 0;
  self->func (self->files, self->user_data);
  g_ptr_array_set_size (self->files, 0);
}

static void
changed_cb (MgWatch *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_RENAMED)
    g_ptr_array_add (self->files, g_object_ref (other));
  else if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT ||
           event == G_FILE_MONITOR_EVENT_MOVED_IN)
    g_ptr_array_add (self->files, g_object_ref (file));

  if (self->files->len > 0 && self->source == 0)
    self->source = g_timeout_add_once (GATHER_MILLISECONDS, gathered_cb, self);
}

MgWatch *
mg_watch_new (GFile *folder, MgWatchFunc func, gpointer user_data)
{
  MgWatch *self = g_new0 (MgWatch, 1);

  self->func = func;
  self->user_data = user_data;
  self->files = g_ptr_array_new_with_free_func (g_object_unref);
  self->monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_WATCH_MOVES, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (changed_cb), self);

  return self;
}

void
mg_watch_free (MgWatch *self)
{
  if (self->monitor != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->monitor, self);
      g_file_monitor_cancel (self->monitor);
      g_object_unref (self->monitor);
    }
  g_clear_handle_id (&self->source, g_source_remove);
  g_ptr_array_unref (self->files);
  g_free (self);
}
