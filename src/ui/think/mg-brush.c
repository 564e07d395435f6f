/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-brush.h"

#include "mg-draw-pencil.h"
#include "mg-note-text.h"
#include "mg-sprites.h"
#include "mg-widget-util.h"

#define CELL 40

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer level)
{
  GtkActionable *button = GTK_ACTIONABLE (gtk_widget_get_parent (GTK_WIDGET (area)));
  MgNote note = g_variant_get_byte (gtk_actionable_get_action_target_value (button));
  gboolean edge = mg_note_is_of_edge (note);

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, CELL, CELL);
  cairo_translate (cr, edge ? -1 : -0.5, -0.5);
  mg_draw_note (cr, level, (MgNoteSpot){ .place = edge ? MG_NOTE_RIGHT : MG_NOTE_INSIDE }, note,
                mg_canvas_for_widget (GTK_WIDGET (area), CELL).theme);
}

GtkWidget *
mg_brush_new (MgLevel *level, MgNote note)
{
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  char *name = mg_note_text_name (level, note);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", picture, "tooltip-text", name,
                                    "has-frame", FALSE, "focus-on-click", FALSE, "action-target",
                                    g_variant_new_byte (note), "action-name", "think.brush", NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw, mg_level_ref (level),
                                  (GDestroyNotify) mg_level_unref);
  mg_canvas_watch (picture);
  mg_widget_take_name (button, name);
  gtk_widget_add_css_class (button, "brush");

  return button;
}
