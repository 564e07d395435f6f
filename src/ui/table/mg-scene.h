/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-announcer.h"
#include "mg-board.h"
#include "mg-cell-grid.h"
#include "mg-tray.h"
#include "mg-turn-targets.h"
#include "mg-zoom-view.h"

G_BEGIN_DECLS

/* The last click or tap, while it may yet be the first half of a double one. */
typedef struct
{
  gboolean pending;
  guint32 time;
  graphene_point_t at;
} MgFirstTap;

/* What the mouse, touch and keyboard act on. The table owns it, and all that it points to. */
typedef struct
{
  GtkWidget *table;
  MgBoard *board;
  MgCellGrid *cells;
  MgTray *tray;
  MgAnnouncer *announcer;
  MgZoomView *view;
  MgGame *game;
  MgThinker *thinker;
  MgFirstTap first_tap;
  MgTurnTargets *targets;
} MgScene;

/* What is under a point of the table. */
typedef struct
{
  MgPoint point; /* from the board's top left */
  MgCell cell;
  gboolean on_board;
  gboolean in_tray;
  gboolean hidden; /* zoom has put @point out of sight */
  int piece;       /* in the tray, anywhere in its spot counts */
  int spot;        /* whose it is, though that piece may be placed */
  gboolean on_tile;
  MgPoint grip;
} MgHit;

MgHit mg_scene_hit (const MgScene *self, graphene_point_t at);

/* Near an edge of a zoomed board this pans it, for as long as the piece is held there. */
void mg_scene_move_hand (const MgScene *self, graphene_point_t at);

/* A click or tap that ended with @release. It selects, turns by @turn, places, or uses a tool. */
void mg_scene_tap (MgScene *self, graphene_point_t at, GdkEvent *release, MgOrientation turn);

/* Takes the focus out of the table, so that it does not wander on as the pointer moves pieces. */
void mg_scene_drop_focus (const MgScene *self);

G_END_DECLS
