/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-swatches.h"

#include <glib/gi18n.h>
#include <math.h>

#include "mg-compat.h"
#include "mg-draw-design.h"
#include "mg-glaze.h"
#include "mg-sprites.h"
#include "mg-widget-util.h"

#define COLUMNS 9

/* The bright colours round the wheel, then the dark ones, then the pale and the neutral. */
static const MgGlaze glazes[] = "roylgcsbpmhduetnifqajvwzk#";

#define N_GLAZES (sizeof glazes - 1)

struct _MgSwatches
{
  GtkWidget parent_instance;

  MgDraft *draft;
  MgPalette palette; /* as shown */
  MgGlaze glaze;
  GtkWidget *buttons[N_GLAZES];
  GtkWidget *color_button;
};

G_DEFINE_FINAL_TYPE (MgSwatches, mg_swatches, GTK_TYPE_WIDGET)

static guint changed_signal;

static MgGlaze
get_button_glaze (MgSwatches *self, GtkWidget *button)
{
  guint i = 0;

  while (self->buttons[i] != button)
    i++;

  return glazes[i];
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MgSwatches *self = user_data;
  int side = MIN (width, height);

  if (side == 0)
    return;

  cairo_translate (cr, (width - side) / 2.0, (height - side) / 2.0);
  cairo_scale (cr, side, side);
  mg_draw_swatch (cr, &self->palette,
                  get_button_glaze (self, gtk_widget_get_parent (GTK_WIDGET (area))),
                  mg_canvas_for_widget (GTK_WIDGET (area), side).theme);
}

static void
show_color (MgSwatches *self)
{
  guint32 rgb = mg_glaze_get_rgb (&self->palette, self->glaze);
  GdkRGBA color = { (rgb >> 16) / 255.0F, (rgb >> 8 & 0xff) / 255.0F, (rgb & 0xff) / 255.0F, 1 };

  gtk_widget_set_sensitive (self->color_button, mg_glaze_is_letter (self->glaze));
  g_object_set (self->color_button, "rgba", &color, NULL);
}

static void
show_palette (MgSwatches *self)
{
  for (guint i = 0; i < N_GLAZES; i++)
    {
      char *name = mg_glaze_describe_among (&self->palette, glazes, glazes[i]);

      gtk_widget_set_tooltip_text (self->buttons[i], name);
      mg_widget_take_name (self->buttons[i], name);
      gtk_widget_queue_draw (gtk_widget_get_first_child (self->buttons[i]));
    }
  show_color (self);
}

static void
draft_changed_cb (MgSwatches *self)
{
  const MgPalette *palette = &mg_draft_get_design (self->draft)->spec->palette;

  if (memcmp (palette, &self->palette, sizeof *palette) == 0)
    return;

  self->palette = *palette;
  show_palette (self);
}

static void
color_changed_cb (MgSwatches *self)
{
  g_autoptr (GdkRGBA) color = NULL;

  g_object_get (self->color_button, "rgba", &color, NULL);

  guint32 rgb = lroundf (color->red * 255) << 16 | lroundf (color->green * 255) << 8 |
                lroundf (color->blue * 255);

  if (rgb == mg_glaze_get_rgb (&self->palette, self->glaze) || !mg_glaze_is_letter (self->glaze))
    return;

  MgDesign *design = mg_design_copy (mg_draft_get_design (self->draft));

  mg_palette_set (&design->spec->palette, self->glaze, rgb);
  mg_draft_change (self->draft, design, NULL);
}

static void
clicked_cb (MgSwatches *self, GtkWidget *button)
{
  mg_swatches_choose (self, get_button_glaze (self, button));
}

/* Tab passes over the swatches in one step, and the arrows move among them. */
static gboolean
mg_swatches_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MgSwatches *self = MG_SWATCHES (widget);
  GtkWidget *chosen = self->buttons[strchr (glazes, self->glaze) - glazes];
  GtkWidget *focus = gtk_widget_get_focus_child (widget);

  if (direction == GTK_DIR_TAB_FORWARD)
    return focus == NULL ? gtk_widget_grab_focus (chosen)
                         : gtk_widget_child_focus (self->color_button, direction);
  if (direction == GTK_DIR_TAB_BACKWARD)
    return !GTK_IS_TOGGLE_BUTTON (focus) && gtk_widget_grab_focus (chosen);

  return GTK_WIDGET_CLASS (mg_swatches_parent_class)->focus (widget, direction);
}

static void
mg_swatches_dispose (GObject *object)
{
  MgSwatches *self = MG_SWATCHES (object);

  mg_observe (&self->draft, NULL, self, NULL);
  mg_unparent_children (GTK_WIDGET (self));

  G_OBJECT_CLASS (mg_swatches_parent_class)->dispose (object);
}

static void
mg_swatches_class_init (MgSwatchesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_swatches_dispose;
  widget_class->focus = mg_swatches_focus;

  changed_signal = g_signal_new ("changed", MG_TYPE_SWATCHES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "swatches");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_GRID_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkWidget *
attach (MgSwatches *self, GtkWidget *child, int place)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));

  /* The columns are not homogeneous, since nine as wide as the colour button would not fit. */
  gtk_widget_set_hexpand (child, TRUE);
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  g_object_set (gtk_layout_manager_get_layout_child (layout, child), "column", place % COLUMNS,
                "row", place / COLUMNS, NULL);

  return child;
}

static void
mg_swatches_init (MgSwatches *self)
{
  for (guint i = 0; i < N_GLAZES; i++)
    {
      GtkWidget *tile = gtk_drawing_area_new ();

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (tile), draw_swatch, self, NULL);
      mg_canvas_watch (tile);
      self->buttons[i] = attach (self,
                                 g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", tile, "has-frame",
                                               FALSE, "group", self->buttons[0], NULL),
                                 i);
      mg_listen (self, self->buttons[i], "clicked", clicked_cb);
    }

  GtkWidget *overlay = attach (self, gtk_overlay_new (), N_GLAZES);

  self->color_button = mg_compat_new_color_button ();
  gtk_overlay_set_child (GTK_OVERLAY (overlay), self->color_button);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay),
                           g_object_new (GTK_TYPE_IMAGE, "icon-name", "document-edit-symbolic",
                                         "can-target", FALSE, "halign", GTK_ALIGN_CENTER, "valign",
                                         GTK_ALIGN_CENTER, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_widget_set_tooltip_text (self->color_button, _ ("Change the Colour of This Glaze"));
  mg_widget_take_name (self->color_button, g_strdup (_ ("Change the Colour of This Glaze")));
  mg_swatches_choose (self, glazes[0]);
  show_palette (self);
}

void
mg_swatches_set_draft (MgSwatches *self, MgDraft *draft)
{
  mg_observe (&self->draft, draft, self, G_CALLBACK (draft_changed_cb));
  mg_listen (self, self->color_button, "notify::rgba", color_changed_cb);
  draft_changed_cb (self);
}

MgGlaze
mg_swatches_get_glaze (MgSwatches *self)
{
  return self->glaze;
}

void
mg_swatches_choose (MgSwatches *self, MgGlaze glaze)
{
  self->glaze = glaze;
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[strchr (glazes, glaze) - glazes]),
                                TRUE);
  show_color (self);
  g_signal_emit (self, changed_signal, 0);
}
