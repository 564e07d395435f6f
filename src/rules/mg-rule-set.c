/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-rule-set.h"

#include <stdlib.h>

static int
compare_rules (const void *a, const void *b)
{
  return mg_rule_compare (a, b);
}

static gboolean
is_canonical (const MgRule *rules, guint n_rules)
{
  for (guint i = 1; i < n_rules; i++)
    if (mg_rule_compare (&rules[i - 1], &rules[i]) >= 0)
      return FALSE;
  return TRUE;
}

/* Sorts the rules and drops those that are said twice. */
static void
make_canonical (MgRuleSet *self)
{
  guint n_kept = 1;

  qsort (self->rules, self->n_rules, sizeof (MgRule), compare_rules);
  for (guint i = 1; i < self->n_rules; i++)
    if (mg_rule_compare (&self->rules[n_kept - 1], &self->rules[i]) != 0)
      self->rules[n_kept++] = self->rules[i];
  self->n_rules = n_kept;
}

static MgCellDemands *
get_demands (MgRuleSet *self, MgCell cell)
{
  return &self->cells[mg_shape_get_index (self->board, cell)];
}

static void
watch_cell (MgRuleSet *self, MgRule *rule, MgCell cell)
{
  MgCellDemands *demands = get_demands (self, cell);

  demands->piece_rules = g_slist_append (demands->piece_rules, rule);
  self->has_piece_rules = TRUE;
}

static MgShape *
make_floor (const MgRuleSet *self)
{
  g_autofree MgGlaze *grid = g_strdup (self->board->grid);

  for (guint i = 0; i < self->laid->len; i++)
    {
      const MgRule *rule = self->laid->pdata[i];

      for (guint t = 0; t < rule->shape->n_tiles; t++)
        grid[mg_shape_get_index (
            self->board, mg_tile_get_cell (rule->shape->tiles[t], rule->cell))] = MG_GLAZE_NONE;
    }

  return mg_shape_new (self->board->width, self->board->height, grid);
}

MgRuleSet *
mg_rule_set_new (const MgShape *board, const MgRule *rules, guint n_rules)
{
  MgRuleSet *self = g_new0 (MgRuleSet, 1);

  self->board = board;
  self->n_rules = n_rules;
  self->rules = n_rules > 0 ? g_memdup2 (rules, n_rules * sizeof *rules) : g_new0 (MgRule, 1);
  self->cells = g_new0 (MgCellDemands, (gsize) board->width * board->height);
  self->quotas = g_array_new (FALSE, FALSE, sizeof (MgQuota));
  self->laid = g_ptr_array_new ();
  if (!is_canonical (rules, n_rules))
    make_canonical (self);

  for (guint i = 0; i < self->n_rules; i++)
    {
      MgRule *rule = &self->rules[i];

      if (rule->klass->demand != NULL)
        rule->klass->demand (rule, self);
      if (rule->klass->allows_piece != NULL)
        watch_cell (self, rule, rule->cell);
      if (rule->klass->allows_piece != NULL && (rule->klass->fields & MG_RULE_OTHER))
        watch_cell (self, rule, rule->other);
    }
  self->floor = make_floor (self);

  return self;
}

void
mg_rule_set_free (MgRuleSet *self)
{
  for (int i = 0; self->has_piece_rules && i < self->floor->width * self->floor->height; i++)
    g_slist_free (self->cells[i].piece_rules);
  mg_shape_free (self->floor);
  g_free (self->rules);
  g_free (self->cells);
  g_array_unref (self->quotas);
  g_ptr_array_unref (self->laid);
  g_free (self);
}

const MgRule *
mg_rule_set_get (const MgRuleSet *self, const MgRuleClass *klass, guint *n_rules)
{
  const MgRule *first = NULL;
  guint count = 0;

  for (guint i = 0; i < self->n_rules; i++)
    if (self->rules[i].klass == klass && count++ == 0)
      first = &self->rules[i];
  if (n_rules != NULL)
    *n_rules = count;

  return first;
}

guint
mg_rule_set_get_version (const MgRuleSet *self)
{
  guint version = 1;

  for (guint i = 0; i < self->n_rules; i++)
    version = MAX (version, self->rules[i].klass->version);
  return version;
}

gboolean
mg_rule_set_is_symmetric (const MgRuleSet *self, MgOrientation orientation)
{
  for (guint i = 0; i < self->n_rules; i++)
    {
      g_autoptr (MgShape) shape = NULL;
      MgRule image = mg_rule_orient (self->rules[i], self->board, orientation, &shape);

      if (bsearch (&image, self->rules, self->n_rules, sizeof image, compare_rules) == NULL)
        return FALSE;
    }

  return TRUE;
}

void
mg_rule_set_demand_glaze (MgRuleSet *self, const MgRule *rule, MgCell cell, MgGlaze glaze)
{
  get_demands (self, cell)->glaze_rule = rule;
  get_demands (self, cell)->glaze = glaze;
}

void
mg_rule_set_demand_twin (MgRuleSet *self, const MgRule *rule, MgCell cell, MgCell twin)
{
  get_demands (self, cell)->twin_rule = rule;
  get_demands (self, cell)->twin = twin;
  self->has_twins = TRUE;
}

void
mg_rule_set_demand_quota (MgRuleSet *self, const MgQuota *quota)
{
  g_array_append_vals (self->quotas, quota, 1);
}

void
mg_rule_set_demand_laid (MgRuleSet *self, const MgRule *rule)
{
  g_ptr_array_add (self->laid, (gpointer) rule);
}
