/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-fuzz.h"
#include "mg-race-message.h"
#include "mg-test-levels.h"

static const MgInvitation invitation = { "192.0.2.1", 40123, "K7M29QXP" };

/* An invitation is the other text that a race takes from a stranger. */
static gboolean
run_invitation (GBytes *input)
{
  g_autofree char *text = mg_fuzz_dup_text (input);
  g_autoptr (GError) error = NULL;
  MgInvitation first;
  MgInvitation second;

  if (!mg_invitation_read (&first, text, &error))
    return mg_fuzz_check_refusal (error);

  g_autofree char *link = mg_invitation_write_link (&first);

  g_assert_true (mg_invitation_read (&second, link, NULL));
  g_assert_cmpstr (second.address, ==, first.address);
  g_assert_cmpuint (second.port, ==, first.port);
  g_assert_cmpstr (second.secret, ==, first.secret);
  return TRUE;
}

static void
use_message (const MgRaceMessage *message, MgRandom *random)
{
  g_autoptr (MgLevel) level =
      message->level != NULL ? mg_level_ref (message->level) : mg_test_random_level (random, 4);
  g_autoptr (MgPosition) position = mg_race_message_get_position (message, level);
  guint seats[MG_RACE_MAX_PLAYERS];
  guint n_seats = mg_race_state_list_standings (&message->state, seats);

  for (guint i = 0; i < n_seats; i++)
    mg_fuzz_check_message (message->state.players[seats[i]].name);
  if (message->type == MG_RACE_MESSAGE_HELLO)
    mg_fuzz_check_message (message->name);
  if (position != NULL)
    g_assert_cmpuint (mg_position_get_n_placed (position), <=, message->n_moves);
  if (message->level != NULL)
    mg_fuzz_use_level (level, random);
}

static gboolean
run (GBytes *input, MgRandom *random)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgRaceMessage) message = mg_race_message_read (input, &error);

  if (message == NULL)
    return mg_fuzz_check_refusal (error) || run_invitation (input);

  g_autofree char *text = mg_race_message_write (message);
  g_autoptr (GBytes) line = g_bytes_new (text, strlen (text));

  use_message (message, random);

  /* A level is written more airily than it may have been typed. */
  if (g_bytes_get_size (line) <= MG_RACE_MAX_MESSAGE_BYTES)
    {
      g_autoptr (MgRaceMessage) read = mg_race_message_read (line, &error);

      g_assert_no_error (error);

      g_autofree char *again = mg_race_message_write (read);

      g_assert_cmpstr (again, ==, text);
    }

  return TRUE;
}

static char *
make (MgLevel *level, MgRandom *random)
{
  g_autoptr (MgPosition) position = mg_test_random_position (random, level);
  MgRaceMessage message = {
    .type = mg_random_below (random, MG_RACE_MESSAGE_BYE + 1),
    .name = "Zoé",
    .state = { MG_RACE_PHASE_PLAYING, { 6, MG_GRADE_EASY, TRUE, 3 }, 1 },
    .level = level,
  };

  if (mg_random_below (random, 8) == 0)
    return mg_invitation_write (&invitation);

  memset (message.secret, '7', MG_SECRET_LENGTH);
  memset (message.token, 'T', MG_RACE_TOKEN_LENGTH);
  message.state.players[0] = (MgRacePlayer){ MG_RACE_PRESENCE_HERE, "Host", TRUE, 1, 2, 1, 900, 2 };
  message.state.players[2] = (MgRacePlayer){ MG_RACE_PRESENCE_AWAY, "Guest" };
  mg_race_message_set_position (&message, position);

  return mg_race_message_write (&message);
}

const MgFuzzTarget mg_fuzz_race = { "race", run, make };
