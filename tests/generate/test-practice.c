/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-practice.h"

/* The game finds its own hint, which has to be the one that was promised. */
static void
test_every_technique (void)
{
  for (MgTechnique technique = 0; technique < MG_N_TECHNIQUES; technique++)
    for (guint seed = 0; seed < 2; seed++)
      {
        MgHint promised;
        MgHint hint;
        g_autoptr (MgPosition) position = mg_practice_find (technique, seed, NULL, &promised);
        g_autoptr (MgSolver) solver = mg_solver_new (mg_position_get_level (position));

        g_test_message ("%s", mg_technique_to_string (technique));
        g_assert_true (mg_hint_find (solver, position, NULL, &hint));
        g_assert_cmpint (hint.type, ==, MG_HINT_STEP);
        g_assert_cmpint (hint.technique, ==, technique);
        g_assert_true (
            mg_level_fits_equal (mg_position_get_level (position), hint.fit, promised.fit));
      }
}

static void
test_stop (void)
{
  MgHint hint;

  g_assert_null (mg_practice_find (MG_TECHNIQUE_POCKET, 0, &(MgStop){ .requested = TRUE }, &hint));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/practice/every-technique", test_every_technique);
  g_test_add_func ("/practice/stop", test_stop);
  return g_test_run ();
}
