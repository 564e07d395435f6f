/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-mural-view.h"

G_BEGIN_DECLS

/* A mural in the making. It keeps the player's solutions at hand, and reads them again on a worker
 * when there is another. Emits "changed" when its view or the progress in a panel may have. */
#define MG_TYPE_WALL (mg_wall_get_type ())
G_DECLARE_FINAL_TYPE (MgWall, mg_wall, MG, WALL, GObject)

MgWall *mg_wall_new (MgStore *store, MgShelf *mural);
MgShelf *mg_wall_get_shelf (MgWall *self);

/* NULL until it has been read, and once the shelf holds no mural. It has a panel for each entry. */
const MgMuralView *mg_wall_get_view (MgWall *self);

/* The shelf keeps it alive. NULL if there is no such panel. */
MgEntry *mg_wall_get_panel (MgWall *self, guint index);

/* Sums of the best results in the solved panels. */
typedef struct
{
  guint n_panels;
  guint n_solved;
  guint stars;
  guint most_stars; /* that all panels together can give */
  guint64 milliseconds;
  gboolean begun;
  gboolean complete;
} MgWallTotals;

MgWallTotals mg_wall_get_totals (MgWall *self);

/* The started panel that was played last, or else the next after the solved one that was. NULL once
 * all are solved. */
MgEntry *mg_wall_find_resumption (MgWall *self);

G_END_DECLS
