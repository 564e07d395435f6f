/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* The "win." actions that lead into the editor and out of it. */
void mg_editor_add_actions (MgNavigator *navigator);

/* Edits a copy of a stored level. It asks first if that would give the solution away. */
void mg_editor_edit_session (MgNavigator *navigator, MgSession *session);

/* If the editor is on show, opens the level or imports the image in @file, and returns TRUE. */
gboolean mg_editor_open_file (MgNavigator *navigator, GFile *file);

/* An MgPhotoFunc: opens the editor's import, from any page. */
void mg_editor_import (MgNavigator *navigator, GdkPixbuf *image, const char *title);

/* Opens the level or the drawing in @file as a draft, from any page. */
void mg_editor_edit_file (MgNavigator *navigator, GFile *file);

G_END_DECLS
