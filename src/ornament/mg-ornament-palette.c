/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-ornament-palette.h"

typedef enum
{
  MIDNIGHT,
  AUBERGINE,
  UMBER,
  PINE,
  WINE,
  COBALT,
  PETROL,
  LAUREL,
  MADDER,
  VIOLET,
  PLUM,
  POPPY,
  TERRACOTTA,
  ROSE,
  LAGOON,
  AZURE,
  FERN,
  AMBER,
  MARIGOLD,
  CORAL,
  TURQUOISE,
  CORNFLOWER,
  LILAC,
  OLIVE,
  PRIMROSE,
  STRAW,
  SKY,
  ICE,
} Pigment;

/* A group for each tone. The groups are about evenly spaced in lightness, which keeps the glazes of
 * a palette apart however hues are seen. The letter chooses the motif. */
static const struct
{
  guint32 rgb;
  MgGlaze letter;
} pigments[] = {
  [MIDNIGHT] = { 0x162855, 'k' },  [AUBERGINE] = { 0x401942, 'p' },  [UMBER] = { 0x3d2416, 'd' },
  [PINE] = { 0x0f3532, 'e' },      [WINE] = { 0x550f20, 'd' },

  [COBALT] = { 0x1f53aa, 'b' },    [PETROL] = { 0x115e6d, 't' },     [LAUREL] = { 0x136334, 'g' },
  [MADDER] = { 0x9a2733, 'm' },    [VIOLET] = { 0x643f98, 'c' },     [PLUM] = { 0x8e2f63, 'm' },

  [POPPY] = { 0xe95d43, 'r' },     [TERRACOTTA] = { 0xcc6938, 'u' }, [ROSE] = { 0xdc5c84, 'f' },
  [LAGOON] = { 0x139696, 'v' },    [AZURE] = { 0x2c87ca, 'v' },      [FERN] = { 0x509654, 'g' },

  [AMBER] = { 0xea9e24, 'w' },     [MARIGOLD] = { 0xf69642, 'q' },   [CORAL] = { 0xf69080, 'q' },
  [TURQUOISE] = { 0x3dc5bf, 'z' }, [CORNFLOWER] = { 0x74b3e8, 's' }, [LILAC] = { 0xc19ddd, 'z' },
  [OLIVE] = { 0xa0bc4e, 'j' },

  [PRIMROSE] = { 0xf7d95c, 'y' },  [STRAW] = { 0xfdd572, 'y' },      [SKY] = { 0xa0defb, 's' },
  [ICE] = { 0x8edbe8, 's' },
};

static const struct
{
  MgMood mood;
  Pigment tones[MG_N_TONES];
} palettes[] = {
  { MG_MOOD_GARDEN, { MIDNIGHT, LAUREL, POPPY, AMBER, SKY } },
  { MG_MOOD_GARDEN, { UMBER, LAUREL, POPPY, MARIGOLD, PRIMROSE } },
  { MG_MOOD_GARDEN, { AUBERGINE, LAUREL, ROSE, AMBER, ICE } },
  { MG_MOOD_GARDEN, { MIDNIGHT, PETROL, ROSE, CORAL, PRIMROSE } },
  { MG_MOOD_GARDEN, { UMBER, LAUREL, TERRACOTTA, AMBER, SKY } },
  { MG_MOOD_GARDEN, { PINE, LAUREL, ROSE, CORAL, STRAW } },
  { MG_MOOD_GARDEN, { MIDNIGHT, PETROL, POPPY, AMBER, ICE } },
  { MG_MOOD_GARDEN, { WINE, LAUREL, POPPY, CORAL, SKY } },
  { MG_MOOD_GARDEN, { AUBERGINE, LAUREL, ROSE, LILAC, PRIMROSE } },
  { MG_MOOD_GARDEN, { UMBER, LAUREL, ROSE, AMBER, SKY } },

  { MG_MOOD_SUNSET, { MIDNIGHT, COBALT, POPPY, MARIGOLD, PRIMROSE } },
  { MG_MOOD_SUNSET, { MIDNIGHT, VIOLET, ROSE, CORAL, PRIMROSE } },
  { MG_MOOD_SUNSET, { AUBERGINE, VIOLET, POPPY, MARIGOLD, STRAW } },
  { MG_MOOD_SUNSET, { MIDNIGHT, COBALT, AZURE, CORAL, PRIMROSE } },
  { MG_MOOD_SUNSET, { PINE, PETROL, TERRACOTTA, AMBER, STRAW } },
  { MG_MOOD_SUNSET, { AUBERGINE, VIOLET, ROSE, MARIGOLD, STRAW } },
  { MG_MOOD_SUNSET, { MIDNIGHT, PETROL, LAGOON, MARIGOLD, PRIMROSE } },
  { MG_MOOD_SUNSET, { MIDNIGHT, COBALT, ROSE, CORAL, STRAW } },

  { MG_MOOD_ANY, { MIDNIGHT, COBALT, AZURE, AMBER, SKY } },
  { MG_MOOD_ANY, { MIDNIGHT, COBALT, LAGOON, TURQUOISE, PRIMROSE } },
  { MG_MOOD_ANY, { MIDNIGHT, COBALT, POPPY, CORNFLOWER, STRAW } },
  { MG_MOOD_ANY, { MIDNIGHT, MADDER, TERRACOTTA, AMBER, SKY } },
  { MG_MOOD_ANY, { UMBER, MADDER, TERRACOTTA, TURQUOISE, STRAW } },
  { MG_MOOD_ANY, { PINE, PETROL, LAGOON, AMBER, ICE } },
  { MG_MOOD_ANY, { PINE, LAUREL, TERRACOTTA, OLIVE, STRAW } },
  { MG_MOOD_ANY, { WINE, PETROL, POPPY, TURQUOISE, STRAW } },
  { MG_MOOD_ANY, { AUBERGINE, VIOLET, AZURE, LILAC, PRIMROSE } },
  { MG_MOOD_ANY, { MIDNIGHT, COBALT, TERRACOTTA, AMBER, ICE } },
  { MG_MOOD_ANY, { MIDNIGHT, MADDER, AZURE, CORNFLOWER, STRAW } },
  { MG_MOOD_ANY, { AUBERGINE, PLUM, ROSE, CORAL, SKY } },
  { MG_MOOD_ANY, { PINE, PETROL, FERN, OLIVE, PRIMROSE } },
  { MG_MOOD_ANY, { MIDNIGHT, VIOLET, LAGOON, AMBER, ICE } },
  { MG_MOOD_ANY, { UMBER, MADDER, POPPY, MARIGOLD, STRAW } },
  { MG_MOOD_ANY, { MIDNIGHT, PLUM, ROSE, TURQUOISE, PRIMROSE } },
  { MG_MOOD_ANY, { WINE, COBALT, POPPY, AMBER, SKY } },
  { MG_MOOD_ANY, { MIDNIGHT, PETROL, POPPY, CORAL, ICE } },
};

void
mg_ornament_pick_palette (MgRandom *random,
                          MgMood mood,
                          MgGlaze letters[MG_N_TONES],
                          guint32 colors[MG_N_TONES])
{
  guint choice;

  do
    choice = mg_random_below (random, G_N_ELEMENTS (palettes));
  while (mood != MG_MOOD_ANY && palettes[choice].mood != mood);

  for (int tone = 0; tone < MG_N_TONES; tone++)
    {
      letters[tone] = pigments[palettes[choice].tones[tone]].letter;
      colors[tone] = pigments[palettes[choice].tones[tone]].rgb;
    }
}
