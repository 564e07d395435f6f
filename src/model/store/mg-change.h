/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-pack.h"
#include "mg-progress.h"
#include "mg-reporter.h"

G_BEGIN_DECLS

typedef enum
{
  MG_CHANGE_LEVEL,
  MG_CHANGE_PROGRESS,
  MG_CHANGE_DRAFT,
  MG_CHANGE_PACK,
} MgChangeKind;

/* What a file is to become. With no @level, @text or @pack, it is to be removed. Once it is filled
 * in it is not changed, so threads may share it. */
typedef struct
{
  MgChangeKind kind;
  GFile *file;
  char *name; /* the id or key of what the file is expected to hold */
  MgLevel *level;
  MgProgress *progress;
  char *text;
  MgPack *pack;
  gboolean follows_removal; /* so nothing in the file is to be kept */
} MgChange;

MgChange *mg_change_new (MgChangeKind kind, GFile *file, const char *name);
MgChange *mg_change_ref (MgChange *self);
void mg_change_unref (MgChange *self);

gboolean mg_change_is_removal (const MgChange *self);

/* Blocks, and needs the folder's lock. Progress is merged with what the file holds. A file that is
 * damaged or holds something else is set aside, and one that cannot be read is never replaced.
 * Drafts are for MgDraftClaims. */
gboolean mg_change_make (const MgChange *self, MgReporter *reporter, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgChange, mg_change_unref)

G_END_DECLS
