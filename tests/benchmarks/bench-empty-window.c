/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the game's window is compared with: an empty one, or with "paint" a bare drawing area. */

#include <adwaita.h>
#include <locale.h>

#include "mg-frame-probe.h"

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  cairo_set_source_rgb (cr, 0.2, 0.4, 0.6);
  cairo_paint (cr);
}

static void
repaint (GtkWindow *window, guint frame)
{
  gtk_widget_queue_draw (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)));
}

static void
activate_cb (GtkApplication *application, const char *mode)
{
  GtkWindow *window = GTK_WINDOW (adw_application_window_new (application));
  gboolean paints = g_strcmp0 (mode, "paint") == 0;

  gtk_window_set_default_size (window, paints ? 1920 : 940, paints ? 1080 : 680);
  if (paints)
    {
      GtkWidget *area = gtk_drawing_area_new ();

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, NULL, NULL);
      adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), area);
    }

  mg_frame_probe_watch (window, NULL, paints ? repaint : NULL);
  gtk_window_present (window);
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");

  g_autoptr (AdwApplication) application =
      adw_application_new ("org.example.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (activate_cb), argv[1]);
  return g_application_run (G_APPLICATION (application), 1, argv);
}
