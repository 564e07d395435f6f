/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-set-maker.h"

#include <glib/gi18n.h>

#include "mg-gather.h"
#include "mg-search-task.h"
#include "mg-solver.h"

/* Seeds that may fail in a row before the plan is given up. */
#define MAX_FAILURES 3

/* A level with the title of one of the last few is drawn again, so many times at most. */
#define RECENT_TITLES 11
#define MAX_REDRAWS 4

typedef struct
{
  MgLevel *level;
  MgRating rating;
} Made;

typedef struct
{
  MgSetPlan plan;
  MgSetProgressFunc progress;
  gpointer user_data;
  GArray *made;
  guint n_tries;
  guint n_failures;
  guint n_redraws;
  guint n_scenes;
} Set;

typedef struct
{
  MgRecipe recipe;
  Made made;
  GError *error;
} Try;

static void
made_clear (gpointer made)
{
  g_clear_pointer (&((Made *) made)->level, mg_level_unref);
}

static void
set_free (gpointer set)
{
  g_array_unref (((Set *) set)->made);
  g_free (set);
}

static void
try_free (gpointer data)
{
  Try *try = data;

  made_clear (&try->made);
  g_clear_error (&try->error);
  g_free (try);
}

static void
generate (gpointer data, const MgStop *stop)
{
  Try *try = data;
  g_autoptr (MgLevel) level = mg_recipe_generate (&try->recipe, stop, &try->error);

  if (level == NULL)
    return;

  g_autoptr (MgSolver) solver = mg_solver_new (level);

  mg_solver_rate (solver, stop, &try->made.rating);
  try->made.level = g_steal_pointer (&level);
}

static int
compare_effort (gconstpointer a, gconstpointer b)
{
  MgRating first = ((const Made *) a)->rating;
  MgRating second = ((const Made *) b)->rating;

  if (first.grade != second.grade)
    return first.grade < second.grade ? -1 : 1;
  return (first.effort > second.effort) - (first.effort < second.effort);
}

/* Translated, and numbered if earlier levels have the same. */
static char *
make_title (const Set *set, guint index)
{
  const char *title = g_array_index (set->made, Made, index).level->spec->title;
  guint number = 1;

  for (guint i = 0; i < index; i++)
    number += g_str_equal (g_array_index (set->made, Made, i).level->spec->title, title);

  return number > 1 ? g_strdup_printf ("%s %u", _ (title), number) : g_strdup (_ (title));
}

static GPtrArray *
sort_levels (Set *set)
{
  GPtrArray *levels = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_level_unref);

  g_array_sort (set->made, compare_effort);
  for (guint i = 0; i < set->made->len; i++)
    {
      g_autofree char *title = make_title (set, i);

      g_ptr_array_add (levels,
                       mg_level_new_retitled (g_array_index (set->made, Made, i).level, title));
    }

  return levels;
}

static gboolean
has_level (const Set *set, const MgLevel *level)
{
  for (guint i = 0; i < set->made->len; i++)
    if (g_str_equal (g_array_index (set->made, Made, i).level->id, level->id))
      return TRUE;

  return FALSE;
}

static gboolean
has_recent_title (const Set *set, const MgLevel *level)
{
  for (guint i = MAX (set->made->len, RECENT_TITLES) - RECENT_TITLES; i < set->made->len; i++)
    if (g_str_equal (g_array_index (set->made, Made, i).level->spec->title, level->spec->title))
      return TRUE;

  return FALSE;
}

/* The value from @first to @last that the next level gets. */
static int
share_out (const Set *set, int first, int last)
{
  int span = ABS (last - first);
  int count = (int) set->plan.count;
  int index = (int) set->made->len;

  /* Too few levels for a share of each value still reach both ends. */
  if (count <= span)
    return MIN (first, last) + span * index / MAX (count - 1, 1);
  return MIN (first, last) + (span + 1) * index / count;
}

static gboolean
may_be_mirrored (MgRuleChoice rules)
{
  return (rules & MG_RULE_CHOICE_SURPRISE) != 0 || mg_rule_choice_has (rules, &mg_rule_mirror);
}

static void go_on (GTask *task);

static void
tried_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  Set *set = g_task_get_task_data (task);
  Try *try = mg_search_task_finish (result);

  if (g_task_return_error_if_cancelled (task))
    return;

  if (try->error != NULL && ++set->n_failures == MAX_FAILURES)
    {
      g_task_return_error (task, g_steal_pointer (&try->error));
      return;
    }

  if (try->made.level != NULL && set->n_redraws < MAX_REDRAWS &&
      has_recent_title (set, try->made.level))
    set->n_redraws++;
  else if (try->made.level != NULL && !has_level (set, try->made.level))
    {
      Made made = { g_steal_pointer (&try->made.level), try->made.rating };

      g_array_append_val (set->made, made);
      set->n_failures = 0;
      set->n_redraws = 0;
      if (set->progress != NULL)
        set->progress (set->user_data, set->made->len);
    }
  go_on (task);
}

static void
go_on (GTask *task)
{
  Set *set = g_task_get_task_data (task);
  const MgSetPlan *plan = &set->plan;

  if (set->made->len == plan->count)
    {
      g_task_return_pointer (task, sort_levels (set), (GDestroyNotify) g_ptr_array_unref);
      return;
    }

  Try *try = g_new0 (Try, 1);

  try->recipe.width = try->recipe.height = share_out (set, plan->first_side, plan->last_side);
  try->recipe.grade = share_out (set, plan->first_grade, plan->last_grade);
  try->recipe.rules = plan->rules;
  try->recipe.seed = (guint64) plan->seed << 32 | set->n_tries++;
  /* Patterns have few names, and scenes many. */
  if (set->n_redraws > 0 && !may_be_mirrored (plan->rules))
    try->recipe.scene = plan->seed % G_MAXUINT16 + ++set->n_scenes;
  mg_search_task_run (generate, try, try_free, 0, g_task_get_cancellable (task), tried_cb,
                      g_object_ref (task));
}

void
mg_make_set_async (const MgSetPlan *plan,
                   GCancellable *cancellable,
                   MgSetProgressFunc progress,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Set *set = g_new (Set, 1);

  *set = (Set){ *plan, progress, user_data, g_array_new (FALSE, FALSE, sizeof (Made)) };
  g_array_set_clear_func (set->made, made_clear);
  g_task_set_source_tag (task, mg_make_set_async);
  g_task_set_task_data (task, set, set_free);
  go_on (task);
}

GPtrArray *
mg_make_set_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
