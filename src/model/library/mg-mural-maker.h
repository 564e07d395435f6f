/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-mural.h"
#include "mg-photo-loader.h"

G_BEGIN_DECLS

typedef struct
{
  GdkPixbuf *image; /* from mg_photo_load() */
  MgPhotoRecipe crop;
  const char *title;
  MgGrade grade;
  MgRuleChoice rules;
  guint64 seed;
} MgMuralOrder;

/* Never called once the work is cancelled. */
typedef void (*MgMuralProgressFunc) (gpointer user_data, guint n_done, guint n_panels);

/* mg_mural_make() on workers, which cancelling stops. */
void mg_make_mural_async (const MgMuralOrder *order,
                          GCancellable *cancellable,
                          MgMuralProgressFunc progress,
                          GAsyncReadyCallback callback,
                          gpointer user_data);

/* @n_easier counts the panels that could not have the grade. */
MgPack *mg_make_mural_finish (GAsyncResult *result, guint *n_easier, GError **error);

G_END_DECLS
