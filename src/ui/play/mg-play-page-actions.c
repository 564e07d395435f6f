/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-play-page-actions.h"

#include <glib/gi18n.h>

#include "mg-describe.h"
#include "mg-new-game.h"
#include "mg-play-open.h"
#include "mg-play-page.h"
#include "mg-save-as.h"
#include "mg-share-code.h"
#include "mg-widget-util.h"

#define NEW_GAME_KEY "mg-new-game"
#define NEW_GAME_WIDTH 400

static gboolean
is_playing (MgNavigator *navigator)
{
  return MG_IS_PLAY_PAGE (mg_navigator_get_visible (navigator));
}

/* The game that was last on show, if any. */
static MgSession *
get_session (MgNavigator *navigator)
{
  MgPlayPage *page = mg_navigator_find_page (navigator, MG_TYPE_PLAY_PAGE);

  return page != NULL ? mg_play_page_get_session (page) : NULL;
}

static void
new_game_closed_cb (GObject *navigator)
{
  g_object_set_data (navigator, NEW_GAME_KEY, NULL);
}

static void
new_game_action (MgNavigator *navigator, GVariant *parameter)
{
  /* A modal dialog does not stop the launcher from asking again. */
  if (g_object_get_data (G_OBJECT (navigator), NEW_GAME_KEY) != NULL)
    return;

  GtkWidget *content = mg_new_game_new (mg_navigator_get_profile (navigator)->settings);

  g_object_set_data (G_OBJECT (navigator), NEW_GAME_KEY, content);
  mg_listen (navigator, content, "unmap", new_game_closed_cb);
  mg_listen (navigator, content, "generated", mg_play_open_generated);
  mg_compat_show_dialog (mg_navigator_get_window (navigator), _ ("New Game"), content,
                         NEW_GAME_WIDTH);
}

static void
play_action (MgNavigator *navigator, GVariant *id)
{
  MgEntry *entry =
      mg_store_find (mg_navigator_get_profile (navigator)->store, g_variant_get_string (id, NULL));

  if (entry != NULL)
    mg_play_open_entry (navigator, entry);
}

static void
play_daily_action (MgNavigator *navigator, GVariant *parameter)
{
  guint32 day, grade;

  g_variant_get (parameter, "(uu)", &day, &grade);
  if (grade >= MG_GRADE_EASY && grade < MG_N_GRADES)
    mg_play_open_daily (navigator, day, grade);
}

static void
play_twist_action (MgNavigator *navigator, GVariant *day)
{
  mg_play_open_daily (navigator, g_variant_get_uint32 (day), MG_DAILY_TWIST);
}

/* Returns whether @entry (nullable) is a daily level, and its day has another to play. */
static gboolean
play_next_daily (MgNavigator *navigator, MgEntry *entry)
{
  MgDaily *daily = mg_navigator_get_profile (navigator)->daily;
  MgGrade grade;

  if (entry == NULL || !mg_daily_find_next (daily, mg_entry_get_info (entry), &grade))
    return FALSE;

  mg_play_open_daily (navigator, mg_entry_get_info (entry)->daily_day, grade);
  return TRUE;
}

static void
next_level_action (MgNavigator *navigator, GVariant *parameter)
{
  MgSession *session = get_session (navigator);
  MgEntry *current = session != NULL ? mg_session_get_entry (session) : NULL;
  MgLibrary *library = mg_navigator_get_profile (navigator)->library;
  MgEntry *next = current != NULL && mg_entry_is_panel (current)
                      ? current
                      : mg_library_find_next (library, current);
  MgShelf *shelf = mg_library_find_shelf (library, next != NULL ? next : current);

  if (play_next_daily (navigator, current))
    return;

  /* The player chooses a mural's next panel, and sees a pack that they have finished. */
  if (next != NULL && !mg_entry_is_panel (next))
    mg_play_open_entry (navigator, next);
  else if (shelf != NULL && (next != NULL || mg_shelf_get_origin (shelf) != MG_ORIGIN_BUILT_IN))
    mg_navigator_show_shelf (navigator, shelf);
  else
    new_game_action (navigator, NULL);
}

static void
copy_result_action (MgNavigator *navigator, GVariant *parameter)
{
  MgSession *session = get_session (navigator);

  if (session == NULL || !mg_session_is_finished (session))
    return;

  g_autofree char *text =
      mg_daily_describe_result (mg_navigator_get_profile (navigator)->daily, session);

  mg_navigator_copy (navigator, text, _ ("Result copied"));
}

static void
challenge_action (MgNavigator *navigator, GVariant *parameter)
{
  MgSession *session = get_session (navigator);

  if (!mg_session_is_finished (session))
    return;

  MgChallenge result = mg_session_get_result (session);
  g_autofree char *code =
      mg_share_code_write (mg_game_get_level (mg_session_get_game (session)), &result);
  g_autofree char *described = mg_describe_result (result);
  g_autofree char *text = g_strdup_printf (
      /* Translators: a message to a friend, with a result such as “812 points in 2:05” and a link.
       */
      _ ("I restored a mosaic in Mosaic Grid: %s. Can you beat that?\n%s"), described, code);

  mg_navigator_copy (navigator, text,
                     _ ("Challenge copied. Paste it into a message to your friend."));
}

static void
save_image_action (MgNavigator *navigator, GVariant *parameter)
{
  MgGame *game = mg_session_get_game (get_session (navigator));

  if (mg_game_get_solved (game))
    mg_save_image_as (navigator, game);
}

void
mg_play_page_add_actions (MgNavigator *navigator)
{
  static const MgAction actions[] = {
    { "challenge", challenge_action, NULL, is_playing },
    { "copy-result", copy_result_action },
    { "new-game", new_game_action },
    { "next-level", next_level_action },
    { "play", play_action, "s" },
    { "play-daily", play_daily_action, "(uu)" },
    { "play-twist", play_twist_action, "u" },
    { "save-image", save_image_action, NULL, is_playing },
  };

  mg_navigator_add_actions (navigator, actions, G_N_ELEMENTS (actions));
}
