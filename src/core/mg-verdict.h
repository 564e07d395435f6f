/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a player is told about a piece. */
typedef enum
{
  MG_VERDICT_UNKNOWN, /* in the tray, still searched for, or breaking no rule in Rules Only */
  MG_VERDICT_CORRECT,
  MG_VERDICT_INCORRECT,
} MgVerdict;

G_END_DECLS
