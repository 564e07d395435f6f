/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"

G_BEGIN_DECLS

#define MG_MAX_PACK_LEVELS 500
#define MG_MAX_MURAL_SIDE 1024 /* in cells */

/* What a pack is made from. All of it is borrowed. */
typedef struct
{
  const char *title; /* the three texts are nullable */
  const char *author;
  const char *description;
  guint n_levels;
  MgLevel *const *levels;
  const MgCell *places; /* one for each level of a mural, else NULL */
} MgPackSpec;

/* Levels in order. It is immutable, so threads may share it.
 *
 * In a mural the levels are the panels of one picture: they do not overlap, and no two have one
 * id. Any other pack may hold a level twice, or none at all. */
typedef struct
{
  /* Made of the title and the author alone, whatever their case and spacing, so that a new
   * edition has the id of the old one. */
  char id[MG_LEVEL_ID_LENGTH + 1];
  char *title; /* the three texts are nullable */
  char *author;
  char *description;
  guint n_levels;
  MgLevel **levels;
  gboolean mural;
  MgCell *places; /* of a mural: where the top left of each board as written lies in the picture */
  int width;      /* of a mural's picture, in cells */
  int height;
} MgPack;

/* An error is in MG_LEVEL_ERROR. */
MgPack *mg_pack_new (const MgPackSpec *spec, GError **error);
MgPack *mg_pack_ref (MgPack *self);
void mg_pack_unref (MgPack *self);

/* Fails if a pack cannot hold @n_levels. */
gboolean mg_pack_check_length (guint n_levels, GError **error);

/* A spec that borrows from @self: change it to make another edition. */
MgPackSpec mg_pack_get_spec (const MgPack *self);

/* Where the trimmed MgLevel.board of the panel at @index lies in the picture. */
MgCell mg_pack_get_corner (const MgPack *self, guint index);

/* Whether a level has @level_id. @index (nullable) is that of the first. */
gboolean mg_pack_find (const MgPack *self, const char *level_id, guint *index);

/* The number of the level at @index and its @title (nullable), for use within a message or at its
 * start. */
char *mg_pack_name_level (guint index, const char *title);
char *mg_pack_name_place (guint index, const char *title);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgPack, mg_pack_unref)

G_END_DECLS
