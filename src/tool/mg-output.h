/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-command.h"
#include "mg-pack.h"
#include "mg-solver.h"

G_BEGIN_DECLS

#define MG_TOOL_NAME "mosaic-tool"

/* All output is UTF-8 whatever the locale, like the files that it quotes and writes. */

/* Writes to standard output at once. Users' text must go through one of the two functions below. */
void mg_output_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
void mg_output_write (const char *data, gsize size);

/* Whether the @path of an --output means standard output. */
gboolean mg_output_is_standard (const char *path);

/* Whether what is written to the @path of an --output would last. If not, it says why. */
gboolean mg_output_check_place (const char *path);

/* Writes @pack to the @path of an --output, or says why not. */
MgExit mg_output_write_pack (const char *path, const MgPack *pack);

/* Any bytes as one line that cannot steer a terminal: control characters become \u escapes. */
char *mg_output_escape (const char *text);

/* The same as a JSON string, with its quotes. */
char *mg_output_quote_json (const char *text);

/* Writes one escaped line to standard error, after "@subject: " unless that is NULL. */
void mg_output_message (const char *subject, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Says so if a search of the level at @path found no solution or ran out of time. */
MgExit mg_output_report_search (const char *path, MgSolutions found);

/* Whether some output was lost. That has been reported, and nothing more will be written. */
gboolean mg_output_has_failed (void);

G_END_DECLS
