/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game with a probe on its window. The first argument is "start", "drag", "scroll" or "zoom",
 * and the rest are the game's own. */

#include <locale.h>
#include <math.h>

#include "mg-application.h"
#include "mg-frame-probe.h"
#include "mg-levels-page.h"
#include "mg-play-page.h"
#include "mg-wall-page.h"

static GtkWidget *
get_page (GtkWindow *window)
{
  return mg_navigator_get_visible (mg_navigator_from_widget (window));
}

static gboolean
has_page (GtkWindow *window)
{
  return get_page (window) != NULL && gtk_widget_get_width (get_page (window)) > 0;
}

/* With half the pieces on the board, carries another round it at about 20 pixels a frame. */
static void
drag (GtkWindow *window, guint frame)
{
  MgGame *game = mg_session_get_game (mg_play_page_get_session (MG_PLAY_PAGE (get_page (window))));
  const MgPosition *position = mg_game_get_position (game);
  const MgLevel *level = mg_game_get_level (game);
  MgPoint point = { 5.5 + 4 * cos (frame / 16.0), 5.5 + 4 * sin (frame / 16.0) };

  for (guint i = 0; frame == 0 && i <= level->n_pieces / 2; i++)
    {
      guint piece = mg_position_find_unplaced (position, level->solution->fits[i].kind);

      if (i < level->n_pieces / 2)
        mg_game_play (game, mg_move_place (piece, level->solution->fits[i]));
      else
        mg_game_pick (game, piece, (MgPoint){ 0.5, 0.5 }, point);
    }
  mg_game_move_hand (game, point, FALSE);
}

static gpointer
find_mapped (GtkWidget *root, GType type)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();

  g_ptr_array_add (widgets, root);
  for (guint i = 0; !G_TYPE_CHECK_INSTANCE_TYPE (root, type) || !gtk_widget_get_mapped (root);
       root = widgets->pdata[++i])
    for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      g_ptr_array_add (widgets, child);

  return root;
}

/* Opens My Levels, unless a pack is on show, then scrolls down and up by 8 pixels a frame. */
static void
scroll (GtkWindow *window, guint frame)
{
  gint64 start = g_get_monotonic_time ();

  if (frame > 0)
    {
      gtk_adjustment_set_value (
          gtk_scrollable_get_vadjustment (find_mapped (get_page (window), GTK_TYPE_GRID_VIEW)),
          8.0 * (frame < 90 ? frame : 180 - frame));
      return;
    }

  if (!MG_IS_LEVELS_PAGE (get_page (window)))
    g_action_group_activate_action (G_ACTION_GROUP (window), "show-my-levels", NULL);
  g_print ("open %" G_GINT64_FORMAT "\n", g_get_monotonic_time () - start);
}

/* Zooms into a panel in the middle of a mural and out again, without a rest. */
static void
zoom (GtkWindow *window, guint frame)
{
  MgLibrary *library = mg_navigator_get_profile (mg_navigator_from_widget (window))->library;
  g_autoptr (MgShelf) mural = g_list_model_get_item (mg_library_get_shelves (library), 0);
  GListModel *panels = mg_shelf_get_entries (mural);
  g_autoptr (MgEntry) panel =
      g_list_model_get_item (panels, g_list_model_get_n_items (panels) * 11 / 24);

  if (mg_wall_zoom_is_playing (find_mapped (get_page (window), MG_TYPE_WALL_ZOOM)))
    return;

  if (MG_IS_WALL_PAGE (get_page (window)))
    g_action_group_activate_action (G_ACTION_GROUP (window), "play",
                                    g_variant_new_string (mg_entry_get_key (panel)));
  else
    g_action_group_activate_action (G_ACTION_GROUP (window), "back", NULL);
}

static void
window_added_cb (GtkApplication *application, GtkWindow *window, const char *mode)
{
  MgFrameFunc change = NULL;

  if (g_str_equal (mode, "drag"))
    change = drag;
  else if (g_str_equal (mode, "scroll"))
    change = scroll;
  else if (g_str_equal (mode, "zoom"))
    change = zoom;
  mg_frame_probe_watch (window, has_page, change);
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");

  g_autoptr (MgApplication) application = mg_application_new ();

  g_signal_connect (application, "window-added", G_CALLBACK (window_added_cb), argv[1]);
  return g_application_run (G_APPLICATION (application), argc - 1, argv + 1);
}
