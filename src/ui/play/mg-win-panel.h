/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-daily.h"

G_BEGIN_DECLS

/* What takes the place of the tray once the level is solved: the score, and what to play next. */
#define MG_TYPE_WIN_PANEL (mg_win_panel_get_type ())
G_DECLARE_FINAL_TYPE (MgWinPanel, mg_win_panel, MG, WIN_PANEL, AdwBin)

/* @in_campaign says whether there is a next level to lead on to. */
GtkWidget *mg_win_panel_new (MgSession *session, gboolean in_campaign);

/* If it is a daily level, shows the streak and leads on to the next level of that day. */
void mg_win_panel_follow_daily (MgWinPanel *self, MgDaily *daily);

/* Shows the choice of Guided or Rules Only, which needs the action "settings.feedback". */
void mg_win_panel_offer_feedback (MgWinPanel *self);

G_END_DECLS
