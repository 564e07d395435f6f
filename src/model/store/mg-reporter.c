/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-reporter.h"

#include <glib/gi18n.h>

#include "mg-level.h"

struct _MgReporter
{
  GObject parent_instance;

  char *folder;
  GMainContext *context;
  GMutex lock;
  char *failure;
  GHashTable *told; /* messages */
};

G_DEFINE_FINAL_TYPE (MgReporter, mg_reporter, G_TYPE_OBJECT)

static guint problem_signal;
static guint failure_changed_signal;

typedef struct
{
  MgReporter *reporter;
  char *message; /* NULL for a change of the failure */
} Report;

static void
report_free (gpointer data)
{
  Report *report = data;

  g_object_unref (report->reporter);
  g_free (report->message);
  g_free (report);
}

static gboolean
deliver_cb (gpointer data)
{
  Report *report = data;

  if (report->message != NULL)
    g_signal_emit (report->reporter, problem_signal, 0, report->message);
  else
    g_signal_emit (report->reporter, failure_changed_signal, 0);
  return G_SOURCE_REMOVE;
}

/* Takes @message. It is never delivered at once, since the caller may hold locks. */
static void
tell (MgReporter *self, char *message)
{
  g_autoptr (GSource) source = g_idle_source_new ();
  Report *report = g_new (Report, 1);

  *report = (Report){ g_object_ref (self), message };
  g_source_set_callback (source, deliver_cb, report, report_free);
  g_source_attach (source, self->context);
}

/* Takes @message. */
static void
tell_once (MgReporter *self, char *message)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (g_hash_table_add (self->told, message))
    tell (self, g_strdup (message));
}

static void
mg_reporter_finalize (GObject *object)
{
  MgReporter *self = MG_REPORTER (object);

  g_free (self->folder);
  g_free (self->failure);
  g_main_context_unref (self->context);
  g_mutex_clear (&self->lock);
  g_hash_table_unref (self->told);

  G_OBJECT_CLASS (mg_reporter_parent_class)->finalize (object);
}

static void
mg_reporter_class_init (MgReporterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_reporter_finalize;

  problem_signal = g_signal_new ("problem", MG_TYPE_REPORTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  failure_changed_signal = g_signal_new ("failure-changed", MG_TYPE_REPORTER, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mg_reporter_init (MgReporter *self)
{
  self->context = g_main_context_ref_thread_default ();
  g_mutex_init (&self->lock);
  self->told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

MgReporter *
mg_reporter_new (GFile *folder)
{
  MgReporter *self = g_object_new (MG_TYPE_REPORTER, NULL);

  self->folder = g_file_get_parse_name (folder);
  return self;
}

void
mg_reporter_tell_unreadable (MgReporter *self, const GError *error)
{
  if (g_error_matches (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_NEW))
    tell_once (self, g_strdup (_ ("Some levels were saved by a newer version of Mosaic Grid. "
                                  "Upgrade to resume them and to save your progress in them.")));
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    tell_once (self,
               g_strdup_printf (_ ("You do not have permission to read some of the games in “%s”. "
                                   "Your progress in them will not be saved."),
                                self->folder));
  else
    tell_once (self, g_strdup_printf (_ ("Some of the games in “%s” cannot be read. "
                                         "Your progress in them will not be saved."),
                                      self->folder));
}

void
mg_reporter_tell_set_aside (MgReporter *self, GFile *file, gboolean was_progress)
{
  g_autoptr (GFile) parent = g_file_get_parent (file);
  g_autofree char *folder = g_file_get_parse_name (parent);

  tell_once (self,
             g_strdup_printf (
                 was_progress ? _ ("A saved game was damaged, so its board was reset. Records that "
                                   "could be read were kept. The file was set aside in “%s”.")
                              : _ ("A damaged file was set aside in “%s”."),
                 folder));
}

void
mg_reporter_tell_draft_shared (MgReporter *self)
{
  tell_once (self, g_strdup (_ ("Another copy of the game has changed this draft. Its version is "
                                "kept too, and will be in Drafts at the next start.")));
}

void
mg_reporter_tell_saving (MgReporter *self, const GError *error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_autofree char *before = g_steal_pointer (&self->failure);

  if (error != NULL)
    /* Translators: the second %s is a reason such as “No space left on device”. */
    self->failure =
        g_strdup_printf (_ ("Changes cannot be saved in “%s”: %s"), self->folder, error->message);
  if (g_strcmp0 (before, self->failure) != 0)
    tell (self, NULL);
}

char *
mg_reporter_dup_failure (MgReporter *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return g_strdup (self->failure);
}
