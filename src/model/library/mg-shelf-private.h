/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-shelf.h"

G_BEGIN_DECLS

typedef struct
{
  const char *id;
  const char *title;
  const char *summary; /* nullable */
  GPtrArray *entries;
  GFile *mural;    /* its file, if it is one */
  MgShelf *finale; /* nullable */
} MgBuiltIn;

MgShelf *mg_shelf_new_built_in (MgStore *store, const MgBuiltIn *built_in);

/* A shelf that is kept in @file, and has nothing on it yet. */
MgShelf *mg_shelf_new_for_file (MgStore *store, GFile *file);

/* Shows @pack, which its file holds already. */
void mg_shelf_show_pack (MgShelf *self, MgPack *pack);

/* Deletes its file and lets go of its entries. It remembers its pack. */
void mg_shelf_delete (MgShelf *self);

G_END_DECLS
