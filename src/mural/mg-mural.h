/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-mural-plan.h"
#include "mg-pack.h"
#include "mg-recipe.h"

G_BEGIN_DECLS

typedef struct
{
  const char *title; /* the three texts are nullable */
  const char *author;
  const char *description;
  MgGrade grade;
  MgRuleChoice rules;
  guint64 seed;

  /* Nullable. Called as each panel is done, on the thread that called mg_mural_make(). */
  void (*progress) (guint n_done, guint n_panels, gpointer user_data);
  gpointer user_data;

  /* Nullable. Counts the panels that are too small, or give too much away, for @grade, and so have
   * a lower one. */
  guint *n_easier;

  guint n_threads; /* 0 is one for each processor */
} MgMuralRecipe;

/* Cuts each panel of @plan as mg_recipe_generate() does, on several threads, and blocks until that
 * is done. The same plan and recipe give the same mural. A panel goes without the rules that its
 * picture cannot have, such as a mirror. An error is in MG_GENERATOR_ERROR. */
MgPack *mg_mural_make (const MgMuralPlan *plan,
                       const MgMuralRecipe *recipe,
                       const MgStop *stop,
                       GError **error);

G_END_DECLS
