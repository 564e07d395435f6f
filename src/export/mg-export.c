/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "mg-caption.h"
#include "mg-color.h"
#include "mg-draw-picture.h"
#include "mg-draw-rules.h"

#define PAGE_MARGIN 40 /* points */

static const MgPoint paper_sizes[] = {
  [MG_PAPER_A4] = { 595, 842 },
  [MG_PAPER_LETTER] = { 612, 792 },
};

/* On a contact sheet, as parts of the size of a level. */
#define SHEET_SPACING 0.08
#define CAPTION_SIZE 0.065
#define CAPTION_ROOM 0.12
#define PILE_STEP 0.035

#define PILE_CARDS 3

G_DEFINE_QUARK (mg - export - error - quark, mg_export_error)

MgExportFormat
mg_export_format_from_string (const char *name)
{
  static const char *const names[] = { NULL, "png", "svg", "pdf" };

  for (MgExportFormat format = MG_EXPORT_PNG; format <= MG_EXPORT_PDF; format++)
    if (g_ascii_strcasecmp (name, names[format]) == 0)
      return format;

  return MG_EXPORT_NONE;
}

MgExportFormat
mg_export_format_from_file_name (const char *file_name)
{
  const char *dot = strrchr (file_name, '.');

  return dot != NULL ? mg_export_format_from_string (dot + 1) : MG_EXPORT_NONE;
}

typedef struct
{
  const MgExhibit *exhibits;
  guint n_exhibits;
  MgExportOptions options;
  guint n_columns;
  double width;
  double height;
} Export;

static double
get_cell_size (const Export *self, MgBox bounds)
{
  MgPoint size = mg_box_get_size (bounds);

  return self->options.size / MAX (size.x, size.y);
}

/* The top left of a level's square on a contact sheet. */
static MgPoint
get_corner (const Export *self, guint column, guint row)
{
  int size = self->options.size;

  return (MgPoint){ round (size * (SHEET_SPACING + column * (1 + SHEET_SPACING))),
                    round (size * (SHEET_SPACING + row * (1 + CAPTION_ROOM + SHEET_SPACING))) };
}

static gboolean
is_pile (const Export *self)
{
  return self->options.thumbnail && self->n_exhibits > 1;
}

/* Nullable. A thumbnail shows the bare wall, since even clues would give the picture away. */
static const MgPack *
get_whole_mural (const Export *self)
{
  return self->options.solved || self->options.thumbnail ? self->options.booklet.mural : NULL;
}

static MgPoint
measure_mural (const Export *self, const MgPack *mural)
{
  double cell = get_cell_size (self, (MgBox){ 0, 0, mural->width, mural->height });

  return (MgPoint){ mural->width * cell, mural->height * cell };
}

static MgPoint
measure (const Export *self)
{
  if (self->options.format == MG_EXPORT_PDF)
    return paper_sizes[self->options.paper];
  if (get_whole_mural (self) != NULL)
    return measure_mural (self, get_whole_mural (self));
  if (is_pile (self))
    return (MgPoint){ self->options.size, self->options.size };
  if (self->n_exhibits > 1)
    return get_corner (self, self->n_columns, (self->n_exhibits - 1) / self->n_columns + 1);

  MgBox bounds = mg_draw_get_view_bounds (self->exhibits[0].level, self->options.solved);
  MgPoint size = mg_box_get_size (bounds);
  double cell = get_cell_size (self, bounds);

  return (MgPoint){ size.x * cell, size.y * cell };
}

static void
draw_exhibit (const Export *self, cairo_t *cr, const MgExhibit *exhibit, MgPoint center)
{
  const MgLevel *level = exhibit->level;
  MgBox bounds = mg_draw_get_view_bounds (level, self->options.solved);
  MgPoint middle = mg_box_get_center (bounds);
  double cell = get_cell_size (self, bounds);

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, cell, cell);
  cairo_translate (cr, -middle.x, -middle.y);
  if (self->options.solved)
    mg_draw_picture (cr, level, exhibit->solution, (MgTheme){ 0 });
  else
    mg_draw_board (cr, level, (MgTheme){ 0 });
  cairo_restore (cr);
}

static void
draw_mural (const Export *self, cairo_t *cr, const MgPack *mural)
{
  g_autofree const MgSolution **solutions = g_new (const MgSolution *, self->n_exhibits);

  for (guint i = 0; i < self->n_exhibits; i++)
    solutions[i] = self->exhibits[i].solution;

  cairo_scale (cr, self->width / mural->width, self->height / mural->height);
  mg_draw_mural (cr, mural, self->options.solved ? solutions : NULL, (MgTheme){ 0 });
}

static void
draw_contact_sheet (const Export *self, cairo_t *cr)
{
  double size = self->options.size;
  MgCaptionStyle style = { CAPTION_SIZE * size, 1, FALSE, PANGO_ALIGN_CENTER };

  mg_color_set_source (cr, MG_WHITE, 1);
  cairo_paint (cr);
  for (guint i = 0; i < self->n_exhibits; i++)
    {
      MgPoint corner = get_corner (self, i % self->n_columns, i / self->n_columns);

      draw_exhibit (self, cr, &self->exhibits[i],
                    (MgPoint){ corner.x + size / 2, corner.y + size / 2 });
      corner.y += size + style.size / 2;
      mg_caption_draw (cr, self->exhibits[i].level->spec->title, corner, size, style);
    }
}

/* A pile of cards, with the first levels on the top one. */
static void
draw_pile (const Export *self, cairo_t *cr)
{
  double size = self->options.size;
  double step = PILE_STEP * size;
  double side = size - (PILE_CARDS - 1) * step;
  Export quarter = *self;

  for (int i = PILE_CARDS - 1; i >= 0; i--)
    {
      MgBox card = { i * step, i * step, i * step + side, i * step + side };

      mg_outline_add_box (cr, mg_box_inset (card, 0.5), step);
      mg_color_set_source (cr, MG_WHITE, 1);
      cairo_fill_preserve (cr);
      mg_outline_stroke (cr, 1, MG_BLACK, 0.4);
    }

  quarter.options.size = (int) (side / 2 - step);
  for (guint i = 0; i < MIN (self->n_exhibits, 4); i++)
    draw_exhibit (&quarter, cr, &self->exhibits[i],
                  (MgPoint){ side * (i % 2 == 0 ? 0.26 : 0.74), side * (i < 2 ? 0.26 : 0.74) });
}

static void
draw_document (const Export *self, cairo_t *cr)
{
  MgBookletOptions options = self->options.booklet;

  if (self->options.solved)
    options.answers = MG_ANSWERS_ONLY;

  g_autoptr (MgBooklet) booklet =
      mg_booklet_new (self->exhibits, self->n_exhibits, options, self->width - 2 * PAGE_MARGIN,
                      self->height - 2 * PAGE_MARGIN);

  while (!mg_booklet_paginate (booklet))
    ;

  cairo_translate (cr, PAGE_MARGIN, PAGE_MARGIN);
  for (guint page = 0; page < mg_booklet_get_n_pages (booklet); page++)
    {
      mg_booklet_draw_page (booklet, cr, page);
      cairo_show_page (cr);
    }
}

static cairo_status_t
append_cb (void *contents, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (contents, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (const Export *self, GByteArray *contents)
{
  if (self->options.format == MG_EXPORT_PDF)
    return cairo_pdf_surface_create_for_stream (append_cb, contents, self->width, self->height);
  if (self->options.format == MG_EXPORT_PNG)
    return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) self->width, (int) self->height);

  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (append_cb, contents, self->width, self->height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  return surface;
}

static cairo_status_t
write_contents (const Export *self, GByteArray *contents)
{
  cairo_surface_t *surface = create_surface (self, contents);
  cairo_t *cr = cairo_create (surface);

  if (self->options.format == MG_EXPORT_PDF)
    draw_document (self, cr);
  else if (get_whole_mural (self) != NULL)
    draw_mural (self, cr, get_whole_mural (self));
  else if (is_pile (self))
    draw_pile (self, cr);
  else if (self->n_exhibits > 1)
    draw_contact_sheet (self, cr);
  else
    draw_exhibit (self, cr, self->exhibits, (MgPoint){ self->width / 2, self->height / 2 });

  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS && self->options.format == MG_EXPORT_PNG)
    status = cairo_surface_write_to_png_stream (surface, append_cb, contents);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  return status;
}

GBytes *
mg_export (const MgExhibit *exhibits, guint n_exhibits, MgExportOptions options, GError **error)
{
  g_return_val_if_fail (n_exhibits > 0 && options.format != MG_EXPORT_NONE, NULL);

  Export self = { exhibits, n_exhibits, options, (guint) ceil (sqrt (n_exhibits)) };
  MgPoint size = measure (&self);

  self.width = MAX (round (size.x), 1);
  self.height = MAX (round (size.y), 1);
  if (MAX (self.width, self.height) > MG_EXPORT_MAX_SIDE)
    {
      g_set_error (error, MG_EXPORT_ERROR, MG_EXPORT_ERROR_TOO_LARGE,
                   _ ("the image would be %.0f×%.0f pixels, the limit is %d a side"), self.width,
                   self.height, MG_EXPORT_MAX_SIDE);
      return NULL;
    }

  g_autoptr (GByteArray) contents = g_byte_array_new ();
  cairo_status_t status = write_contents (&self, contents);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (g_steal_pointer (&contents));

  g_set_error_literal (error, MG_EXPORT_ERROR, MG_EXPORT_ERROR_FAILED,
                       cairo_status_to_string (status));
  return NULL;
}
