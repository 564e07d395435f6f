/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-illustration.h"

#include "mg-draw-marks.h"
#include "mg-draw-pencil.h"
#include "mg-level-loader.h"
#include "mg-sprites.h"

#define CELL 46

/* The entries of the solution in how-to-play.mosaic. */
enum
{
  BLOCK,
  CORNER,
};

typedef struct
{
  MgIllustration subject;
  MgLevel *level;
} Scene;

static void
draw_piece (cairo_t *cr,
            const MgLevel *level,
            MgFit fit,
            MgPoint at,
            MgPieceLook look,
            MgTheme theme)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  mg_draw_piece (cr, level, level->kinds[fit.kind].first_piece, fit.orientation, look, theme);
  cairo_restore (cr);
}

static void
draw_placed (cairo_t *cr, const MgLevel *level, MgFit fit, MgTheme theme)
{
  MgPieceLook look = { mg_level_allows (level, fit) ? MG_RIM_CORRECT : MG_RIM_INCORRECT };

  draw_piece (cr, level, fit, (MgPoint){ fit.x, fit.y }, look, theme);
  mg_draw_rules (cr, level, &fit, 1, theme);
}

static void
draw_held (cairo_t *cr, const MgLevel *level, MgFit fit, MgPoint offset, MgTheme theme)
{
  cairo_save (cr);
  cairo_translate (cr, fit.x, fit.y);
  mg_draw_ghost (cr, level, level->kinds[fit.kind].first_piece, fit.orientation, theme);
  draw_piece (cr, level, fit, offset, (MgPieceLook){ .lifted = TRUE }, theme);
  cairo_restore (cr);
}

static MgFit
turn (MgFit fit, MgOrientation change)
{
  fit.orientation = mg_orientation_then (fit.orientation, change);
  return fit;
}

/* Centres the board, and makes a cell the unit. */
static MgTheme
enter_board (GtkDrawingArea *area, cairo_t *cr, int width, int height, const MgShape *board)
{
  cairo_translate (cr, (width - board->width * CELL) / 2.0, (height - board->height * CELL) / 2.0);
  cairo_scale (cr, CELL, CELL);

  return mg_canvas_for_widget (GTK_WIDGET (area), CELL).theme;
}

static void
draw_example (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Scene *scene = data;

  mg_draw_board (cr, scene->level, enter_board (area, cr, width, height, scene->level->board));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Scene *scene = data;
  const MgLevel *level = scene->level;
  MgFit block = level->solution->fits[BLOCK];
  MgFit corner = level->solution->fits[CORNER];
  MgTheme theme = enter_board (area, cr, width, height, level->board);

  if (scene->subject != MG_ILLUSTRATION_TURN)
    mg_draw_board (cr, level, theme);

  switch (scene->subject)
    {
    case MG_ILLUSTRATION_DRAG:
      draw_placed (cr, level, block, theme);
      draw_held (cr, level, corner, (MgPoint){ 0.7, 0.3 }, theme);
      break;
    case MG_ILLUSTRATION_TURN:
      cairo_scale (cr, 0.75, 0.75);
      for (MgOrientation turns = 0; turns < 3; turns++)
        draw_piece (cr, level, turn (corner, turns), (MgPoint){ 2.5 * turns - 0.83, 0.33 },
                    (MgPieceLook){ .selected = turns == 2 }, theme);
      break;
    case MG_ILLUSTRATION_CLUES:
      draw_placed (cr, level, block, theme);
      draw_placed (cr, level, turn (corner, MG_TURN_HALF), theme);
      break;
    case MG_ILLUSTRATION_SLOTS:
      mg_draw_slots (cr, level, theme);
      draw_held (cr, level, block, (MgPoint){ -0.6, 0.3 }, theme);
      break;
    default:
      draw_placed (cr, level, block, theme);
      mg_draw_supposed_piece (cr, level, corner, 0.75, theme);
      mg_draw_fit_mark (cr, level, corner, MG_MARK_RIGHT);
      mg_draw_cell_mark (cr, (MgCell){ 3, 0 }, MG_MARK_LOOK);
    }
}

static void
draw_tool (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Scene *scene = data;
  const MgLevel *level = scene->level;
  MgFit block = level->solution->fits[BLOCK];
  MgFit corner = level->solution->fits[CORNER];
  MgPoint at = { corner.x, corner.y };
  MgCell cell = { 2, 1 };
  MgTheme theme = enter_board (area, cr, width, height, level->board);

  mg_draw_board (cr, level, theme);
  if (scene->subject != MG_ILLUSTRATION_NOTES)
    draw_piece (cr, level, block, (MgPoint){ block.x, block.y }, (MgPieceLook){ 0 }, theme);

  switch (scene->subject)
    {
    case MG_ILLUSTRATION_INSPECT:
      mg_draw_inspected (cr, cell, theme);
      break;
    case MG_ILLUSTRATION_WAYS:
      mg_draw_way_on_show (cr, level, level->kinds[corner.kind].first_piece, corner, FALSE, theme);
      mg_draw_way_count (cr, cell, 1, theme);
      break;
    case MG_ILLUSTRATION_NOTES:
      mg_draw_note (cr, level, (MgNoteSpot){ { 2, 0 } }, 's', theme);
      mg_draw_note (cr, level, mg_note_spot_for_edge ((MgCell){ 1, 0 }, (MgCell){ 1, 0 }),
                    MG_NOTE_SEAM, theme);
      mg_draw_note (cr, level, mg_note_spot_for_edge ((MgCell){ 1, 0 }, (MgCell){ 0, 1 }),
                    MG_NOTE_JOIN, theme);
      break;
    case MG_ILLUSTRATION_SUPPOSE:
      draw_piece (cr, level, corner, at, (MgPieceLook){ .supposed = TRUE }, theme);
      break;
    default:
      draw_piece (cr, level, turn (corner, MG_TURN_HALF), at, (MgPieceLook){ MG_RIM_INCORRECT },
                  theme);
    }
}

static void
scene_free (gpointer data)
{
  Scene *scene = data;

  mg_level_unref (scene->level);
  g_free (scene);
}

static MgLevel *
load_level (void)
{
  g_autoptr (GFile) file = g_file_new_for_uri ("resource://" APP_PATH "/how-to-play.mosaic");

  return mg_level_load (file, NULL, NULL, NULL);
}

/* Takes the level of @scene. */
static GtkWidget *
new_area (Scene scene, GtkDrawingAreaDrawFunc func)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 6 * CELL, "content-height", 3 * CELL,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), func, g_memdup2 (&scene, sizeof scene),
                                  scene_free);
  mg_canvas_watch (area);

  return area;
}

GtkWidget *
mg_illustration_new (MgIllustration subject)
{
  return new_area ((Scene){ subject, load_level () },
                   subject < MG_ILLUSTRATION_INSPECT ? draw : draw_tool);
}

GtkWidget *
mg_illustration_new_for_rule (const MgRuleClass *klass)
{
  static const MgRule examples[] = {
    { &mg_rule_seam, { 1, 0 }, { 2, 0 } },
    { &mg_rule_seam, { 3, 0 }, { 3, 1 } },
    { &mg_rule_join, { 1, 0 }, { 1, 1 } },
    { &mg_rule_join, { 2, 0 }, { 3, 0 } },
    { &mg_rule_size, { 1, 0 }, .number = 4 },
    { &mg_rule_size, { 3, 1 }, .number = 1 },
    { &mg_rule_spare },
    { &mg_rule_mirror, .axis = MG_AXIS_ROW },
    { &mg_rule_tally, .axis = MG_AXIS_ROW, .line = 0, .number = 3, .glaze = 's' },
    { &mg_rule_tally, .axis = MG_AXIS_ROW, .line = 1, .number = 1, .glaze = 'r' },
  };
  g_autoptr (MgLevel) plain = load_level ();
  MgLevelSpec *spec = mg_level_spec_copy (plain->spec);
  MgSpecPiece *block = &g_array_index (spec->pieces, MgSpecPiece, BLOCK);

  mg_shape_free (spec->board);
  spec->board = mg_shape_new (4, 2, "s#####r#");
  g_array_set_size (spec->solution, 0);
  block->align = 1;
  block->is_fixed = klass->form == MG_RULE_FORM_PIECE;
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    if (examples[i].klass == klass)
      g_array_append_val (spec->rules, examples[i]);

  return new_area ((Scene){ .level = mg_level_new (spec, NULL) }, draw_example);
}
