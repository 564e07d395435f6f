/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tray.h"

#include <glib/gi18n.h>

#include "mg-describe.h"
#include "mg-shelves.h"
#include "mg-sprites.h"
#include "mg-widget-util.h"

#define DIMMED_OPACITY 0.22

typedef struct
{
  GtkWidget *button;
  GtkAllocation box;
  int described;   /* the orientation that the button's description is of */
  gboolean dimmed; /* likewise */
  gboolean away;
} Spot;

struct _MgTray
{
  GtkWidget parent_instance;

  MgThinker *thinker;
  MgGame *game; /* the thinker's */
  MgSprites *sprites;
  int cell;
  int most_cell;
  Spot spots[MG_MAX_PIECES]; /* by piece */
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

static void
scroll_to (MgTray *self, guint piece)
{
  GtkScrollable *viewport = GTK_SCROLLABLE (gtk_widget_get_parent (GTK_WIDGET (self)));
  GtkAllocation box = self->spots[piece].box;

  gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (viewport), box.y, box.y + box.height);
}

/* Left and right go through every piece in order, round and round, so none can be missed. */
static gboolean
focus_sibling (GtkWidget *tray, GtkWidget *from, gboolean forward)
{
  GtkWidget *next = from;

  do
    {
      next = forward ? gtk_widget_get_next_sibling (next) : gtk_widget_get_prev_sibling (next);
      if (next == NULL)
        next = forward ? gtk_widget_get_first_child (tray) : gtk_widget_get_last_child (tray);
    }
  while (next != from && !gtk_widget_get_sensitive (next));

  return gtk_widget_grab_focus (next);
}

static gboolean
move_focus (MgTray *self, GtkDirectionType direction)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *from = gtk_widget_get_focus_child (widget);
  gboolean rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int selected = mg_game_get_selected (self->game);

  if (from == NULL)
    return (selected != MG_NO_PIECE && gtk_widget_grab_focus (self->spots[selected].button)) ||
           focus_sibling (widget, gtk_widget_get_last_child (widget), TRUE);
  if (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT)
    return focus_sibling (widget, from, (direction == GTK_DIR_RIGHT) != rtl);
  if (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN)
    return GTK_WIDGET_CLASS (mg_tray_parent_class)->focus (widget, direction) ||
           gtk_widget_grab_focus (from);
  return FALSE;
}

static gboolean
mg_tray_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MgTray *self = MG_TRAY (widget);

  if (!move_focus (self, direction))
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
describe_spot (MgTray *self, guint piece, MgOrientation orientation)
{
  Spot *spot = &self->spots[piece];
  gboolean dimmed = mg_thinker_is_dimmed (self->thinker, piece);

  if (spot->described == orientation && spot->dimmed == dimmed)
    return;

  g_autofree char *tiles = mg_describe_piece (mg_game_get_level (self->game), piece, orientation);
  g_autofree char *text =
      g_strjoin (" ", tiles, dimmed ? _ ("Does not suit the chosen cell.") : NULL, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (spot->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  spot->described = orientation;
  spot->dimmed = dimmed;
}

static void
update_spots (MgTray *self)
{
  int shown = mg_thinker_shows_way (self->thinker)
                  ? (int) mg_thinker_get_ways (self->thinker)->piece
                  : MG_NO_PIECE;
  const MgPosition *position = mg_game_get_position (self->game);

  for (guint piece = 0; piece < self->n_spots; piece++)
    {
      Spot *spot = &self->spots[piece];

      gtk_widget_set_sensitive (spot->button, !mg_position_is_placed (position, piece));
      mg_widget_set_css_class (spot->button, "on-show", (int) piece == shown);
      describe_spot (self, piece, mg_position_get_fit (position, piece).orientation);
    }

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
clear_spots (MgTray *self)
{
  for (; self->n_spots > 0; self->n_spots--)
    gtk_widget_unparent (self->spots[self->n_spots - 1].button);
  g_clear_pointer (&self->sprites, mg_sprites_free);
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
      const MgPosition *position = mg_game_get_position (self->game);

      height = mg_shelves_measure (position, mg_shelves_choose_cell (position, 0, for_size, 0),
                                   for_size);
    }

  *minimum = *natural = height;
}

static void
mg_tray_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MgTray *self = MG_TRAY (widget);
  GtkAllocation boxes[MG_MAX_PIECES];

  if (self->game == NULL)
    return;

  const MgPosition *position = mg_game_get_position (self->game);

  self->cell = mg_shelves_choose_cell (position, self->most_cell, width, height);
  mg_shelves_arrange (position, self->cell, width, height, boxes);
  for (guint nth = 0; nth < self->n_spots; nth++)
    {
      Spot *spot = &self->spots[mg_position_get_dealt (position, nth)];

      spot->box = boxes[nth];
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        spot->box.x = width - spot->box.x - spot->box.width;
      mg_allocate_child (spot->button, spot->box);
    }
}

static void
snapshot_piece (MgTray *self, GtkSnapshot *snapshot, MgCanvas canvas, guint piece)
{
  MgOrientation orientation =
      mg_position_get_fit (mg_game_get_position (self->game), piece).orientation;
  MgPieceLook look = { .selected = mg_game_get_selected (self->game) == (int) piece };

  gtk_snapshot_push_opacity (snapshot, self->spots[piece].dimmed ? DIMMED_OPACITY : 1);
  mg_sprite_snapshot (mg_sprites_get_piece (self->sprites, canvas, piece, orientation, look),
                      snapshot, mg_tray_get_corner (self, piece, orientation));
  gtk_snapshot_pop (snapshot);
}

static void
mg_tray_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MgTray *self = MG_TRAY (widget);
  MgCanvas canvas = mg_canvas_for_widget (widget, self->cell);

  for (guint piece = 0; piece < self->n_spots; piece++)
    {
      const MgPosition *position = mg_game_get_position (self->game);
      MgOrientation orientation = mg_position_get_fit (position, piece).orientation;
      graphene_point_t corner = mg_tray_get_corner (self, piece, orientation);

      if (mg_position_is_placed (position, piece) ||
          mg_game_get_hand (self->game)->piece == (int) piece)
        mg_sprite_snapshot (mg_sprites_get_vacancy (self->sprites, canvas, piece, orientation),
                            snapshot, corner);
      else if (!self->spots[piece].away)
        snapshot_piece (self, snapshot, canvas, piece);
    }

  GTK_WIDGET_CLASS (mg_tray_parent_class)->snapshot (widget, snapshot);
}

static void
mg_tray_dispose (GObject *object)
{
  MgTray *self = MG_TRAY (object);

  clear_spots (self);
  mg_observe (&self->thinker, NULL, self, NULL);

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
mg_tray_init (MgTray *self)
{
  self->cell = 1;
  mg_canvas_watch (GTK_WIDGET (self));
}

void
mg_tray_set_thinker (MgTray *self, MgThinker *thinker)
{
  MgGame *game = mg_thinker_get_game (thinker);
  MgLevel *level = mg_game_get_level (game);

  clear_spots (self);
  mg_observe (&self->thinker, thinker, self, G_CALLBACK (update_spots));
  self->game = game;
  self->sprites = mg_sprites_new (level);

  for (guint nth = 0; nth < level->n_pieces; nth++)
    {
      g_autofree char *name = g_strdup_printf (_ ("Piece %u"), nth + 1);
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "css-name", "spot", "can-target", FALSE, NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      mg_listen (self, button, "clicked", clicked_cb);
      gtk_widget_set_parent (button, GTK_WIDGET (self));
      self->spots[mg_position_get_dealt (mg_game_get_position (game), nth)] =
          (Spot){ .button = button, .described = -1 };
    }
  self->n_spots = level->n_pieces;
  update_spots (self);
}

int
mg_tray_get_cell (MgTray *self)
{
  return self->cell;
}

void
mg_tray_limit_cell (MgTray *self, int most)
{
  self->most_cell = most;
}

graphene_point_t
mg_tray_get_corner (MgTray *self, guint piece, MgOrientation orientation)
{
  const MgShape *shape =
      mg_level_get_kind (mg_game_get_level (self->game), piece)->shapes[orientation];
  GtkAllocation box = self->spots[piece].box;
  int x = box.x + (box.width - shape->width * self->cell) / 2;
  int y = box.y + (box.height - shape->height * self->cell) / 2;

  return GRAPHENE_POINT_INIT (x, y);
}

int
mg_tray_get_piece_at (MgTray *self, graphene_point_t point)
{
  for (guint piece = 0; piece < self->n_spots; piece++)
    if (gdk_rectangle_contains_point (&self->spots[piece].box, (int) point.x, (int) point.y) &&
        !mg_position_is_placed (mg_game_get_position (self->game), piece))
      return (int) piece;

  return MG_NO_PIECE;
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
