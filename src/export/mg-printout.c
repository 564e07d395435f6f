/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-printout.h"

#include <glib/gi18n.h>

#include "mg-caption.h"
#include "mg-color.h"
#include "mg-draw-parts.h"
#include "mg-draw-rules.h"
#include "mg-rule-text.h"
#include "mg-solution.h"

/* In points. Cells shrink as far as the second size if that brings everything onto one page. */
#define LARGEST_CELL 56.0
#define HANDY_CELL 38.0
#define CUT_LINE_ROOM 28.0
#define TITLE_SIZE 18.0
#define TEXT_SIZE 9.5
#define TEXT_SPACING 4.0

#define TEXT_LINES 4
#define RULES_LINES 14

/* In cells. */
#define PIECE_SPACING 0.3
#define CUT_INSET 0.02
#define ANSWER_INSET 0.075
#define CORNER_RADIUS 0.16
#define EDGE_WIDTH 0.045

/* High contrast draws motifs in black or white, which tells glazes apart on any printer. */
static const MgTheme paper = { .high_contrast = TRUE };

typedef struct
{
  guint page;
  MgPoint corner;
  MgOrientation orientation;
} Spot;

struct _MgPrintout
{
  const MgLevel *level;
  MgBox bounds; /* of the board with its marks, in cells */
  double width;
  double height;
  double board_top;
  double pieces_top; /* on the later pages */
  double cell;
  guint n_pages;
  Spot spots[MG_MAX_PIECES];
};

static gboolean
has_aligned_pieces (const MgLevel *level)
{
  for (guint i = 0; i < level->n_kinds; i++)
    if (level->kinds[i].align > 1)
      return TRUE;
  return FALSE;
}

static char *
explain_rules (const MgLevel *level)
{
  g_autoptr (GStrvBuilder) rules = g_strv_builder_new ();

  g_strv_builder_add (rules, _ ("Cut out the pieces and cover the board with them."));
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_rule_set_get (level->rules, mg_rule_classes[i], NULL) != NULL)
      g_strv_builder_add (rules, mg_rule_text_get_caption (mg_rule_classes[i]));
  if (has_aligned_pieces (level))
    g_strv_builder_add (rules, _ ("A stud on a piece must lie on a stud of the board."));

  if (!level->flip)
    g_strv_builder_add (rules, _ ("Pieces may be turned, but not flipped."));
  else if (level->glazed)
    g_strv_builder_add (rules, _ ("Pieces may be flipped: copy their motifs onto their backs."));
  else
    g_strv_builder_add (rules, _ ("Pieces may be turned and flipped."));

  g_auto (GStrv) sentences = g_strv_builder_end (rules);

  return g_strjoinv (" ", sentences);
}

/* Draws the title and the NULL-terminated @paragraphs, of which the last is our own and may be
 * long. Returns where the rest may start. */
static double
draw_heading (const MgPrintout *self, cairo_t *cr, const char *const *paragraphs)
{
  const char *title = self->level->spec->title;
  double y = mg_caption_draw (cr, title != NULL ? title : _ ("Mosaic Grid"), (MgPoint){ 0, 0 },
                              self->width, (MgCaptionStyle){ TITLE_SIZE, 1, TRUE });

  for (; *paragraphs != NULL; paragraphs++)
    if (**paragraphs != '\0')
      y += TEXT_SPACING +
           mg_caption_draw (
               cr, *paragraphs, (MgPoint){ 0, y + TEXT_SPACING }, self->width,
               (MgCaptionStyle){ TEXT_SIZE, paragraphs[1] != NULL ? TEXT_LINES : RULES_LINES });

  /* On a slip of paper, the text must not leave the board without room. */
  return MIN (y + TITLE_SIZE, self->height / 2);
}

static double
draw_first_heading (const MgPrintout *self, cairo_t *cr)
{
  const MgLevelSpec *spec = self->level->spec;
  g_autofree char *rules = explain_rules (self->level);
  /* Translators: who made a level. */
  g_autofree char *author = spec->author ? g_strdup_printf (_ ("By %s"), spec->author) : NULL;

  return draw_heading (self, cr,
                       (const char *[]){ author ? author : "",
                                         spec->description ? spec->description : "", rules, NULL });
}

static double
draw_later_heading (const MgPrintout *self, cairo_t *cr, guint page)
{
  g_autofree char *text = g_strdup_printf (_ ("Pieces, page %u of %u"), page + 1, self->n_pages);

  return draw_heading (self, cr, (const char *[]){ text, NULL });
}

static void
measure_headings (MgPrintout *self)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);

  self->board_top = draw_first_heading (self, cr);
  self->pieces_top = draw_later_heading (self, cr, 0);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* The size of a cell at which @size cells fill a page below @top. */
static double
fit_size (const MgPrintout *self, MgPoint size, double top)
{
  return MIN (self->width / size.x, (self->height - top) / size.y);
}

static double
fit_piece (const MgPrintout *self, const MgKind *kind, MgOrientation orientation)
{
  const MgShape *shape = kind->shapes[orientation];

  return fit_size (self, (MgPoint){ shape->width, shape->height }, self->pieces_top);
}

static double
get_largest_cell (const MgPrintout *self)
{
  const MgLevel *level = self->level;
  double cell =
      MIN (LARGEST_CELL, fit_size (self, mg_box_get_size (self->bounds), self->board_top));

  for (const MgKind *kind = level->kinds; kind < level->kinds + level->n_kinds; kind++)
    {
      double upright = fit_piece (self, kind, MG_UPRIGHT);
      double turned = fit_piece (self, kind, MG_TURN_RIGHT);

      cell = MIN (cell, MAX (upright, turned));
    }

  return cell;
}

static double
get_board_bottom (const MgPrintout *self)
{
  return self->board_top + mg_box_get_size (self->bounds).y * self->cell;
}

/* Sets the pieces in rows like words. They are sorted by height, so little room is lost, and
 * neither their order nor their orientation tells where they belong. */
static void
lay_out (MgPrintout *self, double cell)
{
  double spacing = PIECE_SPACING * cell;
  Spot next = { 0 };

  self->cell = cell;

  double row_bottom = next.corner.y = get_board_bottom (self) + CUT_LINE_ROOM;

  for (guint piece = 0; piece < self->level->n_pieces; piece++)
    {
      const MgKind *kind = mg_level_get_kind (self->level, piece);

      next.orientation = fit_piece (self, kind, MG_UPRIGHT) >= cell ? MG_UPRIGHT : MG_TURN_RIGHT;

      double width = kind->shapes[next.orientation]->width * cell;
      double height = kind->shapes[next.orientation]->height * cell;

      if (next.corner.x > 0 && next.corner.x + width > self->width)
        next.corner = (MgPoint){ 0, row_bottom + spacing };
      if (next.corner.y + height > self->height)
        {
          next.page++;
          next.corner = (MgPoint){ 0, self->pieces_top };
          row_bottom = 0;
        }

      self->spots[piece] = next;
      row_bottom = MAX (row_bottom, next.corner.y + height);
      next.corner.x += width + spacing;
    }

  self->n_pages = next.page + 1;
}

MgPrintout *
mg_printout_new (const MgLevel *level, double width, double height)
{
  MgPrintout *self = g_new (MgPrintout, 1);

  *self = (MgPrintout){ level, mg_draw_get_bounds (level->rules), width, height };
  measure_headings (self);

  double largest = get_largest_cell (self);

  lay_out (self, largest);
  while (self->n_pages > 1 && self->cell - 1 >= HANDY_CELL)
    lay_out (self, self->cell - 1);
  if (self->n_pages > 1)
    lay_out (self, MIN (largest, (LARGEST_CELL + HANDY_CELL) / 2));

  return self;
}

void
mg_printout_free (MgPrintout *self)
{
  g_free (self);
}

guint
mg_printout_get_n_pages (const MgPrintout *self)
{
  return self->n_pages;
}

/* Centres @bounds of the board below @top, and makes a cell the unit. End with cairo_restore(). */
static void
enter_board (const MgPrintout *self, cairo_t *cr, MgBox bounds, double top)
{
  cairo_save (cr);
  cairo_translate (cr, self->width / 2 - mg_box_get_center (bounds).x * self->cell,
                   top - bounds.top * self->cell);
  cairo_scale (cr, self->cell, self->cell);
}

/* Trims the piece by @inset, and so of its shadow, and edges it in black. @corner is in cells. */
static void
draw_shape (cairo_t *cr,
            const MgShape *shape,
            MgCoat coat,
            gboolean aligned,
            MgPoint corner,
            double inset)
{
  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  mg_draw_outline_path (cr, shape, inset, CORNER_RADIUS);
  cairo_clip (cr);
  mg_draw_shape (cr, shape, coat, aligned, (MgPieceLook){ 0 }, paper);
  mg_draw_outline_path (cr, shape, inset, CORNER_RADIUS);
  mg_outline_stroke (cr, 2 * EDGE_WIDTH, MG_BLACK, 1);
  cairo_restore (cr);
}

static void
draw_piece (cairo_t *cr, const MgLevel *level, guint piece, Spot spot, double inset)
{
  const MgKind *kind = mg_level_get_kind (level, piece);

  draw_shape (cr, kind->shapes[spot.orientation], mg_coat_for_piece (level, piece),
              kind->align == 2, spot.corner, inset);
}

static void
draw_cut_line (const MgPrintout *self, cairo_t *cr)
{
  cairo_save (cr);
  cairo_move_to (cr, 0, get_board_bottom (self) + CUT_LINE_ROOM / 2);
  cairo_rel_line_to (cr, self->width, 0);
  cairo_set_dash (cr, (const double[]){ 4 }, 1, 0);
  mg_outline_stroke (cr, 0.5, MG_BLACK, 1);
  cairo_restore (cr);
}

void
mg_printout_draw_page (const MgPrintout *self, cairo_t *cr, guint page)
{
  if (page > 0)
    draw_later_heading (self, cr, page);
  else
    {
      draw_first_heading (self, cr);
      enter_board (self, cr, self->bounds, self->board_top);
      mg_draw_board (cr, self->level, paper);
      mg_draw_slots (cr, self->level, paper);
      cairo_restore (cr);
      if (self->spots[0].page == 0)
        draw_cut_line (self, cr);
    }

  cairo_save (cr);
  cairo_scale (cr, self->cell, self->cell);
  for (guint piece = 0; piece < self->level->n_pieces; piece++)
    {
      Spot spot = self->spots[piece];

      spot.corner = (MgPoint){ spot.corner.x / self->cell, spot.corner.y / self->cell };
      if (spot.page == page)
        draw_piece (cr, self->level, piece, spot, CUT_INSET);
    }
  cairo_restore (cr);
}

void
mg_printout_draw_answer (const MgPrintout *self, cairo_t *cr, const MgSolution *solution)
{
  const MgLevel *level = self->level;
  double top = draw_heading (self, cr, (const char *[]){ _ ("Answer"), NULL });
  MgBox frame = mg_draw_get_view_bounds (level, TRUE);
  double below = top + mg_box_get_size (frame).y * self->cell + CUT_LINE_ROOM;
  MgSolution sorted;
  guint8 pieces[MG_MAX_PIECES];

  mg_solution_sort (solution, level, &sorted, pieces);

  /* With no board behind them, white seams show where each piece ends. */
  enter_board (self, cr, frame, top);
  for (guint i = 0; i < sorted.n_fits; i++)
    draw_piece (cr, level, pieces[i],
                (Spot){ 0, { sorted.fits[i].x, sorted.fits[i].y }, sorted.fits[i].orientation },
                ANSWER_INSET);
  for (guint i = 0; i < level->rules->laid->len; i++)
    {
      const MgRule *fixed = level->rules->laid->pdata[i];

      draw_shape (cr, fixed->shape, (MgCoat){ &level->spec->palette, TRUE }, FALSE,
                  (MgPoint){ fixed->cell.x, fixed->cell.y }, ANSWER_INSET);
    }
  cairo_restore (cr);

  if (level->glazed && fit_size (self, mg_box_get_size (frame), below) >= self->cell)
    {
      enter_board (self, cr, frame, below);
      mg_draw_picture (cr, level, solution, (MgTheme){ 0 });
      cairo_restore (cr);
    }
}
