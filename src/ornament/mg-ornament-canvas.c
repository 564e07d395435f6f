/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-ornament-canvas.h"

static gboolean
contrasts (int a, int b)
{
  return ABS (a - b) >= 2;
}

void
mg_canvas_pick_inks (MgCanvas *self, int inks[MG_N_TONES])
{
  guint order[MG_N_TONES] = { 0, 1, 2, 3, 4 };
  gboolean strong = FALSE;

  while (!strong)
    {
      mg_random_shuffle (self->random, order, MG_N_TONES);
      strong = TRUE;
      for (int i = 0; i < MG_N_TONES; i++)
        {
          inks[i] = order[i];
          strong = strong && (i == 0 || contrasts (inks[i - 1], inks[i]));
        }
    }
}

void
mg_canvas_pick_shades (MgCanvas *self, int bands[MG_N_BANDS])
{
  gboolean returning = mg_canvas_toss (self);
  gboolean falling = mg_canvas_toss (self);
  int start = mg_canvas_roll (self, 0, MG_LIGHTEST_TONE);

  for (int i = 0; i < MG_N_BANDS; i++)
    {
      int tone = returning ? mg_zigzag (start + i, MG_LIGHTEST_TONE) : (start + i) % MG_N_TONES;

      bands[i] = falling ? MG_LIGHTEST_TONE - tone : tone;
    }
}

void
mg_canvas_pick_bands (MgCanvas *self, int bands[MG_N_BANDS])
{
  int inks[MG_N_TONES];

  if (mg_canvas_toss (self))
    {
      mg_canvas_pick_shades (self, bands);
      return;
    }

  mg_canvas_pick_inks (self, inks);
  for (int i = 0; i < MG_N_BANDS; i++)
    bands[i] = inks[mg_zigzag (i, MG_LIGHTEST_TONE)];
}

void
mg_canvas_maybe_mirror (MgCanvas *self)
{
  MgCanvas before = *self;

  if (mg_canvas_toss (self))
    for (int y = 0; y < self->height; y++)
      for (int x = 0; x < self->width; x++)
        self->tones[y][x] = before.tones[y][self->width - 1 - x];
}

void
mg_canvas_maybe_upend (MgCanvas *self)
{
  MgCanvas before = *self;

  if (mg_canvas_toss (self))
    for (int y = 0; y < self->height; y++)
      memcpy (self->tones[y], before.tones[self->height - 1 - y], sizeof self->tones[y]);
}

void
mg_canvas_maybe_invert (MgCanvas *self)
{
  if (mg_canvas_toss (self))
    for (int y = 0; y < self->height; y++)
      for (int x = 0; x < self->width; x++)
        self->tones[y][x] = MG_LIGHTEST_TONE - self->tones[y][x];
}
