/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-rule.h"

G_BEGIN_DECLS

typedef enum
{
  MG_ILLUSTRATION_DRAG,
  MG_ILLUSTRATION_TURN,
  MG_ILLUSTRATION_CLUES,
  MG_ILLUSTRATION_SLOTS,
  MG_ILLUSTRATION_HINT,
  MG_ILLUSTRATION_INSPECT,
  MG_ILLUSTRATION_WAYS,
  MG_ILLUSTRATION_NOTES,
  MG_ILLUSTRATION_SUPPOSE,
  MG_ILLUSTRATION_CHECK,
} MgIllustration;

/* A small scene for How to Play, drawn as the game draws it. */
GtkWidget *mg_illustration_new (MgIllustration subject);

/* A small board with a mark or two of @klass. */
GtkWidget *mg_illustration_new_for_rule (const MgRuleClass *klass);

G_END_DECLS
