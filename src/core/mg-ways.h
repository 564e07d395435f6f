/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-position.h"

G_BEGIN_DECLS

/* What a player can see of one cell or piece without reasoning. It needs no solver, is quick enough
 * for the main thread, and takes any position, right or wrong. */

/* An empty cell, or a kind of piece. */
typedef struct
{
  gboolean is_piece;
  MgCell cell;
  guint kind;
} MgSubject;

/* @breaches has an MgBreach for all that @fit would break. */
typedef void (*MgWayFunc) (MgFit fit, const GArray *breaches, gpointer data);

/* Calls @func for each fit of @subject that lies on empty cells, even if its kind has no piece
 * left. Twins, and turns that look the same, come once. */
void mg_ways_visit (const MgPosition *position, MgSubject subject, MgWayFunc func, gpointer data);

/* The candidates of @subject, as MgFit: those fits that break nothing and have a piece left. */
GArray *mg_ways_list (const MgPosition *position, MgSubject subject);

/* Whether @subject would have more candidates if pieces with studs could lie outside the slots. */
gboolean mg_ways_depend_on_slots (const MgPosition *position, MgSubject subject);

/* Whether a piece of @kind agrees with what @cell itself shows, such as its clue or its size. */
gboolean mg_ways_suits_cell (const MgLevel *level, guint kind, MgCell cell);

G_END_DECLS
