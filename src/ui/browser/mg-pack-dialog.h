/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"
#include "mg-undo-bar.h"

G_BEGIN_DECLS

/* Asks for the texts of a pack, and for a new one what to fill it with. */
#define MG_TYPE_PACK_DIALOG (mg_pack_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MgPackDialog, mg_pack_dialog, MG, PACK_DIALOG, AdwBin)

/* Makes a pack of @levels, or if that is NULL of new ones, and shows it. */
void mg_pack_dialog_create (MgNavigator *navigator, MgPack *levels);

/* @undo is nullable. */
void mg_pack_dialog_rename (MgNavigator *navigator, MgUndoBar *undo, MgShelf *shelf);

typedef void (*MgRenameFunc) (MgNavigator *navigator,
                              MgUndoBar *undo,
                              MgEntry *entry,
                              const char *title);

/* Asks for nothing but a level's title. */
void mg_pack_dialog_rename_level (MgNavigator *navigator,
                                  MgUndoBar *undo,
                                  MgEntry *entry,
                                  MgRenameFunc func);

G_END_DECLS
