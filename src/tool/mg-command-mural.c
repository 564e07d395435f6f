/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-command.h"
#include "mg-generating.h"
#include "mg-glaze.h"
#include "mg-input.h"
#include "mg-mural.h"
#include "mg-options.h"
#include "mg-output.h"
#include "mg-photo-loader.h"

#include <math.h>
#include <string.h>

#define DEFAULT_COLUMNS 36
#define DEFAULT_ROWS 24
#define FAIR_CROP 0.75 /* of an image */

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

/* The default size suits a landscape, and would behead a portrait. */
static void
warn_of_crop (const char *path, const MgPhoto *photo, const MgPhotoRecipe *recipe)
{
  MgCrop crop = mg_photo_crop (photo, recipe);
  double panels_a_pixel =
      (double) DEFAULT_COLUMNS / MG_PANEL_SIDE / MAX (photo->width, photo->height);

  if (size_text == NULL && crop.width * crop.height < FAIR_CROP * photo->width * photo->height)
    mg_output_message (path, _ ("warning: much of the image is cropped; --size %dx%d keeps more"),
                       MG_PANEL_SIDE * MAX ((int) lround (photo->width * panels_a_pixel), 1),
                       MG_PANEL_SIDE * MAX ((int) lround (photo->height * panels_a_pixel), 1));
}

static MgMuralPlan *
plan_image (const char *path, GBytes *contents, const MgPhotoRecipe *crop, GError **error)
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

  warn_of_crop (path, &photo, crop);
  return mg_mural_plan_new_for_photo (&photo, crop);
}

/* At another size, a picture is an image with a pixel for each cell. */
static MgMuralPlan *
plan_scaled_picture (const MgLevelSpec *picture, const MgPhotoRecipe *crop)
{
  const MgShape *board = picture->board;
  g_autofree guint32 *pixels = g_new0 (guint32, (gsize) board->width * board->height);
  MgPhoto photo = { board->width, board->height, board->width * sizeof *pixels, (guint8 *) pixels };

  for (const MgTile *tile = board->tiles; tile < board->tiles + board->n_tiles; tile++)
    pixels[tile->y * board->width + tile->x] =
        GUINT32_TO_BE (mg_glaze_get_rgb (&picture->palette, tile->glaze) << 8 | 0xff);

  return mg_mural_plan_new_for_photo (&photo, crop);
}

static MgMuralPlan *
plan_picture (const MgLevelSpec *picture, const MgPhotoRecipe *crop, GError **error)
{
  const MgShape *board = picture->board;

  /* A puzzle's board has only clues. What is too small to cut is no fault here: it gets a ground.
   */
  if (strchr (board->grid, MG_GLAZE_PLAIN) != NULL && !mg_failure_check_picture (board, error))
    return NULL;
  if (size_text == NULL || (crop->columns == board->width && crop->rows == board->height))
    return mg_mural_plan_new_for_picture (picture, error);
  return plan_scaled_picture (picture, crop);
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
                                                 : plan_image (path, contents, &crop, &error);

  return plan != NULL ? make (path, plan, recipe) : mg_generating_fail (path, error);
}

/* A slip such as "--output *.jpg" must not cost a photograph. */
static gboolean
check_output (void)
{
  if (mg_output_is_standard (output_path) || !g_file_test (output_path, G_FILE_TEST_IS_REGULAR) ||
      gdk_pixbuf_get_file_info (output_path, NULL, NULL) == NULL)
    return mg_output_check_place (output_path);

  mg_output_message (output_path, "%s",
                     _ ("This file is an image, so it was not replaced. Choose another name."));
  return FALSE;
}

static MgExit
run (const char *const *paths)
{
  MgMuralRecipe recipe = { 0 };
  MgPhotoRecipe crop = { DEFAULT_COLUMNS, DEFAULT_ROWS, .zoom = 1, .place = { 0.5, 0.5 } };
  g_autofree char *fault = read_request (&recipe, &crop);

  if (fault != NULL)
    return mg_options_refuse (&mg_command_mural, fault);
  if (!check_output ())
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
