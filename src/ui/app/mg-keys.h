/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes two things hold in every window from now on, dialogs too: Ctrl+Q activates the "quit" of
 * @application, and a held key is one press, unless it moves about, types or undoes. */
void mg_keys_install (GtkApplication *application);

G_END_DECLS
