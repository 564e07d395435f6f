/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-design.h"

G_BEGIN_DECLS

#define MG_DRAFT_FILE_VERSION 2 /* the newest; one with no rules is written as 1 */
#define MG_DRAFT_FILE_MAX_BYTES (4 << 20)

/* A draft (docs/making-levels.md). Any bytes are safe to pass. @made (nullable) receives the key of
 * the level that it was last saved as, or NULL. An error is in MG_LEVEL_ERROR. */
MgDesign *mg_draft_file_read (GBytes *contents, char **made, GError **error);

/* @made is nullable. Two designs have the same text exactly when they are equal. */
char *mg_draft_file_write (const MgDesign *design, const char *made);

/* A level file, of the picture alone while some cell is uncut, that also holds the whole draft. */
char *mg_draft_file_export (const MgDesign *design);

/* The draft in such a file, or NULL if it has none or the rest has been changed since. */
MgDesign *mg_draft_file_import (GBytes *contents);

G_END_DECLS
