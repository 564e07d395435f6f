/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-generate-task.h"

#include <glib/gi18n.h>

#include "mg-search-task.h"

typedef struct
{
  MgRecipe recipe;
  MgLevel *level;
  GError *error;
} Order;

static void
order_free (gpointer data)
{
  Order *order = data;

  g_clear_pointer (&order->level, mg_level_unref);
  g_clear_error (&order->error);
  g_free (order);
}

static void
generate (gpointer data, const MgStop *stop)
{
  Order *order = data;
  g_autoptr (MgLevel) level = mg_recipe_generate (&order->recipe, stop, &order->error);

  if (level == NULL)
    return;

  MgLevelSpec *spec = mg_level_spec_copy (level->spec);

  g_free (spec->title);
  spec->title = g_strdup (_ (level->spec->title));
  order->level = mg_level_new (spec, &order->error);
}

void
mg_generate_async (const MgRecipe *recipe,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_return_if_fail (recipe->picture == NULL);

  Order *order = g_new (Order, 1);

  *order = (Order){ *recipe };
  mg_search_task_run (generate, order, order_free, 0, cancellable, callback, user_data);
}

MgLevel *
mg_generate_finish (GAsyncResult *result, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (g_task_get_cancellable (G_TASK (result)), error))
    return NULL;

  Order *order = mg_search_task_finish (result);

  if (order->level == NULL)
    g_propagate_error (error, g_steal_pointer (&order->error));

  return g_steal_pointer (&order->level);
}
