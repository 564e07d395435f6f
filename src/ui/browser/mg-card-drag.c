/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-card-drag.h"

typedef struct
{
  MgLevelCard *card;
  GSourceFunc can_drag;
  MgCardDropFunc dropped;
  gpointer data;
} Link;

static GdkContentProvider *
prepare_cb (GtkDragSource *drag, double x, double y, const Link *link)
{
  MgEntry *entry = mg_level_card_get_entry (link->card);

  if (entry == NULL || !link->can_drag (link->data))
    return NULL;

  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (GTK_WIDGET (link->card));
  g_autoptr (GdkPaintable) icon = gdk_paintable_get_current_image (live);

  /* Beside the pointer, so that it does not hide where it would land. */
  gtk_drag_source_set_icon (drag, icon, 0, 0);
  return gdk_content_provider_new_typed (MG_TYPE_ENTRY, entry);
}

static gboolean
drop_cb (GtkDropTarget *drop, const GValue *value, double x, double y, const Link *link)
{
  MgEntry *target = mg_level_card_get_entry (link->card);

  if (target == NULL || !link->can_drag (link->data))
    return FALSE;

  link->dropped (link->data, g_value_get_object (value), target);
  return TRUE;
}

void
mg_card_drag_attach (MgLevelCard *card, GSourceFunc can_drag, MgCardDropFunc dropped, gpointer data)
{
  GtkDragSource *drag = gtk_drag_source_new ();
  GtkDropTarget *drop = gtk_drop_target_new (MG_TYPE_ENTRY, GDK_ACTION_MOVE);
  Link *link = g_new (Link, 1);

  *link = (Link){ card, can_drag, dropped, data };
  g_object_set_data_full (G_OBJECT (card), "mg-card-drag", link, g_free);
  gtk_drag_source_set_actions (drag, GDK_ACTION_MOVE);
  g_signal_connect (drag, "prepare", G_CALLBACK (prepare_cb), link);
  g_signal_connect (drop, "drop", G_CALLBACK (drop_cb), link);
  gtk_widget_add_controller (GTK_WIDGET (card), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (card), GTK_EVENT_CONTROLLER (drop));
}
