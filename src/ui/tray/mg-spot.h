/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-thinker.h"

G_BEGIN_DECLS

/* A piece's place in the tray, and the button that stands for it to keys and screen readers. */
typedef struct
{
  GtkWidget *button;
  GtkAllocation box;
  GtkAllocation former; /* before the order last changed */
  int described;        /* the orientation that the button's description is of */
  gboolean dimmed;      /* likewise */
  gboolean away;
} MgSpot;

/* For the piece that was dealt @nth. The button is floating. */
MgSpot mg_spot_make (guint nth);

/* Brings the button's description up to date. */
void mg_spot_describe (MgSpot *self, MgThinker *thinker, guint piece);

/* Moves @point by @share of the way back to where the spot formerly was. */
graphene_point_t mg_spot_glide (const MgSpot *self, graphene_point_t point, double share);

/* The raised card that an enlarged piece lies on. */
void mg_spot_snapshot_card (GtkSnapshot *snapshot, GtkAllocation box, gboolean dark);

G_END_DECLS
