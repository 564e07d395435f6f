/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-daily.h"

G_BEGIN_DECLS

/* The month around a chosen day, with the mosaic of each day that is solved. It is one stop for
 * Tab, and the arrow keys, Page Up, Page Down and Home choose a day.
 *
 * Signals:
 *   "day-picked"  (guint day) the player asks for another day, which is not after today */
#define MG_TYPE_MONTH (mg_month_get_type ())
G_DECLARE_FINAL_TYPE (MgMonth, mg_month, MG, MONTH, AdwBin)

void mg_month_show (MgMonth *self, MgDaily *daily, guint32 day);

G_END_DECLS
