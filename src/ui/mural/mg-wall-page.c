/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-wall-page.h"

#include <glib/gi18n.h>

#include "mg-describe.h"
#include "mg-duration.h"
#include "mg-finale.h"
#include "mg-line.h"
#include "mg-save-as.h"
#include "mg-stars.h"
#include "mg-widget-util.h"

/* Long enough to see the colours fired and the stars earned. */
#define ADMIRING_MILLISECONDS 2000

struct _MgWallPage
{
  MgPage parent_instance;

  MgNavigator *navigator;
  MgWall *wall;

  /* The panel in play. */
  MgSession *session;
  MgSurround *surround;
  gboolean was_complete; /* before its win */
  gboolean finale_due;
  guint returning;

  AdwWindowTitle *title;
  MgWallZoom *zoom;
  MgWallView *view;
  MgFinale *finale;
  GtkWidget *introduction;
  GtkWidget *complete;
  GtkWidget *result;
  MgStars *result_stars;
  GtkLabel *result_text;
  GtkWidget *unaided;
  GtkBox *footer;
  GtkWidget *figures;
  GtkLabel *stars;
  GtkLabel *time;
  GtkProgressBar *bar;
  GtkWidget *buttons;
  GtkButton *play;
  GtkWidget *save;
};

G_DEFINE_FINAL_TYPE (MgWallPage, mg_wall_page, MG_TYPE_PAGE)

static MgShelf *
get_shelf (MgWallPage *self)
{
  return mg_wall_get_shelf (self->wall);
}

static gboolean
is_built_in (MgWallPage *self)
{
  return mg_shelf_get_origin (get_shelf (self)) == MG_ORIGIN_BUILT_IN;
}

/* After the last panel, the campaign goes on. */
static MgEntry *
find_next (MgWallPage *self)
{
  MgEntry *panel = mg_wall_find_resumption (self->wall);

  if (panel != NULL || !is_built_in (self))
    return panel;
  return mg_campaign_find_next (mg_navigator_get_profile (self->navigator)->campaign,
                                mg_wall_get_panel (self->wall, 0));
}

static char *
describe_progress (MgWallTotals totals)
{
  return g_strdup_printf (_ ("%u of %u solved"), totals.n_solved, totals.n_panels);
}

static void
update_title (MgWallPage *self, MgWallTotals totals)
{
  const MgPack *pack = mg_shelf_get_pack (get_shelf (self));
  g_autofree char *title = mg_line_flatten (mg_shelf_get_title (get_shelf (self)));
  g_autofree char *progress = describe_progress (totals);
  g_autofree char *joined = g_strjoin (" · ", progress, pack != NULL ? pack->author : NULL, NULL);
  g_autofree char *subtitle = mg_line_flatten (joined);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

static void
update_figures (MgWallPage *self, MgWallTotals totals)
{
  g_autofree char *time = mg_duration_format (totals.milliseconds);

  mg_label_take_text (self->stars, g_strdup_printf ("%u/%u", totals.stars, totals.most_stars));
  mg_widget_take_name (self->stars,
                       g_strdup_printf (_ ("%u of %u stars"), totals.stars, totals.most_stars));
  mg_label_take_text (self->time, g_strdup_printf (_ ("Time %s"), time));
  gtk_progress_bar_set_fraction (self->bar, (double) totals.n_solved / MAX (totals.n_panels, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->bar), !totals.complete);
  gtk_widget_set_halign (self->figures, totals.complete ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
}

/* The toast for a saved image then covers the figures, and not the way on. */
static void
arrange_footer (MgWallPage *self, gboolean complete)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->footer),
                                  complete ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_box_reorder_child_after (self->footer, self->figures, complete ? self->buttons : NULL);
}

static void
update (MgWallPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);
  MgWallTotals totals = mg_wall_get_totals (self->wall);
  gboolean goes_on = find_next (self) != NULL;

  update_title (self, totals);
  update_figures (self, totals);
  mg_widget_set_css_class (page, "complete", totals.complete);
  gtk_widget_set_visible (self->introduction, totals.n_solved == 0);
  gtk_widget_set_visible (self->complete, totals.complete);
  gtk_widget_set_visible (self->save, totals.complete);
  arrange_footer (self, totals.complete);
  gtk_widget_set_visible (GTK_WIDGET (self->play), goes_on);
  gtk_button_set_label (self->play, totals.begun ? _ ("_Continue") : _ ("_Play"));
  mg_widget_set_css_class (self->save, "suggested-action", !goes_on);
  gtk_widget_action_set_enabled (page, "pack.rename", !is_built_in (self));
  gtk_widget_action_set_enabled (page, "pack.remove", !is_built_in (self));
}

static void
play_finale_if_due (MgWallPage *self)
{
  const MgMuralView *view = mg_wall_get_view (self->wall);

  if (!self->finale_due || view == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->finale_due = FALSE;
  mg_finale_play (self->finale, self->view, view->pack);
}

static void
wall_changed_cb (MgWallPage *self)
{
  gboolean had_focus = gtk_widget_is_focus (GTK_WIDGET (self->play));

  update (self);
  play_finale_if_due (self);
  if (had_focus && !gtk_widget_get_visible (GTK_WIDGET (self->play)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Whichever button has the focus tells a screen reader the result, and how far the mural is. */
static void
show_result (MgWallPage *self, gboolean shown)
{
  MgWallTotals totals = mg_wall_get_totals (self->wall);
  g_autofree char *progress = describe_progress (totals);
  g_autofree char *text = g_strjoin (". ", totals.complete ? _ ("Mural Complete") : progress,
                                     gtk_label_get_text (self->result_text), NULL);

  gtk_widget_set_visible (self->result, shown);
  mg_compat_describe (self->play, shown ? text : "");
  mg_compat_describe (self->save, shown ? text : "");
}

static void
stop_following (MgWallPage *self)
{
  g_clear_handle_id (&self->returning, g_source_remove);
  mg_observe (&self->session, NULL, self, NULL);
  self->finale_due = FALSE;
}

static void
set_mural (MgWallPage *self, MgShelf *mural)
{
  if (self->wall != NULL && get_shelf (self) == mural)
    return;

  g_autoptr (MgWall) wall = mg_wall_new (mg_navigator_get_profile (self->navigator)->store, mural);

  stop_following (self);
  mg_observe (&self->wall, wall, self, G_CALLBACK (wall_changed_cb));
  show_result (self, FALSE);
  mg_wall_view_set_wall (self->view, wall);
  update (self);
}

/* Not if the player has gone elsewhere, taken the win back, or is busy with a dialog. */
static void
return_cb (gpointer page)
{
  MgWallPage *self = page;

  self->returning = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (self->surround)) &&
      mg_game_get_solved (mg_session_get_game (self->session)) &&
      mg_compat_is_in_front (mg_navigator_get_window (self->navigator)))
    mg_navigator_show_page (self->navigator, self);
}

static void
finished_cb (MgWallPage *self)
{
  g_autofree char *title = mg_session_dup_title (self->session);
  g_autofree char *result = mg_describe_result (mg_session_get_result (self->session));
  gboolean complete = mg_wall_get_totals (self->wall).complete;

  /* Translators: the name of a panel, and a result such as “812 points in 2:05”. */
  mg_label_take_text (self->result_text, g_strdup_printf (_ ("%s: %s"), title, result));
  mg_stars_set_count (self->result_stars, mg_session_get_score (self->session).stars);
  gtk_widget_set_visible (self->unaided, mg_session_get_tally (self->session).aids == 0);
  show_result (self, TRUE);

  self->finale_due = complete && !self->was_complete;
  self->was_complete = complete;
  g_clear_handle_id (&self->returning, g_source_remove);
  self->returning = g_timeout_add_once (ADMIRING_MILLISECONDS, return_cb, self);
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MgEntry *next = find_next (MG_WALL_PAGE (widget));

  if (next != NULL)
    gtk_widget_activate_action (widget, "win.play", "s", mg_entry_get_key (next));
}

static void
save_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MgWallPage *self = MG_WALL_PAGE (widget);

  mg_save_mural_as (self->navigator, get_shelf (self));
}

static void
pack_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  MgWallPage *self = MG_WALL_PAGE (widget);

  mg_navigator_use_shelf (self->navigator, strchr (name, '.') + 1, get_shelf (self));
}

static void
mg_wall_page_map (GtkWidget *widget)
{
  MgWallPage *self = MG_WALL_PAGE (widget);

  GTK_WIDGET_CLASS (mg_wall_page_parent_class)->map (widget);

  play_finale_if_due (self);
}

static gboolean
mg_wall_page_grab_focus (GtkWidget *widget)
{
  MgWallPage *self = MG_WALL_PAGE (widget);
  GtkWidget *play = GTK_WIDGET (self->play);

  return gtk_widget_grab_focus (gtk_widget_get_visible (play) ? play : self->save);
}

static void
mg_wall_page_set_up (MgPage *page, MgNavigator *navigator)
{
  MG_WALL_PAGE (page)->navigator = navigator;
}

static char *
mg_wall_page_dup_title (MgPage *page)
{
  return mg_line_flatten (mg_shelf_get_title (get_shelf (MG_WALL_PAGE (page))));
}

static gboolean
mg_wall_page_enter (MgPage *page)
{
  MgWallPage *self = MG_WALL_PAGE (page);
  MgFraming framing;

  g_clear_handle_id (&self->returning, g_source_remove);
  update (self);
  if (self->session == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self->surround)) ||
      !mg_surround_locate (self->surround, &framing))
    return FALSE;

  mg_wall_zoom_play (self->zoom, self->view, framing, mg_wall_view_locate, self->view);
  return TRUE;
}

static void
mg_wall_page_leave (MgPage *page)
{
  show_result (MG_WALL_PAGE (page), FALSE);
}

static void
mg_wall_page_dispose (GObject *object)
{
  MgWallPage *self = MG_WALL_PAGE (object);

  stop_following (self);
  mg_observe (&self->wall, NULL, self, NULL);

  G_OBJECT_CLASS (mg_wall_page_parent_class)->dispose (object);
}

static void
mg_wall_page_class_init (MgWallPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MgPageClass *page_class = MG_PAGE_CLASS (klass);

  page_class->set_up = mg_wall_page_set_up;
  page_class->dup_title = mg_wall_page_dup_title;
  page_class->enter = mg_wall_page_enter;
  page_class->leave = mg_wall_page_leave;

  G_OBJECT_CLASS (klass)->dispose = mg_wall_page_dispose;

  widget_class->map = mg_wall_page_map;
  widget_class->focus = mg_focus_last_child;
  widget_class->grab_focus = mg_wall_page_grab_focus;

  g_type_ensure (MG_TYPE_FINALE);
  g_type_ensure (MG_TYPE_STARS);
  g_type_ensure (MG_TYPE_WALL_VIEW);
  g_type_ensure (MG_TYPE_WALL_ZOOM);

  gtk_widget_class_install_action (widget_class, "pack.export", NULL, pack_action);
  gtk_widget_class_install_action (widget_class, "pack.print", NULL, pack_action);
  gtk_widget_class_install_action (widget_class, "pack.remove", NULL, pack_action);
  gtk_widget_class_install_action (widget_class, "pack.rename", NULL, pack_action);
  gtk_widget_class_install_action (widget_class, "wall.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "wall.save-image", NULL, save_action);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-wall-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, title);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, zoom);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, view);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, finale);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, introduction);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, complete);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, result);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, result_stars);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, result_text);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, unaided);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, footer);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, figures);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, stars);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, time);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, bar);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, play);
  gtk_widget_class_bind_template_child (widget_class, MgWallPage, save);
}

static void
mg_wall_page_init (MgWallPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_wall_page_show (MgNavigator *navigator, MgShelf *mural)
{
  MgWallPage *self = mg_navigator_get_page (navigator, MG_TYPE_WALL_PAGE);

  set_mural (self, mural);
  mg_navigator_show_page (navigator, self);
}

MgWallPage *
mg_wall_page_follow (MgNavigator *navigator, MgSession *session, MgSurround *surround)
{
  MgEntry *entry = mg_session_get_entry (session);
  MgShelf *shelf = mg_library_find_shelf (mg_navigator_get_profile (navigator)->library, entry);
  MgWallPage *self = mg_navigator_find_page (navigator, MG_TYPE_WALL_PAGE);
  guint index;

  if (self != NULL)
    stop_following (self);
  if (shelf == NULL || !mg_shelf_is_mural (shelf) || !mg_shelf_find (shelf, entry, &index))
    {
      mg_surround_set_panel (surround, NULL, NULL);
      return NULL;
    }

  self = mg_navigator_get_page (navigator, MG_TYPE_WALL_PAGE);
  set_mural (self, shelf);
  mg_navigator_keep_page (navigator, self);
  mg_wall_view_set_cursor (self->view, index);
  mg_surround_set_panel (surround, self->wall, entry);
  show_result (self, FALSE);

  self->surround = surround;
  self->was_complete = mg_wall_get_totals (self->wall).complete;
  mg_observe (&self->session, session, self, NULL);
  mg_listen (self, session, "finished", finished_cb);

  return self;
}

gboolean
mg_wall_page_zoom_in (MgWallPage *self, MgWallZoom *zoom)
{
  MgFraming framing;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !mg_wall_view_locate (self->view, &framing))
    return FALSE;

  mg_wall_zoom_play (zoom, self->view, framing, mg_surround_locate, self->surround);
  return TRUE;
}
