/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <pango/pangocairo.h>

#include "mg-outline.h"

G_BEGIN_DECLS

/* Black text on paper and in exported images. This header is private to this folder. */

typedef struct
{
  double size; /* in units of user space */
  int max_lines;
  gboolean bold;
  PangoAlignment alignment;
} MgCaptionStyle;

/* Draws the nullable plain @text below @corner, cut short to fit @width, and returns its height. */
double mg_caption_draw (cairo_t *cr,
                        const char *text,
                        MgPoint corner,
                        double width,
                        MgCaptionStyle style);

G_END_DECLS
