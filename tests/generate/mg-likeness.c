/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-likeness.h"

/* Alignment is left out, since a mirror moves the slots of a board with an odd side. */
static MgLevel *
orient_level (const MgLevel *level, MgOrientation orientation)
{
  MgLevelSpec *spec = mg_level_spec_new ();

  spec->board = mg_shape_orient (level->board, orientation);
  for (const MgKind *kind = level->kinds; kind < level->kinds + level->n_kinds; kind++)
    mg_level_spec_add_piece (spec, kind->shapes[orientation], kind->count, 1);

  return mg_level_new (spec, NULL);
}

char *
mg_likeness_new (const MgLevel *level)
{
  char *least = NULL;

  for (guint orientation = 0; orientation < MG_N_ORIENTATIONS; orientation++)
    {
      g_autoptr (MgLevel) oriented = orient_level (level, orientation);

      if (least == NULL || g_strcmp0 (oriented->id, least) < 0)
        {
          g_free (least);
          least = g_strdup (oriented->id);
        }
    }

  return least;
}
