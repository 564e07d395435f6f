/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level-card.h"

G_BEGIN_DECLS

typedef void (*MgCardDropFunc) (gpointer data, MgEntry *entry, MgEntry *target);

/* Lets @card be dragged onto another whenever @can_drag says so. */
void mg_card_drag_attach (MgLevelCard *card,
                          GSourceFunc can_drag,
                          MgCardDropFunc dropped,
                          gpointer data);

G_END_DECLS
