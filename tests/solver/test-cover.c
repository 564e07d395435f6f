/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-cover.h"
#include "mg-position.h"
#include "mg-test-levels.h"

/* Works out by the rules alone how many candidates each target has in @position. */
static guint *
count_by_rules (const MgCandidates *candidates, const MgPosition *position, const guint *n_used)
{
  const MgLevel *level = candidates->level;
  const MgShape *board = level->board;
  guint *counts = g_new0 (guint, candidates->n_targets);

  for (guint k = 0; k < level->n_kinds; k++)
    for (guint i = 0; n_used[k] < level->kinds[k].count && i < level->kinds[k].n_distinct; i++)
      for (int at = 0; at < board->width * board->height; at++)
        {
          MgFit fit = { k, level->kinds[k].distinct[i], (gint8) (at % board->width),
                        (gint8) (at / board->width) };
          const MgShape *shape = mg_level_get_shape (level, fit);

          if (!mg_position_fits (position, level->kinds[k].first_piece + n_used[k], fit) ||
              !mg_level_matches_clues (level, fit))
            continue;

          counts[board->n_tiles + k]++;
          for (guint cell = 0; cell < board->n_tiles; cell++)
            counts[cell] += mg_shape_at (shape, board->tiles[cell].x - fit.x,
                                         board->tiles[cell].y - fit.y) != MG_GLAZE_NONE;
        }

  return counts;
}

static guint
count_by_walking (const MgCover *cover, guint target)
{
  guint count = 0;

  for (int at = mg_cover_next (cover, target, 0); at != MG_NO_CANDIDATE;
       at = mg_cover_next (cover, target, at + 1))
    count++;
  return count;
}

static guint
count_wanted (const MgPosition *position, const guint *n_used, guint target)
{
  const MgLevel *level = mg_position_get_level (position);
  const MgShape *board = level->board;

  if (target >= board->n_tiles)
    return level->kinds[target - board->n_tiles].count - n_used[target - board->n_tiles];
  return mg_position_get_piece_at (position, board->tiles[target].x, board->tiles[target].y) ==
         MG_NO_PIECE;
}

static void
assert_follows_rules (MgLevel *level, const MgCandidates *candidates, const MgCover *cover)
{
  g_autoptr (MgPosition) position = mg_position_new (level);
  guint n_used[MG_MAX_PIECES] = { 0 };
  int dead_end = MG_NO_TARGET;

  for (guint i = 0; i < mg_cover_get_n_placed (cover); i++)
    {
      MgFit fit = candidates->fits[mg_cover_get_placed (cover, i)];
      guint piece = level->kinds[fit.kind].first_piece + n_used[fit.kind]++;

      g_assert_true (mg_position_apply (position, mg_move_place (piece, fit)));
    }

  g_autofree guint *counts = count_by_rules (candidates, position, n_used);

  for (int target = (int) candidates->n_targets - 1; target >= 0; target--)
    {
      guint n_wanted = count_wanted (position, n_used, target);

      g_assert_cmpuint (count_by_walking (cover, target), ==, counts[target]);
      for (guint limit = 1; limit < 1000; limit *= 2)
        g_assert_cmpuint (mg_cover_count (cover, target, limit), ==, MIN (counts[target], limit));
      g_assert_cmpint (mg_cover_is_choice (cover, target), ==, n_wanted == 1);
      if (n_wanted > 0 && counts[target] == 0)
        dead_end = target;
    }

  g_assert_cmpint (mg_cover_find_dead_end (cover), ==, dead_end);
  g_assert_cmpint (mg_cover_is_solved (cover), ==, mg_position_is_solved (position));
}

static void
assert_follows_forced (const MgCandidates *candidates, MgCover *cover)
{
  int dead_end = mg_cover_follow_forced (cover);

  g_assert_cmpint (dead_end == MG_NO_TARGET, ==, mg_cover_find_dead_end (cover) == MG_NO_TARGET);
  if (dead_end != MG_NO_TARGET)
    g_assert_cmpuint (mg_cover_count (cover, dead_end, 1), ==, 0);
  else
    for (guint target = 0; target < candidates->n_targets; target++)
      g_assert_true (!mg_cover_is_choice (cover, target) || mg_cover_count (cover, target, 2) == 2);
}

static void
test_random_walk (void)
{
  MgRandom random = MG_RANDOM_INIT (1);

  for (guint round = 0; round < 100; round++)
    {
      g_autoptr (MgLevel) level = mg_test_random_level (&random, 7);
      g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);
      g_autoptr (MgCover) cover = mg_cover_new (candidates);

      for (guint move = 0; move < 20; move++)
        {
          guint target = mg_random_below (&random, candidates->n_targets);
          int candidate =
              mg_cover_next (cover, target, mg_random_below (&random, candidates->n_fits));

          if (candidate != MG_NO_CANDIDATE)
            mg_cover_place (cover, candidate);
          else if (move % 4 == 0)
            mg_cover_rewind (cover, mg_random_below (&random, level->n_pieces));
          else if (move % 4 == 1)
            assert_follows_forced (candidates, cover);
          assert_follows_rules (level, candidates, cover);
        }
    }
}

static void
test_other_clues (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("abc", "ab c", FALSE);
  g_autoptr (MgShape) clues = mg_test_shape ("#b#");
  g_autoptr (MgCandidates) shown = mg_candidates_new (level, NULL, NULL);
  g_autoptr (MgCandidates) hidden = mg_candidates_new (level, clues, NULL);
  MgFit fit;

  mg_test_find_piece (level, "ba", 1, 0, &fit);
  g_assert_cmpuint (shown->n_fits, ==, 2);
  g_assert_cmpuint (hidden->n_fits, ==, 4);
  g_assert_cmpint (mg_candidates_find (shown, fit), ==, MG_NO_CANDIDATE);
  g_assert_true (mg_level_fits_equal (level, hidden->fits[mg_candidates_find (hidden, fit)], fit));
}

static void
test_stopped_while_listing (void)
{
  g_autoptr (MgLevel) level = mg_test_level ("##", "##", FALSE);
  MgStop stop = { 0 };

  mg_stop_request (&stop);
  g_assert_null (mg_candidates_new (level, NULL, &stop));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cover/random-walk", test_random_walk);
  g_test_add_func ("/cover/other-clues", test_other_clues);
  g_test_add_func ("/cover/stopped-while-listing", test_stopped_while_listing);
  return g_test_run ();
}
