/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-opener.h"

#include <glib/gi18n.h>

#include "mg-batch.h"
#include "mg-editor-actions.h"
#include "mg-editor-page.h"
#include "mg-invitation.h"
#include "mg-mural-dialog.h"
#include "mg-photo-open.h"
#include "mg-play-open.h"
#include "mg-race-actions.h"
#include "mg-share-code.h"
#include "mg-widget-util.h"

struct _MgOpener
{
  GObject parent_instance;

  MgNavigator *navigator;
};

G_DEFINE_FINAL_TYPE (MgOpener, mg_opener, G_TYPE_OBJECT)

/* Opens the link or the code in any @text that was pasted, dropped or followed, or says why not. */
static void
open_text (MgOpener *self, const char *text)
{
  if (mg_invitation_is_in (text))
    {
      mg_race_open_invitation (self->navigator, text);
      return;
    }

  g_autoptr (GError) error = NULL;
  MgChallenge challenge;
  g_autoptr (MgLevel) level = mg_share_code_read (text, &challenge, &error);

  if (level != NULL)
    mg_play_open_challenge (self->navigator, level, challenge);
  else
    mg_navigator_report_failure (self->navigator, _ ("Could Not Open the Code"), error->message);
}

static void
open_link (MgOpener *self, GFile *link)
{
  g_autofree char *uri = g_file_get_uri (link);
  const char *path = uri + strlen (MG_SHARE_SCHEME ":");

  /* GVfs puts slashes after the scheme, and escapes what it takes for a path. */
  path += strspn (path, "/");

  g_autofree char *unescaped = g_uri_unescape_string (path, NULL);
  g_autofree char *text = g_strconcat (MG_SHARE_SCHEME ":", unescaped ? unescaped : path, NULL);

  open_text (self, text);
}

void
mg_opener_open_files (MgOpener *self, GFile **files, guint n_files)
{
  if (n_files == 1 && mg_file_is_image (files[0]))
    {
      mg_photo_open_file (self->navigator, files[0], mg_editor_import);
      return;
    }

  g_autoptr (GPtrArray) levels = g_ptr_array_new ();

  for (guint i = 0; i < n_files; i++)
    if (g_file_has_uri_scheme (files[i], MG_SHARE_SCHEME))
      open_link (self, files[i]);
    else
      g_ptr_array_add (levels, files[i]);
  mg_batch_open (self->navigator, levels);
}

/* What an image that is dropped or pasted leads to. */
static MgPhotoFunc
get_photo_func (MgOpener *self)
{
  return MG_IS_EDITOR_PAGE (mg_navigator_get_visible (self->navigator)) ? mg_editor_import
                                                                        : mg_mural_dialog_show;
}

static void
take_files (MgOpener *self, const GSList *list)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  for (const GSList *link = list; link != NULL; link = link->next)
    g_ptr_array_add (files, link->data);

  if (files->len == 1 && mg_file_is_image (files->pdata[0]))
    mg_photo_open_file (self->navigator, files->pdata[0], get_photo_func (self));
  else if (files->len != 1 || !mg_editor_open_file (self->navigator, files->pdata[0]))
    mg_opener_open_files (self, (GFile **) files->pdata, files->len);
}

static void
text_pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer opener)
{
  MgOpener *self = opener;
  g_autoptr (GError) error = NULL;
  g_autofree char *text =
      gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (text != NULL && *text != '\0')
    open_text (self, text);
  else
    mg_navigator_show_toast (self->navigator, _ ("Copy a share code first, then paste it here"));
}

static void
paste_text (MgOpener *self, GdkClipboard *clipboard)
{
  gdk_clipboard_read_text_async (clipboard, mg_navigator_get_lifetime (self->navigator),
                                 text_pasted_cb, self);
}

/* A link that was copied may come as a file too. */
static void
files_pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer opener)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);
  const GSList *files = value != NULL ? g_value_get_boxed (value) : NULL;

  if (files != NULL && g_file_is_native (files->data))
    take_files (opener, files);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    paste_text (opener, GDK_CLIPBOARD (clipboard));
}

/* Text comes before an image, since an office program offers a picture of any text as well. */
static void
paste_action (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  MgOpener *self = opener;
  GdkClipboard *clipboard =
      gtk_widget_get_clipboard (GTK_WIDGET (mg_navigator_get_window (self->navigator)));
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  gboolean has_text = gdk_content_formats_contain_gtype (formats, G_TYPE_STRING);

  if (!has_text && mg_photo_paste (self->navigator, clipboard, get_photo_func (self)))
    return;

  if (gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST))
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT,
                                    mg_navigator_get_lifetime (self->navigator), files_pasted_cb,
                                    self);
  else
    paste_text (self, clipboard);
}

static void
chosen_cb (gpointer opener, GFile *file)
{
  MgOpener *self = opener;

  if (!mg_editor_open_file (self->navigator, file))
    mg_opener_open_files (self, &file, 1);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  MgOpener *self = opener;
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Levels and Images"));
  gtk_file_filter_add_suffix (filter, "mosaic");
  gtk_file_filter_add_mime_type (filter, "image/*");
  mg_compat_choose_file (mg_navigator_get_window (self->navigator), _ ("Open Level"), filter,
                         chosen_cb, self);
}

static gboolean
file_dropped_cb (MgOpener *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    {
      open_text (self, g_value_get_string (value) ? g_value_get_string (value) : "");
      return TRUE;
    }

  take_files (self, g_value_get_boxed (value));
  return g_value_get_boxed (value) != NULL;
}

static void
mg_opener_class_init (MgOpenerClass *klass)
{
}

static void
mg_opener_init (MgOpener *self)
{
}

MgOpener *
mg_opener_new (MgNavigator *navigator)
{
  static const GActionEntry actions[] = { { "open", open_action }, { "paste", paste_action } };
  MgOpener *self = g_object_new (MG_TYPE_OPENER, NULL);
  GtkWindow *window = mg_navigator_get_window (navigator);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  self->navigator = navigator;
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  mg_listen (self, target, "drop", file_dropped_cb);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));

  return self;
}
