/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-ways.h"

G_BEGIN_DECLS

typedef enum
{
  MG_CAUSE_ROOM, /* the shape of the empty cells, and the clues among them */
  MG_CAUSE_CLUE, /* the cell's own clue, @rule, which few tiles can serve */
  MG_CAUSE_RULE, /* @rule and its like, without which there would be more ways */
  MG_CAUSE_USED, /* @needed would do, but its piece has just been put elsewhere */
} MgCauseType;

/* The main reason why a cell or a piece has so few candidates, or none. */
typedef struct
{
  MgCauseType type;
  const MgRule *rule; /* the level's */
  MgFit needed;
} MgCause;

/* @before (nullable) is the position before some moves were supposed. Only a piece that was in its
 * tray counts as MG_CAUSE_USED. */
MgCause mg_cause_find (const MgPosition *position, MgSubject subject, const MgPosition *before);

G_END_DECLS
