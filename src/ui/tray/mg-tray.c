/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tray.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-shelves.h"
#include "mg-spot.h"
#include "mg-sprites.h"
#include "mg-tray-focus.h"
#include "mg-widget-util.h"

#define DIMMED_OPACITY 0.22
#define GLIDE_MS 250

struct _MgTray
{
  GtkWidget parent_instance;

  MgThinker *thinker;
  MgGame *game; /* the thinker's */
  MgSprites *sprites;
  MgSprites *large_sprites;
  AdwAnimation *glide; /* from 1 at the former spots to 0 */
  int enlarged;        /* the piece, or MG_NO_PIECE */
  int cell;
  int most_cell;
  MgSpot spots[MG_MAX_PIECES];        /* by piece */
  GtkAllocation boxes[MG_MAX_PIECES]; /* theirs, in order */
  guint n_spots;
};

G_DEFINE_FINAL_TYPE (MgTray, mg_tray, GTK_TYPE_WIDGET)

static guint piece_focused_signal;
static guint piece_activated_signal;

static guint
find_piece (MgTray *self, GtkWidget *button)
{
  guint piece = 0;

  while (self->spots[piece].button != button)
    piece++;

  return piece;
}

static GtkAdjustment *
get_scrolling (MgTray *self)
{
  return gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self))));
}

static void
scroll_to (MgTray *self, guint piece)
{
  GtkAllocation box = self->spots[piece].box;

  gtk_adjustment_clamp_page (get_scrolling (self), box.y, box.y + box.height);
}

static MgOrientation
get_orientation (MgTray *self, guint piece)
{
  return mg_position_get_fit (mg_game_get_position (self->game), piece).orientation;
}

static const MgShape *
get_shape (MgTray *self, guint piece, MgOrientation orientation)
{
  return mg_level_get_kind (mg_game_get_level (self->game), piece)->shapes[orientation];
}

static gboolean
has_card (MgTray *self, guint piece)
{
  return mg_tray_get_cell (self, piece) != self->cell;
}

/* A card stays in sight for as long as its spot does, and then scrolls away with it. */
static GtkAllocation
get_box (MgTray *self, guint piece, MgOrientation orientation)
{
  GtkAllocation spot = self->spots[piece].box;
  GtkWidget *viewport = gtk_widget_get_parent (GTK_WIDGET (self));
  int height = gtk_widget_get_height (viewport);
  int top = (int) gtk_adjustment_get_value (get_scrolling (self));

  if (!has_card (self, piece))
    return spot;

  top = MAX (MIN (top, spot.y + spot.height / 2), spot.y + spot.height / 2 - height);
  return mg_shelves_place_card (get_shape (self, piece, orientation),
                                mg_tray_get_cell (self, piece), spot,
                                (GtkAllocation){ 0, top, gtk_widget_get_width (viewport), height });
}

static gboolean
mg_tray_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MgTray *self = MG_TRAY (widget);
  int selected = mg_game_get_selected (self->game);
  GtkWidget *first = selected != MG_NO_PIECE ? self->spots[selected].button : NULL;

  if (!mg_tray_focus_move (widget, direction, first, self->boxes))
    return FALSE;

  guint piece = find_piece (self, gtk_widget_get_focus_child (widget));

  scroll_to (self, piece);
  g_signal_emit (self, piece_focused_signal, 0, piece);

  return TRUE;
}

static void
clicked_cb (MgTray *self, GtkWidget *button)
{
  g_signal_emit (self, piece_activated_signal, 0, find_piece (self, button));
}

static void
show_spot_to_take (MgTray *self)
{
  int spot = mg_game_get_spot_to_take (self->game);

  for (guint piece = 0; piece < self->n_spots; piece++)
    mg_widget_set_css_class (self->spots[piece].button, "to-take", (int) piece == spot);
}

static void
update_spots (MgTray *self)
{
  int shown = mg_thinker_shows_way (self->thinker)
                  ? (int) mg_thinker_get_ways (self->thinker)->piece
                  : MG_NO_PIECE;
  const MgPosition *position = mg_game_get_position (self->game);
  int selected = mg_game_get_selected (self->game);
  gboolean rests = selected != MG_NO_PIECE && !mg_position_is_placed (position, selected) &&
                   !mg_hand_is_holding (mg_game_get_hand (self->game));

  self->enlarged = rests ? selected : MG_NO_PIECE;
  show_spot_to_take (self);
  for (guint piece = 0; piece < self->n_spots; piece++)
    {
      MgSpot *spot = &self->spots[piece];
      gboolean placed = mg_position_is_placed (position, piece);

      /* When a hint places the piece that has the focus, that goes back to the board. */
      if (placed && gtk_widget_is_focus (spot->button))
        gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (spot->button)),
                                GTK_DIR_TAB_BACKWARD);
      gtk_widget_set_sensitive (spot->button, !placed);
      mg_widget_set_css_class (spot->button, "on-show", (int) piece == shown);
      mg_spot_describe (spot, self->thinker, piece);
    }

  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Tab, the arrows and screen readers follow the order of the children. */
static void
order_buttons (MgTray *self)
{
  const MgTrayOrder *order = mg_game_get_order (self->game);
  GtkWidget *previous = NULL;

  for (guint nth = 0; nth < order->n_pieces; nth++)
    {
      GtkWidget *button = self->spots[order->pieces[nth]].button;

      gtk_widget_insert_after (button, GTK_WIDGET (self), previous);
      previous = button;
    }
}

static void
clear_spots (MgTray *self)
{
  for (; self->n_spots > 0; self->n_spots--)
    gtk_widget_unparent (self->spots[self->n_spots - 1].button);
  g_clear_pointer (&self->sprites, mg_sprites_free);
  g_clear_pointer (&self->large_sprites, mg_sprites_free);
}

static MgShelves
get_shelves (MgTray *self)
{
  MgShelves shelves;

  mg_shelves_init (&shelves, mg_game_get_level (self->game), mg_game_get_order (self->game));
  return shelves;
}

static GtkSizeRequestMode
mg_tray_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mg_tray_measure (GtkWidget *widget,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  MgTray *self = MG_TRAY (widget);
  int height = 0;

  if (orientation == GTK_ORIENTATION_VERTICAL && for_size > 0 && self->game != NULL)
    {
      MgShelves shelves = get_shelves (self);

      height = mg_shelves_measure (&shelves, mg_shelves_choose_cell (&shelves, 0, for_size, 0),
                                   for_size);
    }

  *minimum = *natural = height;
}

static void
lay_out (MgTray *self, int width, int height)
{
  MgShelves shelves = get_shelves (self);

  self->cell = mg_shelves_choose_cell (&shelves, self->most_cell, width, height);
  mg_shelves_arrange (&shelves, self->cell, width, height, self->boxes);
  for (guint nth = 0; nth < self->n_spots; nth++)
    {
      GtkAllocation *box = &self->boxes[nth];

      if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
        box->x = width - box->x - box->width;
      self->spots[mg_game_get_order (self->game)->pieces[nth]].box = *box;
    }
}

static void
mg_tray_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MgTray *self = MG_TRAY (widget);

  if (self->game != NULL)
    lay_out (self, width, height);
  for (guint piece = 0; piece < self->n_spots; piece++)
    mg_allocate_child (self->spots[piece].button,
                       get_box (self, piece, get_orientation (self, piece)));
}

static void
arranged_cb (MgTray *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *focus = gtk_widget_get_focus_child (widget);

  for (guint piece = 0; piece < self->n_spots; piece++)
    self->spots[piece].former = self->spots[piece].box;
  order_buttons (self);
  lay_out (self, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  gtk_widget_queue_resize (widget);
  adw_animation_play (self->glide);
  if (focus == NULL)
    return;

  guint nth = mg_tray_order_find (mg_game_get_order (self->game), find_piece (self, focus));
  /* Translators: where a piece now is in the tray. */
  g_autofree char *text = g_strdup_printf (_ ("Moved to place %u of %u."), nth + 1, self->n_spots);

  scroll_to (self, find_piece (self, focus));
  mg_compat_announce (widget, text);
}

static void
scrolled_cb (MgTray *self)
{
  if (self->enlarged != MG_NO_PIECE)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
snapshot_spot (MgTray *self, GtkSnapshot *snapshot, guint piece)
{
  const MgSpot *spot = &self->spots[piece];
  MgSprites *sprites = has_card (self, piece) ? self->large_sprites : self->sprites;
  MgCanvas canvas = mg_canvas_for_widget (GTK_WIDGET (self), mg_tray_get_cell (self, piece));
  MgOrientation orientation = get_orientation (self, piece);
  MgPieceLook look = { .selected = mg_game_get_selected (self->game) == (int) piece };
  graphene_point_t corner = mg_tray_get_corner (self, piece, orientation);

  if (adw_animation_get_state (self->glide) == ADW_ANIMATION_PLAYING && !has_card (self, piece))
    corner = mg_spot_glide (spot, corner, adw_animation_get_value (self->glide));

  if (mg_position_is_placed (mg_game_get_position (self->game), piece) ||
      mg_game_get_hand (self->game)->piece == (int) piece)
    mg_sprite_snapshot (mg_sprites_get_vacancy (sprites, canvas, piece, orientation), snapshot,
                        corner);
  else if (!spot->away)
    {
      gtk_snapshot_push_opacity (snapshot, spot->dimmed ? DIMMED_OPACITY : 1);
      mg_sprite_snapshot (mg_sprites_get_piece (sprites, canvas, piece, orientation, look),
                          snapshot, corner);
      gtk_snapshot_pop (snapshot);
    }
  gtk_widget_snapshot_child (GTK_WIDGET (self), spot->button, snapshot);
}

static void
mg_tray_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MgTray *self = MG_TRAY (widget);

  for (guint piece = 0; piece < self->n_spots; piece++)
    if (!has_card (self, piece))
      snapshot_spot (self, snapshot, piece);

  if (self->enlarged != MG_NO_PIECE && has_card (self, self->enlarged))
    {
      mg_spot_snapshot_card (snapshot,
                             get_box (self, self->enlarged, get_orientation (self, self->enlarged)),
                             mg_canvas_for_widget (widget, self->cell).theme.dark);
      snapshot_spot (self, snapshot, self->enlarged);
    }
}

static void
mg_tray_dispose (GObject *object)
{
  MgTray *self = MG_TRAY (object);

  clear_spots (self);
  mg_observe (&self->thinker, NULL, self, NULL);
  mg_observe (&self->game, NULL, self, NULL);
  g_clear_object (&self->glide);

  G_OBJECT_CLASS (mg_tray_parent_class)->dispose (object);
}

static void
mg_tray_class_init (MgTrayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_tray_dispose;
  widget_class->focus = mg_tray_focus;
  widget_class->get_request_mode = mg_tray_get_request_mode;
  widget_class->measure = mg_tray_measure;
  widget_class->size_allocate = mg_tray_size_allocate;
  widget_class->snapshot = mg_tray_snapshot;

  piece_focused_signal = g_signal_new ("piece-focused", MG_TYPE_TRAY, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  piece_activated_signal = g_signal_new ("piece-activated", MG_TYPE_TRAY, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "tray");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
frame_cb (double value, gpointer tray)
{
  gtk_widget_queue_draw (tray);
}

static void
mg_tray_init (MgTray *self)
{
  self->cell = 1;
  self->enlarged = MG_NO_PIECE;
  self->glide = adw_timed_animation_new (GTK_WIDGET (self), 1, 0, GLIDE_MS,
                                         adw_callback_animation_target_new (frame_cb, self, NULL));
  mg_canvas_watch (GTK_WIDGET (self));
}

void
mg_tray_set_thinker (MgTray *self, MgThinker *thinker)
{
  MgGame *game = mg_thinker_get_game (thinker);
  MgLevel *level = mg_game_get_level (game);

  if (self->game == NULL)
    mg_listen (self, get_scrolling (self), "value-changed", scrolled_cb);
  clear_spots (self);
  mg_observe (&self->thinker, thinker, self, G_CALLBACK (update_spots));
  mg_observe (&self->game, game, self, NULL);
  mg_listen (self, game, "arranged", arranged_cb);
  mg_listen (self, game, "hand-moved", show_spot_to_take);
  adw_animation_reset (self->glide);
  self->sprites = mg_sprites_new (level);
  self->large_sprites = mg_sprites_new (level);

  for (guint nth = 0; nth < level->n_pieces; nth++)
    {
      MgSpot spot = mg_spot_make (nth);

      mg_listen (self, spot.button, "clicked", clicked_cb);
      gtk_widget_set_parent (spot.button, GTK_WIDGET (self));
      self->spots[mg_position_get_dealt (mg_game_get_position (game), nth)] = spot;
    }
  self->n_spots = level->n_pieces;
  order_buttons (self);
  update_spots (self);
}

int
mg_tray_get_cell (MgTray *self, guint piece)
{
  GtkWidget *viewport = gtk_widget_get_parent (GTK_WIDGET (self));

  if ((int) piece != self->enlarged)
    return self->cell;

  return mg_shelves_enlarge_cell (
      self->cell, mg_shape_get_span (get_shape (self, piece, MG_UPRIGHT)),
      (GtkRequisition){ gtk_widget_get_width (viewport), gtk_widget_get_height (viewport) });
}

void
mg_tray_limit_cell (MgTray *self, int most)
{
  self->most_cell = most;
}

graphene_point_t
mg_tray_get_corner (MgTray *self, guint piece, MgOrientation orientation)
{
  const MgShape *shape = get_shape (self, piece, orientation);
  GtkAllocation box = get_box (self, piece, orientation);
  int cell = mg_tray_get_cell (self, piece);
  int x = box.x + (box.width - shape->width * cell) / 2;
  int y = box.y + (box.height - shape->height * cell) / 2;

  return GRAPHENE_POINT_INIT (x, y);
}

int
mg_tray_get_spot_at (MgTray *self, graphene_point_t point)
{
  for (guint piece = 0; piece < self->n_spots; piece++)
    if (gdk_rectangle_contains_point (&self->spots[piece].box, (int) point.x, (int) point.y))
      return (int) piece;

  return MG_NO_PIECE;
}

int
mg_tray_get_piece_at (MgTray *self, graphene_point_t point)
{
  int piece = mg_tray_get_spot_at (self, point);

  if (self->enlarged != MG_NO_PIECE)
    {
      GtkAllocation card = get_box (self, self->enlarged, get_orientation (self, self->enlarged));

      if (gdk_rectangle_contains_point (&card, (int) point.x, (int) point.y))
        return self->enlarged;
    }

  if (piece == MG_NO_PIECE || mg_position_is_placed (mg_game_get_position (self->game), piece))
    return MG_NO_PIECE;
  return piece;
}

void
mg_tray_mark (MgTray *self, int piece)
{
  for (guint i = 0; i < self->n_spots; i++)
    mg_widget_set_css_class (self->spots[i].button, "marked", (int) i == piece);

  if (piece != MG_NO_PIECE)
    scroll_to (self, piece);
}

void
mg_tray_set_away (MgTray *self, guint piece, gboolean away)
{
  self->spots[piece].away = away;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
