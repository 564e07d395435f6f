/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-test-pack.h"

#include <json-glib/json-glib.h>

#include "mg-random.h"
#include "mg-solution.h"
#include "mg-test-levels.h"

#define SIDE 12

static MgLevel *
build_squares (void)
{
  MgRandom random = MG_RANDOM_INIT (1);
  MgLevelSpec *spec = mg_level_spec_new ();
  g_autofree char *cells = g_strnfill ((gsize) SIDE * SIDE, MG_GLAZE_PLAIN);

  spec->title = g_strdup ("Squares");
  spec->board = mg_shape_new (SIDE, SIDE, cells);
  for (int i = 0; i < SIDE * SIDE / 4; i++)
    {
      MgSpecPlacement placement = { i, i % (SIDE / 2) * 2, i / (SIDE / 2) * 2 };
      MgGlaze tiles[4];

      for (guint tile = 0; tile < G_N_ELEMENTS (tiles); tile++)
        tiles[tile] = "abcd"[mg_random_below (&random, 4)];

      g_autoptr (MgShape) shape = mg_shape_new (2, 2, tiles);

      mg_level_spec_add_piece (spec, shape, 1, 1);
      g_array_append_val (spec->solution, placement);
    }

  return mg_test_build (spec);
}

MgPack *
mg_test_large_pack (guint n_rules)
{
  const MgRuleClass *classes[] = { &mg_rule_seam, &mg_rule_join, &mg_rule_size, &mg_rule_tally };
  g_autoptr (MgLevel) plain = build_squares ();
  MgLevelSpec *spec = mg_level_spec_copy (plain->spec);
  MgLevel *levels[MG_MAX_PACK_LEVELS];

  for (guint i = 0; i < G_N_ELEMENTS (classes); i++)
    {
      g_autoptr (GArray) rules = g_array_new (FALSE, FALSE, sizeof (MgRule));

      mg_solution_list_true (plain->solution, plain, classes[i], rules);
      g_array_append_vals (spec->rules, rules->data, MIN (rules->len, n_rules));
    }

  g_autoptr (MgLevel) level = mg_test_build (spec);

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    levels[i] = level;

  return mg_pack_new (&(MgPackSpec){ "Large", .n_levels = G_N_ELEMENTS (levels), .levels = levels },
                      NULL);
}

char *
mg_test_pretty_print (const char *text)
{
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  g_autoptr (JsonGenerator) generator = json_generator_new ();

  json_generator_set_root (generator, root);
  json_generator_set_pretty (generator, TRUE);
  json_generator_set_indent (generator, 4);
  return json_generator_to_data (generator, NULL);
}
