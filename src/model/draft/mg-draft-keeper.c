/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draft-keeper.h"

#include <glib/gi18n.h>

#include "mg-draft-file.h"
#include "mg-level-loader.h"
#include "mg-save-file.h"

struct _MgDraftKeeper
{
  char *path;
  MgDraftProblemFunc func;
  gpointer user_data;
  gboolean read_only;
  GThreadPool *worker;

  GMutex file_lock; /* take it before @lock */
  gboolean failing;

  GMutex lock;
  char *waiting;
  char *problem;
  guint telling;
};

static gboolean
tell_cb (gpointer data)
{
  MgDraftKeeper *self = data;

  g_mutex_lock (&self->lock);
  g_autofree char *problem = g_steal_pointer (&self->problem);
  self->telling = 0;
  g_mutex_unlock (&self->lock);

  self->func (self->user_data, problem);
  return G_SOURCE_REMOVE;
}

static void
tell (MgDraftKeeper *self, char *problem)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_free (self->problem);
  self->problem = problem;
  if (self->telling == 0)
    self->telling = g_idle_add (tell_cb, self);
}

void
mg_draft_keeper_flush (MgDraftKeeper *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->file_lock);
  g_autoptr (GError) error = NULL;

  g_mutex_lock (&self->lock);
  g_autofree char *text = g_steal_pointer (&self->waiting);
  g_mutex_unlock (&self->lock);

  if (text == NULL)
    return;

  if (mg_save_file_write (self->path, text, &error))
    {
      self->failing = FALSE;
      return;
    }

  if (!self->failing)
    tell (self, g_strdup_printf (_ ("The draft could not be saved: %s"), error->message));
  self->failing = TRUE;

  g_mutex_lock (&self->lock);
  if (self->waiting == NULL)
    self->waiting = g_steal_pointer (&text);
  g_mutex_unlock (&self->lock);
}

static void
work (gpointer self, gpointer user_data)
{
  mg_draft_keeper_flush (self);
}

MgDraftKeeper *
mg_draft_keeper_new (const char *path, MgDraftProblemFunc func, gpointer user_data)
{
  MgDraftKeeper *self = g_new (MgDraftKeeper, 1);

  *self = (MgDraftKeeper){ g_strdup (path), func, user_data };
  g_mutex_init (&self->file_lock);
  g_mutex_init (&self->lock);
  self->worker = g_thread_pool_new (work, NULL, 1, FALSE, NULL);

  return self;
}

void
mg_draft_keeper_free (MgDraftKeeper *self)
{
  g_thread_pool_free (self->worker, TRUE, TRUE);
  mg_draft_keeper_flush (self);
  g_clear_handle_id (&self->telling, g_source_remove);
  g_mutex_clear (&self->lock);
  g_mutex_clear (&self->file_lock);
  g_free (self->problem);
  g_free (self->waiting);
  g_free (self->path);
  g_free (self);
}

MgDesign *
mg_draft_keeper_load (MgDraftKeeper *self)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = mg_file_load_bounded (file, MG_DRAFT_FILE_MAX_BYTES, NULL, &error);
  MgDesign *design = contents != NULL ? mg_draft_file_read (contents, &error) : NULL;

  if (design != NULL || mg_save_file_is_missing (error))
    return design;

  self->read_only = error->domain != MG_LEVEL_ERROR || error->code == MG_LEVEL_ERROR_TOO_NEW ||
                    !mg_save_file_set_aside (self->path, NULL);
  if (self->read_only)
    tell (self, g_strdup_printf (
                    _ ("The last draft could not be read, so a new one will not be kept: %s"),
                    error->message));
  else
    tell (self, g_strdup (_ ("The last draft was damaged, and has been set aside")));

  return NULL;
}

void
mg_draft_keeper_save (MgDraftKeeper *self, const char *text)
{
  if (self->read_only)
    return;

  g_mutex_lock (&self->lock);
  g_free (self->waiting);
  self->waiting = g_strdup (text);
  g_mutex_unlock (&self->lock);

  g_thread_pool_push (self->worker, self, NULL);
}
