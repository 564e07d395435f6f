/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-command.h"
#include "mg-i18n.h"
#include "mg-options.h"
#include "mg-output.h"

#include <signal.h>

static const MgCommand *const commands[] = {
  &mg_command_check,    &mg_command_solve,  &mg_command_explain, &mg_command_count,
  &mg_command_generate, &mg_command_daily,  &mg_command_pack,    &mg_command_unpack,
  &mg_command_mural,    &mg_command_render, &mg_command_encode,  &mg_command_decode,
};

static void
print_help (void)
{
  mg_output_print (_ ("Usage:\n"
                      "  mosaic-tool COMMAND [OPTION…] [ARGUMENT…]\n"
                      "  mosaic-tool COMMAND --help\n"
                      "  mosaic-tool --version\n"));
  mg_output_print ("\n%s\n", _ ("Commands:"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    mg_output_print ("  %-10s%s\n", commands[i]->name, _ (commands[i]->summary));
  mg_output_print ("\n%s\n%s\n", _ ("A FILE of ‘-’ is standard input."),
                   _ ("Exit status: 0 done, 1 no solution, 2 bad file or usage, 3 out of time."));
}

static MgExit
dispatch (int argc, char **argv)
{
  if (argc < 1)
    return mg_options_refuse (NULL, _ ("no command was given"));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[0], commands[i]->name))
      return commands[i]->hand_over != NULL ? commands[i]->hand_over (argv)
                                            : mg_options_run (commands[i], argc, argv);

  if (g_str_equal (argv[0], "--help") || g_str_equal (argv[0], "-h"))
    {
      print_help ();
      return MG_EXIT_DONE;
    }

  if (g_str_equal (argv[0], "--version"))
    {
      mg_output_print ("%s %s\n", MG_TOOL_NAME, PACKAGE_VERSION);
      return MG_EXIT_DONE;
    }

  g_autofree char *message = g_strdup_printf (_ ("‘%s’ is not a command"), argv[0]);

  return mg_options_refuse (NULL, message);
}

int
main (int argc, char **argv)
{
  mg_i18n_init ();

  /* Past a limit on the size of files, a write then fails and is cleaned up like any other. */
  (void) signal (SIGXFSZ, SIG_IGN);

  MgExit status = dispatch (argc - 1, argv + 1);

  return (int) (mg_output_has_failed () ? MG_EXIT_ERROR : status);
}
