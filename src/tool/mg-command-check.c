/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-command.h"
#include "mg-input.h"
#include "mg-options.h"
#include "mg-output.h"
#include "mg-solver.h"

static gboolean as_json;

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print a line of JSON for each level") },
  MG_OPTION_TIMEOUT,
  G_OPTION_ENTRY_NULL,
};

static const struct
{
  const char *keyword;
  const char *phrase;
  MgExit status;
} verdicts[] = {
  [MG_SOLUTIONS_UNKNOWN] = { "unknown", N_ ("unknown, out of time"), MG_EXIT_OUT_OF_TIME },
  [MG_SOLUTIONS_NONE] = { "none", N_ ("no solution"), MG_EXIT_NO_SOLUTION },
  [MG_SOLUTIONS_ONE] = { "one", N_ ("one solution, no grade"), MG_EXIT_DONE },
  [MG_SOLUTIONS_MANY] = { "many", N_ ("more than one solution"), MG_EXIT_DONE },
};

static void
print_json (const char *path,
            const MgMosaic *mosaic,
            guint index,
            MgSolutions solutions,
            MgRating rating)
{
  const MgLevel *level = mg_mosaic_get_level (mosaic, index);
  MgGrade grade = rating.grade;
  const char *given_title = level->spec->title;
  g_autofree char *file = mg_output_quote_json (path);
  g_autofree char *index_member =
      mosaic->pack != NULL ? g_strdup_printf ("\"index\": %u, ", index) : g_strdup ("");
  g_autofree char *title = mg_output_quote_json (given_title != NULL ? given_title : "");
  g_autofree char *grade_name = grade != MG_GRADE_NONE
                                    ? mg_output_quote_json (mg_grade_to_string (grade))
                                    : g_strdup ("null");
  g_autofree char *effort =
      grade != MG_GRADE_NONE ? g_strdup_printf ("%u", rating.effort) : g_strdup ("null");

  mg_output_print ("{\"file\": %s, %s\"id\": \"%s\", \"title\": %s, \"solutions\": \"%s\", "
                   "\"grade\": %s, \"effort\": %s}\n",
                   file, index_member, level->id, title, verdicts[solutions].keyword, grade_name,
                   effort);
}

static void
print_text (const char *name, MgSolutions solutions, MgRating rating)
{
  g_autofree char *file = mg_output_escape (name);

  if (rating.grade == MG_GRADE_NONE)
    mg_output_print ("%s: %s\n", file, _ (verdicts[solutions].phrase));
  else
    /* Translators: a file, the name of a grade as it is typed after --grade, and a number. */
    mg_output_print (_ ("%s: one solution, grade %s, effort %u\n"), file,
                     mg_grade_to_string (rating.grade), rating.effort);
}

static void
print_json_error (const char *path, const GError *error)
{
  g_autofree char *file = mg_output_quote_json (path);
  g_autofree char *message = mg_output_quote_json (error->message);

  mg_output_print ("{\"file\": %s, \"error\": %s}\n", file, message);
}

static MgExit
check_level (const char *path, const MgMosaic *mosaic, guint index)
{
  g_autofree char *name = mg_input_name_level (path, mosaic, index);
  MgStop stop = mg_options_start_timeout ();
  g_autoptr (MgSolver) solver = mg_solver_new (mg_mosaic_get_level (mosaic, index));
  MgSolutions solutions = mg_solver_classify (solver, &stop, NULL, NULL);
  MgRating rating;

  mg_solver_rate (solver, &stop, &rating);
  if (as_json)
    print_json (path, mosaic, index, solutions, rating);
  else
    print_text (name, solutions, rating);

  return verdicts[solutions].status;
}

static MgExit
choose_worse (MgExit a, MgExit b)
{
  /* A fault that is certain outranks one that more time might clear. */
  static const int ranks[] = {
    [MG_EXIT_DONE] = 0,
    [MG_EXIT_OUT_OF_TIME] = 1,
    [MG_EXIT_NO_SOLUTION] = 2,
    [MG_EXIT_ERROR] = 3,
  };

  return ranks[a] > ranks[b] ? a : b;
}

static MgExit
check_file (const char *path)
{
  g_auto (MgMosaic) mosaic = { 0 };
  g_autoptr (GError) error = NULL;
  MgExit worst = MG_EXIT_DONE;

  if (!mg_input_load_mosaic (path, &mosaic, &error))
    {
      if (as_json)
        print_json_error (path, error);
      return MG_EXIT_ERROR;
    }

  for (guint i = 0; i < mg_mosaic_get_n_levels (&mosaic) && !mg_output_has_failed (); i++)
    worst = choose_worse (worst, check_level (path, &mosaic, i));

  return worst;
}

static MgExit
run (const char *const *paths)
{
  MgExit worst = MG_EXIT_DONE;

  for (; *paths != NULL && !mg_output_has_failed (); paths++)
    worst = choose_worse (worst, check_file (*paths));

  return worst;
}

const MgCommand mg_command_check = {
  .name = "check",
  .operands = N_ ("FILE…"),
  .summary = N_ ("Tell whether each level has one solution, and its grade"),
  .min_operands = 1,
  .max_operands = G_MAXUINT,
  .options = options,
  .run = run,
};
