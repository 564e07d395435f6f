/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-test-levels.h"

#include <string.h>

#include "mg-solution.h"

MgShape *
mg_test_shape (const char *rows)
{
  g_auto (GStrv) lines = g_strsplit (rows, "/", -1);
  g_autofree char *grid = g_strjoinv ("", lines);
  int width = (int) strlen (lines[0]);
  int height = (int) g_strv_length (lines);

  g_assert_cmpint (strlen (grid), ==, (gint64) width * height);
  return mg_shape_new (width, height, grid);
}

static guint
take_suffix (char *word, char mark)
{
  char *suffix = strchr (word, mark);

  if (suffix == NULL)
    return 1;
  *suffix = '\0';
  return g_ascii_strtoull (suffix + 1, NULL, 10);
}

MgLevelSpec *
mg_test_spec (const char *board, const char *pieces, gboolean flip)
{
  MgLevelSpec *spec = mg_level_spec_new ();
  g_auto (GStrv) words = g_strsplit (pieces, " ", -1);

  spec->board = mg_test_shape (board);
  spec->flip = flip;
  for (char **word = words; *word != NULL; word++)
    {
      guint align = take_suffix (*word, '@');
      guint count = take_suffix (*word, '*');
      g_autoptr (MgShape) shape = mg_test_shape (*word);

      mg_level_spec_add_piece (spec, shape, count, align);
    }

  return spec;
}

MgLevel *
mg_test_build (MgLevelSpec *spec)
{
  g_autoptr (GError) error = NULL;
  MgLevel *level = mg_level_new (spec, &error);

  g_assert_no_error (error);
  return level;
}

MgLevel *
mg_test_level (const char *board, const char *pieces, gboolean flip)
{
  return mg_test_build (mg_test_spec (board, pieces, flip));
}

/* Moves a random walk's worth of tiles, from @start, out of @picture. */
static MgShape *
cut_piece (MgRandom *random, MgGlaze *picture, int width, int height, int start)
{
  static const MgCell steps[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  g_autofree MgGlaze *grid = g_strnfill ((gsize) width * height, MG_GLAZE_NONE);
  int at = start;

  for (guint left = 3 + mg_random_below (random, 8); left > 0; left--)
    {
      MgCell step = steps[mg_random_below (random, G_N_ELEMENTS (steps))];
      int next = CLAMP (at / width + step.y, 0, height - 1) * width +
                 CLAMP (at % width + step.x, 0, width - 1);

      if (grid[at] == MG_GLAZE_NONE)
        grid[at] = picture[at];
      picture[at] = MG_GLAZE_NONE;
      if (picture[next] != MG_GLAZE_NONE || grid[next] != MG_GLAZE_NONE)
        at = next;
    }

  return mg_shape_new (width, height, grid);
}

static void
add_scrambled_piece (MgRandom *random, MgLevelSpec *spec, const MgShape *cut)
{
  MgCell at;
  g_autoptr (MgShape) trimmed = mg_shape_trim (cut, &at);
  MgOrientation scramble = mg_random_below (random, spec->flip ? 8 : 4);
  g_autoptr (MgShape) written = mg_shape_orient (trimmed, scramble);
  gboolean aligned = at.x % 2 == 0 && at.y % 2 == 0 && mg_random_below (random, 3) == 0;
  MgSpecPlacement placement = { spec->pieces->len, at.x, at.y, mg_orientation_invert (scramble) };

  mg_level_spec_add_piece (spec, written, 1, aligned ? 2 : 1);
  g_array_append_val (spec->solution, placement);
}

static void
mirror_grid (MgGlaze *grid, int width, int height, MgAxis axis)
{
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      grid[y * width + x] = axis == MG_AXIS_ROW ? grid[y * width + MAX (x, width - 1 - x)]
                                                : grid[MAX (y, height - 1 - y) * width + x];
}

static MgLevelSpec *
make_random_spec (MgRandom *random, int max_side, gboolean is_symmetric)
{
  MgLevelSpec *spec = mg_level_spec_new ();
  int width = 2 + (int) mg_random_below (random, max_side - 1);
  int height = 2 + (int) mg_random_below (random, max_side - 1);
  int area = width * height;
  guint n_glazes = mg_random_below (random, 4);
  guint holes_in_ten = mg_random_below (random, 3);
  guint clues_in_ten = mg_random_below (random, 6);
  g_autofree MgGlaze *picture = g_strnfill (area, MG_GLAZE_NONE);
  g_autofree MgGlaze *board = g_strnfill (area, MG_GLAZE_NONE);

  for (int i = 0; i < area; i++)
    if (i == area - 1 || mg_random_below (random, 10) >= holes_in_ten)
      {
        picture[i] = "#abc"[n_glazes == 0 ? 0 : 1 + mg_random_below (random, n_glazes)];
        board[i] = MG_GLAZE_PLAIN;
        if (mg_random_below (random, 10) < clues_in_ten)
          board[i] = picture[i];
      }

  if (is_symmetric)
    {
      MgAxis axis = mg_random_below (random, 2);

      mirror_grid (picture, width, height, axis);
      mirror_grid (board, width, height, axis);
    }

  spec->board = mg_shape_new (width, height, board);
  spec->flip = mg_random_below (random, 2) == 0;
  for (int i = 0; i < area; i++)
    if (picture[i] != MG_GLAZE_NONE)
      {
        g_autoptr (MgShape) cut = cut_piece (random, picture, width, height, i);

        add_scrambled_piece (random, spec, cut);
      }

  return spec;
}

MgLevelSpec *
mg_test_random_spec (MgRandom *random, int max_side)
{
  return make_random_spec (random, max_side, FALSE);
}

static void
add_true_rules (MgRandom *random, MgLevelSpec *spec, const MgLevel *level, const MgRuleClass *klass)
{
  g_autoptr (GArray) rules = g_array_new (FALSE, FALSE, sizeof (MgRule));
  guint n_wanted = klass->form == MG_RULE_FORM_CHOICE ? 1 : 1 + mg_random_below (random, 4);

  mg_solution_list_true (level->solution, level, klass, rules);
  for (guint i = 0; i < n_wanted && rules->len > 0; i++)
    {
      MgRule rule = g_array_index (rules, MgRule, mg_random_below (random, rules->len));

      rule = mg_rule_shift (rule, level->origin);
      g_array_append_val (spec->rules, rule);
    }
}

static void
fix_piece (MgRandom *random, MgLevelSpec *spec)
{
  guint entry = mg_random_below (random, spec->solution->len);
  MgSpecPlacement placement = g_array_index (spec->solution, MgSpecPlacement, entry);
  MgSpecPiece *piece = &g_array_index (spec->pieces, MgSpecPiece, placement.piece);
  g_autoptr (MgShape) loose = piece->shape;

  *piece = (MgSpecPiece){ mg_shape_orient (loose, placement.orientation),
                          1,
                          piece->align,
                          TRUE,
                          { placement.x, placement.y } };
  g_array_remove_index (spec->solution, entry);
}

static void
add_spares (MgRandom *random, MgLevelSpec *spec)
{
  static const char *const shapes[] = { "a", "ab", "##", "aa/b.", "#/#/#" };
  MgRule rule = { &mg_rule_spare };

  g_array_append_val (spec->rules, rule);
  for (guint left = mg_random_below (random, 3); left > 0; left--)
    {
      g_autoptr (MgShape) shape =
          mg_test_shape (shapes[mg_random_below (random, G_N_ELEMENTS (shapes))]);

      mg_level_spec_add_piece (spec, shape, 1 + mg_random_below (random, 2), 1);
    }
}

static void
falsify (MgRule *rule)
{
  if (rule->klass == &mg_rule_seam || rule->klass == &mg_rule_join)
    rule->klass = rule->klass == &mg_rule_seam ? &mg_rule_join : &mg_rule_seam;
  else if (rule->klass == &mg_rule_size)
    rule->number++;
  else if (rule->klass == &mg_rule_tally)
    rule->number += rule->number > 0 ? -1 : 1;
}

MgLevelSpec *
mg_test_random_ruled_spec (MgRandom *random, int max_side)
{
  MgLevelSpec *spec = make_random_spec (random, max_side, mg_random_below (random, 2) == 0);
  g_autoptr (MgLevel) level = mg_test_build (mg_level_spec_copy (spec));

  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_rule_classes[i]->form > MG_RULE_FORM_FLAG && mg_random_below (random, 5) < 2)
      add_true_rules (random, spec, level, mg_rule_classes[i]);
  while (spec->solution->len > 1 && mg_random_below (random, 4) == 0)
    fix_piece (random, spec);
  if (mg_random_below (random, 4) == 0)
    add_spares (random, spec);

  if (spec->rules->len > 0 && mg_random_below (random, 4) == 0)
    {
      falsify (&g_array_index (spec->rules, MgRule, mg_random_below (random, spec->rules->len)));
      g_array_set_size (spec->solution, 0);
    }

  return spec;
}

MgLevelSpec *
mg_test_spoil (MgRandom *random, MgLevelSpec *spec)
{
  guint variant = mg_random_below (random, 3);

  if (variant > 0)
    g_array_set_size (spec->solution, 0);

  if (variant > 1)
    {
      g_autoptr (MgShape) board = spec->board;
      g_autofree MgGlaze *grid = g_strdup (board->grid);
      const MgTile *cell = &board->tiles[mg_random_below (random, board->n_tiles)];

      grid[cell->y * board->width + cell->x] = "abc"[mg_random_below (random, 3)];
      spec->board = mg_shape_new (board->width, board->height, grid);
    }

  return spec;
}

MgLevel *
mg_test_rectangle (int width, int height, const char *pieces, gboolean flip)
{
  MgLevelSpec *spec = mg_test_spec ("#", pieces, flip);
  g_autofree char *grid = g_strnfill ((gsize) width * height, MG_GLAZE_PLAIN);

  mg_shape_free (spec->board);
  spec->board = mg_shape_new (width, height, grid);
  return mg_test_build (spec);
}

MgLevel *
mg_test_endless_level (void)
{
  return mg_test_rectangle (25, 21, "####/.#..*105", TRUE);
}

MgLevel *
mg_test_random_level (MgRandom *random, int max_side)
{
  return mg_test_build (mg_test_random_spec (random, max_side));
}

guint
mg_test_find_piece (const MgLevel *level, const char *rows, int x, int y, MgFit *fit)
{
  g_autoptr (MgShape) shape = mg_test_shape (rows);

  for (guint k = 0; k < level->n_kinds; k++)
    for (guint i = 0; i < level->kinds[k].n_distinct; i++)
      {
        *fit = (MgFit){ k, level->kinds[k].distinct[i], (gint8) x, (gint8) y };
        if (mg_shape_compare (mg_level_get_shape (level, *fit), shape) == 0)
          return level->kinds[k].first_piece;
      }

  g_error ("no piece looks like %s", rows);
}

guint
mg_test_place (MgPosition *position, const char *rows, int x, int y)
{
  MgFit fit;
  guint piece = mg_test_find_piece (mg_position_get_level (position), rows, x, y, &fit);

  g_assert_true (mg_position_apply (position, mg_move_place (piece, fit)));
  return piece;
}

gboolean
mg_test_fit_is (const MgLevel *level, MgFit fit, const char *rows, int x, int y)
{
  g_autoptr (MgShape) shape = mg_test_shape (rows);

  return fit.x == x && fit.y == y && mg_shape_compare (mg_level_get_shape (level, fit), shape) == 0;
}

MgMove
mg_test_random_move (MgRandom *random, const MgLevel *level)
{
  guint roll = mg_random_below (random, 40);
  MgMove move = { roll < 6 ? MG_MOVE_TO_TRAY : MG_MOVE_PLACE };

  if (roll == 0)
    return (MgMove){ MG_MOVE_RESTART };

  move.piece = mg_random_below (random, level->n_pieces);
  move.orientation = mg_random_below (random, MG_N_ORIENTATIONS);
  move.x = (gint8) ((int) mg_random_below (random, level->board->width + 1) - 1);
  move.y = (gint8) ((int) mg_random_below (random, level->board->height + 1) - 1);

  return move;
}

MgMove
mg_test_random_mark (MgRandom *random, const MgLevel *level)
{
  MgMove move = mg_test_random_move (random, level);

  move.type = MG_MOVE_NOTE + mg_random_below (random, MG_MOVE_DISCARD - MG_MOVE_NOTE + 1);
  if (move.type == MG_MOVE_NOTE)
    {
      move.piece = "\0\1\2ab#"[mg_random_below (random, 6)];
      move.orientation = mg_random_below (random, 4);
    }

  return move;
}

MgPosition *
mg_test_random_position (MgRandom *random, MgLevel *level)
{
  MgPosition *position = mg_position_new (level);

  for (guint left = mg_random_below (random, 40); left > 0; left--)
    mg_position_apply (position, mg_test_random_move (random, level));

  return position;
}
