/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-describe.h"
#include "mg-level-loader.h"
#include "mg-share-code.h"
#include "mg-widget-util.h"
#include "mg-window-private.h"

/* A callback may touch the window only if it was not cancelled, as closing cancels them all. */
static gboolean
is_cancelled (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

void
mg_window_report_failure (MgWindow *self, const char *heading, const GError *error)
{
  if (gtk_stack_get_visible_child (self->pages) == NULL)
    mg_window_go_back (self);
  mg_compat_show_alert (GTK_WINDOW (self), heading, error->message);
}

static void
finish_opening (MgWindow *self, MgSession *session, const GError *error)
{
  if (session != NULL)
    mg_window_play (self, session);
  else if (!is_cancelled (error))
    mg_window_report_failure (self, _ ("Could Not Open the Level"), error);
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

static void
first_loaded_cb (GObject *file, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = NULL;
  g_autoptr (MgLevel) level = mg_level_load_finish (result, &warnings, &error);

  if (level != NULL)
    {
      mg_window_open_level (window, level);
      for (guint i = 0; i < warnings->len; i++)
        mg_window_show_toast (window, warnings->pdata[i]);
    }
  else if (!is_cancelled (error))
    {
      g_autofree char *name = mg_level_dup_file_name (G_FILE (file));
      g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

      mg_window_report_failure (window, heading, error);
    }
}

static void
other_loaded_cb (GObject *file, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = NULL;
  g_autoptr (MgLevel) level = mg_level_load_finish (result, &warnings, &error);
  MgWindow *self = window;

  if (level != NULL)
    {
      mg_store_open_level_async (self->profile->store, level, 0, self->lifetime, NULL, NULL);
    }
  else if (!is_cancelled (error))
    {
      g_autofree char *name = mg_level_dup_file_name (G_FILE (file));
      g_autofree char *text = g_strdup_printf (_ ("Could not open “%s”: %s"), name, error->message);

      mg_window_show_toast (self, text);
    }
}

void
mg_window_open_files (MgWindow *self, GFile **files, guint n_files)
{
  guint n_levels = 0;

  for (guint i = 0; i < n_files; i++)
    if (g_file_has_uri_scheme (files[i], MG_SHARE_SCHEME))
      mg_window_open_link (self, files[i]);
    else if (n_levels++ == 0)
      mg_level_load_async (files[i], mg_renew_cancellable (&self->opening), first_loaded_cb, self);
    else
      mg_level_load_async (files[i], self->lifetime, other_loaded_cb, self);

  if (n_levels > 1)
    {
      g_autofree char *text =
          g_strdup_printf (ngettext ("Adding %u more level to My Levels",
                                     "Adding %u more levels to My Levels", n_levels - 1),
                           n_levels - 1);

      mg_window_show_toast (self, text);
    }
}
