/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-race-address.h"
#include "mg-race-message.h"
#include "mg-test-levels.h"

static MgRaceMessage *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) line = g_bytes_new (text, strlen (text));

  return mg_race_message_read (line, error);
}

static MgRaceMessage *
pass_through (const MgRaceMessage *message)
{
  g_autofree char *line = mg_race_message_write (message);
  g_autoptr (GError) error = NULL;
  MgRaceMessage *copy = read_text (line, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (strchr (line, '\n'), ==, "\n");

  return copy;
}

static void
test_invitation_spellings (void)
{
  static const char *const spellings[] = {
    "192.168.1.20:40123 K7M0-9Q1P",
    "  192.168.1.20 : 40123   k7mo 9qlp\n",
    "192.168.1.20 40123 K7M09QIP",
    "mosaic-grid:race/192.168.1.20:40123/K7M0-9Q1P",
    " MOSAIC-GRID:RACE/192.168.1.20%3A40123/k7m0-9q1p/",
    "Join me (mosaic-grid:race/192.168.1.20:40123/K7M0-9Q1P). Hurry!",
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      MgInvitation invitation;

      g_assert_true (mg_invitation_read (&invitation, spellings[i], NULL));

      g_autofree char *text = mg_invitation_write (&invitation);
      g_autofree char *link = mg_invitation_write_link (&invitation);

      g_assert_cmpstr (text, ==, spellings[0]);
      g_assert_cmpstr (link, ==, spellings[3]);
      g_assert_true (mg_invitation_is_in (spellings[i]));
    }
}

static void
test_invitation_ipv6 (void)
{
  MgInvitation invitation;

  g_assert_true (mg_invitation_read (&invitation, "[FD00:0::1]:7 AAAA-BBBB", NULL));

  g_autofree char *link = mg_invitation_write_link (&invitation);

  g_assert_true (g_uri_is_valid (link, G_URI_FLAGS_NONE, NULL));
  g_assert_true (mg_invitation_read (&invitation, link, NULL));
  g_assert_cmpstr (invitation.address, ==, "fd00::1");
}

static void
test_invitation_faults (void)
{
  static const char *const cases[][2] = {
    { "", "address" },
    { "kitchen:40123 AAAA-BBBB", "address" },
    { "10.0.0.256:1 AAAA-BBBB", "address" },
    { "[::1", "address" },
    { "mosaic-grid:race/%zz", "address" },
    { "10.0.0.1", "port" },
    { "10.0.0.1:0 AAAA-BBBB", "port" },
    { "10.0.0.1:65536 AAAA-BBBB", "port" },
    { "10.0.0.1:1 AAAA-BBB", "secret" },
    { "10.0.0.1:1 AAAA-BBBBB", "secret" },
    { "10.0.0.1:1 AAAA-BBB\xff", "secret" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      MgInvitation invitation;

      g_assert_false (mg_invitation_read (&invitation, cases[i][0], &error));
      g_assert_cmpint (mg_invitation_is_in (cases[i][0]), ==,
                       strstr (cases[i][0], "race/") != NULL);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { "  Ada \n", "Ada" },         { "<b>%s&amp;</b>", "<b>%s&amp;</b>" },
    { "a\nb\x1b\u202ec", "a bc" }, { "ééééééééééééééééééééééééé", "éééééééééééééééééééééééé" },
    { " \u200d\t\u202e", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      char name[MG_RACE_NAME_SIZE];

      g_assert_cmpint (mg_race_clean_name (cases[i][0], name), ==, *cases[i][1] != '\0');
      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

static void
test_state (void)
{
  MgRaceMessage message = { MG_RACE_MESSAGE_STATE };

  message.state = (MgRaceState){ MG_RACE_PHASE_PLAYING, { 8, MG_GRADE_HARD, TRUE, 5 }, 2, 41 };
  message.state.players[7] =
      (MgRacePlayer){ MG_RACE_PRESENCE_AWAY, "\"Zoë\\", TRUE, 3, 9, 2, 61000, 4, 12 };

  g_autoptr (MgRaceMessage) copy = pass_through (&message);

  g_assert_cmpmem (&copy->state, sizeof copy->state, &message.state, sizeof message.state);
}

static void
test_deal (void)
{
  MgRandom random = MG_RANDOM_INIT (8);

  for (guint i = 0; i < 50; i++)
    {
      g_autoptr (MgLevel) level = mg_test_random_level (&random, 8);
      g_autoptr (MgPosition) position = mg_test_random_position (&random, level);
      MgRaceMessage message = { MG_RACE_MESSAGE_DEAL, .level = level };

      mg_race_message_set_position (&message, position);

      g_autoptr (MgRaceMessage) copy = pass_through (&message);
      g_autoptr (MgPosition) reached = mg_race_message_get_position (copy, copy->level);
      MgFit sent[MG_MAX_PIECES];
      MgFit received[MG_MAX_PIECES];
      gsize sent_size = mg_position_list_fits (position, sent) * sizeof (MgFit);
      gsize received_size = mg_position_list_fits (reached, received) * sizeof (MgFit);

      g_assert_cmpstr (copy->level->id, ==, level->id);
      g_assert_cmpmem (received, received_size, sent, sent_size);
    }
}

static void
test_message_faults (void)
{
  static const char *const cases[][2] = {
    { "", "type" },
    { ",'type':'dance'", "type" },
    { ",'type':'ready'", "ready" },
    { ",'type':'welcome','seat':8", "seat" },
    { ",'type':'bye','reason':3", "reason" },
    { ",'type':'hello','secret':'AAAAAAAAA'", "secret" },
    { ",'type':'hello','secret':'AAAAAAAA','token':''", "token" },
    { ",'type':'deal','serial':1,'time':0,'level':'{}'", "level" },
    { ",'type':'position','serial':1,'moves':[7]", "moves" },
    { ",'type':'position','serial':1,'moves':[{'piece':256}]", "piece" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat ("{'race':1", cases[i][0], "}", NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (read_text (g_strdelimit (text, "'", '"'), &error));
      g_assert_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_addresses (void)
{
  static const char *const refused[] = { "0.0.0.0", "::", "kitchen", "127.0.0.1:port" };
  g_autoptr (GSocketAddress) parsed = mg_race_address_parse ("127.0.0.1:4000", NULL);

  g_assert_cmpuint (g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (parsed)), ==, 4000);
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_null (mg_race_address_parse (refused[i], NULL));

  g_setenv (MG_RACE_ADDRESS_VARIABLE, "127.0.0.1:4000", TRUE);
  g_auto (GStrv) chosen = mg_race_address_list ();

  g_unsetenv (MG_RACE_ADDRESS_VARIABLE);
  g_auto (GStrv) found = mg_race_address_list ();

  g_assert_cmpstrv (chosen, ((const char *[]){ "127.0.0.1:4000", NULL }));
  g_assert_true (g_hostname_is_ip_address (found[0]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/race/invitation/spellings", test_invitation_spellings);
  g_test_add_func ("/race/invitation/ipv6", test_invitation_ipv6);
  g_test_add_func ("/race/invitation/faults", test_invitation_faults);
  g_test_add_func ("/race/names", test_names);
  g_test_add_func ("/race/message/state", test_state);
  g_test_add_func ("/race/message/deal", test_deal);
  g_test_add_func ("/race/message/faults", test_message_faults);
  g_test_add_func ("/race/addresses", test_addresses);

  return g_test_run ();
}
