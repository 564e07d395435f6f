/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-failure.h"

#include "mg-picture.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (mg - generator - error - quark, mg_generator_error)

gboolean
mg_failure_check_size (int width, int height, GError **error)
{
  if (MIN (width, height) >= MG_GENERATOR_MIN_SIDE && MAX (width, height) <= MG_GENERATOR_MAX_SIDE)
    return TRUE;

  g_set_error (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_OUT_OF_REACH,
               _ ("Each side must be from %d to %d cells."), MG_GENERATOR_MIN_SIDE,
               MG_GENERATOR_MAX_SIDE);
  return FALSE;
}

gboolean
mg_failure_check_picture (const MgShape *board, GError **error)
{
  g_autofree char *fault = mg_picture_find_fault (board);

  if (fault != NULL)
    g_set_error_literal (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_BAD_PICTURE, fault);
  return fault == NULL;
}

static const char *
describe_shortfall (MgReached reached, gboolean is_given)
{
  if (reached == MG_REACHED_CUT)
    return _ ("No level of this size and grade was found that needs all these rules. Choose fewer "
              "rules, or another size or grade.");
  if (is_given)
    return _ ("The picture is too small, or gives too much away, for this grade. Enlarge it, use "
              "fewer glazes, or choose a lower grade.");
  return _ ("This size is too small for the grade. Choose a larger size or a lower grade.");
}

void
mg_failure_explain (MgReached reached, gboolean is_given, const MgStop *stop, GError **error)
{
  if (mg_stop_is_due (stop))
    g_set_error_literal (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_STOPPED,
                         _ ("The search for a level was stopped."));
  else if (reached == MG_REACHED_NOTHING)
    g_set_error_literal (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_BAD_PICTURE,
                         _ ("The picture’s outline cannot be cut into pieces of three to six "
                            "tiles. Widen its thinnest parts."));
  else
    g_set_error_literal (error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_OUT_OF_REACH,
                         describe_shortfall (reached, is_given));
}
