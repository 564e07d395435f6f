/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-command.h"
#include "mg-generating.h"
#include "mg-input.h"
#include "mg-mural.h"
#include "mg-options.h"
#include "mg-output.h"
#include "mg-photo-loader.h"

#include <string.h>

#define DEFAULT_COLUMNS 36
#define DEFAULT_ROWS 24

static char *size_text;
static char *grade_text;
static char *rules_text;
static char *seed_text;
static char *title_text;
static char *output_path;

static const GOptionEntry options[] = {
  { "output", 0, 0, G_OPTION_ARG_FILENAME, &output_path,
    N_ ("The file to write, or ‘-’ for standard output"), N_ ("OUT") },
  { "size", 0, 0, G_OPTION_ARG_FILENAME, &size_text,
    N_ ("Width and height in cells, best in sixes (default: 36x24)"), N_ ("WxH") },
  MG_OPTION_GRADE (&grade_text),
  MG_OPTION_RULES (&rules_text),
  { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text,
    N_ ("The same seed gives the same mural (default: random)"), N_ ("N") },
  { "title", 0, 0, G_OPTION_ARG_FILENAME, &title_text,
    N_ ("The mural’s title (default: the picture’s, or the file’s name)"), N_ ("TITLE") },
  MG_OPTION_TIMEOUT,
  G_OPTION_ENTRY_NULL,
};

/* These two return what is wrong with the options, if anything. */
static char *
read_size (MgPhotoRecipe *crop)
{
  g_autoptr (GError) error = NULL;

  if (size_text != NULL && !mg_generating_parse_size (size_text, &crop->columns, &crop->rows))
    return g_strdup_printf (_ ("--size takes a size such as 36x24, not ‘%s’"), size_text);
  if (!mg_mural_plan_check_size (crop->columns, crop->rows, &error))
    return g_strdup (error->message);
  return NULL;
}

static char *
read_request (MgMuralRecipe *recipe, MgPhotoRecipe *crop)
{
  if (output_path == NULL)
    return g_strdup (_ ("--output is missing"));
  if (title_text != NULL && !g_utf8_validate (title_text, -1, NULL))
    return g_strdup (_ ("--title takes text in UTF-8"));

  char *fault = mg_generating_read_grade (grade_text, &recipe->grade);

  if (fault == NULL)
    fault = mg_generating_read_rules (rules_text, &recipe->rules);
  if (fault == NULL)
    fault = mg_generating_read_seed (seed_text, &recipe->seed);
  return fault != NULL ? fault : read_size (crop);
}

/* No format of image starts with a brace. */
static gboolean
is_picture_file (const char *path, GBytes *contents)
{
  gsize size, at = 0;
  const char *data = g_bytes_get_data (contents, &size);

  while (at < size && g_ascii_isspace (data[at]))
    at++;

  return g_str_has_suffix (path, ".mosaic") || (at < size && data[at] == '{');
}

static MgMuralPlan *
plan_image (GBytes *contents, const MgPhotoRecipe *crop, GError **error)
{
  if (g_bytes_get_size (contents) > MG_LEVEL_FILE_MAX_BYTES)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                   _ ("The file is larger than the limit of %d MB."),
                   MG_LEVEL_FILE_MAX_BYTES >> 20);
      return NULL;
    }

  g_autoptr (GdkPixbuf) image = mg_photo_decode (contents, NULL, error);

  if (image == NULL)
    return NULL;

  MgPhoto photo = mg_photo_for_pixbuf (image);

  return mg_mural_plan_new_for_photo (&photo, crop);
}

static MgMuralPlan *
plan_picture (const MgLevelSpec *picture, const MgPhotoRecipe *crop, GError **error)
{
  if (size_text == NULL ||
      (crop->columns == picture->board->width && crop->rows == picture->board->height))
    return mg_mural_plan_new_for_picture (picture, error);

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("the picture has a size of its own, %d×%d; leave out --size"),
               picture->board->width, picture->board->height);
  return NULL;
}

static void
warn_of_missing_rules (const char *path, const MgPack *mural, MgRuleChoice rules)
{
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    {
      guint n_without = 0;

      for (guint k = 0; k < mural->n_levels; k++)
        n_without += mg_rule_set_get (mural->levels[k]->rules, mg_rule_classes[i], NULL) == NULL;

      if (n_without > 0 && mg_rule_choice_has (rules, mg_rule_classes[i]))
        mg_output_message (path, _ ("warning: panels that have no use for ‘%s’: %u of %u"),
                           mg_rule_classes[i]->name, n_without, mural->n_levels);
    }
}

static MgExit
make (const char *path, const MgMuralPlan *plan, MgMuralRecipe recipe)
{
  g_autoptr (GError) error = NULL;
  MgStop stop = mg_options_start_timeout ();
  guint n_easier = 0;

  recipe.n_easier = &n_easier;

  g_autoptr (MgPack) mural = mg_mural_make (plan, &recipe, &stop, &error);

  if (mural == NULL)
    return mg_generating_fail (path, error);

  warn_of_missing_rules (path, mural, recipe.rules);
  if (n_easier > 0)
    mg_output_message (path, _ ("warning: panels that could only have a lower grade: %u of %u"),
                       n_easier, mural->n_levels);

  return mg_output_write_pack (output_path, mural);
}

static MgExit
make_from_file (const char *path, GBytes *contents, MgMuralRecipe recipe, MgPhotoRecipe crop)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgLevelSpec) picture = NULL;
  g_autofree char *stem = mg_generating_get_stem (path);
  g_autofree char *name = g_filename_display_name (stem);

  recipe.title = name;
  if (is_picture_file (path, contents))
    {
      picture = mg_input_parse_spec (path, contents);
      if (picture == NULL)
        return MG_EXIT_ERROR;

      recipe.title = picture->title;
      recipe.author = picture->author;
      recipe.description = picture->description;
    }
  if (title_text != NULL)
    recipe.title = title_text;

  g_autoptr (MgMuralPlan) plan = picture != NULL ? plan_picture (picture, &crop, &error)
                                                 : plan_image (contents, &crop, &error);

  return plan != NULL ? make (path, plan, recipe) : mg_generating_fail (path, error);
}

static MgExit
run (const char *const *paths)
{
  MgMuralRecipe recipe = { 0 };
  MgPhotoRecipe crop = { DEFAULT_COLUMNS, DEFAULT_ROWS, .zoom = 1, .place = { 0.5, 0.5 } };
  g_autofree char *fault = read_request (&recipe, &crop);

  if (fault != NULL)
    return mg_options_refuse (&mg_command_mural, fault);
  if (!mg_output_check_place (output_path))
    return MG_EXIT_ERROR;

  g_autoptr (GBytes) contents = mg_input_load_bytes (paths[0]);

  return contents != NULL ? make_from_file (paths[0], contents, recipe, crop) : MG_EXIT_ERROR;
}

const MgCommand mg_command_mural = {
  .name = "mural",
  .operands = N_ ("IMAGE"),
  .summary = N_ ("Make a wall of small levels from an image"),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
