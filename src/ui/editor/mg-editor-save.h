/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* These save the open draft: to My Levels, and to a file of the author's choice. */
void mg_editor_keep (MgNavigator *navigator);

/* The file of a finished level holds the draft too only if @whole. */
void mg_editor_save_as (MgNavigator *navigator, gboolean whole);

G_END_DECLS
