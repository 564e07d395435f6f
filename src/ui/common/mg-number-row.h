/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A row with a field for a whole number, which it keeps in its "adjustment" (a property). Any other
 * text, or a number out of range, makes it show the range, and never changes the value. It emits
 * "entered" when Enter has made it take a number. */
#define MG_TYPE_NUMBER_ROW (mg_number_row_get_type ())
G_DECLARE_FINAL_TYPE (MgNumberRow, mg_number_row, MG, NUMBER_ROW, AdwActionRow)

int mg_number_row_get_value (MgNumberRow *self);
void mg_number_row_set_value (MgNumberRow *self, int value);

/* Returns whether it held text that it had not taken yet. */
gboolean mg_number_row_discard_typing (MgNumberRow *self);

/* Makes the row with the focus in the window of @widget, if any, take its text. FALSE if it
 * refuses. A button that asks this needs "focus-on-click" off, as a row drops bad text when the
 * focus goes. */
gboolean mg_number_row_take_typing (gpointer widget);

G_END_DECLS
