/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "mg-progress.h"
#include "mg-random.h"
#include "mg-session.h"

G_BEGIN_DECLS

/* One parser, and what must hold of whatever it accepts. */
typedef struct
{
  const char *name;

  /* Aborts on any fault. Returns whether @input loaded. @random is seeded from @input. */
  gboolean (*run) (GBytes *input, MgRandom *random);

  /* A text that loads, about @level if the format has room for one. */
  char *(*make) (MgLevel *level, MgRandom *random);
} MgFuzzTarget;

extern const MgFuzzTarget mg_fuzz_draft;
extern const MgFuzzTarget mg_fuzz_level;
extern const MgFuzzTarget mg_fuzz_pack;
extern const MgFuzzTarget mg_fuzz_progress;
extern const MgFuzzTarget mg_fuzz_race;
extern const MgFuzzTarget mg_fuzz_share;

/* Checks that a refusal came with a message that is fit to show. Returns FALSE. */
gboolean mg_fuzz_check_refusal (const GError *error);
void mg_fuzz_check_message (const char *message);

/* @input up to its first NUL. */
char *mg_fuzz_dup_text (GBytes *input);
GBytes *mg_fuzz_take_text (char *text);

/* A small canvas, and the check that nothing went wrong on it. */
cairo_t *mg_fuzz_begin_drawing (void);
void mg_fuzz_end_drawing (cairo_t *cr);

/* Plays with moves, the hand, undo and a hint. */
void mg_fuzz_play (MgGame *game, MgRandom *random);

/* The progress that @session would save. */
MgProgress *mg_fuzz_capture (MgSession *session);

/* Plays on, draws, and checks that the progress reads back as it was saved. */
void mg_fuzz_use_session (MgSession *session, MgRandom *random);

/* All that from a new game; and the level reads back from its file and from its share code. */
void mg_fuzz_use_level (MgLevel *level, MgRandom *random);

G_END_DECLS
