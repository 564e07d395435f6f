/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-naive.h"

#include "mg-oracle.h"

struct _MgNaive
{
  const MgLevel *level;
  GArray *placed; /* both of MgFit */
  GArray *candidates;
};

static MgNaive *
new_without_candidates (const MgLevel *level)
{
  MgNaive *self = g_new (MgNaive, 1);

  self->level = level;
  self->placed = g_array_new (FALSE, FALSE, sizeof (MgFit));
  self->candidates = g_array_new (FALSE, FALSE, sizeof (MgFit));

  return self;
}

MgNaive *
mg_naive_new (const MgLevel *level)
{
  MgNaive *self = new_without_candidates (level);

  for (guint k = 0; k < level->n_kinds; k++)
    for (guint i = 0; i < level->kinds[k].n_distinct; i++)
      for (int y = 0; y < level->board->height; y++)
        for (int x = 0; x < level->board->width; x++)
          {
            MgFit fit = { k, level->kinds[k].distinct[i], (gint8) x, (gint8) y };

            if (mg_level_admits (level, fit) && mg_oracle_is_candidate (level, &fit, 1))
              g_array_append_val (self->candidates, fit);
          }

  return self;
}

void
mg_naive_free (MgNaive *self)
{
  g_array_unref (self->placed);
  g_array_unref (self->candidates);
  g_free (self);
}

static gboolean
serves (const MgLevel *level, MgFit fit, MgSubject subject)
{
  if (subject.is_piece)
    return fit.kind == subject.kind;
  return mg_shape_at (mg_level_get_shape (level, fit), subject.cell.x - fit.x,
                      subject.cell.y - fit.y) != MG_GLAZE_NONE;
}

static gboolean
overlap (const MgLevel *level, MgFit a, MgFit b)
{
  const MgShape *shape = mg_level_get_shape (level, a);

  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    if (serves (level, b, (MgSubject){ .cell = { a.x + tile->x, a.y + tile->y } }))
      return TRUE;
  return FALSE;
}

static guint
count_serving (const MgLevel *level, const GArray *fits, MgSubject subject)
{
  guint count = 0;

  for (guint i = 0; i < fits->len; i++)
    count += serves (level, g_array_index (fits, MgFit, i), subject);
  return count;
}

/* How many more pieces @subject needs. */
static guint
count_wanted (const MgNaive *self, MgSubject subject)
{
  if (subject.is_piece ? mg_oracle_has_spares (self->level)
                       : !mg_oracle_is_floor (self->level, subject.cell))
    return 0;

  guint total = subject.is_piece ? self->level->kinds[subject.kind].count : 1;

  return total - count_serving (self->level, self->placed, subject);
}

MgNaive *
mg_naive_place (const MgNaive *self, MgFit fit)
{
  MgNaive *next = new_without_candidates (self->level);
  gboolean is_last =
      count_serving (self->level, self->placed, (MgSubject){ TRUE, .kind = fit.kind }) + 1 ==
      self->level->kinds[fit.kind].count;

  g_array_append_vals (next->placed, self->placed->data, self->placed->len);
  g_array_append_val (next->placed, fit);
  for (guint i = 0; i < self->candidates->len; i++)
    {
      MgFit other = g_array_index (self->candidates, MgFit, i);

      if ((is_last && other.kind == fit.kind) || overlap (self->level, fit, other))
        continue;

      g_array_append_val (next->placed, other);
      if (self->level->spec->rules->len == 0 ||
          mg_oracle_is_candidate (self->level, (MgFit *) next->placed->data, next->placed->len))
        g_array_append_val (next->candidates, other);
      g_array_set_size (next->placed, next->placed->len - 1);
    }

  return next;
}

gboolean
mg_naive_is_open (const MgNaive *self, MgSubject subject)
{
  return count_wanted (self, subject) > 0;
}

guint
mg_naive_count (const MgNaive *self, MgSubject subject)
{
  return count_serving (self->level, self->candidates, subject);
}

gboolean
mg_naive_is_candidate (const MgNaive *self, MgSubject subject, MgFit fit)
{
  for (guint i = 0; i < self->candidates->len; i++)
    if (mg_level_fits_equal (self->level, fit, g_array_index (self->candidates, MgFit, i)))
      return serves (self->level, fit, subject);
  return FALSE;
}

/* Gives each cell and kind in turn as @nth counts up, then returns FALSE. */
static gboolean
get_subject (const MgNaive *self, guint nth, MgSubject *subject)
{
  const MgShape *board = self->level->board;

  if (nth < board->n_tiles)
    *subject = (MgSubject){ .cell = { board->tiles[nth].x, board->tiles[nth].y } };
  else
    *subject = (MgSubject){ TRUE, .kind = nth - board->n_tiles };

  return nth < board->n_tiles + self->level->n_kinds;
}

gboolean
mg_naive_is_forced (const MgNaive *self, MgFit fit)
{
  MgSubject subject;

  for (guint i = 0; get_subject (self, i, &subject); i++)
    if (mg_naive_is_candidate (self, subject, fit) && count_wanted (self, subject) == 1 &&
        mg_naive_count (self, subject) == 1)
      return TRUE;
  return FALSE;
}

gboolean
mg_naive_is_dead_end (const MgNaive *self)
{
  MgSubject subject;

  for (guint i = 0; get_subject (self, i, &subject); i++)
    if (mg_naive_is_open (self, subject) && mg_naive_count (self, subject) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
find_forced (const MgNaive *self, MgFit *move)
{
  MgSubject subject;

  for (guint i = 0; get_subject (self, i, &subject); i++)
    if (count_wanted (self, subject) == 1 && mg_naive_count (self, subject) == 1)
      for (guint c = 0; c < self->candidates->len; c++)
        {
          *move = g_array_index (self->candidates, MgFit, c);
          if (serves (self->level, *move, subject))
            return TRUE;
        }

  return FALSE;
}

static gboolean
is_refuted (const MgNaive *self,
            MgFit fit,
            MgGrade grade) /* NOLINT(misc-no-recursion): a call a piece */
{
  if (grade == MG_GRADE_EASY)
    return FALSE;

  g_autoptr (MgNaive) next = mg_naive_place (self, fit);

  return mg_naive_is_dead_end (next) ||
         (grade >= MG_GRADE_HARD && find_forced (next, &fit) && is_refuted (next, fit, grade));
}

static gboolean
leaves_one (const MgNaive *self, MgSubject subject, MgGrade grade, MgFit *move)
{
  guint n_left = 0;

  for (guint i = 0; i < self->candidates->len; i++)
    {
      MgFit fit = g_array_index (self->candidates, MgFit, i);

      if (serves (self->level, fit, subject) && !is_refuted (self, fit, grade))
        {
          *move = fit;
          n_left++;
        }
    }

  return n_left == 1;
}

guint
mg_naive_find_step (const MgNaive *self, MgGrade grade, MgFit *move)
{
  static const guint most[MG_N_GRADES] = { 0, 1, 3, 3, 6 };
  MgSubject subject;

  for (guint n = 1; n <= most[grade]; n++)
    for (guint i = 0; get_subject (self, i, &subject); i++)
      if (count_wanted (self, subject) == 1 && mg_naive_count (self, subject) == n &&
          leaves_one (self, subject, grade, move))
        return n;

  return 0;
}

static gboolean
finishes (const MgNaive *self, MgGrade grade) /* NOLINT(misc-no-recursion): a call a piece */
{
  MgFit move;

  if (mg_naive_find_step (self, grade, &move) == 0)
    return mg_oracle_is_solution (self->level, (MgFit *) self->placed->data, self->placed->len);

  g_autoptr (MgNaive) next = mg_naive_place (self, move);

  return finishes (next, grade);
}

MgGrade
mg_naive_grade (const MgLevel *level)
{
  g_autoptr (MgNaive) empty = mg_naive_new (level);

  for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
    if (finishes (empty, grade))
      return grade;
  return MG_GRADE_NONE;
}
