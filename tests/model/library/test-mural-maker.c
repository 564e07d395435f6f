/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-mural-maker.h"

typedef struct
{
  GCancellable *cancellable;
  gboolean cancel_at_first;
  guint n_done;
  gboolean finished;
  MgPack *mural;
  GError *error;
} Run;

static void
progress_cb (gpointer user_data, guint n_done, guint n_panels)
{
  Run *run = user_data;

  g_assert_true (g_main_context_is_owner (NULL));
  g_assert_cmpuint (n_done, ==, ++run->n_done);
  if (run->cancel_at_first)
    g_cancellable_cancel (run->cancellable);
}

static void
made_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Run *run = user_data;
  guint n_easier;

  run->mural = mg_make_mural_finish (result, &n_easier, &run->error);
  run->finished = TRUE;
}

/* The order's image and title are gone before the work is done. */
static void
make (Run *run, int columns, int rows)
{
  g_autoptr (GCancellable) cancellable = run->cancellable = g_cancellable_new ();
  GdkPixbuf *image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 20, 20);
  char *title = g_strdup ("Sky");

  gdk_pixbuf_fill (image, 0x285abeff);
  mg_make_mural_async (&(MgMuralOrder){ image, { columns, rows, .zoom = 1 }, title, MG_GRADE_EASY },
                       cancellable, progress_cb, made_cb, run);
  g_object_unref (image);
  g_free (title);

  while (!run->finished)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_make (void)
{
  Run run = { 0 };

  make (&run, 12, 6);
  g_assert_no_error (run.error);
  g_assert_cmpuint (run.n_done, ==, 2);
  g_assert_true (run.mural->mural);
  g_assert_cmpint (run.mural->width, ==, 12);
  g_assert_cmpstr (run.mural->title, ==, "Sky");
  mg_pack_unref (run.mural);
}

static void
test_cancel (void)
{
  Run run = { .cancel_at_first = TRUE };

  make (&run, 96, 96);
  g_assert_error (run.error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_null (run.mural);
  g_assert_cmpuint (run.n_done, ==, 1);
  g_error_free (run.error);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mural-maker/make", test_make);
  g_test_add_func ("/mural-maker/cancel", test_cancel);

  return g_test_run ();
}
