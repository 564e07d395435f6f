/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"
#include "mg-solver.h"

G_BEGIN_DECLS

/* The two ways to the practice page. */

/* A row for each technique, for a dialog, which choosing one closes. */
GtkWidget *mg_techniques_new_list (MgNavigator *navigator);

/* Makes @bin name, as links, the techniques that the hints of a level use. They are found on a
 * worker, and @bin is hidden until then, or for good if the level has no grade. */
void mg_techniques_show_needed (AdwBin *bin, MgSolver *solver);

G_END_DECLS
