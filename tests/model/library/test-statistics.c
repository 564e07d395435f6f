/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-daily-level.h"
#include "mg-statistics.h"

#define MAX_WINS 6

/* Times are ISO 8601, as the player's clock showed them. */
typedef struct
{
  const char *time;
  int days_late; /* 0 for the level of the day that the clock showed */
} Win;

typedef struct
{
  const char *name;
  Win wins[MAX_WINS];
  const char *now;
  MgStreaks expected;
} Story;

/* clang-format off */
static const Story stories[] = {
  { "none", { { NULL } }, "2027-03-01T12:00:00Z", { 0, 0 } },
  { "across-a-leap-day",
    { { "2028-03-01T09:00:00Z" }, { "2028-02-28T09:00:00Z" }, { "2028-02-29T09:00:00Z" } },
    "2028-03-01T12:00:00Z", { 3, 3 } },
  { "a-day-counts-once",
    { { "2027-03-01T09:00:00Z" }, { "2027-03-01T10:00:00Z" } },
    "2027-03-01T12:00:00Z", { 1, 1 } },
  { "today-is-still-open",
    { { "2027-03-01T00:00:01Z" }, { "2027-03-02T00:00:01Z" } },
    "2027-03-03T23:59:59Z", { 2, 2 } },
  { "a-missed-day-ends-it",
    { { "2027-03-01T09:00:00Z" }, { "2027-03-02T23:59:00Z" } },
    "2027-03-04T00:00:00Z", { 0, 2 } },
  { "it-starts-again",
    { { "2027-03-01T09:00:00Z" }, { "2027-03-02T09:00:00Z" }, { "2027-03-04T09:00:00Z" } },
    "2027-03-04T12:00:00Z", { 1, 2 } },
  { "finished-after-midnight",
    { { "2027-03-01T09:00:00Z" }, { "2027-03-03T00:10:00Z", 1 }, { "2027-03-03T09:00:00Z" } },
    "2027-03-03T12:00:00Z", { 3, 3 } },
  { "old-levels-mend-nothing",
    { { "2027-03-01T09:00:00Z" }, { "2027-03-03T09:00:00Z" }, { "2027-03-04T09:00:00Z", 2 } },
    "2027-03-04T12:00:00Z", { 1, 1 } },
  { "daylight-saving-begins",
    { { "2027-03-27T23:59:00+01" }, { "2027-03-28T23:59:00+02" }, { "2027-03-29T00:01:00+02" } },
    "2027-03-30T23:59:00+02", { 3, 3 } },
  { "daylight-saving-ends",
    { { "2027-10-30T00:01:00+02" }, { "2027-10-31T23:59:00+01" } },
    "2027-11-01T23:59:00+01", { 2, 2 } },
  { "daylight-saving-excuses-nothing",
    { { "2027-03-27T09:00:00+01" } },
    "2027-03-29T09:00:00+02", { 0, 1 } },
  { "landed-after-a-skipped-day",
    { { "2027-03-01T09:00:00-08" }, { "2027-03-02T20:00:00-08" } },
    "2027-03-04T07:00:00+11", { 2, 2 } },
  { "played-on-after-a-skipped-day",
    { { "2027-03-02T20:00:00-08" }, { "2027-03-04T07:00:00+11" }, { "2027-03-05T07:00:00+11" } },
    "2027-03-05T12:00:00+11", { 3, 3 } },
  { "only-one-day-is-skipped",
    { { "2027-03-02T20:00:00-08" } },
    "2027-03-05T07:00:00+11", { 0, 1 } },
  { "flew-back-into-yesterday",
    { { "2027-03-01T09:00:00+13" }, { "2027-03-02T09:00:00+13" } },
    "2027-03-01T20:00:00-10", { 2, 2 } },
  { "flying-back-excuses-nothing",
    { { "2027-03-01T09:00:00+13" }, { "2027-03-03T09:00:00-10" } },
    "2027-03-03T20:00:00-10", { 1, 1 } },
  { "clock-set-back",
    { { "2027-03-01T09:00:00Z" }, { "2027-03-02T09:00:00Z" } },
    "2020-01-01T00:00:00Z", { 2, 2 } },
  { "clock-set-back-during-a-level",
    { { "2027-03-01T09:00:00Z" }, { "2027-02-20T09:00:00Z", -10 } },
    "2027-03-03T09:00:00Z", { 2, 2 } },
  { "clock-was-far-ahead",
    { { "2027-03-01T09:00:00Z" }, { "2040-01-01T09:00:00Z" }, { "2027-03-02T09:00:00Z" } },
    "2027-03-02T12:00:00Z", { 2, 2 } },
};
/* clang-format on */

static void
add_info (GPtrArray *infos, MgEntryInfo info)
{
  g_ptr_array_add (infos, g_memdup2 (&info, sizeof info));
}

static void
test_streaks (gconstpointer data)
{
  const Story *story = data;
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDateTime) now = g_date_time_new_from_iso8601 (story->now, NULL);
  guint32 today = mg_day_from_time (now);

  /* Neither an unsolved daily nor a solved level of another kind may count. */
  add_info (infos, (MgEntryInfo){ .daily_day = today });
  add_info (infos, (MgEntryInfo){ .solved_day = today });

  for (const Win *win = story->wins; win->time != NULL; win++)
    {
      g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (win->time, NULL);

      add_info (infos, (MgEntryInfo){
                           .daily_day = mg_day_from_time (time) - win->days_late,
                           .solved_day = mg_day_from_time (time),
                           .solved_utc_offset =
                               (int) (g_date_time_get_utc_offset (time) / G_TIME_SPAN_SECOND),
                       });
    }

  MgStreaks streaks = mg_statistics_count_streaks (infos, now);

  g_assert_cmpuint (streaks.current, ==, story->expected.current);
  g_assert_cmpuint (streaks.longest, ==, story->expected.longest);
}

static void
test_totals (void)
{
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_free);

  add_info (infos, (MgEntryInfo){ .grade = MG_GRADE_HARD, .stars = 1 });
  add_info (infos, (MgEntryInfo){ .grade = MG_GRADE_HARD, .stars = 3, .unaided = TRUE });
  add_info (infos, (MgEntryInfo){ .grade = MG_GRADE_HARD, .stars = 2 });
  add_info (infos, (MgEntryInfo){ .grade = MG_GRADE_HARD, .state = MG_ENTRY_STARTED });
  add_info (infos, (MgEntryInfo){ .grade = MG_GRADE_NONE, .stars = 3, .unaided = TRUE });

  MgTotals hard = mg_statistics_total (infos, MG_GRADE_HARD);

  g_assert_cmpuint (hard.n_solved, ==, 3);
  g_assert_cmpuint (hard.n_stars, ==, 6);
  g_assert_cmpuint (hard.n_unaided, ==, 1);
  g_assert_cmpuint (mg_statistics_total (infos, MG_GRADE_NONE).n_solved, ==, 1);
  g_assert_cmpuint (mg_statistics_total (infos, MG_GRADE_EASY).n_solved, ==, 0);
}

static void
test_times_compare_like_with_like (void)
{
  static const struct
  {
    MgGrade grade;
    int width, height;
    guint64 unhinted;
    guint32 daily_day;
  } wins[] = {
    { MG_GRADE_HARD, 7, 7, 9000 },    { MG_GRADE_HARD, 7, 7, 0 }, /* won by hints */
    { MG_GRADE_HARD, 0, 0, 5000, 1 }, /* a daily level whose file is gone */
    { MG_GRADE_EASY, 5, 4, 100 },     /* a lesson */
    { MG_GRADE_EASY, 8, 6, 7000 },    { MG_GRADE_EASY, 6, 6, 2000 }, { MG_GRADE_EASY, 6, 8, 3000 },
    { MG_GRADE_EASY, 8, 6, 4000 },    { MG_GRADE_NONE, 6, 6, 500 },
  };
  static const MgTimes expected[] = {
    { MG_GRADE_EASY, 6, 6, 1, 2000, 2000 },
    { MG_GRADE_EASY, 8, 6, 3, 3000, 4000 },
    { MG_GRADE_HARD, 7, 7, 2, 5000, 7000 },
  };
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < G_N_ELEMENTS (wins); i++)
    add_info (infos, (MgEntryInfo){ .grade = wins[i].grade,
                                    .width = wins[i].width,
                                    .height = wins[i].height,
                                    .stars = 1,
                                    .milliseconds = 1,
                                    .daily_day = wins[i].daily_day,
                                    .unhinted_milliseconds = wins[i].unhinted });

  g_autoptr (GArray) list = mg_statistics_list_times (infos);

  g_assert_cmpmem (list->data, list->len * sizeof (MgTimes), expected, sizeof expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (stories); i++)
    {
      g_autofree char *path = g_strconcat ("/statistics/streaks/", stories[i].name, NULL);

      g_test_add_data_func (path, &stories[i], test_streaks);
    }
  g_test_add_func ("/statistics/totals", test_totals);
  g_test_add_func ("/statistics/times-compare-like-with-like", test_times_compare_like_with_like);

  return g_test_run ();
}
