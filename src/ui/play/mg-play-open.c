/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-play-open.h"

#include <glib/gi18n.h>

#include "mg-describe.h"
#include "mg-play-page.h"
#include "mg-widget-util.h"

static void
unsolvable_cb (MgNavigator *navigator)
{
  mg_navigator_show_toast (navigator, _ ("This level has no solution"));
}

void
mg_play_open_session (MgNavigator *navigator, MgSession *session)
{
  MgPlayPage *page = mg_navigator_get_page (navigator, MG_TYPE_PLAY_PAGE);
  MgGame *game = mg_session_get_game (session);

  g_signal_handlers_disconnect_by_data (game, navigator);
  mg_listen (navigator, game, "notify::unsolvable", unsolvable_cb);
  mg_play_page_set_session (page, session);
  mg_navigator_show_page (navigator, page);
}

static void
finish_opening (MgNavigator *navigator, MgSession *session, const GError *error)
{
  if (session != NULL)
    mg_play_open_session (navigator, session);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    mg_navigator_report_failure (navigator, _ ("Could Not Open the Level"), error->message);
}

static void
opened_cb (GObject *store, GAsyncResult *result, gpointer navigator)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgSession) session = mg_store_open_finish (MG_STORE (store), result, &error);

  finish_opening (navigator, session, error);
}

static void
daily_opened_cb (GObject *daily, GAsyncResult *result, gpointer navigator)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgSession) session = mg_daily_open_finish (MG_DAILY (daily), result, &error);

  finish_opening (navigator, session, error);
}

void
mg_play_open_entry (MgNavigator *navigator, MgEntry *entry)
{
  mg_store_open_entry_async (mg_navigator_get_profile (navigator)->store, entry,
                             mg_navigator_begin_opening (navigator), opened_cb, navigator);
}

void
mg_play_open_level (MgNavigator *navigator, MgLevel *level)
{
  mg_store_open_level_async (mg_navigator_get_profile (navigator)->store, level, 0,
                             mg_navigator_begin_opening (navigator), opened_cb, navigator);
}

void
mg_play_open_generated (MgNavigator *navigator, MgLevel *level)
{
  mg_store_open_own_async (mg_navigator_get_profile (navigator)->store, level, MG_ORIGIN_GENERATED,
                           mg_navigator_begin_opening (navigator), opened_cb, navigator);
}

typedef struct
{
  MgNavigator *navigator;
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
      mg_navigator_show_toast (dare->navigator, text);
    }
  finish_opening (dare->navigator, session, error);
}

void
mg_play_open_challenge (MgNavigator *navigator, MgLevel *level, MgChallenge challenge)
{
  Dare *dare = g_new (Dare, 1);
  MgStore *store = mg_navigator_get_profile (navigator)->store;
  MgEntry *entry = mg_store_find (store, level->id);
  GCancellable *cancellable = mg_navigator_begin_opening (navigator);

  /* A code that comes back to its author must not replace what they have changed since. */
  *dare = (Dare){ navigator, challenge };
  if (entry != NULL && mg_entry_get_info (entry)->state != MG_ENTRY_BROKEN)
    mg_store_open_entry_async (store, entry, cancellable, challenge_opened_cb, dare);
  else
    mg_store_open_level_async (store, level, 0, cancellable, challenge_opened_cb, dare);
}

void
mg_play_open_daily (MgNavigator *navigator, guint32 day, MgGrade grade)
{
  mg_daily_open_async (mg_navigator_get_profile (navigator)->daily, day, grade,
                       mg_navigator_begin_opening (navigator), daily_opened_cb, navigator);
}
