/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-daily.h"
#include "mg-draft-list.h"
#include "mg-library.h"

G_BEGIN_DECLS

/* What the application knows of its player. It outlives every widget. */
typedef struct
{
  char *folder;
  GSettings *settings;
  MgStore *store;
  MgCampaign *campaign;
  MgLibrary *library;
  MgDaily *daily;
  MgDraftList *drafts;
  gboolean first_run;
} MgProfile;

MgProfile *mg_profile_new (void);

/* Waits for every save to reach the disk. */
void mg_profile_free (MgProfile *self);

G_END_DECLS
