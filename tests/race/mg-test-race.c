/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-test-race.h"

#include "mg-solver.h"

#include <sys/socket.h>

#define LOOPBACK "127.0.0.1"

MgRaceHost *
mg_test_host (MgRaceTiming timing)
{
  g_autoptr (GError) error = NULL;
  MgRaceHost *host = mg_race_host_new (LOOPBACK, "Host", &timing, &error);

  g_assert_no_error (error);
  mg_test_wait_until (mg_test_state (host) != NULL);

  return host;
}

const MgRaceState *
mg_test_state (MgRaceHost *host)
{
  return mg_race_get_state (mg_race_host_get_race (host));
}

const MgRacePlayer *
mg_test_player (MgRaceHost *host, guint seat)
{
  return &mg_test_state (host)->players[seat];
}

MgRace *
mg_test_try_join (const MgInvitation *invitation, const char *name, MgRaceTiming timing)
{
  MgRace *race = mg_race_new (invitation, name, &timing);

  mg_test_wait_until (mg_race_get_status (race) != MG_RACE_STATUS_JOINING);
  return race;
}

MgRace *
mg_test_join (MgRaceHost *host, const char *name)
{
  MgRace *race = mg_test_try_join (mg_race_host_get_invitation (host), name, MG_TEST_TIMING);

  g_assert_no_error (mg_race_get_error (race));
  mg_race_set_ready (race, TRUE);
  mg_test_wait_until (mg_test_player (host, mg_race_get_seat (race))->ready);

  return race;
}

void
mg_test_assert_refused (const MgInvitation *invitation, const char *name, MgRaceError code)
{
  g_autoptr (MgRace) race = mg_test_try_join (invitation, name, MG_TEST_TIMING);

  g_assert_error (mg_race_get_error (race), MG_RACE_ERROR, (int) code);
  g_assert_null (mg_race_get_state (race));
}

void
mg_test_await_phase (MgRace *race, MgRacePhase phase)
{
  mg_test_wait_until (mg_race_get_state (race)->phase == phase);
}

void
mg_test_start (MgRaceHost *host)
{
  g_assert_true (mg_race_state_can_start (mg_test_state (host)));
  mg_race_host_start (host);
  mg_test_await_phase (mg_race_host_get_race (host), MG_RACE_PHASE_PLAYING);
}

void
mg_test_play (MgRace *race, guint n_pieces)
{
  mg_test_await_phase (race, MG_RACE_PHASE_PLAYING);

  MgGame *game = mg_race_get_game (race);
  const MgPosition *position = mg_game_get_position (game);
  MgSolution solution;

  g_assert_cmpint (mg_solver_solve (mg_game_get_solver (game), NULL, &solution), ==,
                   MG_SOLUTIONS_ONE);
  for (guint i = mg_position_get_n_placed (position); i < MIN (n_pieces, solution.n_fits); i++)
    g_assert_true (mg_game_play (
        game, mg_move_place (mg_position_find_unplaced (position, solution.fits[i].kind),
                             solution.fits[i])));
}

static GSocket *
make_socket (void)
{
  GSocket *socket =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);

  /* Small, so that a peer that stops reading is felt soon. */
  g_assert_true (g_socket_set_option (socket, SOL_SOCKET, SO_RCVBUF, 16384, NULL));
  return socket;
}

static MgTestPeer *
make_peer (GSocket *socket)
{
  MgTestPeer *self = g_new (MgTestPeer, 1);

  *self = (MgTestPeer){ socket, g_string_new (NULL) };
  return self;
}

static gboolean
wake_cb (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  return G_SOURCE_CONTINUE;
}

static void
await_socket (GSocket *socket, GIOCondition condition)
{
  g_autoptr (GSource) source = g_socket_create_source (socket, condition, NULL);

  g_source_set_callback (source, G_SOURCE_FUNC (wake_cb), NULL, NULL);
  g_source_attach (source, NULL);
  mg_test_wait_until (g_socket_condition_check (socket, condition) != 0);
  g_source_destroy (source);
}

MgTestPeer *
mg_test_peer_connect (const MgInvitation *invitation)
{
  g_autoptr (GSocketAddress) address =
      g_inet_socket_address_new_from_string (LOOPBACK, invitation->port);
  GSocket *socket = make_socket ();

  g_assert_true (g_socket_connect (socket, address, NULL, NULL));
  g_main_context_iteration (NULL, FALSE);

  return make_peer (socket);
}

GSocket *
mg_test_listen (MgInvitation *invitation)
{
  g_autoptr (GSocketAddress) any_port = g_inet_socket_address_new_from_string (LOOPBACK, 0);
  GSocket *socket = make_socket ();

  g_assert_true (g_socket_bind (socket, any_port, FALSE, NULL));
  g_assert_true (g_socket_listen (socket, NULL));

  g_autoptr (GSocketAddress) bound = g_socket_get_local_address (socket, NULL);

  *invitation = (MgInvitation){
    LOOPBACK,
    g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)),
    "00000000",
  };
  return socket;
}

MgTestPeer *
mg_test_peer_accept (GSocket *listener)
{
  await_socket (listener, G_IO_IN);
  return make_peer (g_socket_accept (listener, NULL, NULL));
}

MgTestPeer *
mg_test_peer_join (MgRaceHost *host, const char *name)
{
  g_autofree char *hello = mg_test_hello (mg_race_host_get_invitation (host), name);
  MgTestPeer *self = mg_test_peer_connect (mg_race_host_get_invitation (host));

  mg_test_peer_write (self, hello);

  g_autoptr (MgRaceMessage) welcome = mg_test_peer_await (self, MG_RACE_MESSAGE_WELCOME);

  g_assert_cmpuint (welcome->seat, ==, 1);
  mg_test_peer_send (self, &(MgRaceMessage){ MG_RACE_MESSAGE_READY, .ready = TRUE });
  mg_test_wait_until (mg_test_player (host, 1)->ready);

  return self;
}

void
mg_test_peer_free (MgTestPeer *self)
{
  g_object_unref (self->socket);
  g_string_free (self->input, TRUE);
  g_free (self);
}

char *
mg_test_hello (const MgInvitation *invitation, const char *name)
{
  return g_strdup_printf ("{\"race\":1,\"type\":\"hello\",\"secret\":\"%s\",\"name\":\"%s\","
                          "\"token\":\"0123456789ABCDEFGHJKMNPQRS\"}\n",
                          invitation->secret, name);
}

/* Gives up quietly if the other end hangs up, as it may on purpose. */
void
mg_test_peer_write (MgTestPeer *self, const char *text)
{
  while (*text != '\0')
    {
      await_socket (self->socket, G_IO_OUT);

      gssize n_sent =
          g_socket_send_with_blocking (self->socket, text, strlen (text), FALSE, NULL, NULL);

      if (n_sent < 0)
        return;
      text += n_sent;
    }
}

void
mg_test_peer_send (MgTestPeer *self, const MgRaceMessage *message)
{
  g_autofree char *line = mg_race_message_write (message);

  mg_test_peer_write (self, line);
}

MgRaceMessage *
mg_test_peer_read (MgTestPeer *self)
{
  while (strchr (self->input->str, '\n') == NULL)
    {
      char buffer[4096];

      await_socket (self->socket, G_IO_IN);

      gssize n_received = g_socket_receive (self->socket, buffer, sizeof buffer, NULL, NULL);

      if (n_received <= 0)
        {
          g_assert_cmpstr (self->input->str, ==, "");
          return NULL;
        }
      g_string_append_len (self->input, buffer, n_received);
    }

  gsize length = strcspn (self->input->str, "\n") + 1;
  g_autoptr (GBytes) line = g_bytes_new (self->input->str, length);
  g_autoptr (GError) error = NULL;
  MgRaceMessage *message = mg_race_message_read (line, &error);

  g_assert_no_error (error);
  g_string_erase (self->input, 0, length);

  return message;
}

MgRaceMessage *
mg_test_peer_await (MgTestPeer *self, MgRaceMessageType type)
{
  for (;;)
    {
      g_autoptr (MgRaceMessage) message = mg_test_peer_read (self);

      g_assert_nonnull (message);
      if (message->type == type)
        return g_steal_pointer (&message);
    }
}
