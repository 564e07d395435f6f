/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draft.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mg-draft-file.h"
#include "mg-generator.h"
#include "mg-search-task.h"

#define BLANK_SIDE 6
#define BLANK_GLAZE 'w'
#define MAX_STEPS 500
#define MAKING_SECONDS 60

struct _MgDraft
{
  GObject parent_instance;

  GPtrArray *steps; /* MgDesign, from the oldest that undo reaches to the newest that redo does */
  guint current;
  char *text; /* of the current step */
  const char *gesture;

  MgDraftState state;
  GError *fault;
  MgLevel *level;
  MgReview review;
  GCancellable *reviewing;
  GCancellable *making;
  guint patience_id;
  gboolean stumped;
  gboolean resting;
};

G_DEFINE_FINAL_TYPE (MgDraft, mg_draft, G_TYPE_OBJECT)

static guint changed_signal;
static guint refused_signal;
static guint edited_signal;

/* The work of one search: a review of @level, or making something of @design. */
typedef struct
{
  MgLevel *level;
  MgReview review;

  MgDesign *design;
  MgGrade grade; /* MG_GRADE_NONE to make it unique */
  MgRuleChoice rules;
  guint64 seed;
  MgDesign *made;
  GError *error;
} Job;

static void settle (MgDraft *self);

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->level, mg_level_unref);
  g_clear_pointer (&job->design, mg_design_free);
  g_clear_pointer (&job->made, mg_design_free);
  g_clear_error (&job->error);
  g_free (job);
}

static void
cancel (GCancellable **slot)
{
  g_cancellable_cancel (*slot);
  g_clear_object (slot);
}

static void
stop_review (MgDraft *self)
{
  cancel (&self->reviewing);
  g_clear_handle_id (&self->patience_id, g_source_remove);
  self->stumped = FALSE;
}

static void
review_in_thread (gpointer data, const MgStop *stop)
{
  Job *job = data;

  mg_review_run (&job->review, job->level, stop);
}

static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Job *job = mg_search_task_finish (result);
  MgDraft *self = user_data;

  if (job == NULL)
    return;

  MgDesign *design = self->steps->pdata[self->current];
  MgSolutions solutions = job->review.solutions;

  stop_review (self);
  self->review = job->review;
  self->state = MG_DRAFT_REVIEWED;
  if (design->loose && (solutions == MG_SOLUTIONS_ONE || solutions == MG_SOLUTIONS_MANY))
    {
      mg_design_lay_out (design, self->level, &job->review.solution);
      settle (self);
    }
  else
    {
      g_signal_emit (self, changed_signal, 0);
    }
}

static void
stumped_cb (gpointer data)
{
  MgDraft *self = data;

  self->patience_id = 0;
  self->stumped = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static void
start_review (MgDraft *self)
{
  Job *job = g_new0 (Job, 1);

  job->level = mg_level_ref (self->level);
  self->reviewing = g_cancellable_new ();
  self->patience_id = g_timeout_add_once (MG_PATIENCE_MILLISECONDS, stumped_cb, self);
  mg_search_task_run (review_in_thread, job, job_free, 0, self->reviewing, reviewed_cb, self);
}

/* Whether a review of one holds for the other, as when only a text or a colour has changed. */
static gboolean
is_same_puzzle (const MgLevel *a, const MgLevel *b)
{
  if (a == NULL || b == NULL || !g_str_equal (a->id, b->id))
    return FALSE;
  if (a->solution == NULL || b->solution == NULL)
    return FALSE;
  return memcmp (a->solution, b->solution, sizeof *a->solution) == 0;
}

static void
update_verdict (MgDraft *self)
{
  g_autoptr (MgLevel) before = g_steal_pointer (&self->level);
  MgLevelSpec *spec = mg_design_to_spec (mg_draft_get_design (self));

  g_clear_error (&self->fault);
  self->level = spec != NULL ? mg_level_new (spec, &self->fault) : NULL;
  if (is_same_puzzle (before, self->level))
    return;

  stop_review (self);
  if (self->level == NULL)
    {
      self->state = self->fault != NULL ? MG_DRAFT_INVALID : MG_DRAFT_UNCUT;
      return;
    }

  self->state = MG_DRAFT_CHECKING;
  if (!self->resting)
    start_review (self);
}

/* Follows a change of the current step. */
static void
settle (MgDraft *self)
{
  g_free (self->text);
  self->text = mg_draft_file_write (mg_draft_get_design (self), NULL);
  cancel (&self->making);
  update_verdict (self);
  g_signal_emit (self, edited_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
mg_draft_finalize (GObject *object)
{
  MgDraft *self = MG_DRAFT (object);

  stop_review (self);
  cancel (&self->making);
  g_ptr_array_unref (self->steps);
  g_free (self->text);
  g_clear_error (&self->fault);
  g_clear_pointer (&self->level, mg_level_unref);

  G_OBJECT_CLASS (mg_draft_parent_class)->finalize (object);
}

static void
mg_draft_class_init (MgDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_draft_finalize;

  changed_signal = g_signal_new ("changed", MG_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", MG_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  edited_signal = g_signal_new ("edited", MG_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
mg_draft_init (MgDraft *self)
{
  self->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) mg_design_free);
}

MgDesign *
mg_draft_new_blank_design (void)
{
  return mg_design_new (BLANK_SIDE, BLANK_SIDE, BLANK_GLAZE);
}

MgDraft *
mg_draft_new (void)
{
  MgDraft *self = g_object_new (MG_TYPE_DRAFT, NULL);

  mg_draft_reset (self, mg_draft_new_blank_design ());

  return self;
}

void
mg_draft_reset (MgDraft *self, MgDesign *design)
{
  g_ptr_array_set_size (self->steps, 0);
  g_ptr_array_add (self->steps, design);
  self->current = 0;
  mg_draft_end_gesture (self);
  settle (self);
}

const MgDesign *
mg_draft_get_design (MgDraft *self)
{
  return self->steps->pdata[self->current];
}

static gboolean
is_current (MgDraft *self, const MgDesign *design)
{
  g_autofree char *text = mg_draft_file_write (design, NULL);

  return g_str_equal (text, self->text);
}

gboolean
mg_draft_is_blank (MgDraft *self)
{
  g_autoptr (MgDesign) blank = mg_draft_new_blank_design ();

  return is_current (self, blank);
}

static void
copy_texts (MgLevelSpec *to, const MgLevelSpec *from)
{
  g_free (to->title);
  g_free (to->author);
  g_free (to->description);
  to->title = g_strdup (from->title);
  to->author = g_strdup (from->author);
  to->description = g_strdup (from->description);
}

gboolean
mg_draft_fill_blank (MgDraft *self, const MgDesign *picture)
{
  const MgLevelSpec *texts = mg_draft_get_design (self)->spec;
  g_autoptr (MgDesign) blank = mg_draft_new_blank_design ();

  copy_texts (blank->spec, texts);
  if (!is_current (self, blank))
    return FALSE;

  MgDesign *design = mg_design_copy (picture);

  copy_texts (design->spec, texts);
  mg_draft_change (self, design, NULL);

  return TRUE;
}

gboolean
mg_draft_change (MgDraft *self, MgDesign *design, const char *gesture)
{
  if (is_current (self, design))
    {
      mg_design_free (design);
      return FALSE;
    }

  gboolean goes_on = gesture != NULL && g_strcmp0 (gesture, self->gesture) == 0;

  g_ptr_array_set_size (self->steps, (int) self->current + !goes_on);
  g_ptr_array_add (self->steps, design);
  if (self->steps->len > MAX_STEPS + 1)
    g_ptr_array_remove_index (self->steps, 0);
  self->current = self->steps->len - 1;
  self->gesture = gesture;
  settle (self);

  return TRUE;
}

void
mg_draft_end_gesture (MgDraft *self)
{
  self->gesture = NULL;
}

gboolean
mg_draft_can_undo (MgDraft *self)
{
  return self->current > 0;
}

gboolean
mg_draft_can_redo (MgDraft *self)
{
  return self->current + 1 < self->steps->len;
}

static void
go_to_step (MgDraft *self, guint step)
{
  self->current = step;
  mg_draft_end_gesture (self);
  settle (self);
}

void
mg_draft_undo (MgDraft *self)
{
  if (mg_draft_can_undo (self))
    go_to_step (self, self->current - 1);
}

void
mg_draft_redo (MgDraft *self)
{
  if (mg_draft_can_redo (self))
    go_to_step (self, self->current + 1);
}

MgDraftState
mg_draft_get_state (MgDraft *self)
{
  return self->state;
}

const char *
mg_draft_get_fault (MgDraft *self)
{
  return self->fault != NULL ? self->fault->message : NULL;
}

MgLevel *
mg_draft_get_level (MgDraft *self)
{
  return self->level;
}

const MgReview *
mg_draft_get_review (MgDraft *self)
{
  return self->state == MG_DRAFT_REVIEWED ? &self->review : NULL;
}

static void
make_in_thread (gpointer data, const MgStop *stop)
{
  Job *job = data;

  if (job->grade == MG_GRADE_NONE)
    job->made = mg_design_make_unique (job->design, stop, &job->error);
  else
    job->made =
        mg_design_make_puzzle (job->design, job->grade, job->rules, job->seed, stop, &job->error);
}

static void
made_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Job *job = mg_search_task_finish (result);
  MgDraft *self = user_data;

  if (job == NULL)
    return;

  if (job->made != NULL)
    mg_draft_change (self, g_steal_pointer (&job->made), NULL);
  mg_draft_stop_making (self);

  if (g_error_matches (job->error, MG_GENERATOR_ERROR, MG_GENERATOR_ERROR_STOPPED))
    g_signal_emit (
        self, refused_signal, 0,
        _ ("This is taking too long. Try a smaller board, or add detail to the picture."));
  else if (job->error != NULL)
    g_signal_emit (self, refused_signal, 0, job->error->message);
}

static void
make (MgDraft *self, MgGrade grade, MgRuleChoice rules, guint64 seed)
{
  Job *job = g_new0 (Job, 1);

  job->design = mg_design_copy (mg_draft_get_design (self));
  job->grade = grade;
  job->rules = rules;
  job->seed = seed;
  cancel (&self->making);
  self->making = g_cancellable_new ();
  mg_search_task_run (make_in_thread, job, job_free, MAKING_SECONDS, self->making, made_cb, self);
  g_signal_emit (self, changed_signal, 0);
}

void
mg_draft_make_puzzle (MgDraft *self, MgGrade grade, MgRuleChoice rules, guint64 seed)
{
  g_return_if_fail (grade > MG_GRADE_NONE && grade < MG_N_GRADES);

  make (self, grade, rules, seed);
}

void
mg_draft_make_unique (MgDraft *self)
{
  g_return_if_fail (self->state == MG_DRAFT_REVIEWED && self->review.n_rivals > 0);

  make (self, MG_GRADE_NONE, 0, 0);
}

gboolean
mg_draft_is_making (MgDraft *self)
{
  return self->making != NULL;
}

void
mg_draft_stop_making (MgDraft *self)
{
  if (self->making == NULL)
    return;

  cancel (&self->making);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
mg_draft_is_stumped (MgDraft *self)
{
  return self->stumped;
}

void
mg_draft_rest (MgDraft *self)
{
  self->resting = TRUE;
  stop_review (self);
  mg_draft_stop_making (self);
}

void
mg_draft_wake (MgDraft *self)
{
  self->resting = FALSE;
  if (self->state == MG_DRAFT_CHECKING && self->reviewing == NULL)
    start_review (self);
}
