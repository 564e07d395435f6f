/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-cover.h"

G_BEGIN_DECLS

/* Whether, with the board coloured in stripes, diagonals or a lattice, the pieces that are left
 * cannot together cover as many cells of some colour as are empty. FALSE proves nothing. */
gboolean mg_colouring_refutes (const MgCover *cover, const MgStop *stop);

G_END_DECLS
