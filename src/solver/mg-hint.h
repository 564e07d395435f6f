/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-position.h"
#include "mg-solver.h"
#include "mg-technique.h"

G_BEGIN_DECLS

typedef enum
{
  MG_HINT_BROKEN_RULE, /* @piece breaks @rule at @cell */
  MG_HINT_STRANDS,     /* @piece leaves no way to cover @cell */
  MG_HINT_REFUTED,     /* @piece forces moves that end in a dead end: @refutation */
  MG_HINT_MISPLACED,   /* @piece is in no solution, for no reason that is quick to show */
  MG_HINT_STEP,        /* @step places @piece */
  MG_HINT_SEARCH,      /* no step helps, but a search put @piece over @cell */
  MG_HINT_UNSOLVABLE,
} MgHintType;

/* What a player should do next, and why. */
typedef struct
{
  MgHintType type;
  guint piece;
  MgFit fit; /* where @piece wrongly lies, or where it should go */
  MgCell cell;
  const MgRule *rule; /* the level's */
  MgRefutation refutation;
  MgStep step;
  MgTechnique technique; /* of @step */
} MgHint;

/* Points out a wrong piece if there is one, or else the simplest step. @position is not solved.
 * Returns FALSE if stopped. */
gboolean mg_hint_find (MgSolver *solver,
                       const MgPosition *position,
                       const MgStop *stop,
                       MgHint *hint);

/* Called with each hint and the position that it is for. Returns whether to go on. */
typedef gboolean (*MgHintFunc) (const MgPosition *position, const MgHint *hint, gpointer data);

/* Follows the hints from the empty board to the end. Returns MG_SOLUTIONS_ONE if it got there or
 * @func ended it. */
MgSolutions mg_hint_follow_all (MgSolver *solver,
                                const MgStop *stop,
                                MgHintFunc func,
                                gpointer data);

static inline gboolean
mg_hint_is_about_mistake (const MgHint *self)
{
  return self->type <= MG_HINT_MISPLACED;
}

G_END_DECLS
