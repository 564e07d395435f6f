/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-clues.h"

static const guint percent_shown[MG_N_GRADES] = {
  [MG_GRADE_EASY] = 55,
  [MG_GRADE_MEDIUM] = 45,
  [MG_GRADE_HARD] = 38,
  [MG_GRADE_EXPERT] = 33,
};

#define MIN_CLUES 2
#define MAX_CELLS_PER_CLUE 8
#define MAX_TOTAL_EFFORT 2000000 /* over all trials; only pictures far beyond 12×12 come to it */
#define REACH 2                  /* how far a clue counts as crowding another */

typedef struct
{
  const MgLevel *level;
  MgAllowance allowed;
  const MgStop *stop;
  MgGlaze *grid;
  guint n_clues;
  MgOutcome outcome;
  guint64 total_effort;
  guint untried[MG_MAX_CELLS]; /* tiles of the board, in random order */
  guint n_untried;
  guint *bareness; /* over the grid: how much of a cell's surroundings has lost its clues */
} Thinning;

guint
mg_clues_get_percent_shown (MgGrade grade)
{
  return percent_shown[grade];
}

guint
mg_clues_count_wanted_steps (MgGrade grade, guint n_cells)
{
  if (grade == MG_GRADE_EASY || n_cells < (grade == MG_GRADE_EXPERT ? 36 : 25))
    return 1;
  return n_cells < 64 ? 2 : 3;
}

static MgOutcome
take_steps (const Thinning *self)
{
  const MgRuleSet *all = self->level->rules;
  g_autofree MgRule *shown = g_new (MgRule, all->n_rules);
  guint n_shown = 0;

  for (const MgRule *clue = all->rules; clue < all->rules + all->n_rules; clue++)
    if (self->grid[mg_shape_get_index (all->board, clue->cell)] != MG_GLAZE_PLAIN)
      shown[n_shown++] = *clue;

  g_autoptr (MgRuleSet) rules = mg_rule_set_new (all->board, shown, n_shown);
  g_autoptr (MgCandidates) candidates = mg_candidates_new (self->level, rules, self->stop);

  if (candidates == NULL)
    return (MgOutcome){ MG_GRADE_NONE };

  g_autoptr (MgDeduction) deduction = mg_deduction_new (candidates, self->stop);

  return mg_deduction_run (deduction, self->allowed);
}

static guint
get_index (const Thinning *self, const MgTile *tile)
{
  return tile->y * self->level->board->width + tile->x;
}

/* Takes the untried clue that has the most company. */
static const MgTile *
take_most_crowded (Thinning *self)
{
  const MgTile *tiles = self->level->board->tiles;
  guint *best = self->untried;

  for (guint *other = best; other < self->untried + self->n_untried; other++)
    if (self->bareness[get_index (self, &tiles[*other])] <
        self->bareness[get_index (self, &tiles[*best])])
      best = other;

  const MgTile *tile = &tiles[*best];

  *best = self->untried[--self->n_untried];
  return tile;
}

/* A cell beyond the edge would count as neither bare nor shown, and the rim would then lose its
 * clues first. So the board is mirrored in its edges. */
static int
reflect (int place, int length)
{
  int inside = place < 0 ? -place - 1 : MIN (place, 2 * length - place - 1);

  return CLAMP (inside, 0, length - 1);
}

static void
spread_bareness (Thinning *self, const MgTile *tile)
{
  const MgShape *board = self->level->board;

  for (int dy = -REACH; dy <= REACH; dy++)
    for (int dx = -REACH; dx <= REACH; dx++)
      {
        int x = reflect (tile->x + dx, board->width);
        int y = reflect (tile->y + dy, board->height);

        self->bareness[y * board->width + x] += MAX (ABS (dx), ABS (dy)) == REACH ? 1 : 3;
      }
}

static void
try_hiding (Thinning *self, const MgTile *tile)
{
  self->grid[get_index (self, tile)] = MG_GLAZE_PLAIN;

  MgOutcome outcome = take_steps (self);

  self->total_effort += outcome.effort;
  if (outcome.grade == MG_GRADE_NONE)
    {
      self->grid[get_index (self, tile)] = tile->glaze;
      return;
    }

  self->outcome = outcome;
  self->n_clues--;
  spread_bareness (self, tile);
}

static gboolean
is_thin_enough (const Thinning *self)
{
  MgGrade grade = self->allowed.grade;
  guint n_cells = self->level->board->n_tiles;

  if (self->n_clues <= MAX (MIN_CLUES, n_cells / MAX_CELLS_PER_CLUE))
    return TRUE;

  if (self->outcome.n_steps[grade] < mg_clues_count_wanted_steps (grade, n_cells))
    return FALSE;

  return self->n_clues * 100 <= n_cells * percent_shown[grade] ||
         self->total_effort > MAX_TOTAL_EFFORT;
}

static MgLevel *
make_level (const Thinning *self)
{
  const MgLevel *level = self->level;
  const MgShape *written = level->spec->board;
  g_autofree MgGlaze *grid = g_strdup (written->grid);
  MgLevelSpec *spec = mg_level_spec_copy (level->spec);

  for (guint i = 0; i < written->n_tiles; i++)
    grid[written->tiles[i].y * written->width + written->tiles[i].x] =
        self->grid[get_index (self, &level->board->tiles[i])];

  mg_shape_free (spec->board);
  spec->board = mg_shape_new (written->width, written->height, grid);

  return mg_level_new (spec, NULL);
}

MgLevel *
mg_clues_thin (const MgLevel *level,
               MgAllowance allowed,
               MgRandom *random,
               const MgStop *stop,
               MgOutcome *outcome)
{
  const MgShape *board = level->board;
  g_autofree MgGlaze *grid = g_strdup (board->grid);
  g_autofree guint *bareness = g_new0 (guint, (gsize) board->width * board->height);
  Thinning self = { level, allowed, stop, grid, board->n_tiles, .bareness = bareness };

  for (; self.n_untried < board->n_tiles; self.n_untried++)
    self.untried[self.n_untried] = self.n_untried;
  mg_random_shuffle (random, self.untried, self.n_untried);

  self.outcome = take_steps (&self);
  while (self.n_untried > 0 && !is_thin_enough (&self) && !mg_stop_is_due (stop))
    try_hiding (&self, take_most_crowded (&self));

  *outcome = self.outcome;
  return make_level (&self);
}
