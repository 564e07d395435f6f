/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-draft.h"
#include "mg-stroke.h"

G_BEGIN_DECLS

/* Shows a draft, and turns mouse, touch and keys into strokes on it. It marks where a second
 * solution differs. Emits "misaligned" when a piece cannot be aligned, and "uncut" when a mark
 * needs a piece. */
#define MG_TYPE_EDITOR_CANVAS (mg_editor_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MgEditorCanvas, mg_editor_canvas, MG, EDITOR_CANVAS, GtkWidget)

void mg_editor_canvas_set_draft (MgEditorCanvas *self, MgDraft *draft);
void mg_editor_canvas_set_tool (MgEditorCanvas *self, MgTool tool, MgGlaze glaze);

G_END_DECLS
