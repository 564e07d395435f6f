/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-daily-card.h"

#include <glib/gi18n.h>

#include "mg-daily-grades.h"
#include "mg-day-text.h"
#include "mg-widget-util.h"

struct _MgDailyCard
{
  AdwBin parent_instance;

  GtkLabel *date;
  GtkLabel *streak;
  MgDailyGrades *grades;

  MgDaily *daily;
};

G_DEFINE_FINAL_TYPE (MgDailyCard, mg_daily_card, ADW_TYPE_BIN)

static void
refresh (MgDailyCard *self)
{
  guint32 today = mg_daily_get_today (self->daily);
  guint n_days = mg_daily_get_streaks (self->daily).current;
  g_autofree char *date = mg_describe_short_day (today);
  g_autofree char *streak =
      g_strdup_printf (ngettext ("%u-day streak", "%u-day streak", n_days), n_days);

  gtk_label_set_text (self->date, date);
  gtk_label_set_text (self->streak, streak);
  gtk_widget_set_visible (GTK_WIDGET (self->streak), n_days > 0);
  mg_daily_grades_show (self->grades, self->daily, today);
}

static void
mg_daily_card_dispose (GObject *object)
{
  g_clear_object (&MG_DAILY_CARD (object)->daily);

  G_OBJECT_CLASS (mg_daily_card_parent_class)->dispose (object);
}

static void
mg_daily_card_class_init (MgDailyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_daily_card_dispose;

  g_type_ensure (MG_TYPE_DAILY_GRADES);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-daily-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MgDailyCard, date);
  gtk_widget_class_bind_template_child (widget_class, MgDailyCard, streak);
  gtk_widget_class_bind_template_child (widget_class, MgDailyCard, grades);
}

static void
mg_daily_card_init (MgDailyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_daily_card_set_daily (MgDailyCard *self, MgDaily *daily)
{
  g_return_if_fail (self->daily == NULL);

  self->daily = g_object_ref (daily);
  mg_follow_while_mapped (self, daily, G_CALLBACK (refresh));
}
