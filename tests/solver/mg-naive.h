/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-step.h"

G_BEGIN_DECLS

/* The definitions of docs/grades.md, word for word and with no regard for speed. It shares no code
 * with the solver. A position is a value: placing a fit gives a new one. */
typedef struct _MgNaive MgNaive;

MgNaive *mg_naive_new (const MgLevel *level);
MgNaive *mg_naive_place (const MgNaive *self, MgFit fit);
void mg_naive_free (MgNaive *self);

/* Whether @subject is an empty cell, or a kind with a piece left. */
gboolean mg_naive_is_open (const MgNaive *self, MgSubject subject);
guint mg_naive_count (const MgNaive *self, MgSubject subject);
gboolean mg_naive_is_candidate (const MgNaive *self, MgSubject subject, MgFit fit);
gboolean mg_naive_is_forced (const MgNaive *self, MgFit fit);
gboolean mg_naive_is_dead_end (const MgNaive *self);

/* Finds a step of @grade with the fewest candidates, and returns their number, or 0 for none. */
guint mg_naive_find_step (const MgNaive *self, MgGrade grade, MgFit *move);

MgGrade mg_naive_grade (const MgLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgNaive, mg_naive_free)

G_END_DECLS
