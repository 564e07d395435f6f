/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-generator.h"
#include "mg-hint-text.h"
#include "mg-step-text.h"
#include "mg-test-levels.h"

/* The reason for the hint once @rows lies at @x in a level of one row. */
static char *
explain_mistake (const char *board, const char *pieces, const char *rows, int x)
{
  g_autoptr (MgLevel) level = mg_test_level (board, pieces, FALSE);
  g_autoptr (MgSolver) solver = mg_solver_new (level);
  g_autoptr (MgPosition) position = mg_position_new (level);
  MgHint hint;
  MgBeat beat;

  mg_test_place (position, rows, x, 0);
  g_assert_true (mg_hint_find (solver, position, NULL, &hint));
  mg_walk_get_beat (position, &hint, 1, &beat);

  return mg_hint_text_say (position, &hint, &beat);
}

static void
test_mistakes (void)
{
  g_autofree char *clue = explain_mistake ("#b##", "br ww", "br", 0);
  g_autofree char *strands = explain_mistake ("####", "##*2", "##", 1);

  g_assert_cmpstr (clue, ==, "It does not match the clue at row 1, column 2.");
  g_assert_cmpstr (strands, ==, "With it there, nothing can cover row 1, column 1.");
}

/* What a step that has only one place for the block of a 4×2 board says in its beat @index. */
static char *
place_block (const char *board, guint index)
{
  g_autoptr (MgLevel) level = mg_test_level (board, "aa/aa@2 bb*2", FALSE);
  g_autoptr (MgPosition) position = mg_position_new (level);
  MgHint hint = { MG_HINT_STEP, .technique = MG_TECHNIQUE_ONLY_HOME };
  MgBeat beat;

  hint.piece = mg_test_find_piece (level, "aa/aa", 0, 0, &hint.fit);
  hint.step.subject = (MgSubject){ TRUE, .kind = hint.fit.kind };
  mg_walk_get_beat (position, &hint, index, &beat);

  return mg_hint_text_say (position, &hint, &beat);
}

static void
test_slots_are_named_where_they_matter (void)
{
  g_autofree char *where = place_block ("###b/####", 0);
  g_autofree char *why = place_block ("###b/####", 1);
  g_autofree char *by_clues = place_block ("##b#/####", 1);

  g_assert_true (g_str_has_suffix (where, "fits only in the slots."));
  g_assert_cmpstr (
      why, ==,
      "A piece with a stud fits only in the slots. That leaves this piece only one place.");
  g_assert_cmpstr (by_clues, ==, "It fits the clues and the free cells in only one place.");
}

static gboolean
check_words (const MgPosition *position, const MgHint *hint, gpointer data)
{
  MgBeat beat;

  for (guint i = 0; i < mg_walk_count_beats (hint); i++)
    {
      mg_walk_get_beat (position, hint, i, &beat);

      g_autofree char *heading = mg_hint_text_heading (hint, &beat);
      g_autofree char *text = mg_hint_text_say (position, hint, &beat);
      g_autofree char *speech = mg_hint_text_speak (position, hint, &beat);

      /* No piece shows a number, but a screen reader knows each by one. */
      g_assert_false (g_regex_match_simple ("[Pp]iece [0-9]", text, 0, 0));
      g_assert_nonnull (strstr (speech, text));
      if (beat.type == MG_BEAT_SUPPOSE || beat.type == MG_BEAT_FORCED ||
          beat.type == MG_BEAT_VERDICT)
        g_assert_true (g_regex_match_simple ("Piece [0-9]+, with its first tile", speech, 0, 0));
      g_assert_true (i == 0 ? heading == NULL
                            : g_str_has_prefix (heading, mg_technique_get_label (hint->technique)));
    }

  return TRUE;
}

static void
test_steps (void)
{
  for (guint seed = 0; seed < 4; seed++)
    {
      g_autoptr (MgLevel) level = mg_generate (6, 6, MG_GRADE_EXPERT, seed, NULL, NULL);
      g_autoptr (MgSolver) solver = mg_solver_new (level);

      g_assert_cmpint (mg_hint_follow_all (solver, NULL, check_words, NULL), ==, MG_SOLUTIONS_ONE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hint-text/mistakes", test_mistakes);
  g_test_add_func ("/hint-text/slots", test_slots_are_named_where_they_matter);
  g_test_add_func ("/hint-text/steps", test_steps);

  return g_test_run ();
}
