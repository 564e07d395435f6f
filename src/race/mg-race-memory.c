/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-race-memory.h"

#define KEY "race-invitation"

/* The time is kept coarsely, so that a move does not cost a write. */
#define GRAIN (10 * G_TIME_SPAN_MINUTE)

static gboolean
can_return (MgRace *race)
{
  const MgRaceState *state = mg_race_get_state (race);
  const GError *error = mg_race_get_error (race);

  if (mg_race_get_status (race) != MG_RACE_STATUS_ENDED)
    return TRUE;
  if (error != NULL)
    return g_error_matches (error, MG_RACE_ERROR, MG_RACE_ERROR_LOST) ||
           g_error_matches (error, MG_RACE_ERROR, MG_RACE_ERROR_FULL);

  return state != NULL && state->phase != MG_RACE_PHASE_LOBBY && !mg_race_state_is_over (state);
}

void
mg_race_memory_update (GSettings *settings, MgRace *race)
{
  if (!can_return (race))
    {
      g_settings_reset (settings, KEY);
      return;
    }

  g_autofree char *invitation = mg_invitation_write (mg_race_get_invitation (race));
  g_autoptr (GVariant) kept = g_settings_get_value (settings, KEY);
  g_autoptr (GVariant) value =
      g_variant_ref_sink (g_variant_new ("(sx)", invitation, g_get_real_time () / GRAIN * GRAIN));

  if (!g_variant_equal (value, kept))
    g_settings_set_value (settings, KEY, value);
}

char *
mg_race_memory_recall (GSettings *settings, gint64 now)
{
  g_autofree char *invitation = NULL;
  gint64 kept_at;

  g_settings_get (settings, KEY, "(sx)", &invitation, &kept_at);
  return g_strdup (kept_at > now - MG_RACE_MEMORY_SPAN ? invitation : "");
}
