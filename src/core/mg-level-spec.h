/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-rule.h"

G_BEGIN_DECLS

#define MG_MAX_PIECES 256
#define MG_MAX_RULES 4096 /* besides clues and fixed pieces */

#define MG_LEVEL_ERROR (mg_level_error_quark ())

typedef enum
{
  MG_LEVEL_ERROR_INVALID,
  MG_LEVEL_ERROR_TOO_LARGE,
  MG_LEVEL_ERROR_TOO_NEW,
  MG_LEVEL_ERROR_PACK, /* where one level is needed */
} MgLevelError;

GQuark mg_level_error_quark (void);

/* The colours that a level chose. The other letters have their default. */
typedef struct
{
  guint32 given;             /* bit 0 for 'a', and so on */
  guint32 rgb[MG_N_LETTERS]; /* 0xrrggbb */
} MgPalette;

void mg_palette_set (MgPalette *self, MgGlaze glaze, guint32 rgb);
gboolean mg_palette_lookup (const MgPalette *self, MgGlaze glaze, guint32 *rgb);

typedef struct
{
  MgShape *shape; /* trimmed */
  guint count;
  guint align;
  gboolean is_fixed;
  MgCell at; /* where a fixed piece lies on the board as written */
} MgSpecPiece;

typedef struct
{
  guint piece; /* index into the spec's pieces */
  int x;       /* on the board as written */
  int y;
  MgOrientation orientation;
} MgSpecPlacement;

/* A level as its author wrote it, member for member with a .mosaic file. It is mutable and may be
 * wrong; mg_level_new() checks it and turns it into something playable. */
typedef struct
{
  char *title; /* the three texts are nullable */
  char *author;
  char *description;
  MgPalette palette;
  MgShape *board; /* not trimmed, since alignment counts from its corner */
  GArray *pieces; /* MgSpecPiece */
  gboolean flip;
  GArray *rules;    /* MgRule, on the board as written; all but clues and fixed pieces */
  GArray *solution; /* MgSpecPlacement; empty when none is given */
} MgLevelSpec;

MgLevelSpec *mg_level_spec_new (void);
MgLevelSpec *mg_level_spec_copy (const MgLevelSpec *self);
void mg_level_spec_free (MgLevelSpec *self);

/* Appends a trimmed copy of @shape. */
void mg_level_spec_add_piece (MgLevelSpec *self, const MgShape *shape, guint count, guint align);
void mg_level_spec_add_fixed_piece (MgLevelSpec *self, const MgShape *shape, MgCell at);

/* Appends @rule, as a fixed piece if it is one. It is no clue: those are in the board. */
void mg_level_spec_add_rule (MgLevelSpec *self, MgRule rule);

/* Every MgRule, clues and fixed pieces included, as it is on a board that starts at @origin. */
GArray *mg_level_spec_list_rules (const MgLevelSpec *self, MgCell origin);

/* The lowest version of the level format that holds @self. */
guint mg_level_spec_get_version (const MgLevelSpec *self);

/* Checks the board, the pieces and the rules, and the limits, but not the solution. */
gboolean mg_level_spec_check (const MgLevelSpec *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgLevelSpec, mg_level_spec_free)

G_END_DECLS
