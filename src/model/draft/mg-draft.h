/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "mg-review.h"

G_BEGIN_DECLS

typedef enum
{
  MG_DRAFT_UNCUT,   /* some cells, or all, are in no piece */
  MG_DRAFT_INVALID, /* it breaks a rule or a limit */
  MG_DRAFT_CHECKING,
  MG_DRAFT_REVIEWED,
} MgDraftState;

/* The design in the editor, with undo and a verdict that follows it from a worker. Loose pieces are
 * laid out as soon as a solution is found for them. An MgDraftList saves it.
 *
 * Signals:
 *   "edited"   the design has changed; "changed" follows
 *   "changed"  the design, the verdict or whether it is making has changed
 *   "refused"  (const char *message) why making failed, and what to change */
#define MG_TYPE_DRAFT (mg_draft_get_type ())
G_DECLARE_FINAL_TYPE (MgDraft, mg_draft, MG, DRAFT, GObject)

/* It starts blank. */
MgDraft *mg_draft_new (void);

MgDesign *mg_draft_new_blank_design (void);

/* Takes @design, and starts again from it with nothing to undo. */
void mg_draft_reset (MgDraft *self, MgDesign *design);

/* Valid until the next "changed". */
const MgDesign *mg_draft_get_design (MgDraft *self);
gboolean mg_draft_is_blank (MgDraft *self);

/* If the draft is blank but for its texts, gives it @picture under them and returns TRUE. */
gboolean mg_draft_fill_blank (MgDraft *self, const MgDesign *picture);

/* Takes @design, as one step to undo; returns FALSE if it changes nothing. Changes in a row with
 * the same @gesture (nullable, a static string) are one step, until mg_draft_end_gesture(). */
gboolean mg_draft_change (MgDraft *self, MgDesign *design, const char *gesture);
void mg_draft_end_gesture (MgDraft *self);

gboolean mg_draft_can_undo (MgDraft *self);
gboolean mg_draft_can_redo (MgDraft *self);
void mg_draft_undo (MgDraft *self);
void mg_draft_redo (MgDraft *self);

MgDraftState mg_draft_get_state (MgDraft *self);

/* Whether the check is overdue. It goes on until the design changes. */
gboolean mg_draft_is_stumped (MgDraft *self);

/* No search runs from the first to the second, which takes up an unfinished check again. */
void mg_draft_rest (MgDraft *self);
void mg_draft_wake (MgDraft *self);

/* Each is NULL in the states where it has no meaning. */
const char *mg_draft_get_fault (MgDraft *self);
MgLevel *mg_draft_get_level (MgDraft *self);
const MgReview *mg_draft_get_review (MgDraft *self);

/* These work off the main thread, and end in a change or in "refused". Any change stops them. The
 * second needs a review that found several solutions. */
void mg_draft_make_puzzle (MgDraft *self, MgGrade grade, MgRuleChoice rules, guint64 seed);
void mg_draft_make_unique (MgDraft *self);
gboolean mg_draft_is_making (MgDraft *self);
void mg_draft_stop_making (MgDraft *self);

G_END_DECLS
