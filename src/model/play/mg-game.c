/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-game-private.h"

G_DEFINE_FINAL_TYPE (MgGame, mg_game, G_TYPE_OBJECT)

enum
{
  PROP_GUIDED = 1,
  PROP_SOLVED,
  PROP_UNSOLVABLE,
  N_PROPS
};

enum
{
  CHANGED,
  MOVED,
  HAND_MOVED,
  REFUSED,
  AIDED,
  ARRANGED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

void
mg_game_emit_changed (MgGame *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Rules only needs no search, so none is left running. */
static void
update_judge (MgGame *self)
{
  mg_judge_update (self->judge, self->guided ? mg_pencil_get_firm (self->pencil) : NULL);
}

static void
judge_changed_cb (MgGame *self)
{
  mg_game_emit_changed (self);

  if (!self->unsolvable && mg_judge_get_solutions (self->judge) == MG_SOLUTIONS_NONE)
    {
      self->unsolvable = TRUE;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_UNSOLVABLE]);
    }
}

static gboolean
is_faulted (MgGame *self, guint piece)
{
  MgFit fit = mg_position_get_fit (self->position, piece);

  for (guint i = 0; i < self->faulted->len; i++)
    if (mg_level_fits_equal (self->level, g_array_index (self->faulted, MgFit, i), fit))
      return TRUE;

  return FALSE;
}

/* With several solutions, a fit that was wrong may be right once other pieces have moved. */
static void
forget_lifted_faults (MgGame *self)
{
  const MgPosition *firm = mg_pencil_get_firm (self->pencil);

  for (guint i = self->faulted->len; i > 0; i--)
    if (!mg_position_has_fit (firm, g_array_index (self->faulted, MgFit, i - 1)))
      g_array_remove_index_fast (self->faulted, i - 1);
}

static void
position_changed (MgGame *self, int turned)
{
  gboolean was_solved = self->solved;

  mg_audit_free (self->audit);
  self->audit = mg_position_audit (self->position);
  self->solved = mg_position_is_solved (self->position);
  if (self->solved)
    self->selected = MG_NO_PIECE;
  update_judge (self);
  forget_lifted_faults (self);

  g_signal_emit (self, signals[MOVED], 0, mg_game_is_supposing (self) ? MG_NO_PIECE : turned);
  mg_game_emit_changed (self);
  if (self->solved != was_solved)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SOLVED]);
}

static void
mg_game_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  MgGame *self = MG_GAME (object);

  switch (prop_id)
    {
    case PROP_GUIDED:
      g_value_set_boolean (value, self->guided);
      break;
    case PROP_SOLVED:
      g_value_set_boolean (value, self->solved);
      break;
    case PROP_UNSOLVABLE:
      g_value_set_boolean (value, self->unsolvable);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
mg_game_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  MgGame *self = MG_GAME (object);

  switch (prop_id)
    {
    case PROP_GUIDED:
      self->guided = g_value_get_boolean (value);
      update_judge (self);
      mg_game_emit_changed (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
mg_game_finalize (GObject *object)
{
  MgGame *self = MG_GAME (object);

  g_object_unref (self->judge);
  g_array_unref (self->faulted);
  mg_history_free (self->history);
  mg_audit_free (self->audit);
  mg_solver_unref (self->solver);
  mg_level_unref (self->level);

  G_OBJECT_CLASS (mg_game_parent_class)->finalize (object);
}

static void
mg_game_class_init (MgGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mg_game_get_property;
  object_class->set_property = mg_game_set_property;
  object_class->finalize = mg_game_finalize;

  properties[PROP_GUIDED] =
      g_param_spec_boolean ("guided", NULL, NULL, TRUE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SOLVED] =
      g_param_spec_boolean ("solved", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_UNSOLVABLE] = g_param_spec_boolean ("unsolvable", NULL, NULL, FALSE,
                                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", MG_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
  signals[MOVED] = g_signal_new ("moved", MG_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_INT);
  signals[HAND_MOVED] = g_signal_new ("hand-moved", MG_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 0);
  signals[REFUSED] = g_signal_new ("refused", MG_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[ARRANGED] = g_signal_new ("arranged", MG_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
  signals[AIDED] = g_signal_new ("aided", MG_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 3, G_TYPE_UINT, G_TYPE_UINT, G_TYPE_UINT);
}

static void
mg_game_init (MgGame *self)
{
  self->selected = MG_NO_PIECE;
  self->guided = TRUE;
  self->faulted = g_array_new (FALSE, FALSE, sizeof (MgFit));
}

MgGame *
mg_game_new_in_mode (MgLevel *level, MgMode mode)
{
  MgGame *self = g_object_new (MG_TYPE_GAME, NULL);

  self->mode = mode;
  self->level = mg_level_ref (level);
  self->history = mg_history_new (level);
  self->position = mg_history_get_position (self->history);
  self->pencil = mg_history_get_pencil (self->history);
  self->audit = mg_position_audit (self->position);
  self->solver = mg_solver_new (level);
  self->judge = mg_judge_new (self->solver);
  mg_hand_init (&self->hand, self->position);
  mg_tray_order_init (&self->order, self->position);
  g_signal_connect_object (self->judge, "changed", G_CALLBACK (judge_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

MgGame *
mg_game_new (MgLevel *level)
{
  return mg_game_new_in_mode (level, MG_MODE_SCORED);
}

MgMode
mg_game_get_mode (MgGame *self)
{
  return self->mode;
}

void
mg_game_restyle (MgGame *self, MgLevel *level)
{
  g_return_if_fail (g_str_equal (level->id, self->level->id));

  mg_level_ref (level);
  mg_level_unref (self->level);
  self->level = level;
}

MgLevel *
mg_game_get_level (MgGame *self)
{
  return self->level;
}

const MgPosition *
mg_game_get_position (MgGame *self)
{
  return self->position;
}

gboolean
mg_game_get_solved (MgGame *self)
{
  return self->solved;
}

MgSolver *
mg_game_get_solver (MgGame *self)
{
  return self->solver;
}

const MgAudit *
mg_game_get_audit (MgGame *self)
{
  return self->audit;
}

const MgPencil *
mg_game_get_pencil (MgGame *self)
{
  return self->pencil;
}

gboolean
mg_game_is_supposing (MgGame *self)
{
  return !self->solved && mg_pencil_is_supposing (self->pencil);
}

gboolean
mg_game_is_supposed (MgGame *self, guint piece)
{
  return !self->solved && mg_pencil_is_supposed (self->pencil, piece);
}

gboolean
mg_game_is_guided (MgGame *self)
{
  return self->guided;
}

void
mg_game_fault (MgGame *self, const MgFit *fits, guint n_fits)
{
  g_array_set_size (self->faulted, 0);
  g_array_append_vals (self->faulted, fits, n_fits);
  mg_game_emit_changed (self);
}

void
mg_game_report_aid (MgGame *self, MgAids aids, guint asked, guint presses)
{
  g_signal_emit (self, signals[AIDED], 0, aids, asked, presses);
}

MgVerdict
mg_game_get_verdict (MgGame *self, guint piece)
{
  if (!mg_position_is_placed (self->position, piece))
    return MG_VERDICT_UNKNOWN;
  if (mg_game_is_supposed (self, piece))
    return mg_audit_find (self->audit, (int) piece) != NULL ? MG_VERDICT_INCORRECT
                                                            : MG_VERDICT_UNKNOWN;
  if (self->solved)
    return MG_VERDICT_CORRECT;
  if (self->guided)
    return mg_judge_get_verdict (self->judge, piece);
  if (mg_audit_find (self->audit, (int) piece) != NULL || is_faulted (self, piece))
    return MG_VERDICT_INCORRECT;
  return MG_VERDICT_UNKNOWN;
}

MgVerdict
mg_game_get_revealed (MgGame *self, guint piece)
{
  if (!mg_position_is_placed (self->position, piece) || mg_pencil_is_supposed (self->pencil, piece))
    return MG_VERDICT_UNKNOWN;
  return mg_judge_get_verdict (self->judge, piece);
}

gboolean
mg_game_is_stumped (MgGame *self)
{
  return mg_judge_is_stumped (self->judge) && !self->solved;
}

void
mg_game_set_resting (MgGame *self, gboolean resting)
{
  mg_judge_set_resting (self->judge, resting);
}

guint
mg_game_count_verdicts (MgGame *self, MgVerdict verdict)
{
  guint count = 0;

  for (guint piece = 0; piece < self->level->n_pieces; piece++)
    count += mg_game_get_verdict (self, piece) == verdict;

  return count;
}

gboolean
mg_game_make_move (MgGame *self, MgMove move, int turned)
{
  gboolean restart = move.type == MG_MOVE_RESTART;

  mg_hand_cancel (&self->hand);
  if ((self->solved && !restart) || !mg_history_push (self->history, move))
    {
      mg_game_emit_changed (self);
      return FALSE;
    }

  if (restart || move.type == MG_MOVE_DISCARD)
    self->selected = MG_NO_PIECE;
  else if (mg_move_is_of_pieces (move))
    self->selected = move.piece;
  position_changed (self, turned);

  return TRUE;
}

gboolean
mg_game_play (MgGame *self, MgMove move)
{
  return mg_game_make_move (self, move, MG_NO_PIECE);
}

const MgHistory *
mg_game_get_history (MgGame *self)
{
  return self->history;
}

gboolean
mg_game_restore (MgGame *self, const GArray *moves, guint n_done)
{
  if (!mg_history_restore (self->history, moves, n_done))
    return FALSE;

  mg_hand_cancel (&self->hand);
  self->selected = MG_NO_PIECE;
  position_changed (self, MG_NO_PIECE);

  return TRUE;
}

static void
travel (MgGame *self, gboolean (*step) (MgHistory *history))
{
  mg_hand_cancel (&self->hand);
  if (step (self->history))
    self->selected = MG_NO_PIECE;
  position_changed (self, MG_NO_PIECE);
}

void
mg_game_undo (MgGame *self)
{
  travel (self, mg_history_undo);
}

void
mg_game_redo (MgGame *self)
{
  travel (self, mg_history_redo);
}

gboolean
mg_game_can_rewind (MgGame *self)
{
  MgFit fits[MG_MAX_PIECES];
  guint n_fits = mg_position_list_fits (self->position, fits);

  return n_fits > 0 && mg_solver_recall (self->solver, fits, n_fits, NULL) != MG_SOLUTIONS_ONE;
}

void
mg_game_rewind (MgGame *self)
{
  mg_hand_cancel (&self->hand);
  while (mg_game_can_rewind (self) && mg_history_undo (self->history))
    self->selected = MG_NO_PIECE;
  position_changed (self, MG_NO_PIECE);
}

gboolean
mg_game_can_undo (MgGame *self)
{
  return mg_history_can_undo (self->history);
}

gboolean
mg_game_can_redo (MgGame *self)
{
  return mg_history_can_redo (self->history);
}
