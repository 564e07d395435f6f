/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-stop.h"

G_BEGIN_DECLS

typedef enum
{
  MG_COUNT_DONE,
  MG_COUNT_STOPPED,
  MG_COUNT_TOO_LARGE, /* there are more than G_MAXUINT64 solutions, symmetric ones included */
} MgCountStatus;

/* @fraction is the share of the search's branches that are finished, from 0 to 1. One branch may
 * take very long, but @n_positions, which the search has tried, grows all the time. */
typedef void (*MgCountProgress) (double fraction, guint64 n_positions, gpointer data);

typedef struct
{
  gboolean distinct;        /* count solutions that a symmetry of the level relates as one */
  guint n_threads;          /* at most this many; 0 for one a processor */
  const MgStop *stop;       /* nullable */
  MgCountProgress progress; /* nullable; called on the caller's thread a few times a second */
  gpointer progress_data;
} MgCountOptions;

G_END_DECLS
