/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* Takes what comes from outside, be it a file, a link, a paste or a drop, to the page that it is
 * for. Something bad gets a message, and leaves the game in progress alone. */
#define MG_TYPE_OPENER (mg_opener_get_type ())
G_DECLARE_FINAL_TYPE (MgOpener, mg_opener, MG, OPENER, GObject)

/* Gives the window "win.open", "win.paste" and a drop target. It must last as long as the window.
 */
MgOpener *mg_opener_new (MgNavigator *navigator);

/* Adds @files to My Levels, reading them off the main thread, and plays the first. */
void mg_opener_open_files (MgOpener *self, GFile **files, guint n_files);

G_END_DECLS
