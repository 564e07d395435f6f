/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-ways.h"

#include <string.h>

typedef struct
{
  const MgPosition *position;
  const MgLevel *level;
  const MgAudit *audit;
  GArray *breaches;
  MgWayFunc func;
  gpointer data;
  gboolean off_slots; /* visits instead the fits that only their stud forbids */
} Visit;

static gboolean
has_room_off_slots (const Visit *self, MgFit fit)
{
  const MgShape *shape = mg_level_get_shape (self->level, fit);

  if (self->level->kinds[fit.kind].align == 1 || mg_level_is_slot (self->level, fit.x, fit.y))
    return FALSE;

  for (guint i = 0; i < shape->n_tiles; i++)
    if (!mg_position_is_empty (self->position,
                               mg_tile_get_cell (shape->tiles[i], mg_fit_get_corner (fit))))
      return FALSE;
  return TRUE;
}

static void
visit_fit (Visit *self, MgFit fit)
{
  if (self->off_slots ? !has_room_off_slots (self, fit)
                      : !mg_position_fits (self->position, MG_MAX_PIECES, fit))
    return;

  g_array_set_size (self->breaches, 0);
  mg_audit_try (self->audit, mg_level_get_shape (self->level, fit), mg_fit_get_corner (fit),
                self->breaches);
  self->func (fit, self->breaches, self->data);
}

static void
visit_turn (Visit *self, MgSubject subject, guint kind, MgOrientation orientation)
{
  const MgShape *shape = self->level->kinds[kind].shapes[orientation];
  const MgShape *sliding = subject.is_piece ? self->level->floor : shape;

  /* A piece has its first tile on each cell in turn; a cell has each tile on it in turn. */
  for (const MgTile *at = sliding->tiles; at < sliding->tiles + sliding->n_tiles; at++)
    {
      MgCell cell = subject.is_piece ? (MgCell){ at->x, at->y } : subject.cell;
      const MgTile *tile = subject.is_piece ? shape->tiles : at;

      visit_fit (self, (MgFit){ kind, orientation, (gint8) (cell.x - tile->x),
                                (gint8) (cell.y - tile->y) });
    }
}

static void
visit_all (const MgPosition *position,
           MgSubject subject,
           gboolean off_slots,
           MgWayFunc func,
           gpointer data)
{
  const MgLevel *level = mg_position_get_level (position);
  g_autoptr (MgAudit) audit = mg_position_audit (position);
  g_autoptr (GArray) breaches = g_array_new (FALSE, FALSE, sizeof (MgBreach));
  Visit visit = { position, level, audit, breaches, func, data, off_slots };

  for (guint k = 0; k < level->n_kinds; k++)
    for (guint i = 0; i < level->kinds[k].n_distinct && (!subject.is_piece || subject.kind == k);
         i++)
      visit_turn (&visit, subject, k, level->kinds[k].distinct[i]);
}

void
mg_ways_visit (const MgPosition *position, MgSubject subject, MgWayFunc func, gpointer data)
{
  visit_all (position, subject, FALSE, func, data);
}

typedef struct
{
  const MgPosition *position;
  GArray *ways;
} Listing;

static void
list_cb (MgFit fit, const GArray *breaches, gpointer data)
{
  Listing *listing = data;

  if (breaches->len == 0 && mg_position_has_unplaced (listing->position, fit.kind))
    g_array_append_val (listing->ways, fit);
}

GArray *
mg_ways_list (const MgPosition *position, MgSubject subject)
{
  Listing listing = { position, g_array_new (FALSE, FALSE, sizeof (MgFit)) };

  mg_ways_visit (position, subject, list_cb, &listing);
  return listing.ways;
}

gboolean
mg_ways_depend_on_slots (const MgPosition *position, MgSubject subject)
{
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (MgFit));

  visit_all (position, subject, TRUE, list_cb, &(Listing){ position, ways });
  return ways->len > 0;
}

gboolean
mg_ways_suits_cell (const MgLevel *level, guint kind, MgCell cell)
{
  const MgCellDemands *demands = mg_rule_set_at (level->rules, cell);
  const MgShape *shape = level->kinds[kind].shapes[MG_UPRIGHT];
  MgCell at = { cell.x - shape->tiles[0].x, cell.y - shape->tiles[0].y };

  for (const GSList *link = demands->piece_rules; link != NULL; link = link->next)
    {
      const MgRule *rule = link->data;

      if (!(rule->klass->fields & MG_RULE_OTHER) && !rule->klass->allows_piece (rule, shape, at))
        return FALSE;
    }

  return demands->glaze_rule == NULL || strchr (shape->grid, demands->glaze) != NULL;
}
