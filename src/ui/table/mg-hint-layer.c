/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-hint-layer.h"

#include <adwaita.h>

#include "mg-draw-marks.h"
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

/* The refutation in focus shows its tiles and the moves it forces; the others only their outline,
 * since they all overlap. With none, it is the right move that shows its tiles. */
static void
draw_reason (MgHintLayer *self,
             cairo_t *cr,
             const MgLevel *level,
             const MgHint *hint,
             MgTheme theme)
{
  guint n_refutations = mg_hinter_get_n_refutations (self->hinter);
  const MgRefutation *refutations = hint->step.refutations;
  const MgRefutation *focus = &refutations[mg_hinter_get_focus (self->hinter)];

  for (guint i = 0; n_refutations > 0 && i < focus->n_forced; i++)
    mg_draw_supposed_piece (cr, level, focus->forced[i], 0.4, theme);
  mg_draw_supposed_piece (cr, level, n_refutations > 0 ? focus->candidate : hint->fit, 0.75, theme);

  mg_draw_fit_mark (cr, level, hint->fit, MG_MARK_RIGHT);

  /* Going round from the one after the focus, which thus ends up on top. */
  for (guint i = 1; i <= n_refutations; i++)
    {
      guint way = (mg_hinter_get_focus (self->hinter) + i) % n_refutations;

      mg_draw_way (cr, level, refutations[way].candidate, way, i == n_refutations);
      if (!refutations[way].stranded.is_piece)
        mg_draw_stranded (cr, refutations[way].stranded.cell, way, i == n_refutations);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MgHintLayer *self = MG_HINT_LAYER (area);
  const MgHint *hint = mg_hinter_get_hint (self->hinter);
  const MgLevel *level = mg_game_get_level (mg_hinter_get_game (self->hinter));
  gboolean why = mg_hinter_get_stage (self->hinter) == MG_HINT_STAGE_WHY;
  graphene_point_t origin = mg_board_to_pixels (self->board, (MgPoint){ 0, 0 });
  MgCanvas canvas = mg_board_get_canvas (self->board);

  cairo_translate (cr, origin.x, origin.y);
  cairo_scale (cr, canvas.cell, canvas.cell);

  if (mg_hint_is_about_mistake (hint))
    {
      mg_draw_fit_mark (cr, level, hint->fit, MG_MARK_LOOK);
      if (why && hint->type != MG_HINT_MISPLACED)
        mg_draw_cell_mark (cr, hint->cell, MG_MARK_WRONG);
      return;
    }

  if (why)
    draw_reason (self, cr, level, hint, canvas.theme);
  if (hint->type == MG_HINT_SEARCH)
    mg_draw_cell_mark (cr, hint->cell, MG_MARK_LOOK);
  else if (!hint->step.subject.is_piece)
    mg_draw_cell_mark (cr, hint->step.subject.cell, MG_MARK_LOOK);
}

static int
find_marked_piece (MgHinter *hinter)
{
  const MgHint *hint = mg_hinter_get_hint (hinter);

  if (mg_hint_is_about_mistake (hint))
    return MG_NO_PIECE;

  if (mg_hinter_get_n_refutations (hinter) > 0)
    {
      MgSubject stranded = hint->step.refutations[mg_hinter_get_focus (hinter)].stranded;

      if (stranded.is_piece)
        return (int) mg_position_find_unplaced (mg_game_get_position (mg_hinter_get_game (hinter)),
                                                stranded.kind);
    }

  if (mg_hinter_get_stage (hinter) == MG_HINT_STAGE_WHY ||
      (hint->type == MG_HINT_STEP && hint->step.subject.is_piece))
    return (int) hint->piece;

  return MG_NO_PIECE;
}

static void
update (MgHintLayer *self)
{
  const MgHint *hint = mg_hinter_get_hint (self->hinter);
  gboolean marks = hint != NULL && hint->type != MG_HINT_UNSOLVABLE;

  mg_tray_mark (self->tray, marks ? find_marked_piece (self->hinter) : MG_NO_PIECE);
  gtk_widget_set_visible (GTK_WIDGET (self), marks);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (marks)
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
