/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* The page where a level is played: its header bar, its table, the timer and the pause screen. */
#define MG_TYPE_PLAY_PAGE (mg_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MgPlayPage, mg_play_page, MG, PLAY_PAGE, MgPage)

/* A page needs one before it is first shown. */
void mg_play_page_set_session (MgPlayPage *self, MgSession *session);

MgSession *mg_play_page_get_session (MgPlayPage *self);

G_END_DECLS
