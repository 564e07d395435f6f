/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level-file.h"
#include "mg-pack.h"

G_BEGIN_DECLS

/* What a .mosaic file holds: one of the two, and the other is NULL. */
typedef struct
{
  MgLevel *level;
  MgPack *pack;
} MgMosaic;

/* Reads a level, or a pack of at least one. The arguments are as for mg_level_file_read(). A
 * message about a level of a pack starts with its number and title. */
gboolean mg_mosaic_read (MgMosaic *self,
                         GBytes *contents,
                         const char *file_name,
                         GPtrArray *warnings,
                         GError **error);
void mg_mosaic_clear (MgMosaic *self);

static inline guint
mg_mosaic_get_n_levels (const MgMosaic *self)
{
  return self->pack != NULL ? self->pack->n_levels : 1;
}

static inline MgLevel *
mg_mosaic_get_level (const MgMosaic *self, guint index)
{
  return self->pack != NULL ? self->pack->levels[index] : self->level;
}

/* Reads nothing but a pack, which may be empty. */
MgPack *mg_pack_file_read (GBytes *contents,
                           const char *file_name,
                           GPtrArray *warnings,
                           GError **error);

/* The text of a .mosaic file that reads back as @pack. It fails, with MG_LEVEL_ERROR_TOO_LARGE,
 * only if that would be past the limits of a file. */
char *mg_pack_file_write (const MgPack *pack, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MgMosaic, mg_mosaic_clear)

G_END_DECLS
