/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-profile.h"

G_BEGIN_DECLS

/* The one window: a stack of pages, and a banner while anything cannot be saved. */
#define MG_TYPE_WINDOW (mg_window_get_type ())
G_DECLARE_FINAL_TYPE (MgWindow, mg_window, MG, WINDOW, AdwApplicationWindow)

/* It has no page until one of the functions below gives it one. */
MgWindow *mg_window_new (GtkApplication *application, MgProfile *profile);

/* Shows the first lesson to a new player, and the home page to any other. */
void mg_window_welcome (MgWindow *self);

/* See mg_opener_open_files(). */
void mg_window_open_files (MgWindow *self, GFile **files, guint n_files);

G_END_DECLS
