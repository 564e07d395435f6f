/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* These save the open draft: to My Levels, and to a file of the author's choice. */
void mg_editor_keep (MgNavigator *navigator);
void mg_editor_save_as (MgNavigator *navigator);

G_END_DECLS
