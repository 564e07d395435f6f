/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-invitation.h"
#include "mg-position.h"
#include "mg-race-state.h"

G_BEGIN_DECLS

#define MG_RACE_VERSION 1
#define MG_RACE_MAX_MESSAGE_BYTES 16384
#define MG_RACE_TOKEN_LENGTH 26

typedef enum
{
  MG_RACE_MESSAGE_HELLO,
  MG_RACE_MESSAGE_WELCOME,
  MG_RACE_MESSAGE_STATE,
  MG_RACE_MESSAGE_READY,
  MG_RACE_MESSAGE_DEAL,
  MG_RACE_MESSAGE_POSITION,
  MG_RACE_MESSAGE_PING,
  MG_RACE_MESSAGE_BYE,
} MgRaceMessageType;

/* Why the sender of a "bye" hangs up. */
typedef enum
{
  MG_RACE_REASON_LEFT,
  MG_RACE_REASON_VERSION,
  MG_RACE_REASON_SECRET,
  MG_RACE_REASON_THROTTLED,
  MG_RACE_REASON_FULL,
  MG_RACE_REASON_NAME,
  MG_RACE_REASON_REMOVED,
} MgRaceReason;

/* One line of the protocol in docs/races.md. Only the fields of its type count. */
typedef struct
{
  MgRaceMessageType type;

  char secret[MG_SECRET_LENGTH + 1];    /* hello */
  char token[MG_RACE_TOKEN_LENGTH + 1]; /* hello */
  char name[MG_RACE_NAME_SIZE];         /* hello */
  guint level_version; /* hello: the newest level format that it reads; 0 if it does not say */
  guint seat;          /* welcome */
  MgRaceState state;   /* state */
  gboolean ready;      /* ready */
  MgLevel *level;      /* deal */
  guint milliseconds;  /* deal: since the round started */
  guint serial;        /* deal, position: no two rounds of a race share one */
  MgMove moves[MG_MAX_PIECES]; /* deal, position: what places the pieces; unchecked */
  guint n_moves;
  MgRaceReason reason; /* bye */
} MgRaceMessage;

/* Any bytes are safe to pass. An error is in MG_LEVEL_ERROR, and is MG_LEVEL_ERROR_TOO_NEW for a
 * later version of the protocol. */
MgRaceMessage *mg_race_message_read (GBytes *line, GError **error);
void mg_race_message_free (MgRaceMessage *self);

/* One line, with its line feed. */
char *mg_race_message_write (const MgRaceMessage *self);

/* Sets the moves to those that lead to @position. */
void mg_race_message_set_position (MgRaceMessage *self, const MgPosition *position);

/* Where the moves lead in @level, or NULL if its rules forbid one. */
MgPosition *mg_race_message_get_position (const MgRaceMessage *self, MgLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgRaceMessage, mg_race_message_free)

G_END_DECLS
