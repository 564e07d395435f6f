/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Races in which everybody behaves. */

#include "mg-race-match.h"
#include "mg-solver.h"
#include "mg-test-levels.h"
#include "mg-test-race.h"

#define ALL MG_MAX_PIECES

static MgLevel *
get_level (MgRace *race)
{
  mg_test_await_phase (race, MG_RACE_PHASE_PLAYING);
  return mg_game_get_level (mg_race_get_game (race));
}

/* The players finish in the order of their seats, starting from @winner. */
static void
play_round (MgRaceHost *host, MgRace **races, guint winner)
{
  mg_test_start (host);
  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    {
      g_assert_cmpstr (get_level (races[seat])->id, ==, get_level (races[0])->id);
      g_assert_null (get_level (races[seat])->solution);
    }

  for (guint i = 0; i < MG_RACE_MAX_PLAYERS; i++)
    {
      guint seat = (winner + i) % MG_RACE_MAX_PLAYERS;

      mg_test_play (races[seat], 2);
      mg_test_wait_until (mg_race_get_state (races[winner])->players[seat].n_placed == 2);
      mg_test_play (races[seat], ALL);
      mg_test_wait_until (mg_test_player (host, seat)->rank > 0);
      g_assert_cmpuint (mg_test_player (host, seat)->rank, ==, i + 1);
      g_assert_cmpuint (mg_test_player (host, seat)->points, ==, MG_RACE_MAX_PLAYERS - i);
    }

  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    mg_test_await_phase (races[seat], MG_RACE_PHASE_RESULTS);
}

static void
test_eight_players (void)
{
  static const guint scores[] = { 11, 9, 7, 13, 11, 9, 7, 5 };
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  MgRace *races[MG_RACE_MAX_PLAYERS] = { g_object_ref (mg_race_host_get_race (host)) };
  guint standings[MG_RACE_MAX_PLAYERS];

  for (guint seat = 1; seat < MG_RACE_MAX_PLAYERS; seat++)
    races[seat] = mg_test_join (host, (char[]){ 'A' + seat, '\0' });
  mg_test_assert_refused (mg_race_host_get_invitation (host), "Ninth", MG_RACE_ERROR_FULL);

  mg_race_host_set_rules (host, &(MgRaceRules){ 5, MG_GRADE_MEDIUM, FALSE, 2 });
  play_round (host, races, 0);
  g_assert_false (mg_race_state_is_over (mg_test_state (host)));
  play_round (host, races, 3);

  for (guint i = 0; i < MG_RACE_MAX_PLAYERS; i++)
    {
      const MgRaceState *state = mg_race_get_state (races[i]);

      g_assert_true (mg_race_state_is_over (state));
      g_assert_false (mg_race_state_can_start (state));
      g_assert_cmpuint (mg_race_state_list_standings (state, standings), ==, 8);
      g_assert_cmpuint (standings[0], ==, 3);
      for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
        g_assert_cmpuint (state->players[seat].score, ==, scores[seat]);
    }

  mg_race_host_rematch (host);
  mg_test_await_phase (races[7], MG_RACE_PHASE_LOBBY);
  g_assert_null (mg_race_get_game (races[7]));
  g_assert_cmpuint (mg_race_get_state (races[7])->players[3].score, ==, 0);

  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    g_object_unref (races[seat]);
}

static void
test_pencil_stays_at_home_until_it_wins (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgRace) guest = mg_test_join (host, "Guest");

  mg_test_start (host);
  mg_test_play (guest, 1);
  mg_game_play (mg_race_get_game (guest), (MgMove){ MG_MOVE_SUPPOSE });
  mg_test_play (guest, 2);
  mg_game_play (mg_race_get_game (guest), (MgMove){ MG_MOVE_KEEP });
  mg_game_play (mg_race_get_game (guest), (MgMove){ MG_MOVE_SUPPOSE });
  mg_test_play (guest, 3);
  mg_test_wait_until (mg_test_player (host, 1)->n_placed >= 2);
  g_assert_cmpuint (mg_test_player (host, 1)->n_placed, ==, 2);

  mg_test_play (guest, ALL);
  mg_test_wait_until (mg_test_player (host, 1)->rank == 1);
}

static void
test_start_needs_two_ready (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);

  g_assert_false (mg_race_state_can_start (mg_test_state (host)));

  g_autoptr (MgRace) ada = mg_test_join (host, "Ada");

  mg_race_set_ready (ada, FALSE);
  mg_test_wait_until (!mg_test_player (host, 1)->ready);

  /* The rules can only change if the start was refused. */
  mg_race_host_start (host);
  mg_race_host_set_rules (host, &(MgRaceRules){ 7, MG_GRADE_HARD, FALSE, 1 });
  mg_test_wait_until (mg_race_get_state (ada)->rules.size == 7);
  g_assert_cmpint (mg_race_get_state (ada)->phase, ==, MG_RACE_PHASE_LOBBY);
}

static void
test_countdown_hides_the_level (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgTestPeer) peer = mg_test_peer_join (host, "Ada");
  guint countdown = 0;

  mg_race_host_start (host);
  for (gboolean dealt = FALSE; !dealt;)
    {
      g_autoptr (MgRaceMessage) message = mg_test_peer_read (peer);

      dealt = message->type == MG_RACE_MESSAGE_DEAL;
      if (!dealt)
        countdown = message->state.countdown;
    }

  g_assert_cmpuint (countdown, ==, 1);
}

static guint
count_plain (const MgLevel *level)
{
  guint count = 0;

  for (guint i = 0; i < level->board->n_tiles; i++)
    count += level->board->tiles[i].glaze == MG_GLAZE_PLAIN;

  return count;
}

static void
assert_same_rules (const MgLevel *dealt, const MgLevel *level)
{
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    {
      guint n_dealt;
      guint n_rules;
      const MgRule *got = mg_rule_set_get (dealt->rules, mg_rule_classes[i], &n_dealt);
      const MgRule *rules = mg_rule_set_get (level->rules, mg_rule_classes[i], &n_rules);

      if (mg_rule_classes[i]->form == MG_RULE_FORM_BOARD)
        continue;
      g_assert_cmpuint (n_dealt, ==, n_rules);
      for (guint nth = 0; nth < n_rules; nth++)
        g_assert_cmpint (mg_rule_compare (&got[nth], &rules[nth]), ==, 0);
    }
}

static void
test_rules_are_dealt (void)
{
  MgRandom random = MG_RANDOM_INIT (3);

  for (guint i = 0; i < 60; i++)
    {
      g_autoptr (MgLevel) level = mg_test_build (mg_test_random_ruled_spec (&random, 7));
      MgRaceMatch match = { .state.players[0].handicap = i % (MG_RACE_MAX_HANDICAP + 1) };
      MgRaceMessage deal;

      if (level->solution == NULL)
        continue;

      mg_race_match_prepare (&match, level);
      mg_race_match_deal (&match, 0, &deal);

      g_autofree char *line = mg_race_message_write (&deal);
      g_autoptr (GBytes) bytes = g_bytes_new (line, strlen (line));
      g_autoptr (MgRaceMessage) read = mg_race_message_read (bytes, NULL);

      g_assert_null (read->level->solution);
      g_assert_cmpuint (read->level->n_pieces, ==, level->n_pieces);
      g_assert_true (i % (MG_RACE_MAX_HANDICAP + 1) > 0 ||
                     g_str_equal (read->level->id, level->id));
      assert_same_rules (read->level, level);
      mg_race_match_clear (&match);
    }
}

/* The peer says hello as the first release does, with no word of the formats that it reads. */
static void
test_older_guest (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgTestPeer) older = mg_test_peer_join (host, "Ada");
  g_autoptr (MgRace) newer = mg_test_join (host, "Bo");

  mg_race_host_set_level_rules (host, mg_rule_class_get_bit (&mg_rule_spare));
  mg_race_host_start (host);

  g_autoptr (MgRaceMessage) bye = mg_test_peer_await (older, MG_RACE_MESSAGE_BYE);

  g_assert_cmpint (bye->reason, ==, MG_RACE_REASON_VERSION);
  g_assert_true (get_level (newer)->rules->spares);
  g_assert_cmpstr (mg_race_get_state (newer)->level_rules, ==, "spare");
  mg_test_await_phase (mg_race_host_get_race (host), MG_RACE_PHASE_PLAYING);
  mg_test_play (newer, ALL);
  mg_test_play (mg_race_host_get_race (host), ALL);
  mg_test_await_phase (newer, MG_RACE_PHASE_RESULTS);
}

static void
test_handicap (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgRace) ada = mg_test_join (host, "Ada");
  gboolean guided;

  mg_race_host_set_rules (host, &(MgRaceRules){ 6, MG_GRADE_MEDIUM, FALSE, 1 });
  mg_race_host_set_handicap (host, 1, 2);
  mg_test_start (host);

  const MgLevel *level = get_level (mg_race_host_get_race (host));
  const MgLevel *eased = get_level (ada);

  g_assert_cmpuint (count_plain (level), >, 0);
  g_assert_cmpuint (count_plain (eased), ==, count_plain (level) / 2);

  g_autoptr (MgSolver) solver = mg_solver_new ((MgLevel *) eased);

  g_assert_cmpint (mg_solver_classify (solver, NULL, NULL, NULL), ==, MG_SOLUTIONS_ONE);
  g_object_get (mg_race_get_game (ada), "guided", &guided, NULL);
  g_assert_false (guided);

  /* Neither the order nor the turn of the pieces is that of the solution. */
  for (guint i = 0; i < eased->n_kinds; i++)
    g_assert_cmpint (mg_shape_compare (g_array_index (eased->spec->pieces, MgSpecPiece, i).shape,
                                       level->kinds[i].shapes[MG_UPRIGHT]),
                     ==, 0);

  mg_test_play (ada, ALL);
  mg_test_wait_until (mg_test_player (host, 1)->rank == 1);
}

static void
test_last_call (void)
{
  MgRaceTiming timing = MG_TEST_TIMING;

  timing.last_call = 0;

  g_autoptr (MgRaceHost) host = mg_test_host (timing);
  g_autoptr (MgRace) ada = mg_test_join (host, "Ada");

  mg_test_start (host);
  mg_test_play (ada, ALL);
  mg_test_await_phase (ada, MG_RACE_PHASE_RESULTS);
  g_assert_cmpuint (mg_race_get_state (ada)->players[0].score, ==, 0);
  g_assert_cmpuint (mg_race_get_state (ada)->players[1].score, ==, 2);
}

static void
test_largest_level (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgRace) ada = mg_test_join (host, "Ada");

  mg_race_host_set_rules (host, &(MgRaceRules){ 12, MG_GRADE_EASY, FALSE, 1 });
  mg_test_start (host);
  mg_test_play (ada, ALL);
  mg_test_wait_until (mg_test_player (host, 1)->rank == 1);
  g_clear_object (&ada);
  mg_test_wait_until (mg_test_player (host, 1)->presence == MG_RACE_PRESENCE_LEFT);

  /* A deal with every piece placed is the longest message there is. */
  ada = mg_test_join (host, "Ada");
  g_assert_true (mg_game_get_solved (mg_race_get_game (ada)));
}

static void
count_cb (int *count)
{
  ++*count;
}

static void
test_no_level (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgRace) ada = mg_test_join (host, "Ada");
  int n_failures = 0;

  g_signal_connect_swapped (host, "failed", G_CALLBACK (count_cb), &n_failures);
  mg_race_host_set_rules (host, &(MgRaceRules){ 2, MG_GRADE_EASY, TRUE, 1 });
  mg_race_host_start (host);
  mg_test_wait_until (n_failures == 1 && !mg_test_player (host, 1)->ready);
  g_assert_cmpint (mg_test_state (host)->phase, ==, MG_RACE_PHASE_LOBBY);
}

static void
test_host_leaves (void)
{
  MgRaceHost *host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgRace) ada = mg_test_join (host, "Ada");

  mg_test_start (host);
  mg_test_play (ada, 2);
  g_assert_finalize_object (host);

  mg_test_wait_until (mg_race_get_status (ada) == MG_RACE_STATUS_ENDED);
  g_assert_error (mg_race_get_error (ada), MG_RACE_ERROR, MG_RACE_ERROR_HOST_LEFT);
  mg_test_play (ada, ALL);
  g_assert_true (mg_game_get_solved (mg_race_get_game (ada)));
}

static void
test_round_does_not_wait_for_a_leaver (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  MgRace *ada = mg_test_join (host, "Ada");

  mg_test_start (host);
  mg_test_play (mg_race_host_get_race (host), ALL);
  mg_test_wait_until (mg_test_state (host)->countdown == MG_RACE_LAST_CALL);
  g_assert_finalize_object (ada);

  mg_test_await_phase (mg_race_host_get_race (host), MG_RACE_PHASE_RESULTS);
  g_assert_cmpint (mg_test_player (host, 1)->presence, ==, MG_RACE_PRESENCE_LEFT);
}

static void
leave (MgRaceHost *host, MgRace *race)
{
  mg_race_leave (race);
  mg_test_wait_until (mg_test_player (host, mg_race_get_seat (race))->presence ==
                      MG_RACE_PRESENCE_LEFT);
}

static void
test_leavers_are_worth_nothing (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgRace) ada = mg_test_join (host, "Ada");

  mg_test_start (host);
  for (guint i = 0; i < 2 * MG_RACE_MAX_PLAYERS; i++)
    {
      g_autoptr (MgRace) visitor = mg_test_join (host, (char[]){ 'A' + i, '\0' });

      leave (host, visitor);
    }

  mg_test_play (ada, ALL);
  mg_test_wait_until (mg_test_player (host, 1)->rank == 1);
  g_assert_cmpuint (mg_test_player (host, 1)->score, ==, 2);
}

static void
test_winner_stays_ahead_of_who_returns (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgRace) ada = mg_test_join (host, "Ada");
  g_autoptr (MgRace) bo = mg_test_join (host, "Bo");

  mg_test_start (host);
  leave (host, bo);
  mg_test_play (ada, ALL);
  mg_test_wait_until (mg_test_player (host, 1)->rank == 1);
  g_assert_cmpuint (mg_test_player (host, 1)->score, ==, 2);

  g_autoptr (MgRace) bo_again = mg_test_join (host, "Bo");

  mg_test_play (bo_again, ALL);
  mg_test_wait_until (mg_test_player (host, 2)->rank == 2);
  g_assert_cmpuint (mg_test_player (host, 1)->score, ==, 3);
  g_assert_cmpuint (mg_test_player (host, 2)->score, ==, 2);
}

static void
test_return_to_fixed_and_spare_pieces (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgRace) ada = mg_test_join (host, "Ada");

  mg_race_host_set_level_rules (host, mg_rule_class_get_bit (&mg_rule_fixed) |
                                          mg_rule_class_get_bit (&mg_rule_spare));
  mg_race_host_set_handicap (host, 1, MG_RACE_MAX_HANDICAP);
  mg_test_start (host);
  mg_test_play (ada, 2);
  leave (host, ada);

  g_autoptr (MgRace) again = mg_test_join (host, "Ada");
  const MgLevel *level = get_level (again);

  g_assert_cmpuint (level->floor->n_tiles, <, level->board->n_tiles);
  g_assert_cmpuint (mg_position_get_n_placed (mg_game_get_position (mg_race_get_game (again))), ==,
                    2);
  mg_test_play (again, ALL);
  mg_test_wait_until (mg_test_player (host, 1)->rank == 1);
  g_assert_cmpuint (mg_test_player (host, 1)->n_placed, <, level->n_pieces);
}

static int
seat_player (MgRaceMatch *match, char initial)
{
  MgRaceMessage hello = { MG_RACE_MESSAGE_HELLO, .token = { initial }, .name = { initial } };
  MgRaceReason reason;

  return mg_race_match_seat (match, &hello, &reason);
}

static void
test_order_in_which_seats_go (void)
{
  MgRaceMatch match = { .state.phase = MG_RACE_PHASE_RESULTS };
  MgRacePlayer *players = match.state.players;

  for (int seat = 0; seat < MG_RACE_MAX_PLAYERS - 1; seat++)
    g_assert_cmpint (seat_player (&match, 'A' + seat), ==, seat);
  players[2].rank = 1;
  players[2].score = 7;
  players[4].rank = 2;
  mg_race_match_unseat (&match, 1, MG_RACE_PRESENCE_AWAY);
  mg_race_match_unseat (&match, 2, MG_RACE_PRESENCE_LEFT);
  mg_race_match_unseat (&match, 3, MG_RACE_PRESENCE_LEFT);

  g_assert_cmpint (seat_player (&match, 'V'), ==, 7);
  g_assert_cmpint (seat_player (&match, 'W'), ==, 3);
  g_assert_cmpint (seat_player (&match, 'X'), ==, 2);
  g_assert_cmpint (seat_player (&match, 'Y'), ==, 1);
  g_assert_cmpint (seat_player (&match, 'C'), ==, MG_RACE_NO_SEAT);

  g_assert_cmpstr (players[2].name, ==, "X");
  g_assert_cmpuint (players[2].score, ==, 0);
  g_assert_cmpuint (players[2].rank, ==, 0);
  g_assert_cmpuint (players[4].rank, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/race/match/pencil-stays-at-home-until-it-wins",
                   test_pencil_stays_at_home_until_it_wins);
  g_test_add_func ("/race/match/older-guest", test_older_guest);
  g_test_add_func ("/race/match/rules-are-dealt", test_rules_are_dealt);
  g_test_add_func ("/race/match/eight-players", test_eight_players);
  g_test_add_func ("/race/match/start-needs-two-ready", test_start_needs_two_ready);
  g_test_add_func ("/race/match/countdown-hides-the-level", test_countdown_hides_the_level);
  g_test_add_func ("/race/match/handicap", test_handicap);
  g_test_add_func ("/race/match/last-call", test_last_call);
  g_test_add_func ("/race/match/largest-level", test_largest_level);
  g_test_add_func ("/race/match/no-level", test_no_level);
  g_test_add_func ("/race/match/host-leaves", test_host_leaves);
  g_test_add_func ("/race/match/leaver", test_round_does_not_wait_for_a_leaver);
  g_test_add_func ("/race/match/leavers-are-worth-nothing", test_leavers_are_worth_nothing);
  g_test_add_func ("/race/match/winner-stays-ahead", test_winner_stays_ahead_of_who_returns);
  g_test_add_func ("/race/match/order-in-which-seats-go", test_order_in_which_seats_go);
  g_test_add_func ("/race/match/fixed-and-spare", test_return_to_fixed_and_spare_pieces);

  return g_test_run ();
}
