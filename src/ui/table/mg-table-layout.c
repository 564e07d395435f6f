/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-table-plan.h"
#include "mg-table-private.h"
#include "mg-widget-util.h"

#define LEAST_WIDTH 340
#define LEAST_HEIGHT 280
#define LEAST_TRAY_SIDE 120
#define LEAST_PANEL_HEIGHT 340
#define FINGER_CELL 44

void
mg_table_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
}

static GtkRequisition
get_least_size (gpointer widget)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (widget, &least, NULL);
  return least;
}

/* Right-to-left mirrors where the parts go, and never what is inside the board. */
static GtkAllocation
place (MgTable *self, gpointer child, GtkAllocation box)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width (widget) - box.x - box.width;
  mg_allocate_child (child, box);

  return box;
}

static gboolean
has_panel (MgTable *self)
{
  return gtk_stack_get_visible_child (self->side) != self->tray_scroller;
}

static int
measure_panel (MgTable *self, int width)
{
  GtkWidget *panel = gtk_stack_get_visible_child (self->side);
  int height;

  gtk_widget_measure (panel, GTK_ORIENTATION_VERTICAL, MAX (width, get_least_size (panel).width),
                      NULL, &height, NULL, NULL);
  return MAX (height, LEAST_PANEL_HEIGHT);
}

static MgTablePlan
make_plan (MgTable *self, int width, int height)
{
  const MgPosition *position = mg_game_get_position (self->scene.game);
  GtkRequisition side = get_least_size (self->side);
  MgTableNeeds needs = {
    .room = { width, height },
    .status = get_least_size (self->status),
    .tray = { MAX (side.width, LEAST_TRAY_SIDE), MAX (side.height, LEAST_TRAY_SIDE) },
    .tools = get_least_size (self->tools),
  };
  if (has_panel (self))
    needs.tray.height =
        MAX (needs.tray.height, MIN (LEAST_PANEL_HEIGHT, height / 2) - needs.tools.height);

  return mg_table_plan (position, needs);
}

/* A hint takes the place of the progress line. */
static void
make_room_for_hint (MgTable *self, MgTablePlan *plan)
{
  int height = 0;

  if (!gtk_widget_get_visible (GTK_WIDGET (self->hint_bar)))
    {
      self->hint_height = MG_TABLE_HINT_HEIGHT;
      return;
    }

  gtk_widget_measure (GTK_WIDGET (self->hint_bar), GTK_ORIENTATION_VERTICAL, plan->status.width,
                      &height, NULL, NULL, NULL);
  self->hint_height = MAX (self->hint_height, height);
  mg_table_plan_grow_status (plan, mg_game_get_position (self->scene.game), self->hint_height);
}

static int
measure_height (gpointer part, int width)
{
  int height;

  gtk_widget_measure (part, GTK_ORIENTATION_VERTICAL, MAX (width, get_least_size (part).width),
                      &height, NULL, NULL, NULL);
  return height;
}

/* A caption and zoom take their room from the top, and the plan has the rest. */
static MgTablePlan
plan_below_caption (MgTable *self, int width, int height)
{
  int top = measure_height (self->caption, width);
  MgTablePlan plan = make_plan (self, width, height - top);
  int extra = mg_table_plan_measure_zoom (&plan, height - top);

  if (extra > 0)
    plan = make_plan (self, width, height - top - extra);

  int ceiling = top + MIN (plan.board.y, plan.tray.y);

  place (self, self->caption, (GtkAllocation){ 0, 0, width, top });
  mg_tray_limit_cell (self->tray, plan.cell * 3 / 4);
  make_room_for_hint (self, &plan);
  plan.board.y += top + extra;
  plan.status.y += top + extra;
  plan.tray.y += top + extra;
  plan.tools.y += top + extra;
  mg_table_plan_grow_board (&plan, ceiling);

  return plan;
}

/* Over the progress line, so that it moves nothing, and clear of the buttons below that. */
static void
place_callout (MgTable *self, GtkAllocation box, int bottom)
{
  int buttons = mg_think_bar_measure_buttons (self->status);

  if (buttons > 0)
    {
      box.height = (box.height + get_least_size (self->status).height) / 2 - buttons;
      bottom = box.y + box.height;
    }
  box.height = MAX (box.height, measure_height (self->callout, box.width));
  box.y = MIN (box.y, bottom - box.height);
  place (self, self->callout, box);
}

void
mg_table_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MgTable *self = MG_TABLE (widget);
  MgTablePlan plan = plan_below_caption (self, width, height);

  /* A small board gives up less for a rim. */
  if (self->rim)
    plan.cell = MAX (1, CLAMP (FINGER_CELL, plan.cell * 3 / 4, plan.cell * 7 / 8));
  mg_pane_set_most_cell (mg_zoom_view_get_pane (self->view), plan.cell);
  place (self, self->view, plan.board);
  place (self, self->status, plan.status);
  place (self, self->hint_bar, plan.status);
  place_callout (self, plan.status, height);
  if (has_panel (self) && plan.tray.height < measure_panel (self, plan.tray.width))
    gdk_rectangle_union (&plan.tray, &plan.tools, &plan.tray);
  place (self, self->side, plan.tray);
  place (self, self->tools, plan.tools);
  place (self, self->targets, mg_table_plan_place_targets (&plan));
  place (self, self->announcer, (GtkAllocation){ 0, 0, 1, 1 });
  place (self, self->stage, (GtkAllocation){ 0, 0, width, height });
}
