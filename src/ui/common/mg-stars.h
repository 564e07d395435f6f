/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A row of three stars, some of them earned. */
#define MG_TYPE_STARS (mg_stars_get_type ())
G_DECLARE_FINAL_TYPE (MgStars, mg_stars, MG, STARS, GtkBox)

void mg_stars_set_count (MgStars *self, guint count);

/* "2 stars" */
char *mg_stars_describe (guint count);

G_END_DECLS
