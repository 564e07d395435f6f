/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-daily-level.h"
#include "mg-session-private.h"
#include "mg-test-levels.h"
#include "mg-test-store.h"
#include "mg-test-wait.h"

static gint64 now;

static gint64
read_clock (void)
{
  return now;
}

static void
pass (guint seconds)
{
  now += (gint64) seconds * G_USEC_PER_SEC;
}

static MgSession *
open_row (MgTestStore *self)
{
  g_autoptr (MgLevel) level = mg_test_row_level ();
  MgSession *session = mg_test_store_open (self->store, level, 0);

  mg_session_set_clock (session, read_clock);
  return session;
}

static void
reopen_row (MgTestStore *self, MgSession **session)
{
  g_assert_finalize_object (*session);
  mg_test_store_restart (self);
  *session = open_row (self);
}

static guint
count_slips (MgSession *session)
{
  return mg_session_get_tally (session).slips;
}

static guint
play_and_see (MgSession *session, const char *rows, int x, MgVerdict verdict)
{
  MgGame *game = mg_session_get_game (session);
  guint piece = mg_test_play (session, rows, x);

  mg_test_wait_until (mg_game_get_verdict (game, piece) != MG_VERDICT_UNKNOWN);
  g_assert_cmpint (mg_game_get_verdict (game, piece), ==, verdict);
  return piece;
}

static void
count_cb (guint *count)
{
  ++*count;
}

static void
test_timer_counts_only_play (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgSession) session = open_row (self);

  pass (100);
  mg_session_set_running (session, TRUE);
  pass (7);
  mg_session_set_running (session, FALSE);
  pass (100);
  g_assert_cmpuint (mg_session_get_tally (session).milliseconds, ==, 7000);

  mg_session_set_running (session, TRUE);
  pass (2);
  reopen_row (self, &session);
  g_assert_cmpuint (mg_session_get_tally (session).milliseconds, ==, 9000);

  mg_session_set_running (session, TRUE);
  pass (1);
  mg_test_win (session);
  pass (100);
  g_assert_cmpuint (mg_session_get_tally (session).milliseconds, ==, 10000);
}

static gboolean
is_saved (MgTestStore *self, MgSession *session, const char *text)
{
  g_autofree char *path =
      g_strdup_printf ("progress/%s.json", mg_entry_get_id (mg_session_get_entry (session)));
  g_autofree char *saved = mg_test_store_read (self, path);

  return saved != NULL && g_strrstr (saved, text) != NULL;
}

static void
test_time_is_saved_without_moves (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgSession) session = open_row (self);
  guint n_ticks = 0;

  g_signal_connect_swapped (session, "notify::seconds", G_CALLBACK (count_cb), &n_ticks);
  mg_session_set_running (session, TRUE);
  pass (30);
  mg_test_wait_until (n_ticks > 0);
  while (!is_saved (self, session, "\"time\": 30000"))
    g_thread_yield ();

  pass (1);
  mg_store_flush (self->store);
  g_assert_true (is_saved (self, session, "\"time\": 31000"));

  pass (1);
  mg_session_set_running (session, FALSE);
  while (!is_saved (self, session, "\"time\": 32000"))
    g_thread_yield ();
}

static void
test_slip_counts_once (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgSession) session = open_row (self);

  play_and_see (session, "ab", 0, MG_VERDICT_CORRECT);
  play_and_see (session, "cd", 4, MG_VERDICT_INCORRECT);
  g_assert_cmpuint (count_slips (session), ==, 1);

  mg_game_undo (mg_session_get_game (session));
  mg_game_redo (mg_session_get_game (session));
  reopen_row (self, &session);
  mg_game_play (mg_session_get_game (session), (MgMove){ MG_MOVE_RESTART });
  mg_game_undo (mg_session_get_game (session));
  g_assert_cmpuint (count_slips (session), ==, 1);

  play_and_see (session, "ef", 2, MG_VERDICT_INCORRECT);
  g_assert_cmpuint (count_slips (session), ==, 2);
}

static void
test_late_verdict_is_a_slip (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_level ("####", "ab cd", FALSE);
  g_autoptr (MgSession) session = mg_session_new (level, MG_GRADE_NONE);
  guint piece = mg_test_play (session, "ab", 1);

  g_assert_cmpuint (count_slips (session), ==, 0);
  mg_test_wait_until (mg_game_get_verdict (mg_session_get_game (session), piece) !=
                      MG_VERDICT_UNKNOWN);
  g_assert_cmpuint (count_slips (session), ==, 1);
}

/* Each of the three has a solution, but only the first and the last have one together. */
static void
test_turning_red_untouched_is_free (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_test_level ("##########", "a bb ccc dddd", FALSE);
  g_autoptr (MgSession) session = mg_session_new (level, MG_GRADE_NONE);
  MgGame *game = mg_session_get_game (session);
  guint first = play_and_see (session, "a", 0, MG_VERDICT_CORRECT);

  play_and_see (session, "bb", 3, MG_VERDICT_INCORRECT);

  guint last = play_and_see (session, "ccc", 7, MG_VERDICT_CORRECT);

  mg_game_select (game, (int) first);
  mg_game_return (game);
  mg_test_wait_until (mg_game_get_verdict (game, last) == MG_VERDICT_INCORRECT);
  g_assert_cmpuint (count_slips (session), ==, 1);
}

static void
test_rules_only_is_free_but_a_peek_is_not (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgSession) session = open_row (self);
  MgGame *game = mg_session_get_game (session);

  g_object_set (game, "guided", FALSE, NULL);
  mg_test_play (session, "ab", 4);
  mg_test_play (session, "ab", 2);
  mg_game_turn (game, 2, NULL);
  g_assert_cmpuint (count_slips (session), ==, 0);

  for (guint i = 0; i < 3; i++)
    g_object_set (game, "guided", i % 2 == 0, NULL);
  g_assert_cmpuint (count_slips (session), ==, 1);

  mg_game_undo (game);
  g_assert_cmpuint (count_slips (session), ==, 2);
}

static void
test_turning_costs_nothing_in_itself (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgSession) session = open_row (self);
  MgGame *game = mg_session_get_game (session);
  guint piece = play_and_see (session, "ab", 0, MG_VERDICT_CORRECT);
  const MgCell pivot = { 0, 0 };

  mg_game_turn (game, 1, &pivot);
  g_assert_cmpint (mg_game_get_verdict (game, piece), ==, MG_VERDICT_INCORRECT);
  mg_game_undo (game);
  mg_game_redo (game);
  mg_game_undo (game);
  play_and_see (session, "cd", 2, MG_VERDICT_CORRECT);
  g_assert_cmpuint (count_slips (session), ==, 0);

  play_and_see (session, "fe", 4, MG_VERDICT_INCORRECT);
  mg_game_turn (game, 1, NULL);
  g_assert_true (mg_session_is_finished (session));
  g_assert_cmpuint (count_slips (session), ==, 1);
}

static void
test_turned_and_left_red_is_a_slip (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgSession) session = open_row (self);

  play_and_see (session, "ab", 0, MG_VERDICT_CORRECT);
  mg_game_turn (mg_session_get_game (session), 1, NULL);
  g_assert_cmpuint (count_slips (session), ==, 0);
  play_and_see (session, "ef", 4, MG_VERDICT_CORRECT);
  g_assert_cmpuint (count_slips (session), ==, 1);
}

static void
test_hints_outlast_undo_and_restart (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgSession) session = open_row (self);
  MgGame *game = mg_session_get_game (session);

  for (guint i = 0; i < 3; i++)
    mg_hinter_press (mg_session_get_hinter (session));
  mg_test_wait_until (mg_game_can_undo (game));
  mg_game_play (game, (MgMove){ MG_MOVE_RESTART });
  mg_game_undo (game);
  mg_game_undo (game);

  reopen_row (self, &session);
  g_assert_cmpuint (mg_session_get_tally (session).hints, ==, 3);
}

static void
test_attempt_is_scored_once (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgSession) session = open_row (self);
  guint n_finished = 0;

  g_signal_connect_swapped (session, "finished", G_CALLBACK (count_cb), &n_finished);
  mg_test_win (session);

  guint total = mg_session_get_score (session).total;

  mg_game_undo (mg_session_get_game (session));
  mg_test_play (session, "fe", 4);
  mg_test_play (session, "ef", 4);
  g_assert_cmpuint (n_finished, ==, 1);

  reopen_row (self, &session);
  g_assert_true (mg_session_is_finished (session));
  g_assert_cmpuint (mg_session_get_score (session).total, ==, total);
}

static void
test_best_is_kept (MgTestStore *self, gconstpointer data)
{
  static const guint seconds[] = { 60, 5, 600 };
  g_autoptr (MgSession) session = open_row (self);
  const MgEntryInfo *info = mg_entry_get_info (mg_session_get_entry (session));
  guint best = 0;

  mg_session_set_running (session, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (seconds); i++)
    {
      pass (seconds[i]);
      mg_test_win (session);
      g_assert_cmpint (mg_session_is_new_best (session), ==, i == 1);
      best = MAX (best, mg_session_get_score (session).total);

      mg_session_play_again (session);
      g_assert_false (mg_game_can_undo (mg_session_get_game (session)));
      g_assert_cmpuint (mg_session_get_tally (session).milliseconds, ==, 0);
    }

  g_assert_cmpint (info->state, ==, MG_ENTRY_SOLVED);
  g_assert_cmpuint (info->score, ==, best);
  g_assert_cmpuint (info->stars, ==, 3);
  g_assert_cmpuint (info->milliseconds, ==, 5000);
  g_assert_cmpuint (info->solved_day, >, 0);
}

static void
test_only_showing_the_move_counts_as_that (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgLevel) level = mg_daily_level_generate (739975, MG_GRADE_HARD, NULL, NULL);
  g_autoptr (MgSession) session = mg_session_new (level, MG_GRADE_HARD);
  MgHinter *hinter = mg_session_get_hinter (session);
  gboolean walked = FALSE;

  mg_hinter_press (hinter);
  mg_test_wait_until (mg_hinter_get_stage (hinter) == MG_HINT_STAGE_WHERE);
  while (mg_hinter_get_stage (hinter) != MG_HINT_STAGE_WHY)
    {
      g_assert_cmpuint (mg_session_get_tally (session).aids, ==, MG_AID_HINT);
      walked |= mg_hinter_get_stage (hinter) == MG_HINT_STAGE_WALK;
      mg_hinter_press (hinter);
    }

  g_assert_true (walked);
  g_assert_cmpuint (mg_session_get_tally (session).aids, ==, MG_AID_HINT | MG_AID_MOVE);
  g_assert_cmpuint (mg_session_get_tally (session).asked, ==, 1);
}

static const MgEntryInfo *
win_in (MgTestStore *self, MgSession **session, guint seconds)
{
  mg_session_set_running (*session, TRUE);
  pass (seconds);
  mg_test_win (*session);
  mg_session_play_again (*session);
  reopen_row (self, session);
  return mg_entry_get_info (mg_session_get_entry (*session));
}

static void
test_records_go_by_help (MgTestStore *self, gconstpointer data)
{
  g_autoptr (MgSession) session = open_row (self);
  const MgEntryInfo *info;

  mg_session_count_as_helped (session);
  info = win_in (self, &session, 1);
  g_assert_cmpuint (info->unhinted_milliseconds, ==, 0);

  play_and_see (session, "ab", 0, MG_VERDICT_CORRECT);
  mg_game_undo (mg_session_get_game (session));
  info = win_in (self, &session, 20);
  g_assert_cmpuint (info->unhinted_milliseconds, ==, 20000);
  g_assert_false (info->unaided);

  g_object_set (mg_session_get_game (session), "guided", FALSE, NULL);
  win_in (self, &session, 30);
  mg_session_count_as_helped (session);
  info = win_in (self, &session, 2);
  g_assert_cmpuint (info->milliseconds, ==, 1000);
  g_assert_cmpuint (info->unhinted_milliseconds, ==, 20000);
  g_assert_cmpuint (info->stars, ==, 3);
  g_assert_true (info->unaided);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mg_test_store_add ("/session/timer-counts-only-play", test_timer_counts_only_play);
  mg_test_store_add ("/session/time-is-saved-without-moves", test_time_is_saved_without_moves);
  mg_test_store_add ("/session/slip-counts-once", test_slip_counts_once);
  mg_test_store_add ("/session/late-verdict-is-a-slip", test_late_verdict_is_a_slip);
  mg_test_store_add ("/session/turning-red-untouched-is-free", test_turning_red_untouched_is_free);
  mg_test_store_add ("/session/rules-only-is-free-but-a-peek-is-not",
                     test_rules_only_is_free_but_a_peek_is_not);
  mg_test_store_add ("/session/turning-costs-nothing-in-itself",
                     test_turning_costs_nothing_in_itself);
  mg_test_store_add ("/session/turned-and-left-red-is-a-slip", test_turned_and_left_red_is_a_slip);
  mg_test_store_add ("/session/hints-outlast-undo-and-restart",
                     test_hints_outlast_undo_and_restart);
  mg_test_store_add ("/session/attempt-is-scored-once", test_attempt_is_scored_once);
  mg_test_store_add ("/session/best-is-kept", test_best_is_kept);
  mg_test_store_add ("/session/only-showing-the-move-counts-as-that",
                     test_only_showing_the_move_counts_as_that);
  mg_test_store_add ("/session/records-go-by-help", test_records_go_by_help);
  return g_test_run ();
}
