/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-race-roster.h"

#include "mg-race-player-row.h"

struct _MgRaceRoster
{
  AdwBin parent_instance;

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (MgRaceRoster, mg_race_roster, ADW_TYPE_BIN)

static void
mg_race_roster_class_init (MgRaceRosterClass *klass)
{
}

static void
mg_race_roster_init (MgRaceRoster *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

/* Rows are reused, so that a change elsewhere takes neither the focus nor an open menu away. */
void
mg_race_roster_show (MgRaceRoster *self, MgRace *race, MgRaceHost *host)
{
  guint seats[MG_RACE_MAX_PLAYERS];
  guint n_seats = mg_race_state_list_standings (mg_race_get_state (race), seats);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, n_seats)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  for (guint i = 0; i < n_seats; i++)
    {
      if (gtk_list_box_get_row_at_index (self->list, i) == NULL)
        gtk_list_box_append (self->list, g_object_new (MG_TYPE_RACE_PLAYER_ROW, NULL));
      row = gtk_list_box_get_row_at_index (self->list, i);
      mg_race_player_row_show (MG_RACE_PLAYER_ROW (row), race, host, seats[i]);
    }
}
