/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What docs/campaign.md promises of the main path, whose stops are its levels and its panels. */

#include <gio/gio.h>

#include "campaign-resources.h"
#include "mg-campaign-index.h"
#include "mg-chain.h"
#include "mg-hint.h"
#include "mg-level-file.h"
#include "mg-pack-file.h"
#include "mg-rule-text.h"
#include "mg-step-text.h"

#define MAX_SIDE 7
#define MAX_LOOSE_PIECES 12
#define MAX_HARDER_STEPS 3

typedef struct
{
  const MgIndexChapter *chapter;
  const MgIndexLevel *index;
  gboolean is_panel;
  MgLevel *level;
  MgRating rating;
  gboolean uses[MG_N_TECHNIQUES];
  guint n_steps;
  guint n_harder_steps;
  guint most_forced;
  MgGrade way_in;
} Stop;

static GArray *stops;

static const Stop *
get_nth (guint nth)
{
  return &g_array_index (stops, Stop, nth);
}

static void
clear_stop (gpointer data)
{
  mg_level_unref (((Stop *) data)->level);
}

static gboolean
note_step_cb (const MgPosition *position, const MgHint *hint, gpointer data)
{
  Stop *stop = data;

  g_assert_cmpint (hint->type, !=, MG_HINT_SEARCH);
  if (stop->n_steps++ == 0)
    stop->way_in = hint->step.grade;
  stop->uses[hint->technique] = TRUE;
  stop->n_harder_steps += hint->step.grade > MG_GRADE_EASY;
  for (guint i = 0; i < hint->step.n_refutations; i++)
    stop->most_forced = MAX (stop->most_forced, hint->step.refutations[i].n_forced);

  return TRUE;
}

static void
add_stop (Stop stop)
{
  g_autoptr (MgSolver) solver = mg_solver_new (stop.level);

  g_assert_true (mg_solver_rate (solver, NULL, &stop.rating));
  g_assert_cmpint (mg_hint_follow_all (solver, NULL, note_step_cb, &stop), ==, MG_SOLUTIONS_ONE);
  g_array_append_val (stops, stop);
}

static GBytes *
load (const MgIndexLevel *index)
{
  g_autofree char *path = g_strconcat (MG_INDEX_FOLDER, index->file, NULL);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static void
add_chapter (const MgIndexChapter *chapter)
{
  for (guint i = 0; i < chapter->n_levels; i++)
    {
      g_autoptr (GBytes) bytes = load (&chapter->levels[i]);

      add_stop ((Stop){ chapter, &chapter->levels[i], FALSE,
                        mg_level_file_read (bytes, NULL, NULL, NULL) });
    }

  g_assert_nonnull (chapter->mural);

  g_autoptr (GBytes) bytes = load (chapter->mural->levels);
  g_autoptr (MgPack) mural = mg_pack_file_read (bytes, NULL, NULL, NULL);

  g_assert_cmpuint (mural->n_levels, ==, chapter->mural->n_levels);
  g_assert_cmpuint (mural->n_levels, >=, 6);
  g_assert_cmpuint (mural->n_levels, <=, 24);
  for (guint i = 0; i < mural->n_levels; i++)
    add_stop ((Stop){ chapter, &chapter->mural->levels[i], TRUE, mg_level_ref (mural->levels[i]) });
}

static void
expect (const Stop *stop, gboolean holds, const char *claim)
{
  if (holds)
    return;

  g_test_message ("%s (%s): expected %s", stop->index->file, stop->index->id, claim);
  g_test_fail ();
}

static gboolean
has_rule (const Stop *stop, const MgRuleClass *klass)
{
  return mg_rule_set_get (stop->level->rules, klass, NULL) != NULL;
}

static void
test_human_size (void)
{
  for (const Stop *each = get_nth (0); each < get_nth (stops->len); each++)
    {
      const MgShape *board = each->level->board;

      g_assert_cmpstr (each->index->id, ==, each->level->id);
      expect (each, each->rating.grade == each->index->grade, "the index's grade");
      expect (each, each->rating.grade != MG_GRADE_NONE, "a grade");
      expect (each, MAX (board->width, board->height) <= MAX_SIDE, "a small board");
      expect (each, each->level->n_pieces <= MAX_LOOSE_PIECES, "few pieces");
      expect (each, each->most_forced <= MG_BRIEF_MOVES, "brief refutations");
      expect (each, each->n_harder_steps <= MAX_HARDER_STEPS, "no slog");
      expect (each, each->way_in == MG_GRADE_EASY, "an easy first step");
    }
}

static void
check_chapter_of_rule (const MgRuleClass *klass)
{
  const Stop *lesson = get_nth (0);

  while (!has_rule (lesson, klass))
    g_assert_true (++lesson < get_nth (stops->len));

  expect (lesson, lesson->index == lesson->chapter->levels, "a new rule to open a chapter");
  expect (lesson, lesson->rating.grade == MG_GRADE_EASY && lesson->n_steps <= 5, "a tiny lesson");
  expect (lesson, lesson->chapter->n_levels >= 10, "a chapter of ten");
  /* The table shows no second caption for as long as the two are the same. */
  g_assert_cmpstr (lesson->index->description, ==, mg_rule_text_get_caption (klass));

  for (const Stop *each = lesson; !each->is_panel; each++)
    expect (each, has_rule (each, klass), "its chapter's rule");
  expect (lesson, lesson->uses[mg_technique_for_rule (klass)], "a step that uses the rule");
}

static void
test_each_rule_has_a_chapter (void)
{
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_rule_classes[i]->version > 1)
      check_chapter_of_rule (mg_rule_classes[i]);
}

static void
test_grades_arrive_in_lessons (void)
{
  MgGrade met = MG_GRADE_EASY;

  for (const Stop *each = get_nth (0); each < get_nth (stops->len); each++)
    if (each->rating.grade > met)
      {
        expect (each, each->rating.grade == ++met, "one new grade at a time");
        expect (each, each->index->description != NULL, "a caption for its new grade");
      }

  g_assert_cmpint (met, ==, MG_GRADE_EXPERT);
}

/* Those of the rules have their rule's lesson. */
static void
test_each_technique_has_a_lesson (void)
{
  for (MgTechnique technique = 0; technique < MG_TECHNIQUE_FIRST_RULE; technique++)
    {
      g_autofree char *heading = g_strconcat (mg_technique_get_label (technique), ":", NULL);
      const Stop *lesson = get_nth (0);

      while (lesson->index->description == NULL ||
             !g_str_has_prefix (lesson->index->description, heading))
        g_assert_true (++lesson < get_nth (stops->len));

      expect (lesson, lesson->uses[technique], "a step that uses its technique");
      for (const Stop *each = get_nth (0); each < lesson; each++)
        expect (each, !each->uses[technique] || lesson->rating.grade == MG_GRADE_EASY,
                "no harder technique before its lesson");
    }
}

static void
test_each_tool_is_introduced (void)
{
  const MgThinkTools tools[] = { MG_THINK_INSPECT, MG_THINK_WAYS, MG_THINK_NOTES, MG_THINK_SUPPOSE,
                                 MG_THINK_CHECK };

  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    {
      guint n_lessons = 0;

      for (const Stop *each = get_nth (0); each < get_nth (stops->len); each++)
        n_lessons += each->index->introduces == tools[i];
      g_assert_cmpuint (n_lessons, ==, 1);
    }
}

static void
test_breathers (void)
{
  for (const Stop *each = get_nth (1); each < get_nth (stops->len); each++)
    if (!each->is_panel && each[-1].rating.grade >= MG_GRADE_HARD)
      expect (each, each->rating.grade < each[-1].rating.grade, "a breather after a peak");
}

/* A level with a caption may be gentler, since it has something new to take in. */
static void
test_peaks_rise (void)
{
  const Stop *peak = get_nth (0);

  for (const Stop *each = get_nth (1); each < get_nth (stops->len); each++)
    {
      if (each->chapter != peak->chapter)
        peak = each;
      if (each->is_panel || each->rating.grade < peak->rating.grade)
        continue;

      if (each->rating.grade > peak->rating.grade || each->rating.effort >= peak->rating.effort)
        peak = each;
      else
        expect (each, each->rating.grade == MG_GRADE_EASY || each->index->description != NULL,
                "more effort than the peak before it");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (Stop));

  g_array_set_clear_func (path, clear_stop);
  stops = path;
  mg_campaign_register_resource ();
  for (guint i = 0; i < mg_index_n_chapters; i++)
    if (mg_index_chapters[i].is_main)
      add_chapter (&mg_index_chapters[i]);

  g_test_add_func ("/campaign-path/human-size", test_human_size);
  g_test_add_func ("/campaign-path/each-rule-has-a-chapter", test_each_rule_has_a_chapter);
  g_test_add_func ("/campaign-path/grades-arrive-in-lessons", test_grades_arrive_in_lessons);
  g_test_add_func ("/campaign-path/each-technique-has-a-lesson", test_each_technique_has_a_lesson);
  g_test_add_func ("/campaign-path/each-tool-is-introduced", test_each_tool_is_introduced);
  g_test_add_func ("/campaign-path/breathers", test_breathers);
  g_test_add_func ("/campaign-path/peaks-rise", test_peaks_rise);

  return g_test_run ();
}
