/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-pencil.h"

#include <string.h>

typedef struct
{
  MgNote *notes;   /* for each place of each cell of the board's grid */
  GArray *crossed; /* MgFit */
} Marks;

struct _MgPencil
{
  const MgLevel *level;
  MgPosition *position;
  Marks marks;

  /* What a supposition started from. */
  MgPosition *firm;
  Marks firm_marks;
};

MgNoteSpot
mg_note_spot_for_edge (MgCell cell, MgCell step)
{
  return (MgNoteSpot){ { cell.x + MIN (step.x, 0), cell.y + MIN (step.y, 0) },
                       step.x != 0 ? MG_NOTE_RIGHT : MG_NOTE_BELOW };
}

MgCell
mg_note_spot_get_other (MgNoteSpot self)
{
  return (MgCell){ self.cell.x + (self.place == MG_NOTE_RIGHT),
                   self.cell.y + (self.place == MG_NOTE_BELOW) };
}

static gsize
count_spots (const MgLevel *level)
{
  return (gsize) level->board->width * level->board->height * MG_N_NOTE_PLACES;
}

static gboolean
has_spot (const MgLevel *level, MgNoteSpot spot)
{
  return spot.place < MG_N_NOTE_PLACES && mg_shape_has (level->floor, spot.cell) &&
         mg_shape_has (level->floor, mg_note_spot_get_other (spot));
}

static MgNote *
find_note (const MgLevel *level, const Marks *marks, MgNoteSpot spot)
{
  return &marks
              ->notes[mg_shape_get_index (level->board, spot.cell) * MG_N_NOTE_PLACES + spot.place];
}

static int
find_crossing (const MgLevel *level, const Marks *marks, MgFit fit)
{
  for (guint i = 0; i < marks->crossed->len; i++)
    if (mg_level_fits_equal (level, g_array_index (marks->crossed, MgFit, i), fit))
      return (int) i;

  return -1;
}

static Marks
marks_new (const MgLevel *level)
{
  return (Marks){ g_new0 (MgNote, count_spots (level)),
                  g_array_new (FALSE, FALSE, sizeof (MgFit)) };
}

static void
marks_clear (Marks *marks)
{
  g_free (marks->notes);
  g_array_unref (marks->crossed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Marks, marks_clear)

static void
marks_assign (Marks *marks, const Marks *from, const MgLevel *level)
{
  memcpy (marks->notes, from->notes, count_spots (level));
  g_array_set_size (marks->crossed, 0);
  g_array_append_vals (marks->crossed, from->crossed->data, from->crossed->len);
}

MgPencil *
mg_pencil_new (MgPosition *position)
{
  MgPencil *self = g_new0 (MgPencil, 1);

  self->level = mg_position_get_level (position);
  self->position = position;
  self->marks = marks_new (self->level);
  self->firm_marks = marks_new (self->level);

  return self;
}

void
mg_pencil_free (MgPencil *self)
{
  g_clear_pointer (&self->firm, mg_position_free);
  marks_clear (&self->marks);
  marks_clear (&self->firm_marks);
  g_free (self);
}

static gboolean
belongs (MgNote note, MgNotePlace place)
{
  if (place != MG_NOTE_INSIDE)
    return mg_note_is_of_edge (note);
  return mg_glaze_is_letter ((MgGlaze) note) || note == MG_GLAZE_PLAIN;
}

static gboolean
set_note (MgPencil *self, MgNoteSpot spot, MgNote note)
{
  if (!has_spot (self->level, spot) || (note != MG_NOTE_NONE && !belongs (note, spot.place)) ||
      note == mg_pencil_get_note (self, spot))
    return FALSE;

  *find_note (self->level, &self->marks, spot) = note;
  return TRUE;
}

static gboolean
set_crossed (MgPencil *self, MgMove move, gboolean crossed)
{
  if (move.piece >= self->level->n_pieces || move.orientation >= MG_N_ORIENTATIONS)
    return FALSE;

  MgFit fit = { self->level->piece_kinds[move.piece], move.orientation, move.x, move.y };
  int index = find_crossing (self->level, &self->marks, fit);

  if (!mg_level_admits (self->level, fit) || crossed == (index >= 0) ||
      (crossed && self->marks.crossed->len == MG_MAX_CROSSINGS))
    return FALSE;

  if (crossed)
    g_array_append_val (self->marks.crossed, fit);
  else
    g_array_remove_index (self->marks.crossed, index);

  return TRUE;
}

static gboolean
begin_supposition (MgPencil *self)
{
  if (self->firm != NULL)
    return FALSE;

  self->firm = mg_position_copy (self->position);
  marks_assign (&self->firm_marks, &self->marks, self->level);

  return TRUE;
}

static gboolean
end_supposition (MgPencil *self, gboolean keep)
{
  g_autoptr (MgPosition) firm = g_steal_pointer (&self->firm);

  if (firm != NULL && !keep)
    {
      mg_position_assign (self->position, firm);
      marks_assign (&self->marks, &self->firm_marks, self->level);
    }

  return firm != NULL;
}

static void
erase (MgPencil *self)
{
  g_clear_pointer (&self->firm, mg_position_free);
  memset (self->marks.notes, MG_NOTE_NONE, count_spots (self->level));
  g_array_set_size (self->marks.crossed, 0);
}

gboolean
mg_pencil_apply (MgPencil *self, MgMove move)
{
  switch (move.type)
    {
    case MG_MOVE_NOTE:
      return set_note (self, (MgNoteSpot){ { move.x, move.y }, move.orientation }, move.piece);
    case MG_MOVE_CROSS:
    case MG_MOVE_UNCROSS:
      return set_crossed (self, move, move.type == MG_MOVE_CROSS);
    case MG_MOVE_SUPPOSE:
      return begin_supposition (self);
    case MG_MOVE_KEEP:
    case MG_MOVE_DISCARD:
      return end_supposition (self, move.type == MG_MOVE_KEEP);
    case MG_MOVE_RESTART:
      erase (self);
      return mg_position_apply (self->position, move);
    default:
      return mg_position_apply (self->position, move);
    }
}

gboolean
mg_pencil_is_blank (const MgPencil *self)
{
  for (gsize i = 0; i < count_spots (self->level); i++)
    if (self->marks.notes[i] != MG_NOTE_NONE)
      return FALSE;

  return self->marks.crossed->len == 0 && self->firm == NULL;
}

MgNote
mg_pencil_get_note (const MgPencil *self, MgNoteSpot spot)
{
  return has_spot (self->level, spot) ? *find_note (self->level, &self->marks, spot) : MG_NOTE_NONE;
}

MgNote
mg_pencil_get_visible_note (const MgPencil *self, MgNoteSpot spot)
{
  return mg_position_is_empty (self->position, spot.cell) &&
                 mg_position_is_empty (self->position, mg_note_spot_get_other (spot))
             ? mg_pencil_get_note (self, spot)
             : MG_NOTE_NONE;
}

gboolean
mg_pencil_is_crossed (const MgPencil *self, MgFit fit)
{
  return find_crossing (self->level, &self->marks, fit) >= 0;
}

gboolean
mg_pencil_is_supposing (const MgPencil *self)
{
  return self->firm != NULL;
}

const MgPosition *
mg_pencil_get_firm (const MgPencil *self)
{
  return self->firm != NULL ? self->firm : self->position;
}

gboolean
mg_pencil_is_supposed (const MgPencil *self, guint piece)
{
  return self->firm != NULL && mg_position_is_placed (self->position, piece) &&
         !(mg_position_is_placed (self->firm, piece) &&
           mg_level_fits_equal (self->level, mg_position_get_fit (self->firm, piece),
                                mg_position_get_fit (self->position, piece)));
}

static void
append (GArray *moves, MgMove move)
{
  g_array_append_val (moves, move);
}

/* Every piece goes to the tray first, so these moves work from any position. */
static void
spell_position (const MgPosition *position, GArray *moves)
{
  for (guint piece = 0; piece < mg_position_get_level (position)->n_pieces; piece++)
    append (moves, mg_move_to_tray (piece, mg_position_get_fit (position, piece).orientation));

  for (guint i = 0; i < mg_position_get_n_placed (position); i++)
    {
      guint piece = mg_position_get_placed (position, i);

      append (moves, mg_move_place (piece, mg_position_get_fit (position, piece)));
    }
}

static void
spell_crossings (const MgLevel *level,
                 const Marks *having,
                 const Marks *lacking,
                 gboolean crossed,
                 GArray *moves)
{
  for (guint i = 0; i < having->crossed->len; i++)
    {
      MgFit fit = g_array_index (having->crossed, MgFit, i);

      if (find_crossing (level, lacking, fit) < 0)
        append (moves, mg_move_cross (level, fit, crossed));
    }
}

static void
spell_marks (const MgLevel *level, const Marks *from, const Marks *to, GArray *moves)
{
  for (guint i = 0; i < level->floor->n_tiles * MG_N_NOTE_PLACES; i++)
    {
      MgTile tile = level->floor->tiles[i / MG_N_NOTE_PLACES];
      MgNoteSpot spot = { { tile.x, tile.y }, i % MG_N_NOTE_PLACES };

      if (*find_note (level, from, spot) != *find_note (level, to, spot))
        append (moves, mg_move_note (spot, *find_note (level, to, spot)));
    }

  spell_crossings (level, from, to, FALSE, moves);
  spell_crossings (level, to, from, TRUE, moves);
}

void
mg_pencil_spell (const MgPencil *self, GArray *moves)
{
  g_auto (Marks) blank = marks_new (self->level);

  if (self->firm != NULL)
    {
      spell_position (self->firm, moves);
      spell_marks (self->level, &blank, &self->firm_marks, moves);
      append (moves, (MgMove){ MG_MOVE_SUPPOSE });
    }

  spell_position (self->position, moves);
  spell_marks (self->level, self->firm != NULL ? &self->firm_marks : &blank, &self->marks, moves);
}
