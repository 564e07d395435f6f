/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-think-text.h"

#include <glib/gi18n.h>

#include "mg-describe.h"
#include "mg-note-text.h"

static char *
describe_ways (const MgWays *ways, const MgCell *stranded, gboolean supposing)
{
  if (ways == NULL && stranded != NULL)
    return g_strdup_printf (_ ("No way left for row %d, column %d"), stranded->y + 1,
                            stranded->x + 1);
  if (ways == NULL)
    return g_strdup (supposing ? _ ("Supposing: choose a cell or a piece")
                               : _ ("Choose an empty cell or a tray piece"));
  if (ways->n_ways == 0)
    return g_strdup (ways->of_piece ? _ ("This piece fits nowhere")
                                    : _ ("No way covers this cell"));
  if (ways->n_left == 0)
    return g_strdup (_ ("Every way is crossed out"));
  if (ways->n_ways == 1)
    return g_strdup (_ ("The only way"));
  if (ways->n_left == ways->n_ways)
    return g_strdup_printf (_ ("Way %u of %u"), ways->nth + 1, ways->n_ways);

  /* Translators: the last number counts the ways that are not crossed out. */
  return g_strdup_printf (ngettext ("Way %u of %u, %u left", "Way %u of %u, %u left", ways->n_left),
                          ways->nth + 1, ways->n_ways, ways->n_left);
}

static char *
describe_check (MgChecker *checker)
{
  MgCheckStage stage = mg_checker_get_stage (checker);
  guint count = mg_checker_get_n_wrong (checker);

  if (stage == MG_CHECK_STAGE_SEARCHING)
    return g_strdup (_ ("Checking…"));
  if (stage == MG_CHECK_STAGE_STUMPED)
    return g_strdup (_ ("Right or wrong? Not known yet"));
  if (count == 0)
    return g_strdup (_ ("No placed piece is wrong"));
  if (stage == MG_CHECK_STAGE_SHOWN)
    return g_strdup (
        ngettext ("The wrong piece has a cross", "The wrong pieces have a cross", count));
  return g_strdup_printf (
      ngettext ("%u placed piece is wrong", "%u placed pieces are wrong", count), count);
}

static char *
describe_supposition (guint count)
{
  if (count == 0)
    return g_strdup (_ ("Supposing: lay pieces in pencil"));
  return g_strdup_printf (
      ngettext ("Supposing: %u piece in pencil", "Supposing: %u pieces in pencil", count), count);
}

char *
mg_think_text_status (MgThinker *thinker)
{
  MgChecker *checker = mg_thinker_get_checker (thinker);
  gboolean supposing = mg_game_is_supposing (mg_thinker_get_game (thinker));

  if (mg_thinker_get_open (thinker) == MG_THINK_WAYS)
    return describe_ways (mg_thinker_get_ways (thinker),
                          mg_way_counts_find_stranded (mg_thinker_get_counts (thinker)), supposing);
  if (mg_thinker_get_open (thinker) == MG_THINK_NOTES)
    return g_strdup (mg_note_is_of_edge (mg_thinker_get_brush (thinker))
                         ? _ ("Choose an edge to note this on")
                         : _ ("Choose a cell to note this glaze in"));
  if (mg_checker_get_stage (checker) != MG_CHECK_STAGE_NONE)
    return describe_check (checker);
  if (supposing)
    return describe_supposition (mg_thinker_count_supposed (thinker));
  return NULL;
}

char *
mg_think_text_speak (MgThinker *thinker)
{
  g_autofree char *status = mg_think_text_status (thinker);

  if (!mg_thinker_shows_way (thinker))
    return status != NULL ? g_strconcat (status, ".", NULL) : NULL;

  MgGame *game = mg_thinker_get_game (thinker);
  const MgWays *ways = mg_thinker_get_ways (thinker);
  MgCell first =
      mg_tile_get_cell (mg_level_get_shape (mg_game_get_level (game), ways->fit)->tiles[0],
                        mg_fit_get_corner (ways->fit));
  g_autofree char *tiles =
      mg_describe_piece (mg_game_get_level (game), ways->piece, ways->fit.orientation);
  g_autofree char *place =
      g_strdup_printf (ways->crossed ? _ ("Crossed out: piece %u at row %d, column %d.")
                                     : _ ("Piece %u at row %d, column %d."),
                       mg_describe_piece_number (mg_game_get_position (game), ways->piece),
                       first.y + 1, first.x + 1);

  return g_strdup_printf ("%s. %s %s", status, place, tiles);
}

char *
mg_think_text_inspection (MgThinker *thinker)
{
  const MgPosition *position = mg_game_get_position (mg_thinker_get_game (thinker));
  g_autoptr (GString) numbers = g_string_new (NULL);
  gboolean any_dimmed = FALSE;
  guint count = 0;

  for (guint nth = 0; nth < mg_position_get_level (position)->n_pieces; nth++)
    {
      guint piece = mg_position_get_dealt (position, nth);

      if (mg_position_is_placed (position, piece))
        continue;
      if (mg_thinker_is_dimmed (thinker, piece))
        any_dimmed = TRUE;
      else
        g_string_append_printf (numbers, count++ > 0 ? ", %u" : "%u", nth + 1);
    }

  if (count == 0)
    return g_strdup (_ ("No piece in the tray suits this cell."));
  if (!any_dimmed)
    return g_strdup (_ ("Every piece in the tray suits this cell."));

  /* Translators: %s is a list of numbers. */
  return g_strdup_printf (
      ngettext ("Only piece %s suits this cell.", "Pieces %s suit this cell.", count),
      numbers->str);
}

char *
mg_think_text_note (MgThinker *thinker, MgNoteSpot spot)
{
  MgGame *game = mg_thinker_get_game (thinker);
  MgNote note = mg_pencil_get_note (mg_game_get_pencil (game), spot);

  if (note == MG_NOTE_NONE)
    return g_strdup (_ ("Note erased."));

  g_autofree char *name = mg_note_text_name (mg_game_get_level (game), note);

  /* Translators: %s is a glaze, a seam or a join. */
  return g_strdup_printf (_ ("Noted: %s."), name);
}

const char *
mg_think_text_introduce (MgThinkTools tool)
{
  switch (tool)
    {
    case MG_THINK_INSPECT:
      return _ ("Choose an empty cell with a clue: the pieces that cannot lie there are dimmed.");
    case MG_THINK_WAYS:
      return _ ("Press Ways, then a cell, to see each way to cover it.");
    case MG_THINK_NOTES:
      return _ ("Press Notes to pencil in what you have worked out.");
    case MG_THINK_SUPPOSE:
      return _ ("Press Suppose to try pieces in pencil, then keep or discard them.");
    case MG_THINK_CHECK:
      return _ ("In Rules Only, Check tells how many pieces are wrong. It costs like a hint.");
    default:
      return NULL;
    }
}
