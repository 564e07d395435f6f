/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-stroke.h"

G_BEGIN_DECLS

/* An uncut design from rows as in mg_test_shape(). */
MgDesign *mg_test_design (const char *picture);

/* Drags @tool through @path, which is cells as two digits, x then y: "00 20 21". */
gboolean mg_test_stroke (MgDesign *design, MgTool tool, MgGlaze glaze, const char *path);

/* Compares the picture, with clues in capitals, and the cut, with a digit for each piece. */
void mg_test_assert_design (const MgDesign *design, const char *picture, const char *cut);

G_END_DECLS
