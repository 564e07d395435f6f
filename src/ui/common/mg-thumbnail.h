/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-design.h"
#include "mg-shelf.h"

G_BEGIN_DECLS

/* A small square view of a level: its clues while unsolved, the finished picture after. It is read
 * and drawn on workers, and only while the widget is mapped. Its size comes from CSS. */
#define MG_TYPE_THUMBNAIL (mg_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (MgThumbnail, mg_thumbnail, MG, THUMBNAIL, GtkWidget)

/* @entry is nullable. */
void mg_thumbnail_set_entry (MgThumbnail *self, MgEntry *entry);

/* Shows the solved panels of @mural (nullable) instead, as they are now. */
void mg_thumbnail_set_mural (MgThumbnail *self, MgShelf *mural);

/* Shows a copy of @design (nullable) instead, as the editor does. */
void mg_thumbnail_set_design (MgThumbnail *self, const MgDesign *design);

G_END_DECLS
