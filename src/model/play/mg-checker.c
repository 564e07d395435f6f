/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-checker.h"

#include <string.h>

#include "mg-think-tools.h"

struct _MgChecker
{
  GObject parent_instance;

  MgGame *game;
  MgCheckStage stage;
  MgJudge *judge; /* only until it has answered */

  MgFit checked[MG_MAX_PIECES];
  guint n_checked;
  MgFit wrong[MG_MAX_PIECES];
  guint n_wrong;
};

G_DEFINE_FINAL_TYPE (MgChecker, mg_checker, G_TYPE_OBJECT)

static guint changed_signal;

static const MgPosition *
get_firm (MgChecker *self)
{
  return mg_pencil_get_firm (mg_game_get_pencil (self->game));
}

static void
set_stage (MgChecker *self, MgCheckStage stage)
{
  self->stage = stage;
  g_signal_emit (self, changed_signal, 0);
}

/* Returns FALSE while a verdict is missing. */
static gboolean
list_wrong (MgChecker *self)
{
  self->n_wrong = 0;
  for (guint i = 0; i < self->n_checked; i++)
    {
      MgVerdict verdict =
          mg_judge_get_verdict (self->judge, mg_position_get_placed (get_firm (self), i));

      if (verdict == MG_VERDICT_UNKNOWN)
        return FALSE;
      if (verdict == MG_VERDICT_INCORRECT)
        self->wrong[self->n_wrong++] = self->checked[i];
    }

  return TRUE;
}

static void
judge_changed_cb (MgChecker *self)
{
  if (!list_wrong (self))
    {
      set_stage (self, mg_judge_is_stumped (self->judge) ? MG_CHECK_STAGE_STUMPED
                                                         : MG_CHECK_STAGE_SEARCHING);
      return;
    }

  g_clear_object (&self->judge);
  mg_game_report_aid (self->game, MG_AID_CHECK, 1, 1);
  set_stage (self, MG_CHECK_STAGE_COUNTED);
}

static void
game_changed_cb (MgChecker *self)
{
  MgFit fits[MG_MAX_PIECES];
  guint n_fits = mg_position_list_fits (get_firm (self), fits);

  if (mg_game_is_guided (self->game) || mg_game_get_solved (self->game) ||
      n_fits != self->n_checked || memcmp (fits, self->checked, n_fits * sizeof *fits) != 0)
    mg_checker_dismiss (self);
}

static void
mg_checker_finalize (GObject *object)
{
  MgChecker *self = MG_CHECKER (object);

  g_clear_object (&self->judge);
  g_object_unref (self->game);

  G_OBJECT_CLASS (mg_checker_parent_class)->finalize (object);
}

static void
mg_checker_class_init (MgCheckerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_checker_finalize;

  changed_signal = g_signal_new ("changed", MG_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mg_checker_init (MgChecker *self)
{
}

MgChecker *
mg_checker_new (MgGame *game)
{
  MgChecker *self = g_object_new (MG_TYPE_CHECKER, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "changed", G_CALLBACK (game_changed_cb), self, G_CONNECT_SWAPPED);

  return self;
}

gboolean
mg_checker_can_press (MgChecker *self)
{
  if (self->stage != MG_CHECK_STAGE_NONE)
    return self->stage == MG_CHECK_STAGE_COUNTED && self->n_wrong > 0;

  return (mg_think_tools_for_mode (mg_game_get_mode (self->game)) & MG_THINK_CHECK) &&
         !mg_game_is_guided (self->game) && !mg_game_get_solved (self->game) &&
         mg_position_get_n_placed (get_firm (self)) > 0;
}

static void
start (MgChecker *self)
{
  self->n_checked = mg_position_list_fits (get_firm (self), self->checked);
  self->judge = mg_judge_new (mg_game_get_solver (self->game));
  g_signal_connect_object (self->judge, "changed", G_CALLBACK (judge_changed_cb), self,
                           G_CONNECT_SWAPPED);
  mg_judge_update (self->judge, get_firm (self));
  judge_changed_cb (self);
}

static void
show_wrong (MgChecker *self)
{
  mg_game_report_aid (self->game, MG_AID_CHECK, 0, 1);
  set_stage (self, MG_CHECK_STAGE_SHOWN);
  mg_game_fault (self->game, self->wrong, self->n_wrong);
}

void
mg_checker_press (MgChecker *self)
{
  if (!mg_checker_can_press (self))
    return;

  if (self->stage == MG_CHECK_STAGE_NONE)
    start (self);
  else
    show_wrong (self);
}

void
mg_checker_dismiss (MgChecker *self)
{
  g_clear_object (&self->judge);
  if (self->stage != MG_CHECK_STAGE_NONE)
    set_stage (self, MG_CHECK_STAGE_NONE);
}

void
mg_checker_rest (MgChecker *self)
{
  if (self->judge != NULL)
    mg_checker_dismiss (self);
}

MgCheckStage
mg_checker_get_stage (MgChecker *self)
{
  return self->stage;
}

guint
mg_checker_get_n_wrong (MgChecker *self)
{
  return self->n_wrong;
}
