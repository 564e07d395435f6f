/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-draw.h"
#include "mg-exhibit.h"
#include "mg-pack.h"

G_BEGIN_DECLS

/* One level of a booklet: its heading, its board, and its pieces to cut out at the same scale.
 * Lengths are in points. This header is private to this folder. */
typedef struct _MgWorksheet MgWorksheet;

typedef struct
{
  const MgExhibit *exhibit;
  const char *title;
  const MgPack *mural; /* nullable; the level is then its panel at @index */
  guint index;
  MgPoint size; /* of a page, without its margins */
  MgTheme theme;
} MgWorksheetSpec;

/* It takes the fewest pages that leave its cells large enough to handle, and the largest cells
 * for so many. What @spec points to must outlive the result. */
MgWorksheet *mg_worksheet_new (const MgWorksheetSpec *spec);
void mg_worksheet_free (MgWorksheet *self);

double mg_worksheet_get_cell (const MgWorksheet *self);

/* @cell is no larger than it was. */
void mg_worksheet_set_cell (MgWorksheet *self, double cell);

guint mg_worksheet_get_n_pages (const MgWorksheet *self);
void mg_worksheet_draw_page (const MgWorksheet *self, cairo_t *cr, guint page);

G_END_DECLS
