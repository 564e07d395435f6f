/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-draft-list.h"

G_BEGIN_DECLS

/* The level editor. What leaves the editor, or comes into it, is in mg-window-editor.c. */
#define MG_TYPE_EDITOR_PAGE (mg_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (MgEditorPage, mg_editor_page, MG, EDITOR_PAGE, AdwBin)

/* Call it once. */
void mg_editor_page_set_drafts (MgEditorPage *self, MgDraftList *drafts);

G_END_DECLS
