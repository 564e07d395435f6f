/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-command.h"
#include "mg-export.h"
#include "mg-input.h"
#include "mg-options.h"
#include "mg-output-file.h"
#include "mg-output.h"

#include <unistd.h>

#define MIN_SIZE 16
#define DEFAULT_SIZE 512
#define DEFAULT_SHEET_SIZE 256

static gboolean solved;
static gboolean thumbnail;
static gboolean ink_saving;
static gboolean no_answers;
static char *paper_text;
static char *size_text;
static char *format_text;
static char *output_path;

static const GOptionEntry options[] = {
  { "output", 0, 0, G_OPTION_ARG_FILENAME, &output_path,
    N_ ("The file to write, ending in .png, .svg or .pdf, or ‘-’ for standard output"),
    N_ ("OUT") },
  { "format", 0, 0, G_OPTION_ARG_FILENAME, &format_text,
    N_ ("png, svg or pdf, whatever the name of the file"), N_ ("FORMAT") },
  { "solved", 0, 0, G_OPTION_ARG_NONE, &solved, N_ ("Draw the solution instead of the puzzle") },
  { "size", 0, 0, G_OPTION_ARG_FILENAME, &size_text,
    N_ ("Longer side of each level in an image (default: 512, or 256 for several)"), N_ ("PX") },
  { "thumbnail", 0, 0, G_OPTION_ARG_NONE, &thumbnail,
    N_ ("Draw several levels as one small image of the first few") },
  { "paper", 0, 0, G_OPTION_ARG_FILENAME, &paper_text, N_ ("a4 or letter, for a PDF (default: a4)"),
    N_ ("PAPER") },
  { "ink-saving", 0, 0, G_OPTION_ARG_NONE, &ink_saving,
    N_ ("Draw a PDF in black lines and motifs, to photocopy") },
  { "no-answers", 0, 0, G_OPTION_ARG_NONE, &no_answers, N_ ("Leave the answers out of a PDF") },
  MG_OPTION_TIMEOUT,
  G_OPTION_ENTRY_NULL,
};

static MgExportFormat
choose_format (void)
{
  if (format_text != NULL)
    return mg_export_format_from_string (format_text);
  if (mg_output_is_standard (output_path))
    return MG_EXPORT_PNG;
  return mg_export_format_from_file_name (output_path);
}

/* These two return what is wrong with the options, if anything. */
static char *
read_booklet_request (MgExportOptions *request)
{
  if (request->format != MG_EXPORT_PDF && (paper_text != NULL || ink_saving || no_answers))
    return g_strdup (_ ("--paper, --ink-saving and --no-answers are only for a PDF"));
  if (solved && no_answers)
    return g_strdup (_ ("--solved with --no-answers leaves nothing to draw"));

  if (paper_text != NULL && g_ascii_strcasecmp (paper_text, "letter") == 0)
    request->paper = MG_PAPER_LETTER;
  else if (paper_text != NULL && g_ascii_strcasecmp (paper_text, "a4") != 0)
    return g_strdup_printf (_ ("--paper takes a4 or letter, not ‘%s’"), paper_text);

  request->booklet.answers = no_answers ? MG_ANSWERS_NONE : MG_ANSWERS_LAST;
  request->booklet.ink_saving = ink_saving;
  return NULL;
}

static char *
read_request (MgExportOptions *request)
{
  guint64 size = 0;

  if (output_path == NULL)
    return g_strdup (_ ("--output is missing"));
  if (size_text != NULL &&
      !g_ascii_string_to_unsigned (size_text, 10, MIN_SIZE, MG_EXPORT_MAX_SIDE, &size, NULL))
    return g_strdup_printf (_ ("--size takes a number from %d to %d, not ‘%s’"), MIN_SIZE,
                            MG_EXPORT_MAX_SIDE, size_text);

  *request = (MgExportOptions){ choose_format (), solved, (int) size, thumbnail };
  if (request->format != MG_EXPORT_SVG && mg_output_is_standard (output_path) &&
      isatty (STDOUT_FILENO))
    return g_strdup (_ ("standard output is a terminal; redirect it, or name a file"));
  if (request->format != MG_EXPORT_NONE)
    return read_booklet_request (request);
  if (format_text != NULL)
    return g_strdup_printf (_ ("--format takes png, svg or pdf, not ‘%s’"), format_text);
  return g_strdup_printf (_ ("‘%s’ does not end in .png, .svg or .pdf, and there is no --format"),
                          output_path);
}

/* What is to be drawn. */
typedef struct
{
  GArray *exhibits;
  GPtrArray *names; /* of the exhibits, for messages */
  MgPack *pack;     /* if one was the only file */
} Subject;

static void
subject_clear (Subject *self)
{
  g_array_unref (self->exhibits);
  g_ptr_array_unref (self->names);
  g_clear_pointer (&self->pack, mg_pack_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Subject, subject_clear)

static gboolean
load_file (Subject *self, const char *path, gboolean is_alone)
{
  g_auto (MgMosaic) mosaic = { 0 };

  if (!mg_input_load_mosaic (path, &mosaic, NULL))
    return FALSE;

  for (guint i = 0; i < mg_mosaic_get_n_levels (&mosaic); i++)
    {
      mg_exhibits_add (self->exhibits, mg_mosaic_get_level (&mosaic, i));
      g_ptr_array_add (self->names, mg_input_name_level (path, &mosaic, i));
    }
  if (is_alone)
    self->pack = g_steal_pointer (&mosaic.pack);

  return TRUE;
}

static MgExit
study_exhibit (MgExhibit *exhibit, const char *name, MgExportFormat format)
{
  gboolean is_worksheet = format == MG_EXPORT_PDF && !solved;
  gboolean needs_solution = solved || (is_worksheet && !no_answers);
  MgStop stop = mg_options_start_timeout ();
  MgSolutions found = mg_exhibit_study (exhibit, needs_solution, is_worksheet, &stop);

  if (needs_solution && (solved || found != MG_SOLUTIONS_NONE))
    return mg_output_report_search (name, found);

  if (needs_solution)
    mg_output_message (name, "%s", _ ("warning: no solution, so no answer page"));
  return MG_EXIT_DONE;
}

static gboolean
write_output (GBytes *contents, GError **error)
{
  if (mg_output_is_standard (output_path))
    {
      mg_output_write (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
      return TRUE;
    }

  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), output_path);

  return mg_output_file_write_export (file, contents, error);
}

static MgExit
render (const Subject *subject, MgExportOptions request)
{
  const GArray *exhibits = subject->exhibits;

  if (subject->pack != NULL)
    {
      request.booklet.title = subject->pack->title;
      request.booklet.mural = subject->pack->mural ? subject->pack : NULL;
    }
  if (request.size == 0 && request.booklet.mural != NULL && solved && !thumbnail)
    request.size = MG_EXPORT_WALLPAPER_SIDE;
  else if (request.size == 0)
    request.size = exhibits->len > 1 ? DEFAULT_SHEET_SIZE : DEFAULT_SIZE;

  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents =
      mg_export (&g_array_index (exhibits, MgExhibit, 0), exhibits->len, request, &error);

  if (contents != NULL && write_output (contents, &error))
    return MG_EXIT_DONE;

  mg_output_message (output_path, "%s", error->message);
  return MG_EXIT_ERROR;
}

static MgExit
run (const char *const *paths)
{
  MgExportOptions request = { 0 };
  g_autofree char *fault = read_request (&request);

  if (fault != NULL)
    return mg_options_refuse (&mg_command_render, fault);
  if (!mg_output_check_place (output_path))
    return MG_EXIT_ERROR;

  g_auto (Subject) subject = { mg_exhibits_new (), g_ptr_array_new_with_free_func (g_free) };
  MgExit status = MG_EXIT_DONE;

  for (guint i = 0; paths[i] != NULL; i++)
    if (!load_file (&subject, paths[i], paths[1] == NULL))
      status = MG_EXIT_ERROR;

  for (guint i = 0; status == MG_EXIT_DONE && i < subject.exhibits->len; i++)
    status = study_exhibit (&g_array_index (subject.exhibits, MgExhibit, i),
                            subject.names->pdata[i], request.format);

  return status == MG_EXIT_DONE ? render (&subject, request) : status;
}

const MgCommand mg_command_render = {
  .name = "render",
  .operands = N_ ("FILE…"),
  .summary = N_ ("Draw levels as an image, or as pages to print"),
  .min_operands = 1,
  .max_operands = G_MAXUINT,
  .options = options,
  .run = run,
};
