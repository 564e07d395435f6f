/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-daily-level.h"

#include <glib/gi18n.h>

/* "DAILY" in ASCII, far from the seeds that people type. */
#define SEED_BASE G_GUINT64_CONSTANT (0x4441494c59000000)

guint32
mg_day_from_time (GDateTime *time)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, g_date_time_get_day_of_month (time), g_date_time_get_month (time),
                  g_date_time_get_year (time));
  return g_date_get_julian (&date);
}

GDate
mg_day_to_date (guint32 day)
{
  GDate date = { 0 };

  g_date_set_julian (&date, day);
  return date;
}

int
mg_daily_level_get_side (MgGrade grade)
{
  static const int sides[MG_N_GRADES] = {
    [MG_GRADE_EASY] = 6,
    [MG_GRADE_MEDIUM] = 6,
    [MG_GRADE_HARD] = 7,
    [MG_GRADE_EXPERT] = 8,
  };

  return sides[grade];
}

static char *
make_title (guint32 day)
{
  GDate date = mg_day_to_date (day);

  /* Translators: the title of a daily level, with its year, month and day. */
  return g_strdup_printf (_ ("Daily %04d-%02d-%02d"), g_date_get_year (&date),
                          (int) g_date_get_month (&date), g_date_get_day (&date));
}

MgLevel *
mg_daily_level_generate (guint32 day, MgGrade grade, const MgStop *stop, GError **error)
{
  if (day < 1 || day > MG_DAILY_LAST_DAY || grade <= MG_GRADE_NONE || grade >= MG_N_GRADES)
    {
      g_set_error_literal (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_OUT_OF_REACH,
                           _ ("There is no daily level for that day and grade."));
      return NULL;
    }

  int side = mg_daily_level_get_side (grade);
  g_autoptr (MgLevel) level = mg_generate (side, side, grade, SEED_BASE + day, stop, error);

  if (level == NULL)
    return NULL;

  MgLevelSpec *spec = mg_level_spec_copy (level->spec);

  g_free (spec->title);
  spec->title = make_title (day);
  return mg_level_new (spec, error);
}
