/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-think-tools.h"

G_BEGIN_DECLS

/* What is known of the campaign without reading a level. The build writes the tables, with
 * build-aux/campaign.py. Their texts are message ids. */

/* The folder of the levels among the resources, once there has been an MgCampaign. */
#define MG_INDEX_FOLDER "/campaign/"

typedef struct
{
  const char *title;
  const char *file; /* in MG_INDEX_FOLDER */
  const char *id;
  MgGrade grade;
  int width;
  int height;
  guint n_pieces;
  const char *description; /* nullable */
  MgThinkTools introduces;
} MgIndexLevel;

/* A chapter, or a mural, whose panels all have the mural's title and file. */
typedef struct _MgIndexChapter
{
  const char *id;
  const char *title;
  const char *summary; /* nullable */
  const MgIndexLevel *levels;
  guint n_levels;
  const struct _MgIndexChapter *mural; /* nullable; the one that it ends in */
  gboolean is_main;                    /* it is a chapter of the main path */
} MgIndexChapter;

extern const MgIndexChapter mg_index_chapters[];
extern const guint mg_index_n_chapters;

G_END_DECLS
