/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-grade.h"
#include "mg-mode.h"

G_BEGIN_DECLS

/* The tools to think with (docs/how-to-play.md). The setting "tools-met" stores these bits. */
typedef enum
{
  MG_THINK_NONE = 0,
  MG_THINK_INSPECT = 1 << 0,
  MG_THINK_WAYS = 1 << 1,
  MG_THINK_NOTES = 1 << 2,
  MG_THINK_SUPPOSE = 1 << 3,
  MG_THINK_CHECK = 1 << 4,
} MgThinkTools;

/* Ways and Check are help, so they go where hints go. */
static inline MgThinkTools
mg_think_tools_for_mode (MgMode mode)
{
  return MG_THINK_INSPECT | MG_THINK_NOTES | MG_THINK_SUPPOSE |
         (mg_mode_get_rules (mode).hints ? MG_THINK_WAYS | MG_THINK_CHECK : 0);
}

/* Those that a level of @grade gives a use for. */
static inline MgThinkTools
mg_think_tools_for_grade (MgGrade grade)
{
  return MG_THINK_INSPECT | MG_THINK_CHECK |
         (grade == MG_GRADE_EASY ? 0 : MG_THINK_WAYS | MG_THINK_NOTES) |
         (grade == MG_GRADE_EASY || grade == MG_GRADE_MEDIUM ? 0 : MG_THINK_SUPPOSE);
}

G_END_DECLS
