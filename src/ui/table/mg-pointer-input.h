/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-scene.h"

G_BEGIN_DECLS

/* Turns clicks, drags and the wheel into calls on the game, for as long as the table lives. */
void mg_pointer_input_attach (MgScene *scene);

G_END_DECLS
