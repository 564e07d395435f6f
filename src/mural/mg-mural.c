/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-mural.h"

#include <string.h>

#include "mg-random.h"

typedef struct
{
  const MgLevelSpec *picture;
  MgRandom random; /* its own, so that the order of the work does not matter */
  MgLevel *level;
  MgGrade grade;
  GError *error;
} Panel;

typedef struct
{
  const MgMuralRecipe *recipe;
  const MgStop *stop;
  GAsyncQueue *done;
} Workshop;

static gboolean
is_mirrored (const MgShape *board)
{
  g_autoptr (GArray) mirrors = g_array_new (FALSE, FALSE, sizeof (MgRule));

  mg_rule_mirror.list_true (&(MgTiling){ board }, mirrors);
  return mirrors->len > 0;
}

static gboolean
is_flat (const MgShape *board)
{
  return strspn (board->grid, (const char[]){ board->grid[0], '\0' }) == board->n_tiles;
}

/* Glazes say nothing in a flat panel. A whole sky of them would be dull with one kind of mark. */
static MgRuleChoice
choose_rules (Panel *self, MgRuleChoice asked)
{
  MgRuleChoice seams = mg_rule_class_get_bit (&mg_rule_seam);
  MgRuleChoice joins = mg_rule_class_get_bit (&mg_rule_join);
  MgRuleChoice sizes = mg_rule_class_get_bit (&mg_rule_size);
  const MgRuleChoice for_flat[] = { seams | joins, seams | sizes, joins | sizes };

  if (!is_mirrored (self->picture->board))
    asked &= ~mg_rule_class_get_bit (&mg_rule_mirror);
  if (is_flat (self->picture->board) && (asked & (seams | joins | sizes)) == 0)
    asked |= for_flat[mg_random_below (&self->random, G_N_ELEMENTS (for_flat))];

  return asked;
}

static gboolean
try_cut (Panel *self, MgGrade grade, MgRuleChoice rules, const MgStop *stop)
{
  MgRecipe recipe = { .picture = self->picture, .grade = grade, .rules = rules };

  recipe.seed = mg_random_next (&self->random);
  g_clear_error (&self->error);
  self->grade = grade;
  self->level = mg_recipe_generate (&recipe, stop, &self->error);

  return self->level != NULL || mg_stop_is_due (stop);
}

/* One stubborn panel must not cost the whole mural, so it gives up its rules, and then its grade.
 */
static void
cut (Panel *self, const Workshop *workshop)
{
  MgRuleChoice rules = choose_rules (self, workshop->recipe->rules);

  g_clear_pointer (&self->level, mg_level_unref);
  for (MgGrade grade = workshop->recipe->grade; grade > MG_GRADE_NONE; grade--)
    if (try_cut (self, grade, rules, workshop->stop) || try_cut (self, grade, 0, workshop->stop))
      return;
}

static void
cut_in_thread (gpointer panel, gpointer user_data)
{
  const Workshop *workshop = user_data;

  cut (panel, workshop);
  g_async_queue_push (workshop->done, panel);
}

static void
cut_all (Panel *panels, guint n_panels, Workshop *workshop)
{
  const MgMuralRecipe *recipe = workshop->recipe;
  guint n_threads = recipe->n_threads > 0 ? recipe->n_threads : g_get_num_processors ();
  GThreadPool *pool = g_thread_pool_new (cut_in_thread, workshop, (int) n_threads, FALSE, NULL);

  for (guint i = 0; i < n_panels; i++)
    g_thread_pool_push (pool, &panels[i], NULL);

  for (guint n_done = 1; n_done <= n_panels; n_done++)
    {
      const Panel *panel = g_async_queue_pop (workshop->done);

      if (recipe->progress != NULL && panel->level != NULL)
        recipe->progress (n_done, n_panels, recipe->user_data);
    }

  g_thread_pool_free (pool, FALSE, TRUE);
}

/* Two panels with one picture may by chance be one puzzle. The later is then cut again. */
static GPtrArray *
collect (Panel *panels, guint n_panels, const Workshop *workshop, GError **error)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  guint n_easier = 0;

  for (Panel *panel = panels; panel < panels + n_panels; panel++)
    {
      while (panel->level != NULL && g_hash_table_contains (ids, panel->level->id))
        cut (panel, workshop);

      if (panel->level == NULL)
        {
          g_propagate_error (error, g_steal_pointer (&panel->error));
          return NULL;
        }

      g_hash_table_add (ids, panel->level->id);
      g_ptr_array_add (levels, panel->level);
      n_easier += panel->grade < workshop->recipe->grade;
    }

  if (workshop->recipe->n_easier != NULL)
    *workshop->recipe->n_easier = n_easier;
  return g_steal_pointer (&levels);
}

/* Progress goes by a level's id, so two murals of one seed must not share their flat panels. */
static MgRandom
start_seeds (const MgMuralPlan *plan, guint64 seed)
{
  g_autofree guint32 *colors = mg_mural_plan_paint (plan);
  MgRandom random = MG_RANDOM_INIT (seed);

  for (int i = 0; i < plan->width * plan->height; i++)
    random = (MgRandom) MG_RANDOM_INIT (mg_random_next (&random) ^ colors[i]);

  return random;
}

MgPack *
mg_mural_make (const MgMuralPlan *plan,
               const MgMuralRecipe *recipe,
               const MgStop *stop,
               GError **error)
{
  g_return_val_if_fail (recipe->grade > MG_GRADE_NONE && recipe->grade < MG_N_GRADES, NULL);

  g_autoptr (GAsyncQueue) done = g_async_queue_new ();
  g_autofree Panel *panels = g_new (Panel, plan->n_panels);
  Workshop workshop = { recipe, stop, done };
  MgRandom seeds = start_seeds (plan, recipe->seed);
  MgPack *pack = NULL;

  for (guint i = 0; i < plan->n_panels; i++)
    panels[i] = (Panel){ plan->pictures[i], MG_RANDOM_INIT (mg_random_next (&seeds)) };
  cut_all (panels, plan->n_panels, &workshop);

  g_autoptr (GPtrArray) levels = collect (panels, plan->n_panels, &workshop, error);

  if (levels != NULL)
    pack = mg_pack_new (&(MgPackSpec){ recipe->title, recipe->author, recipe->description,
                                       levels->len, (MgLevel **) levels->pdata, plan->places },
                        error);

  for (guint i = 0; i < plan->n_panels; i++)
    {
      g_clear_pointer (&panels[i].level, mg_level_unref);
      g_clear_error (&panels[i].error);
    }

  return pack;
}
