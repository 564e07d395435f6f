/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-caption.h"

#include "mg-color.h"
#include "mg-line.h"

double
mg_caption_draw (cairo_t *cr, const char *text, MgPoint corner, double width, MgCaptionStyle style)
{
  if (text == NULL || *text == '\0')
    return 0;

  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string (style.bold ? "Sans Bold" : "Sans");
  g_autofree char *flat = mg_line_flatten (text);
  int height;

  /* Whole pixels are too coarse for paper, where one is a point. */
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_font_description_set_absolute_size (font, style.size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_height (layout, -style.max_lines);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, style.alignment);
  pango_layout_set_text (layout, flat, -1);
  pango_layout_get_size (layout, NULL, &height);

  cairo_save (cr);
  mg_color_set_source (cr, MG_BLACK, 1);
  cairo_move_to (cr, corner.x, corner.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);

  return pango_units_to_double (height);
}
