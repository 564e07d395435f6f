/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-cover.h"

G_BEGIN_DECLS

/* As many forced moves as a person can be asked to keep in mind. */
#define MG_BRIEF_MOVES 3

/* Moves that are each forced in their turn, and end in a dead end. */
typedef struct
{
  guint n_moves;
  guint moves[MG_MAX_PIECES];
  guint stranded; /* a target; a cell near the last move if there is one */
} MgChain;

/* Finds a short chain that follows from placing @candidate, which forced moves must refute. None of
 * its moves can be left out, and it is the shortest if any is brief. @cover is left as it was. */
void mg_chain_find (MgChain *self, MgCover *cover, guint candidate);

/* The same for any @candidate, with less care for the shortest, since many moves may be forced
 * that have nothing to do with it. Returns FALSE if forced moves do not refute it. */
gboolean mg_chain_try (MgChain *self, MgCover *cover, guint candidate);

/* Whether some chain of at most MG_BRIEF_MOVES refutes @candidate. @cover is left as it was. */
gboolean mg_chain_is_brief (MgCover *cover, guint candidate);

G_END_DECLS
