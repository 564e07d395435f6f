/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-hint-layer.h"

#include <adwaita.h>

#include "mg-draw-marks.h"
#include "mg-pane.h"
#include "mg-widget-util.h"

#define FADE_MS 250

struct _MgHintLayer
{
  GtkDrawingArea parent_instance;

  MgHinter *hinter;
  MgBoard *board;
  MgTray *tray;
  AdwAnimation *fade;
};

G_DEFINE_FINAL_TYPE (MgHintLayer, mg_hint_layer, GTK_TYPE_DRAWING_AREA)

/* One wrong way, and the moves that it has forced so far, numbered in their order. */
static void
draw_supposed (cairo_t *cr, const MgLevel *level, const MgBeat *beat, MgTheme theme)
{
  gboolean is_chain = beat->n_supposed > 1;

  for (guint i = 0; i < beat->n_supposed; i++)
    mg_draw_supposed_piece (cr, level, beat->supposed[i], i + 1 == beat->n_supposed ? 0.85 : 0.6,
                            theme);

  for (guint i = 0; i < beat->n_supposed; i++)
    mg_draw_supposed_outline (cr, level, beat->supposed[i], is_chain ? i + 1 : 0,
                              beat->cause.type == MG_CAUSE_USED &&
                                  beat->cause.needed.kind == beat->supposed[i].kind);
}

/* Only where there is still room, since this layer lies over the pieces. */
static void
draw_slots (cairo_t *cr, const MgPosition *position, MgTheme theme)
{
  const MgLevel *level = mg_position_get_level (position);
  const MgShape *floor = level->floor;

  cairo_save (cr);
  for (const MgTile *tile = floor->tiles; tile < floor->tiles + floor->n_tiles; tile++)
    if (mg_position_is_empty (position, (MgCell){ tile->x, tile->y }))
      cairo_rectangle (cr, tile->x, tile->y, 1, 1);
  cairo_clip (cr);
  mg_draw_slots (cr, level, theme);
  cairo_restore (cr);
}

static void
draw_step (cairo_t *cr,
           const MgPosition *position,
           const MgHint *hint,
           const MgBeat *beat,
           MgTheme theme)
{
  const MgLevel *level = mg_position_get_level (position);
  const MgCell *cell = beat->subject.is_piece ? NULL : &beat->subject.cell;
  gboolean is_lone = beat->type == MG_BEAT_VERDICT && beat->way == 0;

  if (beat->needs_slots)
    draw_slots (cr, position, theme);
  draw_supposed (cr, level, beat, theme);
  if (beat->type == MG_BEAT_VERDICT)
    {
      mg_draw_supposed_piece (cr, level, hint->fit, 0.85, theme);
      mg_draw_fit_mark (cr, level, hint->fit, MG_MARK_RIGHT);
    }

  if (beat->cause.type == MG_CAUSE_RULE && (is_lone || mg_beat_is_consequence (beat)))
    mg_draw_rule_mark (cr, level, beat->cause.rule, cell);

  if (beat->type == MG_BEAT_VERDICT)
    mg_draw_rules_over_supposed (cr, position, &hint->fit, 1, theme);
  else if (beat->n_supposed > 0)
    mg_draw_rules_over_supposed (cr, position, beat->supposed, beat->n_supposed, theme);

  if (hint->type == MG_HINT_STEP && beat->type == MG_BEAT_STRANDED && beat->n_supposed == 1 &&
      !hint->step.subject.is_piece)
    mg_draw_cell_mark (cr, hint->step.subject.cell, MG_MARK_LOOK);
  if (cell != NULL && beat->type == MG_BEAT_STRANDED)
    mg_draw_stranded (cr, *cell);
  else if (cell != NULL)
    mg_draw_cell_mark (cr, *cell, MG_MARK_LOOK);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MgHintLayer *self = MG_HINT_LAYER (area);
  const MgHint *hint = mg_hinter_get_hint (self->hinter);
  const MgBeat *beat = mg_hinter_get_beat (self->hinter);
  const MgPosition *position = mg_game_get_position (mg_hinter_get_game (self->hinter));
  graphene_point_t origin = mg_board_to_pixels (self->board, (MgPoint){ 0, 0 });
  MgCanvas canvas = mg_board_get_canvas (self->board);

  cairo_translate (cr, origin.x, origin.y);
  cairo_scale (cr, canvas.cell, canvas.cell);

  if (mg_hint_is_about_mistake (hint))
    mg_draw_fit_mark (cr, mg_position_get_level (position), hint->fit, MG_MARK_LOOK);

  if (!mg_hint_is_about_mistake (hint) || mg_beat_is_consequence (beat))
    draw_step (cr, position, hint, beat, canvas.theme);
  else if (beat->type == MG_BEAT_VERDICT &&
           (hint->type == MG_HINT_BROKEN_RULE || hint->type == MG_HINT_STRANDS))
    mg_draw_stranded (cr, hint->cell);
}

static void
reveal_fit (MgHintLayer *self, MgFit fit)
{
  const MgShape *shape =
      mg_level_get_shape (mg_game_get_level (mg_hinter_get_game (self->hinter)), fit);

  mg_pane_reveal (mg_pane_of (self),
                  (MgBox){ fit.x, fit.y, fit.x + shape->width, fit.y + shape->height });
}

/* Pans to the mark that the words of @beat are about. */
static void
reveal (MgHintLayer *self, const MgHint *hint, const MgBeat *beat)
{
  MgCell cell = beat->subject.cell;

  if (mg_hint_is_about_mistake (hint) || beat->type == MG_BEAT_VERDICT)
    reveal_fit (self, hint->fit);
  else if (!beat->subject.is_piece)
    mg_pane_reveal (mg_pane_of (self), (MgBox){ cell.x, cell.y, cell.x + 1, cell.y + 1 });
  else if (beat->n_supposed > 0)
    reveal_fit (self, beat->supposed[beat->n_supposed - 1]);
}

static void
update (MgHintLayer *self)
{
  const MgPosition *position = mg_game_get_position (mg_hinter_get_game (self->hinter));
  const MgHint *hint = mg_hinter_get_hint (self->hinter);
  const MgBeat *beat = mg_hinter_get_beat (self->hinter);
  gboolean marks = hint != NULL && hint->type != MG_HINT_UNSOLVABLE;

  mg_tray_mark (self->tray, marks ? mg_walk_find_piece (position, hint, beat) : MG_NO_PIECE);
  gtk_widget_set_visible (GTK_WIDGET (self), marks);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (marks)
    reveal (self, hint, beat);

  /* Within one way, what is there already must not blink. */
  if (marks && beat->n_supposed <= 1)
    adw_animation_play (self->fade);
}

static void
mg_hint_layer_dispose (GObject *object)
{
  MgHintLayer *self = MG_HINT_LAYER (object);

  g_clear_object (&self->fade);
  g_clear_object (&self->hinter);

  G_OBJECT_CLASS (mg_hint_layer_parent_class)->dispose (object);
}

static void
mg_hint_layer_class_init (MgHintLayerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_hint_layer_dispose;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mg_hint_layer_init (MgHintLayer *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->fade = adw_timed_animation_new (
      widget, 0.2, 1, FADE_MS, adw_property_animation_target_new (G_OBJECT (self), "opacity"));
  gtk_widget_set_can_target (widget, FALSE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  mg_canvas_watch (widget);
}

void
mg_hint_layer_set_hinter (MgHintLayer *self, MgHinter *hinter, MgBoard *board, MgTray *tray)
{
  self->board = board;
  self->tray = tray;
  mg_observe (&self->hinter, hinter, self, G_CALLBACK (update));
  update (self);
}
