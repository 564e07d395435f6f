/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-race-text.h"

#include <glib/gi18n.h>

#include "mg-duration.h"
#include "mg-rule-choice.h"
#include "mg-rule-text.h"

/* On a line of their own. A newer host may name rules that this game does not know. */
static void
append_level_rules (GString *text, const char *list)
{
  MgRuleChoice choice;
  g_autofree char *unknown = mg_rule_choice_parse (list, &choice);
  const char *separator = "\n";

  if (unknown != NULL || (choice & MG_RULE_CHOICE_SURPRISE))
    {
      g_string_append_printf (text, "\n%s", _ ("Surprise Rules"));
      return;
    }

  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_rule_choice_has (choice, mg_rule_classes[i]))
      {
        g_string_append_printf (text, "%s%s", separator,
                                mg_rule_text_get_name (mg_rule_classes[i]));
        separator = " · ";
      }
}

char *
mg_race_text_rules (const MgRaceState *state)
{
  const MgRaceRules *rules = &state->rules;
  GString *text = g_string_new (NULL);
  g_autofree char *rounds =
      g_strdup_printf (ngettext ("%u round", "%u rounds", rules->n_rounds), rules->n_rounds);
  const char *feedback = rules->guided ? _ ("Guided") : _ ("Rules Only");

  g_string_printf (text, "%u×%u · %s · %s · %s", rules->size, rules->size,
                   mg_grade_get_label (rules->grade), feedback, rounds);
  append_level_rules (text, state->level_rules);

  return g_string_free (text, FALSE);
}

char *
mg_race_text_round (const MgRaceState *state)
{
  /* A round is counted once its level has been made. */
  guint round = state->round + (state->phase == MG_RACE_PHASE_PREPARING);

  return g_strdup_printf (_ ("Round %u of %u"), round, state->rules.n_rounds);
}

char *
mg_race_text_finish (const MgRacePlayer *player)
{
  g_autofree char *time = mg_duration_format (player->milliseconds);

  /* Translators: a player’s place in a round of a race, counted from 1, and their time. */
  return g_strdup_printf (_ ("Place %u in %s"), player->rank, time);
}

static char *
name_match_winner (const MgRaceState *state, guint own_seat)
{
  guint seats[MG_RACE_MAX_PLAYERS];
  guint n_seats = mg_race_state_list_standings (state, seats);

  if (n_seats == 0 ||
      (n_seats > 1 && state->players[seats[0]].score == state->players[seats[1]].score))
    return g_strdup (_ ("The Match Is a Draw"));
  if (seats[0] == own_seat)
    return g_strdup (_ ("You Win the Match"));

  return g_strdup_printf (_ ("%s Wins the Match"), state->players[seats[0]].name);
}

char *
mg_race_text_winner (MgRace *race)
{
  const MgRaceState *state = mg_race_get_state (race);

  if (mg_race_state_is_over (state))
    return name_match_winner (state, mg_race_get_seat (race));
  if (state->players[mg_race_get_seat (race)].rank == 1)
    return g_strdup (_ ("You Win the Round"));

  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    if (state->players[seat].rank == 1)
      return g_strdup_printf (_ ("%s Wins the Round"), state->players[seat].name);

  return g_strdup (_ ("Nobody Finished"));
}
