/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-photo-loader.h"

#include <glib/gi18n.h>
#include <math.h>

#include "mg-image-header.h"

#define MEGA 1000000
#define CHUNK_BYTES 65536

static gboolean
check_pixels (guint width, guint height, GError **error)
{
  if ((guint64) width * height <= (guint64) MG_PHOTO_MAX_MEGAPIXELS * MEGA)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
               _ ("The image has %u×%u pixels. The limit is %d megapixels."), width, height,
               MG_PHOTO_MAX_MEGAPIXELS);
  return FALSE;
}

static gboolean
check_bytes (goffset size, GError **error)
{
  if (size <= (goffset) MG_PHOTO_MAX_MEGABYTES * MEGA)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
               _ ("The file is larger than the limit of %d MB."), MG_PHOTO_MAX_MEGABYTES);
  return FALSE;
}

static GBytes *
read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autofree guint8 *chunk = g_malloc (CHUNK_BYTES);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  while (check_bytes (bytes->len, error))
    {
      gssize size = g_input_stream_read (stream, chunk, CHUNK_BYTES, cancellable, error);

      if (size <= 0)
        return size == 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;

      g_byte_array_append (bytes, chunk, size);
    }

  return NULL;
}

/* Not every stream knows its size, so the bytes are counted as well. */
static GBytes *
read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);

  if (info != NULL &&
      !check_bytes (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error))
    return NULL;

  return read_stream (G_INPUT_STREAM (stream), cancellable, error);
}

/* A drawing is made at the size asked for, however large it says it is. The other formats whose
 * header is not read here meet the limit now: most decoders stop if asked for no pixels. */
static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, GError **refusal)
{
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (loader);
  gboolean is_drawing = format != NULL && gdk_pixbuf_format_is_scalable (format);
  double scale = MIN (1, (double) MG_PHOTO_SIDE / MAX (width, height));

  if (*refusal == NULL && (is_drawing || check_pixels (width, height, refusal)))
    gdk_pixbuf_loader_set_size (loader, MAX (1, (int) lround (width * scale)),
                                MAX (1, (int) lround (height * scale)));
  else
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static gboolean
feed (GdkPixbufLoader *loader, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  for (gsize at = 0; at < size; at += CHUNK_BYTES)
    if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
        !gdk_pixbuf_loader_write (loader, data + at, MIN (CHUNK_BYTES, size - at), error))
      return FALSE;

  return TRUE;
}

/* The decoders' own messages are for programmers. */
static GError *
explain (const GError *fault)
{
  if (fault != NULL && fault->domain != GDK_PIXBUF_ERROR)
    return g_error_copy (fault);
  if (g_error_matches (fault, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
    return g_error_new_literal (
        G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
        _ ("The file is not an image in a supported format. Use a JPEG or a PNG."));
  return g_error_new_literal (G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                              _ ("The image is damaged or incomplete."));
}

static GdkPixbuf *
decode (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  g_autoptr (GError) fault = NULL;
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), &refusal);

  gboolean fed = feed (loader, bytes, cancellable, &fault);
  gboolean whole = gdk_pixbuf_loader_close (loader, fed ? &fault : NULL) && fed;
  GdkPixbuf *decoded = whole && refusal == NULL ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;
  g_autoptr (GdkPixbuf) upright =
      decoded != NULL ? gdk_pixbuf_apply_embedded_orientation (decoded) : NULL;

  if (upright != NULL)
    return gdk_pixbuf_add_alpha (upright, FALSE, 0, 0, 0);

  g_propagate_error (error, explain (refusal != NULL ? refusal : fault));
  return NULL;
}

GdkPixbuf *
mg_photo_decode (GBytes *contents, GCancellable *cancellable, GError **error)
{
  /* Where gdk-pixbuf works through glycin, nothing stops it once it has been given the file. */
  MgImageHeader header =
      mg_image_header_read (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));

  if (!check_pixels (header.width, header.height, error))
    return NULL;
  if (!header.cut_short)
    return decode (contents, cancellable, error);

  g_propagate_error (error, explain (NULL));
  return NULL;
}

GdkPixbuf *
mg_photo_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) contents = read_file (file, cancellable, error);

  return contents != NULL ? mg_photo_decode (contents, cancellable, error) : NULL;
}

MgPhoto
mg_photo_for_pixbuf (GdkPixbuf *image)
{
  return (MgPhoto){ gdk_pixbuf_get_width (image), gdk_pixbuf_get_height (image),
                    gdk_pixbuf_get_rowstride (image), gdk_pixbuf_read_pixels (image) };
}

static void
load_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GBytes) contents = G_IS_FILE (source) ? read_file (source, cancellable, &error)
                                                   : read_stream (source, cancellable, &error);
  GdkPixbuf *image = contents != NULL ? mg_photo_decode (contents, cancellable, &error) : NULL;

  if (image != NULL)
    g_task_return_pointer (task, image, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
mg_photo_load_async (GFile *file,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_set_source_tag (task, mg_photo_load_async);
  g_task_run_in_thread (task, load_in_thread);
}

void
mg_photo_read_async (GInputStream *stream,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (stream, cancellable, callback, user_data);

  g_task_set_source_tag (task, mg_photo_read_async);
  g_task_run_in_thread (task, load_in_thread);
}

GdkPixbuf *
mg_photo_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
