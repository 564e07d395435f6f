/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-motif.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* Paths reach about this far from their middle at 0, 0. */
#define REACH 20.0

/* A path has SVG's M, L, C and Z with whole numbers, and "O x y radius" for a circle. */
typedef struct
{
  const char *name;
  int pen;   /* the width of the line, or 0 to fill the path */
  int folds; /* how many times the path is repeated around the middle */
  const char *path;
} Motif;

/* None is a quarter turn of another, or looks like a tick, a cross or a ring. */
/* clang-format off */
static const Motif motifs[MG_N_LETTERS] = {
  ['a' - 'a'] = { NC_ ("motif", "hourglass"), 0, 1,
    "M-15 -18 L15 -18 C15 -8 3 -5 3 0 C3 5 15 8 15 18 L-15 18 C-15 8 -3 5 -3 0 "
    "C-3 -5 -15 -8 -15 -18 Z" },
  ['b' - 'a'] = { NC_ ("motif", "waves"), 5, 2, "M-18 -6 C-6 -22 6 6 18 -10" },
  ['c' - 'a'] = { NC_ ("motif", "moon"), 0, 1,
    "M1 -19 C-11 -18 -18 -10 -18 0 C-18 11 -9 19 1 19 C9 19 16 14 19 7 C2 14 -11 -6 1 -19 Z" },
  ['d' - 'a'] = { NC_ ("motif", "four squares"), 0, 4, "M3 3 L17 3 L17 17 L3 17 Z" },
  ['e' - 'a'] = { NC_ ("motif", "tree"), 0, 1,
    "M0 -22 L12 -5 L6 -5 L18 11 L3 11 L3 20 L-3 20 L-3 11 L-18 11 L-6 -5 L-12 -5 Z" },
  ['f' - 'a'] = { NC_ ("motif", "flower"), 0, 5,
    "M0 -3 C-12 -12 -7 -21 0 -21 C7 -21 12 -12 0 -3 Z" },
  ['g' - 'a'] = { NC_ ("motif", "leaf"), 0, 1,
    "M17 -17 C19 7 8 19 -11 15 L-16 20 L-19 17 L5 -5 L-15 10 C-19 -9 -6 -18 17 -17 Z" },
  ['h' - 'a'] = { NC_ ("motif", "square"), 5, 1, "M-14 -14 L14 -14 L14 14 L-14 14 Z" },
  ['i' - 'a'] = { NC_ ("motif", "lightning"), 0, 1,
    "M-2 -20 L16 -20 L6 -5 L17 -5 L-13 23 L-5 4 L-15 4 Z" },
  ['j' - 'a'] = { NC_ ("motif", "three dots"), 0, 3, "O0 -13 8" },
  ['k' - 'a'] = { NC_ ("motif", "star"), 0, 1,
    "M0 -21 L6 -7 L21 -5 L9 5 L13 19 L0 11 L-13 19 L-9 5 L-21 -5 L-6 -7 Z" },
  ['l' - 'a'] = { NC_ ("motif", "stripes"), 5, 1, "M-13 -16 L-13 16 M0 -16 L0 16 M13 -16 L13 16" },
  ['m' - 'a'] = { NC_ ("motif", "crown"), 0, 1,
    "M-20 -13 L-9 -1 L0 -17 L9 -1 L20 -13 L16 15 L-16 15 Z" },
  ['n' - 'a'] = { NC_ ("motif", "anchor"), 5, 1,
    "M0 -19 L0 18 M-8 -10 L8 -10 M-17 4 C-14 22 14 22 17 4" },
  ['o' - 'a'] = { NC_ ("motif", "key"), 5, 1, "O-11 -2 8 M-3 -2 L19 -2 L19 9 M10 -2 L10 7" },
  ['p' - 'a'] = { NC_ ("motif", "sparkle"), 0, 1,
    "M0 -23 C2 -7 7 -2 23 0 C7 2 2 7 0 23 C-2 7 -7 2 -23 0 C-7 -2 -2 -7 0 -23 Z" },
  ['q' - 'a'] = { NC_ ("motif", "pinwheel"), 0, 4, "M0 0 L0 -21 C12 -19 14 -7 0 0 Z" },
  ['r' - 'a'] = { NC_ ("motif", "heart"), 0, 1,
    "M0 18 C-10 10 -19 3 -19 -6 C-19 -18 -4 -20 0 -8 C4 -20 19 -18 19 -6 C19 3 10 10 0 18 Z" },
  ['s' - 'a'] = { NC_ ("motif", "cloud"), 0, 1,
    "M-12 12 C-24 12 -24 -4 -13 -4 C-12 -17 6 -18 9 -6 C24 -8 25 12 12 12 Z" },
  ['t' - 'a'] = { NC_ ("motif", "triangle"), 5, 1, "M0 -17 L17 13 L-17 13 Z" },
  ['u' - 'a'] = { NC_ ("motif", "arch"), 6, 1, "M-13 16 L-13 -2 C-13 -21 13 -21 13 -2 L13 16" },
  ['v' - 'a'] = { NC_ ("motif", "spiral"), 4, 1,
    "M0 1 C-4 -7 11 -10 10 2 C9 14 -10 13 -10 -1 C-10 -15 6 -21 16 -13" },
  ['w' - 'a'] = { NC_ ("motif", "diamond"), 5, 1, "M0 -19 L15 0 L0 19 L-15 0 Z" },
  ['y' - 'a'] = { NC_ ("motif", "sun"), 0, 8,
    "M0 0 L-4 -8 C-1 -10 1 -10 4 -8 Z M-4 -13 L0 -22 L4 -13 Z" },
  ['z' - 'a'] = { NC_ ("motif", "lattice"), 4, 4, "M-17 -8 L17 -8" },
};
/* clang-format on */

const char *
mg_motif_get_name (MgGlaze glaze)
{
  return g_dpgettext2 (NULL, "motif", motifs[glaze - 'a'].name);
}

/* Reads up to @n_numbers from @text, and returns what follows them and their spaces. */
static const char *
read_numbers (const char *text, double *numbers, guint n_numbers)
{
  for (guint i = 0; i < n_numbers; i++)
    {
      char *end;

      numbers[i] = (double) strtol (text, &end, 10);
      text = end;
    }

  return text + strspn (text, " ");
}

static void
add_path (cairo_t *cr, const char *path)
{
  while (*path != '\0')
    {
      char command = *path;
      double n[6];

      path = read_numbers (path + 1, n, G_N_ELEMENTS (n));
      switch (command)
        {
        case 'M':
          cairo_move_to (cr, n[0], n[1]);
          break;
        case 'L':
          cairo_line_to (cr, n[0], n[1]);
          break;
        case 'C':
          cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
          break;
        case 'O':
          cairo_new_sub_path (cr);
          cairo_arc (cr, n[0], n[1], n[2], 0, 2 * G_PI);
          break;
        default:
          cairo_close_path (cr);
          break;
        }
    }
}

void
mg_motif_draw (cairo_t *cr, MgGlaze glaze, MgPoint center, double radius)
{
  const Motif *motif = &motifs[glaze - 'a'];

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, radius / REACH, radius / REACH);
  for (int i = 0; i < motif->folds; i++)
    {
      add_path (cr, motif->path);
      cairo_rotate (cr, 2 * G_PI / motif->folds);
    }

  if (motif->pen > 0)
    {
      cairo_set_line_width (cr, motif->pen);
      cairo_stroke (cr);
    }
  else
    cairo_fill (cr);
  cairo_restore (cr);
}
