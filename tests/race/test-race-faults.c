/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Races in which a peer or a connection misbehaves. */

#include "mg-generator.h"
#include "mg-solver.h"
#include "mg-test-race.h"

#define ALL MG_MAX_PIECES
#define N_EARLY_MOVES 3

static const char *program;

static void
await_presence (MgRaceHost *host, MgRacePresence presence)
{
  mg_test_wait_until (mg_test_player (host, 1)->presence == presence);
}

static MgRaceMessage
make_finish (const MgRaceMessage *deal)
{
  MgRaceMessage finish = { MG_RACE_MESSAGE_POSITION, .serial = deal->serial };
  g_autoptr (MgPosition) position = mg_position_new (deal->level);
  g_autoptr (MgSolver) solver = mg_solver_new (deal->level);
  MgSolution solution;

  g_assert_cmpint (mg_solver_solve (solver, NULL, &solution), ==, MG_SOLUTIONS_ONE);
  for (const MgFit *fit = solution.fits; fit < solution.fits + solution.n_fits; fit++)
    mg_position_apply (position,
                       mg_move_place (mg_position_find_unplaced (position, fit->kind), *fit));
  mg_race_message_set_position (&finish, position);

  return finish;
}

static void
test_split (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgTestPeer) peer = mg_test_peer_connect (mg_race_host_get_invitation (host));
  g_autofree char *hello = mg_test_hello (mg_race_host_get_invitation (host), "Zoë");

  for (const char *byte = hello; *byte != '\n'; byte++)
    {
      mg_test_peer_write (peer, (char[]){ *byte, '\0' });
      g_main_context_iteration (NULL, FALSE);
    }
  mg_test_peer_write (peer, "\n{\"race\":1,\"type\":\"ready\",\"ready\":true}\n{\"ra");

  mg_test_wait_until (mg_test_player (host, 1)->ready);
  g_assert_cmpstr (mg_test_player (host, 1)->name, ==, "Zoë");
}

static void
test_late_finish (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgTestPeer) peer = mg_test_peer_join (host, "Ada");

  mg_test_start (host);

  g_autoptr (MgRaceMessage) deal = mg_test_peer_await (peer, MG_RACE_MESSAGE_DEAL);
  MgRaceMessage finish = make_finish (deal);

  /* Once in the results and once in the next round, each followed by a message that shows. */
  mg_race_host_end_round (host);
  for (gboolean ready = FALSE; ready <= TRUE; ready++)
    {
      if (ready)
        mg_test_start (host);
      mg_test_peer_send (peer, &finish);
      mg_test_peer_send (peer, &(MgRaceMessage){ MG_RACE_MESSAGE_READY, .ready = ready });
      mg_test_wait_until (mg_test_player (host, 1)->ready == ready);
      g_assert_cmpuint (mg_test_player (host, 1)->n_placed, ==, 0);
      g_assert_cmpuint (mg_test_player (host, 1)->score, ==, 0);
    }
}

static void
test_bad_lines (void)
{
  g_autofree char *oversized = g_strnfill (2 * MG_RACE_MAX_MESSAGE_BYTES, ' ');
  g_autofree char *brackets = g_strnfill (4000, '[');
  g_autofree char *nested = g_strconcat ("{\"race\":1,\"a\":", brackets, "\n", NULL);
  const char *const lines[] = {
    oversized,
    nested,
    "\n",
    "\xff\xfe\xfd\n",
    "[1]\n",
    "{\"race\":1,\"type\":\"ready\",\"ready\":7}\n",
    "{\"race\":1,\"type\":\"welcome\",\"seat\":0}\n",
  };
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autoptr (MgTestPeer) stranger = mg_test_peer_connect (mg_race_host_get_invitation (host));
      g_autoptr (MgTestPeer) player = mg_test_peer_join (host, "Ada");

      mg_test_peer_write (stranger, lines[i]);
      g_assert_null (mg_test_peer_read (stranger));
      mg_test_peer_write (player, lines[i]);
      await_presence (host, MG_RACE_PRESENCE_NONE);
    }
}

static void
test_false_finish (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgTestPeer) peer = mg_test_peer_join (host, "Ada");

  /* A board this small is always a whole square. */
  mg_race_host_set_rules (host, &(MgRaceRules){ 4, MG_GRADE_EASY, TRUE, 1 });
  mg_test_start (host);

  g_autoptr (MgRaceMessage) deal = mg_test_peer_await (peer, MG_RACE_MESSAGE_DEAL);
  MgRaceMessage finish = make_finish (deal);
  int side = deal->level->board->width;

  /* The solution upside down covers the board, but breaks its clues. */
  for (MgMove *move = finish.moves; move < finish.moves + finish.n_moves; move++)
    {
      const MgShape *shape =
          mg_level_get_kind (deal->level, move->piece)->shapes[move->orientation];

      move->x = side - move->x - shape->width;
      move->y = side - move->y - shape->height;
      move->orientation = mg_orientation_then (move->orientation, MG_TURN_HALF);
    }
  mg_test_peer_send (peer, &finish);
  mg_test_wait_until (mg_test_player (host, 1)->n_placed == deal->level->n_pieces);
  g_assert_cmpuint (mg_test_player (host, 1)->rank, ==, 0);

  /* Pieces in a heap are no position at all. */
  for (MgMove *move = finish.moves; move < finish.moves + finish.n_moves; move++)
    move->x = move->y = 0;
  mg_test_peer_send (peer, &finish);
  await_presence (host, MG_RACE_PRESENCE_AWAY);
  g_assert_cmpuint (mg_test_player (host, 1)->score, ==, 0);
}

static void
test_rate (void)
{
  MgRaceTiming timing = MG_TEST_TIMING;

  timing.rate = MG_TEST_NEVER;

  g_autoptr (MgRaceHost) host = mg_test_host (timing);
  g_autoptr (MgTestPeer) peer = mg_test_peer_join (host, "Ada");
  g_autoptr (GString) burst = g_string_new (NULL);

  /* With the two that joined, the first "ready" is the last that may be read. */
  for (guint i = 3; i < MG_RACE_MAX_RATE; i++)
    g_string_append (burst, "{\"race\":1,\"type\":\"ping\"}\n");
  g_string_append (burst, "{\"race\":1,\"type\":\"ready\",\"ready\":false}\n"
                          "{\"race\":1,\"type\":\"bye\",\"reason\":\"left\"}\n");
  mg_test_peer_write (peer, burst->str);

  mg_test_wait_until (!mg_test_player (host, 1)->ready);
  g_assert_cmpint (mg_test_player (host, 1)->presence, ==, MG_RACE_PRESENCE_HERE);
}

static void
test_peer_stops_reading (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgTestPeer) peer = mg_test_peer_join (host, "Ada");
  g_autoptr (MgRace) bo = mg_test_join (host, "Bo");

  mg_test_start (host);
  for (guint i = 1; mg_test_player (host, 1)->presence == MG_RACE_PRESENCE_HERE; i = !i)
    {
      mg_race_host_set_handicap (host, 0, i);
      mg_test_wait_until (mg_race_get_state (bo)->players[0].handicap == i);
    }

  mg_test_play (bo, ALL);
  mg_test_wait_until (mg_test_player (host, 2)->rank == 1);
  g_assert_cmpint (mg_test_player (host, 1)->presence, ==, MG_RACE_PRESENCE_AWAY);
}

static void
test_peer_falls_silent (void)
{
  MgRaceTiming timing = MG_TEST_TIMING;

  timing.heartbeat = 1;

  g_autoptr (MgRaceHost) host = mg_test_host (timing);
  g_autoptr (MgTestPeer) peer = mg_test_peer_connect (mg_race_host_get_invitation (host));
  g_autofree char *hello = mg_test_hello (mg_race_host_get_invitation (host), "Ada");
  MgRaceMessage *message;
  guint n_pings = 0;

  mg_test_peer_write (peer, hello);
  while ((message = mg_test_peer_read (peer)) != NULL)
    {
      n_pings += message->type == MG_RACE_MESSAGE_PING;
      mg_race_message_free (message);
    }

  g_assert_cmpuint (n_pings, ==, MG_RACE_MAX_SILENT_BEATS - 1);
}

/* This program again, as a guest that makes a few moves and then waits to be killed. */
static int
run_guest (const char *text)
{
  MgInvitation invitation;

  g_assert_true (mg_invitation_read (&invitation, text, NULL));

  g_autoptr (MgRace) race = mg_test_try_join (&invitation, "Ada", MG_TEST_TIMING);

  mg_race_set_ready (race, TRUE);
  mg_test_play (race, N_EARLY_MOVES);
  mg_test_wait_until (mg_race_get_status (race) == MG_RACE_STATUS_ENDED);

  return 0;
}

static void
test_peer_killed_and_back (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autofree char *text = mg_invitation_write (mg_race_host_get_invitation (host));
  g_autoptr (GSubprocess) guest = g_subprocess_new (0, NULL, program, "--guest", text, NULL);

  mg_test_wait_until (mg_test_player (host, 1)->ready);
  mg_test_start (host);
  mg_test_wait_until (mg_test_player (host, 1)->n_placed == N_EARLY_MOVES);
  g_subprocess_force_exit (guest);
  await_presence (host, MG_RACE_PRESENCE_AWAY);

  g_autoptr (MgRace) ada = mg_test_join (host, "Ada");
  const MgPosition *position = mg_game_get_position (mg_race_get_game (ada));

  g_assert_cmpuint (mg_race_get_seat (ada), ==, 1);
  g_assert_cmpuint (mg_position_get_n_placed (position), ==, N_EARLY_MOVES);
  mg_test_play (ada, ALL);
  mg_test_wait_until (mg_test_player (host, 1)->rank == 1);
}

static void
test_token_replaces_a_dead_connection (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgTestPeer) before = mg_test_peer_join (host, "Ada");
  g_autoptr (MgTestPeer) after = mg_test_peer_join (host, "Ada");
  MgRaceMessage *message;

  while ((message = mg_test_peer_read (before)) != NULL)
    mg_race_message_free (message);
  mg_test_peer_send (after, &(MgRaceMessage){ MG_RACE_MESSAGE_READY, .ready = FALSE });
  mg_test_wait_until (!mg_test_player (host, 1)->ready);
  g_assert_cmpuint (mg_race_state_count (mg_test_state (host), MG_RACE_PRESENCE_HERE), ==, 2);
}

/* A host worked by hand, which takes a guest straight into a round on @level. */
static MgTestPeer *
accept_into_round (GSocket *listener, MgLevel *level)
{
  MgTestPeer *host = mg_test_peer_accept (listener);
  MgRaceState state = { MG_RACE_PHASE_PLAYING, { 6, MG_GRADE_EASY, FALSE, 1 }, 1 };

  mg_race_message_free (mg_test_peer_await (host, MG_RACE_MESSAGE_HELLO));
  mg_test_peer_send (host, &(MgRaceMessage){ MG_RACE_MESSAGE_WELCOME, .seat = 1 });
  mg_test_peer_send (host, &(MgRaceMessage){ MG_RACE_MESSAGE_DEAL, .level = level, .serial = 1 });
  mg_test_peer_send (host, &(MgRaceMessage){ MG_RACE_MESSAGE_STATE, .state = state });

  return host;
}

static void
test_guest_reconnects (void)
{
  g_autoptr (MgLevel) level = mg_generate (6, 6, MG_GRADE_EASY, 1, NULL, NULL);
  MgInvitation invitation;
  g_autoptr (GSocket) listener = mg_test_listen (&invitation);
  g_autoptr (MgRace) ada = mg_race_new (&invitation, "Ada", &MG_TEST_TIMING);
  MgTestPeer *host = accept_into_round (listener, level);

  mg_test_wait_until (mg_race_get_status (ada) == MG_RACE_STATUS_JOINED);
  mg_test_peer_free (host);
  mg_test_wait_until (mg_race_get_status (ada) == MG_RACE_STATUS_REJOINING);

  /* Moves made meanwhile are kept, and reported. */
  mg_test_play (ada, N_EARLY_MOVES);
  host = accept_into_round (listener, level);

  g_autoptr (MgRaceMessage) report = mg_test_peer_await (host, MG_RACE_MESSAGE_POSITION);

  g_assert_cmpuint (report->n_moves, ==, N_EARLY_MOVES);

  /* A host that dies says nothing, but its port is closed. */
  g_clear_object (&listener);
  mg_test_peer_free (host);
  mg_test_wait_until (mg_race_get_status (ada) == MG_RACE_STATUS_ENDED);
  g_assert_error (mg_race_get_error (ada), MG_RACE_ERROR, MG_RACE_ERROR_HOST_LEFT);
}

static void
test_guest_gives_up (void)
{
  g_autoptr (MgLevel) level = mg_generate (6, 6, MG_GRADE_EASY, 1, NULL, NULL);
  MgInvitation invitation;
  g_autoptr (GSocket) listener = mg_test_listen (&invitation);
  g_autoptr (MgRace) ada = mg_race_new (&invitation, "Ada", &MG_TEST_TIMING);

  mg_test_peer_free (accept_into_round (listener, level));
  for (guint i = 0; i < MG_RACE_MAX_RETRIES; i++)
    {
      g_autoptr (MgTestPeer) host = mg_test_peer_accept (listener);

      mg_race_message_free (mg_test_peer_await (host, MG_RACE_MESSAGE_HELLO));
    }

  mg_test_wait_until (mg_race_get_status (ada) == MG_RACE_STATUS_ENDED);
  g_assert_error (mg_race_get_error (ada), MG_RACE_ERROR, MG_RACE_ERROR_LOST);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--guest"))
    return run_guest (argv[2]);

  program = argv[0];
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/race/faults/split", test_split);
  g_test_add_func ("/race/faults/late-finish", test_late_finish);
  g_test_add_func ("/race/faults/oversized-and-malformed", test_bad_lines);
  g_test_add_func ("/race/faults/false-finish", test_false_finish);
  g_test_add_func ("/race/faults/rate", test_rate);
  g_test_add_func ("/race/faults/peer-stops-reading", test_peer_stops_reading);
  g_test_add_func ("/race/faults/peer-falls-silent", test_peer_falls_silent);
  g_test_add_func ("/race/faults/peer-killed-and-back", test_peer_killed_and_back);
  g_test_add_func ("/race/faults/token", test_token_replaces_a_dead_connection);
  g_test_add_func ("/race/faults/guest-reconnects", test_guest_reconnects);
  g_test_add_func ("/race/faults/guest-gives-up", test_guest_gives_up);

  return g_test_run ();
}
