/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "mg-exhibit.h"
#include "mg-pack.h"

G_BEGIN_DECLS

/* Levels on paper: a worksheet for each, then the answers. Those of a mural begin with its picture
 * and, unless ink is saved, its panels, in their true colours. Lengths are in points. */
typedef struct _MgBooklet MgBooklet;

typedef enum
{
  MG_ANSWERS_LAST, /* of the exhibits that have a solution */
  MG_ANSWERS_NONE,
  MG_ANSWERS_ONLY,
} MgAnswers;

typedef struct
{
  const char *title;   /* nullable; it stands at the foot of each page */
  const MgPack *mural; /* nullable; the exhibits are then its panels, and share one scale */
  MgAnswers answers;
  gboolean ink_saving; /* black lines and motifs, and no colours but in a finished mural */
} MgBookletOptions;

/* A page is @width × @height without its margins. @exhibits, and what @options point to, must
 * outlive the result. */
MgBooklet *mg_booklet_new (const MgExhibit *exhibits,
                           guint n_exhibits,
                           MgBookletOptions options,
                           double width,
                           double height);
void mg_booklet_free (MgBooklet *self);

/* Lays out one more level. There are no pages until it has returned TRUE. */
gboolean mg_booklet_paginate (MgBooklet *self);

guint mg_booklet_get_n_pages (const MgBooklet *self);
void mg_booklet_draw_page (const MgBooklet *self, cairo_t *cr, guint page);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgBooklet, mg_booklet_free)

G_END_DECLS
