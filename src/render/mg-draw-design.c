/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draw-design.h"

#include <math.h>

#include "mg-color.h"
#include "mg-design-rules.h"
#include "mg-draw-parts.h"
#include "mg-draw-rules.h"
#include "mg-glaze.h"

#define SEAM 0x2b2420

static void
draw_tile (cairo_t *cr, const MgPalette *palette, MgTile tile, MgTheme theme)
{
  guint32 rgb = mg_glaze_get_rgb (palette, tile.glaze);

  mg_tile_draw (cr, mg_box_for_tile (tile, 0.025), rgb, mg_glaze_is_letter (tile.glaze));
  mg_tile_draw_motif (cr, tile, rgb, theme.high_contrast ? 1 : 0.55, theme);
}

/* Light on dark, so that it shows on any glaze. */
static void
draw_clue_ring (cairo_t *cr, MgTile tile)
{
  double width = MAX (0.045, 1.2 * mg_outline_get_pixel (cr));

  mg_outline_add_circle (cr, mg_tile_get_center (tile), 0.3);
  mg_outline_stroke (cr, 2 * width, MG_BLACK, 0.55);
  mg_outline_add_circle (cr, mg_tile_get_center (tile), 0.3);
  mg_outline_stroke (cr, width, MG_WHITE, 1);
}

/* Tiles of one glaze run on from piece to piece, so a bold line is needed to see the cut. */
static void
draw_pieces (cairo_t *cr, const MgDesign *design, gboolean glazed, MgTheme theme)
{
  for (guint piece = 1; piece <= design->n_pieces; piece++)
    {
      MgCell corner;
      g_autoptr (MgShape) shape = mg_design_get_piece (design, piece, &corner);
      MgCoat coat = { &design->spec->palette, glazed, piece - 1 };

      if (!mg_outline_shows (
              cr, (MgBox){ corner.x, corner.y, corner.x + shape->width, corner.y + shape->height }))
        continue;

      cairo_save (cr);
      cairo_translate (cr, corner.x, corner.y);
      mg_draw_shape (cr, shape, coat, mg_design_get_first_cell (design, piece).aligned,
                     (MgPieceLook){ 0 }, theme);
      mg_draw_outline_path (cr, shape, 0.045, 0.12);
      mg_outline_stroke (cr, 0.09, SEAM, 1);
      cairo_restore (cr);
    }
}

void
mg_draw_design (cairo_t *cr, const MgDesign *design, MgTheme theme)
{
  g_autoptr (MgShape) picture = mg_design_get_picture (design);
  const MgTile *end = picture->tiles + picture->n_tiles;

  mg_outline_begin (cr);
  mg_draw_frame (cr, picture, theme);
  for (const MgTile *tile = picture->tiles; tile < end; tile++)
    {
      if (design->cells[tile->y][tile->x].piece != MG_UNCUT ||
          !mg_outline_shows (cr, mg_box_for_tile (*tile, 0)))
        continue;
      if (design->loose && tile->glaze == MG_GLAZE_PLAIN)
        mg_draw_cell (cr, *tile, theme);
      else
        draw_tile (cr, &design->spec->palette, *tile, theme);
    }

  draw_pieces (cr, design, mg_shape_has_glazes (picture), theme);
  for (const MgTile *tile = picture->tiles; tile < end; tile++)
    if (design->cells[tile->y][tile->x].clue && mg_outline_shows (cr, mg_box_for_tile (*tile, 0)))
      draw_clue_ring (cr, *tile);
  cairo_restore (cr);
}

/* The rules of a design as a level would have them, on its picture without the margins. */
typedef struct
{
  MgShape *board;
  MgCell origin;
  MgLevelSpec *spec; /* it owns the shapes of the fixed pieces */
  MgRuleSet *rules;
} Marks;

static Marks
gather_marks (const MgDesign *design)
{
  Marks self = { .spec = mg_design_list_sound_rules (design) };
  g_autoptr (MgShape) picture = mg_design_get_picture (design);

  self.board = mg_shape_trim (picture, &self.origin);

  g_autoptr (GArray) rules = mg_level_spec_list_rules (self.spec, self.origin);

  self.rules = mg_rule_set_new (self.board, (const MgRule *) rules->data, rules->len);
  return self;
}

static void
clear_marks (Marks *self)
{
  mg_rule_set_free (self->rules);
  mg_level_spec_free (self->spec);
  mg_shape_free (self->board);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Marks, clear_marks)

void
mg_draw_design_rules (cairo_t *cr, const MgDesign *design, MgTheme theme)
{
  g_auto (Marks) marks = gather_marks (design);
  g_autoptr (MgAudit) audit = mg_audit_new (marks.rules);
  MgMarking marking = { audit, &design->spec->palette, marks.board, theme };

  cairo_save (cr);
  cairo_translate (cr, marks.origin.x, marks.origin.y);
  mg_draw_rules_below (cr, &marking);
  mg_draw_rules_above (cr, &marking);
  cairo_restore (cr);
}

MgBox
mg_draw_get_design_bounds (const MgDesign *design)
{
  g_auto (Marks) marks = gather_marks (design);
  MgBox box = mg_draw_get_bounds (marks.rules);

  return (MgBox){
    MIN (marks.origin.x + box.left, -MG_DRAW_FRAME),
    MIN (marks.origin.y + box.top, -MG_DRAW_FRAME),
    MAX (marks.origin.x + box.right, design->width + MG_DRAW_FRAME),
    MAX (marks.origin.y + box.bottom, design->height + MG_DRAW_FRAME),
  };
}

void
mg_draw_design_margin (cairo_t *cr, const MgDesign *design, MgTheme theme)
{
  mg_outline_begin (cr);
  for (int y = 0; y < design->height; y++)
    for (int x = 0; x < design->width; x++)
      if (design->cells[y][x].glaze == MG_GLAZE_NONE &&
          mg_outline_shows (cr, (MgBox){ x, y, x + 1, y + 1 }))
        mg_outline_add_circle (cr, (MgPoint){ x + 0.5, y + 0.5 }, 0.07);
  mg_outline_fill (cr, mg_scheme_get (theme)->foreground, theme.high_contrast ? 0.6 : 0.2);
  cairo_restore (cr);
}

void
mg_draw_loose_pieces (cairo_t *cr,
                      const MgLevelSpec *spec,
                      double width,
                      double height,
                      MgTheme theme)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  MgCoat coat = { &spec->palette };
  double side = 1;

  for (guint i = 0; i < spec->pieces->len; i++)
    {
      MgSpecPiece *piece = &g_array_index (spec->pieces, MgSpecPiece, i);

      coat.glazed = coat.glazed || mg_shape_has_glazes (piece->shape);
      side = MAX (side, MAX (piece->shape->width, piece->shape->height) + MG_DRAW_SHADOW);
      for (guint n = 0; n < piece->count && pieces->len < MG_MAX_PIECES; n++)
        g_ptr_array_add (pieces, piece);
    }

  guint columns = MAX (1, (guint) ceil (sqrt (pieces->len * width / height)));
  guint rows = MAX (1, (pieces->len + columns - 1) / columns);
  double scale = MIN (width / columns, height / rows) / side;

  for (; coat.piece < pieces->len; coat.piece++)
    {
      const MgSpecPiece *piece = pieces->pdata[coat.piece];
      guint row = coat.piece / columns;

      cairo_save (cr);
      cairo_translate (cr, (coat.piece % columns + 0.5) * width / columns,
                       (row + 0.5) * height / rows);
      cairo_scale (cr, scale, scale);
      cairo_translate (cr, -piece->shape->width / 2.0, -piece->shape->height / 2.0);
      mg_draw_shape (cr, piece->shape, coat, piece->align == 2, (MgPieceLook){ 0 }, theme);
      cairo_restore (cr);
    }
}

void
mg_draw_spare_piece (cairo_t *cr,
                     const MgDesign *design,
                     guint index,
                     double width,
                     double height,
                     MgTheme theme)
{
  const MgSpecPiece *piece = &g_array_index (design->spares->pieces, MgSpecPiece, index);
  g_autoptr (MgLevelSpec) alone = mg_level_spec_new ();

  alone->palette = design->spec->palette;
  mg_level_spec_add_piece (alone, piece->shape, 1, piece->align);
  mg_draw_loose_pieces (cr, alone, MIN (width, height), MIN (width, height), theme);
}

void
mg_draw_swatch (cairo_t *cr, const MgPalette *palette, MgGlaze glaze, MgTheme theme)
{
  mg_outline_begin (cr);
  draw_tile (cr, palette, (MgTile){ 0, 0, glaze }, theme);
  cairo_restore (cr);
}
