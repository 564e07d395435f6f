/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-command.h"
#include "mg-input.h"
#include "mg-options.h"
#include "mg-output.h"

static char *title;
static char *author;
static char *description;
static char *output_path;

static const GOptionEntry options[] = {
  { "title", 0, 0, G_OPTION_ARG_FILENAME, &title, N_ ("The title of the pack"), N_ ("TEXT") },
  { "author", 0, 0, G_OPTION_ARG_FILENAME, &author, N_ ("Who made it"), N_ ("TEXT") },
  { "description", 0, 0, G_OPTION_ARG_FILENAME, &description, N_ ("A few words about it"),
    N_ ("TEXT") },
  { "output", 0, 0, G_OPTION_ARG_FILENAME, &output_path,
    N_ ("The file to write, or ‘-’ for standard output"), N_ ("OUT") },
  G_OPTION_ENTRY_NULL,
};

static const char *
find_option_fault (void)
{
  const char *const texts[] = { title, author, description };

  if (title == NULL || *g_strstrip (title) == '\0')
    return _ ("--title is missing");
  if (output_path == NULL)
    return _ ("--output is missing");
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    if (texts[i] != NULL && !g_utf8_validate (texts[i], -1, NULL))
      return _ ("the title, the author and the description must be in UTF-8");

  return NULL;
}

static gboolean
add_levels (GPtrArray *levels, const char *path)
{
  g_auto (MgMosaic) mosaic = { 0 };

  if (!mg_input_load_mosaic (path, &mosaic, NULL))
    return FALSE;

  for (guint i = 0; i < mg_mosaic_get_n_levels (&mosaic); i++)
    g_ptr_array_add (levels, mg_level_ref (mg_mosaic_get_level (&mosaic, i)));
  return TRUE;
}

static MgExit
run (const char *const *paths)
{
  const char *fault = find_option_fault ();

  if (fault != NULL)
    return mg_options_refuse (&mg_command_pack, fault);
  if (!mg_output_check_place (output_path))
    return MG_EXIT_ERROR;

  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_level_unref);
  g_autoptr (GError) error = NULL;
  gboolean all_loaded = TRUE;

  for (; *paths != NULL; paths++)
    all_loaded &= add_levels (levels, *paths);

  if (!all_loaded)
    return MG_EXIT_ERROR;

  MgPackSpec spec = { title, author, description, levels->len, (MgLevel **) levels->pdata };
  g_autoptr (MgPack) pack = mg_pack_new (&spec, &error);

  if (pack != NULL)
    return mg_output_write_pack (output_path, pack);

  mg_output_message (output_path, "%s", error->message);
  return MG_EXIT_ERROR;
}

const MgCommand mg_command_pack = {
  .name = "pack",
  .operands = N_ ("FILE…"),
  .summary = N_ ("Put levels into one file, in order"),
  .min_operands = 1,
  .max_operands = G_MAXUINT,
  .options = options,
  .run = run,
};
