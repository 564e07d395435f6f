/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Remembers how many solutions a position has. Keys are compared whole, so it never gives a wrong
 * count, but it may forget any. Threads share it without waiting for each other. It starts small
 * enough for the processor's cache, and grows with use. */
typedef struct _MgMemo MgMemo;

/* Every key is @n_key_words long. */
MgMemo *mg_memo_new (guint n_key_words, gsize max_bytes);
void mg_memo_free (MgMemo *self);

/* Starts to fetch what a lookup of @key will read. */
void mg_memo_prefetch (const MgMemo *self, const guint64 *key);

gboolean mg_memo_lookup (const MgMemo *self, const guint64 *key, guint64 *count);
void mg_memo_store (MgMemo *self, const guint64 *key, guint64 count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgMemo, mg_memo_free)

G_END_DECLS
