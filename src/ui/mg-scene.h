/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-board.h"
#include "mg-cell-grid.h"
#include "mg-tray.h"

G_BEGIN_DECLS

/* What the mouse, touch and keyboard act on. The table owns it, and all that it points to. */
typedef struct
{
  GtkWidget *table;
  MgBoard *board;
  MgCellGrid *cells;
  MgTray *tray;
  MgGame *game;
} MgScene;

/* What is under a point of the table. */
typedef struct
{
  MgPoint point; /* from the board's top left */
  MgCell cell;
  gboolean on_board;
  gboolean in_tray;
  int piece; /* in the tray, anywhere in its spot counts */
  gboolean on_tile;
  MgPoint grip;
} MgHit;

MgHit mg_scene_hit (const MgScene *self, graphene_point_t at);
void mg_scene_move_hand (const MgScene *self, graphene_point_t at);

/* The @n_press-th click or tap in a row, which selects, turns by @turn, or places. */
void mg_scene_tap (const MgScene *self, graphene_point_t at, int n_press, MgOrientation turn);

/* Takes the focus out of the table, so that it does not wander on as the pointer moves pieces. */
void mg_scene_drop_focus (const MgScene *self);

G_END_DECLS
