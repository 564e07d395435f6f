/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-hint-text.h"
#include "mg-test-levels.h"

/* The reason for the hint once @rows lies at @x in a level of one row. */
static char *
explain_mistake (const char *board, const char *pieces, const char *rows, int x)
{
  g_autoptr (MgLevel) level = mg_test_level (board, pieces, FALSE);
  g_autoptr (MgSolver) solver = mg_solver_new (level);
  g_autoptr (MgPosition) position = mg_position_new (level);
  MgHint hint;

  mg_test_place (position, rows, x, 0);
  g_assert_true (mg_hint_find (solver, position, NULL, &hint));

  g_autofree char *where = mg_hint_text_where (position, &hint);

  g_assert_nonnull (strstr (where, "not where it belongs"));
  return mg_hint_text_why (position, &hint, 0);
}

static void
test_mistakes (void)
{
  g_autofree char *clue = explain_mistake ("#b##", "br ww", "br", 0);
  g_autofree char *strands = explain_mistake ("####", "##*2", "##", 1);

  g_assert_cmpstr (clue, ==, "The clue in row 1, column 2 is blue, but the tile on it is red.");
  g_assert_cmpstr (strands, ==, "With it there, nothing can cover row 1, column 1.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hint-text/mistakes", test_mistakes);

  return g_test_run ();
}
