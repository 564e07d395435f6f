/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-daily-grades.h"

#include <glib/gi18n.h>

#include "mg-describe.h"
#include "mg-duration.h"
#include "mg-rule-text.h"
#include "mg-twist.h"
#include "mg-widget-util.h"

typedef struct
{
  GtkWidget *button;
  GtkWidget *icon;
  GtkLabel *title;
  GtkLabel *status;
} Choice;

struct _MgDailyGrades
{
  AdwBin parent_instance;

  Choice choices[MG_N_GRADES];
};

G_DEFINE_FINAL_TYPE (MgDailyGrades, mg_daily_grades, ADW_TYPE_BIN)

static void
mg_daily_grades_class_init (MgDailyGradesClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "dailygrades");
}

static GtkLabel *
add_label (GtkBox *box, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

static Choice
make_choice (MgGrade grade)
{
  gboolean is_twist = grade == MG_DAILY_TWIST;
  GtkBox *box =
      GTK_BOX (gtk_box_new (is_twist ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, 0));
  Choice choice = {
    .button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL),
    .icon = g_object_new (GTK_TYPE_IMAGE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                          "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
  };

  gtk_widget_add_css_class (choice.icon, "grade-tile");
  gtk_widget_add_css_class (choice.icon, is_twist ? "twist" : mg_grade_to_string (grade));
  gtk_box_append (box, choice.icon);
  choice.title = add_label (box, is_twist ? "heading" : "caption-heading");
  choice.status = add_label (box, "caption");
  gtk_widget_add_css_class (GTK_WIDGET (choice.status), "dim-label");
  return choice;
}

static void
mg_daily_grades_init (MgDailyGrades *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6,
                                "row-spacing", 6, NULL);
  const Choice *twist = &self->choices[MG_DAILY_TWIST];

  self->choices[MG_DAILY_TWIST] = make_choice (MG_DAILY_TWIST);
  g_object_set (twist->title, "hexpand", TRUE, "xalign", 0.0, NULL);
  gtk_widget_add_css_class (twist->button, "twist");
  gtk_grid_attach (grid, twist->button, 0, 0, MG_N_GRADES - MG_GRADE_EASY, 1);

  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    {
      self->choices[grade] = make_choice (grade);
      gtk_label_set_text (self->choices[grade].title, mg_grade_get_label (grade));
      gtk_grid_attach (grid, self->choices[grade].button, (int) grade - MG_GRADE_EASY, 1, 1, 1);
    }

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

/* @level names it to a screen reader, and @kind is shown until it is begun. */
static void
show_status (const Choice *choice, const char *level, const char *kind, const MgEntryInfo *info)
{
  gboolean is_solved = info != NULL && info->stars > 0;
  const char *icon = "media-playback-start-symbolic";
  char *status;
  char *name;

  if (is_solved)
    {
      icon = info->unaided ? "mg-unaided-symbolic" : "object-select-symbolic";
      status = mg_duration_format (mg_statistics_get_time (info));
      /* Translators: a level such as “Easy daily level”, and a time. */
      name = g_strdup_printf (
          info->unaided ? _ ("%s, solved unaided in %s") : _ ("%s, solved in %s"), level, status);
    }
  else if (info != NULL && info->in_progress)
    {
      icon = "media-playback-pause-symbolic";
      status = info->n_pieces == 0 ? mg_describe_placed (info->n_placed, 0)
                                   : g_strdup_printf (C_ ("pieces placed", "%u of %u"),
                                                      info->n_placed, info->n_pieces);
      /* Translators: %s is a level such as “Easy daily level”. */
      name = g_strdup_printf (_ ("%s, started"), level);
    }
  else
    {
      status = g_strdup (kind);
      name = g_strdup (level);
    }

  gtk_image_set_from_icon_name (GTK_IMAGE (choice->icon), icon);
  mg_widget_set_css_class (choice->icon, "solved", is_solved);
  mg_label_take_text (choice->status, status);
  mg_widget_take_name (choice->button, name);
}

static void
show_twist (const Choice *choice, MgDaily *daily, guint32 day)
{
  MgTwist twist = mg_twist_for_day (day);
  const char *rule = mg_rule_text_get_name (twist.rule);
  const char *grade = mg_grade_get_label (twist.grade);
  /* Translators: a rule such as “Seams”, and a grade. */
  g_autofree char *level = g_strdup_printf (_ ("Daily twist: %s, %s"), rule, grade);

  /* Translators: %s is a rule, such as “Seams”. */
  mg_label_take_text (choice->title, g_strdup_printf (_ ("Twist: %s"), rule));
  show_status (choice, level, grade, mg_daily_get_info (daily, day, MG_DAILY_TWIST));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (choice->button), "u", day);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (choice->button), "win.play-twist");
}

static void
show_grade (const Choice *choice, MgDaily *daily, guint32 day, MgGrade grade)
{
  int side = mg_daily_level_get_side (grade);
  g_autofree char *size = g_strdup_printf ("%d×%d", side, side);
  /* Translators: %s is a grade. */
  g_autofree char *level = g_strdup_printf (_ ("%s daily level"), mg_grade_get_label (grade));

  show_status (choice, level, size, mg_daily_get_info (daily, day, grade));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (choice->button), "(uu)", day, (guint32) grade);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (choice->button), "win.play-daily");
}

void
mg_daily_grades_show (MgDailyGrades *self, MgDaily *daily, guint32 day)
{
  show_twist (&self->choices[MG_DAILY_TWIST], daily, day);
  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    show_grade (&self->choices[grade], daily, day, grade);
}
