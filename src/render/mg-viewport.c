/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-viewport.h"

#include <math.h>

/* A piece is drawn whole, and may span the board. This limits the pixels of its sprite. */
#define MOST_SIDE 2560

#define LEAST_STEP 1.15
#define REVEAL_MARGIN 0.75 /* cells */
#define SPARE 128          /* pixels drawn beyond each edge, so that most pans draw nothing */

/* Panning starts this far inside an edge, and goes on a little outside it. */
#define DRIFT_BAND 40
#define DRIFT_OVERSHOOT 16
#define DRIFT_SPEED 600

static const int steps[] = { 12, 16, 24, 32, 48, 64 };

/* The pixels that @reach cells of frame and marks take. */
static int
get_margin (double reach, int cell)
{
  return (int) ceil (reach * cell) + 1;
}

MgCell
mg_viewport_measure (MgBox bounds, int cell)
{
  return (MgCell){ get_margin (-bounds.left, cell) + get_margin (bounds.right, cell),
                   get_margin (-bounds.top, cell) + get_margin (bounds.bottom, cell) };
}

static MgCell
get_lead (const MgViewport *self)
{
  return (MgCell){ get_margin (-self->bounds.left, self->cell),
                   get_margin (-self->bounds.top, self->cell) };
}

/* The pixels that do not fit. Negative where there is room to spare. */
static MgCell
get_excess (const MgViewport *self)
{
  MgCell whole = mg_viewport_measure (self->bounds, self->cell);

  return (MgCell){ whole.x - self->size.x, whole.y - self->size.y };
}

static void
set_origin (MgViewport *self, double x, double y)
{
  MgCell lead = get_lead (self);
  MgCell excess = get_excess (self);

  self->origin.x =
      excess.x > 0 ? (int) round (CLAMP (x, lead.x - excess.x, lead.x)) : lead.x - excess.x / 2;
  self->origin.y =
      excess.y > 0 ? (int) round (CLAMP (y, lead.y - excess.y, lead.y)) : lead.y - excess.y / 2;
}

static void
set_zoom (MgViewport *self, double cell)
{
  cell = CLAMP (cell, self->fitted, mg_viewport_get_largest (self));
  self->zoom = cell > self->fitted ? cell : 0;
  self->cell = (int) round (cell);
}

int
mg_viewport_find_fit (MgBox bounds, MgCell size, int most_cell)
{
  for (int cell = most_cell; cell > 1; cell--)
    {
      MgCell whole = mg_viewport_measure (bounds, cell);

      if (whole.x <= size.x && whole.y <= size.y)
        return cell;
    }

  return 1;
}

void
mg_viewport_resize (MgViewport *self, MgBox bounds, MgCell size, int most_cell)
{
  double zoom = mg_viewport_is_zoomed (self) ? self->zoom : 0;
  int fitted = mg_viewport_find_fit (bounds, size, most_cell);

  if (fitted == self->fitted)
    zoom = self->zoom;
  self->bounds = bounds;
  self->size = size;
  self->fitted = fitted;
  set_zoom (self, zoom);
  set_origin (self, self->origin.x, self->origin.y);
}

gboolean
mg_viewport_is_zoomed (const MgViewport *self)
{
  return self->cell > self->fitted;
}

int
mg_viewport_get_largest (const MgViewport *self)
{
  MgPoint cells = mg_box_get_size (self->bounds);
  int affordable = (int) (MOST_SIDE / sqrt (MAX (cells.x * cells.y, 1)));

  return MAX (self->fitted, MIN (steps[G_N_ELEMENTS (steps) - 1], affordable));
}

MgPoint
mg_viewport_to_pixels (const MgViewport *self, MgPoint point)
{
  return (MgPoint){ self->origin.x + point.x * self->cell, self->origin.y + point.y * self->cell };
}

MgPoint
mg_viewport_from_pixels (const MgViewport *self, MgPoint pixels)
{
  return (MgPoint){ (pixels.x - self->origin.x) / self->cell,
                    (pixels.y - self->origin.y) / self->cell };
}

MgBox
mg_viewport_get_sight (const MgViewport *self)
{
  MgPoint first = mg_viewport_from_pixels (self, (MgPoint){ 0, 0 });
  MgPoint last = mg_viewport_from_pixels (self, (MgPoint){ self->size.x, self->size.y });

  return (MgBox){ first.x, first.y, last.x, last.y };
}

void
mg_viewport_zoom (MgViewport *self, double cell, MgPoint point, MgPoint pixels)
{
  set_zoom (self, cell);
  set_origin (self, pixels.x - point.x * self->cell, pixels.y - point.y * self->cell);
}

int
mg_viewport_get_step (const MgViewport *self, int direction)
{
  int smaller = self->fitted;

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      if (direction > 0 && steps[i] >= self->cell * LEAST_STEP)
        return MIN (steps[i], mg_viewport_get_largest (self));
      if (steps[i] >= self->fitted * LEAST_STEP && steps[i] * LEAST_STEP <= self->cell)
        smaller = steps[i];
    }

  return direction > 0 ? mg_viewport_get_largest (self) : smaller;
}

MgCell
mg_viewport_get_scroll (const MgViewport *self)
{
  MgCell lead = get_lead (self);

  return (MgCell){ MAX (lead.x - self->origin.x, 0), MAX (lead.y - self->origin.y, 0) };
}

void
mg_viewport_set_scroll (MgViewport *self, MgCell scroll)
{
  MgCell lead = get_lead (self);

  set_origin (self, lead.x - scroll.x, lead.y - scroll.y);
}

/* The origin nearest to @origin that puts @from to @to, in pixels from it, within @size. */
static double
reveal_span (double origin, double from, double to, int size, double margin)
{
  margin = MIN (margin, (size - (to - from)) / 2);

  return MIN (MAX (origin, margin - from), size - margin - to);
}

void
mg_viewport_reveal (MgViewport *self, MgBox box)
{
  int cell = self->cell;
  double margin = REVEAL_MARGIN * cell;

  set_origin (
      self, reveal_span (self->origin.x, box.left * cell, box.right * cell, self->size.x, margin),
      reveal_span (self->origin.y, box.top * cell, box.bottom * cell, self->size.y, margin));
}

static double
get_speed (double at, int size, int scroll, int excess)
{
  double band = MIN (DRIFT_BAND, size / 5.0);

  if (at < band && scroll > 0)
    return -DRIFT_SPEED * MIN (1 - at / band, 1);
  if (at > size - band && scroll < excess)
    return DRIFT_SPEED * MIN (1 - (size - at) / band, 1);
  return 0;
}

MgPoint
mg_viewport_get_drift (const MgViewport *self, MgPoint pixels)
{
  MgCell scroll = mg_viewport_get_scroll (self);
  MgCell excess = get_excess (self);

  if (MIN (pixels.x, self->size.x - pixels.x) < -DRIFT_OVERSHOOT ||
      MIN (pixels.y, self->size.y - pixels.y) < -DRIFT_OVERSHOOT)
    return (MgPoint){ 0, 0 };

  return (MgPoint){ get_speed (pixels.x, self->size.x, scroll.x, excess.x),
                    get_speed (pixels.y, self->size.y, scroll.y, excess.y) };
}

/* What there is of the board within @spare pixels of the viewport. */
static cairo_rectangle_int_t
get_area (const MgViewport *self, int spare)
{
  MgCell lead = get_lead (self);
  MgCell whole = mg_viewport_measure (self->bounds, self->cell);
  int left = MAX (-lead.x, -self->origin.x - spare);
  int top = MAX (-lead.y, -self->origin.y - spare);
  int right = MIN (whole.x - lead.x, self->size.x - self->origin.x + spare);
  int bottom = MIN (whole.y - lead.y, self->size.y - self->origin.y + spare);

  return (cairo_rectangle_int_t){ left, top, MAX (right - left, 1), MAX (bottom - top, 1) };
}

gboolean
mg_viewport_cover (const MgViewport *self, cairo_rectangle_int_t *area)
{
  cairo_rectangle_int_t seen = get_area (self, 0);

  if (seen.x >= area->x && seen.x + seen.width <= area->x + area->width && seen.y >= area->y &&
      seen.y + seen.height <= area->y + area->height)
    return FALSE;

  *area = get_area (self, SPARE);
  return TRUE;
}
