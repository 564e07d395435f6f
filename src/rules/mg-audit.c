/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-audit.h"

/* A piece that is being judged. */
typedef struct
{
  const MgAudit *audit;
  const MgShape *shape; /* nullable */
  MgCell at;
  int piece;
  GArray *breaches; /* nullable */
  gboolean is_broken;
} Trial;

static void
report (Trial *self, const MgRule *rule, MgCell cell)
{
  MgBreach breach = { rule, self->piece, cell };

  self->is_broken = TRUE;
  if (self->breaches != NULL)
    g_array_append_val (self->breaches, breach);
}

static gboolean
covers (const Trial *self, MgCell cell)
{
  return self->shape != NULL && mg_shape_covers (self->shape, self->at, cell);
}

static MgGlaze
get_own_glaze (const Trial *self, MgCell cell)
{
  const MgRuleSet *rules = self->audit->rules;
  int index = mg_shape_get_index (rules->board, cell);

  if (covers (self, cell))
    return mg_shape_at (self->shape, cell.x - self->at.x, cell.y - self->at.y);
  if (self->audit->tiles[index] != MG_GLAZE_UNKNOWN)
    return self->audit->tiles[index];
  return rules->cells[index].glaze;
}

static MgGlaze
get_known_glaze (const Trial *self, MgCell cell)
{
  const MgCellDemands *demands = mg_rule_set_at (self->audit->rules, cell);
  MgGlaze glaze = get_own_glaze (self, cell);

  if (glaze == MG_GLAZE_UNKNOWN && demands->twin_rule != NULL)
    return get_own_glaze (self, demands->twin);
  return glaze;
}

static void
judge_tile (Trial *self, MgCell cell, MgGlaze glaze)
{
  const MgCellDemands *demands = mg_rule_set_at (self->audit->rules, cell);

  if (demands->glaze_rule != NULL && demands->glaze != glaze)
    report (self, demands->glaze_rule, cell);

  if (demands->twin_rule != NULL)
    {
      MgGlaze opposite = get_own_glaze (self, demands->twin);

      if (opposite != MG_GLAZE_UNKNOWN && opposite != glaze)
        report (self, demands->twin_rule, cell);
    }

  for (const GSList *link = demands->piece_rules; link != NULL; link = link->next)
    {
      const MgRule *rule = link->data;
      gboolean was_asked = !mg_cell_equal (cell, rule->cell) && covers (self, rule->cell);

      if (!was_asked && !rule->klass->allows_piece (rule, self->shape, self->at))
        report (self, rule, cell);
    }
}

static void
judge_tiles (Trial *self)
{
  for (guint i = 0; i < self->shape->n_tiles && (self->breaches != NULL || !self->is_broken); i++)
    judge_tile (self, mg_tile_get_cell (self->shape->tiles[i], self->at),
                self->shape->tiles[i].glaze);
}

/* A piece is blamed for too many of the glaze, or of the others, only if it adds to them. */
static void
judge_quota (Trial *self, const MgQuota *quota)
{
  guint room[2] = { quota->n_cells - quota->count, quota->count };
  guint n_known[2] = { 0 };
  const MgCell *blamed[2] = { NULL };

  for (const MgCell *cell = quota->cells; cell < quota->cells + quota->n_cells; cell++)
    {
      const MgCellDemands *demands = mg_rule_set_at (self->audit->rules, *cell);
      MgGlaze glaze = get_known_glaze (self, *cell);
      guint is_hit = glaze == quota->glaze;

      n_known[is_hit] += glaze != MG_GLAZE_UNKNOWN;
      if (covers (self, *cell))
        blamed[is_hit] = cell;
      else if (blamed[is_hit] == NULL && demands->twin_rule != NULL && covers (self, demands->twin))
        blamed[is_hit] = &demands->twin;
    }

  for (guint is_hit = 0; is_hit < 2; is_hit++)
    if (n_known[is_hit] > room[is_hit] && blamed[is_hit] != NULL)
      report (self, quota->rule, *blamed[is_hit]);
}

static void
judge_all (Trial *self)
{
  const GArray *quotas = self->audit->rules->quotas;

  judge_tiles (self);
  for (guint i = 0; i < quotas->len; i++)
    judge_quota (self, &g_array_index (quotas, MgQuota, i));
}

void
mg_audit_try (const MgAudit *self, const MgShape *shape, MgCell at, GArray *breaches)
{
  judge_all (&(Trial){ self, shape, at, MG_NO_PIECE, breaches });
}

gboolean
mg_audit_lay (MgAudit *self, int piece, const MgShape *shape, MgCell at)
{
  Trial trial = { self, shape, at, piece, self->breaches };

  judge_all (&trial);
  for (guint i = 0; i < shape->n_tiles && !trial.is_broken; i++)
    self->tiles[mg_shape_get_index (self->rules->board, mg_tile_get_cell (shape->tiles[i], at))] =
        shape->tiles[i].glaze;

  return !trial.is_broken;
}

MgAudit *
mg_audit_new (const MgRuleSet *rules)
{
  MgAudit *self = g_new (MgAudit, 1);

  self->rules = rules;
  self->breaches = g_array_new (FALSE, FALSE, sizeof (MgBreach));
  self->tiles = g_new0 (MgGlaze, (gsize) rules->board->width * rules->board->height);
  for (guint i = 0; i < rules->laid->len; i++)
    {
      const MgRule *rule = rules->laid->pdata[i];

      mg_audit_lay (self, MG_NO_PIECE, rule->shape, rule->cell);
    }

  return self;
}

void
mg_audit_free (MgAudit *self)
{
  g_array_unref (self->breaches);
  g_free (self->tiles);
  g_free (self);
}

gboolean
mg_audit_allows (const MgAudit *self, const MgShape *shape, MgCell at)
{
  Trial trial = { self, shape, at };

  judge_tiles (&trial);
  return !trial.is_broken;
}

const MgBreach *
mg_audit_find (const MgAudit *self, int piece)
{
  for (guint i = 0; i < self->breaches->len; i++)
    if (g_array_index (self->breaches, MgBreach, i).piece == piece)
      return &g_array_index (self->breaches, MgBreach, i);
  return NULL;
}

const MgBreach *
mg_audit_find_rule (const MgAudit *self, const MgRule *rule)
{
  for (guint i = 0; i < self->breaches->len; i++)
    if (g_array_index (self->breaches, MgBreach, i).rule == rule)
      return &g_array_index (self->breaches, MgBreach, i);
  return NULL;
}

MgGlaze
mg_audit_get_known (const MgAudit *self, MgCell cell)
{
  return get_known_glaze (&(Trial){ self }, cell);
}

gboolean
mg_audit_meets (const MgAudit *self, const MgQuota *quota)
{
  guint n_covered = 0;
  guint n_hits = 0;

  for (guint i = 0; i < quota->n_cells; i++)
    {
      MgGlaze tile = self->tiles[mg_shape_get_index (self->rules->board, quota->cells[i])];

      n_covered += tile != MG_GLAZE_UNKNOWN;
      n_hits += tile == quota->glaze;
    }

  return n_hits == quota->count && (n_hits > 0 || n_covered == quota->n_cells);
}
