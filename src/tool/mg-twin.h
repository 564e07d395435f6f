/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-command.h"

G_BEGIN_DECLS

/* Loading Cairo, Pango and GdkPixbuf takes longer than most commands do. So a command that needs
 * them is in a twin of this program, named after it, and the others have a stub that calls this.
 * @arguments start with the command's name. Returns only if the twin cannot be run. */
MgExit mg_twin_hand_over (char **arguments);

G_END_DECLS
