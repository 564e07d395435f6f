/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-marks.h"

#include "mg-clues.h"
#include "mg-pool.h"

#define MIN_OF_A_CLASS 2
#define REACH 6            /* in half cells: how far a mark counts as crowding another */
#define MAX_WORK 200000000 /* trials × cells²; only pictures far beyond 12×12 come to it */

typedef enum
{
  UNTRIED,
  ON_TRIAL,
  HIDDEN,
  KEPT,
} State;

typedef struct
{
  const MgRule *rule;
  guint class_index;
  MgCell place; /* in half cells */
  State state;
  int crowding;
} Mark;

typedef struct
{
  const MgLevel *level;
  MgAllowance allowed;
  const MgStop *stop;
  Mark *marks; /* one for each rule of the level, in its order */
  guint n_marks;
  guint *order;                    /* of those, at random, to settle ties */
  guint counts[MG_N_RULE_CLASSES]; /* of those that show */
  guint n_shown;
  guint n_other_classes; /* of marks, besides clues */
  guint n_steps;         /* of the grade */
} Thinning;

/* The mark of a line stands outside the board, where the line starts. */
static MgCell
locate (const MgRule *rule)
{
  if (rule->klass->fields & MG_RULE_LINE)
    return rule->axis == MG_AXIS_ROW ? (MgCell){ -2, 2 * rule->line }
                                     : (MgCell){ 2 * rule->line, -2 };

  MgCell other = rule->klass->fields & MG_RULE_OTHER ? rule->other : rule->cell;

  return (MgCell){ rule->cell.x + other.x, rule->cell.y + other.y };
}

/* Counts @mark in with a @sign of 1, or out with -1. */
static void
count_mark (Thinning *self, const Mark *mark, int sign)
{
  self->counts[mark->class_index] += sign;
  self->n_shown += sign;
  for (Mark *other = self->marks; other < self->marks + self->n_marks; other++)
    {
      int nearness =
          REACH - ABS (other->place.x - mark->place.x) - ABS (other->place.y - mark->place.y);

      if (nearness > 0 && other != mark)
        other->crowding += sign * nearness * nearness;
    }
}

static void
start_thinning (Thinning *self, MgRandom *random)
{
  for (guint i = 0; i < self->n_marks; i++)
    {
      const MgRule *rule = &self->level->rules->rules[i];

      self->marks[i] = (Mark){ rule, mg_rule_class_get_index (rule->klass), locate (rule),
                               mg_rule_class_is_mark (rule->klass) ? UNTRIED : KEPT };
      self->order[i] = i;
    }
  mg_random_shuffle (random, self->order, self->n_marks);

  for (const Mark *mark = self->marks; mark < self->marks + self->n_marks; mark++)
    if (mark->state == UNTRIED)
      {
        self->n_other_classes +=
            self->counts[mark->class_index] == 0 && mark->rule->klass != &mg_rule_clue;
        count_mark (self, mark, 1);
      }
}

static GArray *
list_shown (const Thinning *self)
{
  GArray *rules = g_array_sized_new (FALSE, FALSE, sizeof (MgRule), self->n_marks);

  for (const Mark *mark = self->marks; mark < self->marks + self->n_marks; mark++)
    if (mark->state == UNTRIED || mark->state == KEPT)
      g_array_append_vals (rules, mark->rule, 1);

  return rules;
}

static MgOutcome
take_steps (const MgCandidates *candidates, MgAllowance allowed, const MgStop *stop)
{
  g_autoptr (MgDeduction) deduction = mg_deduction_new (candidates, stop);

  return mg_deduction_run (deduction, allowed);
}

/* Whether the allowed steps finish the level with the marks that show. If so, counts them. */
static gboolean
try_level (Thinning *self)
{
  MgGrade grade = self->allowed.grade;
  g_autoptr (GArray) shown = list_shown (self);
  g_autoptr (MgRuleSet) rules =
      mg_rule_set_new (self->level->board, (MgRule *) (gpointer) shown->data, shown->len);
  g_autoptr (MgCandidates) candidates = mg_candidates_new (self->level, rules, self->stop);

  if (candidates == NULL)
    return FALSE;

  MgOutcome outcome = take_steps (candidates, self->allowed, self->stop);

  if (outcome.grade == MG_GRADE_NONE)
    return FALSE;

  /* Long hard steps may do the work of brief expert ones, and then the grade is hard. */
  self->n_steps = outcome.n_steps[grade];
  if (grade == MG_GRADE_EXPERT && self->n_steps > 0 &&
      take_steps (candidates, (MgAllowance){ MG_GRADE_HARD }, self->stop).grade != MG_GRADE_NONE)
    self->n_steps = 0;

  return TRUE;
}

/* Clues are held to about as many as all the other marks together. */
static guint
measure_surplus (const Thinning *self, const Mark *mark)
{
  guint count = self->counts[mark->class_index];

  return mark->rule->klass == &mg_rule_clue ? count : count * self->n_other_classes;
}

/* The untried mark with the most company, of the class that has most to spare. */
static Mark *
pick_mark (const Thinning *self)
{
  Mark *best = NULL;

  for (guint i = 0; i < self->n_marks; i++)
    {
      Mark *mark = &self->marks[self->order[i]];

      if (mark->state != UNTRIED ||
          (self->n_steps > 0 && self->counts[mark->class_index] <= MIN_OF_A_CLASS))
        continue;

      int lead = best != NULL
                     ? (int) measure_surplus (self, mark) - (int) measure_surplus (self, best)
                     : 1;

      if (lead > 0 || (lead == 0 && mark->crowding > best->crowding))
        best = mark;
    }

  return best;
}

/* Hides up to @batch marks at once, or none. Returns how many to try next; 0 if none are left. */
static guint
try_hiding (Thinning *self, guint batch)
{
  guint n_picked = 0;

  for (Mark *mark; n_picked < batch && (mark = pick_mark (self)) != NULL; n_picked++)
    {
      mark->state = ON_TRIAL;
      count_mark (self, mark, -1);
    }
  if (n_picked == 0)
    return 0;

  State state = try_level (self) ? HIDDEN : n_picked > 1 ? UNTRIED : KEPT;

  for (Mark *mark = self->marks; mark < self->marks + self->n_marks; mark++)
    if (mark->state == ON_TRIAL)
      {
        mark->state = state;
        if (state != HIDDEN)
          count_mark (self, mark, 1);
      }

  return CLAMP (state == HIDDEN ? batch : batch / 2, 1, MAX (1, self->n_shown / 12));
}

/* A level with a rule to think about shows less than a plain one, and a mirror doubles its clues.
 */
static gboolean
is_thin_enough (const Thinning *self)
{
  MgGrade grade = self->allowed.grade;
  guint n_cells = self->level->floor->n_tiles;
  guint percent = mg_clues_get_percent_shown (grade);

  if (self->n_other_classes > 0)
    percent = percent * 2 / 3;
  if (self->level->rules->has_twins)
    percent /= 2;

  return self->n_steps >= mg_clues_count_wanted_steps (grade, n_cells) &&
         self->n_shown * 100 <= n_cells * percent;
}

MgLevel *
mg_marks_thin (const MgLevel *level,
               MgAllowance allowed,
               MgRandom *random,
               const MgStop *stop,
               guint *n_steps)
{
  guint n_marks = level->rules->n_rules;
  g_autofree Mark *marks = g_new (Mark, n_marks);
  g_autofree guint *order = g_new (guint, n_marks);
  Thinning self = { level, allowed, stop, marks, n_marks, order };
  guint n_trials = MAX_WORK / (level->board->n_tiles * level->board->n_tiles);

  start_thinning (&self, random);
  if (!try_level (&self))
    return NULL;

  for (guint batch = 1 + n_marks / 12;
       batch > 0 && n_trials > 0 && !is_thin_enough (&self) && !mg_stop_is_due (stop); n_trials--)
    batch = try_hiding (&self, batch);

  if (self.n_steps == 0 || mg_stop_is_due (stop))
    return NULL;

  g_autoptr (GArray) shown = list_shown (&self);

  *n_steps = self.n_steps;
  return mg_pool_make_level (level, shown);
}
