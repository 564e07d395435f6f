/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-game.h"

#include "mg-snap.h"

struct _MgGame
{
  GObject parent_instance;

  MgMode mode;
  MgLevel *level;
  MgHistory *history;
  const MgPosition *position;
  MgSolver *solver;
  MgAudit *audit; /* of the position */
  MgJudge *judge;
  MgHand hand;
  int selected;
  MgPoint aim;
  gboolean aiming;
  gboolean guided;
  gboolean solved;
  gboolean unsolvable;
};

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
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
emit_changed (MgGame *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Rules only needs no search, so none is left running. */
static void
update_judge (MgGame *self)
{
  mg_judge_update (self->judge, self->guided ? self->position : NULL);
}

static void
judge_changed_cb (MgGame *self)
{
  emit_changed (self);

  if (!self->unsolvable && mg_judge_get_solutions (self->judge) == MG_SOLUTIONS_NONE)
    {
      self->unsolvable = TRUE;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_UNSOLVABLE]);
    }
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

  g_signal_emit (self, signals[MOVED], 0, turned);
  emit_changed (self);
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
      emit_changed (self);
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
}

static void
mg_game_init (MgGame *self)
{
  self->selected = MG_NO_PIECE;
  self->guided = TRUE;
}

MgGame *
mg_game_new_in_mode (MgLevel *level, MgMode mode)
{
  MgGame *self = g_object_new (MG_TYPE_GAME, NULL);

  self->mode = mode;
  self->level = mg_level_ref (level);
  self->history = mg_history_new (level);
  self->position = mg_history_get_position (self->history);
  self->audit = mg_position_audit (self->position);
  self->solver = mg_solver_new (level);
  self->judge = mg_judge_new (self->solver);
  mg_hand_init (&self->hand, self->position);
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

MgVerdict
mg_game_get_verdict (MgGame *self, guint piece)
{
  if (!mg_position_is_placed (self->position, piece))
    return MG_VERDICT_UNKNOWN;
  if (self->guided && !self->solved)
    return mg_judge_get_verdict (self->judge, piece);
  if (mg_audit_find (self->audit, (int) piece) != NULL)
    return MG_VERDICT_INCORRECT;
  return self->solved ? MG_VERDICT_CORRECT : MG_VERDICT_UNKNOWN;
}

MgVerdict
mg_game_get_revealed (MgGame *self, guint piece)
{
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

static gboolean
play (MgGame *self, MgMove move, int turned)
{
  gboolean restart = move.type == MG_MOVE_RESTART;

  mg_hand_cancel (&self->hand);
  if ((self->solved && !restart) || !mg_history_push (self->history, move))
    {
      emit_changed (self);
      return FALSE;
    }

  if (mg_move_is_of_pieces (move))
    self->selected = restart ? MG_NO_PIECE : move.piece;
  position_changed (self, turned);

  return TRUE;
}

gboolean
mg_game_play (MgGame *self, MgMove move)
{
  return play (self, move, MG_NO_PIECE);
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

int
mg_game_get_selected (MgGame *self)
{
  return self->selected;
}

void
mg_game_select (MgGame *self, int piece)
{
  g_return_if_fail (piece >= MG_NO_PIECE && piece < (int) self->level->n_pieces);

  if (self->solved || piece == self->selected)
    return;

  mg_hand_cancel (&self->hand);
  self->selected = piece;
  emit_changed (self);
}

static MgCell
get_middle_tile (MgGame *self, MgFit fit)
{
  const MgShape *shape = mg_level_get_shape (self->level, fit);

  return mg_shape_nearest_tile (shape, (MgPoint){ shape->width / 2.0, shape->height / 2.0 });
}

static gboolean
turn_at_rest (MgGame *self, guint piece, MgOrientation change, const MgCell *pivot)
{
  MgFit fit = mg_position_get_fit (self->position, piece);

  if (!mg_position_is_placed (self->position, piece))
    return mg_game_play (self,
                         mg_move_to_tray (piece, mg_orientation_then (fit.orientation, change)));

  MgCell tile = get_middle_tile (self, fit);
  MgCell middle = { fit.x + tile.x, fit.y + tile.y };

  return mg_snap_turn (self->position, piece, pivot != NULL ? *pivot : middle, change, &fit) &&
         play (self, mg_move_place (piece, fit), (int) piece);
}

void
mg_game_turn (MgGame *self, MgOrientation change, const MgCell *pivot)
{
  gboolean holding = mg_hand_is_holding (&self->hand);
  int piece = self->selected;

  if (piece == MG_NO_PIECE)
    return;

  if (holding ? !mg_hand_turn (&self->hand, change) : !turn_at_rest (self, piece, change, pivot))
    g_signal_emit (self, signals[REFUSED], 0, piece);
  else if (holding)
    emit_changed (self);
}

void
mg_game_return (MgGame *self)
{
  if (self->selected == MG_NO_PIECE)
    return;

  MgOrientation orientation = mg_position_get_fit (self->position, self->selected).orientation;

  if (mg_hand_is_holding (&self->hand))
    orientation = self->hand.orientation;
  mg_game_play (self, mg_move_to_tray (self->selected, orientation));
}

const MgHand *
mg_game_get_hand (MgGame *self)
{
  return &self->hand;
}

void
mg_game_pick (MgGame *self, guint piece, MgPoint grip, MgPoint point)
{
  g_return_if_fail (piece < self->level->n_pieces);

  if (self->solved)
    return;

  self->selected = (int) piece;
  self->aiming = FALSE;
  mg_hand_pick (&self->hand, piece, grip);
  mg_hand_move (&self->hand, point, self->hand.over_tray);
  emit_changed (self);
}

void
mg_game_move_hand (MgGame *self, MgPoint point, gboolean over_tray)
{
  if (!mg_hand_is_holding (&self->hand))
    return;

  mg_hand_move (&self->hand, point, over_tray);
  g_signal_emit (self, signals[HAND_MOVED], 0);
}

void
mg_game_drop (MgGame *self)
{
  MgMove move;

  if (!mg_hand_is_holding (&self->hand))
    return;

  if (mg_hand_drop (&self->hand, &move))
    mg_game_play (self, move);
  else
    emit_changed (self);
}

void
mg_game_cancel (MgGame *self)
{
  if (!mg_hand_is_holding (&self->hand))
    return;

  mg_hand_cancel (&self->hand);
  emit_changed (self);
}

static gboolean
has_tray_selection (MgGame *self)
{
  return self->selected != MG_NO_PIECE && !mg_position_is_placed (self->position, self->selected);
}

/* Where the selected piece would land at @point, by its middle tile unless it is held. */
static gboolean
find_landing (MgGame *self, MgPoint point, MgFit *landing)
{
  MgCell tile = get_middle_tile (self, mg_position_get_fit (self->position, self->selected));
  MgHand hand = self->hand;

  if (!mg_hand_is_holding (&hand))
    mg_hand_pick (&hand, self->selected, (MgPoint){ tile.x + 0.5, tile.y + 0.5 });
  mg_hand_move (&hand, point, FALSE);
  *landing = hand.ghost;

  return hand.has_ghost;
}

void
mg_game_aim (MgGame *self, const MgPoint *point)
{
  gboolean was_aiming = self->aiming;

  self->aiming = point != NULL;
  if (point != NULL)
    self->aim = *point;
  if ((was_aiming || self->aiming) && has_tray_selection (self))
    g_signal_emit (self, signals[HAND_MOVED], 0);
}

gboolean
mg_game_is_aiming (MgGame *self)
{
  return self->aiming && has_tray_selection (self);
}

void
mg_game_place_at (MgGame *self, MgPoint point)
{
  MgFit landing;

  if (!mg_hand_is_holding (&self->hand) && !has_tray_selection (self))
    mg_game_select (self, MG_NO_PIECE);
  else if (find_landing (self, point, &landing))
    mg_game_play (self, mg_move_place (self->selected, landing));
  else
    g_signal_emit (self, signals[REFUSED], 0, self->selected);
}

gboolean
mg_game_get_ghost (MgGame *self, MgFit *ghost)
{
  if (!mg_hand_is_holding (&self->hand))
    return mg_game_is_aiming (self) && find_landing (self, self->aim, ghost);

  *ghost = self->hand.ghost;
  return self->hand.has_ghost;
}
