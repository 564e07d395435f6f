/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-position.h"

G_BEGIN_DECLS

/* The order of the spots in the tray. Every piece has one, placed or not. It is the player's own
 * affair: no move changes it, and it stays outside the history. */
typedef struct
{
  guint n_pieces;
  guint8 pieces[MG_MAX_PIECES];
} MgTrayOrder;

typedef enum
{
  MG_TRAY_AS_DEALT,
  MG_TRAY_BY_SIZE,  /* the most tiles first */
  MG_TRAY_BY_SHAPE, /* the longest first, with pieces of one outline together */
  MG_TRAY_BY_GLAZE, /* by the glaze that a piece has most of, then by how much */
} MgTraySort;

/* As @position was dealt. */
void mg_tray_order_init (MgTrayOrder *self, const MgPosition *position);

gboolean mg_tray_order_equal (const MgTrayOrder *a, const MgTrayOrder *b);

/* Whether it has each piece of @level once. */
gboolean mg_tray_order_fits (const MgTrayOrder *self, const MgLevel *level);

/* Where @piece comes, from 0. */
guint mg_tray_order_find (const MgTrayOrder *self, guint piece);

/* Makes @piece the @nth. Those in between shift by one. */
void mg_tray_order_move (MgTrayOrder *self, guint piece, guint nth);

/* How a piece is turned plays no part. Except as dealt, the spots of placed pieces go last. */
void mg_tray_order_sort (MgTrayOrder *self, const MgPosition *position, MgTraySort sort);

G_END_DECLS
