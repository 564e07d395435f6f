/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-scene.h"

G_BEGIN_DECLS

/* Lets the focus choose, carry and place pieces, for as long as the table lives. The keys that turn
 * and return a piece are shortcuts of the play page. */
void mg_keyboard_input_attach (MgScene *scene);

G_END_DECLS
