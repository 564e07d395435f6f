/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-command.h"
#include "mg-input.h"
#include "mg-level-file.h"
#include "mg-options.h"
#include "mg-output.h"
#include "mg-share-code.h"

static const GOptionEntry no_options[] = { G_OPTION_ENTRY_NULL };

static MgExit
encode (const char *const *paths)
{
  g_autoptr (MgLevel) level = mg_input_load_level (paths[0]);

  if (level == NULL)
    return MG_EXIT_ERROR;

  g_autofree char *code = mg_share_code_write (level, NULL);

  mg_output_print ("%s\n", code);
  return MG_EXIT_DONE;
}

/* A shell splits a wrapped code, or the message around it, into several words. */
static MgExit
decode (const char *const *words)
{
  g_autofree char *text = g_str_equal (words[0], "-") && words[1] == NULL
                              ? mg_input_load_text (words[0])
                              : g_strjoinv (" ", (char **) words);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgLevel) level = text != NULL ? mg_share_code_read (text, NULL, &error) : NULL;

  if (error != NULL)
    mg_output_message (MG_TOOL_NAME, "%s", error->message);
  if (level == NULL)
    return MG_EXIT_ERROR;

  g_autofree char *file = mg_level_file_write (level->spec);

  mg_output_print ("%s", file);
  return MG_EXIT_DONE;
}

const MgCommand mg_command_encode = {
  .name = "encode",
  .operands = N_ ("FILE"),
  .summary = N_ ("Print the share code of a level"),
  .min_operands = 1,
  .max_operands = 1,
  .options = no_options,
  .run = encode,
};

const MgCommand mg_command_decode = {
  .name = "decode",
  .operands = N_ ("CODE"),
  .summary = N_ ("Print the level in a share code"),
  .min_operands = 1,
  .max_operands = G_MAXUINT,
  .options = no_options,
  .run = decode,
};
