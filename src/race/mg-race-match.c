/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-race-match.h"

#include "mg-random.h"
#include "mg-secret.h"
#include "mg-solution.h"

static void
clear_round (MgRaceMatch *self)
{
  g_clear_pointer (&self->level, mg_level_unref);
  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    {
      MgRacePlayer *player = &self->state.players[seat];

      g_clear_pointer (&self->positions[seat], mg_position_free);
      player->n_placed = player->rank = player->milliseconds = player->points = 0;
    }
}

void
mg_race_match_clear (MgRaceMatch *self)
{
  clear_round (self);
}

/* Those after the player move up, so that the ranks have no gap. */
static void
vacate (MgRaceMatch *self, guint seat)
{
  MgRacePlayer *players = self->state.players;

  for (guint other = 0; other < MG_RACE_MAX_PLAYERS; other++)
    if (players[seat].rank > 0 && players[other].rank > players[seat].rank)
      players[other].rank--;

  players[seat] = (MgRacePlayer){ MG_RACE_PRESENCE_NONE };
  g_clear_pointer (&self->positions[seat], mg_position_free);
}

/* Of the seats with @presence, the first with the lowest score. */
static int
find_lowest (const MgRaceMatch *self, MgRacePresence presence)
{
  const MgRacePlayer *players = self->state.players;
  int lowest = MG_RACE_NO_SEAT;

  for (int seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    if (players[seat].presence == presence &&
        (lowest == MG_RACE_NO_SEAT || players[seat].score < players[lowest].score))
      lowest = seat;

  return lowest;
}

/* Someone who is away may be on their way back, so their seat goes last. */
static int
make_room (MgRaceMatch *self)
{
  static const MgRacePresence order[] = { MG_RACE_PRESENCE_NONE, MG_RACE_PRESENCE_LEFT,
                                          MG_RACE_PRESENCE_AWAY };

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      int seat = find_lowest (self, order[i]);

      if (seat != MG_RACE_NO_SEAT)
        {
          vacate (self, seat);
          return seat;
        }
    }

  return MG_RACE_NO_SEAT;
}

static int
find_seat (MgRaceMatch *self, const MgRaceMessage *hello, MgRaceReason *reason)
{
  int by_name = MG_RACE_NO_SEAT;

  for (int seat = MG_RACE_MAX_PLAYERS - 1; seat >= 0; seat--)
    {
      const MgRacePlayer *player = &self->state.players[seat];

      if (player->presence == MG_RACE_PRESENCE_NONE)
        continue;
      if (mg_secret_equal (self->tokens[seat], hello->token, MG_RACE_TOKEN_LENGTH))
        return seat;
      else if (g_str_equal (player->name, hello->name))
        by_name = seat;
    }

  *reason = by_name != MG_RACE_NO_SEAT ? MG_RACE_REASON_NAME : MG_RACE_REASON_FULL;
  if (by_name == MG_RACE_NO_SEAT)
    return make_room (self);

  return self->state.players[by_name].presence != MG_RACE_PRESENCE_HERE ? by_name : MG_RACE_NO_SEAT;
}

int
mg_race_match_seat (MgRaceMatch *self, const MgRaceMessage *hello, MgRaceReason *reason)
{
  int seat = find_seat (self, hello, reason);

  if (seat == MG_RACE_NO_SEAT)
    return MG_RACE_NO_SEAT;

  MgRacePlayer *player = &self->state.players[seat];

  if (player->presence == MG_RACE_PRESENCE_NONE)
    g_strlcpy (player->name, hello->name, sizeof player->name);
  g_strlcpy (self->tokens[seat], hello->token, sizeof self->tokens[seat]);
  self->level_versions[seat] = MAX (hello->level_version, 1);
  player->presence = MG_RACE_PRESENCE_HERE;

  return seat;
}

void
mg_race_match_end_round (MgRaceMatch *self)
{
  if (self->state.phase != MG_RACE_PHASE_PLAYING)
    return;

  self->state.phase = MG_RACE_PHASE_RESULTS;
  self->state.countdown = 0;
}

static void
end_round_if_done (MgRaceMatch *self)
{
  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    {
      const MgRacePlayer *player = &self->state.players[seat];

      if (player->rank == 0 &&
          (player->presence == MG_RACE_PRESENCE_HERE || player->presence == MG_RACE_PRESENCE_AWAY))
        return;
    }

  mg_race_match_end_round (self);
}

void
mg_race_match_unseat (MgRaceMatch *self, guint seat, MgRacePresence presence)
{
  self->state.players[seat].presence = presence;
  if (presence == MG_RACE_PRESENCE_NONE || self->state.phase == MG_RACE_PHASE_LOBBY)
    vacate (self, seat);

  end_round_if_done (self);
}

void
mg_race_match_prepare (MgRaceMatch *self, MgLevel *level)
{
  clear_round (self);
  self->level = mg_level_ref (level);
  self->serial++;
  self->state.round++;
  self->state.phase = MG_RACE_PHASE_COUNTDOWN;
  self->state.countdown = MG_RACE_COUNTDOWN;
}

void
mg_race_match_count (MgRaceMatch *self)
{
  if (--self->state.countdown > 0)
    return;

  if (self->state.phase == MG_RACE_PHASE_COUNTDOWN)
    {
      self->state.phase = MG_RACE_PHASE_PLAYING;
      self->started_at = g_get_monotonic_time ();
    }
  else
    {
      mg_race_match_end_round (self);
    }
}

/* The same cells are shown to all who have the same handicap. */
static MgShape *
add_clues (const MgLevel *level, guint handicap)
{
  const MgShape *board = level->spec->board;
  g_autoptr (MgShape) picture = mg_solution_paint (level->solution, level);
  g_autofree MgGlaze *grid = g_strdup (board->grid);
  MgRandom random = MG_RANDOM_INIT (g_str_hash (level->id));
  guint plain[MG_MAX_CELLS];
  guint n_plain = 0;

  for (guint i = 0; i < board->n_tiles; i++)
    if (mg_shape_at (level->floor, board->tiles[i].x - level->origin.x,
                     board->tiles[i].y - level->origin.y) == MG_GLAZE_PLAIN)
      plain[n_plain++] = i;
  mg_random_shuffle (&random, plain, n_plain);

  for (guint i = 0; i * (MG_RACE_MAX_HANDICAP + 1) < n_plain * handicap; i++)
    {
      MgTile cell = board->tiles[plain[i]];

      grid[cell.y * board->width + cell.x] =
          mg_shape_at (picture, cell.x - level->origin.x, cell.y - level->origin.y);
    }

  return mg_shape_new (board->width, board->height, grid);
}

/* The pieces are listed in their canonical order and turn, which say nothing about where they go.
 */
static MgLevel *
hide_solution (const MgLevel *level, guint handicap)
{
  MgLevelSpec *spec = mg_level_spec_new ();

  spec->title = g_strdup (level->spec->title);
  spec->palette = level->spec->palette;
  spec->flip = level->flip;
  spec->board = add_clues (level, handicap);
  for (const MgKind *kind = level->kinds; kind < level->kinds + level->n_kinds; kind++)
    mg_level_spec_add_piece (spec, kind->shapes[MG_UPRIGHT], kind->count, kind->align);
  for (guint i = 0; i < level->rules->n_rules; i++)
    if (level->rules->rules[i].klass->form != MG_RULE_FORM_BOARD)
      mg_level_spec_add_rule (spec, mg_rule_shift (level->rules->rules[i], level->origin));

  return mg_level_new (spec, NULL);
}

static guint
get_milliseconds (const MgRaceMatch *self)
{
  return MIN ((g_get_monotonic_time () - self->started_at) / G_TIME_SPAN_MILLISECOND, G_MAXINT);
}

gboolean
mg_race_match_can_deal (const MgRaceMatch *self, guint seat)
{
  return mg_rule_set_get_version (self->level->rules) <= self->level_versions[seat];
}

void
mg_race_match_deal (MgRaceMatch *self, guint seat, MgRaceMessage *deal)
{
  if (self->positions[seat] == NULL)
    {
      g_autoptr (MgLevel) level = hide_solution (self->level, self->state.players[seat].handicap);

      self->positions[seat] = mg_position_new (level);
    }

  *deal = (MgRaceMessage){
    .type = MG_RACE_MESSAGE_DEAL,
    .level = mg_position_get_level (self->positions[seat]),
    .milliseconds = get_milliseconds (self),
    .serial = self->serial,
  };
  mg_race_message_set_position (deal, self->positions[seat]);
}

/* A finish is worth a point, and one more for each player behind who is here or has finished. */
static void
award (MgRaceMatch *self, MgRacePlayer *player)
{
  guint points = 1;

  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    {
      const MgRacePlayer *other = &self->state.players[seat];

      points +=
          other->rank > 0 ? other->rank > player->rank : other->presence == MG_RACE_PRESENCE_HERE;
    }

  if (points > player->points)
    {
      player->score += points - player->points;
      player->points = points;
    }
}

static void
finish (MgRaceMatch *self, MgRacePlayer *player)
{
  MgRacePlayer *players = self->state.players;
  guint n_ahead = 0;

  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    n_ahead += players[seat].rank > 0;
  player->rank = n_ahead + 1;
  player->milliseconds = get_milliseconds (self);

  /* Those ahead stay ahead of a player who was absent when they finished. */
  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    if (players[seat].rank > 0)
      award (self, &players[seat]);

  if (self->state.countdown == 0)
    self->state.countdown = MG_RACE_LAST_CALL;
  end_round_if_done (self);
}

gboolean
mg_race_match_report (MgRaceMatch *self, guint seat, const MgRaceMessage *position)
{
  MgRacePlayer *player = &self->state.players[seat];

  if (self->state.phase != MG_RACE_PHASE_PLAYING || position->serial != self->serial ||
      player->rank > 0)
    return TRUE;

  MgPosition *reached =
      mg_race_message_get_position (position, mg_position_get_level (self->positions[seat]));

  if (reached == NULL)
    return FALSE;

  mg_position_free (self->positions[seat]);
  self->positions[seat] = reached;
  player->n_placed = mg_position_get_n_placed (reached);
  if (mg_position_is_solved (reached))
    finish (self, player);

  return TRUE;
}

void
mg_race_match_reset (MgRaceMatch *self)
{
  clear_round (self);
  self->state.phase = MG_RACE_PHASE_LOBBY;
  self->state.round = self->state.countdown = 0;

  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    {
      MgRacePlayer *player = &self->state.players[seat];

      player->ready = FALSE;
      player->score = 0;
      if (player->presence != MG_RACE_PRESENCE_HERE)
        mg_race_match_unseat (self, seat, MG_RACE_PRESENCE_NONE);
    }
}
