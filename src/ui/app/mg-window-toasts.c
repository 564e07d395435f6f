/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Messages wait here, and not in AdwToastOverlay's own queue: libadwaita 1.2 crashes when a toast
 * is dismissed while it is still replacing another. */

#include "mg-line.h"
#include "mg-widget-util.h"
#include "mg-window-private.h"

#define CHARACTERS_READ_A_SECOND 6
#define MAX_LENGTH 200

static void show_first (MgWindow *self);

static void
show_next_cb (gpointer window)
{
  MgWindow *self = window;

  self->next_message = 0;
  g_ptr_array_remove_index (self->messages, 0);
  if (self->messages->len > 0)
    show_first (self);
}

/* The label leaves the window once its toast has faded out, or when the window is disposed. */
static void
label_root_cb (MgWindow *self, GParamSpec *pspec, GtkWidget *label)
{
  if (gtk_widget_get_root (label) == NULL && self->messages != NULL)
    self->next_message = g_idle_add_once (show_next_cb, self);
}

static void
show_first (MgWindow *self)
{
  g_autofree char *text = mg_line_fit (self->messages->pdata[0], MAX_LENGTH);
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);
  /* The toast's own label would cut a long message short. */
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, NULL);

  adw_toast_set_custom_title (toast, label);
  adw_toast_set_timeout (toast, MAX (adw_toast_get_timeout (toast),
                                     g_utf8_strlen (text, -1) / CHARACTERS_READ_A_SECOND));
  adw_toast_overlay_add_toast (self->toasts, toast);
  mg_listen (self, label, "notify::root", label_root_cb);
}

void
mg_window_show_toast (MgWindow *self, const char *text)
{
  /* One repeat of the message on show may wait, as that one may be on its way out. */
  for (guint i = 1; i < self->messages->len; i++)
    if (g_str_equal (self->messages->pdata[i], text))
      return;

  g_ptr_array_add (self->messages, g_strdup (text));
  if (self->messages->len == 1)
    show_first (self);
}
