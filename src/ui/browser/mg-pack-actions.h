/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* The "win." actions on whole packs. All but "new-pack" take the id of a shelf. */
void mg_pack_add_actions (MgNavigator *navigator);

/* Shelves a @pack that was opened, in the place of an older edition if there is one. */
void mg_pack_open (MgNavigator *navigator, MgPack *pack, gboolean show);

G_END_DECLS
