/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-oracle.h"
#include "mg-solution.h"
#include "mg-test-levels.h"

static MgLevelSpec *
spec_with (const char *board, const char *pieces, MgRule rule)
{
  MgLevelSpec *spec = mg_test_spec (board, pieces, FALSE);

  g_array_append_val (spec->rules, rule);
  return spec;
}

/* The oracle, which other tests trust, is held to the same examples as the game. */
static void
test_examples (void)
{
  static const struct
  {
    MgRule rule;
    gboolean holds;
  } cases[] = {
    { { &mg_rule_seam, { 1, 0 }, { 2, 0 } }, TRUE },
    { { &mg_rule_seam, { 1, 0 }, { 0, 0 } }, FALSE },
    { { &mg_rule_join, { 0, 0 }, { 1, 0 } }, TRUE },
    { { &mg_rule_join, { 1, 0 }, { 2, 0 } }, FALSE },
    { { &mg_rule_size, { 2, 0 }, .number = 1 }, TRUE },
    { { &mg_rule_size, { 2, 0 }, .number = 2 }, FALSE },
    { { &mg_rule_mirror, .axis = MG_AXIS_ROW }, TRUE },
    { { &mg_rule_mirror, .axis = MG_AXIS_COLUMN }, FALSE },
    { { &mg_rule_tally, .axis = MG_AXIS_ROW, .line = 0, .number = 2, .glaze = 'a' }, TRUE },
    { { &mg_rule_tally, .axis = MG_AXIS_ROW, .line = 0, .number = 1, .glaze = 'a' }, FALSE },
    { { &mg_rule_tally, .axis = MG_AXIS_COLUMN, .line = 1, .number = 0, .glaze = 'a' }, TRUE },
    { { &mg_rule_tally, .axis = MG_AXIS_COLUMN, .line = 1, .number = 2, .glaze = 'b' }, FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MgLevel) level = mg_test_build (spec_with ("###/###", "ab a ccc", cases[i].rule));
      g_autoptr (MgPosition) position = mg_position_new (level);
      MgSolution fits;

      mg_test_place (position, "ab", 0, 0);
      mg_test_place (position, "a", 2, 0);
      mg_test_place (position, "ccc", 0, 1);
      mg_position_get_solution (position, &fits);
      g_test_message ("case %u", i);
      g_assert_cmpint (mg_position_is_solved (position), ==, cases[i].holds);
      g_assert_cmpint (mg_oracle_is_solution (level, fits.fits, fits.n_fits), ==, cases[i].holds);
    }
}

static void
test_breach_says_where (void)
{
  g_autoptr (MgLevel) level =
      mg_test_build (spec_with ("###c", "ab cd", (MgRule){ &mg_rule_mirror }));
  g_autoptr (MgPosition) position = mg_position_new (level);
  guint piece = mg_test_place (position, "ab", 2, 0);
  g_autoptr (MgAudit) audit = mg_position_audit (position);
  const MgBreach *breach = mg_audit_find (audit, (int) piece);

  g_assert_true (breach->rule->klass == &mg_rule_clue);
  g_assert_cmpint (breach->cell.x, ==, 3);
  g_assert_true (mg_audit_get_known (audit, (MgCell){ 0, 0 }) == 'c');
  g_assert_true (mg_audit_get_known (audit, (MgCell){ 1, 0 }) == MG_GLAZE_UNKNOWN);
}

static void
test_against_oracle (void)
{
  MgRandom random = MG_RANDOM_INIT (1);
  guint n_broken[MG_N_RULE_CLASSES] = { 0 };

  for (guint round = 0; round < 3000; round++)
    {
      g_autoptr (MgLevel) level = mg_test_build (mg_test_random_ruled_spec (&random, 4));
      g_autoptr (MgPosition) position = mg_test_random_position (&random, level);
      g_autoptr (MgAudit) audit = mg_position_audit (position);
      MgFit fits[MG_MAX_PIECES];
      guint n_fits = mg_position_list_fits (position, fits);

      if (level->solution != NULL)
        g_assert_true (
            mg_oracle_is_solution (level, level->solution->fits, level->solution->n_fits));
      g_assert_cmpint (mg_position_is_solved (position), ==,
                       mg_oracle_is_solution (level, fits, n_fits));

      /* Rules that contradict each other are no piece's fault until one lies on them. */
      if (mg_oracle_is_candidate (level, NULL, 0))
        g_assert_cmpint (audit->breaches->len == 0, ==,
                         mg_oracle_is_candidate (level, fits, n_fits));
      for (guint i = 0; i < audit->breaches->len; i++)
        n_broken[mg_rule_class_get_index (
            g_array_index (audit->breaches, MgBreach, i).rule->klass)]++;
    }

  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_rule_classes[i]->list_true != NULL)
      g_assert_cmpuint (n_broken[i], >, 10);
}

static void
assert_refused (MgLevelSpec *spec, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mg_level_new (spec, &error));
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_faults (void)
{
  static const struct
  {
    MgRule rule;
    const char *message;
  } cases[] = {
    { { &mg_rule_seam, { 1, 1 }, { 2, 1 } },
      "seams, entry 1: [2, 1] is not a cell of the board (x and y count from 0)" },
    { { &mg_rule_join, { 0, 0 }, { 1, 1 } },
      "joins, entry 1: [0, 0] and [1, 1] are not neighbours" },
    { { &mg_rule_size, { 0, 0 } }, "sizes, entry 1: a size must be from 1 to 1024" },
    { { &mg_rule_mirror },
      "mirror: the board’s outline is not its own mirror image from left to right" },
    { { &mg_rule_tally, .line = 2, .glaze = 'a' },
      "tallies, entry 1: the board has no cell in row 2 (rows count from 0)" },
    { { &mg_rule_tally, .line = 1, .number = 3, .glaze = 'a' },
      "tallies, entry 1: ‘count’ must be from 0 to 2, the number of cells in its line" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (spec_with ("###/##.", "### ##", cases[i].rule), cases[i].message);
}

static void
test_fixed_faults (void)
{
  static const struct
  {
    int x;
    const char *message;
  } cases[] = {
    { 1, "piece 3: it overlaps fixed piece 2 at [1, 0]" },
    { 3, "piece 3: fixed at [3, 0], it is not inside the board (x and y count from 0)" },
    { 2, "the fixed pieces cover the whole board" },
  };
  g_autoptr (MgShape) domino = mg_test_shape ("##");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MgLevelSpec *spec = spec_with ("####", "#", (MgRule){ &mg_rule_spare });

      mg_level_spec_add_fixed_piece (spec, domino, (MgCell){ 0, 0 });
      mg_level_spec_add_fixed_piece (spec, domino, (MgCell){ cases[i].x, 0 });
      assert_refused (spec, cases[i].message);
    }
}

/* Margins, the order of a rule's cells and saying it twice are only spelling. */
static void
test_ids (void)
{
  MgRule seam = { &mg_rule_seam, { 1, 0 }, { 2, 0 } };
  MgRule moved = { &mg_rule_seam, { 3, 1 }, { 2, 1 } };
  MgLevelSpec *respelled = spec_with ("...../.####", "##*2", moved);

  g_array_append_val (respelled->rules, moved);

  g_autoptr (MgLevel) plain = mg_test_level ("####", "##*2", FALSE);
  g_autoptr (MgLevel) level = mg_test_build (spec_with ("####", "##*2", seam));
  g_autoptr (MgLevel) same = mg_test_build (respelled);
  g_autoptr (MgLevel) other =
      mg_test_build (spec_with ("####", "##*2", (MgRule){ &mg_rule_join, seam.cell, seam.other }));

  g_assert_cmpstr (level->id, ==, same->id);
  g_assert_cmpstr (level->id, !=, plain->id);
  g_assert_cmpstr (level->id, !=, other->id);
  g_assert_cmpuint (mg_rule_set_get_version (plain->rules), ==, 1);
  g_assert_cmpuint (mg_rule_set_get_version (level->rules), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/examples", test_examples);
  g_test_add_func ("/rules/breach-says-where", test_breach_says_where);
  g_test_add_func ("/rules/against-oracle", test_against_oracle);
  g_test_add_func ("/rules/faults", test_faults);
  g_test_add_func ("/rules/fixed-faults", test_fixed_faults);
  g_test_add_func ("/rules/ids", test_ids);
  return g_test_run ();
}
