/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-shelf.h"

G_BEGIN_DECLS

/* A mural as far as the player has solved it. Any thread may draw it. */
typedef struct
{
  MgPack *pack;
  GPtrArray *solutions; /* the player's MgSolution for each panel, or NULL */
} MgMuralView;

/* Reads it on workers. */
void mg_mural_view_load_async (MgShelf *mural,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
MgMuralView *mg_mural_view_load_finish (GAsyncResult *result, GError **error);

/* The copy shares the pack and the solutions. */
MgMuralView *mg_mural_view_copy (const MgMuralView *self);
void mg_mural_view_free (MgMuralView *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgMuralView, mg_mural_view_free)

G_END_DECLS
