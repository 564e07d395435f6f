/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-rule-text.h"

#include <glib/gi18n.h>

#include "mg-glaze.h"

/* What a sentence is about. */
typedef struct
{
  const MgRule *rule;
  const char *glaze;
  const MgCell *from; /* nullable */
} Subject;

typedef struct
{
  const MgRuleClass *klass;
  const char *name;
  const char *caption;
  char *(*explain) (Subject subject); /* NULL where the caption says it all */
  const char *breach;                 /* said of a piece; NULL if there can be none */
} Wording;

static char *
explain_clue (Subject subject)
{
  return g_strdup_printf (_ ("Clue: the tile on this cell must be %s."), subject.glaze);
}

static const char *
name_side (Subject subject)
{
  gboolean is_first = mg_cell_equal (*subject.from, subject.rule->cell);

  if (subject.rule->cell.y == subject.rule->other.y)
    return is_first ? C_ ("side", "on the right") : C_ ("side", "on the left");
  return is_first ? C_ ("side", "below") : C_ ("side", "above");
}

static char *
explain_seam (Subject subject)
{
  if (subject.from == NULL)
    return g_strdup (_ ("Seam: these two cells lie under different pieces."));
  /* Translators: %s is a side, such as “on the left”. */
  return g_strdup_printf (_ ("Seam: the cell %s lies under another piece."), name_side (subject));
}

static char *
explain_join (Subject subject)
{
  if (subject.from == NULL)
    return g_strdup (_ ("Join: these two cells lie under one piece."));
  /* Translators: %s is a side, such as “on the left”. */
  return g_strdup_printf (_ ("Join: the cell %s lies under the same piece."), name_side (subject));
}

static char *
explain_size (Subject subject)
{
  int size = subject.rule->number;

  return g_strdup_printf (ngettext ("Size: the piece over this cell has %d tile.",
                                    "Size: the piece over this cell has %d tiles.", size),
                          size);
}

static char *
explain_fixed (Subject subject)
{
  return g_strdup (_ ("This piece is fixed: it cannot be moved."));
}

static char *
explain_mirror (Subject subject)
{
  return g_strdup (subject.rule->axis == MG_AXIS_ROW
                       ? _ ("Mirror: the glazes on the left and on the right match.")
                       : _ ("Mirror: the glazes at the top and at the bottom match."));
}

static char *
explain_tally (Subject subject)
{
  const MgRule *rule = subject.rule;

  if (rule->axis == MG_AXIS_ROW)
    /* Translators: %s is the name of a glaze, such as “blue”. */
    return g_strdup_printf (ngettext ("Tally: row %d has exactly %d %s tile.",
                                      "Tally: row %d has exactly %d %s tiles.", rule->number),
                            rule->line + 1, rule->number, subject.glaze);
  /* Translators: %s is the name of a glaze, such as “blue”. */
  return g_strdup_printf (ngettext ("Tally: column %d has exactly %d %s tile.",
                                    "Tally: column %d has exactly %d %s tiles.", rule->number),
                          rule->line + 1, rule->number, subject.glaze);
}

/* clang-format off */
static const Wording wordings[] = {
  { &mg_rule_clue, NC_ ("rule", "Clues"),
    N_ ("Each clue must lie under a tile with the same motif."), explain_clue,
    N_ ("It does not match the clue") },
  { &mg_rule_seam, NC_ ("rule", "Seams"),
    N_ ("A strip between two cells is a seam: no piece may lie across it."), explain_seam,
    N_ ("It lies across a seam") },
  { &mg_rule_join, NC_ ("rule", "Joins"),
    N_ ("A staple is a join: one piece must cover both of its cells."), explain_join,
    N_ ("It covers only half of a join") },
  { &mg_rule_size, NC_ ("rule", "Sizes"),
    N_ ("A number in a cell is the size, in tiles, of the piece that covers it."), explain_size,
    N_ ("It is not of the size marked") },
  { &mg_rule_fixed, NC_ ("rule", "Fixed Pieces"),
    N_ ("A piece with a padlock is already set in place: build around it."), explain_fixed },
  { &mg_rule_spare, NC_ ("rule", "Spare Pieces"),
    N_ ("There are spare pieces: cover the board, and leave the rest.") },
  { &mg_rule_mirror, NC_ ("rule", "Mirror"),
    N_ ("The dotted line is a mirror: opposite cells must show the same glaze."), explain_mirror,
    N_ ("It does not match its mirror image") },
  { &mg_rule_tally, NC_ ("rule", "Tallies"),
    N_ ("A tag is a tally: its row or column has exactly so many tiles of its glaze."), explain_tally,
    N_ ("It breaks a tally") },
};
/* clang-format on */

G_STATIC_ASSERT (G_N_ELEMENTS (wordings) == MG_N_RULE_CLASSES);

static const Wording *
get_wording (const MgRuleClass *klass)
{
  const Wording *wording = &wordings[mg_rule_class_get_index (klass)];

  g_assert (wording->klass == klass);
  return wording;
}

const char *
mg_rule_text_get_name (const MgRuleClass *klass)
{
  return g_dpgettext2 (NULL, "rule", get_wording (klass)->name);
}

const char *
mg_rule_text_get_caption (const MgRuleClass *klass)
{
  return _ (get_wording (klass)->caption);
}

char *
mg_rule_text_explain_with (const MgRule *rule, const char *glaze, const MgCell *from)
{
  const Wording *wording = get_wording (rule->klass);

  return wording->explain != NULL ? wording->explain ((Subject){ rule, glaze, from })
                                  : g_strdup (_ (wording->caption));
}

char *
mg_rule_text_explain (const MgLevel *level, const MgRule *rule, const MgCell *from)
{
  g_autofree char *glaze =
      rule->klass->fields & MG_RULE_GLAZE ? mg_glaze_describe (level, rule->glaze) : NULL;

  return mg_rule_text_explain_with (rule, glaze, from);
}

static gboolean
bears_on (const MgRule *rule, const MgCellDemands *demands, MgCell cell)
{
  if (rule->klass->fields & MG_RULE_SHAPE)
    return mg_shape_covers (rule->shape, rule->cell, cell);
  if (rule->klass->fields & MG_RULE_LINE)
    return rule->line == (rule->axis == MG_AXIS_ROW ? cell.y : cell.x);
  return g_slist_find (demands->piece_rules, rule) != NULL;
}

/* Takes @sentence. */
static void
append (GString *text, const char *separator, char *sentence)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", sentence);
  g_free (sentence);
}

char *
mg_rule_text_explain_cell (const MgLevel *level, MgCell cell)
{
  const MgRuleSet *rules = level->rules;
  const MgCellDemands *demands = mg_rule_set_at (rules, cell);
  GString *text = g_string_new (NULL);

  for (const MgRule *rule = rules->rules; rule < rules->rules + rules->n_rules; rule++)
    if (rule == demands->twin_rule)
      append (text, "\n",
              g_strdup_printf (_ ("Mirror: the same glaze as at row %d, column %d."),
                               demands->twin.y + 1, demands->twin.x + 1));
    else if (bears_on (rule, demands, cell))
      append (text, "\n", mg_rule_text_explain (level, rule, &cell));

  return g_string_free (text, FALSE);
}

char *
mg_rule_text_describe_breach (const MgLevel *level, const MgBreach *breach)
{
  const MgRule *rule = breach->rule;
  GString *text = g_string_new (NULL);

  /* Translators: %s says what a piece does wrong, such as “It lies across a seam”. */
  g_string_printf (text, _ ("%s at row %d, column %d."), _ (get_wording (rule->klass)->breach),
                   breach->cell.y + 1, breach->cell.x + 1);

  /* The cell does not tell which of the tallies that cross it is meant. */
  if (rule->klass->fields & MG_RULE_LINE)
    append (text, " ", mg_rule_text_explain (level, rule, NULL));

  return g_string_free (text, FALSE);
}

char *
mg_rule_text_describe_breaches (const MgLevel *level, const MgAudit *audit, int piece)
{
  gboolean said[MG_N_RULE_CLASSES] = { FALSE };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < audit->breaches->len; i++)
    {
      const MgBreach *breach = &g_array_index (audit->breaches, MgBreach, i);
      guint index = mg_rule_class_get_index (breach->rule->klass);

      if (breach->piece != piece || said[index])
        continue;
      said[index] = TRUE;
      append (text, " ", mg_rule_text_describe_breach (level, breach));
    }

  return g_string_free (text, FALSE);
}

char *
mg_rule_text_describe_met (const MgLevel *level, const MgQuota *quota)
{
  g_autofree char *glaze = mg_glaze_describe (level, quota->glaze);

  return g_strdup_printf (quota->rule->axis == MG_AXIS_ROW
                              ? _ ("The %s tally of row %d is met.")
                              : _ ("The %s tally of column %d is met."),
                          glaze, quota->rule->line + 1);
}
