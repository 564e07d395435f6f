/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-race-state.h"

#define ZERO_WIDTH_NON_JOINER 0x200c
#define ZERO_WIDTH_JOINER 0x200d

/* The joiners are part of the spelling of some names, and of emoji. */
static gboolean
is_joiner (gunichar character)
{
  return character == ZERO_WIDTH_NON_JOINER || character == ZERO_WIDTH_JOINER;
}

gboolean
mg_race_clean_name (const char *text, char name[MG_RACE_NAME_SIZE])
{
  char *end = name;

  for (guint n = 0; *text != '\0' && n < MG_RACE_MAX_NAME; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);
      gboolean space = g_unichar_isspace (character);

      if (space || is_joiner (character) ? n > 0 : g_unichar_isprint (character))
        {
          end += g_unichar_to_utf8 (space ? ' ' : character, end);
          n++;
        }
    }

  *end = '\0';
  return *g_strchomp (name) != '\0';
}

guint
mg_race_state_count (const MgRaceState *self, MgRacePresence presence)
{
  guint count = 0;

  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    count += self->players[seat].presence == presence;

  return count;
}

gboolean
mg_race_state_is_over (const MgRaceState *self)
{
  return self->phase == MG_RACE_PHASE_RESULTS && self->round >= self->rules.n_rounds;
}

gboolean
mg_race_state_can_start (const MgRaceState *self)
{
  if (self->phase != MG_RACE_PHASE_LOBBY)
    return self->phase == MG_RACE_PHASE_RESULTS && !mg_race_state_is_over (self);

  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    if (seat != MG_RACE_HOST_SEAT && self->players[seat].presence == MG_RACE_PRESENCE_HERE &&
        !self->players[seat].ready)
      return FALSE;

  return mg_race_state_count (self, MG_RACE_PRESENCE_HERE) >= 2;
}

guint
mg_race_state_list_standings (const MgRaceState *self, guint seats[MG_RACE_MAX_PLAYERS])
{
  guint n_seats = 0;

  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    {
      if (self->players[seat].presence == MG_RACE_PRESENCE_NONE)
        continue;

      guint i = n_seats++;

      for (; i > 0 && self->players[seats[i - 1]].score < self->players[seat].score; i--)
        seats[i] = seats[i - 1];
      seats[i] = seat;
    }

  return n_seats;
}
