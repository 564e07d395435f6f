/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-hint-text.h"

#include <glib/gi18n.h>

#include "mg-describe.h"
#include "mg-glaze.h"

char *
mg_hint_text_where (const MgPosition *position, const MgHint *hint)
{
  MgCell cell = hint->type == MG_HINT_STEP ? hint->step.subject.cell : hint->cell;

  if (hint->type == MG_HINT_UNSOLVABLE)
    return g_strdup (_ ("This level has no solution, so no hint can help."));

  guint number = mg_describe_piece_number (position, hint->piece);

  if (mg_hint_is_about_mistake (hint))
    return g_strdup_printf (_ ("Piece %u, marked on the board, is not where it belongs."), number);
  if (hint->type == MG_HINT_SEARCH)
    return g_strdup_printf (_ ("No step of reasoning helps here, so this hint comes from a search. "
                               "Look at row %d, column %d."),
                            cell.y + 1, cell.x + 1);
  if (hint->step.subject.is_piece)
    return g_strdup_printf (_ ("Look at piece %u, marked in the tray. Where can it go?"), number);
  return g_strdup_printf (_ ("Look at the marked cell in row %d, column %d. What can cover it?"),
                          cell.y + 1, cell.x + 1);
}

static char *
say_refutation (const MgPosition *position, const MgRefutation *refutation, guint way)
{
  MgCell cell = refutation->stranded.cell;
  guint n = refutation->n_forced;

  if (!refutation->stranded.is_piece && n == 0)
    return g_strdup_printf (_ ("After way %u, nothing can cover row %d, column %d."), way,
                            cell.y + 1, cell.x + 1);
  if (!refutation->stranded.is_piece)
    return g_strdup_printf (
        ngettext ("Way %u forces %u move, and then nothing can cover row %d, column %d.",
                  "Way %u forces %u moves, and then nothing can cover row %d, column %d.", n),
        way, n, cell.y + 1, cell.x + 1);

  guint number = mg_describe_piece_number (
      position, mg_position_find_unplaced (position, refutation->stranded.kind));

  if (n == 0)
    return g_strdup_printf (_ ("After way %u, piece %u has nowhere to go."), way, number);
  return g_strdup_printf (ngettext ("Way %u forces %u move, and then piece %u has nowhere to go.",
                                    "Way %u forces %u moves, and then piece %u has nowhere to go.",
                                    n),
                          way, n, number);
}

static char *
say_step (const MgPosition *position, const MgStep *step, guint number, guint focus)
{
  guint n = step->n_refutations + 1;

  if (n == 1 && step->subject.is_piece)
    return g_strdup_printf (_ ("Piece %u fits the clues and the free cells in only one place."),
                            number);
  if (n == 1)
    return g_strdup_printf (
        _ ("Only piece %u can cover this cell without breaking a clue, and in only one way."),
        number);

  g_autofree char *detail = say_refutation (position, &step->refutations[focus], focus + 1);
  g_autofree char *summary =
      step->subject.is_piece
          ? g_strdup_printf (
                ngettext (
                    "Of %u way to place this piece, only the green one with no number works.",
                    "Of %u ways to place this piece, only the green one with no number works.", n),
                n)
          : g_strdup_printf (
                ngettext ("Of %u way to cover this cell, only the green one with no number works.",
                          "Of %u ways to cover this cell, only the green one with no number works.",
                          n),
                n);

  return g_strjoin (" ", summary, detail, NULL);
}

static char *
say_broken_clue (const MgLevel *level, const MgHint *hint)
{
  MgCell cell = hint->cell;
  const MgShape *shape = mg_level_get_shape (level, hint->fit);
  g_autofree char *clue = mg_glaze_describe (level, mg_shape_at (level->board, cell.x, cell.y));
  g_autofree char *tile =
      mg_glaze_describe (level, mg_shape_at (shape, cell.x - hint->fit.x, cell.y - hint->fit.y));

  /* Translators: the last two are names of glazes, such as "blue". */
  return g_strdup_printf (_ ("The clue in row %d, column %d is %s, but the tile on it is %s."),
                          cell.y + 1, cell.x + 1, clue, tile);
}

char *
mg_hint_text_why (const MgPosition *position, const MgHint *hint, guint focus)
{
  guint number = mg_describe_piece_number (position, hint->piece);

  switch (hint->type)
    {
    case MG_HINT_BROKEN_RULE:
      return say_broken_clue (mg_position_get_level (position), hint);
    case MG_HINT_STRANDS:
      return g_strdup_printf (_ ("With it there, nothing can cover row %d, column %d."),
                              hint->cell.y + 1, hint->cell.x + 1);
    case MG_HINT_MISPLACED:
      return g_strdup (
          _ ("It breaks no clue, but the other pieces cannot fill the board around it."));
    case MG_HINT_STEP:
      return say_step (position, &hint->step, number, focus);
    default:
      return g_strdup_printf (_ ("The search found a solution that has piece %u here."), number);
    }
}
