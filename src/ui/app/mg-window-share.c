/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <string.h>

#include "mg-describe.h"
#include "mg-invitation.h"
#include "mg-play-page.h"
#include "mg-share-code.h"
#include "mg-share.h"
#include "mg-widget-util.h"
#include "mg-window-private.h"

void
mg_window_open_text (MgWindow *self, const char *text)
{
  if (mg_invitation_is_in (text))
    {
      mg_window_open_invitation (self, text);
      return;
    }

  g_autoptr (GError) error = NULL;
  MgChallenge challenge;
  g_autoptr (MgLevel) level = mg_share_code_read (text, &challenge, &error);

  if (level != NULL)
    mg_window_open_challenge (self, level, challenge);
  else
    mg_window_report_failure (self, _ ("Could Not Open the Code"), error->message);
}

void
mg_window_open_link (MgWindow *self, GFile *link)
{
  g_autofree char *uri = g_file_get_uri (link);
  const char *path = uri + strlen (MG_SHARE_SCHEME ":");

  /* GVfs puts slashes after the scheme, and escapes what it takes for a path. */
  path += strspn (path, "/");

  g_autofree char *unescaped = g_uri_unescape_string (path, NULL);
  g_autofree char *text = g_strconcat (MG_SHARE_SCHEME ":", unescaped ? unescaped : path, NULL);

  mg_window_open_text (self, text);
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text =
      gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (text != NULL && *text != '\0')
    mg_window_open_text (window, text);
  else
    mg_window_show_toast (window, _ ("Copy a share code first, then paste it here"));
}

static void
paste_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), MG_WINDOW (window)->lifetime,
                                 pasted_cb, window);
}

/* The game on show, if any. */
static MgSession *
get_session (MgWindow *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);

  return MG_IS_PLAY_PAGE (page) ? mg_play_page_get_session (MG_PLAY_PAGE (page)) : NULL;
}

/* The level being played or edited, if any. */
static MgLevel *
get_level (MgWindow *self)
{
  MgSession *session = get_session (self);

  return session != NULL ? mg_game_get_level (mg_session_get_game (session))
                         : mg_window_get_edited_level (self);
}

static void
copy_code_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mg_share_copy_code (window, get_level (window));
}

static void
print_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  mg_share_print (window, get_level (window));
}

static void
challenge_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgSession *session = get_session (window);

  if (!mg_session_is_finished (session))
    return;

  MgChallenge result = mg_session_get_result (session);
  g_autofree char *code = mg_share_code_write (get_level (window), &result);
  g_autofree char *described = mg_describe_result (result);
  g_autofree char *text = g_strdup_printf (
      /* Translators: a message to a friend, with a result such as “812 points in 2:05” and a link.
       */
      _ ("I restored a mosaic in Mosaic Grid: %s. Can you beat that?\n%s"), described, code);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  mg_window_show_toast (window, _ ("Challenge copied. Paste it into a message to your friend."));
}

static void
save_image_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgGame *game = mg_session_get_game (get_session (window));

  if (mg_game_get_solved (game))
    mg_share_save_image (window, game);
}

void
mg_window_update_share_actions (MgWindow *self)
{
  mg_window_enable_action (self, "challenge", get_session (self) != NULL);
  mg_window_enable_action (self, "save-image", get_session (self) != NULL);
  mg_window_enable_action (self, "copy-code", get_level (self) != NULL);
  mg_window_enable_action (self, "print", get_level (self) != NULL);
}

void
mg_window_add_share_actions (MgWindow *self)
{
  static const GActionEntry actions[] = {
    { "challenge", challenge_action },   { "copy-code", copy_code_action },
    { "paste", paste_action },           { "print", print_action },
    { "save-image", save_image_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  mg_listen (self, self->pages, "notify::visible-child", mg_window_update_share_actions);
  mg_window_update_share_actions (self);
}
