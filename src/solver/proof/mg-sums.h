/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-shape.h"

G_BEGIN_DECLS

#define MG_SUMS_WORDS (MG_MAX_CELLS / 64 + 1)

/* A set of numbers of cells. Those beyond the largest board drop out of it. */
typedef struct
{
  guint64 words[MG_SUMS_WORDS];
} MgSums;

#define MG_SUMS_ZERO ((MgSums){ { 1 } })

static inline gboolean
mg_sums_has (const MgSums *self, guint sum)
{
  return self->words[sum / 64] >> sum % 64 & 1;
}

static inline void
mg_sums_add (MgSums *self, guint sum)
{
  self->words[sum / 64] |= G_GUINT64_CONSTANT (1) << sum % 64;
}

/* Adds each number of @from plus @term, as far as @most at least. @from may be @self. */
static inline void
mg_sums_add_shifted (MgSums *self, const MgSums *from, guint term, guint most)
{
  for (int word = (int) (most / 64), source = word - (int) (term / 64); source >= 0;
       word--, source--)
    self->words[word] |= from->words[source] << term % 64 |
                         (source > 0 ? from->words[source - 1] >> 1 >> (63 - term % 64) : 0);
}

G_END_DECLS
