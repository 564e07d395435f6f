/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mg-session.h"

G_BEGIN_DECLS

/* The "game." actions of one session, which keep their own enabled state. The boolean state of
 * "pause" says whether the game is paused; nothing else is enabled while it is. */
GSimpleActionGroup *mg_play_actions_new (MgSession *session);

G_END_DECLS
