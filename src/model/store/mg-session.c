/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-session-private.h"

#include "mg-daily-level.h"
#include "mg-describe.h"
#include "mg-entry-private.h"
#include "mg-slips.h"

/* The most play time that a crash can lose. */
#define AUTOSAVE_MILLISECONDS 10000

struct _MgSession
{
  GObject parent_instance;

  MgGame *game;
  MgHinter *hinter;
  MgEntry *entry;
  MgRecord record;
  GArray *solution; /* MgMove */
  gboolean running;

  /* The attempt. */
  MgTimer timer;
  guint64 saved_milliseconds;
  MgSlips *slips;
  MgTally tally;  /* but for its time */
  gboolean moved; /* since the game's last "changed" */
  gboolean finished;
  gboolean new_best;
};

G_DEFINE_FINAL_TYPE (MgSession, mg_session, G_TYPE_OBJECT)

enum
{
  PROP_SECONDS = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint finished_signal;

static MgTrayOrder
get_dealt_order (MgSession *self)
{
  MgTrayOrder order;

  mg_tray_order_init (&order, mg_game_get_position (self->game));
  return order;
}

static void
save (MgSession *self)
{
  self->saved_milliseconds = mg_timer_get_milliseconds (&self->timer);
  if (self->entry == NULL)
    return;

  MgLevel *level = mg_game_get_level (self->game);
  MgTrayOrder dealt = get_dealt_order (self);
  g_autoptr (MgProgress) progress =
      mg_progress_new (level->id, mg_entry_get_info (self->entry)->title);

  progress->record = self->record;
  g_array_append_vals (progress->solution, self->solution->data, self->solution->len);
  progress->tally = mg_session_get_tally (self);
  progress->finished = self->finished;
  progress->n_done =
      mg_history_save (mg_game_get_history (self->game), MG_PROGRESS_MAX_MOVES, progress->moves);
  progress->n_placed = mg_position_get_n_placed (mg_game_get_position (self->game));
  mg_slips_save (self->slips, MG_PROGRESS_MAX_MOVES, progress->excused);
  if (!mg_tray_order_equal (mg_game_get_order (self->game), &dealt))
    progress->order = *mg_game_get_order (self->game);

  mg_entry_save (self->entry, progress, level);
}

static void
save_as_played (MgSession *self)
{
  self->record.played_at = g_get_real_time ();
  save (self);
  if (self->entry != NULL)
    mg_entry_emit_changed (self->entry);
}

void
mg_session_save_time (MgSession *self)
{
  if (mg_timer_get_milliseconds (&self->timer) != self->saved_milliseconds)
    save (self);
}

static void
tick_cb (gpointer data)
{
  MgSession *self = data;

  if (mg_timer_get_milliseconds (&self->timer) >= self->saved_milliseconds + AUTOSAVE_MILLISECONDS)
    save (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SECONDS]);
}

static void
note_first_win (MgRecord *record)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  record->solved_day = mg_day_from_time (now);
  record->solved_utc_offset = (int) (g_date_time_get_utc_offset (now) / G_TIME_SPAN_SECOND);
}

static void
keep_solution (MgSession *self)
{
  const MgPosition *position = mg_game_get_position (self->game);

  g_array_set_size (self->solution, 0);
  for (guint piece = 0; piece < mg_position_get_level (position)->n_pieces; piece++)
    {
      MgMove move = mg_move_place (piece, mg_position_get_fit (position, piece));

      if (mg_position_is_placed (position, piece))
        g_array_append_val (self->solution, move);
    }
}

static void
finish (MgSession *self)
{
  MgRecord *record = &self->record;
  gboolean first = record->stars == 0;

  self->finished = TRUE;
  mg_timer_set_counting (&self->timer, FALSE);
  keep_solution (self);

  MgScore score = mg_session_get_score (self);

  self->new_best = !first && score.total > record->score;
  mg_record_add_win (record, mg_session_get_tally (self), score);
  if (first)
    note_first_win (record);

  save_as_played (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SECONDS]);
  g_signal_emit (self, finished_signal, 0);
}

static void
game_moved_cb (MgSession *self, int turned)
{
  self->moved = TRUE;
  if (!self->finished)
    self->tally.slips += mg_slips_follow_move (self->slips, turned);
}

static void
game_changed_cb (MgSession *self)
{
  guint n_slips = self->finished ? 0 : mg_slips_look (self->slips);
  gboolean moved = self->moved;
  MgAids aids = self->tally.aids;

  self->moved = FALSE;
  self->tally.slips += n_slips;
  if (!self->finished && mg_slips_saw_verdict (self->slips))
    self->tally.aids |= MG_AID_GUIDED;
  if (!self->finished && mg_game_get_solved (self->game))
    finish (self);
  else if (moved || n_slips > 0 || aids != self->tally.aids)
    save_as_played (self);
}

static void
charge (MgSession *self, MgAids aids, guint asked, guint presses)
{
  if (self->finished || (presses == 0 && (aids & ~self->tally.aids) == 0))
    return;

  self->tally.aids |= aids;
  self->tally.asked += asked;
  self->tally.hints += presses;
  save_as_played (self);
}

/* The hinter is still at the stage before the one that it tells. */
static void
hinter_told_cb (MgSession *self)
{
  if (mg_hinter_get_stage (self->hinter) < MG_HINT_STAGE_WHERE)
    charge (self, MG_AID_HINT, 1, 1);
  else
    charge (self, MG_AID_HINT, 0, 1);
}

/* The wrong ways of a hint may be walked through without seeing the right one. */
static void
hinter_changed_cb (MgSession *self)
{
  if (mg_hinter_get_stage (self->hinter) == MG_HINT_STAGE_WHY)
    charge (self, MG_AID_MOVE, 0, 0);
}

static void
mg_session_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  MgSession *self = MG_SESSION (object);

  switch (prop_id)
    {
    case PROP_SECONDS:
      g_value_set_uint (value, MIN (mg_timer_get_milliseconds (&self->timer) / 1000, G_MAXUINT));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
mg_session_dispose (GObject *object)
{
  MgSession *self = MG_SESSION (object);

  mg_timer_set_counting (&self->timer, FALSE);
  mg_session_save_time (self);

  G_OBJECT_CLASS (mg_session_parent_class)->dispose (object);
}

static void
mg_session_finalize (GObject *object)
{
  MgSession *self = MG_SESSION (object);

  mg_slips_free (self->slips);
  g_array_unref (self->solution);
  g_clear_object (&self->entry);
  g_object_unref (self->hinter);
  g_object_unref (self->game);

  G_OBJECT_CLASS (mg_session_parent_class)->finalize (object);
}

static void
mg_session_class_init (MgSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mg_session_get_property;
  object_class->dispose = mg_session_dispose;
  object_class->finalize = mg_session_finalize;

  properties[PROP_SECONDS] = g_param_spec_uint ("seconds", NULL, NULL, 0, G_MAXUINT, 0,
                                                G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  finished_signal = g_signal_new ("finished", MG_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
mg_session_init (MgSession *self)
{
  self->solution = g_array_new (FALSE, FALSE, sizeof (MgMove));
  mg_timer_init (&self->timer, tick_cb, self);
}

static void
restore (MgSession *self, const MgProgress *progress)
{
  MgTrayOrder dealt = get_dealt_order (self);
  gboolean has_order = mg_tray_order_fits (&progress->order, mg_game_get_level (self->game));

  self->record = progress->record;
  g_array_set_size (self->solution, 0);
  g_array_append_vals (self->solution, progress->solution->data, progress->solution->len);
  self->saved_milliseconds = progress->tally.milliseconds;
  mg_timer_reset (&self->timer, progress->tally.milliseconds);
  self->tally = progress->tally;
  self->finished = progress->finished;
  mg_game_restore (self->game, progress->moves, progress->n_done);
  mg_game_set_order (self->game, has_order ? &progress->order : &dealt);
}

static MgSession *
new_in_mode (MgMode mode, MgEntry *entry, MgLevel *level, MgGrade grade, const MgProgress *progress)
{
  MgSession *self = g_object_new (MG_TYPE_SESSION, NULL);

  g_set_object (&self->entry, entry);
  self->game = mg_game_new_in_mode (level, mode);
  if (progress != NULL)
    restore (self, progress);
  self->record.grade = grade;
  self->slips = mg_slips_new (self->game, progress != NULL ? progress->excused : NULL);
  self->hinter = mg_hinter_new (self->game);

  g_signal_connect_object (self->game, "moved", G_CALLBACK (game_moved_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->hinter, "changed", G_CALLBACK (hinter_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "arranged", G_CALLBACK (save_as_played), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "aided", G_CALLBACK (charge), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->hinter, "told", G_CALLBACK (hinter_told_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

MgSession *
mg_session_resume (MgEntry *entry, MgLevel *level, MgGrade grade, const MgProgress *progress)
{
  return new_in_mode (entry != NULL ? MG_MODE_SCORED : MG_MODE_TEST, entry, level, grade, progress);
}

MgSession *
mg_session_new_for_practice (MgLevel *level)
{
  return new_in_mode (MG_MODE_PRACTICE, NULL, level, MG_GRADE_NONE, NULL);
}

MgSession *
mg_session_new (MgLevel *level, MgGrade grade)
{
  return mg_session_resume (NULL, level, grade, NULL);
}

void
mg_session_set_entry (MgSession *self, MgEntry *entry)
{
  g_set_object (&self->entry, entry);
}

void
mg_session_catch_up (MgSession *self, const MgProgress *progress)
{
  MgRecord own = self->record;

  if (!mg_record_is_later (&progress->record, &own))
    {
      mg_record_merge (&self->record, &progress->record);
      return;
    }

  mg_hinter_dismiss (self->hinter);
  g_signal_handlers_block_matched (self->game, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  restore (self, progress);
  g_signal_handlers_unblock_matched (self->game, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  mg_record_merge (&self->record, &own);

  mg_slips_free (self->slips);
  self->slips = mg_slips_new (self->game, progress->excused);
  self->new_best = FALSE;
  mg_timer_set_counting (&self->timer, self->running && !self->finished);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SECONDS]);
}

void
mg_session_note_opened (MgSession *self, guint32 daily_day)
{
  if (daily_day != 0)
    {
      self->record.daily_day = daily_day;
      /* Of a day's levels, only the twist has a rule besides its clues. */
      self->record.twist = mg_rule_set_get_version (mg_game_get_level (self->game)->rules) > 1;
    }
  save_as_played (self);
}

void
mg_session_set_clock (MgSession *self, MgClockFunc clock)
{
  g_return_if_fail (!self->running);

  self->timer.clock = clock;
}

MgGame *
mg_session_get_game (MgSession *self)
{
  return self->game;
}

MgHinter *
mg_session_get_hinter (MgSession *self)
{
  return self->hinter;
}

MgEntry *
mg_session_get_entry (MgSession *self)
{
  return self->entry;
}

MgGrade
mg_session_get_grade (MgSession *self)
{
  return self->record.grade;
}

char *
mg_session_dup_title (MgSession *self)
{
  return mg_describe_title (self->entry != NULL ? mg_entry_get_info (self->entry)->title
                                                : mg_game_get_level (self->game)->spec->title);
}

void
mg_session_set_running (MgSession *self, gboolean running)
{
  g_return_if_fail (MG_IS_SESSION (self));

  if (self->running == !!running)
    return;

  self->running = !!running;
  mg_timer_set_counting (&self->timer, running && !self->finished);
  if (!running)
    mg_session_save_time (self);
}

MgTally
mg_session_get_tally (MgSession *self)
{
  MgTally tally = self->tally;

  tally.milliseconds = mg_timer_get_milliseconds (&self->timer);
  return tally;
}

void
mg_session_count_as_helped (MgSession *self)
{
  g_return_if_fail (MG_IS_SESSION (self));

  charge (self, MG_AID_HINT | MG_AID_MOVE, 1, MG_PRESSES_PER_HINT);
}

gboolean
mg_session_is_finished (MgSession *self)
{
  return self->finished;
}

MgScore
mg_session_get_score (MgSession *self)
{
  return mg_score_compute (self->record.grade, mg_game_get_level (self->game)->floor->n_tiles,
                           mg_session_get_tally (self));
}

gboolean
mg_session_is_new_best (MgSession *self)
{
  return self->new_best;
}

MgChallenge
mg_session_get_result (MgSession *self)
{
  return (MgChallenge){ MIN (mg_session_get_tally (self).milliseconds / 1000, G_MAXUINT32),
                        mg_session_get_score (self).total };
}

MgChallenge
mg_session_get_challenge (MgSession *self)
{
  return self->record.challenge;
}

void
mg_session_set_challenge (MgSession *self, MgChallenge challenge)
{
  g_return_if_fail (MG_IS_SESSION (self));

  self->record.challenge = challenge;
  save (self);
}

void
mg_session_play_again (MgSession *self)
{
  g_return_if_fail (MG_IS_SESSION (self));
  g_return_if_fail (self->finished);

  g_autoptr (GArray) no_moves = g_array_new (FALSE, FALSE, sizeof (MgMove));

  mg_hinter_dismiss (self->hinter);
  mg_slips_free (self->slips);
  self->slips = mg_slips_new (self->game, NULL);
  self->tally = (MgTally){ 0 };
  self->finished = self->new_best = FALSE;
  mg_timer_reset (&self->timer, 0);
  mg_timer_set_counting (&self->timer, self->running);

  mg_game_restore (self->game, no_moves, 0);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SECONDS]);
}
