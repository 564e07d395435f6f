/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-win-panel.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-describe.h"
#include "mg-duration.h"
#include "mg-stars.h"
#include "mg-techniques.h"
#include "mg-widget-util.h"

struct _MgWinPanel
{
  AdwBin parent_instance;

  MgSession *session;

  MgStars *stars;
  GtkWidget *unaided;
  GtkWidget *star_withheld;
  GtkWidget *new_best;
  GtkWidget *comparison;
  GtkLabel *verdict;
  GtkLabel *results;
  GtkLabel *grade;
  GtkLabel *base;
  GtkLabel *time;
  GtkLabel *time_bonus;
  GtkLabel *hints;
  GtkLabel *hint_cost;
  GtkLabel *slips;
  GtkLabel *slip_cost;
  GtkLabel *total;
  AdwBin *techniques;
  GtkLabel *streak;
  GtkWidget *next;
  GtkWidget *copy;
  GtkWidget *new_game;
  GtkWidget *feedback;
};

G_DEFINE_FINAL_TYPE (MgWinPanel, mg_win_panel, ADW_TYPE_BIN)

static char *
format_points (const char *sign, guint points)
{
  /* The left-to-right mark keeps the sign before the number in any language. */
  return g_strdup_printf ("\u200e%s%u", points > 0 ? sign : "", points);
}

static void
update_comparison (MgWinPanel *self)
{
  MgChallenge ours = mg_session_get_result (self->session);
  MgChallenge theirs = mg_session_get_challenge (self->session);
  g_autofree char *our_text = mg_describe_result (ours);
  g_autofree char *their_text = mg_describe_result (theirs);
  int order = mg_challenge_compare (ours, theirs);

  gtk_widget_set_visible (self->comparison, theirs.score != 0);
  if (order > 0)
    gtk_label_set_text (self->verdict, _ ("You Beat Your Friend!"));
  else if (order < 0)
    gtk_label_set_text (self->verdict, _ ("Your Friend Is Ahead"));
  else
    gtk_label_set_text (self->verdict, _ ("A Tie with Your Friend"));
  /* Translators: each %s is a result, such as “812 points in 2:05”. */
  mg_label_take_text (self->results,
                      g_strdup_printf (_ ("You: %s\nFriend: %s"), our_text, their_text));
}

/* Whichever button gets the focus tells a screen reader the result. */
static void
describe_buttons (MgWinPanel *self)
{
  g_autofree char *stars = mg_stars_describe (mg_session_get_score (self->session).stars);
  g_autofree char *result = mg_describe_result (mg_session_get_result (self->session));
  g_autofree char *text = g_strjoin (", ", stars, result, NULL);

  mg_compat_describe (self->next, text);
  mg_compat_describe (self->copy, text);
  mg_compat_describe (self->new_game, text);
}

static void
update (MgWinPanel *self)
{
  if (!mg_session_is_finished (self->session))
    return;

  MgScore score = mg_session_get_score (self->session);
  MgTally tally = mg_session_get_tally (self->session);
  g_autofree char *time = mg_duration_format (tally.milliseconds);

  update_comparison (self);
  describe_buttons (self);
  mg_stars_set_count (self->stars, score.stars);
  gtk_widget_set_visible (self->unaided, tally.aids == 0);
  gtk_widget_set_visible (self->star_withheld, score.star_withheld);
  gtk_widget_set_visible (self->new_best, mg_session_is_new_best (self->session));
  gtk_label_set_text (self->grade, mg_grade_get_label (mg_session_get_grade (self->session)));
  mg_label_take_text (self->base, format_points ("", score.base));
  mg_label_take_text (self->time, g_strdup_printf (_ ("Time %s"), time));
  mg_label_take_text (self->time_bonus, format_points ("+", score.time_bonus));
  mg_label_take_text (self->hints,
                      g_strdup_printf (ngettext ("%u hint", "%u hints", tally.asked), tally.asked));
  mg_label_take_text (self->hint_cost, format_points ("−", score.hint_cost));
  mg_label_take_text (self->slips,
                      g_strdup_printf (ngettext ("%u slip", "%u slips", tally.slips), tally.slips));
  mg_label_take_text (self->slip_cost, format_points ("−", score.slip_cost));
  mg_label_take_text (self->total, format_points ("", score.total));
}

static void
mg_win_panel_dispose (GObject *object)
{
  MgWinPanel *self = MG_WIN_PANEL (object);

  g_clear_object (&self->session);

  G_OBJECT_CLASS (mg_win_panel_parent_class)->dispose (object);
}

static void
mg_win_panel_class_init (MgWinPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_win_panel_dispose;

  g_type_ensure (MG_TYPE_STARS);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-win-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, stars);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, unaided);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, star_withheld);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, feedback);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, new_best);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, comparison);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, results);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, grade);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, base);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, time);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, time_bonus);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, hints);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, hint_cost);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, slips);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, slip_cost);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, total);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, techniques);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, streak);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, next);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, copy);
  gtk_widget_class_bind_template_child (widget_class, MgWinPanel, new_game);
}

static void
mg_win_panel_init (MgWinPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mg_win_panel_new (MgSession *session, gboolean in_campaign)
{
  MgWinPanel *self = g_object_new (MG_TYPE_WIN_PANEL, NULL);
  MgEntry *entry = mg_session_get_entry (session);
  gboolean daily = entry != NULL && mg_entry_get_info (entry)->daily_day != 0;

  self->session = g_object_ref (session);
  mg_listen (self, session, "finished", update);
  gtk_widget_set_visible (self->next, in_campaign);
  if (entry != NULL && mg_entry_is_panel (entry))
    gtk_button_set_label (GTK_BUTTON (self->next), _ ("Back to the _Wall"));
  gtk_widget_set_visible (self->copy, daily);
  gtk_widget_set_visible (self->new_game, entry != NULL && !in_campaign && !daily);
  mg_techniques_show_needed (self->techniques, mg_game_get_solver (mg_session_get_game (session)));
  update (self);

  return GTK_WIDGET (self);
}

static void
update_daily (MgWinPanel *self, MgDaily *daily)
{
  const MgEntryInfo *info = mg_entry_get_info (mg_session_get_entry (self->session));
  guint n_days = mg_daily_get_streaks (daily).current;
  MgGrade grade;
  gboolean has_next = mg_daily_find_next (daily, info, &grade);
  /* Translators: %s is a grade, or “Twist”. */
  g_autofree char *label = g_strdup_printf (_ ("_Next: %s"), mg_daily_get_label (grade));

  mg_label_take_text (
      self->streak, g_strdup_printf (ngettext ("%u-day streak", "%u-day streak", n_days), n_days));
  gtk_widget_set_visible (GTK_WIDGET (self->streak), n_days > 0);
  gtk_button_set_label (GTK_BUTTON (self->next), label);
  gtk_widget_set_visible (self->next, has_next);
  mg_widget_set_css_class (self->copy, "suggested-action", !has_next);
}

void
mg_win_panel_follow_daily (MgWinPanel *self, MgDaily *daily)
{
  MgEntry *entry = mg_session_get_entry (self->session);

  if (entry == NULL || mg_entry_get_info (entry)->daily_day == 0)
    return;

  mg_listen (self, daily, "changed", update_daily);
  update_daily (self, daily);
}

void
mg_win_panel_offer_feedback (MgWinPanel *self)
{
  gtk_widget_set_visible (self->feedback, TRUE);
}
