/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-sweep-starts.h"

/* Fits that are images of each other are in equally many solutions. So a piece with no twin need
 * only be tried in the first fit of each such family, and the count multiplied. That is used twice.
 * A piece with few families is "pinned": it lies on the board before the sweep starts, near where
 * it starts, and a sweep is made for each family. Under the symmetries that leave the pin in
 * place, another piece is "confined": its other fits are struck from the candidates. */

/* Sweeps repeat each other's work until they pass their pins, so only a few are worth it. */
#define MAX_PINS 16
#define NO_KIND (-1)

typedef struct
{
  MgSweepPlan *plan;
  const MgSymmetries *symmetries;
  guint n_fits[MG_MAX_PIECES]; /* the candidates of each kind */
} Planner;

/* Some of the symmetries: bit i stands for item i. */
typedef guint8 Group;

static guint
get_size (Group group)
{
  return __builtin_popcount (group);
}

/* Orders fits as a sweep meets them. */
static guint
get_rank (const Planner *self, MgFit fit)
{
  return mg_sweep_plan_locate (self->plan, fit) * MG_SWEEP_MAX_FORMS +
         self->plan->form_of[fit.kind][fit.orientation];
}

/* The part of @group that leaves a fit in place, or 0 if the fit is not the first of its family. */
static Group
find_keepers (const Planner *self, Group group, guint place, guint form)
{
  MgFit fit = mg_sweep_plan_get_fit (self->plan, place, form);
  guint rank = get_rank (self, fit);
  Group keepers = 0;

  for (guint i = 0; i < self->symmetries->n_items; i++)
    if (group >> i & 1)
      {
        guint image = get_rank (self, mg_symmetry_map (&self->symmetries->items[i], fit));

        if (image < rank)
          return 0;
        keepers |= (image == rank) << i;
      }

  return keepers;
}

/* The symmetries that do not turn @kind into another. */
static Group
get_group_of_kind (const Planner *self, guint kind)
{
  Group group = 0;

  for (guint i = 0; i < self->symmetries->n_items; i++)
    group |= (self->symmetries->items[i].kinds[kind] == kind) << i;
  return group;
}

/* Whether every family of @kind's fits is as large as @group, so that one weight suits them all. */
static gboolean
can_confine (const Planner *self, Group group, guint kind)
{
  for (guint i = 1; i < self->symmetries->n_items; i++)
    if ((group >> i & 1) && mg_symmetry_may_keep_a_fit (&self->symmetries->items[i], kind))
      return FALSE;

  return self->plan->n_left[kind] == 1 && (group & ~get_group_of_kind (self, kind)) == 0;
}

/* The piece with the most fits tends to be placed soonest, where striking fits saves most. */
static int
choose_confined (const Planner *self, Group group)
{
  int best = NO_KIND;

  for (guint k = 0; k < self->plan->level->n_kinds && get_size (group) > 1; k++)
    if (can_confine (self, group, k) && (best == NO_KIND || self->n_fits[k] > self->n_fits[best]))
      best = (int) k;

  return best;
}

/* @group leaves any pin in place, so the pinned kind is never the one to be confined. */
static void
confine (const Planner *self, MgSweepStart *start, Group group)
{
  const MgSweepPlan *plan = self->plan;
  int kind = choose_confined (self, group);

  if (kind == NO_KIND)
    return;

  start->weight *= get_size (group);
  start->symmetries = group;
  for (guint form = 0; form < plan->n_forms; form++)
    if (plan->forms[form].fit.kind == kind)
      {
        start->confined = plan->forms[form].tray_field;
        for (guint place = 0; place < plan->n_places; place++)
          if (mg_form_set_has (&plan->places[place].forms, form) &&
              find_keepers (self, group, place, form) == 0)
            mg_form_set_toggle (&start->places[place].forms, form);
      }
}

static MgSweepStart *
add_start (const Planner *self, guint weight, Group group)
{
  MgSweepPlan *plan = self->plan;
  MgSweepStart start = {
    .weight = weight,
    .n_pieces = plan->n_pieces,
    .tray = plan->tray,
    .places = g_memdup2 (plan->places, plan->n_places * sizeof (MgPlace)),
  };

  confine (self, &start, group);
  g_array_append_val (plan->starts, start);

  return &g_array_index (plan->starts, MgSweepStart, plan->starts->len - 1);
}

static void
pin (const MgSweepPlan *plan, MgSweepStart *start, guint at, guint index)
{
  const MgForm *form = &plan->forms[index];

  start->pinned = mg_sweep_plan_get_fit (plan, at, index);
  start->n_pieces--;
  start->tray -= form->tray_unit;
  start->pin_place = at;
  for (guint place = 0; place < plan->n_places; place++)
    if (place + MG_SWEEP_WINDOW > at && place < at + MG_SWEEP_WINDOW)
      start->places[place].blocked |=
          place < at ? form->tiles << (at - place) : form->tiles >> (place - at);
}

static int
choose_pinned (const Planner *self)
{
  guint fewest = MAX_PINS + 1;
  int best = NO_KIND;

  for (guint k = 0; k < self->plan->level->n_kinds; k++)
    {
      guint n_symmetries = get_size (get_group_of_kind (self, k));

      if (self->plan->n_left[k] == 1 && self->n_fits[k] / n_symmetries < fewest)
        {
          fewest = self->n_fits[k] / n_symmetries;
          best = (int) k;
        }
    }

  return best;
}

static void
add_pinned_starts (const Planner *self, guint kind)
{
  const MgSweepPlan *plan = self->plan;
  Group group = get_group_of_kind (self, kind);

  for (guint place = 0; place < plan->n_places; place++)
    for (guint form = 0; form < plan->n_forms; form++)
      if (plan->forms[form].fit.kind == kind && mg_form_set_has (&plan->places[place].forms, form))
        {
          Group keepers = find_keepers (self, group, place, form);

          if (keepers != 0)
            pin (plan, add_start (self, get_size (group) / get_size (keepers), keepers), place,
                 form);
        }
}

MgSweepPlan *
mg_sweep_plan_with_starts (const MgCover *start, const MgSymmetries *symmetries)
{
  const MgCandidates *candidates = mg_cover_get_candidates (start);
  Planner planner = { mg_sweep_plan_new (start), symmetries };

  /* A sweep would be slow to notice a cell or a kind that has no candidate at all. */
  if (planner.plan == NULL || mg_cover_find_dead_end (start) != MG_NO_TARGET)
    return planner.plan;

  for (guint k = 0; k < candidates->level->n_kinds; k++)
    planner.n_fits[k] = mg_cover_count (start, candidates->n_cells + k, G_MAXUINT);

  int pinned = choose_pinned (&planner);

  if (pinned != NO_KIND)
    add_pinned_starts (&planner, pinned);
  else
    add_start (&planner, 1, (1u << symmetries->n_items) - 1);

  return planner.plan;
}
