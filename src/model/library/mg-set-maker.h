/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mg-recipe.h"

G_BEGIN_DECLS

/* Square levels, in equal shares of each side and each grade, which rise together. */
typedef struct
{
  guint count;
  int first_side;
  int last_side;
  MgGrade first_grade;
  MgGrade last_grade;
  MgRuleChoice rules;
  guint32 seed;
} MgSetPlan;

typedef void (*MgSetProgressFunc) (gpointer user_data, guint n_made);

/* Generates on a worker, until @cancellable (not NULL) is cancelled. @progress (nullable) is called
 * here after each level. */
void mg_make_set_async (const MgSetPlan *plan,
                        GCancellable *cancellable,
                        MgSetProgressFunc progress,
                        GAsyncReadyCallback callback,
                        gpointer user_data);

/* Different MgLevels, by grade and then by effort. */
GPtrArray *mg_make_set_finish (GAsyncResult *result, GError **error);

G_END_DECLS
