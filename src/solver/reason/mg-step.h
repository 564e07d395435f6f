/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-deduction.h"
#include "mg-ways.h"

G_BEGIN_DECLS

/* Why a candidate is wrong: after it, and the moves it forces, @stranded has no candidate. */
typedef struct
{
  MgFit candidate;
  guint n_forced;
  MgFit forced[MG_MAX_PIECES];
  MgSubject stranded;
} MgRefutation;

/* One deduction: of the candidates for @subject, all but @move are refuted. */
typedef struct
{
  MgGrade grade;
  MgSubject subject;
  MgFit move;
  guint n_refutations;
  MgRefutation refutations[MG_STEP_MAX_CANDIDATES - 1];
} MgStep;

/* Finds the step that is simplest for a person, from the position where the @placed fits lie on
 * the board. Returns FALSE if no grade up to @limit has one, or if stopped. */
gboolean mg_step_find (const MgCandidates *candidates,
                       MgGrade limit,
                       const MgFit *placed,
                       guint n_placed,
                       const MgStop *stop,
                       MgStep *step);

/* Finds a few forced moves that refute the last of the @placed fits. Returns whether it did. */
gboolean mg_step_refute_last (const MgCandidates *candidates,
                              const MgFit *placed,
                              guint n_placed,
                              MgRefutation *refutation);

G_END_DECLS
