/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-hint-text.h"

#include <glib/gi18n.h>

#include "mg-describe.h"
#include "mg-rule-text.h"
#include "mg-step-text.h"

char *
mg_hint_text_heading (const MgHint *hint, const MgBeat *beat)
{
  if (hint->type != MG_HINT_STEP || beat->type == MG_BEAT_WHERE)
    return NULL;

  const char *technique = mg_technique_get_label (hint->technique);
  guint n_ways = hint->step.n_refutations + 1;

  if (n_ways == 1)
    return g_strdup (technique);
  /* Translators: a technique, and which of the ways to cover a cell is being tried. */
  return g_strdup_printf (_ ("%s · way %u of %u"), technique, beat->way + 1, n_ways);
}

static char *
say_mistake (const MgLevel *level, const MgHint *hint, const MgBeat *beat)
{
  if (beat->type == MG_BEAT_WHERE)
    return g_strdup (_ ("The marked piece is not where it belongs."));
  if (hint->type == MG_HINT_BROKEN_RULE)
    return mg_rule_text_describe_breach (level,
                                         &(MgBreach){ hint->rule, (int) hint->piece, hint->cell });
  if (hint->type == MG_HINT_STRANDS)
    return g_strdup_printf (_ ("With it there, nothing can cover row %d, column %d."),
                            hint->cell.y + 1, hint->cell.x + 1);
  if (hint->type == MG_HINT_REFUTED)
    return g_strdup (_ ("So the marked piece cannot stay there."));
  return g_strdup (_ ("It breaks no rule, but the other pieces cannot fill the board around it."));
}

char *
mg_hint_text_say (const MgPosition *position, const MgHint *hint, const MgBeat *beat)
{
  const MgLevel *level = mg_position_get_level (position);

  if (hint->type == MG_HINT_UNSOLVABLE)
    return g_strdup (_ ("This level has no solution, so no hint can help."));
  if (mg_hint_is_about_mistake (hint) && !mg_beat_is_consequence (beat))
    return say_mistake (level, hint, beat);

  /* A tally's own numbers say more than the rule does. */
  gboolean counts =
      beat->cause.type == MG_CAUSE_RULE && (beat->cause.rule->klass->fields & MG_RULE_NUMBER);
  g_autofree char *mark = counts ? mg_rule_text_explain (level, beat->cause.rule, NULL) : NULL;

  return mg_step_text_say (hint, beat, mark);
}

static char *
speak_fit (const MgPosition *position, guint piece, MgFit fit)
{
  const MgLevel *level = mg_position_get_level (position);
  MgCell first =
      mg_tile_get_cell (mg_level_get_shape (level, fit)->tiles[0], mg_fit_get_corner (fit));
  g_autofree char *tiles = mg_describe_piece (level, piece, fit.orientation);

  /* Translators: the last is the piece's glazes, row by row. */
  return g_strdup_printf (_ ("Piece %u, with its first tile in row %d, column %d. %s"),
                          mg_describe_piece_number (position, piece), first.y + 1, first.x + 1,
                          tiles);
}

static char *
speak_marks (const MgPosition *position, const MgHint *hint, const MgBeat *beat)
{
  int piece = mg_walk_find_piece (position, hint, beat);

  if (beat->type == MG_BEAT_VERDICT ||
      (mg_hint_is_about_mistake (hint) && beat->type == MG_BEAT_WHERE))
    return speak_fit (position, hint->piece, hint->fit);
  if (piece == MG_NO_PIECE)
    return NULL;
  if (beat->subject.is_piece && (beat->type == MG_BEAT_WHERE || beat->type == MG_BEAT_STRANDED))
    return g_strdup_printf (_ ("Piece %u is highlighted."),
                            mg_describe_piece_number (position, piece));
  return NULL;
}

char *
mg_hint_text_speak (const MgPosition *position, const MgHint *hint, const MgBeat *beat)
{
  g_autofree char *heading = mg_hint_text_heading (hint, beat);
  GString *speech = g_string_new (heading);
  g_autofree char *text = mg_hint_text_say (position, hint, beat);
  g_autofree char *marks = speak_marks (position, hint, beat);

  g_string_append_printf (speech, "%s%s", heading != NULL ? ". " : "", text);
  if (beat->n_supposed == 1 || beat->type == MG_BEAT_FORCED)
    {
      MgFit fit = beat->supposed[beat->n_supposed - 1];
      g_autofree char *way =
          speak_fit (position, mg_position_find_unplaced (position, fit.kind), fit);

      g_string_append_printf (speech, " %s", way);
    }
  if (marks != NULL)
    g_string_append_printf (speech, " %s", marks);

  return g_string_free (speech, FALSE);
}
