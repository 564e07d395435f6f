/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-twin.h"

#include "mg-install.h"
#include "mg-output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

MgExit
mg_twin_hand_over (char **arguments)
{
  g_autofree char *name = g_strconcat (MG_TOOL_NAME "-", arguments[0], NULL);
  g_autofree char *from_bindir = g_build_filename (TWINS_FROM_BINDIR, name, NULL);
  g_autofree char *built = mg_install_build_path (name);
  g_autofree char *moved = mg_install_build_path (from_bindir);
  g_autofree char *installed = g_build_filename (TWINS_INSTALLED, name, NULL);
  const char *const places[] = { built, moved, installed };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add (builder, MG_TOOL_NAME);
  g_strv_builder_addv (builder, (const char **) arguments);

  g_auto (GStrv) argv = g_strv_builder_end (builder);

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    execv (places[i], argv);

  const char *cause = g_strerror (errno);

  mg_output_message (MG_TOOL_NAME, _ ("cannot run ‘%s’: %s"), installed, cause);
  return MG_EXIT_ERROR;
}
