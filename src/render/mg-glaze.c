/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-glaze.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mg-color.h"
#include "mg-motif.h"

#define CLAY 0xc9ab8a

/* In Oklab, which overrates how much dark colours differ on a screen in a lit room. */
#define CLEAR_DISTANCE 0.09
#define CLEAR_DARK_DISTANCE 0.12
#define DARK_LIGHTNESS 0.55
#define BLACK_LIGHTNESS 0.22

typedef struct
{
  MgGlaze glaze; /* the letter that has this colour by default, if any */
  guint32 rgb;
  const char *name;
} NamedColor;

/* clang-format off */
static const NamedColor colors[] = {
  { 'a', 0xf5b384, NC_ ("colour", "apricot") },
  { 'b', 0x2b5fb4, NC_ ("colour", "blue") },
  { 'c', 0x35bdb8, NC_ ("colour", "turquoise") },
  { 'd', 0x5e4032, NC_ ("colour", "dark brown") },
  { 'e', 0x1c6b45, NC_ ("colour", "dark green") },
  { 'f', 0xcf4a98, NC_ ("colour", "magenta") },
  { 'g', 0x58a548, NC_ ("colour", "green") },
  { 'h', 0xac6a3e, NC_ ("colour", "brown") },
  { 'i', 0x4c3b98, NC_ ("colour", "indigo") },
  { 'j', 0x9bd5ac, NC_ ("colour", "light green") },
  { 'k', 0x26262c, NC_ ("colour", "black") },
  { 'l', 0xb3cf48, NC_ ("colour", "lime") },
  { 'm', 0x86283c, NC_ ("colour", "dark red") },
  { 'n', 0x1e3262, NC_ ("colour", "dark blue") },
  { 'o', 0xee8128, NC_ ("colour", "orange") },
  { 'p', 0x8e50b0, NC_ ("colour", "purple") },
  { 'q', 0xf3a9bf, NC_ ("colour", "pink") },
  { 'r', 0xd03f38, NC_ ("colour", "red") },
  { 's', 0x7fc3e8, NC_ ("colour", "light blue") },
  { 't', 0x1a7f8c, NC_ ("colour", "teal") },
  { 'u', 0x7f7c34, NC_ ("colour", "olive") },
  { 'v', 0xb5a0e2, NC_ ("colour", "lavender") },
  { 'w', 0xf6efdf, NC_ ("colour", "white") },
  { 'y', 0xf5c338, NC_ ("colour", "yellow") },
  { 'z', 0x8d949c, NC_ ("colour", "grey") },

  /* These only help to name the colours of palettes. */
  { 0, 0x000000, NC_ ("colour", "black") },
  { 0, 0x1020f0, NC_ ("colour", "blue") },
  { 0, 0x3a8ae0, NC_ ("colour", "blue") },
  { 0, 0x7f4f28, NC_ ("colour", "brown") },
  { 0, 0x20e030, NC_ ("colour", "green") },
  { 0, 0x2a9a60, NC_ ("colour", "green") },
  { 0, 0xbfe0f5, NC_ ("colour", "light blue") },
  { 0, 0xf020f0, NC_ ("colour", "magenta") },
  { 0, 0xf07c9c, NC_ ("colour", "pink") },
  { 0, 0x78207f, NC_ ("colour", "purple") },
  { 0, 0x20f0f0, NC_ ("colour", "turquoise") },
  { 0, 0xffffff, NC_ ("colour", "white") },
  { 0, 0xfaf030, NC_ ("colour", "yellow") },
  { 0, 0xf9e890, NC_ ("colour", "light yellow") },
  { 0, 0xd9c29c, NC_ ("colour", "beige") },
  { 0, 0x55575c, NC_ ("colour", "dark grey") },
  { 0, 0xc6c8cb, NC_ ("colour", "light grey") },
};
/* clang-format on */

guint32
mg_glaze_get_rgb (const MgPalette *palette, MgGlaze glaze)
{
  guint32 rgb;

  if (!mg_glaze_is_letter (glaze))
    return CLAY;
  if (palette != NULL && mg_palette_lookup (palette, glaze, &rgb))
    return rgb;

  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    if (colors[i].glaze == glaze)
      return colors[i].rgb;

  return CLAY;
}

guint32
mg_glaze_get_piece_rgb (guint piece)
{
  /* The earlier in this order, the less alike. Each further lap takes another shade. White is
   * left out, since it looks like an empty cell. */
  static const MgGlaze order[] = "bycrvgosmqtlpheafjinu";
  static const double shades[] = { 0, 0.3, -0.25, 0.15, -0.12 };
  guint n_colors = sizeof order - 1;

  return mg_color_shade (mg_glaze_get_rgb (NULL, order[piece % n_colors]),
                         shades[piece / n_colors % G_N_ELEMENTS (shades)]);
}

static MgOklab
get_oklab (const MgPalette *palette, MgGlaze glaze)
{
  return mg_color_to_oklab (mg_glaze_get_rgb (palette, glaze));
}

/* Every tile of a level is named after each move, so these are converted only once. */
static const MgOklab *
get_named_oklabs (void)
{
  static MgOklab oklabs[G_N_ELEMENTS (colors)];
  static gsize converted;

  if (g_once_init_enter (&converted))
    {
      for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
        oklabs[i] = mg_color_to_oklab (colors[i].rgb);
      g_once_init_leave (&converted, TRUE);
    }

  return oklabs;
}

static const char *
name_glaze (const MgPalette *palette, MgGlaze glaze)
{
  const MgOklab *named = get_named_oklabs ();
  MgOklab oklab = get_oklab (palette, glaze);
  const char *name = NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    {
      double distance = mg_oklab_get_naming_distance (oklab, named[i]);

      if (distance < least)
        {
          least = distance;
          name = colors[i].name;
        }
    }

  return g_dpgettext2 (NULL, "colour", name);
}

char *
mg_glaze_describe_among (const MgPalette *palette, const char *others, MgGlaze glaze)
{
  if (!mg_glaze_is_letter (glaze))
    return g_strdup (C_ ("colour", "plain"));

  const char *name = name_glaze (palette, glaze);

  /* Translated names are compared, since a language may have one word for two of them. */
  for (MgGlaze other = 'a'; other <= 'z'; other++)
    if (other != glaze && strchr (others, other) != NULL &&
        g_str_equal (name, name_glaze (palette, other)))
      /* Translators: a colour and the motif painted on it, such as "blue (waves)". */
      return g_strdup_printf (C_ ("glaze", "%s (%s)"), name, mg_motif_get_name (glaze));

  return g_strdup (name);
}

static void
add_letters (MgGlaze *letters, const MgGlaze *grid)
{
  for (; *grid != '\0'; grid++)
    if (mg_glaze_is_letter (*grid) && strchr (letters, *grid) == NULL)
      letters[strlen (letters)] = *grid;
}

/* Each letter that @level shows, once, in @letters, which is zero-filled. */
static void
list_letters (const MgLevel *level, MgGlaze letters[MG_N_LETTERS + 1])
{
  const MgRuleSet *set = level->rules;

  add_letters (letters, level->board->grid);
  for (guint i = 0; i < level->n_kinds; i++)
    add_letters (letters, level->kinds[i].shapes[MG_UPRIGHT]->grid);
  for (const MgRule *rule = set->rules; rule < set->rules + set->n_rules; rule++)
    add_letters (letters,
                 rule->shape != NULL ? rule->shape->grid : (const MgGlaze[]){ rule->glaze, '\0' });
}

static gboolean
is_default (const MgPalette *palette, MgGlaze glaze)
{
  return mg_glaze_get_rgb (palette, glaze) == mg_glaze_get_rgb (NULL, glaze);
}

static gboolean
look_alike (MgOklab a, MgOklab b)
{
  gboolean dark = MAX (a.lightness, b.lightness) < DARK_LIGHTNESS;
  double clear = dark ? CLEAR_DARK_DISTANCE : CLEAR_DISTANCE;

  a.lightness = MAX (a.lightness, BLACK_LIGHTNESS);
  b.lightness = MAX (b.lightness, BLACK_LIGHTNESS);
  return mg_oklab_get_squared_distance (a, b) < clear * clear;
}

/* The default colours count as clear, since whoever wrote those letters has chosen them. */
static gboolean
is_murky (const MgPalette *palette, const MgGlaze *letters)
{
  MgOklab seen[MG_N_LETTERS];

  for (guint i = 0; letters[i] != '\0'; i++)
    {
      seen[i] = get_oklab (palette, letters[i]);
      for (guint k = 0; k < i; k++)
        if (look_alike (seen[i], seen[k]) &&
            !(is_default (palette, letters[i]) && is_default (palette, letters[k])))
          return TRUE;
    }

  return FALSE;
}

/* The place of each of the first @n of @letters, from dark to light. */
static void
rank_by_lightness (const MgPalette *palette, const MgGlaze *letters, gsize n, guint *ranks)
{
  double lightness[MG_N_LETTERS];

  for (gsize i = 0; i < n; i++)
    {
      lightness[i] = get_oklab (palette, letters[i]).lightness;
      ranks[i] = 0;
      for (gsize k = 0; k < i; k++)
        ranks[lightness[k] <= lightness[i] ? i : k]++;
    }
}

void
mg_glaze_choose_raws (const MgPalette *palette, const MgGlaze *letters, MgGlaze *raws)
{
  /* The earlier in this order, the less alike. The first eight differ to any kind of sight. */
  static const MgGlaze clearest[MG_N_LETTERS + 1] = "byrskwzogpeqcdlfnahtvmjuix";
  gsize n = strlen (letters);
  guint ranks[MG_N_LETTERS];
  MgGlaze sorted[MG_N_LETTERS];

  g_return_if_fail (n <= MG_N_LETTERS);

  rank_by_lightness (NULL, clearest, n, ranks);
  for (gsize i = 0; i < n; i++)
    sorted[ranks[i]] = clearest[i];

  rank_by_lightness (palette, letters, n, ranks);
  for (gsize i = 0; i < n; i++)
    raws[i] = sorted[ranks[i]];
}

gboolean
mg_glaze_is_played_raw (const MgLevel *level)
{
  MgGlaze letters[MG_N_LETTERS + 1] = { 0 };

  list_letters (level, letters);
  return is_murky (&level->spec->palette, letters);
}

static MgPalette
make_raw (MgPalette palette, const MgGlaze *letters)
{
  MgGlaze raws[MG_N_LETTERS] = { 0 };

  if (!is_murky (&palette, letters))
    return palette;

  mg_glaze_choose_raws (&palette, letters, raws);
  for (guint i = 0; letters[i] != '\0'; i++)
    mg_palette_set (&palette, letters[i], mg_glaze_get_rgb (NULL, raws[i]));

  return palette;
}

MgPalette
mg_glaze_get_raw_palette (const MgLevel *level)
{
  MgGlaze letters[MG_N_LETTERS + 1] = { 0 };

  list_letters (level, letters);
  return make_raw (level->spec->palette, letters);
}

char *
mg_glaze_describe (const MgLevel *level, MgGlaze glaze)
{
  MgGlaze letters[MG_N_LETTERS + 1] = { 0 };

  list_letters (level, letters);

  MgPalette raw = make_raw (level->spec->palette, letters);

  return mg_glaze_describe_among (&raw, letters, glaze);
}
