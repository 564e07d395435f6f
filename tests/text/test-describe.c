/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <locale.h>

#include "mg-day-text.h"
#include "mg-describe.h"
#include "mg-duration.h"
#include "mg-test-levels.h"

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_title (void)
{
  assert_text (mg_describe_title (NULL), "Untitled");
  assert_text (mg_describe_title (""), "Untitled");
  assert_text (mg_describe_title ("<b>100%s\nblue"), "<b>100%s blue");
  assert_text (mg_describe_kind_of_level (MG_GRADE_MEDIUM, 6, 4), "Medium · 6×4");
}

static void
test_piece_numbers_follow_the_tray (void)
{
  g_autoptr (MgLevel) level = mg_test_rectangle (10, 6, MG_TEST_PENTOMINOES, TRUE);
  g_autoptr (MgPosition) position = mg_position_new (level);

  for (guint nth = 0; nth < level->n_pieces; nth++)
    g_assert_cmpuint (mg_describe_piece_number (position, mg_position_get_dealt (position, nth)),
                      ==, nth + 1);
}

static void
test_cell (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("#b/##", "rb ww", FALSE);
  g_autoptr (MgPosition) position = mg_position_new (level);

  assert_text (mg_describe_cell (level, position, (MgCell){ 0, 1 }, MG_VERDICT_UNKNOWN),
               "Row 2, column 1, empty");
  assert_text (mg_describe_cell (level, position, (MgCell){ 1, 0 }, MG_VERDICT_UNKNOWN),
               "Row 1, column 2, clue blue, empty");

  guint number = mg_describe_piece_number (position, mg_test_place (position, "br", 0, 0));
  const char *endings[] = { [MG_VERDICT_UNKNOWN] = "",
                            [MG_VERDICT_CORRECT] = ", correct",
                            [MG_VERDICT_INCORRECT] = ", incorrect" };

  for (guint verdict = 0; verdict < G_N_ELEMENTS (endings); verdict++)
    {
      g_autofree char *expected = g_strdup_printf (
          "Row 1, column 2, clue blue, piece %u, red tile%s", number, endings[verdict]);

      assert_text (mg_describe_cell (level, position, (MgCell){ 1, 0 }, verdict), expected);
    }
}

static char *
describe_lying (const MgLevel *level, const char *rows)
{
  MgFit fit;
  guint piece = mg_test_find_piece (level, rows, 0, 0, &fit);

  return mg_describe_piece (level, piece, fit.orientation);
}

static void
test_piece (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("####/###.", "b./bw rr/rr@2", FALSE);

  assert_text (describe_lying (level, "b./bw"), "Row 1: blue, gap. Row 2: blue, white.");
  assert_text (describe_lying (level, "bb/w."), "Row 1: blue, blue. Row 2: white, gap.");
  assert_text (describe_lying (level, "rr/rr"),
               "Row 1: red, red. Row 2: red, red. Fits only in the slots.");
}

static void
test_result (void)
{
  assert_text (mg_describe_result ((MgChallenge){ 125, 812 }), "812 points in 2:05");
  assert_text (mg_describe_result ((MgChallenge){ 3600, 1 }), "1 point in 1:00:00");
}

static void
test_day (void)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, 29, G_DATE_FEBRUARY, 2028);
  assert_text (mg_describe_day (g_date_get_julian (&date)), "Tuesday, February 29, 2028");
  assert_text (mg_describe_short_day (g_date_get_julian (&date)), "Feb 29, 2028");
  assert_text (mg_describe_day_as (G_MAXUINT32, "%F"), "9999-12-31");
}

static void
test_duration (void)
{
  static const struct
  {
    guint64 milliseconds;
    const char *text;
  } cases[] = { { 999, "0:00" }, { 65000, "1:05" }, { 3599999, "59:59" }, { 3725000, "1:02:05" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = mg_duration_format (cases[i].milliseconds);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/describe/title", test_title);
  g_test_add_func ("/describe/piece-numbers", test_piece_numbers_follow_the_tray);
  g_test_add_func ("/describe/cell", test_cell);
  g_test_add_func ("/describe/piece", test_piece);
  g_test_add_func ("/describe/result", test_result);
  g_test_add_func ("/describe/day", test_day);
  g_test_add_func ("/describe/duration", test_duration);

  return g_test_run ();
}
