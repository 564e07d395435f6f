/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-game.h"

G_BEGIN_DECLS

/* The line that reads "2 correct", "1 incorrect", "5 to place". Rules Only says "2 placed". */
#define MG_TYPE_PROGRESS_LINE (mg_progress_line_get_type ())
G_DECLARE_FINAL_TYPE (MgProgressLine, mg_progress_line, MG, PROGRESS_LINE, GtkBox)

void mg_progress_line_set_game (MgProgressLine *self, MgGame *game);

G_END_DECLS
