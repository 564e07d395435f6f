/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-cause.h"

typedef struct
{
  const MgPosition *position;
  const MgPosition *before;
  guint n_with_room;                 /* ways that lie on empty cells, whatever they break */
  guint n_barred[MG_N_RULE_CLASSES]; /* of those, the ways that break no clue but this class */
  const MgRule *barring[MG_N_RULE_CLASSES];
  gboolean has_needed;
  MgFit needed;
} Census;

static void
count_cb (MgFit fit, const GArray *breaches, gpointer data)
{
  Census *self = data;

  if (!mg_position_has_unplaced (self->position, fit.kind))
    {
      if (breaches->len == 0 && self->before != NULL &&
          mg_position_has_unplaced (self->before, fit.kind))
        {
          self->has_needed = TRUE;
          self->needed = fit;
        }
      return;
    }

  self->n_with_room++;
  for (guint i = 0; i < breaches->len; i++)
    if (g_array_index (breaches, MgBreach, i).rule->klass == &mg_rule_clue)
      return;

  if (breaches->len > 0)
    {
      const MgRule *rule = g_array_index (breaches, MgBreach, 0).rule;
      guint index = mg_rule_class_get_index (rule->klass);

      if (self->n_barred[index]++ == 0)
        self->barring[index] = rule;
    }
}

/* The ways that the tray could put @glaze on a cell with nothing in the way. */
static guint
count_poses (const MgPosition *position, MgGlaze glaze)
{
  const MgLevel *level = mg_position_get_level (position);
  guint n_poses = 0;

  for (guint k = 0; k < level->n_kinds; k++)
    {
      const MgShape *shape = level->kinds[k].shapes[MG_UPRIGHT];

      for (guint i = 0; i < shape->n_tiles && mg_position_has_unplaced (position, k); i++)
        n_poses += shape->tiles[i].glaze == glaze ? level->kinds[k].n_distinct : 0;
    }

  return n_poses;
}

static const MgRule *
find_fixed_neighbour (const MgLevel *level, MgCell cell)
{
  static const MgCell sides[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

  for (guint i = 0; i < level->rules->laid->len; i++)
    for (const MgCell *side = sides; side < sides + G_N_ELEMENTS (sides); side++)
      {
        const MgRule *rule = level->rules->laid->pdata[i];

        if (mg_shape_covers (rule->shape, rule->cell,
                             (MgCell){ cell.x + side->x, cell.y + side->y }))
          return rule;
      }

  return NULL;
}

/* A cell's clue is the cause if by itself it leaves fewer ways than the room by itself does. */
static MgCause
find_for_cell (const MgPosition *position, MgCell cell, guint n_with_room)
{
  const MgLevel *level = mg_position_get_level (position);
  const MgCellDemands *demands = mg_rule_set_at (level->rules, cell);
  const MgRule *fixed = find_fixed_neighbour (level, cell);

  if (demands->glaze_rule != NULL && n_with_room > 0 &&
      count_poses (position, demands->glaze) <= n_with_room)
    return (MgCause){ MG_CAUSE_CLUE, demands->glaze_rule };
  return (MgCause){ fixed != NULL ? MG_CAUSE_RULE : MG_CAUSE_ROOM, fixed };
}

MgCause
mg_cause_find (const MgPosition *position, MgSubject subject, const MgPosition *before)
{
  Census census = { position, before };
  guint most = 0;

  mg_ways_visit (position, subject, count_cb, &census);
  if (census.has_needed)
    return (MgCause){ MG_CAUSE_USED, .needed = census.needed };

  for (guint i = 1; i < MG_N_RULE_CLASSES; i++)
    if (census.n_barred[i] > census.n_barred[most])
      most = i;

  if (census.n_barred[most] > 0)
    return (MgCause){ MG_CAUSE_RULE, census.barring[most] };
  if (subject.is_piece)
    return (MgCause){ MG_CAUSE_ROOM };
  return find_for_cell (position, subject.cell, census.n_with_room);
}
