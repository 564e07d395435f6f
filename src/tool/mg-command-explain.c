/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-command.h"
#include "mg-input.h"
#include "mg-level-file.h"
#include "mg-options.h"
#include "mg-output.h"
#include "mg-step-text.h"

static gboolean as_json;

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print a line of JSON for each step") },
  MG_OPTION_TIMEOUT,
  G_OPTION_ENTRY_NULL,
};

/* Twins are numbered in the order in which they are placed. */
static MgSpecPlacement
spell (const MgPosition *position, MgFit fit)
{
  const MgLevel *level = mg_position_get_level (position);
  guint nth = mg_position_find_unplaced (position, fit.kind) - level->kinds[fit.kind].first_piece;

  return mg_level_spell_fit (level, fit, nth);
}

static gboolean
print_json (const MgPosition *position, const MgHint *hint, gpointer data)
{
  MgSpecPlacement placement = spell (position, hint->fit);
  g_autofree char *move = mg_level_file_write_placement (&placement);
  guint longest = 0;

  if (hint->type == MG_HINT_SEARCH)
    {
      g_autoptr (GArray) ways = mg_ways_list (position, (MgSubject){ .cell = hint->cell });

      mg_output_print ("{\"technique\": \"search\", \"grade\": null, \"ways\": %u, \"forced\": 0, "
                       "\"move\": %s}\n",
                       ways->len, move);
      return !mg_output_has_failed ();
    }

  for (guint i = 0; i < hint->step.n_refutations; i++)
    longest = MAX (longest, hint->step.refutations[i].n_forced);
  mg_output_print (
      "{\"technique\": \"%s\", \"grade\": \"%s\", \"ways\": %u, \"forced\": %u, \"move\": %s}\n",
      mg_technique_to_string (hint->technique), mg_grade_to_string (hint->step.grade),
      hint->step.n_refutations + 1, longest, move);

  return !mg_output_has_failed ();
}

/* What the game would highlight: a piece as it lies, and the corner of its box if it is placed. */
static void
print_piece (const MgLevel *level, MgFit fit, gboolean is_placed)
{
  const MgShape *shape = mg_level_get_shape (level, fit);
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int y = 0; y < shape->height; y++)
    g_string_append_printf (rows, "%s%.*s", y > 0 ? "/" : "", shape->width,
                            shape->grid + (gsize) y * shape->width);

  mg_output_print ("      ");
  if (is_placed)
    /* Translators: the rows of a piece, such as ab/c., and where its top left corner lies. */
    mg_output_print (_ ("%s from row %d, column %d\n"), rows->str, fit.y + 1, fit.x + 1);
  else
    mg_output_print ("%s\n", rows->str);
}

static void
print_beat (const MgLevel *level, const MgHint *hint, const MgBeat *beat)
{
  g_autofree char *text = mg_step_text_say (hint, beat, NULL);

  mg_output_print ("   %s\n", text);
  if (beat->type == MG_BEAT_VERDICT)
    print_piece (level, hint->fit, TRUE);
  else if (beat->n_supposed == 1 || beat->type == MG_BEAT_FORCED)
    print_piece (level, beat->supposed[beat->n_supposed - 1], TRUE);

  if (beat->subject.is_piece && (beat->type == MG_BEAT_WHERE || beat->type == MG_BEAT_STRANDED))
    print_piece (level, (MgFit){ beat->subject.kind }, FALSE);
}

static gboolean
print_text (const MgPosition *position, const MgHint *hint, gpointer data)
{
  guint number = mg_position_get_n_placed (position) + 1;
  MgBeat beat;

  if (hint->type == MG_HINT_SEARCH)
    mg_output_print ("%u.\n", number);
  else
    mg_output_print ("%u. %s (%s)\n", number, mg_technique_get_label (hint->technique),
                     mg_grade_to_string (hint->step.grade));

  for (guint i = 0; i < mg_walk_count_beats (hint); i++)
    {
      mg_walk_get_beat (position, hint, i, &beat);
      print_beat (mg_position_get_level (position), hint, &beat);
    }

  return !mg_output_has_failed ();
}

static MgExit
run (const char *const *paths)
{
  g_autoptr (MgLevel) level = mg_input_load_level (paths[0]);

  if (level == NULL)
    return MG_EXIT_ERROR;

  g_autoptr (MgSolver) solver = mg_solver_new (level);
  MgStop stop = mg_options_start_timeout ();

  return mg_output_report_search (
      paths[0], mg_hint_follow_all (solver, &stop, as_json ? print_json : print_text, NULL));
}

const MgCommand mg_command_explain = {
  .name = "explain",
  .operands = N_ ("FILE"),
  .summary = N_ ("Print the steps that hints would take"),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
