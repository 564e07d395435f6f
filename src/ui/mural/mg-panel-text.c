/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-panel-text.h"

#include <glib/gi18n.h>

#include "mg-line.h"
#include "mg-stars.h"

char *
mg_panel_text_name (MgEntry *panel)
{
  const MgEntryInfo *info = mg_entry_get_info (panel);
  g_autofree char *title = mg_line_flatten (info->title);
  g_autofree char *stars = mg_stars_describe (info->stars);

  if (info->state == MG_ENTRY_SOLVED)
    /* Translators: the name of a panel, and its stars. */
    return g_strdup_printf (_ ("%s, solved, %s"), title, stars);
  /* Translators: %s is the name of a panel. */
  return g_strdup_printf (info->state == MG_ENTRY_STARTED ? _ ("%s, started") : _ ("%s, bare"),
                          title);
}

/* Counts the different lefts and tops of panels up to this one's. */
char *
mg_panel_text_place (const MgPack *mural, guint index)
{
  gboolean columns[MG_MAX_MURAL_SIDE] = { 0 };
  gboolean rows[MG_MAX_MURAL_SIDE] = { 0 };
  guint column = 0, row = 0;

  for (guint i = 0; i < mural->n_levels; i++)
    {
      MgCell place = mural->places[i];

      column += place.x <= mural->places[index].x && !columns[place.x]++;
      row += place.y <= mural->places[index].y && !rows[place.y]++;
    }

  return g_strdup_printf (_ ("Row %u, column %u of the wall"), row, column);
}
