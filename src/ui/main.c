/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "mg-application.h"
#include "mg-i18n.h"

/* Logging out and Ctrl+C end the game as Quit does, with everything saved. */
static gboolean
quit_cb (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_REMOVE;
}

int
main (int argc, char **argv)
{
  mg_i18n_init ();
  g_set_application_name (_ ("Mosaic Grid"));

  g_autoptr (MgApplication) application = mg_application_new ();

  g_unix_signal_add (SIGINT, quit_cb, application);
  g_unix_signal_add (SIGTERM, quit_cb, application);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
