/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* The level editor. What leaves the editor, or comes into it, is in mg-editor-actions.c. */
#define MG_TYPE_EDITOR_PAGE (mg_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (MgEditorPage, mg_editor_page, MG, EDITOR_PAGE, MgPage)

G_END_DECLS
