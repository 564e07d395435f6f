/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-command.h"
#include "mg-input.h"
#include "mg-level-file.h"
#include "mg-options.h"
#include "mg-output.h"
#include "mg-solver.h"

static gboolean as_json;

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print the solution as a level file gives it") },
  MG_OPTION_TIMEOUT,
  G_OPTION_ENTRY_NULL,
};

static void
print_json (const GArray *placements)
{
  mg_output_print ("{\"solution\": [\n");
  for (guint i = 0; i < placements->len; i++)
    {
      g_autofree char *entry =
          mg_level_file_write_placement (&g_array_index (placements, MgSpecPlacement, i));

      mg_output_print ("  %s%s\n", entry, i + 1 < placements->len ? "," : "");
    }
  mg_output_print ("]}\n");
}

typedef struct
{
  guint number; /* of the piece, from 1 in the file's order; 0 off the board */
  MgGlaze glaze;
} SolvedCell;

static void
lay_piece (SolvedCell *cells, const MgLevelSpec *spec, MgSpecPlacement at, guint number)
{
  const MgSpecPiece *piece = &g_array_index (spec->pieces, MgSpecPiece, at.piece);
  g_autoptr (MgShape) shape = mg_shape_orient (piece->shape, at.orientation);

  for (const MgTile *tile = shape->tiles; tile < shape->tiles + shape->n_tiles; tile++)
    cells[(at.y + tile->y) * spec->board->width + at.x + tile->x] =
        (SolvedCell){ number, tile->glaze };
}

/* A piece that is left over keeps its number. */
static SolvedCell *
lay_out (const MgLevelSpec *spec, const GArray *placements)
{
  SolvedCell *cells = g_new0 (SolvedCell, (gsize) spec->board->width * spec->board->height);
  guint next_numbers[MG_MAX_PIECES] = { 0 };

  for (guint i = 0, number = 1; i < spec->pieces->len; i++)
    {
      const MgSpecPiece *piece = &g_array_index (spec->pieces, MgSpecPiece, i);

      if (piece->is_fixed)
        lay_piece (cells, spec, (MgSpecPlacement){ i, piece->at.x, piece->at.y }, number);
      next_numbers[i] = number;
      number += piece->count;
    }

  for (guint i = 0; i < placements->len; i++)
    {
      MgSpecPlacement at = g_array_index (placements, MgSpecPlacement, i);

      lay_piece (cells, spec, at, next_numbers[at.piece]++);
    }

  return cells;
}

/* The pieces by number and, beside them if there are glazes, the picture. */
static void
print_board (const MgLevel *level, const GArray *placements)
{
  const MgShape *board = level->spec->board;
  g_autofree SolvedCell *cells = lay_out (level->spec, placements);
  guint n_pieces = level->n_pieces + level->rules->laid->len;
  int digits = 1 + (n_pieces >= 10) + (n_pieces >= 100);

  for (int y = 0; y < board->height; y++)
    {
      g_autoptr (GString) numbers = g_string_new (NULL);
      g_autoptr (GString) picture = g_string_new ("    ");

      for (int x = 0; x < board->width; x++)
        {
          SolvedCell cell = cells[y * board->width + x];

          if (cell.number == 0)
            g_string_append_printf (numbers, " %*c", digits, MG_GLAZE_NONE);
          else
            g_string_append_printf (numbers, " %*u", digits, cell.number);
          g_string_append_c (picture, cell.number == 0 ? MG_GLAZE_NONE : cell.glaze);
        }

      mg_output_print ("%s%s\n", numbers->str + 1, level->glazed ? picture->str : "");
    }
}

static MgExit
run (const char *const *paths)
{
  g_autoptr (MgLevel) level = mg_input_load_level (paths[0]);

  if (level == NULL)
    return MG_EXIT_ERROR;

  g_autoptr (MgSolver) solver = mg_solver_new (level);
  MgSolution solution;
  MgStop stop = mg_options_start_timeout ();
  MgSolutions solutions = mg_solver_solve (solver, &stop, &solution);

  if (solutions != MG_SOLUTIONS_ONE)
    return mg_output_report_search (paths[0], solutions);

  g_autoptr (GArray) placements = mg_level_spell_solution (level, &solution);

  if (as_json)
    print_json (placements);
  else
    print_board (level, placements);

  return MG_EXIT_DONE;
}

const MgCommand mg_command_solve = {
  .name = "solve",
  .operands = N_ ("FILE"),
  .summary = N_ ("Print a solution of a level"),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
