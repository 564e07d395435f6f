/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <gio/gio.h>

#include "campaign-resources.h"
#include "mg-campaign-index.h"
#include "mg-glaze.h"
#include "mg-level-file.h"
#include "mg-position.h"
#include "mg-share-code.h"
#include "mg-solution.h"
#include "mg-solver.h"
#include "mg-test-vision.h"

#define MIN_GLAZE_DISTANCE 0.1

typedef struct
{
  const MgIndexLevel *index;
  guint chapter;
  MgLevel *level;
  MgRating rating;
} BuiltIn;

static GArray *built_ins;

static const BuiltIn *
get_nth (guint nth)
{
  return &g_array_index (built_ins, BuiltIn, nth);
}

static void
clear_built_in (gpointer data)
{
  mg_level_unref (((BuiltIn *) data)->level);
}

static void
read_level (const MgIndexLevel *index, guint chapter)
{
  g_autofree char *path = g_strconcat (MG_INDEX_FOLDER, index->file, NULL);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  BuiltIn built_in = { index, chapter };

  g_assert_no_error (error);
  built_in.level = mg_level_file_read (bytes, NULL, warnings, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (warnings->len, ==, 0);
  g_assert_nonnull (built_in.level->solution);

  g_autoptr (MgSolver) solver = mg_solver_new (built_in.level);

  g_assert_true (mg_solver_rate (solver, NULL, &built_in.rating));

  g_array_append_val (built_ins, built_in);
}

static void
expect (const BuiltIn *built_in, gboolean holds, const char *claim)
{
  if (holds)
    return;

  g_test_message ("%s: expected %s", built_in->index->file, claim);
  g_test_fail ();
}

static gboolean
is_in (const BuiltIn *built_in, const char *folder)
{
  return g_str_has_prefix (built_in->index->file, folder);
}

static void
test_index_matches_files (void)
{
  for (const BuiltIn *each = get_nth (0); each < get_nth (built_ins->len); each++)
    {
      const MgIndexLevel *index = each->index;
      const MgLevel *level = each->level;

      g_assert_cmpstr (index->id, ==, level->id);
      g_assert_cmpstr (index->title, ==, level->spec->title);
      g_assert_cmpstr (index->description, ==, level->spec->description);
      expect (each, index->width == level->board->width, "the index's width");
      expect (each, index->height == level->board->height, "the index's height");
      expect (each, index->n_pieces == mg_level_count_to_place (level),
              "the index's number of pieces");
      expect (each, index->grade == each->rating.grade, "the index's grade");
    }
}

static void
test_counts (void)
{
  guint n_pictures = 0;
  guint n_mosaics = 0;
  guint n_packings = 0;

  for (const BuiltIn *each = get_nth (0); each < get_nth (built_ins->len); each++)
    {
      if (is_in (each, "packings/"))
        expect (each, !each->level->glazed && each->level->flip, "plain pieces that flip");
      else
        expect (each, each->level->glazed && each->rating.grade != MG_GRADE_NONE, "a grade");

      n_pictures += is_in (each, "pictures/");
      n_mosaics += each->level->glazed;
      n_packings += !each->level->glazed;
    }

  g_assert_cmpuint (built_ins->len, >=, 150);
  g_assert_cmpuint (n_mosaics, >=, 120);
  g_assert_cmpuint (n_pictures, >=, 66);
  g_assert_cmpuint (n_packings, >=, 10);
}

/* The same for pictures that differ only by a turn, a mirroring or the choice of glazes. */
static char *
describe_pattern (const MgLevel *level)
{
  g_autoptr (MgShape) picture = mg_solution_paint (level->solution, level);
  char *least = NULL;

  for (MgOrientation orientation = 0; orientation < MG_N_ORIENTATIONS; orientation++)
    {
      g_autoptr (MgShape) shape = mg_shape_orient (picture, orientation);
      GString *text = g_string_new (NULL);

      /* A glaze is known by the first cell that has it. */
      g_string_printf (text, "%d wide:", shape->width);
      for (const MgGlaze *glaze = shape->grid; *glaze != '\0'; glaze++)
        g_string_append_printf (text, " %td", strchr (shape->grid, *glaze) - shape->grid);

      if (least == NULL || strcmp (text->str, least) < 0)
        {
          g_free (least);
          least = g_strdup (text->str);
        }
      g_string_free (text, TRUE);
    }

  return least;
}

static void
test_no_two_are_the_same (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const BuiltIn *each = get_nth (0); each < get_nth (built_ins->len); each++)
    {
      expect (each, g_hash_table_add (seen, g_strdup (each->index->title)), "a title of its own");
      expect (each, g_hash_table_add (seen, describe_pattern (each->level)), "its own picture");
    }
}

static void
test_difficulty_rises (void)
{
  const BuiltIn *last = NULL;

  for (const BuiltIn *each = get_nth (0); each < get_nth (built_ins->len); each++)
    {
      if (mg_index_chapters[each->chapter].is_main || is_in (each, "packings/"))
        continue;

      if (last != NULL && last->chapter == each->chapter)
        expect (each,
                each->rating.grade == last->rating.grade
                    ? each->rating.effort >= last->rating.effort
                    : each->rating.grade > last->rating.grade,
                "it to be no easier than the level before");
      else if (last != NULL)
        expect (each, each->index->grade >= mg_index_chapters[last->chapter].levels[0].grade,
                "its chapter to start no lower than the one before");
      last = each;
    }

  g_assert_cmpint (get_nth (0)->rating.grade, ==, MG_GRADE_EASY);
  g_assert_true (last != NULL && last->rating.grade == MG_GRADE_EXPERT);
}

static gboolean
is_block (const MgKind *kind)
{
  const MgShape *shape = kind->shapes[MG_UPRIGHT];

  return shape->width == 2 && shape->height == 2 && shape->n_tiles == 4;
}

static void
test_blocks_are_aligned (void)
{
  for (const BuiltIn *each = get_nth (0); each < get_nth (built_ins->len); each++)
    for (guint i = 0; each->level->glazed && i < each->level->n_kinds; i++)
      expect (each, is_block (&each->level->kinds[i]) == (each->level->kinds[i].align == 2),
              "its 2×2 blocks, and only those, to be aligned");
}

static void
test_glazes_stay_apart (void)
{
  for (const BuiltIn *each = get_nth (0); each < get_nth (built_ins->len); each++)
    {
      const MgLevel *level = each->level;
      g_autoptr (MgShape) picture = mg_solution_paint (level->solution, level);
      guint32 colors[MG_N_LETTERS];
      guint n_colors = 0;
      MgPalette raw = mg_glaze_get_raw_palette (level);

      for (const MgGlaze *glaze = picture->grid; *glaze != '\0'; glaze++)
        expect (each,
                mg_glaze_get_rgb (&raw, *glaze) == mg_glaze_get_rgb (&level->spec->palette, *glaze),
                "to be played in its own colours");

      for (MgGlaze glaze = 'a'; glaze <= 'z'; glaze++)
        if (strchr (picture->grid, glaze) != NULL)
          g_assert_true (mg_palette_lookup (&level->spec->palette, glaze, &colors[n_colors++]));

      for (guint i = 0; i < n_colors; i++)
        for (guint j = 0; j < i; j++)
          if (mg_test_least_distance (colors[i], colors[j]) < MIN_GLAZE_DISTANCE)
            g_test_fail_printf ("%s: #%06x and #%06x can look alike", each->index->file, colors[i],
                                colors[j]);
    }
}

static guint
count_dealt_upright (MgLevel *level)
{
  g_autoptr (MgPosition) position = mg_position_new (level);
  guint n_upright = 0;

  for (guint i = 0; i < level->n_pieces; i++)
    {
      MgFit wanted = level->solution->fits[i];
      MgFit dealt = mg_position_get_fit (position, level->kinds[wanted.kind].first_piece);

      g_assert_cmpuint (level->kinds[wanted.kind].count, ==, 1);
      dealt.x = wanted.x;
      dealt.y = wanted.y;
      n_upright += mg_level_fits_equal (level, dealt, wanted);
    }

  return n_upright;
}

static gboolean
has_block (const MgLevel *level)
{
  for (guint i = 0; i < level->n_kinds; i++)
    if (is_block (&level->kinds[i]))
      return TRUE;

  return FALSE;
}

static void
test_lessons (void)
{
  enum
  {
    DRAG,
    TURN,
    CLUES,
    SLOTS,
    DEDUCTION,
    N_LESSONS,
  };

  g_assert_cmpuint (mg_index_chapters[0].n_levels, >=, N_LESSONS);
  g_assert_cmpuint (count_dealt_upright (get_nth (DRAG)->level), ==,
                    get_nth (DRAG)->level->n_pieces);
  g_assert_cmpuint (count_dealt_upright (get_nth (TURN)->level), <,
                    get_nth (TURN)->level->n_pieces);

  for (guint i = 0; i < N_LESSONS; i++)
    {
      const BuiltIn *lesson = get_nth (i);
      gboolean hides_clues = strchr (lesson->level->board->grid, MG_GLAZE_PLAIN) != NULL;

      expect (lesson, lesson->index->description != NULL, "a caption");
      expect (lesson, lesson->rating.grade == MG_GRADE_EASY, "it to be easy");
      expect (lesson, hides_clues == (i >= CLUES), "plain cells from the lesson on clues onwards");
      expect (lesson, has_block (lesson->level) == (i == SLOTS), "blocks in their own lesson");
    }
}

static void
test_share_codes (void)
{
  for (const BuiltIn *each = get_nth (0); each < get_nth (built_ins->len); each++)
    {
      const MgShape *board = each->level->board;
      g_autofree char *code = mg_share_code_write (each->level, &(MgChallenge){ 3600, 2000 });
      g_autoptr (MgLevel) read = mg_share_code_read (code, NULL, NULL);

      expect (each, read != NULL && g_str_equal (read->id, each->level->id), "it to read back");
      expect (each, MAX (board->width, board->height) > 6 || strlen (code) <= 200, "a short code");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (GArray) levels = g_array_new (FALSE, FALSE, sizeof (BuiltIn));

  g_array_set_clear_func (levels, clear_built_in);
  built_ins = levels;
  mg_campaign_register_resource ();
  for (guint chapter = 0; chapter < mg_index_n_chapters; chapter++)
    for (guint i = 0; i < mg_index_chapters[chapter].n_levels; i++)
      read_level (&mg_index_chapters[chapter].levels[i], chapter);

  g_test_add_func ("/campaign-levels/index-matches-files", test_index_matches_files);
  g_test_add_func ("/campaign-levels/counts", test_counts);
  g_test_add_func ("/campaign-levels/no-two-are-the-same", test_no_two_are_the_same);
  g_test_add_func ("/campaign-levels/difficulty-rises", test_difficulty_rises);
  g_test_add_func ("/campaign-levels/blocks-are-aligned", test_blocks_are_aligned);
  g_test_add_func ("/campaign-levels/glazes-stay-apart", test_glazes_stay_apart);
  g_test_add_func ("/campaign-levels/lessons", test_lessons);
  g_test_add_func ("/campaign-levels/share-codes", test_share_codes);

  return g_test_run ();
}
