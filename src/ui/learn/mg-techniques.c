/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-techniques.h"

#include <glib/gi18n.h>

#include "mg-search-task.h"
#include "mg-step-text.h"

#define SEARCH_SECONDS 3

static void
learn (MgNavigator *navigator, const char *name)
{
  gtk_widget_activate_action (GTK_WIDGET (mg_navigator_get_window (navigator)), "win.learn", "s",
                              name);
}

static void
row_activated_cb (GtkWidget *list, GtkListBoxRow *row, MgNavigator *navigator)
{
  learn (navigator, mg_technique_to_string (gtk_list_box_row_get_index (row)));
  mg_compat_close_dialog (list);
}

GtkWidget *
mg_techniques_new_list (MgNavigator *navigator)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  for (MgTechnique technique = 0; technique < MG_N_TECHNIQUES; technique++)
    {
      GtkWidget *row = g_object_new (
          ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", mg_technique_get_label (technique),
          "subtitle", mg_technique_get_summary (technique), "activatable", TRUE, NULL);

      adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                                 g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                               NULL));
      gtk_list_box_append (GTK_LIST_BOX (list), row);
    }
  g_signal_connect_object (list, "row-activated", G_CALLBACK (row_activated_cb), navigator, 0);

  return list;
}

typedef struct
{
  MgSolver *solver;
  guint used; /* a bit for each technique */
} Survey;

static void
survey_free (gpointer data)
{
  Survey *survey = data;

  mg_solver_unref (survey->solver);
  g_free (survey);
}

static gboolean
note_technique (const MgPosition *position, const MgHint *hint, gpointer data)
{
  Survey *survey = data;

  survey->used |= 1U << hint->technique;
  return TRUE;
}

static void
run_survey (gpointer data, const MgStop *stop)
{
  Survey *survey = data;
  MgRating rating;

  if (!mg_solver_rate (survey->solver, stop, &rating) || rating.grade == MG_GRADE_NONE ||
      mg_hint_follow_all (survey->solver, stop, note_technique, survey) != MG_SOLUTIONS_ONE)
    survey->used = 0;
}

static gboolean
link_activated_cb (GtkLabel *label, const char *name)
{
  learn (mg_navigator_from_widget (label), name);
  return TRUE;
}

/* GTK 4.22 registers a label with links twice once a screen reader looks at it, and later crashes.
 * So the bin speaks for it. */
static void
show_links (AdwBin *bin, const char *markup)
{
  GtkLabel *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "wrap",
                    TRUE, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 28, NULL);

  gtk_label_set_markup (label, markup);
  g_signal_connect (label, "activate-link", G_CALLBACK (link_activated_cb), NULL);
  adw_bin_set_child (bin, GTK_WIDGET (label));
  gtk_accessible_update_property (GTK_ACCESSIBLE (bin), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (label), -1);
  gtk_widget_set_visible (GTK_WIDGET (bin), TRUE);
}

static void
surveyed_cb (GObject *source, GAsyncResult *result, gpointer bin)
{
  const Survey *survey = mg_search_task_finish (result);

  if (survey == NULL || survey->used == 0)
    return;

  g_autoptr (GString) links = g_string_new (NULL);

  for (MgTechnique technique = 0; technique < MG_N_TECHNIQUES; technique++)
    if (survey->used >> technique & 1)
      {
        g_autofree char *link =
            g_markup_printf_escaped ("<a href=\"%s\">%s</a>", mg_technique_to_string (technique),
                                     mg_technique_get_label (technique));

        g_string_append_printf (links, "%s%s", links->len > 0 ? ", " : "", link);
      }

  g_autofree char *heading = g_markup_escape_text (_ ("It needed:"), -1);
  g_autofree char *markup = g_strjoin (" ", heading, links->str, NULL);

  show_links (bin, markup);
}

static void
cancel_and_unref (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

void
mg_techniques_show_needed (AdwBin *bin, MgSolver *solver)
{
  GCancellable *cancellable = g_cancellable_new ();
  Survey *survey = g_new0 (Survey, 1);

  survey->solver = mg_solver_ref (solver);
  gtk_widget_set_visible (GTK_WIDGET (bin), FALSE);
  g_object_set_data_full (G_OBJECT (bin), "mg-techniques", cancellable, cancel_and_unref);
  mg_search_task_run (run_survey, survey, survey_free, SEARCH_SECONDS, cancellable, surveyed_cb,
                      bin);
}
