/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-ornament-canvas.h"

#include <glib/gi18n.h>

#define MAX_BORDER 2

typedef enum
{
  HALF,  /* the left half, to be mirrored; on an odd width its last column is the axis */
  WHOLE, /* may face either way */
} Extent;

/* In @rows, which are joined by spaces, a digit is a tone and a full stop is the @ground. The
 * letters a to e are details in the tones 0 to 4; each letter is left out half of the time. */
typedef struct
{
  const char *title;
  MgMood mood;
  int ground;
  Extent extent;
  const char *rows;
} Stencil;

#define ANY MG_MOOD_ANY
#define GARDEN MG_MOOD_GARDEN
#define SUNSET MG_MOOD_SUNSET

/* clang-format off */
static const Stencil stencils[] = {
  { N_ ("Flower"), GARDEN, 4, HALF, "d2 23 .2 11" },
  { N_ ("Tree"), GARDEN, 4, HALF, ".1 12 .0 30" },
  { N_ ("Flower"), GARDEN, 4, HALF, "d.2 .23 ..2 1.1 a11" },
  { N_ ("Heart"), GARDEN, 4, HALF, ".2. 232 233 b23 1b2" },
  { N_ ("Crown"), SUNSET, 0, HALF, "e.4 3.3 333 424 b11" },

  { N_ ("Tulip"), GARDEN, 4, HALF, ".23 .22 d.2 1.1 .11 a00" },
  { N_ ("Flower"), GARDEN, 4, HALF, "d.2 .23 ..2 1.1 .11 330" },
  { N_ ("Sunflower"), GARDEN, 4, HALF, ".33 320 320 .33 b.1 111" },
  { N_ ("Vase of Flowers"), GARDEN, 4, HALF, "2.3 .12 d.1 .00 .03 c.0" },
  { N_ ("Lotus"), GARDEN, 4, HALF, "d.2 2.2 232 .23 b11 100" },
  { N_ ("Tree of Life"), GARDEN, 4, HALF, "d.2 2.1 .10 2.0 .10 330" },
  { N_ ("Apple Tree"), GARDEN, 4, HALF, ".11 121 112 .b0 ..0 3d0" },
  { N_ ("Fir Tree"), GARDEN, 4, HALF, "d.3 ..1 .12 1c1 ..0 330" },
  { N_ ("Toadstool"), GARDEN, 4, HALF, ".22 2d2 223 ..0 b.0 111" },
  { N_ ("Strawberry"), GARDEN, 4, HALF, ".1a .11 222 232 .23 b.2" },
  { N_ ("Cottage"), GARDEN, 4, HALF, "d.2 .22 222 .33 b30 110" },
  { N_ ("Butterfly"), GARDEN, 4, HALF, "22. 230 c20 .10 130 11." },
  { N_ ("Heart"), GARDEN, 4, HALF, ".2. 232 233 .23 b.2 10a" },
  { N_ ("Cactus"), GARDEN, 4, HALF, "d.2 1.1 111 ..1 .22 a23" },
  { N_ ("Cat"), SUNSET, 4, HALF, "0.d 01. 111 131 112 c00" },
  { N_ ("Crown"), SUNSET, 0, HALF, "e.4 3.3 333 424 333 b1c" },
  { N_ ("Goblet"), SUNSET, 0, HALF, "322 344 .34 ..3 b.3 133" },
  { N_ ("Lantern"), SUNSET, 0, HALF, "e.1 .22 234 234 .22 b.3" },
  { N_ ("Candle"), SUNSET, 0, HALF, "b13 134 b14 ..2 e.2 333" },
  { N_ ("Bell"), SUNSET, 0, HALF, "e.2 .33 .34 .34 222 1b4" },
  { N_ ("Balloon"), ANY, 4, HALF, ".12 132 132 .12 d.. 3.0" },
  { N_ ("Castle"), SUNSET, 4, HALF, "2.d 1.1 111 313 110 2c0" },
  { N_ ("Fountain"), ANY, 0, HALF, ".4e 4.4 e.3 222 b.2 122" },
  { N_ ("Sailing Boat"), SUNSET, 0, WHOLE, "..4..e ..44.. .3444. 33444. 222222 122221" },
  { N_ ("Fish"), SUNSET, 0, WHOLE, "e..2.. 2.344. 233414 233444 2.333. 1b1b11" },
  { N_ ("Songbird"), GARDEN, 4, WHOLE, "d..22. ...203 2.222. .2333. b..0.b 100011" },
  { N_ ("Duck"), SUNSET, 0, WHOLE, "d..44. ...412 4..44. 43344. .4444. 1b11b1" },

  { N_ ("Tulip"), GARDEN, 4, HALF, ".2.2 .232 .222 d.22 1..1 11.1 .111 3a00" },
  { N_ ("Sunflower"), GARDEN, 4, HALF, "d.33 .322 .320 .322 ..33 11.1 .111 a000" },
  { N_ ("Vase of Flowers"), GARDEN, 4, HALF, ".d.2 2.23 32.2 .1.1 ..11 .000 .003 cc.0" },
  { N_ ("Apple Tree"), GARDEN, 4, HALF, "d.11 .121 1112 1211 .1.0 ...0 3b00" },
  { N_ ("Lotus"), GARDEN, 4, HALF, "d..2 .2.2 .223 2323 .223 b111 1000" },
  { N_ ("Butterfly"), GARDEN, 4, HALF, "22a. 232. 2320 .220 .110 1310 11.d" },
  { N_ ("Owl"), SUNSET, 0, HALF, "e2.. .222 2442 2412 .223 .233 .233 1141" },
  { N_ ("Crown"), SUNSET, 0, HALF, "e..4 4..3 33.3 3333 3242 4444 b111" },
  { N_ ("Balloon"), ANY, 4, HALF, "d.12 .132 .132 .132 ..12 3... 3d.0" },
  { N_ ("Cottage"), GARDEN, 4, HALF, "d..2 ..22 .223 2222 .333 b030 1330 1110" },

  { N_ ("Vase of Flowers"), GARDEN, 4, HALF,
    "d..22 .2.23 232.2 .21.1 3..11 .1101 ...00 ..003 c.002 33300" },
  { N_ ("Tulip"), GARDEN, 4, HALF, "d.2.2 ..232 ..223 3.222 1..22 11..1 .11.1 c.111 33001 00000" },
  { N_ ("Apple Tree"), GARDEN, 4, HALF,
    "d.111 .1121 12111 11312 12101 .1.00 ....0 c...0 33300 b3000" },
  { N_ ("Butterfly"), GARDEN, 4, HALF, "22.a. 232.0 23320 22320 .2220 d.110 .1310 .131. c11.d" },
  { N_ ("Owl"), SUNSET, 0, HALF, "e2... .2222 .4442 .4042 .4443 .2233 .2323 e.233 11141 b...2" },
  { N_ ("Castle"), SUNSET, 4, HALF, "d...2 2..22 22.11 11.13 13111 11111 11310 11100 2c200" },
};
/* clang-format on */

/* Whether @stencil fills the canvas, but for a fairly even border, and if so where it lies. */
static gboolean
place_stencil (const Stencil *stencil, const MgCanvas *canvas, MgCell *corner, MgCell *size)
{
  int n_columns = strcspn (stencil->rows, " ");
  int spare_x;
  int spare_y;

  size->x = stencil->extent == HALF ? 2 * n_columns - canvas->width % 2 : n_columns;
  size->y = (strlen (stencil->rows) + 1) / (n_columns + 1);
  spare_x = canvas->width - size->x;
  spare_y = canvas->height - size->y;
  *corner = (MgCell){ spare_x / 2, spare_y / 2 };

  /* A small figure would drown in its border. */
  return spare_x >= 0 && spare_y >= 0 && spare_x % 2 == 0 && ABS (spare_x - spare_y) <= 2 &&
         spare_x + spare_y <= (size->y < 7 ? 3 : 4 * MAX_BORDER) &&
         MAX (spare_x, spare_y) <= 2 * MAX_BORDER;
}

/* A mat close in tone to @ground, so that the figure stands out, in a beaded border if @wide. */
static void
paint_border (MgCanvas *canvas, int ground, gboolean wide)
{
  int mat = ground < 2 ? 1 - ground : 7 - ground;
  int line = ground < 2 ? 3 : mg_canvas_roll (canvas, 0, 1);
  int period = mg_canvas_roll (canvas, 2, 4);

  for (int y = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++)
      {
        int across = mg_from_end (x, canvas->width);
        int down = mg_from_end (y, canvas->height);

        if (MIN (across, down) > 0)
          canvas->tones[y][x] = across == down ? mat : ground;
        else if (wide)
          canvas->tones[y][x] = (across + down) % period == 0 ? 2 : line;
        else
          canvas->tones[y][x] = across + down < period - 1 ? 2 : mat;
      }
}

static void
stamp (MgCanvas *canvas, const Stencil *stencil, MgCell corner, MgCell size)
{
  int pitch = strcspn (stencil->rows, " ") + 1;
  int details = mg_canvas_roll (canvas, 0, (1 << MG_N_TONES) - 1);

  for (int y = 0; y < size.y; y++)
    for (int x = 0; x < size.x; x++)
      {
        int column = stencil->extent == HALF ? mg_from_end (x, size.x) : x;
        char mark = stencil->rows[y * pitch + column];
        int tone = stencil->ground;

        if (g_ascii_isdigit (mark))
          tone = mark - '0';
        else if (mark != '.' && (details >> (mark - 'a') & 1) != 0)
          tone = mark - 'a';
        canvas->tones[corner.y + y][corner.x + x] = tone;
      }
}

gboolean
mg_paint_figure (MgCanvas *canvas)
{
  guint fitting[G_N_ELEMENTS (stencils)];
  int n_fitting = 0;
  const Stencil *stencil;
  MgCell corner;
  MgCell size;

  for (guint i = 0; i < G_N_ELEMENTS (stencils); i++)
    if (place_stencil (&stencils[i], canvas, &corner, &size))
      fitting[n_fitting++] = i;

  /* A size with few stencils would show the same ones too often. */
  if (mg_canvas_roll (canvas, 0, 19) >= n_fitting)
    return FALSE;

  stencil = &stencils[fitting[mg_canvas_roll (canvas, 0, n_fitting - 1)]];
  place_stencil (stencil, canvas, &corner, &size);
  paint_border (canvas, stencil->ground, MIN (corner.x, corner.y) == MAX_BORDER);
  stamp (canvas, stencil, corner, size);
  mg_canvas_maybe_mirror (canvas);
  canvas->title = stencil->title;
  canvas->mood = stencil->mood;
  return TRUE;
}
