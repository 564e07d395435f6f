/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-note-text.h"

#include <glib/gi18n.h>

#include "mg-glaze.h"

static const struct
{
  MgCell step;
  const char *seam;
  const char *join;
} sides[] = {
  { { 0, -1 }, N_ ("noted seam above"), N_ ("noted join above") },
  { { 1, 0 }, N_ ("noted seam on the right"), N_ ("noted join on the right") },
  { { 0, 1 }, N_ ("noted seam below"), N_ ("noted join below") },
  { { -1, 0 }, N_ ("noted seam on the left"), N_ ("noted join on the left") },
};

char *
mg_note_text_name (const MgLevel *level, MgNote note)
{
  if (mg_note_is_of_edge (note))
    return g_strdup (note == MG_NOTE_SEAM ? _ ("seam") : _ ("join"));
  return mg_glaze_describe (level, (MgGlaze) note);
}

static MgNote
get_edge (const MgPencil *pencil, MgCell cell, guint side)
{
  return mg_pencil_get_visible_note (pencil, mg_note_spot_for_edge (cell, sides[side].step));
}

char *
mg_note_text_list (const MgLevel *level, const MgPencil *pencil, MgCell cell)
{
  MgNote glaze = mg_pencil_get_visible_note (pencil, (MgNoteSpot){ cell });
  GString *text = g_string_new (NULL);

  if (glaze != MG_NOTE_NONE)
    {
      g_autofree char *name = mg_note_text_name (level, glaze);

      g_string_append (text, ", ");
      /* Translators: %s is the name of a glaze that the player has pencilled in a cell. */
      g_string_append_printf (text, _ ("noted %s"), name);
    }

  for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
    {
      MgNote note = get_edge (pencil, cell, side);

      if (note != MG_NOTE_NONE)
        g_string_append_printf (text, ", %s",
                                _ (note == MG_NOTE_SEAM ? sides[side].seam : sides[side].join));
    }

  return g_string_free (text, FALSE);
}

guint
mg_note_text_summarize (const MgPencil *pencil, MgCell cell)
{
  guint summary = mg_pencil_get_visible_note (pencil, (MgNoteSpot){ cell });

  for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
    summary = summary << 2 | get_edge (pencil, cell, side);

  return summary;
}
