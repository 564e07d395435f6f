/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  MG_EXIT_DONE = 0,
  MG_EXIT_NO_SOLUTION = 1,
  MG_EXIT_ERROR = 2,
  MG_EXIT_OUT_OF_TIME = 3,
} MgExit;

typedef struct
{
  const char *name;
  const char *operands; /* these two are marked for translation, and shown by --help */
  const char *summary;
  guint min_operands;
  guint max_operands;
  const GOptionEntry *options; /* they write to variables in the command's own file */
  MgExit (*run) (const char *const *operands);
  MgExit (*hand_over) (char **arguments); /* if set, it stands in for all but @name and @summary */
} MgCommand;

extern const MgCommand mg_command_check;
extern const MgCommand mg_command_count;
extern const MgCommand mg_command_daily;
extern const MgCommand mg_command_decode;
extern const MgCommand mg_command_encode;
extern const MgCommand mg_command_explain;
extern const MgCommand mg_command_generate;
extern const MgCommand mg_command_mural;
extern const MgCommand mg_command_pack;
extern const MgCommand mg_command_render;
extern const MgCommand mg_command_solve;
extern const MgCommand mg_command_unpack;

G_END_DECLS
