/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-undo-bar.h"

#include "mg-compat.h"

typedef struct
{
  char *text;
  MgSettleFunc settle;
  gpointer data;
} Change;

struct _MgUndoBar
{
  AdwBin parent_instance;

  GQueue changes; /* the latest first */

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (MgUndoBar, mg_undo_bar, ADW_TYPE_BIN)

static void
update (MgUndoBar *self)
{
  const Change *latest = g_queue_peek_head (&self->changes);

  gtk_widget_set_visible (GTK_WIDGET (self), latest != NULL);
  if (latest != NULL)
    gtk_label_set_text (self->label, latest->text);
}

static void
settle_latest (MgUndoBar *self, gboolean undone)
{
  g_autofree Change *change = g_queue_pop_head (&self->changes);

  change->settle (change->data, undone);
  g_free (change->text);
}

void
mg_undo_bar_settle (MgUndoBar *self)
{
  while (self->changes.length > 0)
    settle_latest (self, FALSE);
  update (self);
}

static void
undo_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MgUndoBar *self = MG_UNDO_BAR (widget);

  if (self->changes.length > 0)
    settle_latest (self, TRUE);
  update (self);
}

static void
mg_undo_bar_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mg_undo_bar_parent_class)->root (widget);

  g_signal_connect_object (gtk_widget_get_parent (widget), "unmap", G_CALLBACK (mg_undo_bar_settle),
                           widget, G_CONNECT_SWAPPED);
}

static void
mg_undo_bar_class_init (MgUndoBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = mg_undo_bar_root;

  gtk_widget_class_install_action (widget_class, "changes.undo", NULL, undo_action);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-undo-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MgUndoBar, label);
}

static void
mg_undo_bar_init (MgUndoBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_undo_bar_push (MgUndoBar *self, char *text, MgSettleFunc settle, gpointer data)
{
  Change *change = g_new (Change, 1);

  *change = (Change){ text, settle, data };
  g_queue_push_head (&self->changes, change);
  update (self);
  mg_compat_announce (GTK_WIDGET (self), text);
}

typedef struct
{
  MgShelf *shelf;
  MgPack *pack;
} Edition;

static void
settle_edition (gpointer data, gboolean undone)
{
  g_autofree Edition *earlier = data;

  if (undone)
    mg_shelf_set_pack (earlier->shelf, earlier->pack);
  mg_pack_unref (earlier->pack);
  g_object_unref (earlier->shelf);
}

void
mg_undo_bar_push_edition (MgUndoBar *self, char *text, MgShelf *shelf, MgPack *earlier)
{
  Edition *edition = g_new (Edition, 1);

  *edition = (Edition){ g_object_ref (shelf), mg_pack_ref (earlier) };
  mg_undo_bar_push (self, text, settle_edition, edition);
}
