/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the solver's answers on levels of its own making, or on the level files that it is given.
 * It fails if two answers disagree, and only reports a missed target. */

#include "mg-count.h"
#include "mg-descent.h"
#include "mg-hint.h"
#include "mg-level-file.h"
#include "mg-repair.h"
#include "mg-test-levels.h"
#include "mg-timing.h"

#include <gio/gio.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>

#define ANSWER_MS 100
#define FIRST_SOLUTION_MS 1000
#define ENGINE_FACTOR 3
#define ENGINE_MARGIN_MS 20
#define PATIENCE_MS 2000

#define N_POSITIONS 25
#define MAX_STRAY_PIECES 4
#define MAX_UNDECIDED 2
#define CLUES_PER_TRY 8

static const struct
{
  const char *name;
  int width;
  int height;
  const char *pieces;
  gboolean flip;
} packings[] = {
  { "pentominoes 6x10", 10, 6, MG_TEST_PENTOMINOES, TRUE },
  { "pentominoes 3x20", 20, 3, MG_TEST_PENTOMINOES, TRUE },
  { "pentominoes and square 8x8", 8, 8, MG_TEST_PENTOMINOES " ##/##", TRUE },
  { "Y pentominoes 10x15", 15, 10, "####/.#..*30", TRUE },
  { "T tetrominoes 10x10", 10, 10, "###/.#.*25", TRUE },
  { "T tetrominoes 12x12", 12, 12, "###/.#.*36", TRUE },
  { "L tetrominoes 6x10", 10, 6, "###/#..*15", TRUE },
  { "dominoes 16x32", 32, 16, "##*256", FALSE },
};

typedef struct
{
  GArray *verdicts;
  GArray *hints;
  guint n_undecided;
} Answers;

static MgStop patience;

static void
lose_patience (int signal_number)
{
  mg_stop_request (&patience);
}

/* A deadline would depend on the machine's load, so this stop is due after @ms of CPU time. */
static const MgStop *
wait_for (double ms)
{
  gint64 micros = (gint64) (1000 * MIN (ms, PATIENCE_MS)) + 1;
  struct itimerval timer = { .it_value = { micros / G_USEC_PER_SEC, micros % G_USEC_PER_SEC } };

  setitimer (ITIMER_VIRTUAL, &timer, NULL);
  patience = (MgStop){ 0 };
  return &patience;
}

/* A copy whose file gives @solution, or none if that is NULL. */
static MgLevel *
set_solution (const MgLevel *level, const MgSolution *solution)
{
  MgLevelSpec *spec = mg_level_spec_copy (level->spec);

  g_array_set_size (spec->solution, 0);
  if (solution != NULL)
    {
      g_array_unref (spec->solution);
      spec->solution = mg_level_spell_solution (level, solution);
    }

  return mg_test_build (spec);
}

static MgGrade
rate (MgLevel *level)
{
  g_autoptr (MgSolver) solver = mg_solver_new (level);
  MgRating rating;

  mg_solver_rate (solver, NULL, &rating);
  return rating.grade;
}

static MgLevelSpec *
paint_picture (MgRandom *random, int side, guint n_glazes)
{
  MgLevelSpec *picture = mg_level_spec_new ();
  MgGlaze grid[MG_MAX_CELLS];

  for (int i = 0; i < side * side; i++)
    grid[i] = (MgGlaze) ('a' + mg_random_below (random, n_glazes));
  picture->board = mg_shape_new (side, side, grid);

  return picture;
}

/* A level of @picture with every clue showing, which the steps of @grade are likely to finish. */
typedef MgLevel *(*Cutter) (const MgLevelSpec *picture, MgRandom *random, MgGrade grade);

static MgLevel *
cut_like_generator (const MgLevelSpec *picture, MgRandom *random, MgGrade grade)
{
  MgLevel *level = NULL;

  while (level == NULL)
    {
      MgCut *cut = mg_cut_new (picture, random, FALSE);
      guint n_recuts = 1000;

      if (cut != NULL)
        level = mg_repair (cut, NULL, NULL, (MgAllowance){ grade }, random, &n_recuts, NULL);
    }

  return level;
}

/* Halves each block of 4×2 cells, which gives the largest board the most pieces that it may have.
 */
static MgLevel *
cut_into_tetrominoes (const MgLevelSpec *picture, MgRandom *random, MgGrade grade)
{
  static const char *const cuts[] = { "00001111", "00110011", "00010111", "01110001" };
  const MgShape *board = picture->board;
  MgLevelSpec *spec = mg_level_spec_copy (picture);

  for (int block = 0; block < (int) board->n_tiles / 8; block++)
    {
      const char *cut = cuts[mg_random_below (random, G_N_ELEMENTS (cuts))];
      MgCell at = { block * 4 % board->width, block * 4 / board->width * 2 };

      for (int half = '0'; half <= '1'; half++)
        {
          MgGlaze grid[] = "........";

          for (int i = 0; i < 8; i++)
            if (cut[i] == half)
              grid[i] = mg_shape_at (board, at.x + i % 4, at.y + i / 4);

          g_autoptr (MgShape) shape = mg_shape_new (4, 2, grid);

          mg_level_spec_add_piece (spec, shape, 1, 1);
        }
    }

  return mg_test_build (spec);
}

static MgLevel *
hide_clues (const MgLevel *level, MgRandom *random)
{
  MgLevelSpec *spec = mg_level_spec_copy (level->spec);
  g_autoptr (MgShape) board = spec->board;
  g_autofree MgGlaze *grid = g_strdup (board->grid);

  for (guint i = 0; i < CLUES_PER_TRY; i++)
    grid[mg_random_below (random, board->n_tiles)] = MG_GLAZE_PLAIN;
  spec->board = mg_shape_new (board->width, board->height, grid);

  return mg_test_build (spec);
}

/* The generator tries clues one by one, which is too slow at the format's limits. */
static MgLevel *
make_level (MgRandom *random, int side, guint n_glazes, Cutter cut, MgGrade grade)
{
  for (;;)
    {
      g_autoptr (MgLevelSpec) picture = paint_picture (random, side, n_glazes);
      g_autoptr (MgLevel) level = cut (picture, random, grade);

      for (int i = 0; i < 2 * side * side / CLUES_PER_TRY; i++)
        {
          g_autoptr (MgLevel) thinner = hide_clues (level, random);
          MgGrade reached = rate (thinner);

          if (reached != MG_GRADE_NONE && reached <= grade)
            {
              mg_level_unref (level);
              level = g_steal_pointer (&thinner);
            }
        }

      g_autoptr (MgSolver) solver = mg_solver_new (level);
      MgSolution solution;

      if (rate (level) == grade &&
          mg_solver_find (solver, NULL, 0, NULL, &solution) == MG_SOLUTIONS_ONE)
        return set_solution (level, &solution);
    }
}

static void
lay (MgPosition *position, MgFit fit)
{
  mg_position_apply (position, mg_move_place (mg_position_find_unplaced (position, fit.kind), fit));
}

/* Some of @solution, and then up to @n_strays pieces wherever they break no rule. */
static MgPosition *
make_position (MgSolver *solver, const MgSolution *solution, guint n_strays, MgRandom *random)
{
  const MgCandidates *candidates = mg_solver_get_candidates (solver, NULL);
  g_autoptr (MgCover) cover = mg_cover_new (candidates);
  MgPosition *position = mg_position_new (mg_solver_get_level (solver));
  guint n_right = mg_random_below (random, MAX (solution->n_fits, 1));
  guint order[MG_MAX_PIECES];

  for (guint i = 0; i < solution->n_fits; i++)
    order[i] = i;
  mg_random_shuffle (random, order, solution->n_fits);
  for (guint i = 0; i < n_right; i++)
    if (mg_cover_place_fit (cover, solution->fits[order[i]]))
      lay (position, solution->fits[order[i]]);

  for (guint i = 0; i < candidates->n_fits && n_strays > 0; i++)
    {
      MgFit fit = candidates->fits[mg_random_below (random, candidates->n_fits)];

      if (mg_cover_place_fit (cover, fit))
        {
          lay (position, fit);
          n_strays--;
        }
    }

  return position;
}

/* Each question goes to a solver that knows nothing yet, as the first after opening a level does.
 */
static void
ask_about (const MgPosition *position, Answers *answers)
{
  g_autoptr (MgSolver) judge = mg_solver_new (mg_position_get_level (position));
  g_autoptr (MgSolver) hinter = mg_solver_new (mg_position_get_level (position));
  MgFit fits[MG_MAX_PIECES];
  guint n_fits = mg_position_list_fits (position, fits);
  const MgStop *stop = wait_for (PATIENCE_MS);
  double start = mg_timing_read_clock ();
  MgSolutions found = mg_solver_find (judge, fits, n_fits, stop, NULL);
  MgHint hint;

  mg_timing_record (answers->verdicts, start);
  stop = wait_for (PATIENCE_MS);
  start = mg_timing_read_clock ();

  gboolean has_hint = mg_hint_find (hinter, position, stop, &hint);

  mg_timing_record (answers->hints, start);
  if (found == MG_SOLUTIONS_UNKNOWN || !has_hint)
    answers->n_undecided++;
  else if ((found == MG_SOLUTIONS_ONE) !=
           (hint.type == MG_HINT_STEP || hint.type == MG_HINT_SEARCH))
    g_error ("a verdict and a hint disagree on level %s", mg_position_get_level (position)->id);
}

/* On an ungraded level the strays lie alone, since an emptier board is the harder question. */
static void
ask_about_positions (MgLevel *level, Answers *answers)
{
  g_autoptr (MgSolver) solver = mg_solver_new (level);
  MgRandom random = MG_RANDOM_INIT (level->n_pieces);
  MgSolution solution = { 0 };
  gboolean is_graded = rate (level) != MG_GRADE_NONE;

  if (is_graded)
    mg_solver_find (solver, NULL, 0, NULL, &solution);

  for (guint i = 0; i < N_POSITIONS && answers->n_undecided < MAX_UNDECIDED; i++)
    {
      guint n_strays = is_graded && i % 2 == 0 ? 0 : 1 + i / 2 % MAX_STRAY_PIECES;
      g_autoptr (MgPosition) position = make_position (solver, &solution, n_strays, &random);

      if (!mg_position_is_solved (position))
        ask_about (position, answers);
    }
}

static void
print_time (double ms, double target_ms)
{
  g_print (" %7.1f%c", ms, ms > target_ms ? '!' : ' ');
}

static void
time_positions (MgLevel *level, MgLevel *bare)
{
  g_autoptr (GArray) verdicts = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) hints = g_array_new (FALSE, FALSE, sizeof (double));
  Answers answers = { verdicts, hints };
  double target_ms = rate (level) != MG_GRADE_NONE ? ANSWER_MS : INFINITY;

  ask_about_positions (bare, &answers);
  if (level->solution != NULL)
    ask_about_positions (level, &answers);

  if (hints->len > 0)
    {
      print_time (mg_timing_get_percentile (verdicts, 99), target_ms);
      print_time (mg_timing_get_percentile (hints, 99), target_ms);
    }
  g_print (" %4u/%u\n", answers.n_undecided, hints->len);
}

/* Each engine starts from the candidates, and returns whether it tells none, one and many apart. */
typedef gboolean (*Engine) (const MgCandidates *candidates, const MgStop *stop);

static gboolean
deduce (const MgCandidates *candidates, const MgStop *stop)
{
  g_autoptr (MgDeduction) deduction = mg_deduction_new (candidates, stop);

  return mg_deduction_run (deduction, (MgAllowance){ MG_GRADE_EXPERT }).grade != MG_GRADE_NONE;
}

static gboolean
descend (const MgCandidates *candidates, const MgStop *stop)
{
  g_autoptr (MgCover) cover = mg_cover_new (candidates);
  MgFinds finds = { candidates->level, 2 };
  g_autoptr (MgDescent) descent = mg_descent_new (cover, &finds);

  return mg_descent_run (descent, MG_WORK_UNLIMITED, stop);
}

static gboolean
count (const MgCandidates *candidates, const MgStop *stop)
{
  g_autoptr (MgCover) cover = mg_cover_new (candidates);
  g_autofree MgSymmetries *symmetries = mg_symmetries_new (candidates->level);
  MgCountOptions options = { .n_threads = 1, .stop = stop };
  guint64 n_solutions;

  return mg_count (cover, symmetries, &options, &n_solutions) != MG_COUNT_STOPPED;
}

/* Infinite if no engine decides @level in time. */
static double
time_fastest_engine (const MgLevel *level)
{
  static const Engine engines[] = { deduce, descend, count };
  double fastest = INFINITY;

  for (guint i = 0; i < G_N_ELEMENTS (engines); i++)
    {
      const MgStop *stop = wait_for (fastest);
      double start = mg_timing_read_clock ();
      g_autoptr (MgCandidates) candidates = mg_candidates_new (level, NULL, NULL);

      if (engines[i](candidates, stop))
        fastest = MIN (fastest, mg_timing_read_clock () - start);
    }

  return fastest;
}

typedef enum
{
  QUESTION_CHECK,
  QUESTION_SOLVE,
  QUESTION_FIND,
} Question;

static MgSolutions
time_question (MgLevel *level, Question question, double target_ms)
{
  g_autoptr (MgSolver) solver = mg_solver_new (level);
  const MgStop *stop = wait_for (PATIENCE_MS);
  MgSolution solution;
  double start = mg_timing_read_clock ();
  MgSolutions found = question == QUESTION_CHECK   ? mg_solver_classify (solver, stop, NULL, NULL)
                      : question == QUESTION_SOLVE ? mg_solver_solve (solver, stop, &solution)
                                                   : mg_solver_find (solver, NULL, 0, stop, NULL);

  if (found == MG_SOLUTIONS_UNKNOWN)
    g_print (" %7s!", "unknown");
  else
    print_time (mg_timing_read_clock () - start, target_ms);

  return found;
}

static void
time_level (const char *name, MgLevel *level)
{
  g_autoptr (MgLevel) bare = set_solution (level, NULL);
  double engine_ms = time_fastest_engine (bare);
  double target_ms = ENGINE_FACTOR * engine_ms + ENGINE_MARGIN_MS;
  guint n_none = 0;
  guint n_some = 0;

  g_print ("%-36.36s %6u", name, level->n_pieces);
  print_time (engine_ms, INFINITY);
  for (Question question = QUESTION_CHECK; question <= QUESTION_FIND; question++)
    {
      MgSolutions found =
          time_question (bare, question, question == QUESTION_FIND ? FIRST_SOLUTION_MS : target_ms);

      n_none += found == MG_SOLUTIONS_NONE;
      n_some += found > MG_SOLUTIONS_NONE;
    }
  if (n_none > 0 && n_some > 0)
    g_error ("the answers disagree on whether %s has a solution", name);

  time_positions (level, bare);
}

static void
time_own_levels (void)
{
  static const struct
  {
    int side;
    guint n_glazes;
    Cutter cut;
    MgGrade top_grade;
  } pictures[] = {
    { 12, 3, cut_like_generator, MG_GRADE_EXPERT },
    { 20, 3, cut_like_generator, MG_GRADE_EXPERT },
    { 32, 8, cut_like_generator, MG_GRADE_EXPERT },
    { 32, 12, cut_into_tetrominoes, MG_GRADE_HARD },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pictures); i++)
    for (MgGrade grade = MG_GRADE_EASY; grade <= pictures[i].top_grade; grade++)
      {
        MgRandom random = MG_RANDOM_INIT (i * MG_N_GRADES + grade);
        int side = pictures[i].side;
        g_autoptr (MgLevel) level =
            make_level (&random, side, pictures[i].n_glazes, pictures[i].cut, grade);
        g_autofree char *name = g_strdup_printf ("%dx%d, %u glazes, %s", side, side,
                                                 pictures[i].n_glazes, mg_grade_to_string (grade));

        time_level (name, level);
      }

  for (guint i = 0; i < G_N_ELEMENTS (packings); i++)
    {
      g_autoptr (MgLevel) level = mg_test_rectangle (packings[i].width, packings[i].height,
                                                     packings[i].pieces, packings[i].flip);

      time_level (packings[i].name, level);
    }
}

static gboolean
time_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (GBytes) contents = g_file_load_bytes (file, NULL, NULL, &error);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (MgLevel) level =
      contents != NULL ? mg_level_file_read (contents, name, NULL, &error) : NULL;

  if (level != NULL)
    time_level (name, level);
  else
    g_printerr ("%s: %s\n", name, error->message);

  return level != NULL;
}

int
main (int argc, char **argv)
{
  gboolean passed = TRUE;

  sigaction (SIGVTALRM, &(struct sigaction){ .sa_handler = lose_patience }, NULL);
  g_print ("%-46s%-38s%s\n", "ms of CPU time; ! is a missed target", "the empty board",
           "positions, 99th percentile");
  g_print ("%-36s pieces  engine    check    solve    first  verdict     hint  undecided\n",
           "level");
  if (argc == 1)
    time_own_levels ();
  for (int i = 1; i < argc; i++)
    passed &= time_file (argv[i]);

  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
