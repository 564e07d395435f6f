/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-repair.h"

#include "mg-deduction.h"

#define PATIENCE 400 /* recuts without progress, after which a fresh cut is the better hope */

/* A cut, and how far the steps get on it. */
typedef struct
{
  MgCut *cut;
  MgLevel *level;
  GArray *stuck; /* MgCell: those left empty, on the board as written */
  guint doubt;   /* the candidates left, which falls more smoothly than the cells do */
} Trial;

static void
trial_free (Trial *self)
{
  mg_cut_free (self->cut);
  mg_level_unref (self->level);
  g_array_unref (self->stuck);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trial, trial_free)

static Trial *
trial_new (MgCut *cut, MgGrade grade, const MgStop *stop)
{
  Trial *self = g_new0 (Trial, 1);

  self->cut = cut;
  self->level = mg_cut_make_level (cut);
  self->stuck = g_array_new (FALSE, FALSE, sizeof (MgCell));

  g_autoptr (MgCandidates) candidates = mg_candidates_new (self->level, NULL, NULL);
  g_autoptr (MgDeduction) deduction = mg_deduction_new (candidates, stop);
  const MgCover *cover = mg_deduction_get_cover (deduction);
  const MgTile *tiles = self->level->spec->board->tiles;

  mg_deduction_run (deduction, grade);
  for (guint i = 0; i < candidates->n_cells; i++)
    if (mg_cover_is_choice (cover, i))
      {
        MgCell cell = { tiles[i].x, tiles[i].y };

        g_array_append_val (self->stuck, cell);
        self->doubt += mg_cover_count (cover, i, G_MAXUINT);
      }

  return self;
}

MgLevel *
mg_repair (MgCut *cut, MgGrade grade, MgRandom *random, guint *recuts_left, const MgStop *stop)
{
  g_autoptr (Trial) best = trial_new (cut, grade, stop);

  for (guint n_idle = 0; best->stuck->len > 0; n_idle++)
    {
      if (n_idle == PATIENCE || *recuts_left == 0 || mg_stop_is_due (stop))
        return NULL;
      --*recuts_left;

      guint nth = mg_random_below (random, best->stuck->len);
      MgCut *varied = mg_cut_vary (best->cut, g_array_index (best->stuck, MgCell, nth));
      g_autoptr (Trial) trial = varied != NULL ? trial_new (varied, grade, stop) : NULL;

      if (trial == NULL || trial->doubt > best->doubt)
        continue;
      if (trial->doubt < best->doubt)
        n_idle = 0;

      trial_free (best);
      best = g_steal_pointer (&trial);
    }

  return mg_level_ref (best->level);
}
