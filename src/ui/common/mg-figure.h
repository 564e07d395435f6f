/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A number over its "caption" (a property). */
#define MG_TYPE_FIGURE (mg_figure_get_type ())
G_DECLARE_FINAL_TYPE (MgFigure, mg_figure, MG, FIGURE, AdwBin)

void mg_figure_set_text (MgFigure *self, const char *text);
void mg_figure_set_count (MgFigure *self, guint count);
void mg_figure_set_days (MgFigure *self, guint n_days);

G_END_DECLS
