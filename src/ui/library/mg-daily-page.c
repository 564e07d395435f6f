/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-daily-page.h"

#include <glib/gi18n.h>

#include "mg-daily-grades.h"
#include "mg-day-text.h"
#include "mg-figure.h"
#include "mg-month.h"
#include "mg-widget-util.h"

struct _MgDailyPage
{
  MgPage parent_instance;

  MgFigure *current_streak;
  MgFigure *longest_streak;
  MgMonth *month;
  GtkLabel *date;
  MgDailyGrades *grades;

  MgDaily *daily;
  guint32 past_day; /* the chosen day, or 0 to follow today through midnight */
};

G_DEFINE_FINAL_TYPE (MgDailyPage, mg_daily_page, MG_TYPE_PAGE)

static void
show_day (MgDailyPage *self)
{
  guint32 today = mg_daily_get_today (self->daily);
  guint32 day = self->past_day != 0 ? MIN (self->past_day, today) : today;
  g_autofree char *date = mg_describe_day (day);

  mg_month_show (self->month, self->daily, day);
  gtk_label_set_text (self->date, day == today ? _ ("Today") : date);
  mg_daily_grades_show (self->grades, self->daily, day);
}

static void
refresh (MgDailyPage *self)
{
  MgStreaks streaks = mg_daily_get_streaks (self->daily);

  mg_figure_set_days (self->current_streak, streaks.current);
  mg_figure_set_days (self->longest_streak, streaks.longest);
  show_day (self);
}

static void
day_picked_cb (MgDailyPage *self, guint day)
{
  self->past_day = day < mg_daily_get_today (self->daily) ? day : 0;
  show_day (self);
}

static void
mg_daily_page_dispose (GObject *object)
{
  g_clear_object (&MG_DAILY_PAGE (object)->daily);

  G_OBJECT_CLASS (mg_daily_page_parent_class)->dispose (object);
}

static void
mg_daily_page_set_up (MgPage *page, MgNavigator *navigator)
{
  MgDailyPage *self = MG_DAILY_PAGE (page);
  MgDaily *daily = mg_navigator_get_profile (navigator)->daily;

  self->daily = g_object_ref (daily);
  mg_follow_while_mapped (self, daily, G_CALLBACK (refresh));
}

static void
mg_daily_page_class_init (MgDailyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MgPageClass *page_class = MG_PAGE_CLASS (klass);

  page_class->title = N_ ("Daily Challenge");
  page_class->set_up = mg_daily_page_set_up;

  G_OBJECT_CLASS (klass)->dispose = mg_daily_page_dispose;

  g_type_ensure (MG_TYPE_DAILY_GRADES);
  g_type_ensure (MG_TYPE_FIGURE);
  g_type_ensure (MG_TYPE_MONTH);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-daily-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgDailyPage, current_streak);
  gtk_widget_class_bind_template_child (widget_class, MgDailyPage, longest_streak);
  gtk_widget_class_bind_template_child (widget_class, MgDailyPage, month);
  gtk_widget_class_bind_template_child (widget_class, MgDailyPage, date);
  gtk_widget_class_bind_template_child (widget_class, MgDailyPage, grades);
  gtk_widget_class_bind_template_callback (widget_class, day_picked_cb);
}

static void
mg_daily_page_init (MgDailyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_navigator_show (navigator, MG_TYPE_DAILY_PAGE);
}

void
mg_daily_page_add_actions (MgNavigator *navigator)
{
  static const MgAction actions[] = {
    { "show-calendar", show_action },
  };

  mg_navigator_add_actions (navigator, actions, G_N_ELEMENTS (actions));
}
