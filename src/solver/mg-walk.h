/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-cause.h"
#include "mg-hint.h"

G_BEGIN_DECLS

/* A hint, told as a walk of short beats, one a press. The first says where to look and the last
 * shows the move; the press after that makes it. No beat shows two rival ways. */

typedef enum
{
  MG_BEAT_WHERE,    /* look at @subject */
  MG_BEAT_SUPPOSE,  /* suppose a wrong way, which is the one fit */
  MG_BEAT_FORCED,   /* then @subject has one candidate, for @cause: the last of the fits */
  MG_BEAT_STRANDED, /* and then @subject has none, for @cause */
  MG_BEAT_VERDICT,  /* the hint's fit is right, or its piece is wrong; a lone way has a @cause */
} MgBeatType;

typedef struct
{
  MgBeatType type;
  MgSubject subject;
  MgCause cause;
  gboolean needs_slots; /* without them, @subject would have more candidates */
  guint way;            /* which of the wrong ways it is about, from 0 */
  guint n_supposed;
  MgFit
      supposed[MG_MAX_PIECES]; /* that way if it is not on the board, and the moves so far forced */
} MgBeat;

guint mg_walk_count_beats (const MgHint *hint);

/* @position is the one that @hint was found for. Quick enough for the main thread. */
void mg_walk_get_beat (const MgPosition *position, const MgHint *hint, guint index, MgBeat *beat);

/* Whether @beat follows where a way leads. */
static inline gboolean
mg_beat_is_consequence (const MgBeat *self)
{
  return self->type == MG_BEAT_FORCED || self->type == MG_BEAT_STRANDED;
}

/* The piece in the tray that @beat speaks of, or MG_NO_PIECE. */
int mg_walk_find_piece (const MgPosition *position, const MgHint *hint, const MgBeat *beat);

G_END_DECLS
