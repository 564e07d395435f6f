/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Tells a search when to give up. Zero-filled, it never does. Functions take NULL to mean that. */
typedef struct
{
  int requested;
  gint64 deadline; /* in g_get_monotonic_time(), or 0 for none */
} MgStop;

/* Safe from any thread and from a signal handler. */
static inline void
mg_stop_request (MgStop *self)
{
  g_atomic_int_set (&self->requested, TRUE);
}

static inline gboolean
mg_stop_is_due (const MgStop *self)
{
  return self != NULL && (g_atomic_int_get (&self->requested) ||
                          (self->deadline != 0 && g_get_monotonic_time () >= self->deadline));
}

G_END_DECLS
