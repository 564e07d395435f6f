/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-stats-page.h"

#include <glib/gi18n.h>

#include "mg-daily-chart.h"
#include "mg-describe.h"
#include "mg-duration.h"
#include "mg-figure.h"
#include "mg-widget-util.h"

typedef struct
{
  AdwActionRow *row;
  MgFigure *unaided;
} GradeRow;

struct _MgStatsPage
{
  MgPage parent_instance;

  GtkStack *stack;
  MgFigure *solved;
  MgFigure *stars;
  MgFigure *current_streak;
  MgFigure *longest_streak;
  GtkListBox *list;
  GtkListBox *times;
  GtkWidget *no_times;
  MgDailyChart *chart;

  GradeRow rows[MG_N_GRADES];
  MgStore *store;
  MgDaily *daily;
};

G_DEFINE_FINAL_TYPE (MgStatsPage, mg_stats_page, MG_TYPE_PAGE)

static AdwActionRow *
append_row (GtkListBox *list, MgGrade grade, const char *title)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
  GtkWidget *tile = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (tile, "grade-tile");
  gtk_widget_add_css_class (tile, "solved");
  if (grade != MG_GRADE_NONE)
    gtk_widget_add_css_class (tile, mg_grade_to_string (grade));
  adw_action_row_add_prefix (row, tile);
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

static MgFigure *
append_figure (AdwActionRow *row, const char *caption)
{
  MgFigure *figure = g_object_new (MG_TYPE_FIGURE, "caption", caption, NULL);

  adw_action_row_add_suffix (row, GTK_WIDGET (figure));
  return figure;
}

static void
append_times (MgStatsPage *self, const MgTimes *times)
{
  g_autofree char *kind = mg_describe_kind_of_level (times->grade, times->width, times->height);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u solved", "%u solved", times->n_levels), times->n_levels);
  g_autofree char *best = mg_duration_format (times->best_milliseconds);
  g_autofree char *median = mg_duration_format (times->median_milliseconds);
  AdwActionRow *row = append_row (self->times, times->grade, kind);

  adw_action_row_set_subtitle (row, count);
  mg_figure_set_text (append_figure (row, C_ ("time", "Best")), best);
  mg_figure_set_text (append_figure (row, C_ ("time", "Median")), median);
}

static void
show_times (MgStatsPage *self, const GPtrArray *infos)
{
  g_autoptr (GArray) list = mg_statistics_list_times (infos);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->times, 0)) != NULL)
    gtk_list_box_remove (self->times, GTK_WIDGET (row));
  for (guint i = 0; i < list->len; i++)
    append_times (self, &g_array_index (list, MgTimes, i));

  gtk_widget_set_visible (GTK_WIDGET (self->times), list->len > 0);
  gtk_widget_set_visible (self->no_times, list->len == 0);
}

static void
show_totals (const GradeRow *row, MgTotals totals)
{
  g_autoptr (GString) summary = g_string_new (NULL);

  g_string_append_printf (summary, ngettext ("%u solved", "%u solved", totals.n_solved),
                          totals.n_solved);
  g_string_append (summary, " · ");
  g_string_append_printf (summary, ngettext ("%u star", "%u stars", totals.n_stars),
                          totals.n_stars);

  adw_action_row_set_subtitle (row->row,
                               totals.n_solved > 0 ? summary->str : _ ("None solved yet"));
  mg_figure_set_count (row->unaided, totals.n_unaided);
  gtk_widget_set_visible (GTK_WIDGET (row->unaided), totals.n_unaided > 0);
}

static void
refresh (MgStatsPage *self)
{
  g_autoptr (GPtrArray) infos = mg_statistics_list_infos (mg_store_get_entries (self->store));
  MgStreaks streaks = mg_daily_get_streaks (self->daily);
  guint n_solved = 0;
  guint n_stars = 0;

  for (MgGrade grade = MG_GRADE_NONE; grade < MG_N_GRADES; grade++)
    {
      MgTotals totals = mg_statistics_total (infos, grade);

      show_totals (&self->rows[grade], totals);
      gtk_widget_set_visible (GTK_WIDGET (self->rows[grade].row),
                              grade != MG_GRADE_NONE || totals.n_solved > 0);
      n_solved += totals.n_solved;
      n_stars += totals.n_stars;
    }

  /* Translators: captions under a number. */
  g_object_set (self->solved, "caption", ngettext ("Level Solved", "Levels Solved", n_solved),
                NULL);
  g_object_set (self->stars, "caption", ngettext ("Star Earned", "Stars Earned", n_stars), NULL);
  mg_figure_set_count (self->solved, n_solved);
  mg_figure_set_count (self->stars, n_stars);
  mg_figure_set_days (self->current_streak, streaks.current);
  mg_figure_set_days (self->longest_streak, streaks.longest);
  show_times (self, infos);
  mg_daily_chart_show (self->chart, self->daily);
  gtk_stack_set_visible_child_name (self->stack, n_solved > 0 ? "figures" : "empty");
}

static void
mg_stats_page_dispose (GObject *object)
{
  MgStatsPage *self = MG_STATS_PAGE (object);

  g_clear_object (&self->store);
  g_clear_object (&self->daily);

  G_OBJECT_CLASS (mg_stats_page_parent_class)->dispose (object);
}

static void
mg_stats_page_set_up (MgPage *page, MgNavigator *navigator)
{
  MgStatsPage *self = MG_STATS_PAGE (page);
  MgStore *store = mg_navigator_get_profile (navigator)->store;
  MgDaily *daily = mg_navigator_get_profile (navigator)->daily;

  self->store = g_object_ref (store);
  self->daily = g_object_ref (daily);

  /* It passes on every change of the store. */
  mg_follow_while_mapped (self, daily, G_CALLBACK (refresh));
}

static void
mg_stats_page_class_init (MgStatsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MgPageClass *page_class = MG_PAGE_CLASS (klass);

  page_class->title = N_ ("Statistics");
  page_class->set_up = mg_stats_page_set_up;

  G_OBJECT_CLASS (klass)->dispose = mg_stats_page_dispose;

  g_type_ensure (MG_TYPE_DAILY_CHART);
  g_type_ensure (MG_TYPE_FIGURE);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-stats-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgStatsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MgStatsPage, solved);
  gtk_widget_class_bind_template_child (widget_class, MgStatsPage, stars);
  gtk_widget_class_bind_template_child (widget_class, MgStatsPage, current_streak);
  gtk_widget_class_bind_template_child (widget_class, MgStatsPage, longest_streak);
  gtk_widget_class_bind_template_child (widget_class, MgStatsPage, list);
  gtk_widget_class_bind_template_child (widget_class, MgStatsPage, times);
  gtk_widget_class_bind_template_child (widget_class, MgStatsPage, no_times);
  gtk_widget_class_bind_template_child (widget_class, MgStatsPage, chart);
}

static void
add_row (MgStatsPage *self, MgGrade grade)
{
  AdwActionRow *row = append_row (self->list, grade, mg_grade_get_label (grade));

  self->rows[grade] = (GradeRow){ row, append_figure (row, _ ("Unaided")) };
}

static void
mg_stats_page_init (MgStatsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    add_row (self, grade);
  add_row (self, MG_GRADE_NONE);
}

static void
show_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_navigator_show (navigator, MG_TYPE_STATS_PAGE);
}

void
mg_stats_page_add_actions (MgNavigator *navigator)
{
  static const MgAction actions[] = {
    { "show-statistics", show_action },
  };

  mg_navigator_add_actions (navigator, actions, G_N_ELEMENTS (actions));
}
