/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-symmetry.h"

G_BEGIN_DECLS

/* The tables for a sweep, which always covers the first empty cell of the board.
 *
 * Cells are numbered as "places", in lines across the board's short side, with a blocked place
 * after each line. A "form" is a kind in one orientation. Everything that a sweep has covered
 * beyond its first empty place lies within the next 64, so that "window" is one word, and a form
 * is the same word wherever it lies. */

#define MG_SWEEP_WINDOW 64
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
  guint64 confined;
  guint8 symmetries; /* bit i for item i */
} MgSweepStart;

typedef struct
{
  const MgLevel *level;
  gboolean by_columns;
  guint stride; /* from one line to the next */
  guint n_places;
  MgPlace *places;
  guint64 tray;
  guint n_forms;
  MgForm forms[MG_SWEEP_MAX_FORMS];

  /* The forms that miss the covered places in each byte of a window, not counting its first bit. */
  guint n_bytes;
  guint64 misses[MG_SWEEP_MAX_WORDS][MG_SWEEP_WINDOW / 8][256];

  gboolean has_single_tiles;
  GArray *starts; /* MgSweepStart */
} MgSweepPlan;

/* NULL if the level has too many kinds, or a piece that is too long for the window. */
MgSweepPlan *mg_sweep_plan_new (const MgLevel *level, const MgSymmetries *symmetries);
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
