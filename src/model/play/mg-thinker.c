/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-thinker.h"

#include <math.h>
#include <string.h>

#include "mg-ways.h"

struct _MgThinker
{
  GObject parent_instance;

  MgGame *game;
  const MgLevel *level;
  const MgPosition *position;
  const MgPencil *pencil;
  MgChecker *checker;
  MgThinkTools open;

  gboolean inspecting;
  MgCell cell;
  guint8 dimmed[MG_MAX_PIECES]; /* by kind */

  GArray *fits; /* the ways, or NULL */
  MgWays ways;
  MgWayCounts counts;

  GString *palette;
  MgNote brush;
};

G_DEFINE_FINAL_TYPE (MgThinker, mg_thinker, G_TYPE_OBJECT)

static guint changed_signal;
static guint noted_signal;

static int
get_tray_selection (MgThinker *self)
{
  int piece = mg_game_get_selected (self->game);

  return piece != MG_NO_PIECE && !mg_position_is_placed (self->position, piece) ? piece
                                                                                : MG_NO_PIECE;
}

static gboolean
is_crossed (MgThinker *self, guint nth)
{
  return mg_pencil_is_crossed (self->pencil, g_array_index (self->fits, MgFit, nth));
}

/* The first way from @nth on, going round, that is not crossed out; @nth if they all are. */
static guint
find_way_left (MgThinker *self, guint nth)
{
  for (guint i = 0; i < self->fits->len; i++)
    if (!is_crossed (self, (nth + i) % self->fits->len))
      return (nth + i) % self->fits->len;

  return nth;
}

static gboolean
fits_equal (const GArray *a, const GArray *b)
{
  return a != NULL && a->len == b->len &&
         (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (MgFit)) == 0);
}

static void
describe_way (MgThinker *self)
{
  int selected = get_tray_selection (self);
  MgWays *ways = &self->ways;

  ways->fit = g_array_index (self->fits, MgFit, ways->nth);
  ways->crossed = is_crossed (self, ways->nth);
  ways->piece = selected != MG_NO_PIECE
                    ? (guint) selected
                    : mg_position_find_unplaced (self->position, ways->fit.kind);
}

static void
update_ways (MgThinker *self)
{
  g_autoptr (GArray) before = g_steal_pointer (&self->fits);
  int piece = get_tray_selection (self);
  MgSubject subject = { piece != MG_NO_PIECE, self->cell };

  if (self->open != MG_THINK_WAYS || !(subject.is_piece || self->inspecting))
    return;

  if (subject.is_piece)
    subject.kind = self->level->piece_kinds[piece];
  else
    mg_way_counts_add (&self->counts, self->cell);
  self->fits = mg_ways_list (self->position, subject);
  self->ways = (MgWays){
    .of_piece = subject.is_piece,
    .n_ways = self->fits->len,
    .nth = fits_equal (before, self->fits) ? self->ways.nth : find_way_left (self, 0),
  };
  for (guint i = 0; i < self->fits->len; i++)
    self->ways.n_left += !is_crossed (self, i);
  if (self->fits->len > 0)
    describe_way (self);

  mg_game_report_aid (self->game, MG_AID_WAYS, 0, 0);
}

/* A cell also shows the reflection of a mirror, and the player's own note. */
static gboolean
suits_cell (MgThinker *self, guint kind)
{
  MgGlaze glaze = mg_audit_get_known (mg_game_get_audit (self->game), self->cell);

  if (glaze == MG_GLAZE_UNKNOWN)
    glaze = (MgGlaze) mg_pencil_get_note (self->pencil, (MgNoteSpot){ self->cell });

  return mg_ways_suits_cell (self->level, kind, self->cell) &&
         (glaze == MG_GLAZE_UNKNOWN ||
          strchr (self->level->kinds[kind].shapes[MG_UPRIGHT]->grid, glaze) != NULL);
}

static void
update_dimmed (MgThinker *self)
{
  gboolean by_ways = self->fits != NULL && !self->ways.of_piece;

  for (guint kind = 0; kind < self->level->n_kinds; kind++)
    self->dimmed[kind] = by_ways || (self->inspecting && !suits_cell (self, kind));

  for (guint i = 0; by_ways && i < self->fits->len; i++)
    if (!is_crossed (self, i))
      self->dimmed[g_array_index (self->fits, MgFit, i).kind] = FALSE;
}

/* A cell stays inspected while tray pieces are selected, unless Ways is to count theirs.
 */
static void
update (MgThinker *self)
{
  int selected = mg_game_get_selected (self->game);

  if (mg_game_get_solved (self->game))
    {
      self->open = MG_THINK_NONE;
      self->counts.n_counts = 0;
    }
  if (!mg_position_is_empty (self->position, self->cell) ||
      (selected != MG_NO_PIECE &&
       (self->open == MG_THINK_WAYS || mg_position_is_placed (self->position, selected))))
    self->inspecting = FALSE;

  update_ways (self);
  if (self->open == MG_THINK_WAYS)
    mg_way_counts_update (&self->counts, self->position, self->pencil);
  update_dimmed (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
mg_thinker_finalize (GObject *object)
{
  MgThinker *self = MG_THINKER (object);

  g_string_free (self->palette, TRUE);
  g_clear_pointer (&self->fits, g_array_unref);
  g_object_unref (self->checker);
  g_object_unref (self->game);

  G_OBJECT_CLASS (mg_thinker_parent_class)->finalize (object);
}

static void
mg_thinker_class_init (MgThinkerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_thinker_finalize;

  changed_signal = g_signal_new ("changed", MG_TYPE_THINKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  noted_signal = g_signal_new ("noted", MG_TYPE_THINKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
mg_thinker_init (MgThinker *self)
{
}

static GString *
make_palette (const MgLevel *level)
{
  GString *palette = g_string_new (NULL);

  for (const char *glaze = "abcdefghijklmnopqrstuvwxyz#"; level->glazed && *glaze != '\0'; glaze++)
    for (guint kind = 0; kind < level->n_kinds; kind++)
      if (strchr (level->kinds[kind].shapes[MG_UPRIGHT]->grid, *glaze) != NULL)
        {
          g_string_append_c (palette, *glaze);
          break;
        }

  g_string_append_c (palette, MG_NOTE_SEAM);
  g_string_append_c (palette, MG_NOTE_JOIN);
  return palette;
}

MgThinker *
mg_thinker_new (MgGame *game)
{
  MgThinker *self = g_object_new (MG_TYPE_THINKER, NULL);

  self->game = g_object_ref (game);
  self->position = mg_game_get_position (game);
  self->level = mg_position_get_level (self->position);
  self->pencil = mg_game_get_pencil (game);
  self->checker = mg_checker_new (game);
  self->palette = make_palette (self->level);
  self->brush = self->palette->str[0];
  g_signal_connect_object (game, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->checker, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  return self;
}

MgGame *
mg_thinker_get_game (MgThinker *self)
{
  return self->game;
}

MgChecker *
mg_thinker_get_checker (MgThinker *self)
{
  return self->checker;
}

MgThinkTools
mg_thinker_get_allowed (MgThinker *self)
{
  return mg_think_tools_for_mode (mg_game_get_mode (self->game)) &
         ~(mg_game_is_guided (self->game) ? MG_THINK_CHECK : 0);
}

MgThinkTools
mg_thinker_get_open (MgThinker *self)
{
  return self->open;
}

void
mg_thinker_open (MgThinker *self, MgThinkTools tool)
{
  g_return_if_fail (tool == MG_THINK_NONE || tool == MG_THINK_WAYS || tool == MG_THINK_NOTES);

  self->open = tool & mg_thinker_get_allowed (self);
  if (self->open != MG_THINK_NONE)
    mg_game_aim (self->game, NULL);
  update (self);
}

void
mg_thinker_inspect (MgThinker *self, const MgCell *cell)
{
  self->inspecting = cell != NULL;
  if (cell != NULL)
    self->cell = *cell;
  update (self);
}

const MgCell *
mg_thinker_get_cell (MgThinker *self)
{
  return self->inspecting ? &self->cell : NULL;
}

gboolean
mg_thinker_is_dimmed (MgThinker *self, guint piece)
{
  return self->dimmed[self->level->piece_kinds[piece]];
}

static MgNoteSpot
find_nearest_edge (MgCell cell, MgPoint point)
{
  MgPoint off = { point.x - cell.x - 0.5, point.y - cell.y - 0.5 };

  if (fabs (off.x) >= fabs (off.y))
    return mg_note_spot_for_edge (cell, (MgCell){ off.x < 0 ? -1 : 1, 0 });
  return mg_note_spot_for_edge (cell, (MgCell){ 0, off.y < 0 ? -1 : 1 });
}

gboolean
mg_thinker_tap (MgThinker *self, MgPoint point)
{
  MgCell cell = { (int) floor (point.x), (int) floor (point.y) };
  gboolean again = self->inspecting && mg_cell_equal (cell, self->cell);

  if (mg_hand_is_holding (mg_game_get_hand (self->game)) ||
      (self->open == MG_THINK_NONE && get_tray_selection (self) != MG_NO_PIECE))
    return FALSE;

  mg_game_select (self->game, MG_NO_PIECE);
  if (self->open == MG_THINK_NOTES)
    mg_thinker_toggle_note (self,
                            mg_note_is_of_edge (self->brush) ? find_nearest_edge (cell, point)
                                                             : (MgNoteSpot){ cell },
                            self->brush);
  else if (again && self->open == MG_THINK_WAYS)
    mg_thinker_step_way (self, 1);
  else
    mg_thinker_inspect (self, again ? NULL : &cell);

  return TRUE;
}

const MgWays *
mg_thinker_get_ways (MgThinker *self)
{
  return self->fits != NULL ? &self->ways : NULL;
}

const MgWayCounts *
mg_thinker_get_counts (MgThinker *self)
{
  return self->open == MG_THINK_WAYS ? &self->counts : NULL;
}

gboolean
mg_thinker_shows_way (MgThinker *self)
{
  return self->fits != NULL && self->fits->len > 0;
}

void
mg_thinker_step_way (MgThinker *self, int step)
{
  if (!mg_thinker_shows_way (self))
    return;

  self->ways.nth = (self->ways.nth + self->ways.n_ways + step) % self->ways.n_ways;
  update (self);
}

void
mg_thinker_cross_way (MgThinker *self)
{
  MgWays way = self->ways;

  if (!mg_thinker_shows_way (self) ||
      !mg_game_play (self->game, mg_move_cross (self->level, way.fit, !way.crossed)))
    return;

  self->ways.nth = find_way_left (self, way.nth);
  update (self);
}

void
mg_thinker_play_way (MgThinker *self)
{
  if (mg_thinker_shows_way (self))
    mg_game_play (self->game, mg_move_place (self->ways.piece, self->ways.fit));
}

void
mg_thinker_suppose (MgThinker *self)
{
  mg_game_play (self->game, (MgMove){ MG_MOVE_SUPPOSE });
  mg_thinker_play_way (self);
}

guint
mg_thinker_count_supposed (MgThinker *self)
{
  guint count = 0;

  for (guint piece = 0; piece < self->level->n_pieces; piece++)
    count += mg_game_is_supposed (self->game, piece);

  return count;
}

/* Ways then comes back to the crossed-out fit, at its cell that has the fewest. */
static void
return_to (MgThinker *self, MgFit fit)
{
  const MgShape *shape = mg_level_get_shape (self->level, fit);
  guint fewest = G_MAXUINT;
  MgCell tightest = { 0 };

  for (guint i = 0; i < shape->n_tiles; i++)
    {
      MgCell cell = mg_tile_get_cell (shape->tiles[i], mg_fit_get_corner (fit));
      g_autoptr (GArray) fits = mg_ways_list (self->position, (MgSubject){ .cell = cell });

      if (mg_position_is_empty (self->position, cell) && fits->len < fewest)
        {
          fewest = fits->len;
          tightest = cell;
        }
    }

  g_clear_pointer (&self->fits, g_array_unref);
  mg_thinker_inspect (self, fewest != G_MAXUINT ? &tightest : NULL);
}

void
mg_thinker_rule_out (MgThinker *self)
{
  guint nth = 0;

  if (mg_thinker_count_supposed (self) == 0)
    return;

  while (!mg_game_is_supposed (self->game, mg_position_get_placed (self->position, nth)))
    nth++;

  MgFit fit = mg_position_get_fit (self->position, mg_position_get_placed (self->position, nth));

  mg_game_play (self->game, (MgMove){ MG_MOVE_DISCARD });
  mg_game_play (self->game, mg_move_cross (self->level, fit, TRUE));
  if (self->open == MG_THINK_WAYS)
    return_to (self, fit);
}

const char *
mg_thinker_get_palette (MgThinker *self)
{
  return self->palette->str;
}

MgNote
mg_thinker_get_brush (MgThinker *self)
{
  return self->brush;
}

void
mg_thinker_set_brush (MgThinker *self, MgNote brush)
{
  self->brush = brush;
  update (self);
}

void
mg_thinker_toggle_note (MgThinker *self, MgNoteSpot spot, MgNote note)
{
  MgGlaze clue = mg_shape_at (self->level->board, spot.cell.x, spot.cell.y);

  if (!mg_position_is_empty (self->position, spot.cell) ||
      !mg_position_is_empty (self->position, mg_note_spot_get_other (spot)) ||
      (spot.place == MG_NOTE_INSIDE && mg_glaze_is_letter (clue)))
    return;

  if (mg_pencil_get_note (self->pencil, spot) == note)
    note = MG_NOTE_NONE;
  if (mg_game_play (self->game, mg_move_note (spot, note)))
    g_signal_emit (self, noted_signal, 0, &spot);
}
