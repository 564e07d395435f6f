/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-hinter.h"
#include "mg-thinker.h"

G_BEGIN_DECLS

/* An invisible status widget that tells a screen reader of moves, verdicts and hints. Its
 * accessible name is what it said last. */
#define MG_TYPE_ANNOUNCER (mg_announcer_get_type ())
G_DECLARE_FINAL_TYPE (MgAnnouncer, mg_announcer, MG, ANNOUNCER, GtkWidget)

void mg_announcer_set_game (MgAnnouncer *self, MgGame *game, MgHinter *hinter);
void mg_announcer_set_thinker (MgAnnouncer *self, MgThinker *thinker);

/* Says @sentence, and frees it. */
void mg_announcer_take (MgAnnouncer *self, char *sentence);

G_END_DECLS
