/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-compat.h"

#include <glib/gi18n.h>

#include "mg-line.h"

#define MAX_HEADING_LENGTH 64
#define MAX_BODY_LENGTH 300
#define MAX_STEM_LENGTH 50 /* characters, which may take four bytes each */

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

void
mg_compat_close_dialogs (GtkWindow *parent)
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

void
mg_compat_close_dialogs (GtkWindow *parent)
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

typedef struct
{
  GtkWindow *parent;
  MgFileChosenFunc func;
} Choice;

static void
finish_choice (Choice *choice, GFile *file)
{
  if (file != NULL && gtk_widget_get_visible (GTK_WIDGET (choice->parent)))
    choice->func (choice->parent, file);
  g_object_unref (choice->parent);
  g_free (choice);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
opened_cb (GObject *dialog, GAsyncResult *result, gpointer choice)
{
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  finish_choice (choice, file);
}

static void
start_choice (Choice *choice, const char *title, GtkFileFilter *filter)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_default_filter (dialog, filter);
  gtk_file_dialog_open (dialog, choice->parent, NULL, opened_cb, choice);
}

static void
saved_cb (GObject *dialog, GAsyncResult *result, gpointer choice)
{
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  finish_choice (choice, file);
}

static void
start_saving (Choice *choice, const char *title, const char *name)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, name);
  gtk_file_dialog_save (dialog, choice->parent, NULL, saved_cb, choice);
}

#else

static void
response_cb (GtkFileChooser *chooser, int response, Choice *choice)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  finish_choice (choice, file);
  g_object_unref (chooser);
}

static void
show_chooser (GtkFileChooserNative *chooser, Choice *choice)
{
  g_signal_connect (chooser, "response", G_CALLBACK (response_cb), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
start_choice (Choice *choice, const char *title, GtkFileFilter *filter)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, choice->parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  show_chooser (chooser, choice);
}

static void
start_saving (Choice *choice, const char *title, const char *name)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, choice->parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  show_chooser (chooser, choice);
}

#endif

void
mg_compat_choose_file (GtkWindow *parent,
                       const char *title,
                       GtkFileFilter *filter,
                       MgFileChosenFunc func)
{
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ g_object_ref (parent), func };
  start_choice (choice, title, filter);
}

void
mg_compat_save_file (GtkWindow *parent,
                     const char *title,
                     const char *stem,
                     const char *extension,
                     MgFileChosenFunc func)
{
  g_autofree char *cut = mg_line_fit (stem, MAX_STEM_LENGTH);
  g_autofree char *name = g_strdelimit (g_strconcat (cut, extension, NULL), "/", '-');
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ g_object_ref (parent), func };
  start_saving (choice, title, name);
}

#if GTK_CHECK_VERSION(4, 12, 0)

void
mg_compat_mend_accessibility (void)
{
}

#else

/* A button with a mnemonic is named twice over, as in "_Play Play". Its label's text is enough.
 * The one that takes the focus for a drop-down or a colour button has no name at all. */
static void
mend_name (GtkButton *button)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (button));

  if (GTK_IS_DROP_DOWN (parent) || GTK_IS_COLOR_CHOOSER (parent))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    parent, NULL, -1);
  else if (gtk_button_get_use_underline (button) && gtk_button_get_label (button) != NULL)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

/* A stack offers a screen reader every page, and not only the one on show. */
static void
mend_pages (GtkStack *stack)
{
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 page != gtk_stack_get_visible_child (stack), -1);
}

static void
mend_after (gpointer widget, const char *signal, GCallback mend)
{
  g_signal_handlers_disconnect_by_func (widget, mend, NULL);
  g_signal_connect (widget, signal, mend, NULL);
}

static gboolean
realize_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (values);

  if (GTK_IS_BUTTON (widget))
    {
      mend_name (widget);
      mend_after (widget, "notify::label", G_CALLBACK (mend_name));
    }
  else if (GTK_IS_STACK (widget))
    {
      mend_pages (widget);
      mend_after (widget, "notify::visible-child", G_CALLBACK (mend_pages));
    }

  return TRUE;
}

void
mg_compat_mend_accessibility (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, realize_hook, NULL,
                              NULL);
}

#endif

#if GTK_CHECK_VERSION(4, 14, 0)

void
mg_compat_announce (GtkWidget *widget, const char *text)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

static void
forget_announcement_cb (GtkWidget *cell, GtkStateFlags before)
{
  if (gtk_widget_is_focus (cell))
    return;

  g_signal_handlers_disconnect_by_func (cell, forget_announcement_cb, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "",
                                  -1);
}

/* There are no announcements yet, but a screen reader speaks a change to the description of what
 * has the focus. Cells have no description of their own to lose. */
void
mg_compat_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  gpointer focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == NULL || gtk_accessible_get_accessible_role (focus) != GTK_ACCESSIBLE_ROLE_GRID_CELL)
    return;

  g_signal_handlers_disconnect_by_func (focus, forget_announcement_cb, NULL);
  g_signal_connect (focus, "state-flags-changed", G_CALLBACK (forget_announcement_cb), NULL);
  gtk_accessible_update_property (focus, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

#endif

#if GTK_CHECK_VERSION(4, 22, 0)

static gboolean
is_motion_reduced (GtkSettings *settings)
{
  GtkReducedMotion motion;

  g_object_get (settings, "gtk-interface-reduced-motion", &motion, NULL);
  return motion == GTK_REDUCED_MOTION_REDUCE;
}

static void
reduced_motion_cb (GtkSettings *settings)
{
  if (is_motion_reduced (settings))
    g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  else
    gtk_settings_reset_property (settings, "gtk-enable-animations");
}

#endif

void
mg_compat_follow_reduced_motion (void)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  GtkSettings *settings = gtk_settings_get_default ();

  g_signal_connect (settings, "notify::gtk-interface-reduced-motion",
                    G_CALLBACK (reduced_motion_cb), NULL);
  /* A reset would also forget what settings.ini says. */
  if (is_motion_reduced (settings))
    reduced_motion_cb (settings);
#endif
}

void
mg_compat_mend_toasts (AdwToastOverlay *overlay)
{
#if !ADW_CHECK_VERSION(1, 3, 0)
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (overlay));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
#endif
}

GtkWidget *
mg_compat_new_color_button (void)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  return gtk_color_dialog_button_new (
      g_object_new (GTK_TYPE_COLOR_DIALOG, "with-alpha", FALSE, NULL));
#else
  return gtk_color_button_new ();
#endif
}

GtkWidget *
mg_compat_new_shortcut_label (const char *accelerator)
{
#if ADW_CHECK_VERSION(1, 8, 0)
  return adw_shortcut_label_new (accelerator);
#else
  return gtk_shortcut_label_new (accelerator);
#endif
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

#if defined(GDK_WINDOWING_X11) && !GTK_CHECK_VERSION(4, 22, 0)

#include <X11/extensions/XInput2.h>

static gboolean
quit_on_key_cb (GdkDisplay *display, const XEvent *event)
{
  if (event->type != GenericEvent || event->xcookie.evtype != XI_KeyPress ||
      event->xcookie.data == NULL)
    return GDK_EVENT_PROPAGATE;

  const XIDeviceEvent *press = event->xcookie.data;
  guint key = GDK_KEY_VoidSymbol;

  gdk_display_translate_key (display, press->detail, 0, press->group.effective, &key, NULL, NULL,
                             NULL);
  if (key != GDK_KEY_q || (press->mods.effective & ControlMask) == 0)
    return GDK_EVENT_PROPAGATE;

  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  return GDK_EVENT_STOP;
}

void
mg_compat_mend_drag (GdkDrag *drag)
{
  GdkDisplay *display = gdk_drag_get_display (drag);

  if (g_signal_lookup ("xevent", G_OBJECT_TYPE (display)) != 0)
    g_signal_connect_object (display, "xevent", G_CALLBACK (quit_on_key_cb), drag, 0);
}

#else

void
mg_compat_mend_drag (GdkDrag *drag)
{
}

#endif
