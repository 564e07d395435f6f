/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-cell-grid.h"

#include <glib/gi18n.h>
#include <math.h>

#include "mg-compat.h"
#include "mg-describe.h"
#include "mg-note-text.h"
#include "mg-rule-text.h"
#include "mg-widget-util.h"

struct _MgCellGrid
{
  GtkWidget parent_instance;

  MgShape *board;
  MgCellNamer namer;
  MgGame *game;
  guint cursor;
  MgBox sight;
  GPtrArray *buttons; /* one for each tile of the board */
  guint *summaries;
};

G_DEFINE_FINAL_TYPE (MgCellGrid, mg_cell_grid, GTK_TYPE_WIDGET)

static guint cursor_moved_signal;
static guint cursor_focused_signal;
static guint cell_activated_signal;

static MgCell
get_cell (MgCellGrid *self, guint index)
{
  const MgTile *tile = &self->board->tiles[index];

  return (MgCell){ tile->x, tile->y };
}

static guint
summarize_game_cell (gpointer game, MgCell cell)
{
  const MgPosition *position = mg_game_get_position (game);
  int piece = mg_position_get_piece_at (position, cell.x, cell.y);

  if (piece == MG_NO_PIECE)
    return mg_note_text_summarize (mg_game_get_pencil (game), cell) << 8 | 0xff;

  MgFit fit = mg_position_get_fit (position, piece);
  guint8 glaze = mg_shape_at (mg_level_get_shape (mg_game_get_level (game), fit), cell.x - fit.x,
                              cell.y - fit.y);

  return piece << 16 | glaze << 8 | mg_game_is_supposed (game, piece) << 7 |
         mg_game_get_verdict (game, piece);
}

static char *
describe_game_cell (gpointer game, MgCell cell)
{
  const MgPosition *position = mg_game_get_position (game);
  int piece = mg_position_get_piece_at (position, cell.x, cell.y);
  g_autofree char *notes =
      mg_note_text_list (mg_game_get_level (game), mg_game_get_pencil (game), cell);
  g_autofree char *name = mg_describe_cell (mg_game_get_level (game), position, cell,
                                            piece != MG_NO_PIECE ? mg_game_get_verdict (game, piece)
                                                                 : MG_VERDICT_UNKNOWN);

  if (piece != MG_NO_PIECE && mg_game_is_supposed (game, piece))
    return g_strconcat (name, ", ", _ ("in pencil"), NULL);
  return g_strconcat (name, notes, NULL);
}

/* Naming a thousand cells afresh after every move would be felt. */
void
mg_cell_grid_update_names (MgCellGrid *self)
{
  for (guint i = 0; i < self->buttons->len; i++)
    {
      MgCell cell = get_cell (self, i);
      guint summary = self->namer.summarize (self->namer.data, cell);

      if (summary != self->summaries[i])
        mg_widget_take_name (self->buttons->pdata[i],
                             self->namer.describe (self->namer.data, cell));
      self->summaries[i] = summary;
    }
}

/* How far the middle of a cell is from being in sight. */
static double
measure_remoteness (MgCellGrid *self, guint index)
{
  MgCell cell = get_cell (self, index);
  double x = cell.x + 0.5;
  double y = cell.y + 0.5;

  return MAX (fabs (x - CLAMP (x, self->sight.left, self->sight.right)),
              fabs (y - CLAMP (y, self->sight.top, self->sight.bottom)));
}

static void
bring_cursor_into_sight (MgCellGrid *self)
{
  if (measure_remoteness (self, self->cursor) <= 0.5)
    return;

  for (guint i = 0; i < self->buttons->len; i++)
    if (measure_remoteness (self, i) < measure_remoteness (self, self->cursor))
      self->cursor = i;
}

static gboolean
mg_cell_grid_grab_focus (GtkWidget *widget)
{
  MgCellGrid *self = MG_CELL_GRID (widget);

  if (gtk_widget_get_focus_child (widget) == NULL)
    bring_cursor_into_sight (self);
  return gtk_widget_grab_focus (self->buttons->pdata[self->cursor]);
}

static void
mg_cell_grid_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  MgCellGrid *self = MG_CELL_GRID (widget);
  guint cursor;

  GTK_WIDGET_CLASS (mg_cell_grid_parent_class)->set_focus_child (widget, child);

  if (child != NULL && g_ptr_array_find (self->buttons, child, &cursor) && cursor != self->cursor)
    {
      self->cursor = cursor;
      g_signal_emit (self, cursor_moved_signal, 0);
    }
  if (child != NULL)
    g_signal_emit (self, cursor_focused_signal, 0);
}

/* The next cell along @step, across any hole; failing that, the nearest on that side. */
static guint
find_neighbor (MgCellGrid *self, MgCell step)
{
  MgCell from = get_cell (self, self->cursor);
  guint nearest = self->cursor;
  int least = G_MAXINT;

  for (guint i = 0; i < self->buttons->len; i++)
    {
      MgCell to = get_cell (self, i);
      int along = (to.x - from.x) * step.x + (to.y - from.y) * step.y;
      int across = ABS ((to.x - from.x) * step.y + (to.y - from.y) * step.x);

      if (along > 0 && along + across * MG_MAX_SIDE < least)
        {
          least = along + across * MG_MAX_SIDE;
          nearest = i;
        }
    }

  return nearest;
}

static gboolean
mg_cell_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MgCellGrid *self = MG_CELL_GRID (widget);
  MgCell step = { (direction == GTK_DIR_RIGHT) - (direction == GTK_DIR_LEFT),
                  (direction == GTK_DIR_DOWN) - (direction == GTK_DIR_UP) };

  if (gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (widget);

  return (step.x != 0 || step.y != 0) &&
         gtk_widget_grab_focus (self->buttons->pdata[find_neighbor (self, step)]);
}

static void
clicked_cb (MgCellGrid *self, GtkWidget *button)
{
  g_ptr_array_find (self->buttons, button, &self->cursor);
  g_signal_emit (self, cell_activated_signal, 0);
}

static void
mg_cell_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MgCellGrid *self = MG_CELL_GRID (widget);

  for (guint i = 0; i < self->buttons->len; i++)
    {
      int side = width / self->board->width;
      MgCell cell = get_cell (self, i);

      mg_allocate_child (self->buttons->pdata[i],
                         (GtkAllocation){ cell.x * side, cell.y * side, side, side });
    }
}

static void
mg_cell_grid_dispose (GObject *object)
{
  MgCellGrid *self = MG_CELL_GRID (object);

  g_clear_pointer (&self->buttons, g_ptr_array_unref);
  g_clear_pointer (&self->summaries, g_free);
  g_clear_pointer (&self->board, mg_shape_free);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (mg_cell_grid_parent_class)->dispose (object);
}

static void
mg_cell_grid_class_init (MgCellGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_cell_grid_dispose;
  widget_class->focus = mg_cell_grid_focus;
  widget_class->grab_focus = mg_cell_grid_grab_focus;
  widget_class->set_focus_child = mg_cell_grid_set_focus_child;
  widget_class->size_allocate = mg_cell_grid_size_allocate;

  cursor_moved_signal = g_signal_new ("cursor-moved", MG_TYPE_CELL_GRID, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
  cursor_focused_signal = g_signal_new ("cursor-focused", MG_TYPE_CELL_GRID, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
  cell_activated_signal = g_signal_new ("cell-activated", MG_TYPE_CELL_GRID, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "cellgrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
mg_cell_grid_init (MgCellGrid *self)
{
  self->buttons = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
mg_cell_grid_set_board (MgCellGrid *self, const MgShape *board, MgCellNamer namer)
{
  self->cursor = 0;
  self->sight = (MgBox){ 0, 0, board->width, board->height };
  g_ptr_array_set_size (self->buttons, 0);
  mg_shape_free (self->board);
  g_free (self->summaries);
  self->board = mg_shape_copy (board);
  self->summaries = g_new0 (guint, board->n_tiles);
  self->namer = namer;

  for (guint i = 0; i < self->board->n_tiles; i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "accessible-role",
                                        GTK_ACCESSIBLE_ROLE_GRID_CELL, "css-name", "cell", NULL);

      mg_listen (self, button, "clicked", clicked_cb);
      gtk_widget_set_parent (button, GTK_WIDGET (self));
      g_ptr_array_add (self->buttons, button);
    }
  mg_cell_grid_update_names (self);
}

void
mg_cell_grid_set_game (MgCellGrid *self, MgGame *game)
{
  mg_observe (&self->game, game, self, G_CALLBACK (mg_cell_grid_update_names));
  mg_cell_grid_set_board (self, mg_game_get_level (game)->board,
                          (MgCellNamer){ summarize_game_cell, describe_game_cell, game });

  for (guint i = 0; i < self->buttons->len; i++)
    {
      g_autofree char *rules =
          mg_rule_text_explain_cell (mg_game_get_level (game), get_cell (self, i));

      if (*rules != '\0')
        mg_compat_describe (self->buttons->pdata[i], rules);
    }
}

void
mg_cell_grid_set_cursor (MgCellGrid *self, MgCell cell)
{
  for (guint i = 0; i < self->board->n_tiles; i++)
    if (self->board->tiles[i].x == cell.x && self->board->tiles[i].y == cell.y)
      self->cursor = i;

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

MgCell
mg_cell_grid_get_size (MgCellGrid *self)
{
  return (MgCell){ self->board->width, self->board->height };
}

void
mg_cell_grid_set_sight (MgCellGrid *self, MgBox sight)
{
  self->sight = sight;
}

MgCell
mg_cell_grid_get_cursor (MgCellGrid *self)
{
  return get_cell (self, self->cursor);
}
