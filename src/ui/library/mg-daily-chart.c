/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-daily-chart.h"

#include <glib/gi18n.h>

#include "mg-day-text.h"
#include "mg-duration.h"
#include "mg-widget-util.h"

#define N_DAYS 14
#define LOWEST_BAR 2
#define HIGHEST_BAR 40

typedef struct
{
  GtkWidget *box;
  GtkLabel *range;
  GtkWidget *plot;
  GtkWidget *bars[N_DAYS];
} Series;

struct _MgDailyChart
{
  GtkBox parent_instance;

  GtkBox *grades;
  GtkLabel *first_day;

  Series series[MG_N_GRADES];
};

G_DEFINE_FINAL_TYPE (MgDailyChart, mg_daily_chart, GTK_TYPE_BOX)

static void
mg_daily_chart_class_init (MgDailyChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-daily-chart.ui");
  gtk_widget_class_bind_template_child (widget_class, MgDailyChart, grades);
  gtk_widget_class_bind_template_child (widget_class, MgDailyChart, first_day);
}

static Series
make_series (MgGrade grade)
{
  Series series = {
    .box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4),
    .range = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
    .plot = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 4, "accessible-role",
                          GTK_ACCESSIBLE_ROLE_IMG, NULL),
  };

  for (guint i = 0; i < N_DAYS; i++)
    {
      series.bars[i] = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_END, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_widget_add_css_class (series.bars[i], "grade-tile");
      gtk_widget_add_css_class (series.bars[i], mg_grade_to_string (grade));
      gtk_box_append (GTK_BOX (series.plot), series.bars[i]);
    }

  gtk_widget_add_css_class (GTK_WIDGET (series.range), "caption");
  gtk_box_append (GTK_BOX (series.box), GTK_WIDGET (series.range));
  gtk_box_append (GTK_BOX (series.box), series.plot);
  return series;
}

static void
mg_daily_chart_init (MgDailyChart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    {
      self->series[grade] = make_series (grade);
      gtk_box_append (self->grades, self->series[grade].box);
    }
}

static char *
describe_bar (guint32 day, guint64 milliseconds)
{
  g_autofree char *date = mg_describe_short_day (day);
  g_autofree char *time = mg_duration_format (milliseconds);

  return g_strdup_printf ("%s · %s", date, time);
}

static char *
describe_range (MgGrade grade, guint64 shortest, guint64 longest)
{
  g_autofree char *from = mg_duration_format (shortest);
  g_autofree char *to = mg_duration_format (longest);

  if (g_str_equal (from, to))
    return g_strdup_printf ("%s · %s", mg_grade_get_label (grade), from);
  /* Translators: a grade, and the shortest and the longest time in its chart. */
  return g_strdup_printf (_ ("%s · %s to %s"), mg_grade_get_label (grade), from, to);
}

static void
show_bars (const Series *series, guint32 first_day, const guint64 *times, guint64 longest)
{
  g_autoptr (GString) spoken = g_string_new (NULL);

  for (guint i = 0; i < N_DAYS; i++)
    {
      g_autofree char *text = times[i] > 0 ? describe_bar (first_day + i, times[i]) : NULL;
      int height = (int) (HIGHEST_BAR * times[i] / longest);

      gtk_widget_set_size_request (series->bars[i], -1, MAX (height, LOWEST_BAR));
      gtk_widget_set_tooltip_text (series->bars[i], text);
      mg_widget_set_css_class (series->bars[i], "solved", text != NULL);
      if (text != NULL)
        g_string_append_printf (spoken, "%s%s", spoken->len > 0 ? "; " : "", text);
    }

  mg_widget_take_name (series->plot, g_strdup (spoken->str));
}

/* Returns whether the grade has any time. */
static gboolean
show_series (const Series *series, MgDaily *daily, MgGrade grade, guint32 first_day)
{
  guint64 times[N_DAYS];
  guint64 shortest = G_MAXUINT64;
  guint64 longest = 0;

  for (guint i = 0; i < N_DAYS; i++)
    {
      const MgEntryInfo *info = mg_daily_get_info (daily, first_day + i, grade);

      times[i] = info != NULL ? info->unhinted_milliseconds : 0;
      longest = MAX (longest, times[i]);
      if (times[i] > 0)
        shortest = MIN (shortest, times[i]);
    }

  gtk_widget_set_visible (series->box, longest > 0);
  if (longest == 0)
    return FALSE;

  mg_label_take_text (series->range, describe_range (grade, shortest, longest));
  show_bars (series, first_day, times, longest);
  return TRUE;
}

void
mg_daily_chart_show (MgDailyChart *self, MgDaily *daily)
{
  guint32 first_day = mg_daily_get_today (daily) - (N_DAYS - 1);
  gboolean any = FALSE;

  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    any |= show_series (&self->series[grade], daily, grade, first_day);

  mg_label_take_text (self->first_day, mg_describe_short_day (first_day));
  gtk_widget_set_visible (GTK_WIDGET (self), any);
}
