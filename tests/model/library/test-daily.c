/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-daily-level.h"
#include "mg-daily.h"
#include "mg-day-text.h"
#include "mg-test-store.h"
#include "mg-test-wait.h"

#define BERLIN "CET-1CEST,M3.5.0,M10.5.0/3"

static GDateTime *fake_now;
static guint n_changes;

static GDateTime *
read_fake_clock (void)
{
  return g_date_time_ref (fake_now);
}

static void
set_clock (const char *utc, const char *zone_name)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (utc, NULL);
  g_autoptr (GTimeZone) zone = g_time_zone_new_identifier (zone_name);

  g_clear_pointer (&fake_now, g_date_time_unref);
  fake_now = g_date_time_to_timezone (time, zone);
}

static void
changed_cb (MgDaily *daily, gpointer user_data)
{
  n_changes++;
}

static MgDaily *
make_daily (MgTestStore *test, const char *utc, const char *zone_name)
{
  set_clock (utc, zone_name);

  MgDaily *daily = mg_daily_new_with_clock (test->store, read_fake_clock);

  n_changes = 0;
  g_signal_connect (daily, "changed", G_CALLBACK (changed_cb), NULL);
  return daily;
}

static void
assert_today (MgDaily *daily, const char *expected)
{
  g_autofree char *text = mg_describe_short_day (mg_daily_get_today (daily));

  g_assert_cmpstr (text, ==, expected);
}

static MgSession *
open_level (MgDaily *daily, guint32 day, MgGrade grade, GCancellable *cancellable, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  mg_daily_open_async (daily, day, grade, cancellable, mg_test_keep_result, &result);
  mg_test_wait_until (result != NULL);
  return mg_daily_open_finish (daily, result, error);
}

/* Places the first @n_pieces of the solution. */
static void
play (MgSession *session, guint n_pieces)
{
  MgGame *game = mg_session_get_game (session);
  const MgLevel *level = mg_game_get_level (game);
  guint n_used[MG_MAX_PIECES] = { 0 };

  for (guint i = 0; i < MIN (n_pieces, level->solution->n_fits); i++)
    {
      MgFit fit = level->solution->fits[i];

      g_assert_true (mg_game_play (
          game, mg_move_place (level->kinds[fit.kind].first_piece + n_used[fit.kind]++, fit)));
    }
}

static MgSession *
win (MgDaily *daily, guint32 day, MgGrade grade)
{
  MgSession *session = open_level (daily, day, grade, NULL, NULL);

  play (session, MG_MAX_PIECES);
  g_assert_true (mg_session_is_finished (session));
  return session;
}

static void
test_midnight (MgTestStore *test, gconstpointer data)
{
  g_autoptr (MgDaily) daily = make_daily (test, "2026-12-31T22:59:59.99Z", BERLIN);

  assert_today (daily, "Dec 31, 2026");
  set_clock ("2026-12-31T23:00:00Z", BERLIN);
  mg_test_wait_until (mg_daily_get_today (daily) == mg_day_from_time (fake_now));
  assert_today (daily, "Jan 1, 2027");
  g_assert_cmpuint (n_changes, >, 0);
}

static void
test_clock_changes (MgTestStore *test, gconstpointer data)
{
  static const struct
  {
    const char *utc;
    const char *zone;
    const char *today;
    guint n_changes;
  } steps[] = {
    { "2027-03-28T00:59:00Z", BERLIN, "Mar 28, 2027", 0 },
    { "2027-03-28T01:00:00Z", BERLIN, "Mar 28, 2027", 1 }, /* daylight saving begins */
    { "2027-03-28T21:59:00Z", BERLIN, "Mar 28, 2027", 0 },
    { "2027-03-28T22:00:00Z", BERLIN, "Mar 29, 2027", 1 }, /* after 23 hours */
    { "2027-10-30T22:00:00Z", BERLIN, "Oct 31, 2027", 1 }, /* a long suspend */
    { "2027-10-31T22:59:00Z", BERLIN, "Oct 31, 2027", 1 }, /* a day of 25 hours */
    { "2027-11-02T10:30:00Z", "-11", "Nov 1, 2027", 1 },
    { "2027-11-02T10:30:00Z", "+14", "Nov 3, 2027", 1 }, /* a day is skipped */
    { "2027-11-02T10:30:00Z", "-10", "Nov 2, 2027", 1 }, /* back into yesterday */
    { "2001-01-01T10:00:00Z", "-10", "Jan 1, 2001", 1 }, /* the clock is set back */
  };
  g_autoptr (MgDaily) daily = make_daily (test, "2027-03-27T23:00:00Z", BERLIN);

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      n_changes = 0;
      set_clock (steps[i].utc, steps[i].zone);
      mg_daily_check_clock (daily);
      assert_today (daily, steps[i].today);
      g_assert_cmpuint (n_changes, ==, steps[i].n_changes);
    }
}

static void
test_resume (MgTestStore *test, gconstpointer data)
{
  g_autoptr (MgDaily) daily = make_daily (test, "2027-01-10T12:00:00Z", "UTC");
  guint32 day = mg_daily_get_today (daily) - 3;
  g_autoptr (MgLevel) level = mg_daily_level_generate (day, MG_GRADE_HARD, NULL, NULL);

  g_assert_null (mg_daily_get_info (daily, day, MG_GRADE_HARD));

  g_autoptr (MgSession) session = open_level (daily, day, MG_GRADE_HARD, NULL, NULL);

  play (session, 2);
  g_clear_object (&session);
  g_clear_object (&daily);
  mg_test_store_restart (test);

  daily = make_daily (test, "2027-01-11T12:00:00Z", "UTC");
  g_assert_cmpuint (mg_daily_get_info (daily, day, MG_GRADE_HARD)->n_placed, ==, 2);
  g_assert_null (mg_daily_get_info (daily, day, MG_GRADE_EASY));
  g_assert_null (mg_daily_get_info (daily, day + 1, MG_GRADE_HARD));

  session = open_level (daily, day, MG_GRADE_HARD, NULL, NULL);
  g_assert_cmpstr (mg_entry_get_id (mg_session_get_entry (session)), ==, level->id);
  g_assert_true (mg_game_can_undo (mg_session_get_game (session)));
}

/* The file of a daily level can always be made again. */
static void
test_damaged_level (MgTestStore *test, gconstpointer data)
{
  g_autoptr (MgDaily) daily = make_daily (test, "2027-01-10T12:00:00Z", "UTC");
  guint32 day = mg_daily_get_today (daily);
  g_autoptr (MgSession) session = open_level (daily, day, MG_GRADE_EASY, NULL, NULL);
  g_autofree char *path =
      g_strdup_printf ("daily/%s.mosaic", mg_entry_get_id (mg_session_get_entry (session)));
  g_autoptr (GError) error = NULL;

  play (session, 2);
  g_clear_object (&session);
  mg_store_flush (test->store);

  g_autofree char *saved = mg_test_store_read (test, path);

  g_assert_nonnull (saved);
  mg_test_store_write (test, path, "{");
  session = open_level (daily, day, MG_GRADE_EASY, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (mg_game_can_undo (mg_session_get_game (session)));
}

static void
test_open_fails (MgTestStore *test, gconstpointer data)
{
  g_autoptr (MgDaily) daily = make_daily (test, "2027-01-10T12:00:00Z", "UTC");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (open_level (daily, 0, MG_GRADE_EASY, NULL, &error));
  g_assert_error (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_OUT_OF_REACH);
  g_clear_error (&error);
  g_assert_null (open_level (daily, 1, MG_N_GRADES, NULL, &error));
  g_assert_error (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_OUT_OF_REACH);
  g_clear_error (&error);

  g_cancellable_cancel (cancellable);
  g_assert_null (open_level (daily, 1, MG_GRADE_EASY, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* A win is dated by the real clock, so these levels are far enough ahead never to be late. */
static void
test_result (MgTestStore *test, gconstpointer data)
{
  g_autoptr (MgDaily) daily = make_daily (test, "2400-01-10T12:00:00Z", "UTC");
  guint32 today = mg_daily_get_today (daily);
  g_autoptr (MgSession) first = win (daily, today - 1, MG_GRADE_EASY);
  g_autofree char *alone = mg_daily_describe_result (daily, first);
  g_autoptr (MgSession) second = win (daily, today, MG_GRADE_MEDIUM);
  g_autofree char *with_streak = mg_daily_describe_result (daily, second);

  g_assert_cmpstr (alone, ==, "Mosaic Grid · Jan 9, 2400 · Easy\n★★★ 0:00 · 0 hints · 0 slips");
  g_assert_cmpstr (
      with_streak, ==,
      "Mosaic Grid · Jan 10, 2400 · Medium\n★★★ 0:00 · 0 hints · 0 slips\n2-day streak");
}

/* The offset of a win is saved. It is that of the system's zone, which main() sets. */
static void
test_flight (MgTestStore *test, gconstpointer data)
{
  g_autoptr (MgDaily) daily = make_daily (test, "2400-01-10T23:00:00-11", "-11");
  guint32 day = mg_daily_get_today (daily);

  g_object_unref (win (daily, day, MG_GRADE_EASY));
  g_clear_object (&daily);
  mg_test_store_restart (test);

  daily = make_daily (test, "2400-01-12T07:00:00+02", "+02");
  g_assert_cmpint (mg_daily_get_info (daily, day, MG_GRADE_EASY)->solved_utc_offset, ==, -39600);
  g_assert_cmpuint (mg_daily_get_streaks (daily).current, ==, 1);

  set_clock ("2400-01-12T07:00:00-11", "-11");
  mg_daily_check_clock (daily);
  g_assert_cmpuint (mg_daily_get_streaks (daily).current, ==, 0);
}

/* A Wednesday, whose twist has the grade of another of its levels. */
static void
test_twist (MgTestStore *test, gconstpointer data)
{
  g_autoptr (MgDaily) daily = make_daily (test, "2400-01-12T12:00:00Z", "UTC");
  guint32 day = mg_daily_get_today (daily);
  g_autoptr (MgSession) session = win (daily, day, MG_DAILY_TWIST);
  g_autofree char *result = mg_daily_describe_result (daily, session);

  g_assert_true (g_str_has_prefix (result, "Mosaic Grid · Jan 12, 2400 · Twist\n"));
  g_clear_object (&session);
  g_clear_object (&daily);
  mg_test_store_restart (test);

  daily = make_daily (test, "2400-01-12T13:00:00Z", "UTC");
  g_assert_true (mg_daily_is_solved (daily, day, MG_DAILY_TWIST));
  g_assert_cmpint (mg_daily_get_info (daily, day, MG_DAILY_TWIST)->grade, ==, MG_GRADE_MEDIUM);
  g_assert_null (mg_daily_get_info (daily, day, MG_GRADE_MEDIUM));
  g_assert_cmpuint (mg_daily_get_streaks (daily).current, ==, 1);
}

static void
test_through_a_day (MgTestStore *test, gconstpointer data)
{
  static const struct
  {
    MgGrade won;
    MgGrade pictured;
  } steps[] = {
    { MG_GRADE_HARD, MG_GRADE_HARD },    { MG_GRADE_EXPERT, MG_GRADE_EXPERT },
    { MG_DAILY_TWIST, MG_DAILY_TWIST },  { MG_GRADE_EASY, MG_DAILY_TWIST },
    { MG_GRADE_MEDIUM, MG_DAILY_TWIST },
  };
  g_autoptr (MgDaily) daily = make_daily (test, "2400-01-12T12:00:00Z", "UTC");
  guint32 day = mg_daily_get_today (daily);

  g_object_unref (open_level (daily, day, MG_DAILY_TWIST, NULL, NULL));
  g_assert_null (mg_daily_get_picture (daily, day));

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_autoptr (MgSession) session = win (daily, day, steps[i].won);
      MgGrade next;
      gboolean has_next =
          mg_daily_find_next (daily, mg_daily_get_info (daily, day, steps[i].won), &next);

      g_assert_cmpint (has_next, ==, i + 1 < G_N_ELEMENTS (steps));
      if (has_next)
        g_assert_cmpint (next, ==, steps[i + 1].won);
      g_assert_true (mg_entry_get_info (mg_daily_get_picture (daily, day)) ==
                     mg_daily_get_info (daily, day, steps[i].pictured));
    }
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "SST11", TRUE);
  g_test_init (&argc, &argv, NULL);

  mg_test_store_add ("/daily/midnight", test_midnight);
  mg_test_store_add ("/daily/clock-changes", test_clock_changes);
  mg_test_store_add ("/daily/resume", test_resume);
  mg_test_store_add ("/daily/damaged-level", test_damaged_level);
  mg_test_store_add ("/daily/open-fails", test_open_fails);
  mg_test_store_add ("/daily/result", test_result);
  mg_test_store_add ("/daily/flight", test_flight);
  mg_test_store_add ("/daily/twist", test_twist);
  mg_test_store_add ("/daily/through-a-day", test_through_a_day);

  return g_test_run ();
}
