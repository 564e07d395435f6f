/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-draft.h"

G_BEGIN_DECLS

/* Says how a draft stands and what to do next, and offers Make Unique. */
#define MG_TYPE_EDITOR_VERDICT (mg_editor_verdict_get_type ())
G_DECLARE_FINAL_TYPE (MgEditorVerdict, mg_editor_verdict, MG, EDITOR_VERDICT, AdwBin)

void mg_editor_verdict_set_draft (MgEditorVerdict *self, MgDraft *draft);

G_END_DECLS
