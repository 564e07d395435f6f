/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-change.h"

G_BEGIN_DECLS

/* Which file each draft is in, and what this game last saw there, so that it never undoes the work
 * of another game on the same folder. For one thread at a time. */
typedef struct _MgDraftClaims MgDraftClaims;

MgDraftClaims *mg_draft_claims_new (void);
void mg_draft_claims_free (MgDraftClaims *self);

/* Notes that @contents were read from @file, unless more is known of it already. */
void mg_draft_claims_note (MgDraftClaims *self, GFile *file, GBytes *contents);

/* As mg_change_make(). A file that someone else has changed is left to them, and the draft goes to
 * a new file from then on. */
gboolean mg_draft_claims_make (MgDraftClaims *self,
                               const MgChange *change,
                               MgReporter *reporter,
                               GError **error);

G_END_DECLS
