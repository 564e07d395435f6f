/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-walk.h"

/* A way that is a dead end at once is shown together with what it strands. */
static guint
count_beats_of_way (const MgRefutation *way)
{
  return way->n_forced == 0 ? 1 : way->n_forced + 2;
}

guint
mg_walk_count_beats (const MgHint *hint)
{
  guint n_beats = hint->type == MG_HINT_UNSOLVABLE ? 1 : 2;

  if (hint->type == MG_HINT_REFUTED)
    n_beats += hint->refutation.n_forced + 1;
  for (guint i = 0; hint->type == MG_HINT_STEP && i < hint->step.n_refutations; i++)
    n_beats += count_beats_of_way (&hint->step.refutations[i]);
  return n_beats;
}

static gboolean
has_one_way (const MgPosition *position, MgSubject subject)
{
  g_autoptr (GArray) ways = mg_ways_list (position, subject);

  return ways->len == 1;
}

/* A cell whose only candidate is @move, one with a clue if there is one, or else its piece. */
static MgSubject
find_forcing (const MgPosition *position, MgFit move)
{
  const MgLevel *level = mg_position_get_level (position);
  const MgShape *shape = mg_level_get_shape (level, move);
  MgSubject best = { TRUE, .kind = move.kind };

  for (guint i = 0; i < shape->n_tiles; i++)
    {
      MgSubject subject = { .cell = mg_tile_get_cell (shape->tiles[i], mg_fit_get_corner (move)) };

      if (!has_one_way (position, subject))
        continue;
      if (mg_rule_set_at (level->rules, subject.cell)->glaze_rule != NULL)
        return subject;
      if (best.is_piece)
        best = subject;
    }

  return best;
}

/* Finds the subject and the cause of a beat that has its type and its supposed fits. */
static void
explain_beat (const MgPosition *position, const MgRefutation *way, MgBeat *beat)
{
  g_autoptr (MgPosition) supposed = mg_position_copy (position);

  for (guint i = 0; i + (beat->type != MG_BEAT_STRANDED) < beat->n_supposed; i++)
    mg_position_lay (supposed, beat->supposed[i]);

  if (beat->type == MG_BEAT_STRANDED)
    beat->subject = way->stranded;
  else if (beat->type == MG_BEAT_FORCED)
    beat->subject = find_forcing (supposed, beat->supposed[beat->n_supposed - 1]);
  beat->cause =
      mg_cause_find (supposed, beat->subject, beat->type == MG_BEAT_STRANDED ? position : NULL);
  beat->needs_slots = mg_ways_depend_on_slots (supposed, beat->subject);
}

/* @way is on the board already, so its beats begin with the first move that it forces. */
static void
get_beat_of_mistake (const MgPosition *position, const MgRefutation *way, guint index, MgBeat *beat)
{
  beat->type = index < way->n_forced ? MG_BEAT_FORCED : MG_BEAT_STRANDED;
  for (; beat->n_supposed < MIN (index + 1, way->n_forced); beat->n_supposed++)
    beat->supposed[beat->n_supposed] = way->forced[beat->n_supposed];
  explain_beat (position, way, beat);
}

static void
get_beat_of_way (const MgPosition *position, const MgRefutation *way, guint index, MgBeat *beat)
{
  beat->supposed[beat->n_supposed++] = way->candidate;
  while (beat->n_supposed <= MIN (index, way->n_forced))
    {
      beat->supposed[beat->n_supposed] = way->forced[beat->n_supposed - 1];
      beat->n_supposed++;
    }

  if (index + 1 == count_beats_of_way (way))
    beat->type = MG_BEAT_STRANDED;
  else
    beat->type = index == 0 ? MG_BEAT_SUPPOSE : MG_BEAT_FORCED;
  explain_beat (position, way, beat);
}

void
mg_walk_get_beat (const MgPosition *position, const MgHint *hint, guint index, MgBeat *beat)
{
  const MgStep *step = &hint->step;

  *beat = (MgBeat){ index == 0 ? MG_BEAT_WHERE : MG_BEAT_VERDICT, { .cell = hint->cell } };
  if (hint->type == MG_HINT_BROKEN_RULE)
    beat->cause = (MgCause){ MG_CAUSE_RULE, hint->rule };
  if (hint->type == MG_HINT_REFUTED && index > 0 && index + 1 < mg_walk_count_beats (hint))
    get_beat_of_mistake (position, &hint->refutation, index - 1, beat);
  if (hint->type != MG_HINT_STEP)
    return;

  beat->subject = step->subject;
  for (guint first = 1; beat->way < step->n_refutations && index >= first; beat->way++)
    {
      const MgRefutation *way = &step->refutations[beat->way];

      if (index < first + count_beats_of_way (way))
        {
          get_beat_of_way (position, way, index - first, beat);
          return;
        }
      first += count_beats_of_way (way);
    }

  beat->cause = mg_cause_find (position, step->subject, NULL);
  beat->needs_slots = mg_ways_depend_on_slots (position, step->subject);
}

int
mg_walk_find_piece (const MgPosition *position, const MgHint *hint, const MgBeat *beat)
{
  if (hint->type == MG_HINT_UNSOLVABLE ||
      (mg_hint_is_about_mistake (hint) && !mg_beat_is_consequence (beat)))
    return MG_NO_PIECE;
  if (beat->type == MG_BEAT_VERDICT)
    return (int) hint->piece;
  if (beat->subject.is_piece)
    return (int) mg_position_find_unplaced (position, beat->subject.kind);
  if (beat->cause.type == MG_CAUSE_USED)
    return (int) mg_position_find_unplaced (position, beat->cause.needed.kind);
  if (beat->n_supposed == 1 || beat->type == MG_BEAT_FORCED)
    return (int) mg_position_find_unplaced (position, beat->supposed[beat->n_supposed - 1].kind);
  return MG_NO_PIECE;
}
