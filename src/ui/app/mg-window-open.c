/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-describe.h"
#include "mg-home-page.h"
#include "mg-level-loader.h"
#include "mg-line.h"
#include "mg-share-code.h"
#include "mg-widget-util.h"
#include "mg-window-private.h"

/* A callback may touch the window only if it was not cancelled, as closing cancels them all. */
static gboolean
is_cancelled (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static GtkWindow *
prepare_for_alert (MgWindow *self)
{
  if (gtk_stack_get_visible_child (self->pages) == NULL)
    mg_window_show_page (self, mg_window_get_page (self, MG_TYPE_HOME_PAGE));
  return GTK_WINDOW (self);
}

void
mg_window_report_failure (MgWindow *self, const char *heading, const char *cause)
{
  mg_compat_show_alert (prepare_for_alert (self), heading, cause);
}

static void
finish_opening (MgWindow *self, MgSession *session, const GError *error)
{
  if (session != NULL)
    mg_window_play (self, session);
  else if (!is_cancelled (error))
    mg_window_report_failure (self, _ ("Could Not Open the Level"), error->message);
}

static void
opened_cb (GObject *store, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgSession) session = mg_store_open_finish (MG_STORE (store), result, &error);

  finish_opening (window, session, error);
}

static void
daily_opened_cb (GObject *daily, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgSession) session = mg_daily_open_finish (MG_DAILY (daily), result, &error);

  finish_opening (window, session, error);
}

void
mg_window_open_entry (MgWindow *self, MgEntry *entry)
{
  mg_store_open_entry_async (self->profile->store, entry, mg_renew_cancellable (&self->opening),
                             opened_cb, self);
}

void
mg_window_open_level (MgWindow *self, MgLevel *level)
{
  mg_store_open_level_async (self->profile->store, level, 0, mg_renew_cancellable (&self->opening),
                             opened_cb, self);
}

typedef struct
{
  MgWindow *window;
  MgChallenge challenge;
} Dare;

static void
challenge_opened_cb (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autofree Dare *dare = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MgSession) session = mg_store_open_finish (MG_STORE (store), result, &error);

  if (session != NULL && dare->challenge.score != 0)
    {
      g_autofree char *described = mg_describe_result (dare->challenge);
      /* Translators: %s is a result, such as “812 points in 2:05”. */
      g_autofree char *text = g_strdup_printf (_ ("Your friend’s result to beat: %s"), described);

      mg_session_set_challenge (session, dare->challenge);
      mg_window_show_toast (dare->window, text);
    }
  finish_opening (dare->window, session, error);
}

void
mg_window_open_challenge (MgWindow *self, MgLevel *level, MgChallenge challenge)
{
  Dare *dare = g_new (Dare, 1);
  MgStore *store = self->profile->store;
  MgEntry *entry = mg_store_find (store, level->id);
  GCancellable *cancellable = mg_renew_cancellable (&self->opening);

  /* A code that comes back to its author must not replace what they have changed since. */
  *dare = (Dare){ self, challenge };
  if (entry != NULL && mg_entry_get_info (entry)->state != MG_ENTRY_BROKEN)
    mg_store_open_entry_async (store, entry, cancellable, challenge_opened_cb, dare);
  else
    mg_store_open_level_async (store, level, 0, cancellable, challenge_opened_cb, dare);
}

void
mg_window_open_daily (MgWindow *self, guint32 day, MgGrade grade)
{
  mg_daily_open_async (self->profile->daily, day, grade, mg_renew_cancellable (&self->opening),
                       daily_opened_cb, self);
}

/* Files that are opened together. They get one message between them, once all have been read. */
typedef struct
{
  MgWindow *window;
  GCancellable *lifetime;
  GFile *first;
  guint n_added;
  gboolean first_opened;
  GPtrArray *failures;
} Batch;

typedef struct
{
  char *name;
  char *cause;
} Failure;

static void
failure_free (gpointer data)
{
  Failure *failure = data;

  g_free (failure->name);
  g_free (failure->cause);
  g_free (failure);
}

static int
compare_failures (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = g_utf8_collate_key_for_filename ((*(Failure *const *) a)->name, -1);
  g_autofree char *second = g_utf8_collate_key_for_filename ((*(Failure *const *) b)->name, -1);

  return g_strcmp0 (first, second);
}

/* A warning, such as a misspelt member, often explains the error. */
static void
add_failure (Batch *batch, GFile *file, const GError *error, GPtrArray *warnings)
{
  g_autofree char *name = mg_level_dup_file_name (file);
  Failure *failure = g_new (Failure, 1);

  failure->name = mg_line_flatten (name);
  failure->cause = g_strjoin ("\n", mg_file_describe_failure (error),
                              warnings->len > 0 ? warnings->pdata[0] : NULL, NULL);
  g_ptr_array_add (batch->failures, failure);
}

static void
report_one_failure (MgWindow *self, const Failure *failure)
{
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), failure->name);

  mg_compat_show_alert (prepare_for_alert (self), heading, failure->cause);
}

static char *
list_failures (GPtrArray *failures)
{
  GString *list = g_string_new (NULL);

  g_ptr_array_sort (failures, compare_failures);
  for (guint i = 0; i < failures->len; i++)
    {
      const Failure *failure = failures->pdata[i];

      g_string_append_printf (list, "%s%s\n%s", i > 0 ? "\n\n" : "", failure->name, failure->cause);
    }

  return g_string_free (list, FALSE);
}

static void
report_failures (MgWindow *self, GPtrArray *failures, guint n_opened)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (APP_PATH "/mg-failures.ui");
  g_autofree char *heading = g_strdup_printf (
      ngettext ("Could Not Open %u File", "Could Not Open %u Files", failures->len), failures->len);
  const char *body =
      ngettext ("The other file was opened.", "The other files were opened.", n_opened);

  mg_label_take_text (GTK_LABEL (gtk_builder_get_object (builder, "text")),
                      list_failures (failures));
  mg_compat_show_report (prepare_for_alert (self), heading, n_opened > 0 ? body : "",
                         GTK_WIDGET (gtk_builder_get_object (builder, "failures")));
}

static void
report_batch (Batch *batch)
{
  if (batch->failures->len == 1)
    report_one_failure (batch->window, batch->failures->pdata[0]);
  else if (batch->failures->len > 1)
    report_failures (batch->window, batch->failures, batch->n_added + batch->first_opened);

  if (batch->n_added > 0)
    {
      g_autofree char *text =
          g_strdup_printf (ngettext ("Adding %u more level to My Levels",
                                     "Adding %u more levels to My Levels", batch->n_added),
                           batch->n_added);

      mg_window_show_toast (batch->window, text);
    }
}

static void
end_batch (gpointer data)
{
  Batch *batch = data;

  if (!g_cancellable_is_cancelled (batch->lifetime))
    report_batch (batch);
  g_object_unref (batch->lifetime);
  g_clear_object (&batch->first);
  g_ptr_array_unref (batch->failures);
}

static void
loaded_cb (GObject *file, GAsyncResult *result, gpointer data)
{
  Batch *batch = data;
  MgWindow *self = batch->window;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = NULL;
  g_autoptr (MgLevel) level = mg_level_load_finish (result, &warnings, &error);

  if (level != NULL && G_FILE (file) == batch->first)
    {
      batch->first_opened = TRUE;
      mg_window_open_level (self, level);
      for (guint i = 0; i < warnings->len; i++)
        mg_window_show_toast (self, warnings->pdata[i]);
    }
  else if (level != NULL)
    {
      batch->n_added++;
      mg_store_open_level_async (self->profile->store, level, 0, self->lifetime, NULL, NULL);
    }
  else if (!is_cancelled (error))
    {
      add_failure (batch, G_FILE (file), error, warnings);
    }

  g_rc_box_release_full (batch, end_batch);
}

static void
add_to_batch (Batch *batch, GFile *file)
{
  GCancellable *cancellable = batch->lifetime;

  if (batch->first == NULL)
    {
      batch->first = g_object_ref (file);
      cancellable = mg_renew_cancellable (&batch->window->opening);
    }
  mg_level_load_async (file, cancellable, loaded_cb, g_rc_box_acquire (batch));
}

void
mg_window_open_files (MgWindow *self, GFile **files, guint n_files)
{
  if (n_files == 1 && mg_window_import_if_image (self, files[0]))
    return;

  Batch *batch = g_rc_box_new (Batch);

  *batch = (Batch){ self, g_object_ref (self->lifetime),
                    .failures = g_ptr_array_new_with_free_func (failure_free) };
  for (guint i = 0; i < n_files; i++)
    if (g_file_has_uri_scheme (files[i], MG_SHARE_SCHEME))
      mg_window_open_link (self, files[i]);
    else
      add_to_batch (batch, files[i]);

  g_rc_box_release_full (batch, end_batch);
}
