/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The one window: it opens levels and shows the game. */
#define MG_TYPE_WINDOW (mg_window_get_type ())
G_DECLARE_FINAL_TYPE (MgWindow, mg_window, MG, WINDOW, AdwApplicationWindow)

MgWindow *mg_window_new (GtkApplication *application);

/* Reads @file off the main thread and plays it. A bad file leaves the game in progress alone. */
void mg_window_open (MgWindow *self, GFile *file);

G_END_DECLS
