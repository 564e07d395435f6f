/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-daily.h"

G_BEGIN_DECLS

/* Today's levels and the streak, for the home page. */
#define MG_TYPE_DAILY_CARD (mg_daily_card_get_type ())
G_DECLARE_FINAL_TYPE (MgDailyCard, mg_daily_card, MG, DAILY_CARD, AdwBin)

void mg_daily_card_set_daily (MgDailyCard *self, MgDaily *daily);

G_END_DECLS
