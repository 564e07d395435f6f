/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-fuzz.h"
#include "mg-session-private.h"
#include "mg-test-levels.h"

#define N_LEVELS 8

/* A saved game names its level only by id, so the inputs are about a fixed few. */
static MgLevel *
get_level (guint index)
{
  static MgLevel *levels[N_LEVELS];

  for (MgRandom random = MG_RANDOM_INIT (index); levels[index] == NULL;)
    {
      g_autoptr (MgLevelSpec) spec = index % 2 == 0 ? mg_test_random_spec (&random, 6)
                                                    : mg_test_random_ruled_spec (&random, 6);

      if (spec->solution->len > 0)
        levels[index] = mg_test_build (g_steal_pointer (&spec));
    }

  return levels[index];
}

static MgLevel *
find_level (GBytes *input)
{
  g_autofree char *text = mg_fuzz_dup_text (input);

  for (guint i = 1; i < N_LEVELS; i++)
    if (strstr (text, get_level (i)->id) != NULL)
      return get_level (i);

  return get_level (0);
}

static gboolean
run (GBytes *input, MgRandom *random)
{
  MgLevel *level = find_level (input);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgProgress) progress = mg_progress_read (input, level->id, level, &error);

  if (progress == NULL)
    return mg_fuzz_check_refusal (error);

  g_autofree char *text = mg_progress_write (progress);
  g_autoptr (GBytes) file = g_bytes_new (text, strlen (text));
  g_autoptr (MgProgress) read = mg_progress_read (file, level->id, NULL, &error);

  g_assert_no_error (error);

  g_autofree char *again = mg_progress_write (read);
  g_autoptr (MgSession) session = mg_session_resume (NULL, level, progress->record.grade, progress);

  g_assert_cmpstr (again, ==, text);
  mg_fuzz_use_session (session, random);
  return TRUE;
}

static char *
make (MgLevel *unused, MgRandom *random)
{
  MgLevel *level = get_level (mg_random_below (random, N_LEVELS));
  g_autoptr (MgSession) session = mg_session_new (level, MG_GRADE_NONE);
  MgSolution solution;
  guint8 pieces[MG_MAX_PIECES];

  mg_fuzz_play (mg_session_get_game (session), random);

  g_autoptr (MgProgress) progress = mg_fuzz_capture (session);

  progress->record = (MgRecord){ MG_GRADE_HARD, 739000, 1, 739001, -3600, 2, 84, 12000 };
  progress->tally = (MgTally){ 83000, 1, 2 };
  mg_solution_sort (level->solution, level, &solution, pieces);
  for (guint i = 0; i < solution.n_fits; i++)
    {
      MgMove move = mg_move_place (pieces[i], solution.fits[i]);

      g_array_append_val (progress->solution, move);
      if (mg_random_below (random, 4) == 0)
        g_array_append_val (progress->excused, move);
    }

  return mg_progress_write (progress);
}

const MgFuzzTarget mg_fuzz_progress = { "progress", run, make };
