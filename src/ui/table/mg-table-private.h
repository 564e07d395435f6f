/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-announcer.h"
#include "mg-callout.h"
#include "mg-hint-bar.h"
#include "mg-hint-layer.h"
#include "mg-pencil-layer.h"
#include "mg-piece-tools.h"
#include "mg-progress-line.h"
#include "mg-rule-caption.h"
#include "mg-scene.h"
#include "mg-stage.h"
#include "mg-table.h"
#include "mg-think-bar.h"

G_BEGIN_DECLS

struct _MgTable
{
  GtkWidget parent_instance;

  MgHinter *hinter;
  MgScene scene;
  gboolean rim;
  int hint_height; /* it only grows during a hint, so that the board does not jump to and fro */

  MgRuleCaption *caption;
  MgCallout *callout;
  MgZoomView *view;
  MgBoard *board;
  MgCellGrid *cells;
  MgPencilLayer *pencil_layer;
  MgHintLayer *hint_layer;
  MgThinkBar *status;
  MgProgressLine *progress;
  MgHintBar *hint_bar;
  GtkStack *side;
  GtkWidget *tray_scroller;
  MgTray *tray;
  MgPieceTools *tools;
  MgTurnTargets *targets;
  MgStage *stage;
  MgAnnouncer *announcer;
};

/* The widget's own methods, in mg-table-layout.c: they measure the parts for an MgTablePlan, and
 * put them where it says. */
void mg_table_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline);
void mg_table_size_allocate (GtkWidget *widget, int width, int height, int baseline);

G_END_DECLS
