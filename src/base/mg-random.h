/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Seeded random numbers (SplitMix64). Unlike GRand's, the sequence is the same on every machine
 * and in every release: generated levels depend on it, so it must never change. */
typedef struct
{
  guint64 state;
} MgRandom;

#define MG_RANDOM_INIT(seed) ((MgRandom){ (seed) })

guint64 mg_random_next (MgRandom *self);

/* A number from 0 to @bound - 1. */
guint mg_random_below (MgRandom *self, guint bound);
void mg_random_shuffle (MgRandom *self, guint *items, guint n_items);

G_END_DECLS
