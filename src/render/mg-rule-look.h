/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-marking.h"

G_BEGIN_DECLS

/* How a class of rule looks. This header is private to the renderer.
 *
 * The corners of a covered cell are shared out: a size has the top left, a verdict the top right,
 * a clue the bottom left and the mirror the bottom right. */

typedef void (*MgRuleDrawFunc) (cairo_t *cr, const MgMarking *marking, const MgRule *rule);

/* Every function is nullable. */
typedef struct
{
  const MgRuleClass *klass;
  MgRuleDrawFunc draw_below;
  MgRuleDrawFunc draw_above;
  MgBox (*locate) (const MgRuleSet *rules, const MgRule *rule);
} MgRuleLook;

extern const MgRuleLook mg_look_clue;
extern const MgRuleLook mg_look_seam;
extern const MgRuleLook mg_look_join;
extern const MgRuleLook mg_look_size;
extern const MgRuleLook mg_look_fixed;
extern const MgRuleLook mg_look_spare;
extern const MgRuleLook mg_look_mirror;
extern const MgRuleLook mg_look_tally;

/* The colours of a plate that is set into the floor. It turns red, and its tones change places,
 * when its rule is broken. */
typedef struct
{
  guint32 face;
  guint32 edge;
  guint32 ink;
} MgPlate;

MgPlate mg_plate_get (MgTheme theme, gboolean broken);
void mg_plate_draw (cairo_t *cr, MgPlate self, MgBox box, double radius);

gboolean mg_marking_is_broken (const MgMarking *self, const MgRule *rule);

/* The radius of a mark in the corner of a cell, which grows on small cells. */
double mg_marking_get_corner_radius (cairo_t *cr);

/* The glaze that a cell should have shown, ringed in red. */
void mg_marking_draw_wanted (const MgMarking *self, cairo_t *cr, MgGlaze glaze, MgPoint center);

/* Strokes the current path as a red dashed line that shows on any glaze. */
void mg_marking_stroke_breach (const MgMarking *self, cairo_t *cr);

G_END_DECLS
