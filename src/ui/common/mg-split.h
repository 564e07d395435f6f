/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Two children: a view, and its controls beside it when wide or under it when tall. The room that
 * each gets depends on the size alone, so the view never shifts under the pointer. */
#define MG_TYPE_SPLIT (mg_split_get_type ())
G_DECLARE_FINAL_TYPE (MgSplit, mg_split, MG, SPLIT, GtkWidget)

G_END_DECLS
