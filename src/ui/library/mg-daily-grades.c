/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-daily-grades.h"

#include <glib/gi18n.h>

#include "mg-daily-level.h"
#include "mg-describe.h"
#include "mg-duration.h"
#include "mg-widget-util.h"

typedef struct
{
  GtkWidget *button;
  GtkWidget *icon;
  GtkWidget *status;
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

static GtkWidget *
add_label (GtkBox *box, const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (box, label);
  return label;
}

static Choice
make_choice (MgGrade grade)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  Choice choice = {
    .button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL),
    .icon = g_object_new (GTK_TYPE_IMAGE, "halign", GTK_ALIGN_CENTER, "accessible-role",
                          GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
  };

  gtk_widget_add_css_class (choice.icon, "grade-tile");
  gtk_widget_add_css_class (choice.icon, mg_grade_to_string (grade));
  gtk_box_append (box, choice.icon);
  add_label (box, mg_grade_get_label (grade), "caption-heading");
  choice.status = add_label (box, "", "caption");
  gtk_widget_add_css_class (choice.status, "dim-label");
  return choice;
}

static void
mg_daily_grades_init (MgDailyGrades *self)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);

  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    {
      self->choices[grade] = make_choice (grade);
      gtk_box_append (GTK_BOX (box), self->choices[grade].button);
    }

  adw_bin_set_child (ADW_BIN (self), box);
}

static void
show_status (const Choice *choice, MgGrade grade, const MgEntryInfo *info)
{
  const char *label = mg_grade_get_label (grade);
  gboolean is_solved = info != NULL && info->stars > 0;
  const char *icon = "media-playback-start-symbolic";
  g_autofree char *status = NULL;
  g_autofree char *name = NULL;

  if (is_solved)
    {
      icon = info->unaided ? "mg-unaided-symbolic" : "object-select-symbolic";
      status = mg_duration_format (mg_statistics_get_time (info));
      /* Translators: a grade and a time. */
      name = g_strdup_printf (info->unaided ? _ ("%s daily level, solved unaided in %s")
                                            : _ ("%s daily level, solved in %s"),
                              label, status);
    }
  else if (info != NULL && info->in_progress)
    {
      icon = "media-playback-pause-symbolic";
      status = info->n_pieces == 0 ? mg_describe_placed (info->n_placed, 0)
                                   : g_strdup_printf (C_ ("pieces placed", "%u of %u"),
                                                      info->n_placed, info->n_pieces);
      /* Translators: %s is a grade. */
      name = g_strdup_printf (_ ("%s daily level, started"), label);
    }
  else
    {
      int side = mg_daily_level_get_side (grade);

      status = g_strdup_printf ("%d×%d", side, side);
      /* Translators: %s is a grade. */
      name = g_strdup_printf (_ ("%s daily level"), label);
    }

  gtk_image_set_from_icon_name (GTK_IMAGE (choice->icon), icon);
  mg_widget_set_css_class (choice->icon, "solved", is_solved);
  gtk_label_set_text (GTK_LABEL (choice->status), status);
  gtk_accessible_update_property (GTK_ACCESSIBLE (choice->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

void
mg_daily_grades_show (MgDailyGrades *self, MgDaily *daily, guint32 day)
{
  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    {
      GtkActionable *button = GTK_ACTIONABLE (self->choices[grade].button);

      show_status (&self->choices[grade], grade, mg_daily_get_info (daily, day, grade));
      gtk_actionable_set_action_target (button, "(uu)", day, (guint32) grade);
      gtk_actionable_set_action_name (button, "win.play-daily");
    }
}
