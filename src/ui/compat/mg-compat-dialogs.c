/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-compat.h"

#include <glib/gi18n.h>

#include "mg-line.h"

#define MAX_HEADING_LENGTH 64
#define MAX_BODY_LENGTH 300

#if ADW_CHECK_VERSION(1, 5, 0)

#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG
#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define alert_add_response adw_alert_dialog_add_response
#define alert_set_response_appearance adw_alert_dialog_set_response_appearance

/* If the window is resized while a dialog closes, libadwaita 1.9 drops the dialog in the middle of
 * allocating it, and goes on using it. */
static void
outlive_allocation_cb (GtkWidget *dialog)
{
  g_idle_add_once (g_object_unref, g_object_ref (dialog));
}

static void
present (gpointer dialog, GtkWindow *parent)
{
  g_signal_connect (dialog, "unrealize", G_CALLBACK (outlive_allocation_cb), NULL);
  adw_dialog_present (dialog, GTK_WIDGET (parent));
}

void
mg_compat_show_preferences (GtkWindow *parent, AdwPreferencesPage *page)
{
  AdwDialog *dialog = adw_preferences_dialog_new ();

  adw_preferences_dialog_add (ADW_PREFERENCES_DIALOG (dialog), page);
  present (dialog, parent);
}

void
mg_compat_show_dialog (GtkWindow *parent, const char *title, GtkWidget *content, int width)
{
  present (g_object_new (ADW_TYPE_DIALOG, "title", title, "child", content, "content-width", width,
                         NULL),
           parent);
}

void
mg_compat_close_dialog (GtkWidget *content)
{
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (content, ADW_TYPE_DIALOG)));
}

static void
close_dialogs (GtkWindow *parent)
{
  g_autoptr (GListModel) dialogs =
      adw_application_window_get_dialogs (ADW_APPLICATION_WINDOW (parent));

  for (guint i = g_list_model_get_n_items (dialogs); i-- > 0;)
    {
      g_autoptr (AdwDialog) dialog = g_list_model_get_item (dialogs, i);

      adw_dialog_force_close (dialog);
    }
}

#else

#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW
#define DECORATION_ROOM 10
#define PREFERENCES_SIDE 450
#define LEAST_DIALOG_HEIGHT 320
#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define alert_add_response adw_message_dialog_add_response
#define alert_set_response_appearance adw_message_dialog_set_response_appearance

static void
present (gpointer dialog, GtkWindow *parent)
{
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_present (dialog);
}

void
mg_compat_show_preferences (GtkWindow *parent, AdwPreferencesPage *page)
{
  GtkWidget *dialog = g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "search-enabled", FALSE, NULL);

  gtk_window_set_default_size (GTK_WINDOW (dialog),
                               MIN (PREFERENCES_SIDE, gtk_widget_get_width (GTK_WIDGET (parent))),
                               MIN (PREFERENCES_SIDE, gtk_widget_get_height (GTK_WIDGET (parent))));
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (dialog), page);
  present (dialog, parent);
}

void
mg_compat_show_dialog (GtkWindow *parent, const char *title, GtkWidget *content, int width)
{
  GtkWidget *dialog = g_object_new (ADW_TYPE_WINDOW, "title", title, "content", content, NULL);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  int parent_width = gtk_widget_get_width (GTK_WIDGET (parent));
  int parent_height = gtk_widget_get_height (GTK_WIDGET (parent));
  int least_width, height;

  /* A window that has only just been presented has no size yet. */
  if (parent_width == 0)
    gtk_window_get_default_size (parent, &parent_width, &parent_height);

  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  width = MAX (least_width, MIN (width, parent_width));
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  gtk_window_set_default_size (
      GTK_WINDOW (dialog), width,
      MIN (height + DECORATION_ROOM, MAX (parent_height, LEAST_DIALOG_HEIGHT)));

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, shortcuts);
  present (dialog, parent);
}

void
mg_compat_close_dialog (GtkWidget *content)
{
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (content)));
}

static void
close_dialogs (GtkWindow *parent)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (window != NULL && gtk_window_get_transient_for (window) == parent)
        gtk_window_close (window);
    }
}

#endif

static gpointer
new_alert (const char *heading, const char *body, const char *close_label)
{
  g_autofree char *short_heading = mg_line_fit (heading, MAX_HEADING_LENGTH);
  g_autofree char *short_body = mg_line_shorten (body, MAX_BODY_LENGTH);
  gpointer dialog = g_object_new (ALERT_TYPE, "heading", short_heading, "body", short_body,
                                  "default-response", "close", NULL);

  alert_add_response (dialog, "close", close_label);
  return dialog;
}

void
mg_compat_show_alert (GtkWindow *parent, const char *heading, const char *body)
{
  present (new_alert (heading, body, _ ("_Close")), parent);
}

void
mg_compat_show_report (GtkWindow *parent, const char *heading, const char *body, GtkWidget *details)
{
  gpointer dialog = new_alert (heading, body, _ ("_Close"));

  g_object_set (dialog, "extra-child", details, NULL);
  present (dialog, parent);
}

typedef struct
{
  GtkWindow *parent;
  MgConfirmedFunc func;
  gpointer object;
} Question;

static void
confirmed_cb (Question *question)
{
  question->func (question->parent, question->object);
}

static void
question_free (gpointer data, GClosure *closure)
{
  Question *question = data;

  g_object_unref (question->object);
  g_free (question);
}

static void
add_answer (gpointer dialog, const char *id, const char *verb, Question answer)
{
  g_autofree char *signal = g_strconcat ("response::", id, NULL);

  g_object_ref (answer.object);
  alert_add_response (dialog, id, verb);
  g_signal_connect_data (dialog, signal, G_CALLBACK (confirmed_cb),
                         g_memdup2 (&answer, sizeof answer), question_free, G_CONNECT_SWAPPED);
}

void
mg_compat_confirm_or (GtkWindow *parent,
                      const char *heading,
                      const char *body,
                      const char *verb,
                      MgConfirmedFunc func,
                      const char *safe_verb,
                      MgConfirmedFunc safe_func,
                      gpointer object)
{
  gpointer dialog = new_alert (heading, body, _ ("_Cancel"));

  if (safe_verb != NULL)
    add_answer (dialog, "safe", safe_verb, (Question){ parent, safe_func, object });
  add_answer (dialog, "confirm", verb, (Question){ parent, func, object });
  alert_set_response_appearance (dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  present (dialog, parent);
}

void
mg_compat_confirm (GtkWindow *parent,
                   const char *heading,
                   const char *body,
                   const char *verb,
                   MgConfirmedFunc func,
                   gpointer object)
{
  mg_compat_confirm_or (parent, heading, body, verb, func, NULL, NULL, object);
}

void
mg_compat_show_about (GtkWindow *parent, const char *first_property, ...)
{
  va_list properties;

  va_start (properties, first_property);
  present (g_object_new_valist (ABOUT_TYPE, first_property, properties), parent);
  va_end (properties);
}

gboolean
mg_compat_is_in_front (GtkWindow *window)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  if (adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL)
    return FALSE;
#endif
  return gtk_window_is_active (window);
}

static gboolean
close_cb (gpointer window)
{
  if (!gtk_widget_get_visible (window))
    return G_SOURCE_REMOVE;

  close_dialogs (window);
  gtk_window_close (window);
  return G_SOURCE_REMOVE;
}

/* Not at once: a dialog that is handling the key would outlive its window, which libadwaita 1.2
 * does not survive. */
void
mg_compat_close_window (GtkWindow *window)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, close_cb, g_object_ref (window), g_object_unref);
}
