/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-photo-open.h"

#include <glib/gi18n.h>

#include "mg-level-loader.h"
#include "mg-line.h"
#include "mg-photo-loader.h"

typedef struct
{
  MgNavigator *navigator;
  MgPhotoFunc func;
  GCancellable *cancellable;
  char *name; /* NULL for the clipboard */
} Opening;

static Opening *
opening_new (MgNavigator *navigator, MgPhotoFunc func, GFile *file)
{
  Opening opening = { navigator, func, g_object_ref (mg_navigator_begin_opening (navigator)),
                      file != NULL ? mg_level_dup_file_name (file) : NULL };

  return g_memdup2 (&opening, sizeof opening);
}

static void
opening_free (Opening *self)
{
  g_object_unref (self->cancellable);
  g_free (self->name);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Opening, opening_free)

static void
report (const Opening *self, const GError *error)
{
  g_autofree char *heading = self->name != NULL
                                 ? g_strdup_printf (_ ("Could Not Open “%s”"), self->name)
                                 : g_strdup (_ ("Could Not Paste the Image"));

  if (!g_cancellable_is_cancelled (self->cancellable))
    mg_navigator_report_failure (self->navigator, heading, mg_file_describe_failure (error));
}

static char *
make_title (const char *name)
{
  char *title = mg_line_flatten (name);
  char *dot = strrchr (title, '.');

  if (dot != NULL && dot != title)
    *dot = '\0';
  return title;
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer opening)
{
  g_autoptr (Opening) self = opening;
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) image = mg_photo_load_finish (result, &error);
  g_autofree char *title = self->name != NULL ? make_title (self->name) : NULL;

  if (image != NULL)
    self->func (self->navigator, image, title);
  else
    report (self, error);
}

gboolean
mg_file_is_image (GFile *file)
{
  g_autofree char *name = mg_level_dup_file_name (file);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);

  return g_str_has_prefix (type, "image/");
}

void
mg_photo_choose_file (MgNavigator *navigator, const char *heading, MgFileChosenFunc chosen)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Images"));
  gtk_file_filter_add_mime_type (filter, "image/*");
  mg_compat_choose_file (mg_navigator_get_window (navigator), heading, filter, chosen, navigator);
}

void
mg_photo_open_file (MgNavigator *navigator, GFile *file, MgPhotoFunc func)
{
  Opening *self = opening_new (navigator, func, file);

  mg_photo_load_async (file, self->cancellable, loaded_cb, self);
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer opening)
{
  Opening *self = opening;
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);

  if (stream != NULL)
    {
      mg_photo_read_async (stream, self->cancellable, loaded_cb, self);
      return;
    }

  report (self, error);
  opening_free (self);
}

/* As bytes and not as a texture, which GTK would decode whatever its size. */
gboolean
mg_photo_paste (MgNavigator *navigator, GdkClipboard *clipboard, MgPhotoFunc func)
{
  static const char *types[] = { "image/png", "image/jpeg", "image/tiff", "image/bmp", NULL };
  g_autoptr (GdkContentFormats) wanted = gdk_content_formats_new (types, G_N_ELEMENTS (types) - 1);

  if (!gdk_content_formats_match (wanted, gdk_clipboard_get_formats (clipboard)))
    return FALSE;

  Opening *self = opening_new (navigator, func, NULL);

  gdk_clipboard_read_async (clipboard, types, G_PRIORITY_DEFAULT, self->cancellable, pasted_cb,
                            self);
  return TRUE;
}
