/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-booklet.h"

#include <glib/gi18n.h>

#include "mg-caption.h"
#include "mg-draw-rules.h"
#include "mg-fired-pages.h"
#include "mg-paper.h"
#include "mg-worksheet.h"

#define TITLE_SIZE 18.0
#define HEADING_ROOM 34.0
#define FOOT_SIZE 8.0
#define FOOT_ROOM 20.0
#define LABEL_SIZE 9.0
#define LABEL_ROOM 15.0
#define ANSWER_SPACING 14.0

/* An answer has a square of at least this side, and more if its cells would be too small to read.
 */
#define ANSWER_SIDE 135.0
#define ANSWER_CELL 12.0

struct _MgBooklet
{
  const MgExhibit *exhibits;
  guint n_exhibits;
  MgBookletOptions options;
  MgPoint size; /* of a page above its foot */
  MgTheme theme;
  GPtrArray *titles;
  GPtrArray *worksheets;
  MgFiredPages fired;
  GArray *answers; /* guint: the exhibits that get one */
  double answer_side;
  guint n_columns; /* of answers on a page */
  guint n_rows;
  guint n_pages;
};

static char *
write_title (const MgBooklet *self, guint index)
{
  const char *title = self->exhibits[index].level->spec->title;

  if (self->n_exhibits == 1)
    return g_strdup (title != NULL ? title : _ ("Mosaic Grid"));
  if (title == NULL)
    return g_strdup_printf (self->options.mural != NULL ? _ ("Panel %u") : _ ("Level %u"),
                            index + 1);
  /* Translators: a level's number in a booklet, and its title. */
  return g_strdup_printf (C_ ("worksheet", "%u. %s"), index + 1, title);
}

static guint
count_places (double room, double side)
{
  return (guint) MAX ((room + ANSWER_SPACING) / (side + ANSWER_SPACING), 1);
}

static void
lay_out_answers (MgBooklet *self)
{
  double height = self->size.y - HEADING_ROOM;
  double side = ANSWER_SIDE;

  for (guint i = 0; i < self->n_exhibits; i++)
    {
      const MgShape *board = self->exhibits[i].level->board;

      if (self->exhibits[i].solution == NULL || self->options.answers == MG_ANSWERS_NONE)
        continue;
      g_array_append_val (self->answers, i);
      side = MAX (side, ANSWER_CELL * MAX (board->width, board->height));
    }

  self->answer_side = MIN (side, MIN (self->size.x, height - LABEL_ROOM));
  self->n_columns = count_places (self->size.x, self->answer_side);
  self->n_rows = count_places (height, self->answer_side + LABEL_ROOM);
}

MgBooklet *
mg_booklet_new (const MgExhibit *exhibits,
                guint n_exhibits,
                MgBookletOptions options,
                double width,
                double height)
{
  MgBooklet *self = g_new (MgBooklet, 1);

  *self = (MgBooklet){
    .exhibits = exhibits,
    .n_exhibits = n_exhibits,
    .options = options,
    .size = { width, height - FOOT_ROOM },
    .theme = { .high_contrast = TRUE, .paper = TRUE, .ink_saving = options.ink_saving },
    .titles = g_ptr_array_new_with_free_func (g_free),
    .worksheets = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_worksheet_free),
    .answers = g_array_new (FALSE, FALSE, sizeof (guint)),
  };
  for (guint i = 0; i < n_exhibits; i++)
    g_ptr_array_add (self->titles, write_title (self, i));
  lay_out_answers (self);
  if (self->answers->len == n_exhibits)
    self->fired =
        (MgFiredPages){ options.mural, exhibits, (char **) self->titles->pdata, self->size,
                        options.answers == MG_ANSWERS_LAST && !options.ink_saving };

  return self;
}

void
mg_booklet_free (MgBooklet *self)
{
  g_array_unref (self->answers);
  g_ptr_array_unref (self->worksheets);
  g_ptr_array_unref (self->titles);
  g_free (self);
}

/* The finished panels can then be pinned up side by side. */
static void
share_one_scale (GPtrArray *worksheets)
{
  double cell = G_MAXDOUBLE;

  for (guint i = 0; i < worksheets->len; i++)
    cell = MIN (cell, mg_worksheet_get_cell (worksheets->pdata[i]));
  for (guint i = 0; i < worksheets->len; i++)
    mg_worksheet_set_cell (worksheets->pdata[i], cell);
}

gboolean
mg_booklet_paginate (MgBooklet *self)
{
  guint index = self->worksheets->len;
  guint per_page = self->n_columns * self->n_rows;

  if (self->options.answers != MG_ANSWERS_ONLY && index < self->n_exhibits)
    {
      MgWorksheetSpec spec = { &self->exhibits[index],
                               self->titles->pdata[index],
                               self->options.mural,
                               index,
                               self->size,
                               self->theme };

      g_ptr_array_add (self->worksheets, mg_worksheet_new (&spec));
      return FALSE;
    }

  if (self->options.mural != NULL)
    share_one_scale (self->worksheets);

  self->n_pages =
      mg_fired_pages_count (&self->fired) + (self->answers->len + per_page - 1) / per_page;
  for (guint i = 0; i < self->worksheets->len; i++)
    self->n_pages += mg_worksheet_get_n_pages (self->worksheets->pdata[i]);

  return TRUE;
}

guint
mg_booklet_get_n_pages (const MgBooklet *self)
{
  return self->n_pages;
}

/* Makes a cell the unit, with the board at the top left of a square. End with cairo_restore(). */
static void
enter_square (cairo_t *cr, const MgShape *board, MgPoint corner, double side)
{
  /* A tiny board is not blown up. */
  double cell = side / MAX (MAX (board->width, board->height), 5);

  cairo_save (cr);
  cairo_translate (cr, corner.x, corner.y);
  cairo_scale (cr, cell, cell);
}

static void
draw_answer (const MgBooklet *self, cairo_t *cr, guint index, guint place)
{
  const MgExhibit *exhibit = &self->exhibits[index];
  double side = self->answer_side;
  double pitch = (self->size.x + ANSWER_SPACING) / self->n_columns;
  guint row = place / self->n_columns;
  MgPoint corner = { place % self->n_columns * pitch,
                     HEADING_ROOM + row * (side + LABEL_ROOM + ANSWER_SPACING) };

  mg_caption_draw (cr, self->titles->pdata[index], corner, pitch - ANSWER_SPACING,
                   (MgCaptionStyle){ LABEL_SIZE, 1, TRUE });
  corner.y += LABEL_ROOM;
  enter_square (cr, exhibit->level->board, corner, side);
  mg_paper_draw_answer (cr, exhibit->level, exhibit->solution, self->theme);
  cairo_restore (cr);
}

/* The answer of one level, asked for alone, is a keepsake: its mosaic fills the page below it. */
static void
draw_keepsake (const MgBooklet *self, cairo_t *cr)
{
  const MgExhibit *exhibit = self->exhibits;
  MgBox frame = mg_draw_get_view_bounds (exhibit->level, TRUE);
  MgPoint size = mg_box_get_size (frame);
  double top = HEADING_ROOM + LABEL_ROOM + self->answer_side + ANSWER_SPACING;
  double cell = MIN (self->size.x / size.x, (self->size.y - top) / size.y);

  if (cell <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, (self->size.x - size.x * cell) / 2, top);
  cairo_scale (cr, cell, cell);
  cairo_translate (cr, -frame.left, -frame.top);
  mg_draw_picture (cr, exhibit->level, exhibit->solution, (MgTheme){ 0 });
  cairo_restore (cr);
}

static void
draw_answers (const MgBooklet *self, cairo_t *cr, guint page)
{
  guint per_page = self->n_columns * self->n_rows;
  guint first = page * per_page;

  mg_caption_draw (cr, self->n_exhibits > 1 ? _ ("Answers") : _ ("Answer"), (MgPoint){ 0, 0 },
                   self->size.x, (MgCaptionStyle){ TITLE_SIZE, 1, TRUE });
  for (guint i = first; i < MIN (first + per_page, self->answers->len); i++)
    draw_answer (self, cr, g_array_index (self->answers, guint, i), i - first);

  if (self->options.answers == MG_ANSWERS_ONLY && self->n_exhibits == 1 &&
      !self->options.ink_saving && self->options.mural == NULL)
    draw_keepsake (self, cr);
}

static void
draw_foot (const MgBooklet *self, cairo_t *cr, guint page)
{
  g_autofree char *number = g_strdup_printf ("%u", page + 1);
  MgPoint corner = { 0, self->size.y + FOOT_ROOM / 2 };

  mg_caption_draw (cr, self->options.title, corner, 0.9 * self->size.x,
                   (MgCaptionStyle){ FOOT_SIZE, 1 });
  if (self->n_pages > 1)
    mg_caption_draw (cr, number, corner, self->size.x,
                     (MgCaptionStyle){ FOOT_SIZE, 1, FALSE, PANGO_ALIGN_RIGHT });
}

void
mg_booklet_draw_page (const MgBooklet *self, cairo_t *cr, guint page)
{
  g_return_if_fail (page < self->n_pages);

  draw_foot (self, cr, page);
  for (guint i = 0; i < self->worksheets->len; i++)
    {
      const MgWorksheet *worksheet = self->worksheets->pdata[i];

      if (page < mg_worksheet_get_n_pages (worksheet))
        {
          mg_worksheet_draw_page (worksheet, cr, page);
          return;
        }
      page -= mg_worksheet_get_n_pages (worksheet);
    }

  if (page < mg_fired_pages_count (&self->fired))
    mg_fired_pages_draw (&self->fired, cr, page);
  else
    draw_answers (self, cr, page - mg_fired_pages_count (&self->fired));
}
