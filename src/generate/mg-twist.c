/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-twist.h"

#include "mg-recipe.h"

#include <glib/gi18n.h>

/* "TWIST" in ASCII, far from the seeds that people type. */
#define SEED_BASE G_GUINT64_CONSTANT (0x5457495354000000)

/* From Monday, as day 1 was. */
static const MgTwist week[] = {
  { &mg_rule_fixed, MG_GRADE_EASY, 6, 6 },   { &mg_rule_join, MG_GRADE_EASY, 6, 6 },
  { &mg_rule_seam, MG_GRADE_MEDIUM, 6, 6 },  { &mg_rule_size, MG_GRADE_MEDIUM, 7, 6 },
  { &mg_rule_mirror, MG_GRADE_HARD, 7, 6 },  { &mg_rule_spare, MG_GRADE_HARD, 6, 6 },
  { &mg_rule_tally, MG_GRADE_EXPERT, 7, 6 },
};

MgTwist
mg_twist_for_day (guint32 day)
{
  return week[(day - 1) % G_N_ELEMENTS (week)];
}

/* Four days in seven show a scene, and take the subjects in turn. The others show any ornament. */
static guint
choose_scene (guint32 day)
{
  static const guint turns[G_N_ELEMENTS (week)] = { 1, 0, 2, 0, 0, 3, 4 };
  guint turn = turns[(day - 1) % G_N_ELEMENTS (week)];

  return turn != 0 ? (day - 1) / G_N_ELEMENTS (week) * 4 + turn : 0;
}

MgLevel *
mg_twist_generate (guint32 day, const MgStop *stop, GError **error)
{
  if (day < 1 || day > MG_DAILY_LAST_DAY)
    {
      g_set_error_literal (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_OUT_OF_REACH,
                           _ ("There is no daily twist for that day."));
      return NULL;
    }

  MgTwist twist = mg_twist_for_day (day);
  MgRecipe recipe = {
    .width = twist.width,
    .height = twist.height,
    .grade = twist.grade,
    .rules = mg_rule_class_get_bit (twist.rule),
    .seed = SEED_BASE + day,
    .scene = choose_scene (day),
  };
  g_autoptr (MgLevel) level = mg_recipe_generate (&recipe, stop, error);

  if (level == NULL)
    return NULL;

  MgLevelSpec *spec = mg_level_spec_copy (level->spec);

  g_free (spec->title);
  spec->title = g_strdup (_ (level->spec->title));
  return mg_level_new (spec, error);
}
