/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-cover.h"

G_BEGIN_DECLS

/* The tables for a sweep, which always covers the first empty cell of the board.
 *
 * Cells are numbered as "places", in lines across the board's short side, with a blocked place
 * after each line. A "form" is a kind in one orientation. Everything that a sweep has covered
 * beyond its first empty place lies within the next 64, so that "window" is one word, and a form
 * is the same word wherever it lies. */

#define MG_SWEEP_WINDOW 64
#define MG_SWEEP_MIN_BYTES 4 /* of a window, which are looked up without a loop */
#define MG_SWEEP_MAX_WORDS 4
#define MG_SWEEP_MAX_FORMS (MG_SWEEP_MAX_WORDS * 64)
#define MG_SWEEP_PLACE_BITS 12
#define MG_SWEEP_TAG_BITS 9
#define MG_SWEEP_TRAY_BITS (64 - MG_SWEEP_PLACE_BITS - MG_SWEEP_TAG_BITS)

typedef struct
{
  guint64 words[MG_SWEEP_MAX_WORDS];
} MgFormSet;

/* A "tray" is a word with a counter for the unplaced pieces of each kind. */
typedef struct
{
  guint64 tiles;      /* as a window that starts at its first tile */
  guint64 tray_unit;  /* one piece of its kind */
  guint64 tray_field; /* the whole counter */
  MgFormSet kin;      /* all the forms of its kind */
  MgFit fit;          /* with x and y measured from its first tile */
} MgForm;

typedef struct
{
  guint64 blocked; /* the window from here on the empty board */
  MgFormSet forms; /* those that are candidates with their first tile here */
} MgPlace;

/* One of the sweeps whose counts, each times its @weight, add up to the level's. */
typedef struct
{
  guint weight;
  guint n_pieces; /* in the tray */
  guint64 tray;
  MgPlace *places;

  /* Sweeps agree on the count of a position from @pin_place on, where any piece that was pinned to
   * the board is in the window or behind it. While the counter @confined is not zero, they must
   * also have been confined by the same @symmetries. */
  guint pin_place;
  MgFit pinned; /* if the tray has a piece fewer than the plan's */
  guint64 confined;
  guint8 symmetries; /* bit i for item i */
} MgSweepStart;

typedef struct
{
  const MgLevel *level;
  MgSolution placed;             /* the pieces that lie on the board before any sweep */
  guint n_pieces;                /* in the tray */
  guint16 n_left[MG_MAX_PIECES]; /* of each kind */
  gboolean by_columns;
  guint stride; /* from one line to the next */
  guint n_places;
  MgPlace *places;
  guint64 tray;
  guint n_forms;
  MgForm forms[MG_SWEEP_MAX_FORMS];
  guint8 form_of[MG_MAX_PIECES][MG_N_ORIENTATIONS]; /* by kind and distinct orientation */

  /* The forms that miss the covered places in each byte of a window, not counting its first bit. */
  guint n_bytes;
  guint64 misses[MG_SWEEP_MAX_WORDS][MG_SWEEP_WINDOW / 8][256];

  gboolean has_single_tiles;
  GArray *starts; /* MgSweepStart */
} MgSweepPlan;

/* A plan to finish @start; its starts are still to be added. NULL
 * if there are too many kinds, a piece that is too long for the window, or a rule that reaches
 * beyond one piece. */
MgSweepPlan *mg_sweep_plan_new (const MgCover *start);
void mg_sweep_plan_free (MgSweepPlan *self);

static inline gboolean
mg_form_set_has (const MgFormSet *self, guint form)
{
  return self->words[form / 64] >> form % 64 & 1;
}

static inline void
mg_form_set_toggle (MgFormSet *self, guint form)
{
  self->words[form / 64] ^= G_GUINT64_CONSTANT (1) << form % 64;
}

static inline int
mg_sweep_plan_get_place (const MgSweepPlan *self, int x, int y)
{
  return self->by_columns ? x * (int) self->stride + y : y * (int) self->stride + x;
}

/* The place of the first tile of @fit, which is a candidate. */
static inline guint
mg_sweep_plan_locate (const MgSweepPlan *self, MgFit fit)
{
  MgFit corner = self->forms[self->form_of[fit.kind][fit.orientation]].fit;

  return mg_sweep_plan_get_place (self, fit.x - corner.x, fit.y - corner.y);
}

/* The fit of @form with its first tile at @place. */
static inline MgFit
mg_sweep_plan_get_fit (const MgSweepPlan *self, guint place, guint form)
{
  MgFit fit = self->forms[form].fit;

  fit.x += self->by_columns ? place / self->stride : place % self->stride;
  fit.y += self->by_columns ? place % self->stride : place / self->stride;
  return fit;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgSweepPlan, mg_sweep_plan_free)

G_END_DECLS
