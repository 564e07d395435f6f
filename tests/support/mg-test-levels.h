/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-position.h"
#include "mg-random.h"

G_BEGIN_DECLS

#define MG_TEST_PENTOMINOES                                                                        \
  ".##/##./.#. ##### ####/#... ###./..## ###/##. ###/.#./.#. #.#/### #../#../### #../##./.## "     \
  ".#./###/.#. ####/.#.. ##./.#./.##"

/* A shape from rows of equal length joined by slashes, such as "ab/c.". */
MgShape *mg_test_shape (const char *rows);

/* @pieces is shapes joined by spaces. Each may end in "*3" for its count, then "@2" to align it. */
MgLevelSpec *mg_test_spec (const char *board, const char *pieces, gboolean flip);
MgLevel *mg_test_level (const char *board, const char *pieces, gboolean flip);

/* Takes @spec, which must be valid. */
MgLevel *mg_test_build (MgLevelSpec *spec);

/* A level of up to @max_side cells a side, cut from a random picture, with its solution. Across
 * calls it has holes, margins, twins, flips, clues and aligned pieces. */
MgLevelSpec *mg_test_random_spec (MgRandom *random, int max_side);
MgLevel *mg_test_random_level (MgRandom *random, int max_side);

/* The same with a mix of the other rules. In one of four or so a rule is false, and it has no
 * `solution`. */
MgLevelSpec *mg_test_random_ruled_spec (MgRandom *random, int max_side);

/* Returns @spec. A third keep their solution, a third lose it, and the rest get a random clue too,
 * which often leaves them with none. */
MgLevelSpec *mg_test_spoil (MgRandom *random, MgLevelSpec *spec);

/* A plain board. */
MgLevel *mg_test_rectangle (int width, int height, const char *pieces, gboolean flip);

/* A level that no means of the solver decides in any time that a test could wait. */
MgLevel *mg_test_endless_level (void);

/* The first piece that can lie as @rows shows, and the fit that puts it so at @x, @y. */
guint mg_test_find_piece (const MgLevel *level, const char *rows, int x, int y, MgFit *fit);

/* Places the piece that mg_test_find_piece() gives, which must fit, and returns it. */
guint mg_test_place (MgPosition *position, const char *rows, int x, int y);

/* Whether @fit lies as @rows shows, with its corner at @x, @y. */
gboolean mg_test_fit_is (const MgLevel *level, MgFit fit, const char *rows, int x, int y);

/* A move for some piece of @level, on or near the board. The rules may well forbid it. */
MgMove mg_test_random_move (MgRandom *random, const MgLevel *level);

/* A note, a crossing or a step of a supposition, likewise. */
MgMove mg_test_random_mark (MgRandom *random, const MgLevel *level);

/* The position after a few such moves. */
MgPosition *mg_test_random_position (MgRandom *random, MgLevel *level);

G_END_DECLS
