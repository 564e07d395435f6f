/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A race between two network namespaces, which a veth pair joins to each other and to nothing else.
 * A socket stays in the namespace in which it was made, so one process plays both ends. Not every
 * kernel has netem, so the delay comes from a relay at the host's end of the link. */

#define _GNU_SOURCE

#include "mg-test-race.h"

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#define HOST_ADDRESS "192.0.2.1"
#define GUEST_ADDRESS "192.0.2.2"
#define DELAY 150 /* milliseconds, each way */

static int host_namespace;
static int guest_namespace;

static int
make_namespace (void)
{
  g_assert_no_errno (unshare (CLONE_NEWNET));
  return open ("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC);
}

static void
enter (int namespace)
{
  g_assert_no_errno (setns (namespace, CLONE_NEWNET));
}

/* Like all that enters the host's namespace, it goes back to the guest's. */
static void
run_in (int namespace, const char *command)
{
  g_autoptr (GError) error = NULL;
  int status;

  enter (namespace);
  g_spawn_command_line_sync (command, NULL, NULL, &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
  enter (guest_namespace);
}

static void
make_network (void)
{
  host_namespace = make_namespace ();
  guest_namespace = make_namespace ();

  g_autofree char *add_pair =
      g_strdup_printf ("ip link add name to-host type veth peer name to-guest netns /proc/%d/fd/%d",
                       getpid (), host_namespace);

  run_in (guest_namespace, add_pair);
  run_in (guest_namespace, "ip address add " GUEST_ADDRESS "/30 dev to-host");
  run_in (guest_namespace, "ip link set dev to-host up");
  run_in (host_namespace, "ip address add " HOST_ADDRESS "/30 dev to-guest");
  run_in (host_namespace, "ip link set dev to-guest up");
  run_in (host_namespace, "ip link set dev lo up");
}

/* One direction of a relayed connection. */
typedef struct
{
  GIOStream *from;
  GIOStream *to;
  char buffer[MG_RACE_MAX_MESSAGE_BYTES];
  gssize length;
} Pump;

static void pump_read (Pump *self);

static void
delayed_cb (gpointer user_data)
{
  Pump *self = user_data;

  if (self->length > 0 && g_output_stream_write_all (g_io_stream_get_output_stream (self->to),
                                                     self->buffer, self->length, NULL, NULL, NULL))
    {
      pump_read (self);
      return;
    }

  g_socket_shutdown (g_socket_connection_get_socket (G_SOCKET_CONNECTION (self->to)), FALSE, TRUE,
                     NULL);
  g_object_unref (self->from);
  g_object_unref (self->to);
  g_free (self);
}

static void
read_cb (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  Pump *self = user_data;

  self->length = g_input_stream_read_finish (G_INPUT_STREAM (stream), result, NULL);
  g_timeout_add_once (DELAY, delayed_cb, self);
}

static void
pump_read (Pump *self)
{
  g_input_stream_read_async (g_io_stream_get_input_stream (self->from), self->buffer,
                             sizeof self->buffer, G_PRIORITY_DEFAULT, NULL, read_cb, self);
}

static void
start_pump (gpointer from, gpointer to)
{
  Pump *self = g_new0 (Pump, 1);

  self->from = g_object_ref (from);
  self->to = g_object_ref (to);
  pump_read (self);
}

static gboolean
incoming_cb (GSocketService *relay, GSocketConnection *guest, GObject *source, MgRaceHost *host)
{
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, NULL);
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string (
      HOST_ADDRESS, mg_race_host_get_invitation (host)->port);

  enter (host_namespace);

  g_autoptr (GSocketConnection) onward =
      g_socket_client_connect (client, G_SOCKET_CONNECTABLE (address), NULL, NULL);

  enter (guest_namespace);
  g_assert_nonnull (onward);
  start_pump (guest, onward);
  start_pump (onward, guest);

  return TRUE;
}

/* Cuts the link at one end, and has the guest play on until both ends have given it up. */
static void
play_through_outage (MgRaceHost *host, MgRace *guest, int namespace, guint n_pieces)
{
  const char *device = namespace == host_namespace ? "to-guest" : "to-host";
  g_autofree char *down = g_strdup_printf ("ip link set dev %s down", device);
  g_autofree char *up = g_strdup_printf ("ip link set dev %s up", device);
  guint n_known = mg_test_player (host, 1)->n_placed;

  run_in (namespace, down);
  mg_test_play (guest, n_pieces);
  mg_test_wait_until (mg_race_get_status (guest) == MG_RACE_STATUS_REJOINING &&
                      mg_test_player (host, 1)->presence == MG_RACE_PRESENCE_AWAY);
  g_assert_cmpuint (mg_test_player (host, 1)->n_placed, ==, n_known);

  run_in (namespace, up);
  mg_test_wait_until (mg_race_get_state (guest)->players[1].n_placed > n_known);
}

static void
test_link_drops_and_returns (void)
{
  MgRaceTiming timing = MG_RACE_TIMING_DEFAULT;

  timing.heartbeat = 500;
  timing.start = 0;
  enter (host_namespace);

  g_autoptr (MgRaceHost) host = mg_race_host_new (HOST_ADDRESS, "Host", &timing, NULL);
  g_autoptr (GSocketService) relay = g_socket_service_new ();
  MgInvitation invitation = *mg_race_host_get_invitation (host);

  invitation.port = g_socket_listener_add_any_inet_port (G_SOCKET_LISTENER (relay), NULL, NULL);
  g_signal_connect (relay, "incoming", G_CALLBACK (incoming_cb), host);
  enter (guest_namespace);

  gint64 asked_at = g_get_monotonic_time ();
  g_autoptr (MgRace) ada = mg_test_try_join (&invitation, "Ada", timing);

  g_assert_no_error (mg_race_get_error (ada));
  g_assert_cmpint ((g_get_monotonic_time () - asked_at) / G_TIME_SPAN_MILLISECOND, >=,
                   DELAY + DELAY);
  mg_race_set_ready (ada, TRUE);
  mg_test_wait_until (mg_test_player (host, 1)->ready);
  mg_test_start (host);
  mg_test_play (ada, 1);
  mg_test_wait_until (mg_race_get_state (ada)->players[1].n_placed == 1);

  play_through_outage (host, ada, host_namespace, 3);
  g_assert_cmpuint (mg_test_player (host, 1)->n_placed, ==, 3);
  play_through_outage (host, ada, guest_namespace, MG_MAX_PIECES);

  mg_test_play (mg_race_host_get_race (host), MG_MAX_PIECES);
  mg_test_await_phase (ada, MG_RACE_PHASE_RESULTS);
  g_assert_cmpuint (mg_race_get_state (ada)->players[1].score, ==, 2);
  g_assert_cmpuint (mg_race_get_state (ada)->players[0].score, ==, 1);
  g_socket_service_stop (relay);
}

int
main (int argc, char **argv)
{
  /* Anyone may make networks as root of a user namespace. */
  if (geteuid () != 0)
    g_assert_no_errno (execlp ("unshare", "unshare", "--map-root-user", argv[0], NULL));

  g_test_init (&argc, &argv, NULL);
  make_network ();
  g_test_add_func ("/race/network/link-drops-and-returns", test_link_drops_and_returns);

  return g_test_run ();
}
