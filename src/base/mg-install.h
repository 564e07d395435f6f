/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Where the program runs: in a build tree, in a prefix that may have been moved, or in a Flatpak.
 */

/* The path that is @relative to the folder of the running program. */
char *mg_install_build_path (const char *relative);

gboolean mg_install_is_sandboxed (void);

/* Whether a file made at @path would be gone at exit. A sandbox's home is writable, but it is part
 * of a root that is kept in memory. */
gboolean mg_install_is_temporary (const char *path);

G_END_DECLS
