/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-draw.h"
#include "mg-exhibit.h"
#include "mg-pack.h"

G_BEGIN_DECLS

/* The pages of a booklet that show a mural in its true colours: the whole picture, and then each
 * panel to cut out, since worksheets in raw colours would not make the picture. Lengths are in
 * points. This header is private to this folder. */
typedef struct
{
  const MgPack *mural;       /* if NULL, there are no such pages */
  const MgExhibit *exhibits; /* its panels, each with a solution */
  char *const *titles;       /* of the panels */
  MgPoint size;              /* of a page, without its margins */
  gboolean has_cutouts;
} MgFiredPages;

guint mg_fired_pages_count (const MgFiredPages *self);
void mg_fired_pages_draw (const MgFiredPages *self, cairo_t *cr, guint page);

G_END_DECLS
