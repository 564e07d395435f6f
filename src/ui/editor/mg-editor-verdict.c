/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-editor-verdict.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-widget-util.h"

struct _MgEditorVerdict
{
  AdwBin parent_instance;

  MgDraft *draft;

  GtkWidget *spinner;
  GtkWidget *icon;
  GtkLabel *heading;
  GtkLabel *detail;
  GtkWidget *unique;
};

G_DEFINE_FINAL_TYPE (MgEditorVerdict, mg_editor_verdict, ADW_TYPE_BIN)

typedef enum
{
  TONE_BUSY,
  TONE_NEUTRAL,
  TONE_GOOD,
  TONE_DOUBTFUL,
  TONE_BAD,
} Tone;

/* @detail is nullable. */
static void
say (MgEditorVerdict *self, Tone tone, const char *heading, const char *detail)
{
  static const char *const looks[][3] = {
    [TONE_NEUTRAL] = { "mg-brush-symbolic", "dim-label" },
    [TONE_GOOD] = { "object-select-symbolic", "success" },
    [TONE_DOUBTFUL] = { "dialog-warning-symbolic", "warning" },
    [TONE_BAD] = { "dialog-error-symbolic", "error" },
  };

  if (tone != TONE_BUSY && !g_str_equal (heading, gtk_label_get_text (self->heading)))
    mg_compat_announce (GTK_WIDGET (self), heading);

  g_object_set (self->spinner, "visible", tone == TONE_BUSY, "spinning", tone == TONE_BUSY, NULL);
  g_object_set (self->icon, "visible", tone != TONE_BUSY, "icon-name", looks[tone][0],
                "css-classes", &looks[tone][1], NULL);
  gtk_label_set_text (self->heading, heading);
  g_object_set (self->detail, "visible", detail != NULL, "label", detail != NULL ? detail : "",
                NULL);
}

static void
say_uncut (MgEditorVerdict *self, const MgDesign *design)
{
  guint n_uncut = mg_design_count_uncut (design);
  g_autofree char *rest = g_strdup_printf (
      ngettext ("%u cell is not in a piece yet.", "%u cells are not in a piece yet.", n_uncut),
      n_uncut);

  if (design->n_pieces > 0)
    say (self, TONE_NEUTRAL, _ ("Partly cut"), rest);
  else
    say (self, TONE_NEUTRAL, _ ("Paint a picture"),
         _ ("Make Puzzle then cuts it and picks the clues."));
}

static void
say_review (MgEditorVerdict *self, const MgReview *review)
{
  /* Translators: %s is a grade, such as "Medium". */
  g_autofree char *graded =
      g_strdup_printf (_ ("One solution · %s"), mg_grade_get_label (review->grade));

  if (review->solutions == MG_SOLUTIONS_NONE)
    say (self, TONE_BAD, _ ("No solution"), _ ("The pieces do not fit this board and its clues."));
  else if (review->solutions == MG_SOLUTIONS_MANY)
    say (self, TONE_DOUBTFUL, _ ("Several solutions"), _ ("Another is in orange."));
  else if (review->grade == MG_GRADE_NONE)
    say (self, TONE_DOUBTFUL, _ ("One solution, but no grade"),
         _ ("Players will have to guess. Show more clues."));
  else
    say (self, TONE_GOOD, graded, NULL);
}

static void
update (MgEditorVerdict *self)
{
  MgDraftState state = mg_draft_get_state (self->draft);
  const MgReview *review = mg_draft_get_review (self->draft);
  gboolean making = mg_draft_is_making (self->draft);

  if (making)
    say (self, TONE_BUSY, _ ("Cutting pieces and picking clues…"), NULL);
  else if (mg_draft_is_stumped (self->draft))
    say (self, TONE_DOUBTFUL, _ ("Not known yet"),
         _ ("The check goes on. More clues or fewer pieces would shorten it."));
  else if (state == MG_DRAFT_CHECKING)
    say (self, TONE_BUSY, _ ("Checking…"), NULL);
  else if (state == MG_DRAFT_INVALID)
    say (self, TONE_BAD, _ ("Not a valid level"), mg_draft_get_fault (self->draft));
  else if (state == MG_DRAFT_UNCUT)
    say_uncut (self, mg_draft_get_design (self->draft));
  else
    say_review (self, review);

  gtk_widget_set_visible (self->unique, !making && review != NULL && review->n_rivals > 0);
}

static void
unique_clicked_cb (MgEditorVerdict *self)
{
  const MgReview *review = mg_draft_get_review (self->draft);

  /* A button that is pressed by a key is clicked a moment later. */
  if (review != NULL && review->n_rivals > 0)
    mg_draft_make_unique (self->draft);
}

static void
mg_editor_verdict_dispose (GObject *object)
{
  mg_observe (&MG_EDITOR_VERDICT (object)->draft, NULL, object, NULL);

  G_OBJECT_CLASS (mg_editor_verdict_parent_class)->dispose (object);
}

static void
mg_editor_verdict_class_init (MgEditorVerdictClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_editor_verdict_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-editor-verdict.ui");
  gtk_widget_class_bind_template_child (widget_class, MgEditorVerdict, spinner);
  gtk_widget_class_bind_template_child (widget_class, MgEditorVerdict, icon);
  gtk_widget_class_bind_template_child (widget_class, MgEditorVerdict, heading);
  gtk_widget_class_bind_template_child (widget_class, MgEditorVerdict, detail);
  gtk_widget_class_bind_template_child (widget_class, MgEditorVerdict, unique);
  gtk_widget_class_bind_template_callback (widget_class, unique_clicked_cb);
}

static void
mg_editor_verdict_init (MgEditorVerdict *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_editor_verdict_set_draft (MgEditorVerdict *self, MgDraft *draft)
{
  mg_observe (&self->draft, draft, self, G_CALLBACK (update));
  update (self);
}
