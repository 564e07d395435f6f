/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-fired-pages.h"

#include <glib/gi18n.h>

#include "mg-caption.h"
#include "mg-draw-picture.h"

#define TITLE_SIZE 18.0
#define TEXT_SIZE 9.0
#define HEADING_ROOM 46.0
#define LABEL_ROOM 15.0
#define SPACING 12.0
#define COLUMNS 2
#define ROWS 3

guint
mg_fired_pages_count (const MgFiredPages *self)
{
  if (self->mural == NULL)
    return 0;
  return self->has_cutouts ? 2 + (self->mural->n_levels - 1) / (COLUMNS * ROWS) : 1;
}

/* The size of a cell at which every panel fits in @room. */
static double
fit_panels (const MgPack *mural, MgPoint room)
{
  double cell = G_MAXDOUBLE;

  for (guint i = 0; i < mural->n_levels; i++)
    {
      const MgShape *board = mural->levels[i]->board;

      cell = MIN (cell, MIN (room.x / board->width, room.y / board->height));
    }

  return cell;
}

static void
draw_panel (const MgFiredPages *self, cairo_t *cr, guint index)
{
  mg_draw_panel (cr, self->mural, index, self->exhibits[index].solution,
                 (MgTheme){ .paper = TRUE });
}

static void
draw_whole (const MgFiredPages *self, cairo_t *cr)
{
  const MgPack *mural = self->mural;
  double cell = MIN (self->size.x / mural->width, (self->size.y - HEADING_ROOM) / mural->height);

  mg_caption_draw (cr, _ ("The Finished Mural"), (MgPoint){ 0, 0 }, self->size.x,
                   (MgCaptionStyle){ TITLE_SIZE, 1, TRUE });
  if (cell <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, (self->size.x - mural->width * cell) / 2, HEADING_ROOM);
  cairo_scale (cr, cell, cell);
  for (guint i = 0; i < mural->n_levels; i++)
    draw_panel (self, cr, i);
  cairo_restore (cr);
}

static void
draw_cutout (const MgFiredPages *self, cairo_t *cr, guint index)
{
  MgPoint pitch = { (self->size.x + SPACING) / COLUMNS,
                    (self->size.y + SPACING - HEADING_ROOM) / ROWS };
  double cell =
      fit_panels (self->mural, (MgPoint){ pitch.x - SPACING, pitch.y - SPACING - LABEL_ROOM });
  guint row = index / COLUMNS % ROWS;
  MgPoint corner = { index % COLUMNS * pitch.x, HEADING_ROOM + row * pitch.y };
  MgBox bounds = mg_draw_get_panel_bounds (self->mural, index);

  if (cell <= 0)
    return;

  mg_caption_draw (cr, self->titles[index], corner, pitch.x - SPACING,
                   (MgCaptionStyle){ TEXT_SIZE, 1, TRUE });
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y + LABEL_ROOM);
  cairo_scale (cr, cell, cell);
  cairo_translate (cr, -bounds.left, -bounds.top);
  draw_panel (self, cr, index);
  cairo_restore (cr);
}

static void
draw_cutouts (const MgFiredPages *self, cairo_t *cr, guint page)
{
  guint first = page * COLUMNS * ROWS;
  double y = mg_caption_draw (cr, _ ("Fired Panels"), (MgPoint){ 0, 0 }, self->size.x,
                              (MgCaptionStyle){ TITLE_SIZE, 1, TRUE });

  mg_caption_draw (cr, _ ("Cut these out. Whoever solves a panel pins it up in its true colours."),
                   (MgPoint){ 0, y }, self->size.x, (MgCaptionStyle){ TEXT_SIZE, 2 });
  for (guint i = first; i < MIN (first + COLUMNS * ROWS, self->mural->n_levels); i++)
    draw_cutout (self, cr, i);
}

void
mg_fired_pages_draw (const MgFiredPages *self, cairo_t *cr, guint page)
{
  if (page == 0)
    draw_whole (self, cr);
  else
    draw_cutouts (self, cr, page - 1);
}
