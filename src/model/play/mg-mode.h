/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a game is played for. */
typedef enum
{
  MG_MODE_SCORED, /* a level of the library, which is saved */
  MG_MODE_TEST,   /* the editor's level, tried out */
  MG_MODE_RACE,
  MG_MODE_PRACTICE, /* one step of a technique */
} MgMode;

typedef struct
{
  gboolean hints;
  gboolean pause;
  gboolean reopening; /* undo and restart after the win */
} MgModeRules;

static inline MgModeRules
mg_mode_get_rules (MgMode mode)
{
  static const MgModeRules rules[] = {
    [MG_MODE_SCORED] = { .hints = TRUE, .pause = TRUE, .reopening = TRUE },
    [MG_MODE_TEST] = { .hints = TRUE, .pause = TRUE, .reopening = TRUE },
    [MG_MODE_RACE] = { 0 },
    [MG_MODE_PRACTICE] = { .hints = TRUE },
  };

  return rules[mode];
}

G_END_DECLS
