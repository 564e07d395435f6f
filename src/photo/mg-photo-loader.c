/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-photo-loader.h"

#include <glib/gi18n.h>

#define MEGA 1000000
#define CHUNK_BYTES 65536
#define PNG_END G_GUINT64_CONSTANT (0x49454e44ae426082) /* "IEND" and its checksum */

/* Follows the markers of a JPEG to its end, passing over any thumbnail. */
typedef struct
{
  guint n_length_bytes; /* still to come, of a segment's length */
  guint length;         /* of the segment, and then how much of it is left */
  gboolean in_marker;
  gboolean ended;
} JpegWalk;

/* What is learnt of a file while it is decoded. The JPEG and PNG decoders make up whatever is
 * missing, so the end of the image is looked for here. */
typedef struct
{
  GError *refusal;
  gboolean is_jpeg;
  gboolean is_png;
  JpegWalk walk;
  guint64 last_bytes;
} Reading;

static void
walk_jpeg (JpegWalk *self, guint8 byte)
{
  if (self->n_length_bytes > 0)
    {
      self->length = self->length << 8 | byte;
      self->n_length_bytes--;
    }
  else if (self->length > 2)
    {
      self->length--;
    }
  else
    {
      gboolean has_length = byte >= 0xc0 && byte < 0xff && (byte < 0xd0 || byte > 0xd9);

      *self = (JpegWalk){ .n_length_bytes = self->in_marker && has_length ? 2 : 0,
                          .in_marker = byte == 0xff,
                          .ended = self->in_marker && byte == 0xd9 };
    }
}

static void
look_for_end (Reading *self, const guint8 *bytes, gsize size)
{
  for (gsize i = 0; i < size && !self->walk.ended; i++)
    walk_jpeg (&self->walk, bytes[i]);
  for (gsize i = 0; i < size && self->last_bytes != PNG_END; i++)
    self->last_bytes = self->last_bytes << 8 | bytes[i];
}

static gboolean
is_cut_short (const Reading *self)
{
  return (self->is_jpeg && !self->walk.ended) || (self->is_png && self->last_bytes != PNG_END);
}

/* The decoder has read the header, and stops there if it is asked for no pixels. */
static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, Reading *reading)
{
  GdkPixbufFormat *format = gdk_pixbuf_loader_get_format (loader);
  g_autofree char *name = format != NULL ? gdk_pixbuf_format_get_name (format) : NULL;

  reading->is_jpeg = g_strcmp0 (name, "jpeg") == 0;
  reading->is_png = g_strcmp0 (name, "png") == 0;

  int limit = reading->is_jpeg ? MG_PHOTO_MAX_JPEG_MEGAPIXELS : MG_PHOTO_MAX_MEGAPIXELS;
  double scale = MIN (1, (double) MG_PHOTO_SIDE / MAX (width, height));

  if ((gint64) width * height <= (gint64) limit * MEGA)
    {
      gdk_pixbuf_loader_set_size (loader, MAX (1, (int) (width * scale)),
                                  MAX (1, (int) (height * scale)));
      return;
    }

  gdk_pixbuf_loader_set_size (loader, 0, 0);
  g_clear_error (&reading->refusal);
  g_set_error (&reading->refusal, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
               _ ("The image has %d×%d pixels. The limit for its format is %d megapixels."), width,
               height, limit);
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

/* Not every stream knows its size, so the bytes are counted as well. */
static gboolean
feed (GdkPixbufLoader *loader,
      GFile *file,
      Reading *reading,
      GCancellable *cancellable,
      GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return FALSE;

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  g_autofree guint8 *chunk = g_malloc (CHUNK_BYTES);
  goffset total = 0;

  if (info != NULL &&
      !check_bytes (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error))
    return FALSE;

  while (reading->refusal == NULL)
    {
      gssize size =
          g_input_stream_read (G_INPUT_STREAM (stream), chunk, CHUNK_BYTES, cancellable, error);

      if (size <= 0)
        return size == 0;

      look_for_end (reading, chunk, size);
      total += size;
      if (!check_bytes (total, error) || !gdk_pixbuf_loader_write (loader, chunk, size, error))
        return FALSE;
    }

  return FALSE;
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

GdkPixbuf *
mg_photo_load (GFile *file, GCancellable *cancellable, GError **error)
{
  Reading reading = { NULL };
  g_autoptr (GError) fault = NULL;
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), &reading);

  gboolean fed = feed (loader, file, &reading, cancellable, &fault);
  gboolean whole = gdk_pixbuf_loader_close (loader, fed ? &fault : NULL) && fed;
  g_autoptr (GError) refusal = reading.refusal;
  gboolean sound = whole && refusal == NULL && !is_cut_short (&reading);
  GdkPixbuf *decoded = sound ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;
  g_autoptr (GdkPixbuf) upright =
      decoded != NULL ? gdk_pixbuf_apply_embedded_orientation (decoded) : NULL;

  if (upright != NULL)
    return gdk_pixbuf_add_alpha (upright, FALSE, 0, 0, 0);

  g_propagate_error (error, explain (refusal != NULL ? refusal : fault));
  return NULL;
}

static void
load_in_thread (GTask *task, gpointer file, gpointer task_data, GCancellable *cancellable)
{
  GError *error = NULL;
  GdkPixbuf *image = mg_photo_load (file, cancellable, &error);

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

GdkPixbuf *
mg_photo_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
