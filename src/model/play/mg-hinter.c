/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-hinter.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mg-hint-text.h"
#include "mg-search-task.h"

typedef struct
{
  MgSolver *solver;
  MgPosition *position;
  MgHint hint;
} Search;

struct _MgHinter
{
  GObject parent_instance;

  MgGame *game;
  MgHintStage stage;
  GCancellable *search;
  guint patience_id;
  guint early_presses; /* made while thinking */
  MgHint hint;
  guint index; /* of the beat */
  MgBeat beat;

  /* The board that the hint is about. */
  MgFit fits[MG_MAX_PIECES];
  guint n_fits;
};

G_DEFINE_FINAL_TYPE (MgHinter, mg_hinter, G_TYPE_OBJECT)

static guint changed_signal;
static guint told_signal;

static void
set_stage (MgHinter *self, MgHintStage stage)
{
  g_clear_handle_id (&self->patience_id, g_source_remove);
  self->stage = stage;
  g_signal_emit (self, changed_signal, 0);
}

static void
show_beat (MgHinter *self, guint index)
{
  self->index = index;
  mg_walk_get_beat (mg_game_get_position (self->game), &self->hint, index, &self->beat);
  if (self->beat.type == MG_BEAT_WHERE)
    set_stage (self, MG_HINT_STAGE_WHERE);
  else
    set_stage (self, self->beat.type == MG_BEAT_VERDICT ? MG_HINT_STAGE_WHY : MG_HINT_STAGE_WALK);
}

static void
search_free (gpointer data)
{
  Search *search = data;

  mg_solver_unref (search->solver);
  mg_position_free (search->position);
  g_free (search);
}

static void
find_hint (gpointer data, const MgStop *stop)
{
  Search *search = data;

  /* This fails only when cancelled, and then nobody reads the result. */
  mg_hint_find (search->solver, search->position, stop, &search->hint);
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Search *search = mg_search_task_finish (result);
  MgHinter *self = user_data;

  if (search == NULL)
    return;

  self->hint = search->hint;
  if (self->hint.type != MG_HINT_UNSOLVABLE)
    g_signal_emit (self, told_signal, 0);
  show_beat (self, 0);

  for (guint left = MIN (self->early_presses, 2); left > 0 && self->stage != MG_HINT_STAGE_NONE;
       left--)
    mg_hinter_press (self);
}

/* A hint that comes this late must not make its move unasked. */
static void
stumped_cb (gpointer data)
{
  MgHinter *self = data;

  self->patience_id = 0;
  self->early_presses = 0;
  set_stage (self, MG_HINT_STAGE_STUMPED);
}

static void
start_thinking (MgHinter *self)
{
  const MgPosition *position = mg_game_get_position (self->game);
  Search *search = g_new0 (Search, 1);

  search->solver = mg_solver_ref (mg_game_get_solver (self->game));
  search->position = mg_position_copy (position);
  self->n_fits = mg_position_list_fits (position, self->fits);
  self->early_presses = 0;
  g_clear_object (&self->search);
  self->search = g_cancellable_new ();
  mg_search_task_run (find_hint, search, search_free, 0, self->search, found_cb, self);
  set_stage (self, MG_HINT_STAGE_THINKING);
  self->patience_id = g_timeout_add_once (MG_PATIENCE_MILLISECONDS, stumped_cb, self);
}

static void
game_changed_cb (MgHinter *self)
{
  MgFit fits[MG_MAX_PIECES];
  guint n_fits = mg_position_list_fits (mg_game_get_position (self->game), fits);

  if (n_fits != self->n_fits || memcmp (fits, self->fits, n_fits * sizeof *fits) != 0)
    mg_hinter_dismiss (self);
}

static void
mg_hinter_finalize (GObject *object)
{
  MgHinter *self = MG_HINTER (object);

  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_handle_id (&self->patience_id, g_source_remove);
  g_object_unref (self->game);

  G_OBJECT_CLASS (mg_hinter_parent_class)->finalize (object);
}

static void
mg_hinter_class_init (MgHinterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_hinter_finalize;

  changed_signal = g_signal_new ("changed", MG_TYPE_HINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  told_signal =
      g_signal_new ("told", MG_TYPE_HINTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mg_hinter_init (MgHinter *self)
{
}

MgHinter *
mg_hinter_new (MgGame *game)
{
  MgHinter *self = g_object_new (MG_TYPE_HINTER, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "changed", G_CALLBACK (game_changed_cb), self, G_CONNECT_SWAPPED);

  return self;
}

MgGame *
mg_hinter_get_game (MgHinter *self)
{
  return self->game;
}

static void
make_move (MgHinter *self)
{
  const MgHint *hint = &self->hint;

  /* Told first, so that a winning move is scored with it. */
  g_signal_emit (self, told_signal, 0);
  mg_game_play (self->game, mg_hint_is_about_mistake (hint)
                                ? mg_move_to_tray (hint->piece, hint->fit.orientation)
                                : mg_move_place (hint->piece, hint->fit));
}

void
mg_hinter_press (MgHinter *self)
{
  if (mg_game_get_solved (self->game) || self->stage == MG_HINT_STAGE_STUMPED)
    return;

  if (self->stage == MG_HINT_STAGE_NONE)
    start_thinking (self);
  else if (self->stage == MG_HINT_STAGE_THINKING)
    self->early_presses++;
  else if (self->hint.type == MG_HINT_UNSOLVABLE)
    mg_hinter_dismiss (self);
  else if (self->stage == MG_HINT_STAGE_WHY)
    make_move (self);
  else
    {
      if (self->stage == MG_HINT_STAGE_WHERE)
        g_signal_emit (self, told_signal, 0);
      show_beat (self, self->index + 1);
    }
}

void
mg_hinter_dismiss (MgHinter *self)
{
  g_cancellable_cancel (self->search);
  if (self->stage != MG_HINT_STAGE_NONE)
    set_stage (self, MG_HINT_STAGE_NONE);
}

void
mg_hinter_rest (MgHinter *self)
{
  if (mg_hinter_get_hint (self) == NULL)
    mg_hinter_dismiss (self);
}

gboolean
mg_hinter_can_rewind (MgHinter *self)
{
  return self->stage == MG_HINT_STAGE_STUMPED && mg_game_can_rewind (self->game);
}

void
mg_hinter_rewind (MgHinter *self)
{
  if (!mg_hinter_can_rewind (self))
    return;

  g_signal_emit (self, told_signal, 0);
  mg_game_rewind (self->game);
}

MgHintStage
mg_hinter_get_stage (MgHinter *self)
{
  return self->stage;
}

const MgHint *
mg_hinter_get_hint (MgHinter *self)
{
  return self->stage >= MG_HINT_STAGE_WHERE ? &self->hint : NULL;
}

const char *
mg_hinter_get_label (MgHinter *self)
{
  static const char *const labels[] = {
    [MG_HINT_STAGE_NONE] = N_ ("Hint"),
    [MG_HINT_STAGE_THINKING] = N_ ("Hint"),
    [MG_HINT_STAGE_STUMPED] = N_ ("Hint"),
    [MG_HINT_STAGE_WHERE] = N_ ("Why?"),
    [MG_HINT_STAGE_WALK] = N_ ("Next"),
    /* Translators: the button that makes the move that a
       hint has explained. Keep it short. */
    [MG_HINT_STAGE_WHY] = N_ ("Do It"),
  };

  if (self->stage == MG_HINT_STAGE_WHERE && self->hint.type == MG_HINT_UNSOLVABLE)
    return _ (labels[MG_HINT_STAGE_NONE]);
  return _ (labels[self->stage]);
}

const MgBeat *
mg_hinter_get_beat (MgHinter *self)
{
  return self->stage >= MG_HINT_STAGE_WHERE ? &self->beat : NULL;
}

gboolean
mg_hinter_can_turn (MgHinter *self, int step)
{
  return self->stage > MG_HINT_STAGE_WHERE && (int) self->index + step >= 1 &&
         self->index + step < mg_walk_count_beats (&self->hint);
}

void
mg_hinter_turn (MgHinter *self, int step)
{
  if (mg_hinter_can_turn (self, step))
    show_beat (self, self->index + step);
}

char *
mg_hinter_dup_text (MgHinter *self)
{
  if (self->stage >= MG_HINT_STAGE_WHERE)
    return mg_hint_text_say (mg_game_get_position (self->game), &self->hint, &self->beat);
  if (self->stage == MG_HINT_STAGE_STUMPED)
    return g_strdup (_ ("No hint is known yet. The search goes on until you move a piece."));
  return g_strdup (_ ("Searching for a hint…"));
}

char *
mg_hinter_dup_speech (MgHinter *self)
{
  if (self->stage < MG_HINT_STAGE_WHERE)
    return mg_hinter_dup_text (self);
  return mg_hint_text_speak (mg_game_get_position (self->game), &self->hint, &self->beat);
}
