/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-draw.h"

G_BEGIN_DECLS

/* Colours are 0xrrggbb throughout. The interface does not use this header. */

#define MG_BLACK 0x000000
#define MG_WHITE 0xffffff
#define MG_BRASS 0xe2b657

/* The colours of everything that is not a glaze. */
typedef struct
{
  guint32 frame;
  guint32 frame_edge;
  guint32 cell;
  guint32 cell_edge;
  guint32 grout;
  guint32 rims[MG_RIM_INCORRECT + 1];
  guint32 accent;
  guint32 slot;
  guint32 plate; /* what the marks of rules are set in */
  guint32 inlay; /* and what they are written in */
  guint32 lapis; /* the mirror */
  guint32 foreground;
} MgScheme;

const MgScheme *mg_scheme_get (MgTheme theme);

/* What to fill an area of @rgb with. */
static inline guint32
mg_theme_get_fill (MgTheme theme, guint32 rgb)
{
  return theme.ink_saving ? MG_WHITE : rgb;
}

/* What stands out on the colour of a verdict. */
static inline guint32
mg_scheme_get_badge_ink (MgTheme theme)
{
  return theme.dark && theme.high_contrast ? MG_BLACK : MG_WHITE;
}

guint32 mg_color_mix (guint32 from, guint32 to, double amount);

/* Lighter for a positive @amount and darker for a negative one, up to 1. */
guint32 mg_color_shade (guint32 rgb, double amount);

/* A tone of @rgb that stands out on it; black or white with @high_contrast. */
guint32 mg_color_get_ink (guint32 rgb, gboolean high_contrast);

/* A colour in a space where equal distances look about equally different. Black is 1 from white. */
typedef struct
{
  double lightness;
  double a;
  double b;
} MgOklab;

MgOklab mg_color_to_oklab (guint32 rgb);

static inline double
mg_oklab_get_squared_distance (MgOklab p, MgOklab q)
{
  MgOklab apart = { p.lightness - q.lightness, p.a - q.a, p.b - q.b };

  return apart.lightness * apart.lightness + apart.a * apart.a + apart.b * apart.b;
}

/* How different two colours look. Only the order of the results has a meaning. */
double mg_oklab_get_naming_distance (MgOklab p, MgOklab q);

void mg_color_set_source (cairo_t *cr, guint32 rgb, double alpha);
void mg_color_add_stop (cairo_pattern_t *gradient, double offset, guint32 rgb, double alpha);

G_END_DECLS
