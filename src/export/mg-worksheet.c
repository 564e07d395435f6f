/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-worksheet.h"

#include <glib/gi18n.h>

#include "mg-caption.h"
#include "mg-color.h"
#include "mg-draw-rules.h"
#include "mg-paper.h"
#include "mg-rule-text.h"

/* In points. Cells are from 20 mm down to 10 mm wide, unless the board needs them smaller. */
#define LARGEST_CELL 56.0
#define SMALLEST_CELL 28.0
#define CUT_LINE_ROOM 26.0
#define TITLE_SIZE 18.0
#define TEXT_SIZE 10.0
#define TEXT_SPACING 2.0
#define GAP 12.0
#define MAP_HEIGHT 40.0

#define NAME_SHARE 0.36 /* of the page's width */
#define TEXT_LINES 3
#define PIECE_SPACING 0.3 /* in cells */

typedef struct
{
  guint piece;
  MgOrientation orientation;
  const MgShape *shape;
  guint page;
  MgPoint corner;
} Spot;

struct _MgWorksheet
{
  MgWorksheetSpec spec;
  const MgLevel *level;
  MgBox bounds; /* of the board with its marks, in cells */
  double board_top;
  double pieces_top; /* on the later pages */
  double cell;
  guint n_pages;
  GArray *spots;
};

static gboolean
has_aligned_pieces (const MgLevel *level)
{
  for (guint i = 0; i < level->n_kinds; i++)
    if (level->kinds[i].align > 1)
      return TRUE;
  return FALSE;
}

static const char *
explain_flipping (const MgLevel *level)
{
  if (!level->flip)
    return _ ("Pieces may be turned, but not flipped.");
  if (level->glazed)
    return _ ("Pieces may be flipped: copy their motifs onto their backs.");
  return _ ("Pieces may be turned and flipped.");
}

static GStrv
list_rules (const MgLevel *level)
{
  g_autoptr (GStrvBuilder) rules = g_strv_builder_new ();

  g_strv_builder_add (rules, _ ("Cut out the pieces and cover the board with them."));
  g_strv_builder_add (rules, explain_flipping (level));
  if (level->rules->has_twins || level->rules->quotas->len > 0)
    g_strv_builder_add (rules, _ ("Tiles with the same motif have the same glaze."));
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_rule_set_get (level->rules, mg_rule_classes[i], NULL) != NULL)
      g_strv_builder_add (rules, mg_rule_text_get_caption (mg_rule_classes[i]));
  if (has_aligned_pieces (level))
    g_strv_builder_add (rules, _ ("A stud on a piece must lie on a stud of the board."));

  return g_strv_builder_end (rules);
}

/* Rows and columns are counted in panels, from 1. */
static char *
write_place (const MgPack *mural, guint index)
{
  gboolean starts_row[MG_MAX_MURAL_SIDE] = { FALSE };
  MgCell place = mural->places[index];
  int row = 1, column = 1;

  for (const MgCell *other = mural->places; other < mural->places + mural->n_levels; other++)
    if (other->y == place.y)
      column += other->x < place.x;
    else if (other->y < place.y && !starts_row[other->y])
      {
        starts_row[other->y] = TRUE;
        row++;
      }

  /* Translators: where a panel goes in a mural. */
  return g_strdup_printf (_ ("Row %d, column %d of the wall"), row, column);
}

/* The place, the grade and the author, as far as they are known. */
static char *
write_byline (const MgWorksheetSpec *spec)
{
  const char *author = spec->exhibit->level->spec->author;
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  if (spec->mural != NULL)
    g_ptr_array_add (parts, write_place (spec->mural, spec->index));
  if (spec->exhibit->grade != MG_GRADE_NONE)
    g_ptr_array_add (parts, g_strdup (mg_grade_get_label (spec->exhibit->grade)));
  if (author != NULL)
    /* Translators: who made a level. */
    g_ptr_array_add (parts, g_strdup_printf (_ ("By %s"), author));
  g_ptr_array_add (parts, NULL);

  return g_strjoinv (" · ", (char **) parts->pdata);
}

static void
draw_name_line (const MgWorksheet *self, cairo_t *cr)
{
  double width = NAME_SHARE * self->spec.size.x;
  MgPoint corner = { self->spec.size.x - width, TITLE_SIZE - TEXT_SIZE };
  /* Translators: a pupil writes their name after this, on a printed sheet. */
  double height = mg_caption_draw (cr, C_ ("worksheet", "Name:"), corner, width,
                                   (MgCaptionStyle){ TEXT_SIZE, 1 });

  mg_outline_begin (cr);
  cairo_move_to (cr, corner.x, corner.y + height + TEXT_SPACING);
  cairo_rel_line_to (cr, width, 0);
  mg_outline_stroke (cr, 0.6, MG_BLACK, 1);
  cairo_restore (cr);
}

/* Where the panel goes on the wall. The map has its top right at @corner. */
static void
draw_map (const MgWorksheet *self, cairo_t *cr, MgPoint corner)
{
  const MgPack *mural = self->spec.mural;
  double cell = MIN (MAP_HEIGHT / mural->height, 2 * MAP_HEIGHT / mural->width);

  mg_outline_begin (cr);
  for (guint i = 0; i < mural->n_levels; i++)
    {
      const MgShape *board = mural->levels[i]->board;
      MgCell at = mg_pack_get_corner (mural, i);

      cairo_rectangle (cr, corner.x + (at.x - mural->width) * cell, corner.y + at.y * cell,
                       board->width * cell, board->height * cell);
      if (i == self->spec.index)
        mg_outline_fill (cr, MG_BLACK, 1);
      else
        mg_outline_stroke (cr, 0.4, MG_BLACK, 1);
    }
  cairo_restore (cr);
}

/* These three return how far down the page they reach. */
static double
draw_title (const MgWorksheet *self, cairo_t *cr, const char *subtitle)
{
  double width = (1 - NAME_SHARE) * self->spec.size.x - GAP;
  double y = mg_caption_draw (cr, self->spec.title, (MgPoint){ 0, 0 }, width,
                              (MgCaptionStyle){ TITLE_SIZE, 2, TRUE });

  return y +
         mg_caption_draw (cr, subtitle, (MgPoint){ 0, y }, width, (MgCaptionStyle){ TEXT_SIZE, 1 });
}

static double
draw_first_heading (const MgWorksheet *self, cairo_t *cr)
{
  g_autofree char *byline = write_byline (&self->spec);
  g_auto (GStrv) rules = list_rules (self->level);
  const char *description = self->level->spec->description;
  MgCaptionStyle style = { TEXT_SIZE, TEXT_LINES };
  double width = self->spec.size.x - (self->spec.mural != NULL ? 2 * MAP_HEIGHT + GAP : 0);
  double y = draw_title (self, cr, byline) + GAP / 2;
  double map_bottom = self->spec.mural != NULL ? y + MAP_HEIGHT : 0;

  draw_name_line (self, cr);
  if (self->spec.mural != NULL)
    draw_map (self, cr, (MgPoint){ self->spec.size.x, y });
  if (description != NULL)
    y += mg_caption_draw (cr, description, (MgPoint){ 0, y }, width, style) + GAP / 2;

  for (GStrv rule = rules; *rule != NULL; rule++)
    {
      mg_caption_draw (cr, "•", (MgPoint){ 0, y }, GAP, style);
      y += mg_caption_draw (cr, *rule, (MgPoint){ GAP, y }, width - GAP, style) + TEXT_SPACING;
    }

  return MAX (y, map_bottom);
}

static double
draw_later_heading (const MgWorksheet *self, cairo_t *cr, guint page)
{
  g_autofree char *text = g_strdup_printf (_ ("Pieces, page %u of %u"), page + 1, self->n_pages);

  return draw_title (self, cr, text);
}

/* On a slip of paper, the text must not leave the board without room. */
static void
measure_headings (MgWorksheet *self)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);
  double lowest = 0.75 * self->spec.size.y;
  double first = draw_first_heading (self, cr);
  double later = draw_later_heading (self, cr, 0);

  self->board_top = MIN (first + GAP, lowest);
  self->pieces_top = MIN (later + GAP, lowest);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* The size of a cell at which @size cells fill a page below @top. */
static double
fit_size (const MgWorksheet *self, MgPoint size, double top)
{
  return MIN (self->spec.size.x / size.x, (self->spec.size.y - top) / size.y);
}

static double
fit_piece (const MgWorksheet *self, const MgShape *shape)
{
  return fit_size (self, (MgPoint){ shape->width, shape->height }, self->pieces_top);
}

static double
get_largest_cell (const MgWorksheet *self)
{
  const MgLevel *level = self->level;
  double cell =
      MIN (LARGEST_CELL, fit_size (self, mg_box_get_size (self->bounds), self->board_top));

  for (const MgKind *kind = level->kinds; kind < level->kinds + level->n_kinds; kind++)
    {
      double upright = fit_piece (self, kind->shapes[MG_UPRIGHT]);
      double turned = fit_piece (self, kind->shapes[MG_TURN_RIGHT]);

      cell = MIN (cell, MAX (upright, turned));
    }

  return cell;
}

static double
get_board_bottom (const MgWorksheet *self)
{
  return self->board_top + mg_box_get_size (self->bounds).y * self->cell;
}

static int
compare_spots (gconstpointer a, gconstpointer b)
{
  return ((const Spot *) b)->shape->height - ((const Spot *) a)->shape->height;
}

/* Pieces lie flat and the tallest come first, so little room is lost, and neither their order nor
 * their orientation tells where they belong. */
static void
list_spots (MgWorksheet *self)
{
  g_array_set_size (self->spots, 0);
  for (guint piece = 0; piece < self->level->n_pieces; piece++)
    {
      MgShape *const *shapes = mg_level_get_kind (self->level, piece)->shapes;
      Spot spot = { piece, shapes[0]->width >= shapes[0]->height ? MG_UPRIGHT : MG_TURN_RIGHT };

      if (fit_piece (self, shapes[spot.orientation]) < self->cell)
        spot.orientation ^= MG_TURN_RIGHT;
      spot.shape = shapes[spot.orientation];
      g_array_append_val (self->spots, spot);
    }
  g_array_sort (self->spots, compare_spots);
}

/* Sets the pieces in rows like words, so that one straight cut parts two rows. */
void
mg_worksheet_set_cell (MgWorksheet *self, double cell)
{
  double spacing = PIECE_SPACING * cell;
  guint page = 0;

  self->cell = cell;
  list_spots (self);

  MgPoint next = { 0, get_board_bottom (self) + CUT_LINE_ROOM };
  double row_bottom = next.y;

  for (guint i = 0; i < self->spots->len; i++)
    {
      Spot *spot = &g_array_index (self->spots, Spot, i);
      MgPoint size = { spot->shape->width * cell, spot->shape->height * cell };

      if (next.x > 0 && next.x + size.x > self->spec.size.x)
        next = (MgPoint){ 0, row_bottom + spacing };
      if (next.y + size.y > self->spec.size.y)
        {
          page++;
          next = (MgPoint){ 0, self->pieces_top };
          row_bottom = 0;
        }

      spot->page = page;
      spot->corner = next;
      row_bottom = MAX (row_bottom, next.y + size.y);
      next.x += size.x + spacing;
    }

  self->n_pages = page + 1;
}

MgWorksheet *
mg_worksheet_new (const MgWorksheetSpec *spec)
{
  MgWorksheet *self = g_new (MgWorksheet, 1);
  const MgLevel *level = spec->exhibit->level;

  *self = (MgWorksheet){ *spec, level, mg_draw_get_bounds (level->rules) };
  self->spots = g_array_new (FALSE, FALSE, sizeof (Spot));
  measure_headings (self);

  double largest = get_largest_cell (self);
  double smallest = MIN (largest, SMALLEST_CELL);

  mg_worksheet_set_cell (self, smallest);

  guint fewest = self->n_pages;

  mg_worksheet_set_cell (self, largest);
  while (self->n_pages > fewest)
    mg_worksheet_set_cell (self, MAX (self->cell - 1, smallest));

  return self;
}

void
mg_worksheet_free (MgWorksheet *self)
{
  g_array_unref (self->spots);
  g_free (self);
}

double
mg_worksheet_get_cell (const MgWorksheet *self)
{
  return self->cell;
}

guint
mg_worksheet_get_n_pages (const MgWorksheet *self)
{
  return self->n_pages;
}

static void
draw_board (const MgWorksheet *self, cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, self->spec.size.x / 2 - mg_box_get_center (self->bounds).x * self->cell,
                   self->board_top - self->bounds.top * self->cell);
  cairo_scale (cr, self->cell, self->cell);
  mg_draw_board (cr, self->level, self->spec.theme);
  mg_draw_slots (cr, self->level, self->spec.theme);
  cairo_restore (cr);
}

static void
draw_cut_line (const MgWorksheet *self, cairo_t *cr)
{
  mg_outline_begin (cr);
  cairo_move_to (cr, 0, get_board_bottom (self) + CUT_LINE_ROOM / 2);
  cairo_rel_line_to (cr, self->spec.size.x, 0);
  cairo_set_dash (cr, (const double[]){ 4 }, 1, 0);
  mg_outline_stroke (cr, 0.5, MG_BLACK, 1);
  cairo_restore (cr);
}

static void
draw_spot (const MgWorksheet *self, cairo_t *cr, const Spot *spot)
{
  cairo_save (cr);
  cairo_translate (cr, spot->corner.x, spot->corner.y);
  cairo_scale (cr, self->cell, self->cell);
  mg_paper_draw_piece (cr, self->level, spot->piece, spot->orientation, self->spec.theme);
  cairo_restore (cr);
}

void
mg_worksheet_draw_page (const MgWorksheet *self, cairo_t *cr, guint page)
{
  const Spot *spots = &g_array_index (self->spots, Spot, 0);

  if (page > 0)
    draw_later_heading (self, cr, page);
  else
    {
      draw_first_heading (self, cr);
      draw_board (self, cr);
      if (spots[0].page == 0)
        draw_cut_line (self, cr);
    }

  for (guint i = 0; i < self->spots->len; i++)
    if (spots[i].page == page)
      draw_spot (self, cr, &spots[i]);
}
