/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-scene.h"

G_BEGIN_DECLS

/* Turns touches into calls on the game, for as long as the table lives. Attach it after the
 * pointer input, so that it sees each touch first. */
void mg_touch_input_attach (MgScene *scene);

G_END_DECLS
