/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-pencil.h"

G_BEGIN_DECLS

/* A button that shows @note as the board would, and makes it the "think.brush". */
GtkWidget *mg_brush_new (MgLevel *level, MgNote note);

G_END_DECLS
