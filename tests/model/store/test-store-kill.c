/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Kills a child process while it saves. MG_KILL_ROUNDS sets how many times. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "mg-test-levels.h"
#include "mg-test-store.h"

#define DEFAULT_ROUNDS 40
#define MAX_MOVES 5000

static const char *program;

static MgLevel *
new_level (void)
{
  return mg_test_level ("####/####/####", "ab cd ef gh ij kl", TRUE);
}

static guint
count_moves (MgGame *game)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (MgMove));

  return mg_history_save (mg_game_get_history (game), G_MAXINT, moves);
}

/* Which move comes next depends only on the moves so far, so the parent can follow. */
static void
make_next_move (MgGame *game)
{
  MgRandom random = MG_RANDOM_INIT (count_moves (game));

  while (!mg_game_play (game, mg_test_random_move (&random, mg_game_get_level (game))))
    ;
}

/* Prints the number of moves on disk each time that it is known. The main thread does the flushing
 * or waits for the worker to, whichever is first. */
static int
run_child (const char *folder)
{
  g_autoptr (MgLevel) level = new_level ();
  g_autoptr (MgStore) store = mg_store_new (folder);
  g_autoptr (MgSession) session = mg_test_store_open (store, level, 0);
  MgGame *game = mg_session_get_game (session);

  for (guint i = 0; i < MAX_MOVES; i++)
    {
      printf ("%u\n", count_moves (game));
      fflush (stdout);
      make_next_move (game);
      mg_store_flush (store);
    }

  return EXIT_SUCCESS;
}

/* Returns the last number that the child printed. */
static guint
run_and_kill (const char *folder, MgRandom *random)
{
  g_autoptr (GSubprocess) child =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "--child", folder, NULL);
  g_autoptr (GDataInputStream) lines =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (child));
  guint lines_to_live = 1 + mg_random_below (random, 3);
  guint n_saved = 0;
  char *line;

  while ((line = g_data_input_stream_read_line (lines, NULL, NULL, NULL)) != NULL)
    {
      n_saved = g_ascii_strtoull (line, NULL, 10);
      g_free (line);
      if (--lines_to_live == 0)
        {
          g_usleep (mg_random_below (random, 3000));
          g_subprocess_force_exit (child);
        }
    }

  g_assert_true (g_subprocess_wait (child, NULL, NULL));
  g_assert_true (g_subprocess_get_if_signaled (child));
  g_assert_cmpint (g_subprocess_get_term_sig (child), ==, SIGKILL);

  return n_saved;
}

static void
check_resumed (MgTestStore *self, MgLevel *level, MgGame *twin, guint n_saved)
{
  g_autoptr (MgSession) session = mg_test_store_open (self->store, level, 0);
  MgGame *game = mg_session_get_game (session);
  guint n_moves = count_moves (game);

  g_assert_cmpuint (n_moves, >=, n_saved);
  g_assert_cmpuint (n_moves, <=, n_saved + 1);
  while (count_moves (twin) < n_moves)
    make_next_move (twin);
  g_assert_true (mg_position_equal (mg_game_get_position (game), mg_game_get_position (twin)));
  g_assert_cmpuint (mg_test_store_count_problems (self), ==, 0);
  g_assert_cmpuint (g_list_model_get_n_items (mg_store_get_entries (self->store)), ==, 1);
}

static void
test_costs_at_most_the_last_move (MgTestStore *self, gconstpointer data)
{
  const char *wanted = g_getenv ("MG_KILL_ROUNDS");
  guint n_rounds = wanted != NULL ? g_ascii_strtoull (wanted, NULL, 10) : DEFAULT_ROUNDS;
  g_autoptr (MgLevel) level = new_level ();
  g_autoptr (MgGame) twin = mg_game_new (level);
  MgRandom random = MG_RANDOM_INIT (1);

  for (guint round = 0; round < n_rounds; round++)
    {
      mg_test_store_quit (self);

      guint n_saved = run_and_kill (self->folder, &random);

      mg_test_store_start (self);
      check_resumed (self, level, twin, n_saved);
    }
  g_assert_cmpuint (count_moves (twin), >, 0);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--child"))
    return run_child (argv[2]);

  program = argv[0];
  g_test_init (&argc, &argv, NULL);
  mg_test_store_add ("/store-kill/costs-at-most-the-last-move", test_costs_at_most_the_last_move);
  return g_test_run ();
}
