/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-pool.h"

#include "mg-rivals.h"
#include "mg-solution.h"

#include <string.h>

/* Hiding marks at random seldom leaves every rule needed, least of all in an easy level with many.
 * So each needed class is given a witness: a second solution that only this class may forbid. The
 * marks of other classes that the witness breaks leave the pool, and are never shown. */

#define MAX_LIFTED 9

typedef struct
{
  const MgLevel *level;
  MgRuleChoice used;
  MgRandom *random;
  GArray *rules;    /* MgRule */
  guint8 *breakers; /* for each of those, the MgRuleChoice of the classes whose witness breaks it */
  MgRuleChoice witnessed;
} Pool;

G_STATIC_ASSERT (MG_N_RULE_CLASSES <= 8);

static int
compare_rules (const void *a, const void *b)
{
  return mg_rule_compare (a, b);
}

static const MgRule *
get_rule (const Pool *self, guint index)
{
  return &g_array_index (self->rules, MgRule, index);
}

static gboolean
is_on_floor (const MgLevel *level, const MgRule *rule)
{
  MgRuleFields fields = rule->klass->fields;

  return (!(fields & MG_RULE_CELL) || mg_shape_has (level->floor, rule->cell)) &&
         (!(fields & MG_RULE_OTHER) || mg_shape_has (level->floor, rule->other));
}

static GArray *
list_true (const Pool *self, const MgSolution *solution)
{
  GArray *rules = g_array_sized_new (FALSE, FALSE, sizeof (MgRule), 256);

  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_rule_choice_has (self->used, mg_rule_classes[i]))
      mg_solution_list_true (solution, self->level, mg_rule_classes[i], rules);
  g_array_sort (rules, compare_rules);

  return rules;
}

/* The true marks that no fixed piece hides, one rule of each other class, and the level's own
 * fixed and spare pieces. */
static GArray *
gather_rules (const Pool *self)
{
  const MgRuleSet *own = self->level->rules;
  g_autoptr (GArray) all = list_true (self, self->level->solution);
  GArray *rules = g_array_new (FALSE, FALSE, sizeof (MgRule));

  for (guint i = 0; i < all->len; i++)
    {
      const MgRule *rule = &g_array_index (all, MgRule, i);

      if (mg_rule_class_is_mark (rule->klass) ? is_on_floor (self->level, rule)
                                              : i == 0 || rule[-1].klass != rule->klass)
        g_array_append_vals (rules, rule, 1);
    }

  for (guint i = 0; i < own->n_rules; i++)
    if (own->rules[i].klass->list_true == NULL)
      g_array_append_val (rules, own->rules[i]);

  return rules;
}

static gboolean
stays (const Pool *self, const guint8 *breakers, guint index)
{
  return (breakers[index] & ~mg_rule_class_get_bit (get_rule (self, index)->klass)) == 0;
}

/* The breakers as they would be with @rival as the witness of @klass. */
static guint8 *
add_breaker (const Pool *self, const MgRuleClass *klass, const MgSolution *rival)
{
  g_autoptr (GArray) obeyed = list_true (self, rival);
  guint8 *breakers = g_memdup2 (self->breakers, self->rules->len);

  for (guint i = 0; i < self->rules->len; i++)
    if (get_rule (self, i)->klass->list_true != NULL &&
        !g_array_binary_search (obeyed, get_rule (self, i), compare_rules, NULL))
      breakers[i] |= mg_rule_class_get_bit (klass);

  return breakers;
}

/* How many rules would stay, or 0 if one of the @witnessed could then be forbidden by none. */
static guint
count_staying (const Pool *self, const guint8 *breakers, MgRuleChoice witnessed)
{
  MgRuleChoice forbidden = 0;
  guint n_staying = 0;

  for (guint i = 0; i < self->rules->len; i++)
    if (stays (self, breakers, i))
      {
        forbidden |= breakers[i];
        n_staying++;
      }

  return forbidden == witnessed ? n_staying : 0;
}

/* Takes the one of @rivals that costs the fewest marks, if any will do. */
static gboolean
pick_witness (Pool *self, const MgRuleClass *klass, const GPtrArray *rivals)
{
  MgRuleChoice witnessed = self->witnessed | mg_rule_class_get_bit (klass);
  g_autofree guint8 *best = NULL;
  guint most = 0;

  for (guint i = 0; i < rivals->len; i++)
    {
      g_autofree guint8 *breakers = add_breaker (self, klass, rivals->pdata[i]);
      guint n_staying = count_staying (self, breakers, witnessed);

      if (n_staying > most)
        {
          most = n_staying;
          g_free (best);
          best = g_steal_pointer (&breakers);
        }
    }

  if (best == NULL)
    return FALSE;

  memcpy (self->breakers, best, self->rules->len);
  self->witnessed = witnessed;
  return TRUE;
}

/* A witness may break any mark, but no other rule that is not of its own class. */
static gboolean
find_witness (Pool *self, const MgRuleClass *klass)
{
  g_autoptr (GArray) binding = g_array_new (FALSE, FALSE, sizeof (MgRule));

  for (guint i = 0; i < self->rules->len; i++)
    if (!mg_rule_class_is_mark (get_rule (self, i)->klass) && get_rule (self, i)->klass != klass)
      g_array_append_vals (binding, get_rule (self, i), 1);

  g_autoptr (MgRuleSet) rules =
      mg_rule_set_new (self->level->board, (MgRule *) (gpointer) binding->data, binding->len);
  g_autoptr (MgCandidates) candidates = mg_candidates_new (self->level, rules, NULL);

  for (guint n_lifted = 1; n_lifted <= MIN (self->level->solution->n_fits, MAX_LIFTED); n_lifted++)
    {
      g_autoptr (GPtrArray) rivals = mg_rivals_find (candidates, n_lifted, self->random);

      if (pick_witness (self, klass, rivals))
        return TRUE;
    }

  return FALSE;
}

/* Whether a level should show just one of the two: a line has room for one tally, and under a
 * mirror one clue tells of two cells. */
static gboolean
are_alternatives (const MgRule *a, const MgRule *b, const MgRuleSet *all)
{
  if (a->klass != b->klass)
    return FALSE;
  if (a->klass->fields & MG_RULE_LINE)
    return a->axis == b->axis && a->line == b->line;

  return a->klass == &mg_rule_clue && mg_rule_set_at (all, a->cell)->twin_rule != NULL &&
         mg_cell_equal (mg_rule_set_at (all, a->cell)->twin, b->cell);
}

/* What forbids a witness comes first, and then mostly a high count, which says the most. */
static guint
rate_rule (Pool *self, guint index)
{
  int count = get_rule (self, index)->number;
  guint luck = mg_random_below (self->random, 16);

  return (self->breakers[index] != 0 ? 1024 : 1) + 8 * (count == 0 ? 1 : count) + luck;
}

static GArray *
list_usable (Pool *self)
{
  g_autoptr (MgRuleSet) all =
      mg_rule_set_new (self->level->board, get_rule (self, 0), self->rules->len);
  g_autofree guint *merits = g_new0 (guint, self->rules->len);
  GArray *usable = g_array_new (FALSE, FALSE, sizeof (MgRule));

  for (guint i = 0; i < self->rules->len; i++)
    merits[i] = stays (self, self->breakers, i) ? rate_rule (self, i) : 0;

  for (guint i = 0; i < self->rules->len; i++)
    {
      gboolean is_best = merits[i] > 0;

      for (guint j = 0; j < self->rules->len && is_best; j++)
        is_best = merits[j] + (j < i) <= merits[i] ||
                  !are_alternatives (get_rule (self, i), get_rule (self, j), all);
      if (is_best)
        g_array_append_vals (usable, get_rule (self, i), 1);
    }

  return usable;
}

MgLevel *
mg_pool_fill (const MgLevel *level,
              MgRuleChoice used,
              MgRuleChoice needed,
              MgRandom *random,
              guint *n_faults)
{
  Pool self = { level, used, random };
  g_autoptr (GArray) rules = gather_rules (&self);
  g_autofree guint8 *breakers = g_new0 (guint8, rules->len + 1);

  self.rules = rules;
  self.breakers = breakers;

  /* Clues come last, since they have the most witnesses to choose from. */
  *n_faults = 0;
  for (guint i = MG_N_RULE_CLASSES; i-- > 0;)
    if (mg_rule_choice_has (needed, mg_rule_classes[i]) && mg_rule_classes[i]->list_true != NULL)
      *n_faults += !find_witness (&self, mg_rule_classes[i]);

  if (*n_faults > 0)
    return NULL;

  g_autoptr (GArray) usable = list_usable (&self);

  return mg_pool_make_level (level, usable);
}

MgLevel *
mg_pool_make_level (const MgLevel *level, const GArray *rules)
{
  const MgShape *written = level->spec->board;
  g_autofree MgGlaze *grid = g_strdup (written->grid);
  MgLevelSpec *spec = mg_level_spec_copy (level->spec);

  for (MgGlaze *cell = grid; *cell != '\0'; cell++)
    *cell = *cell == MG_GLAZE_NONE ? MG_GLAZE_NONE : MG_GLAZE_PLAIN;

  g_array_set_size (spec->rules, 0);
  for (guint i = 0; i < rules->len; i++)
    {
      MgRule rule = mg_rule_shift (g_array_index (rules, MgRule, i), level->origin);

      if (rule.klass->form == MG_RULE_FORM_BOARD)
        grid[mg_shape_get_index (written, rule.cell)] = rule.glaze;
      else if (rule.klass->form != MG_RULE_FORM_PIECE)
        g_array_append_val (spec->rules, rule);
    }

  mg_shape_free (spec->board);
  spec->board = mg_shape_new (written->width, written->height, grid);

  return mg_level_new (spec, NULL);
}
