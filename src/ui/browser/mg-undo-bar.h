/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-shelf.h"

G_BEGIN_DECLS

/* Says what was last changed, and undoes changes in turn for as long as it stays on screen. */
#define MG_TYPE_UNDO_BAR (mg_undo_bar_get_type ())
G_DECLARE_FINAL_TYPE (MgUndoBar, mg_undo_bar, MG, UNDO_BAR, AdwBin)

/* Called once for each change: when it is @undone, or else when it no longer can be. */
typedef void (*MgSettleFunc) (gpointer data, gboolean undone);

/* Takes @text. */
void mg_undo_bar_push (MgUndoBar *self, char *text, MgSettleFunc settle, gpointer data);
void mg_undo_bar_settle (MgUndoBar *self);

/* Takes @text. Undoing puts the edition @earlier back on @shelf. So every change to a pack that is
 * on show must come here, or undoing the one before would take it back unsaid. */
void mg_undo_bar_push_edition (MgUndoBar *self, char *text, MgShelf *shelf, MgPack *earlier);

G_END_DECLS
