/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-hinter.h"

G_BEGIN_DECLS

/* An invisible status widget that tells a screen reader of moves, verdicts and hints. Its
 * accessible name is what it said last. */
#define MG_TYPE_ANNOUNCER (mg_announcer_get_type ())
G_DECLARE_FINAL_TYPE (MgAnnouncer, mg_announcer, MG, ANNOUNCER, GtkWidget)

void mg_announcer_set_game (MgAnnouncer *self, MgGame *game, MgHinter *hinter);

G_END_DECLS
