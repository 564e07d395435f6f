/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Fills @buffer, of at most 256 bytes, from the system's secure random source. */
gboolean mg_secret_fill (gpointer buffer, gsize size, GError **error);

/* Writes @length random symbols of MG_SECRET_ALPHABET, and a NUL. */
gboolean mg_secret_make (char *secret, gsize length, GError **error);

/* Takes the same time wherever the first @length bytes differ. */
gboolean mg_secret_equal (const char *a, const char *b, gsize length);

G_END_DECLS
