/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-command.h"
#include "mg-stop.h"

#include <glib/gi18n.h>

G_BEGIN_DECLS

/* The entry for --timeout, which every command that searches lists among its options. */
#define MG_OPTION_TIMEOUT                                                                          \
  {                                                                                                \
    "timeout", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, mg_options_parse_timeout,         \
        N_ ("Give up a search after this long"), N_ ("SECONDS")                                    \
  }

gboolean mg_options_parse_timeout (const char *name,
                                   const char *value,
                                   gpointer data,
                                   GError **error);

/* A stop for a search that starts now. */
MgStop mg_options_start_timeout (void);

/* Parses the arguments of @command, whose name is @argv[0], and runs it or prints its help. */
MgExit mg_options_run (const MgCommand *command, int argc, char **argv);

/* Reports a mistake in the arguments of @command (nullable), and says where help is. */
MgExit mg_options_refuse (const MgCommand *command, const char *message);

G_END_DECLS
