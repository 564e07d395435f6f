/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-rule-choice.h"

#include "mg-random.h"

#define SURPRISE "surprise"

char *
mg_rule_choice_parse (const char *list, MgRuleChoice *choice)
{
  g_auto (GStrv) words = g_strsplit (list, ",", -1);

  *choice = 0;
  for (char **word = words; *word != NULL; word++)
    {
      const MgRuleClass *klass = mg_rule_class_find (g_strstrip (*word));

      if (klass == NULL && g_ascii_strcasecmp (*word, SURPRISE) != 0)
        return g_strdup (*word);
      *choice |= klass != NULL ? mg_rule_class_get_bit (klass) : MG_RULE_CHOICE_SURPRISE;
    }

  return NULL;
}

char *
mg_rule_choice_to_string (MgRuleChoice self)
{
  const char *names[MG_N_RULE_CLASSES + 2] = { NULL };
  guint n_names = 0;

  if (self & MG_RULE_CHOICE_SURPRISE)
    names[n_names++] = SURPRISE;
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_rule_choice_has (self, mg_rule_classes[i]))
      names[n_names++] = mg_rule_classes[i]->name;

  return g_strjoinv (",", (char **) names);
}

MgRuleChoice
mg_rule_choice_surprise (guint64 seed)
{
  MgRandom random = MG_RANDOM_INIT (seed);
  MgRuleChoice choice = 0;

  for (guint n = 1 + mg_random_below (&random, 2); n > 0; n--)
    choice |= mg_rule_class_get_bit (
        mg_rule_classes[1 + mg_random_below (&random, MG_N_RULE_CLASSES - 1)]);

  return choice;
}
