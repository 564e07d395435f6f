/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Measures the frames of a window for bench_window.py, printing one "name value" line a figure. */

/* Called before each frame, to change something. */
typedef void (*MgFrameFunc) (GtkWindow *window, guint frame);

/* Prints the monotonic time of the first frame for which @is_ready (nullable) holds, and the memory
 * in use once the window has settled. Then, if there is a @change, prints how many frames three
 * idle seconds drew, and the median and the longest processor time of the main thread over some
 * frames. Then exits. */
void mg_frame_probe_watch (GtkWindow *window,
                           gboolean (*is_ready) (GtkWindow *window),
                           MgFrameFunc change);

G_END_DECLS
