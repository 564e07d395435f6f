/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-describe.h"

#include <glib/gi18n.h>

#include "mg-duration.h"
#include "mg-glaze.h"
#include "mg-line.h"
#include "mg-solution.h"

char *
mg_describe_title (const char *title)
{
  return mg_line_flatten (title != NULL && *title != '\0' ? title : _ ("Untitled"));
}

char *
mg_describe_kind_of_level (MgGrade grade, int width, int height)
{
  return g_strdup_printf ("%s · %d×%d", mg_grade_get_label (grade), width, height);
}

guint
mg_describe_piece_number (const MgPosition *position, guint piece)
{
  guint nth = 0;

  while (mg_position_get_dealt (position, nth) != piece)
    nth++;

  return nth + 1;
}

static void
append_cover (GString *text,
              const MgLevel *level,
              const MgPosition *position,
              MgCell cell,
              MgVerdict verdict)
{
  guint piece = mg_position_get_piece_at (position, cell.x, cell.y);
  MgFit fit = mg_position_get_fit (position, piece);
  MgGlaze glaze = mg_shape_at (mg_level_get_shape (level, fit), cell.x - fit.x, cell.y - fit.y);
  g_autofree char *name = mg_glaze_describe (level, glaze);

  /* Translators: the second is the name of a glaze, such as "blue". */
  g_string_append_printf (text, _ ("piece %u, %s tile"), mg_describe_piece_number (position, piece),
                          name);
  if (verdict != MG_VERDICT_UNKNOWN)
    g_string_append_printf (text, ", %s",
                            verdict == MG_VERDICT_CORRECT ? _ ("correct") : _ ("incorrect"));
}

static void
append_fixed (GString *text, const MgLevel *level, MgCell cell)
{
  g_autoptr (MgShape) picture = mg_solution_paint (&(MgSolution){ 0 }, level);
  g_autofree char *name = mg_glaze_describe (level, mg_shape_at (picture, cell.x, cell.y));

  /* Translators: %s is the name of a glaze, such as "blue". */
  g_string_append_printf (text, _ ("fixed piece, %s tile"), name);
}

char *
mg_describe_remaining (const MgPosition *position)
{
  const MgLevel *level = mg_position_get_level (position);
  guint pieces = level->n_pieces - mg_position_get_n_placed (position);
  guint cells = mg_position_count_empty (position);

  if (level->rules->spares)
    /* Translators: how many cells are still to be covered. Keep it short. */
    return g_strdup_printf (ngettext ("%u cell left", "%u cells left", cells), cells);
  return g_strdup_printf (ngettext ("%u to place", "%u to place", pieces), pieces);
}

char *
mg_describe_placed (guint n_placed, guint n_to_place)
{
  if (n_to_place == 0)
    /* Translators: how many pieces of a level are on the board. */
    return g_strdup_printf (ngettext ("%u placed", "%u placed", n_placed), n_placed);
  /* Translators: how many pieces of a level are on the board. */
  return g_strdup_printf (_ ("%u of %u placed"), n_placed, n_to_place);
}

char *
mg_describe_cell (const MgLevel *level, const MgPosition *position, MgCell cell, MgVerdict verdict)
{
  MgGlaze clue = mg_shape_at (level->board, cell.x, cell.y);
  int piece = mg_position_get_piece_at (position, cell.x, cell.y);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, _ ("Row %d, column %d"), cell.y + 1, cell.x + 1);
  g_string_append (text, ", ");
  if (mg_glaze_is_letter (clue))
    {
      g_autofree char *name = mg_glaze_describe (level, clue);

      g_string_append_printf (text, _ ("clue %s"), name);
      g_string_append (text, ", ");
    }

  if (!mg_shape_has (level->floor, cell))
    append_fixed (text, level, cell);
  else if (piece == MG_NO_PIECE)
    g_string_append (text, _ ("empty"));
  else
    append_cover (text, level, position, cell, verdict);

  return g_string_free (text, FALSE);
}

static char *
describe_row (const MgLevel *level, const MgShape *shape, int y)
{
  g_auto (GStrv) names = g_new0 (char *, shape->width + 1);

  for (int x = 0; x < shape->width; x++)
    {
      MgGlaze glaze = mg_shape_at (shape, x, y);

      /* Translators: a place in a row of a piece where it has no tile. */
      names[x] = glaze == MG_GLAZE_NONE ? g_strdup (_ ("gap")) : mg_glaze_describe (level, glaze);
    }

  return g_strjoinv (", ", names);
}

char *
mg_describe_piece (const MgLevel *level, guint piece, MgOrientation orientation)
{
  const MgKind *kind = mg_level_get_kind (level, piece);
  const MgShape *shape = kind->shapes[orientation];
  GString *text = g_string_new (NULL);

  for (int y = 0; y < shape->height; y++)
    {
      g_autofree char *row = describe_row (level, shape, y);

      g_string_append_printf (text, _ ("Row %d: %s."), y + 1, row);
      g_string_append_c (text, ' ');
    }
  if (kind->align > 1)
    g_string_append (text, _ ("Fits only in the slots."));

  return g_strchomp (g_string_free (text, FALSE));
}

char *
mg_describe_result (MgChallenge result)
{
  g_autofree char *time = mg_duration_format ((guint64) result.seconds * 1000);

  /* Translators: a score and a time, such as “812 points in 2:05”. */
  return g_strdup_printf (ngettext ("%u point in %s", "%u points in %s", result.score),
                          result.score, time);
}
