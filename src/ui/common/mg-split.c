/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-split.h"

#include "mg-widget-util.h"

#define CONTROLS_WIDTH 336
#define CONTROLS_HEIGHT 344
#define MAX_CONTROLS_PERCENT 58
#define LEAST_VIEW_WIDTH 220
#define NATURAL_HEIGHT 560

struct _MgSplit
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (MgSplit, mg_split, GTK_TYPE_WIDGET)

static void
mg_split_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_last_child (widget), orientation, -1, minimum, NULL, NULL,
                      NULL);
  *natural =
      MAX (*minimum, orientation == GTK_ORIENTATION_VERTICAL ? NATURAL_HEIGHT : 2 * CONTROLS_WIDTH);
}

static void
mg_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *controls = gtk_widget_get_last_child (widget);
  GtkAllocation view = { 0, 0, width, height };
  GtkAllocation rest = view;
  int side, least_height;

  gtk_widget_measure (controls, GTK_ORIENTATION_HORIZONTAL, -1, &side, NULL, NULL, NULL);
  gtk_widget_measure (controls, GTK_ORIENTATION_VERTICAL, MAX (width, side), &least_height, NULL,
                      NULL, NULL);
  side = MAX (side, CONTROLS_WIDTH);

  if (width > height && width >= side + LEAST_VIEW_WIDTH)
    {
      view.width -= side;
      rest.width = side;
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        view.x = side;
      else
        rest.x = view.width;
    }
  else
    {
      rest.height = MAX (least_height, MIN (CONTROLS_HEIGHT, height * MAX_CONTROLS_PERCENT / 100));
      rest.y = view.height = MAX (0, height - rest.height);
    }

  mg_allocate_child (gtk_widget_get_first_child (widget), view);
  mg_allocate_child (controls, rest);
}

static void
mg_split_dispose (GObject *object)
{
  mg_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (mg_split_parent_class)->dispose (object);
}

static void
mg_split_class_init (MgSplitClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_split_dispose;
  GTK_WIDGET_CLASS (klass)->measure = mg_split_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = mg_split_size_allocate;
}

static void
mg_split_init (MgSplit *self)
{
}
