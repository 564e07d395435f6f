/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-table-plan.h"

#include "mg-board.h"
#include "mg-draw-rules.h"
#include "mg-shelves.h"
#include "mg-zoom-view.h"

#define MOST_CELL 256
#define LEAST_FAIR_CELL 28 /* a board gives up no room below this */
#define FOOTER_GAP 8
#define MOST_TARGET_HEIGHT 64
#define ROOM_PER_PIECE 24     /* a tray beside the board grows wider than square only for many */
#define LEAST_TRAY_HEIGHT 380 /* where there is room */

/* A tall enough table keeps room for a hint, so that asking for one moves nothing. */
#define ROOMY_HEIGHT 480

/* The size of a tile in the tray that is aimed for, as a percentage of one on the board. */
#define TRAY_TILE_SHARE 55

/* How far the board may shrink, as a percentage of the largest it could be: for that aim, and
 * before the tray scrolls instead. */
#define FAIR_BOARD_SHARE 80
#define LEAST_BOARD_SHARE 68

/* A low board gets the height for cells of this size, up to a percentage of the table's. */
#define ZOOMED_CELL 32
#define MOST_ZOOM_SHARE 40

typedef struct
{
  const MgPosition *position;
  MgShelves shelves; /* as dealt, so that sorting the tray never moves the board */
  MgTableNeeds needs;
  GtkAllocation inner; /* the room without its margin */
  int gap;
} Planner;

typedef MgTablePlan (*PlanFunc) (const Planner *planner, int cell, GtkRequisition board);

static MgTablePlan
plan_beside (const Planner *planner, int cell, GtkRequisition board)
{
  const MgTableNeeds *needs = &planner->needs;
  GtkAllocation inner = planner->inner;
  int least_footer = inner.height >= ROOMY_HEIGHT ? MG_TABLE_HINT_HEIGHT : 0;
  int footer = MAX (least_footer, MAX (needs->status.height, needs->tools.height));
  int room = inner.height - footer - FOOTER_GAP;
  int height = MAX (board.height, MIN (room, MAX (board.height * 5 / 4, LEAST_TRAY_HEIGHT)));
  int left = MAX (board.width, needs->status.width);
  int for_pieces = ROOM_PER_PIECE * (int) mg_position_get_level (planner->position)->n_pieces;
  int most_right = MAX (MAX (height, for_pieces), MAX (needs->tray.width, needs->tools.width));
  int right = MIN (inner.width - left - planner->gap, most_right);
  int x = inner.x + (inner.width - left - planner->gap - right) / 2;
  int y = inner.y + (room - height) / 2;
  int tray_x = x + left + planner->gap;

  return (MgTablePlan){
    cell,
    .board = { x + (left - board.width) / 2, y + (height - board.height) / 2, board.width,
               board.height },
    .status = { x, y + height + FOOTER_GAP, left, footer },
    .tray = { tray_x, y, right, height },
    .tools = { tray_x, y + height + FOOTER_GAP, right, footer },
  };
}

static MgTablePlan
plan_below (const Planner *planner, int cell, GtkRequisition board)
{
  const MgTableNeeds *needs = &planner->needs;
  GtkAllocation inner = planner->inner;
  int width = MIN (inner.width, MAX (board.width * 3 / 2, 420));
  int fixed = board.height + needs->status.height + needs->tools.height + 2 * FOOTER_GAP;
  int height = MIN (inner.height - fixed, MAX (board.height, 420));
  int x = inner.x + (inner.width - width) / 2;
  int y = inner.y + (inner.height - fixed - height) / 2;
  int tray_y = y + board.height + needs->status.height + FOOTER_GAP;

  return (MgTablePlan){
    cell,
    .board = { inner.x + (inner.width - board.width) / 2, y, board.width, board.height },
    .status = { x, y + board.height + FOOTER_GAP / 2, width, needs->status.height },
    .tray = { x, tray_y, width, height },
    .tools = { x, tray_y + height + FOOTER_GAP, width, needs->tools.height },
  };
}

static gboolean
is_possible (const Planner *planner, const MgTablePlan *plan)
{
  const MgTableNeeds *needs = &planner->needs;

  return plan->board.x >= planner->inner.x && plan->board.y >= planner->inner.y &&
         plan->tray.width >= MAX (needs->tray.width, needs->tools.width) &&
         plan->tray.height >= needs->tray.height;
}

static gboolean
shows_every_piece (const Planner *planner, const MgTablePlan *plan, int share)
{
  int tile = MAX (plan->cell * share / 100, MG_SHELVES_LEAST_CELL);

  return mg_shelves_measure (&planner->shelves, tile, plan->tray.width) <= plan->tray.height;
}

/* Shrinks the board until the tray shows every piece, or as far as is reasonable. Returns a score
 * in which not scrolling counts for a lot. */
static int
find_plan (const Planner *planner, PlanFunc func, MgTablePlan *plan)
{
  MgBox bounds = mg_draw_get_bounds (mg_position_get_level (planner->position)->rules);
  int largest = 0;

  for (int cell = MOST_CELL; cell > 0; cell--)
    {
      *plan = func (planner, cell, mg_board_measure (bounds, cell));
      if (!is_possible (planner, plan))
        continue;

      largest = MAX (largest, cell);

      gboolean may_give = cell * 100 > largest * FAIR_BOARD_SHARE && cell > LEAST_FAIR_CELL;

      if (shows_every_piece (planner, plan, may_give ? TRAY_TILE_SHARE : 0))
        return 3 * cell;
      if (cell * 100 <= largest * LEAST_BOARD_SHARE || cell <= LEAST_FAIR_CELL)
        return 2 * cell;
    }

  return 0;
}

MgTablePlan
mg_table_plan (const MgPosition *position, MgTableNeeds needs)
{
  int margin = CLAMP (MIN (needs.room.width, needs.room.height) / 28, 6, 36);
  Planner planner = {
    position,
    .needs = needs,
    .inner = { margin, margin / 2, needs.room.width - 2 * margin,
               needs.room.height - margin - margin / 4 },
    .gap = margin + margin / 4,
  };
  MgTablePlan beside, below;
  MgTrayOrder dealt;

  mg_tray_order_init (&dealt, position);
  mg_shelves_init (&planner.shelves, mg_position_get_level (position), &dealt);

  int beside_score = find_plan (&planner, plan_beside, &beside);

  return find_plan (&planner, plan_below, &below) > beside_score ? below : beside;
}

void
mg_table_plan_grow_status (MgTablePlan *self, const MgPosition *position, int height)
{
  MgBox bounds = mg_draw_get_bounds (mg_position_get_level (position)->rules);
  GtkAllocation old = self->board;

  if (height <= self->status.height)
    return;

  self->status.y -= height - self->status.height;
  self->status.height = height;

  int room = self->status.y - FOOTER_GAP / 2;

  while (self->cell > 1 && mg_board_measure (bounds, self->cell).height > room)
    self->cell--;

  GtkRequisition board = mg_board_measure (bounds, self->cell);

  self->board = (GtkAllocation){ old.x + (old.width - board.width) / 2,
                                 MIN (old.y, room - board.height), board.width, board.height };
}

int
mg_table_plan_measure_zoom (const MgTablePlan *self, int height)
{
  int wanted = self->board.height * ZOOMED_CELL / self->cell + MG_ZOOM_VIEW_BAR;

  /* Beside the tray, it has the tray's height already. */
  if (self->cell >= MG_VIEWPORT_SMALL_CELL || self->tray.y < self->status.y)
    return 0;
  return MAX (0, MIN (wanted, height * MOST_ZOOM_SHARE / 100) - self->board.height);
}

void
mg_table_plan_grow_board (MgTablePlan *self, int ceiling)
{
  GtkAllocation room = { self->status.x, ceiling, self->status.width,
                         self->status.y - FOOTER_GAP / 2 - ceiling };

  if (self->cell < MG_VIEWPORT_SMALL_CELL)
    gdk_rectangle_union (&self->board, &room, &self->board);
}

GtkAllocation
mg_table_plan_place_targets (const MgTablePlan *self)
{
  GtkAllocation box = self->tools;

  box.height = MIN (box.height, MOST_TARGET_HEIGHT);
  box.y += (self->tools.height - box.height) / 2;

  return box;
}
