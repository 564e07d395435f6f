/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who gets into a race, and what the others are told. */

#include "mg-race-gate.h"
#include "mg-test-race.h"

static MgInvitation
misspell_secret (MgRaceHost *host)
{
  MgInvitation wrong = *mg_race_host_get_invitation (host);
  char *last = &wrong.secret[MG_SECRET_LENGTH - 1];

  *last = *last == 'A' ? 'B' : 'A';
  return wrong;
}

static void
test_listens_only_while_hosting (void)
{
  MgRaceHost *host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgRaceHost) other = mg_test_host (MG_TEST_TIMING);
  MgInvitation invitation = *mg_race_host_get_invitation (host);

  g_assert_cmpstr (invitation.address, ==, "127.0.0.1");
  g_assert_cmpstr (invitation.secret, !=, mg_race_host_get_invitation (other)->secret);

  g_assert_finalize_object (host);
  mg_test_assert_refused (&invitation, "Ada", MG_RACE_ERROR_UNREACHABLE);
}

static void
test_port_taken (void)
{
  MgInvitation invitation;
  g_autoptr (GSocket) listener = mg_test_listen (&invitation);
  g_autofree char *address = g_strdup_printf ("127.0.0.1:%u", invitation.port);
  g_autoptr (GError) error = NULL;

  g_assert_null (mg_race_host_new (address, "Host", &MG_TEST_TIMING, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE);
}

static void
test_wrong_secret_learns_nothing (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  MgInvitation wrong = misspell_secret (host);
  g_autoptr (MgTestPeer) peer = mg_test_peer_connect (&wrong);
  g_autofree char *hello = mg_test_hello (&wrong, "Ada");

  mg_test_peer_write (peer, hello);

  g_autoptr (MgRaceMessage) answer = mg_test_peer_read (peer);

  g_assert_cmpint (answer->type, ==, MG_RACE_MESSAGE_BYE);
  g_assert_cmpint (answer->reason, ==, MG_RACE_REASON_SECRET);
  g_assert_null (mg_test_peer_read (peer));
}

static void
test_hello_comes_first (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgTestPeer) peer = mg_test_peer_connect (mg_race_host_get_invitation (host));

  mg_test_peer_send (peer, &(MgRaceMessage){ MG_RACE_MESSAGE_READY, .ready = TRUE });
  g_assert_null (mg_test_peer_read (peer));
}

/* With no memory of guesses the right secret gets in; with one, not even that does. */
static void
test_throttle (gconstpointer remembers)
{
  MgRaceTiming timing = MG_TEST_TIMING;

  timing.throttle = remembers ? MG_TEST_NEVER : 0;

  g_autoptr (MgRaceHost) host = mg_test_host (timing);
  MgInvitation wrong = misspell_secret (host);

  for (guint i = 0; i < MG_RACE_MAX_GUESSES; i++)
    mg_test_assert_refused (&wrong, "Ada", MG_RACE_ERROR_SECRET);

  mg_test_assert_refused (&wrong, "Ada",
                          remembers ? MG_RACE_ERROR_THROTTLED : MG_RACE_ERROR_SECRET);
  if (remembers)
    mg_test_assert_refused (mg_race_host_get_invitation (host), "Ada", MG_RACE_ERROR_THROTTLED);
  else
    g_object_unref (mg_test_join (host, "Ada"));
}

static void
test_name_taken (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);

  mg_test_assert_refused (mg_race_host_get_invitation (host), "Host", MG_RACE_ERROR_NAME);
}

static void
test_removed (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgRace) ada = mg_test_join (host, "Ada");

  mg_race_host_remove (host, 1);
  mg_test_wait_until (mg_race_get_status (ada) == MG_RACE_STATUS_ENDED &&
                      mg_test_player (host, 1)->presence == MG_RACE_PRESENCE_NONE);
  g_assert_error (mg_race_get_error (ada), MG_RACE_ERROR, MG_RACE_ERROR_REMOVED);
}

static void
test_newer_guest (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgTestPeer) peer = mg_test_peer_connect (mg_race_host_get_invitation (host));

  mg_test_peer_write (peer, "{\"race\":2,\"greeting\":[]}\n");

  g_autoptr (MgRaceMessage) answer = mg_test_peer_await (peer, MG_RACE_MESSAGE_BYE);

  g_assert_cmpint (answer->reason, ==, MG_RACE_REASON_VERSION);
}

static void
test_other_hosts (void)
{
  static const struct
  {
    const char *answer;
    MgRaceError code;
  } cases[] = {
    { "{\"race\":2,\"farewell\":true}\n", MG_RACE_ERROR_VERSION },
    { "{\"race\":1,\"type\":\"bye\",\"reason\":\"version\"}\n", MG_RACE_ERROR_VERSION },
    { "HTTP/1.1 400 Bad Request\r\n", MG_RACE_ERROR_NOT_A_RACE },
    { "{\"race\":1,\"type\":\"ready\",\"ready\":true}\n", MG_RACE_ERROR_NOT_A_RACE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MgInvitation invitation;
      g_autoptr (GSocket) listener = mg_test_listen (&invitation);
      g_autoptr (MgRace) race = mg_race_new (&invitation, "Ada", &MG_TEST_TIMING);
      g_autoptr (MgTestPeer) peer = mg_test_peer_accept (listener);

      mg_test_peer_write (peer, cases[i].answer);
      mg_test_wait_until (mg_race_get_status (race) == MG_RACE_STATUS_ENDED);
      g_assert_error (mg_race_get_error (race), MG_RACE_ERROR, (int) cases[i].code);
    }
}

static void
test_host_never_answers (void)
{
  MgRaceTiming timing = MG_TEST_TIMING;
  MgInvitation invitation;
  g_autoptr (GSocket) listener = mg_test_listen (&invitation);

  timing.handshake = 0;

  g_autoptr (MgRace) race = mg_test_try_join (&invitation, "Ada", timing);

  g_assert_error (mg_race_get_error (race), MG_RACE_ERROR, MG_RACE_ERROR_UNREACHABLE);
}

static void
refuse_to_admit (MgRaceLink *link, const MgRaceMessage *hello, gpointer user_data)
{
  g_assert_not_reached ();
}

static void
test_late_hello (void)
{
  MgRaceTiming timing = MG_TEST_TIMING;

  timing.handshake = 0;

  g_autoptr (MgRaceGate) gate =
      mg_race_gate_new ("127.0.0.1", &timing, refuse_to_admit, NULL, NULL);
  g_autoptr (MgTestPeer) peer = mg_test_peer_connect (mg_race_gate_get_invitation (gate));

  mg_test_peer_write (peer, "{\"race\":1,");
  g_assert_null (mg_test_peer_read (peer));
}

static void
test_idle_connections_make_way (void)
{
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (GPtrArray) idle = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_test_peer_free);

  for (guint i = 0; i < MG_RACE_MAX_STRANGERS; i++)
    g_ptr_array_add (idle, mg_test_peer_connect (mg_race_host_get_invitation (host)));

  g_autoptr (MgRace) ada = mg_test_join (host, "Ada");

  g_assert_null (mg_test_peer_read (idle->pdata[0]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/race/door/listens-only-while-hosting", test_listens_only_while_hosting);
  g_test_add_func ("/race/door/port-taken", test_port_taken);
  g_test_add_func ("/race/door/wrong-secret-learns-nothing", test_wrong_secret_learns_nothing);
  g_test_add_func ("/race/door/hello-comes-first", test_hello_comes_first);
  g_test_add_data_func ("/race/door/guesses-are-throttled", GINT_TO_POINTER (TRUE), test_throttle);
  g_test_add_data_func ("/race/door/guesses-are-forgotten", NULL, test_throttle);
  g_test_add_func ("/race/door/name-taken", test_name_taken);
  g_test_add_func ("/race/door/removed", test_removed);
  g_test_add_func ("/race/door/newer-guest", test_newer_guest);
  g_test_add_func ("/race/door/other-hosts", test_other_hosts);
  g_test_add_func ("/race/door/host-never-answers", test_host_never_answers);
  g_test_add_func ("/race/door/late-hello", test_late_hello);
  g_test_add_func ("/race/door/idle-connections-make-way", test_idle_connections_make_way);

  return g_test_run ();
}
