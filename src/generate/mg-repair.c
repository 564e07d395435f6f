/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-repair.h"

#define VARIED_RECUTS 200 /* after these, every other recut gives up variety */
#define PATIENCE 400      /* recuts without progress, after which a fresh cut is the better hope */

/* A piece that the steps did not place. */
typedef struct
{
  MgCell cell; /* one that it covers, on the board as written */
  guint blame; /* the candidates left for it, shared among its twins */
} Suspect;

/* A cut, and how far the steps get on it. */
typedef struct
{
  MgCut *cut;
  MgLevel *level;
  Suspect suspects[MG_MAX_PIECES];
  guint n_suspects;
  guint blame;
  guint doubt; /* the candidates left for all cells, which falls more smoothly than the suspects */
} Trial;

static void
trial_free (Trial *self)
{
  mg_cut_free (self->cut);
  mg_level_unref (self->level);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trial, trial_free)

static void
add_suspect (Trial *self, MgFit fit, guint n_candidates)
{
  const MgLevel *level = self->level;
  const MgTile *tile = mg_level_get_shape (level, fit)->tiles;
  Suspect *suspect = &self->suspects[self->n_suspects++];

  suspect->cell = (MgCell){ level->origin.x + fit.x + tile->x, level->origin.y + fit.y + tile->y };
  suspect->blame = MAX (n_candidates / level->kinds[fit.kind].count, 1);
  self->blame += suspect->blame;
}

/* Returns whether the cut suits @dress. If not, any piece may be to blame. */
static gboolean
dress_level (Trial *self, MgDressFunc dress, gpointer data)
{
  guint n_faults = 0;
  MgLevel *dressed = dress (self->level, data, &n_faults);

  if (dressed == NULL)
    {
      self->doubt = G_MAXUINT / 2 + n_faults;
      for (guint i = 0; i < self->level->solution->n_fits; i++)
        add_suspect (self, self->level->solution->fits[i], 1);
      return FALSE;
    }

  mg_level_unref (self->level);
  self->level = dressed;
  return TRUE;
}

static Trial *
trial_new (MgCut *cut, MgDressFunc dress, gpointer data, MgAllowance allowed, const MgStop *stop)
{
  Trial *self = g_new0 (Trial, 1);

  self->cut = cut;
  self->level = mg_cut_make_level (cut);
  if (dress != NULL && !dress_level (self, dress, data))
    return self;

  g_autoptr (MgCandidates) candidates = mg_candidates_new (self->level, NULL, NULL);
  g_autoptr (MgDeduction) deduction = mg_deduction_new (candidates, stop);
  const MgCover *cover = mg_deduction_get_cover (deduction);

  mg_deduction_run (deduction, allowed);
  for (guint cell = 0; cell < candidates->n_cells; cell++)
    self->doubt += mg_cover_count (cover, cell, G_MAXUINT);

  for (guint i = 0; i < self->level->solution->n_fits; i++)
    {
      MgFit fit = self->level->solution->fits[i];

      if (mg_cover_is_live (cover, mg_candidates_find (candidates, fit)))
        add_suspect (self, fit, mg_cover_count (cover, candidates->n_cells + fit.kind, G_MAXUINT));
    }

  return self;
}

static MgCell
pick_suspect (const Trial *self, MgRandom *random)
{
  const Suspect *suspect = self->suspects;

  for (guint lot = mg_random_below (random, self->blame); lot >= suspect->blame; suspect++)
    lot -= suspect->blame;

  return suspect->cell;
}

MgLevel *
mg_repair (MgCut *cut,
           MgDressFunc dress,
           gpointer data,
           MgAllowance allowed,
           MgRandom *random,
           guint *recuts_left,
           const MgStop *stop)
{
  g_autoptr (Trial) best = trial_new (cut, dress, data, allowed, stop);

  for (guint n_recuts = 0, n_idle = 0; best->n_suspects > 0; n_recuts++, n_idle++)
    {
      if (n_idle == PATIENCE || *recuts_left == 0 || mg_stop_is_due (stop))
        return NULL;
      --*recuts_left;

      MgCell cell = pick_suspect (best, random);
      MgCut *varied = mg_cut_vary (best->cut, cell, n_recuts >= VARIED_RECUTS && n_recuts % 2 == 0);
      g_autoptr (Trial) trial =
          varied != NULL ? trial_new (varied, dress, data, allowed, stop) : NULL;

      if (trial == NULL || trial->doubt > best->doubt)
        continue;
      if (trial->doubt < best->doubt)
        n_idle = 0;

      trial_free (best);
      best = g_steal_pointer (&trial);
    }

  return mg_level_ref (best->level);
}
