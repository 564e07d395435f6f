/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Loading Cairo and Pango takes longer than most commands do. So mosaic-tool is linked with this
 * file, which hands `render` over to a twin that is linked with mg-command-render.c. */

#include "mg-command.h"
#include "mg-install.h"
#include "mg-output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

static MgExit
hand_over (char **arguments)
{
  g_autofree char *built = mg_install_build_path (TWIN_NAME);
  g_autofree char *moved = mg_install_build_path (TWIN_FROM_BINDIR);
  const char *const places[] = { built, moved, TWIN_INSTALLED };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add (builder, MG_TOOL_NAME);
  g_strv_builder_addv (builder, (const char **) arguments);

  g_auto (GStrv) argv = g_strv_builder_end (builder);

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    execv (places[i], argv);

  const char *cause = g_strerror (errno);

  mg_output_message (MG_TOOL_NAME, _ ("cannot run ‘%s’: %s"), TWIN_INSTALLED, cause);
  return MG_EXIT_ERROR;
}

const MgCommand mg_command_render = {
  .name = "render",
  .summary = N_ ("Draw levels as an image, or as pages to print"),
  .hand_over = hand_over,
};
