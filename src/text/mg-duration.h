/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* "2:05", or "1:02:05" from an hour up. Parts of a second are dropped. */
char *mg_duration_format (guint64 milliseconds);

G_END_DECLS
