/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-command.h"
#include "mg-generating.h"
#include "mg-generator.h"
#include "mg-input.h"
#include "mg-level-file.h"
#include "mg-options.h"
#include "mg-output.h"
#include "mg-recipe.h"

#include <errno.h>

#define DEFAULT_SIDE 6

static char *size_text;
static char *grade_text;
static char *rules_text;
static char *title_text;
static char *seed_text;
static char *count_text;
static char *picture_path;
static char *output_path;

/* File names are taken as bytes in any locale, which suits the other values too. */
static const GOptionEntry options[] = {
  { "size", 0, 0, G_OPTION_ARG_FILENAME, &size_text,
    N_ ("Width and height, from 4x4 to 12x12 (default: 6x6)"), N_ ("WxH") },
  MG_OPTION_GRADE (&grade_text),
  MG_OPTION_RULES (&rules_text),
  { "title", 0, 0, G_OPTION_ARG_FILENAME, &title_text,
    N_ ("The level’s title (default: the picture’s)"), N_ ("TITLE") },
  { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text,
    N_ ("The same seed gives the same level (default: random)"), N_ ("N") },
  { "picture", 0, 0, G_OPTION_ARG_FILENAME, &picture_path,
    N_ ("Cut this picture instead of an ornament"), N_ ("FILE") },
  { "count", 0, 0, G_OPTION_ARG_FILENAME, &count_text,
    N_ ("Make this many levels, from consecutive seeds"), N_ ("N") },
  { "output", 0, 0, G_OPTION_ARG_FILENAME, &output_path,
    N_ ("Write the levels to files in this folder"), N_ ("DIR") },
  MG_OPTION_TIMEOUT,
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  int width;
  int height;
  MgGrade grade;
  guint64 seed;
  guint64 count;
  MgRuleChoice rules;
} Request;

static gboolean
parse_size (const char *text, Request *request)
{
  return mg_generating_parse_size (text, &request->width, &request->height) &&
         mg_failure_check_size (request->width, request->height, NULL);
}

/* Returns what is wrong with the options, if anything. */
static char *
read_request (Request *request)
{
  *request = (Request){ DEFAULT_SIDE, DEFAULT_SIDE, MG_GRADE_MEDIUM, .count = 1 };

  char *fault = mg_generating_read_grade (grade_text, &request->grade);

  if (fault == NULL)
    fault = mg_generating_read_rules (rules_text, &request->rules);
  if (fault == NULL)
    fault = mg_generating_read_seed (seed_text, &request->seed);
  if (fault != NULL)
    return fault;
  if (title_text != NULL && !g_utf8_validate (title_text, -1, NULL))
    return g_strdup (_ ("--title takes text in UTF-8"));
  if (size_text != NULL && !parse_size (size_text, request))
    return g_strdup_printf (_ ("--size takes a size from 4x4 to 12x12, not ‘%s’"), size_text);
  if (count_text != NULL &&
      !g_ascii_string_to_unsigned (count_text, 10, 1, G_MAXUINT64, &request->count, NULL))
    return g_strdup_printf (_ ("--count takes a whole number above 0, not ‘%s’"), count_text);
  if (request->count > 1 && output_path == NULL)
    return g_strdup (_ ("--count needs --output, the folder for the levels"));
  if (size_text != NULL && picture_path != NULL)
    return g_strdup (_ ("--size cannot be used with --picture, which has a size of its own"));
  return NULL;
}

/* What the names of the files start with: the size, or the name of the picture's file. */
static char *
make_stem (const Request *request)
{
  if (picture_path == NULL)
    return g_strdup_printf ("%dx%d", request->width, request->height);
  return mg_generating_get_stem (picture_path);
}

static MgExit
save (const Request *request, const char *text)
{
  g_autofree char *stem = make_stem (request);
  g_autofree char *name = g_strdup_printf ("%s-%s-%" G_GUINT64_FORMAT ".mosaic", stem,
                                           mg_grade_to_string (request->grade), request->seed);
  g_autofree char *path = g_build_filename (output_path, name, NULL);
  g_autoptr (GError) error = NULL;

  if (g_mkdir_with_parents (output_path, 0777) != 0)
    mg_output_message (output_path, "%s", g_strerror (errno));
  else if (!g_file_set_contents (path, text, -1, &error))
    mg_output_message (path, "%s", error->message);
  else
    return MG_EXIT_DONE;

  return MG_EXIT_ERROR;
}

static MgLevel *
make_level (const Request *request, const MgLevelSpec *picture, GError **error)
{
  MgRecipe recipe = { request->width, request->height, picture,
                      request->grade, request->rules,  request->seed };
  MgStop stop = mg_options_start_timeout ();

  if (recipe.rules != 0)
    return mg_recipe_generate (&recipe, &stop, error);
  if (picture != NULL)
    return mg_generate_from_picture (picture, recipe.grade, recipe.seed, &stop, error);
  return mg_generate (recipe.width, recipe.height, recipe.grade, recipe.seed, &stop, error);
}

static void
warn_of_missing_rules (const char *subject, const MgLevel *level, MgRuleChoice rules)
{
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_rule_choice_has (rules, mg_rule_classes[i]) &&
        mg_rule_set_get (level->rules, mg_rule_classes[i], NULL) == NULL)
      mg_output_message (subject, _ ("the picture has no use for ‘%s’, so the level goes without"),
                         mg_rule_classes[i]->name);
}

static char *
write_level (const MgLevel *level)
{
  g_autoptr (MgLevelSpec) spec = mg_level_spec_copy (level->spec);

  if (title_text != NULL)
    {
      g_free (spec->title);
      spec->title = g_strdup (title_text);
    }

  return mg_level_file_write (spec);
}

static MgExit
generate (const Request *request, const MgLevelSpec *picture)
{
  const char *subject = picture != NULL ? picture_path : MG_TOOL_NAME;
  g_autoptr (GError) error = NULL;
  g_autoptr (MgLevel) level = make_level (request, picture, &error);

  if (level == NULL)
    return mg_generating_fail (subject, error);

  g_autofree char *text = write_level (level);

  warn_of_missing_rules (subject, level, request->rules);
  if (output_path != NULL)
    return save (request, text);

  mg_output_print ("%s", text);
  return MG_EXIT_DONE;
}

static MgExit
run (const char *const *operands)
{
  if (output_path != NULL && mg_output_is_standard (output_path))
    g_clear_pointer (&output_path, g_free);

  Request request;
  g_autofree char *fault = read_request (&request);

  if (fault != NULL)
    return mg_options_refuse (&mg_command_generate, fault);
  if (output_path != NULL && !mg_output_check_place (output_path))
    return MG_EXIT_ERROR;

  g_autoptr (MgLevelSpec) picture = picture_path != NULL ? mg_input_load_spec (picture_path) : NULL;
  MgExit status = picture_path != NULL && picture == NULL ? MG_EXIT_ERROR : MG_EXIT_DONE;

  for (guint64 i = 0; i < request.count && status == MG_EXIT_DONE; i++, request.seed++)
    status = generate (&request, picture);

  return status;
}

const MgCommand mg_command_generate = {
  .name = "generate",
  .summary = N_ ("Make a level of a given grade"),
  .options = options,
  .run = run,
};
