/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-fuzz.h"

#include "mg-booklet.h"
#include "mg-draw.h"
#include "mg-level-file.h"
#include "mg-share-code.h"
#include "mg-solver.h"
#include "mg-test-levels.h"

#define N_ACTIONS 24
#define SEARCH_MICROSECONDS 10000
#define CANVAS_PIXELS 24
#define PAGE_POINTS 500

void
mg_fuzz_check_message (const char *message)
{
  g_assert_cmpstr (message, !=, "");
  g_assert_true (g_utf8_validate (message, -1, NULL));
  for (const char *at = message; *at != '\0'; at = g_utf8_next_char (at))
    g_assert_false (g_unichar_iscntrl (g_utf8_get_char (at)));
}

gboolean
mg_fuzz_check_refusal (const GError *error)
{
  g_assert_nonnull (error);
  mg_fuzz_check_message (error->message);

  return FALSE;
}

char *
mg_fuzz_dup_text (GBytes *input)
{
  gsize size;
  const char *data = g_bytes_get_data (input, &size);

  return g_strndup (size > 0 ? data : "", size);
}

GBytes *
mg_fuzz_take_text (char *text)
{
  return g_bytes_new_take (text, strlen (text));
}

static MgStop
stop_soon (void)
{
  return (MgStop){ .deadline = g_get_monotonic_time () + SEARCH_MICROSECONDS };
}

static void
follow_hint (MgGame *game)
{
  MgStop stop = stop_soon ();
  MgHint hint;

  if (mg_game_get_solved (game) ||
      !mg_hint_find (mg_game_get_solver (game), mg_game_get_position (game), &stop, &hint) ||
      hint.type == MG_HINT_UNSOLVABLE)
    return;

  g_assert_true (mg_game_play (game, mg_hint_is_about_mistake (&hint)
                                         ? mg_move_to_tray (hint.piece, hint.fit.orientation)
                                         : mg_move_place (hint.piece, hint.fit)));
}

static void
act (MgGame *game, MgRandom *random)
{
  static const MgOrientation changes[] = { MG_TURN_RIGHT, MG_TURN_LEFT, MG_FLIPPED };
  MgMove move = mg_random_below (random, 4) == 0
                    ? mg_test_random_mark (random, mg_game_get_level (game))
                    : mg_test_random_move (random, mg_game_get_level (game));
  MgPoint point = { move.x + 0.7, move.y + 0.2 };

  switch (mg_random_below (random, 8))
    {
    case 0:
      mg_game_undo (game);
      break;
    case 1:
      mg_game_redo (game);
      break;
    case 2:
      mg_game_turn (game, changes[mg_random_below (random, G_N_ELEMENTS (changes))], NULL);
      break;
    case 3:
      mg_game_play (game, move);
      break;
    default:
      mg_game_cancel (game);
      mg_game_pick (game, mg_random_below (random, mg_game_get_level (game)->n_pieces),
                    (MgPoint){ 0.5, 0.5 }, point);
      mg_game_move_hand (game, point, FALSE);
      mg_game_drop (game);
    }
}

void
mg_fuzz_play (MgGame *game, MgRandom *random)
{
  const MgLevel *level = mg_game_get_level (game);

  follow_hint (game);
  if (level->solution != NULL && mg_random_below (random, 4) == 0)
    {
      mg_game_play (game, (MgMove){ MG_MOVE_RESTART });
      for (const MgFit *fit = level->solution->fits;
           fit < level->solution->fits + level->solution->n_fits; fit++)
        mg_game_play (
            game, mg_move_place (mg_position_find_unplaced (mg_game_get_position (game), fit->kind),
                                 *fit));
      g_assert_true (mg_game_get_solved (game));
    }

  for (guint left = mg_random_below (random, N_ACTIONS); left > 0; left--)
    act (game, random);
  follow_hint (game);
}

cairo_t *
mg_fuzz_begin_drawing (void)
{
  cairo_surface_t *canvas =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CANVAS_PIXELS, CANVAS_PIXELS);
  cairo_t *cr = cairo_create (canvas);

  cairo_surface_destroy (canvas);
  return cr;
}

void
mg_fuzz_end_drawing (cairo_t *cr)
{
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
}

static void
draw_booklet (cairo_t *cr, const MgLevel *level, MgRandom *random)
{
  MgExhibit exhibit = { (MgLevel *) level, level->solution };
  MgBookletOptions options = { .ink_saving = (gboolean) mg_random_below (random, 2) };
  g_autoptr (MgBooklet) booklet = mg_booklet_new (&exhibit, 1, options, PAGE_POINTS, PAGE_POINTS);

  while (!mg_booklet_paginate (booklet))
    ;
  mg_booklet_draw_page (booklet, cr, mg_random_below (random, mg_booklet_get_n_pages (booklet)));
}

/* Drawing is by far the slowest part, so each input gets one part of the scene. */
static void
draw (const MgPosition *position, MgRandom *random)
{
  const MgLevel *level = mg_position_get_level (position);
  cairo_t *cr = mg_fuzz_begin_drawing ();
  MgTheme theme = { mg_random_below (random, 2), mg_random_below (random, 2) };
  MgPieceLook look = { mg_random_below (random, 3), mg_random_below (random, 2) };
  guint piece = mg_random_below (random, level->n_pieces);
  MgFit fit = mg_position_get_fit (position, piece);
  guint part = mg_random_below (random, 16);

  if (part == 0)
    draw_booklet (cr, level, random);
  else if (part < 3 && level->solution != NULL)
    mg_draw_picture (cr, level, level->solution, theme);
  else if (part < 6)
    mg_draw_board (cr, level, theme);
  else if (part < 8)
    mg_draw_slots (cr, level, theme);
  else if (part < 10)
    mg_draw_ghost (cr, level, piece, fit.orientation, theme);
  else if (part < 12 && mg_position_is_placed (position, piece))
    mg_draw_rules (cr, level, &fit, 1, theme);
  else
    mg_draw_piece (cr, level, piece, fit.orientation, look, theme);

  mg_fuzz_end_drawing (cr);
}

MgProgress *
mg_fuzz_capture (MgSession *session)
{
  MgGame *game = mg_session_get_game (session);
  const MgLevel *level = mg_game_get_level (game);
  MgProgress *progress =
      mg_progress_new (level->id, level->spec->title != NULL ? level->spec->title : "");

  progress->tally = mg_session_get_tally (session);
  progress->finished = mg_session_is_finished (session);
  progress->n_done =
      mg_history_save (mg_game_get_history (game), MG_PROGRESS_MAX_MOVES, progress->moves);

  return progress;
}

static void
check_saving (MgSession *session)
{
  MgGame *game = mg_session_get_game (session);
  MgLevel *level = mg_game_get_level (game);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgHistory) history = mg_history_new (level);
  g_autoptr (MgProgress) saved = mg_fuzz_capture (session);
  g_autoptr (GBytes) file = mg_fuzz_take_text (mg_progress_write (saved));
  g_autoptr (MgProgress) read = mg_progress_read (file, level->id, level, &error);

  g_assert_no_error (error);
  g_assert_true (mg_history_restore (history, read->moves, read->n_done));
  g_assert_true (
      mg_position_equal (mg_history_get_position (history), mg_game_get_position (game)));
}

void
mg_fuzz_use_session (MgSession *session, MgRandom *random)
{
  MgGame *game = mg_session_get_game (session);

  mg_fuzz_play (game, random);
  g_assert_cmpuint (mg_session_get_score (session).total, >, 0);
  draw (mg_game_get_position (game), random);
  check_saving (session);
}

static void
check_file (const MgLevel *level)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = mg_level_file_write (level->spec);
  g_autoptr (GBytes) file = g_bytes_new (text, strlen (text));
  g_autoptr (MgLevel) read = mg_level_file_read (file, NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (read->id, ==, level->id);

  g_autofree char *again = mg_level_file_write (read->spec);

  g_assert_cmpstr (again, ==, text);
}

static void
check_code (const MgLevel *level)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *code = mg_share_code_write (level, NULL);
  g_autoptr (MgLevel) read = mg_share_code_read (code, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (read->id, ==, level->id);
}

/* The solver's answers must agree with each other. */
static void
check_searches (MgLevel *level)
{
  g_autoptr (MgSolver) solver = mg_solver_new (level);
  MgStop stop = stop_soon ();
  MgSolutions solutions = mg_solver_classify (solver, &stop, NULL, NULL);
  MgCountOptions options = { .n_threads = 1, .stop = &stop };
  MgRating rating;
  guint64 count;

  stop = stop_soon ();
  if (mg_solver_rate (solver, &stop, &rating) && rating.grade != MG_GRADE_NONE)
    g_assert_true (solutions == MG_SOLUTIONS_ONE || solutions == MG_SOLUTIONS_UNKNOWN);

  stop = stop_soon ();
  if (mg_solver_count (solver, &options, &count) == MG_COUNT_DONE &&
      solutions != MG_SOLUTIONS_UNKNOWN)
    g_assert_cmpuint (MG_SOLUTIONS_NONE + MIN (count, 2), ==, solutions);
}

void
mg_fuzz_use_level (MgLevel *level, MgRandom *random)
{
  g_autoptr (MgSession) session = mg_session_new (level, MG_GRADE_NONE);

  mg_fuzz_use_session (session, random);
  check_file (level);
  check_code (level);
  if (mg_random_below (random, 8) == 0)
    check_searches (level);
}
