/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-glaze.h"

#include <glib/gi18n.h>

#include "mg-color.h"
#include "mg-motif.h"

#define CLAY 0xc9ab8a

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

static const char *
name_glaze (const MgPalette *palette, MgGlaze glaze)
{
  guint32 rgb = mg_glaze_get_rgb (palette, glaze);
  const char *name = NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    {
      double distance = mg_color_distance (rgb, colors[i].rgb);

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

char *
mg_glaze_describe (const MgLevel *level, MgGlaze glaze)
{
  g_autoptr (GString) glazes = g_string_new (level->board->grid);

  for (guint i = 0; i < level->n_kinds; i++)
    g_string_append (glazes, level->kinds[i].shapes[MG_UPRIGHT]->grid);
  for (const MgRule *rule = level->rules->rules; rule < level->rules->rules + level->rules->n_rules;
       rule++)
    if (rule->shape != NULL)
      g_string_append (glazes, rule->shape->grid);
    else if (mg_glaze_is_letter (rule->glaze))
      g_string_append_c (glazes, rule->glaze);

  return mg_glaze_describe_among (&level->spec->palette, glazes->str, glaze);
}
