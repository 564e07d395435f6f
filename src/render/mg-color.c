/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-color.h"

#include <math.h>

typedef struct
{
  double red;
  double green;
  double blue;
} Channels;

const MgScheme *
mg_scheme_get (MgTheme theme)
{
  static const MgScheme light = {
    .frame = 0xdcd2c1,
    .frame_edge = 0xc9bda8,
    .cell = 0xefe9dd,
    .cell_edge = 0xc9bda8,
    .grout = 0x3a322b,
    .rims = { 0x75685a, 0x26a269, 0xe01b24 },
    .accent = 0x1c71d8,
    .slot = 0xb98a2c,
    .plate = 0xfdfaf2,
    .inlay = 0x332b25,
    .lapis = 0x24608f,
    .foreground = MG_BLACK,
  };
  static const MgScheme dark = {
    .frame = 0x46413b,
    .frame_edge = 0x575149,
    .cell = 0x34302c,
    .cell_edge = 0x252220,
    .grout = 0x1d1a17,
    .rims = { 0x9a8f80, 0x33c27f, 0xf6504b },
    .accent = 0x78aeed,
    .slot = 0xc9a24e,
    .plate = 0x211e1b,
    .inlay = 0xefe6d4,
    .lapis = 0x8cc4e8,
    .foreground = MG_WHITE,
  };
  static const MgScheme light_contrast = {
    .frame = 0xd0c6b4,
    .frame_edge = 0x2b2620,
    .cell = 0xfffdf8,
    .cell_edge = 0x5c5347,
    .grout = MG_BLACK,
    .rims = { 0x2b2620, 0x14874f, 0xd0101a },
    .accent = 0x0b52b0,
    .slot = 0x7d5600,
    .plate = MG_WHITE,
    .inlay = MG_BLACK,
    .lapis = 0x083f73,
    .foreground = MG_BLACK,
  };
  static const MgScheme dark_contrast = {
    .frame = 0x3a3631,
    .frame_edge = 0xe6dfd3,
    .cell = 0x141210,
    .cell_edge = 0xa39a8c,
    .grout = MG_BLACK,
    .rims = { 0xe6dfd3, 0x45e08f, 0xff5f57 },
    .accent = 0x8fc1ff,
    .slot = 0xf5cd6e,
    .plate = MG_BLACK,
    .inlay = MG_WHITE,
    .lapis = 0xa8dcff,
    .foreground = MG_WHITE,
  };
  static const MgScheme paper = {
    .frame = MG_WHITE, .cell = MG_WHITE, .cell_edge = 0x707070, .plate = MG_WHITE,
    /* All else is black. */
  };

  if (theme.paper)
    return &paper;
  if (theme.high_contrast)
    return theme.dark ? &dark_contrast : &light_contrast;
  return theme.dark ? &dark : &light;
}

static Channels
split (guint32 rgb)
{
  return (Channels){ (rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0 };
}

static double
linear_channel (double value)
{
  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static Channels
split_linear (guint32 rgb)
{
  Channels c = split (rgb);

  return (Channels){ linear_channel (c.red), linear_channel (c.green), linear_channel (c.blue) };
}

MgOklab
mg_color_to_oklab (guint32 rgb)
{
  Channels c = split_linear (rgb);
  double l = cbrt (0.4122 * c.red + 0.5363 * c.green + 0.0514 * c.blue);
  double m = cbrt (0.2119 * c.red + 0.6807 * c.green + 0.1074 * c.blue);
  double s = cbrt (0.0883 * c.red + 0.2817 * c.green + 0.6300 * c.blue);

  return (MgOklab){
    0.2105 * l + 0.7936 * m - 0.0041 * s,
    1.9780 * l - 2.4286 * m + 0.4506 * s,
    0.0259 * l + 0.7828 * m - 0.8087 * s,
  };
}

guint32
mg_color_mix (guint32 from, guint32 to, double amount)
{
  guint32 mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    {
      double channel = (from >> shift & 0xff) * (1 - amount) + (to >> shift & 0xff) * amount;

      mixed |= (guint32) lround (channel) << shift;
    }

  return mixed;
}

guint32
mg_color_shade (guint32 rgb, double amount)
{
  /* Towards a warm light and a warm shadow, since pure black turns yellows green. */
  return mg_color_mix (rgb, amount > 0 ? 0xfffdf6 : 0x1c0a08, fabs (amount));
}

/* Darker and more saturated, as a glaze is where it pools. */
static guint32
deepen (guint32 rgb, double brightness)
{
  Channels c = split (rgb);
  double brightest = MAX (c.red, MAX (c.green, c.blue));
  guint32 deep = 0;

  for (int shift = 0; shift < 24; shift += 8)
    {
      double channel = rgb >> shift & 0xff;

      deep |= (guint32) (channel * brightness * pow (channel / 255 / brightest, 1.6)) << shift;
    }

  return deep;
}

guint32
mg_color_get_ink (guint32 rgb, gboolean high_contrast)
{
  Channels c = split_linear (rgb);
  double luminance = 0.2126 * c.red + 0.7152 * c.green + 0.0722 * c.blue;

  /* Black and white contrast equally at 0.18, but pale ink looks better on the middle tones. */
  if (high_contrast)
    return luminance > 0.18 ? MG_BLACK : MG_WHITE;
  if (luminance > 0.26)
    return deepen (rgb, MIN (0.28 + luminance * 0.5, 0.54));
  return mg_color_shade (rgb, 0.64 + luminance * 1.35);
}

double
mg_oklab_get_naming_distance (MgOklab p, MgOklab q)
{
  /* People name a colour by its hue before its lightness. */
  return mg_oklab_get_squared_distance ((MgOklab){ p.lightness, 2 * p.a, 2 * p.b },
                                        (MgOklab){ q.lightness, 2 * q.a, 2 * q.b });
}

void
mg_color_set_source (cairo_t *cr, guint32 rgb, double alpha)
{
  Channels c = split (rgb);

  cairo_set_source_rgba (cr, c.red, c.green, c.blue, alpha);
}

void
mg_color_add_stop (cairo_pattern_t *gradient, double offset, guint32 rgb, double alpha)
{
  Channels c = split (rgb);

  cairo_pattern_add_color_stop_rgba (gradient, offset, c.red, c.green, c.blue, alpha);
}
