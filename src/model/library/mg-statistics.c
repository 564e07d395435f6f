/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-statistics.h"

#include "mg-twist.h"

/* A level begun before midnight may be finished after it. */
#define DAYS_OF_GRACE 1

/* Clocks leap ahead by this many seconds only across the date line. */
#define DATE_LINE_LEAP (12 * 60 * 60)

#define FEWEST_TO_COMPARE 3

/* A day whose daily level was solved in time, and the offset from UTC of the player's clock. */
typedef struct
{
  guint32 day;
  int utc_offset;
} Visit;

GPtrArray *
mg_statistics_list_infos (GListModel *entries)
{
  guint n_entries = g_list_model_get_n_items (entries);
  GPtrArray *infos = g_ptr_array_sized_new (n_entries);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < n_entries; i++)
    {
      g_autoptr (MgEntry) entry = g_list_model_get_item (entries, i);

      if (g_hash_table_add (ids, (gpointer) mg_entry_get_id (entry)))
        g_ptr_array_add (infos, (gpointer) mg_entry_get_info (entry));
    }

  return infos;
}

MgTotals
mg_statistics_total (const GPtrArray *infos, MgGrade grade)
{
  MgTotals totals = { 0 };

  for (guint i = 0; i < infos->len; i++)
    {
      const MgEntryInfo *info = g_ptr_array_index (infos, i);

      /* Stars outlast the state, which is lost if the level's file breaks. */
      if (info->grade == grade && info->stars > 0)
        {
          totals.n_solved++;
          totals.n_stars += info->stars;
          totals.n_unaided += info->unaided;
        }
    }

  return totals;
}

static int
compare_kinds (const MgTimes *a, const MgTimes *b)
{
  if (a->grade != b->grade)
    return (int) a->grade - (int) b->grade;
  return a->width != b->width ? a->width - b->width : a->height - b->height;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  guint64 first = ((const MgTimes *) a)->best_milliseconds;
  guint64 second = ((const MgTimes *) b)->best_milliseconds;
  int order = compare_kinds (a, b);

  return order != 0 ? order : (first > second) - (first < second);
}

/* An MgTimes for each level that has a grade and a time, sorted by kind and then time. */
static GArray *
list_solves (const GPtrArray *infos)
{
  GArray *solves = g_array_new (FALSE, FALSE, sizeof (MgTimes));

  for (guint i = 0; i < infos->len; i++)
    {
      const MgEntryInfo *info = g_ptr_array_index (infos, i);
      MgTimes solve = { info->grade, MAX (info->width, info->height),
                        MIN (info->width, info->height), 1, info->unhinted_milliseconds };

      if (info->grade == MG_GRADE_NONE || info->unhinted_milliseconds == 0)
        continue;

      /* A daily level's result outlasts its file, which alone tells its size. */
      if (info->twist)
        {
          solve.width = mg_twist_for_day (info->daily_day).width;
          solve.height = mg_twist_for_day (info->daily_day).height;
        }
      else if (info->daily_day != 0)
        solve.width = solve.height = mg_daily_level_get_side (info->grade);
      if (solve.width > 0)
        g_array_append_val (solves, solve);
    }

  g_array_sort (solves, compare_times);
  return solves;
}

GArray *
mg_statistics_list_times (const GPtrArray *infos)
{
  g_autoptr (GArray) solves = list_solves (infos);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (MgTimes));

  for (guint first = 0, count; first < solves->len; first += count)
    {
      const MgTimes *run = &g_array_index (solves, MgTimes, first);
      MgTimes times = run[0];
      int side = mg_daily_level_get_side (times.grade);

      count = 1;
      while (first + count < solves->len && compare_kinds (run, &run[count]) == 0)
        count++;

      times.n_levels = count;
      times.median_milliseconds =
          (run[(count - 1) / 2].best_milliseconds + run[count / 2].best_milliseconds) / 2;
      if (count >= FEWEST_TO_COMPARE || (times.width == side && times.height == side))
        g_array_append_val (list, times);
    }

  return list;
}

guint64
mg_statistics_get_time (const MgEntryInfo *info)
{
  return info->unhinted_milliseconds != 0 ? info->unhinted_milliseconds : info->milliseconds;
}

/* Within a day the largest offset comes first, so a leap is measured at its widest. */
static int
compare_visits (gconstpointer a, gconstpointer b)
{
  const Visit *first = a;
  const Visit *second = b;

  if (first->day != second->day)
    return first->day < second->day ? -1 : 1;
  return (first->utc_offset < second->utc_offset) - (first->utc_offset > second->utc_offset);
}

static GArray *
list_visits (const GPtrArray *infos)
{
  GArray *visits = g_array_new (FALSE, FALSE, sizeof (Visit));

  for (guint i = 0; i < infos->len; i++)
    {
      const MgEntryInfo *info = g_ptr_array_index (infos, i);
      Visit visit = { info->daily_day, info->solved_utc_offset };

      if (info->daily_day != 0 && info->solved_day != 0 &&
          info->solved_day <= info->daily_day + DAYS_OF_GRACE)
        g_array_append_val (visits, visit);
    }

  g_array_sort (visits, compare_visits);
  return visits;
}

/* Whether the player lived through no whole day between the two. */
static gboolean
is_unbroken (Visit from, Visit to)
{
  guint n_skipped = (gint64) to.utc_offset - from.utc_offset >= DATE_LINE_LEAP ? 1 : 0;

  return to.day <= from.day + 1 + n_skipped;
}

MgStreaks
mg_statistics_count_streaks (const GPtrArray *infos, GDateTime *now)
{
  g_autoptr (GArray) visits = list_visits (infos);
  Visit today = { mg_day_from_time (now),
                  (int) (g_date_time_get_utc_offset (now) / G_TIME_SPAN_SECOND) };
  MgStreaks streaks = { 0 };
  Visit last = { 0 };
  guint length = 0;

  for (guint i = 0; i < visits->len; i++)
    {
      Visit visit = g_array_index (visits, Visit, i);

      if (visit.day != last.day)
        length = is_unbroken (last, visit) ? length + 1 : 1;
      last = visit;
      streaks.longest = MAX (streaks.longest, length);

      /* This takes in days after today, which travel or a clock set back leave behind. */
      if (is_unbroken (visit, today))
        streaks.current = MAX (streaks.current, length);
    }

  return streaks;
}
