/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-editor-canvas.h"

G_BEGIN_DECLS

/* The editor's controls in three pages: painting, cutting by hand, and the level's texts. */
#define MG_TYPE_EDITOR_TOOLS (mg_editor_tools_get_type ())
G_DECLARE_FINAL_TYPE (MgEditorTools, mg_editor_tools, MG, EDITOR_TOOLS, AdwBin)

/* Call it once. From then on the tools also answer to keys pressed on @canvas. */
void mg_editor_tools_attach (MgEditorTools *self, MgDraft *draft, MgEditorCanvas *canvas);

/* The rules that Make Puzzle is to use. */
MgRuleChoice mg_editor_tools_get_rules (MgEditorTools *self);

/* Returns whether a size field held text that it had not taken yet. */
gboolean mg_editor_tools_discard_typing (MgEditorTools *self);

G_END_DECLS
