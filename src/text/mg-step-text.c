/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-step-text.h"

#include <glib/gi18n.h>

static const struct
{
  const char *label;
  const char *summary;
  const char *reason; /* for a rule: how it bears on a step */
} techniques[] = {
  { N_ ("Rare Glaze"), N_ ("Start from a clue whose glaze few tiles have. Only the pieces with "
                           "that glaze can cover it.") },
  { N_ ("Tight Corner"),
    N_ ("Look where edges, pieces and clues hem a cell in. Few shapes can reach it.") },
  { N_ ("Only Home"),
    N_ ("Take an awkward piece and ask where it can go. If it has one place, it belongs there.") },
  { N_ ("Pocket"), N_ ("A way is wrong if it leaves a gap that no piece can fill.") },
  { N_ ("Needed Elsewhere"), N_ ("A way is wrong if it uses up the only piece for another cell, or "
                                 "the only room for another piece.") },
  { N_ ("What If"), N_ ("Suppose a way, and make the moves that it forces. If they strand a cell "
                        "or a piece, the way is wrong.") },
  { N_ ("Keep Apart"),
    N_ ("A seam is a wall: it hems in the cells beside it as the edge of the board does."),
    N_ ("No piece may cross a seam.") },
  { N_ ("Hold Together"),
    N_ ("Joined cells are the start of one piece. Look for the pieces that have that part."),
    N_ ("One piece must cover both sides of a join.") },
  { N_ ("Right Size"),
    N_ ("Only pieces with that many tiles can cover a number, and the others must keep off it."),
    N_ ("A number gives the size of the piece over it.") },
  { N_ ("Set in Stone"), N_ ("A fixed piece makes new corners. Start in the nooks around it."),
    N_ ("The fixed piece leaves little room.") },
  { N_ ("Odd One Out"),
    N_ ("With spare pieces, reason from the cells. A piece that has nowhere to go is simply left "
        "over."),
    N_ ("Another piece loses its last place, so that one is spare.") },
  { N_ ("Reflection"), N_ ("Every clue and every tile is also a clue for the cell opposite it."),
    N_ ("Each tile must match the cell opposite it in the mirror.") },
  { N_ ("Head Count"),
    N_ ("Once a tally is met, the rest of its line has other glazes. If it needs every cell that "
        "is left, they all have its glaze."),
    N_ ("A tally fixes how many tiles of its glaze the line has.") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (techniques) == MG_N_TECHNIQUES);

const char *
mg_technique_get_label (MgTechnique self)
{
  return _ (techniques[self].label);
}

const char *
mg_technique_get_summary (MgTechnique self)
{
  return _ (techniques[self].summary);
}

/* NULL unless a rule is the cause. */
static const char *
get_reason (const MgBeat *beat)
{
  if (beat->cause.type != MG_CAUSE_RULE)
    return NULL;
  return _ (techniques[mg_technique_for_rule (beat->cause.rule->klass)].reason);
}

static char *
say_where (const MgHint *hint, const MgBeat *beat)
{
  int row = beat->subject.cell.y + 1;
  int column = beat->subject.cell.x + 1;

  if (hint->type == MG_HINT_SEARCH)
    return g_strdup_printf (_ ("No step of reasoning helps here, so this hint comes from a search. "
                               "Look at row %d, column %d."),
                            row, column);
  if (beat->subject.is_piece)
    return g_strdup (_ ("Look at this piece. Where can it go?"));
  return g_strdup_printf (_ ("Look at row %d, column %d. What can cover it?"), row, column);
}

static char *
say_suppose (const MgStep *step, const MgBeat *beat)
{
  guint n = step->n_refutations + 1;

  if (beat->way > 0)
    return g_strdup (_ ("Suppose this way instead."));
  if (step->subject.is_piece)
    return g_strdup_printf (ngettext ("The piece can lie in %u way. Suppose this one.",
                                      "The piece can lie in %u ways. Suppose this one.", n),
                            n);
  return g_strdup_printf (ngettext ("There is %u way to cover the cell. Suppose this one.",
                                    "There are %u ways to cover the cell. Suppose this one.", n),
                          n);
}

static char *
say_forced (const MgBeat *beat)
{
  int row = beat->subject.cell.y + 1;
  int column = beat->subject.cell.x + 1;

  if (beat->subject.is_piece)
    return g_strdup (_ ("Then this piece has only one place left."));
  if (beat->cause.type == MG_CAUSE_CLUE)
    return g_strdup_printf (_ ("Then only this piece can serve the clue in row %d, column %d."),
                            row, column);
  return g_strdup_printf (_ ("Then this is the only way to cover row %d, column %d."), row, column);
}

static char *
say_stranded (const MgBeat *beat)
{
  int row = beat->subject.cell.y + 1;
  int column = beat->subject.cell.x + 1;

  if (beat->subject.is_piece)
    return g_strdup (_ ("But then the highlighted piece has nowhere to go."));
  if (beat->cause.type == MG_CAUSE_USED)
    return g_strdup_printf (
        _ ("But then nothing can cover row %d, column %d: the piece that it needs is used up."),
        row, column);
  if (beat->cause.type == MG_CAUSE_CLUE)
    return g_strdup_printf (_ ("But then no piece can serve the clue in row %d, column %d."), row,
                            column);
  return g_strdup_printf (_ ("But then no piece fits the gap in row %d, column %d."), row, column);
}

static const char *
get_verdict (const MgHint *hint, const MgBeat *beat)
{
  if (hint->type == MG_HINT_SEARCH)
    return _ ("The search found a solution that has this piece here.");
  if (hint->step.n_refutations > 0)
    return _ ("So only this way is left.");
  if (beat->subject.is_piece && (beat->needs_slots || beat->cause.type == MG_CAUSE_RULE))
    return _ ("That leaves this piece only one place.");
  if (beat->subject.is_piece)
    return _ ("It fits the clues and the free cells in only one place.");
  if (beat->cause.type == MG_CAUSE_CLUE)
    return _ (
        "Few tiles have this clue’s glaze. Only this piece can lay one here, and in only one way.");
  if (beat->cause.type == MG_CAUSE_ROOM)
    return _ ("The cell is hemmed in. Only this piece fits it and the clues around, and in only "
              "one way.");
  return _ ("That leaves only this piece, and in only one way.");
}

/* Takes @sentence, which may be NULL. */
static void
add (GString *text, char *sentence)
{
  if (sentence != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
  g_free (sentence);
}

static void
add_slots (GString *text, const MgBeat *beat)
{
  if (beat->needs_slots)
    add (text, g_strdup (_ ("A piece with a stud fits only in the slots.")));
}

static void
add_verdict (GString *text, const MgHint *hint, const MgBeat *beat, const char *reason)
{
  gboolean is_lone = hint->type == MG_HINT_STEP && hint->step.n_refutations == 0;

  if (is_lone)
    {
      add_slots (text, beat);
      add (text, g_strdup (reason));
    }
  add (text, g_strdup (get_verdict (hint, beat)));
  if (is_lone && mg_technique_get_rule (hint->technique) == &mg_rule_spare)
    add (text, g_strdup (_ (techniques[hint->technique].reason)));
}

static void
add_consequence (GString *text, const MgHint *hint, const MgBeat *beat, const char *reason)
{
  if (hint->type == MG_HINT_STEP && beat->n_supposed == 1)
    add (text, say_suppose (&hint->step, beat));
  else if (hint->type == MG_HINT_REFUTED && beat->n_supposed == (beat->type == MG_BEAT_FORCED))
    add (text, g_strdup (_ ("Suppose that it stays.")));

  add (text, beat->type == MG_BEAT_FORCED ? say_forced (beat) : say_stranded (beat));
  add (text, g_strdup (reason));
  add_slots (text, beat);
}

char *
mg_step_text_say (const MgHint *hint, const MgBeat *beat, const char *mark)
{
  const char *reason = mark != NULL ? mark : get_reason (beat);
  GString *text = g_string_new (NULL);

  switch (beat->type)
    {
    case MG_BEAT_WHERE:
      add (text, say_where (hint, beat));
      add_slots (text, beat);
      break;
    case MG_BEAT_SUPPOSE:
      add (text, say_suppose (&hint->step, beat));
      break;
    case MG_BEAT_VERDICT:
      add_verdict (text, hint, beat, reason);
      break;
    default:
      add_consequence (text, hint, beat, reason);
    }

  return g_string_free (text, FALSE);
}
