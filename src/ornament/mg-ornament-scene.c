/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A subject on the ground or on the water, with whatever small things there is room for. */

#include "mg-ornament-canvas.h"

#include <glib/gi18n.h>

#define MIN_SIDE_TO_DOUBLE 10
#define STRIDE 9 /* visits every subject, and keeps those that are alike apart */

/* A sprite's rows are joined by spaces. A digit is a tone, and a full stop shows the sky. */
typedef const char *Sprite;

typedef struct
{
  MgMood mood;
  int sky;
  int ground;
  int speck; /* flowers in the grass, or light on the water */
  Sprite standing[4];
  Sprite flying[4];
} Setting;

/* clang-format off */
static const Setting meadow = {
  MG_MOOD_GARDEN, 4, 1, 3, { ".1. 111 .0.", "2 1", "1 1 1 0", "3 1" }, { "33 33", "3", "33 3.", "33" },
};
static const Setting desert = {
  MG_MOOD_GARDEN, 4, 3, 0, { "1 1", "2 1 1", "0", ".2 22" }, { "22 22", "2", "22 2.", "22" },
};
static const Setting night = {
  MG_MOOD_SUNSET, 0, 1, 3, { "2", "3 2", "2 2", "3" }, { "44 4.", "4", "3", "44 44" },
};
static const Setting bay = {
  MG_MOOD_SUNSET, 4, 1, 0, { "2", "3. 22", "2 0", "33" }, { "33 33", "3", "22 22", "22 2." },
};

static const struct
{
  const char *title;
  const Setting *setting;
  Sprite sprite;
} subjects[] = {
  { N_ ("Cottage"), &meadow, ".22. 2222 3333 3033" },
  { N_ ("Cottage"), &meadow, ".2.0 2220 2222 3303" },
  { N_ ("Cottage"), &meadow, ".2. 222 303" },
  { N_ ("Apple Tree"), &meadow, ".11. 1121 2111 .0.. .0.." },
  { N_ ("Toadstool"), &meadow, ".22. 2322 2232 .0.. .0.." },
  { N_ ("Tulip"), &meadow, "2.2 222 222 .11 11." },
  { N_ ("Sunflower"), &meadow, "333 303 333 .11 11." },
  { N_ ("Snail"), &meadow, "222.0 232.0 22200 0000." },
  { N_ ("Hen"), &meadow, "...2. 3..30 3333. .333. ..0.." },
  { N_ ("Fox"), &meadow, "...2. 3..20 3222. .222. .0.0." },
  { N_ ("Cat"), &meadow, "0.0. 000. .0.0 00.0 0000" },
  { N_ ("Castle"), &meadow, "22.. 0... 33.3 3333 3033" },
  { N_ ("Steam Engine"), &meadow, "22... 23.0. 22222 22222 .0.0." },
  { N_ ("Cactus"), &desert, ".2.. .1.1 1111 11.. .1.." },
  { N_ ("Camel"), &desert, "...00 .2.0. 0220. 0000. 0..0." },
  { N_ ("Pyramid"), &desert, "..2.. .220. 22200" },
  { N_ ("Palm Tree"), &desert, "11.1 .111 1.01 ..0. .0.." },
  { N_ ("Sailing Boat"), &night, ".4.. .44. 3444 2222" },
  { N_ ("Sailing Boat"), &bay, ".2.. .22. 3222 0000" },
  { N_ ("Lighthouse"), &night, "343 .2. .4. .2. 222" },
  { N_ ("Duck"), &night, "..44. ..442 4444. .433." },
  { N_ ("Swan"), &night, "..442 ..4.. 3..4. 4444." },
  { N_ ("Whale"), &bay, "...1. 0.000 00030 .0000" },
  { N_ ("Steamer"), &bay, ".0... .2... .333. 00000" },
  { N_ ("Rocket"), &night, ".2. 444 414 444 232" },
};
/* clang-format on */

static MgCell
measure (Sprite sprite)
{
  int width = strcspn (sprite, " ");

  return (MgCell){ width, (strlen (sprite) + 1) / (width + 1) };
}

/* Whether the sprite's box is on the canvas and holds only @sky, as do the cells round it that are
 * not ground. */
static gboolean
has_room (const MgCanvas *canvas, MgCell size, MgCell corner, int sky)
{
  gboolean is_flying = corner.y == 0 && size.y <= 2;

  if (MIN (corner.x, corner.y) < 0 || corner.x + size.x > canvas->width)
    return FALSE;

  for (int y = MAX (corner.y - 1, 0); y < corner.y + size.y + is_flying; y++)
    for (int x = MAX (corner.x - 1, 0); x < MIN (corner.x + size.x + 1, canvas->width); x++)
      if (canvas->tones[y][x] != sky)
        return FALSE;
  return TRUE;
}

/* Draws @sprite somewhere in the rows from @top, if it finds room in a few tries. */
static gboolean
place (MgCanvas *canvas, Sprite sprite, int top, int sky)
{
  MgCell size = measure (sprite);

  for (int i = 0; i < 4; i++)
    {
      MgCell corner = { mg_canvas_roll (canvas, 0, MAX (0, canvas->width - size.x)), top };

      if (!has_room (canvas, size, corner, sky))
        continue;

      for (int at = 0; sprite[at] != '\0'; at++)
        if (g_ascii_isdigit (sprite[at]))
          canvas->tones[top + at / (size.x + 1)][corner.x + at % (size.x + 1)] = sprite[at] - '0';
      return TRUE;
    }

  return FALSE;
}

static gboolean
paint_at_scale (MgCanvas *canvas)
{
  int n_subjects = G_N_ELEMENTS (subjects);
  int index = canvas->scene != 0 ? (int) (canvas->scene * STRIDE % n_subjects)
                                 : mg_canvas_roll (canvas, 0, n_subjects - 1);
  const Setting *setting = subjects[index].setting;
  int horizon = canvas->height - mg_canvas_roll (canvas, 1, canvas->height / 3);
  int period = mg_canvas_roll (canvas, 3, 6);
  gboolean is_specked = horizon < canvas->height - 1 || mg_canvas_toss (canvas);
  int phase = mg_canvas_roll (canvas, 0, period - 1);

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      {
        gboolean is_speck = y == canvas->height - 1 && is_specked && (x + 2 * y) % period == phase;

        canvas->tones[y][x] = y < horizon ? setting->sky
                              : is_speck  ? setting->speck
                                          : setting->ground;
      }

  if (!place (canvas, subjects[index].sprite, horizon - measure (subjects[index].sprite).y,
              setting->sky))
    return FALSE;

  for (int n = canvas->width / 3; n > 0; n--)
    {
      Sprite flying = setting->flying[mg_canvas_roll (canvas, 0, 3)];
      Sprite standing = setting->standing[mg_canvas_roll (canvas, 0, 3)];

      if (n == canvas->width / 3)
        place (canvas, flying, 0, setting->sky);
      place (canvas, standing, horizon - measure (standing).y, setting->sky);
    }

  canvas->title = subjects[index].title;
  canvas->mood = setting->mood;
  return TRUE;
}

gboolean
mg_paint_scene (MgCanvas *canvas)
{
  int scale = MIN (canvas->width, canvas->height) < MIN_SIDE_TO_DOUBLE ? 1 : 2;
  MgCanvas small = *canvas;

  small.width = (canvas->width + scale - 1) / scale;
  small.height = (canvas->height + scale - 1) / scale;
  if (!paint_at_scale (&small))
    return FALSE;

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      canvas->tones[y][x] = small.tones[y / scale][x / scale];

  canvas->title = small.title;
  canvas->mood = small.mood;
  return TRUE;
}
