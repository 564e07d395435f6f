/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-hint-bar.h"

#include <glib/gi18n.h>

#include "mg-hint-text.h"
#include "mg-widget-util.h"

struct _MgHintBar
{
  GtkBox parent_instance;

  MgHinter *hinter;

  GtkLabel *heading;
  GtkLabel *text;
  GtkWidget *turns;
  GtkWidget *previous;
  GtkWidget *next;
  GtkWidget *rewind;
};

G_DEFINE_FINAL_TYPE (MgHintBar, mg_hint_bar, GTK_TYPE_BOX)

static void
update (MgHintBar *self)
{
  const MgHint *hint = mg_hinter_get_hint (self->hinter);
  g_autofree char *heading =
      hint != NULL ? mg_hint_text_heading (hint, mg_hinter_get_beat (self->hinter)) : NULL;
  gboolean goes_back = mg_hinter_can_turn (self->hinter, -1);
  gboolean goes_on = mg_hinter_can_turn (self->hinter, 1);

  gtk_label_set_text (self->heading, heading != NULL ? heading : _ ("Hint"));
  mg_label_take_text (self->text, mg_hinter_dup_text (self->hinter));
  gtk_widget_set_visible (self->turns, goes_back || goes_on);
  gtk_widget_set_sensitive (self->previous, goes_back);
  gtk_widget_set_sensitive (self->next, goes_on);
  gtk_widget_set_visible (self->rewind, mg_hinter_can_rewind (self->hinter));
}

static void
rewind_clicked_cb (MgHintBar *self)
{
  mg_hinter_rewind (self->hinter);
}

static void
close_clicked_cb (MgHintBar *self)
{
  mg_hinter_dismiss (self->hinter);
}

static void
next_clicked_cb (MgHintBar *self)
{
  mg_hinter_turn (self->hinter, 1);
}

static void
previous_clicked_cb (MgHintBar *self)
{
  mg_hinter_turn (self->hinter, -1);
}

static void
mg_hint_bar_dispose (GObject *object)
{
  MgHintBar *self = MG_HINT_BAR (object);

  g_clear_object (&self->hinter);

  G_OBJECT_CLASS (mg_hint_bar_parent_class)->dispose (object);
}

static void
mg_hint_bar_class_init (MgHintBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_hint_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-hint-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MgHintBar, heading);
  gtk_widget_class_bind_template_child (widget_class, MgHintBar, text);
  gtk_widget_class_bind_template_child (widget_class, MgHintBar, turns);
  gtk_widget_class_bind_template_child (widget_class, MgHintBar, previous);
  gtk_widget_class_bind_template_child (widget_class, MgHintBar, next);
  gtk_widget_class_bind_template_child (widget_class, MgHintBar, rewind);
  gtk_widget_class_bind_template_callback (widget_class, rewind_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, previous_clicked_cb);
}

static void
mg_hint_bar_init (MgHintBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_hint_bar_set_hinter (MgHintBar *self, MgHinter *hinter)
{
  mg_observe (&self->hinter, hinter, self, G_CALLBACK (update));
  update (self);
}
