/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times Inspect and Ways for every empty cell and every tray piece of every campaign level, on the
 * empty board and half way to the solution. */

#include "campaign-resources.h"
#include "mg-campaign-index.h"
#include "mg-level-file.h"
#include "mg-thinker.h"
#include "mg-timing.h"

#define FRAME_MS 16

typedef struct
{
  GArray *inspect;
  GArray *cell_ways;
  GArray *piece_ways;
} Times;

static void
time_cells (MgThinker *thinker, MgThinkTools tool, GArray *times)
{
  MgGame *game = mg_thinker_get_game (thinker);
  const MgShape *floor = mg_game_get_level (game)->floor;

  mg_game_select (game, MG_NO_PIECE);
  mg_thinker_open (thinker, tool);
  for (guint i = 0; i < floor->n_tiles; i++)
    {
      MgCell cell = { floor->tiles[i].x, floor->tiles[i].y };
      double start = mg_timing_read_clock ();

      mg_thinker_inspect (thinker, &cell);
      if (mg_thinker_get_cell (thinker) != NULL)
        mg_timing_record (times, start);
    }
}

static void
time_pieces (MgThinker *thinker, GArray *times)
{
  MgGame *game = mg_thinker_get_game (thinker);

  mg_thinker_open (thinker, MG_THINK_WAYS);
  for (guint piece = 0; piece < mg_game_get_level (game)->n_pieces; piece++)
    {
      double start = mg_timing_read_clock ();

      mg_game_select (game, (int) piece);
      if (mg_thinker_get_ways (thinker) != NULL)
        mg_timing_record (times, start);
    }
}

static void
time_level (const MgIndexLevel *index, Times times)
{
  g_autofree char *path = g_strconcat (MG_INDEX_FOLDER, index->file, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (MgLevel) level = mg_level_file_read (bytes, NULL, NULL, NULL);
  g_autoptr (MgGame) game = mg_game_new (level);
  g_autoptr (MgThinker) thinker = mg_thinker_new (game);

  g_object_set (game, "guided", FALSE, NULL);
  for (guint i = 0; i < level->solution->n_fits; i++)
    {
      MgFit fit = level->solution->fits[i];

      if (i == 0 || i == level->solution->n_fits / 2)
        {
          time_cells (thinker, MG_THINK_NONE, times.inspect);
          time_cells (thinker, MG_THINK_WAYS, times.cell_ways);
          time_pieces (thinker, times.piece_ways);
        }
      mg_game_play (
          game,
          mg_move_place (mg_position_find_unplaced (mg_game_get_position (game), fit.kind), fit));
    }
}

static void
report (const char *question, GArray *times)
{
  double slowest = mg_timing_get_percentile (times, 100);

  g_print ("%-16s %7u answers, median %.3f ms, 99th percentile %.3f ms, slowest %.3f ms%s\n",
           question, times->len, mg_timing_get_percentile (times, 50),
           mg_timing_get_percentile (times, 99), slowest,
           slowest > FRAME_MS ? " (more than a frame)" : "");
}

int
main (void)
{
  g_autoptr (GArray) inspect = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) cell_ways = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) piece_ways = g_array_new (FALSE, FALSE, sizeof (double));

  mg_campaign_register_resource ();
  for (guint chapter = 0; chapter < mg_index_n_chapters; chapter++)
    for (guint i = 0; i < mg_index_chapters[chapter].n_levels; i++)
      time_level (&mg_index_chapters[chapter].levels[i], (Times){ inspect, cell_ways, piece_ways });

  report ("Inspect", inspect);
  report ("Ways of a cell", cell_ways);
  report ("Ways of a piece", piece_ways);

  return 0;
}
