/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-profile.h"

G_BEGIN_DECLS

/* The one window: a stack of pages with the level browser at the bottom. */
#define MG_TYPE_WINDOW (mg_window_get_type ())
G_DECLARE_FINAL_TYPE (MgWindow, mg_window, MG, WINDOW, AdwApplicationWindow)

/* It has no page until one of the functions below gives it one. */
MgWindow *mg_window_new (GtkApplication *application, MgProfile *profile);

/* Shows the first lesson to a new player, and the home page to any other. */
void mg_window_welcome (MgWindow *self);

/* Adds @files to My Levels, reading them off the main thread, and plays the first. A bad file gets
 * a message and leaves the game in progress alone. */
void mg_window_open_files (MgWindow *self, GFile **files, guint n_files);

/* Leaves any race, unless that would cost someone a match: then it returns FALSE, and closes the
 * window if the player confirms. */
gboolean mg_window_leave_race_to_close (MgWindow *self);

G_END_DECLS
