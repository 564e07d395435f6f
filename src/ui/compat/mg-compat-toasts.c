/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Messages wait here, and not in AdwToastOverlay's own queue: libadwaita 1.2 crashes when a toast
 * is dismissed while it is still replacing another. */

#include "mg-compat.h"

#include "mg-line.h"

#define CHARACTERS_READ_A_SECOND 6
#define MAX_LENGTH 200
#define MAX_UNWRAPPED 28 /* characters, which fit the narrowest window */

struct _MgToasts
{
  GObject parent_instance;

  AdwToastOverlay *overlay;
  GPtrArray *messages; /* the one in the toast, then those that wait */
  guint next_message;
};

G_DEFINE_FINAL_TYPE (MgToasts, mg_toasts, G_TYPE_OBJECT)

static void show_first (MgToasts *self);

static void
show_next_cb (gpointer toasts)
{
  MgToasts *self = toasts;

  self->next_message = 0;
  g_ptr_array_remove_index (self->messages, 0);
  if (self->messages->len > 0)
    show_first (self);
}

/* The label leaves the window once its toast has faded out, or when the window is disposed. */
static void
label_root_cb (MgToasts *self, GParamSpec *pspec, GtkWidget *label)
{
  if (gtk_widget_get_root (label) == NULL)
    self->next_message = g_idle_add_once (show_next_cb, self);
}

static void
show_first (MgToasts *self)
{
  g_autofree char *text = mg_line_fit (self->messages->pdata[0], MAX_LENGTH);
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);
  /* The toast's own label would cut a long message short. */
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", g_utf8_strlen (text, -1) > MAX_UNWRAPPED,
                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, NULL);

  adw_toast_set_custom_title (toast, label);
  adw_toast_set_timeout (toast, MAX (adw_toast_get_timeout (toast),
                                     g_utf8_strlen (text, -1) / CHARACTERS_READ_A_SECOND));
  adw_toast_overlay_add_toast (self->overlay, toast);
  g_signal_connect_object (label, "notify::root", G_CALLBACK (label_root_cb), self,
                           G_CONNECT_SWAPPED);
}

void
mg_toasts_show (MgToasts *self, const char *text)
{
  /* One repeat of the message on show may wait, as that one may be on its way out. */
  for (guint i = 1; i < self->messages->len; i++)
    if (g_str_equal (self->messages->pdata[i], text))
      return;

  g_ptr_array_add (self->messages, g_strdup (text));
  if (self->messages->len == 1)
    show_first (self);
}

/* libadwaita 1.2 also crashes if a toast is dismissed as it slides in, so there Escape does not. */
static void
mend_overlay (AdwToastOverlay *overlay)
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

static void
mg_toasts_finalize (GObject *object)
{
  MgToasts *self = MG_TOASTS (object);

  g_clear_handle_id (&self->next_message, g_source_remove);
  g_ptr_array_unref (self->messages);

  G_OBJECT_CLASS (mg_toasts_parent_class)->finalize (object);
}

static void
mg_toasts_class_init (MgToastsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_toasts_finalize;
}

static void
mg_toasts_init (MgToasts *self)
{
  self->messages = g_ptr_array_new_with_free_func (g_free);
}

MgToasts *
mg_toasts_new (AdwToastOverlay *overlay)
{
  MgToasts *self = g_object_new (MG_TYPE_TOASTS, NULL);

  self->overlay = overlay;
  mend_overlay (overlay);

  return self;
}
