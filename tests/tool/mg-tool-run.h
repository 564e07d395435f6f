/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/* A finished run of the real mosaic-tool. */
typedef struct
{
  int status;
  char *out;
  char *err;
} MgToolRun;

/* Runs the tool in the test's own folder, which holds one.mosaic, many.mosaic, none.mosaic,
 * slow.mosaic and bad.mosaic. @arguments is split as a shell would; @input is nullable. */
MgToolRun *mg_tool_run (const char *arguments, const char *input);

/* The same with standard output sent to the file at @path. */
MgToolRun *mg_tool_run_into (const char *arguments, const char *path);
void mg_tool_run_free (MgToolRun *self);

/* Runs the tool and checks what comes of it. In @out and @err, "*" stands for any text. */
void mg_tool_assert_run (const char *arguments, int status, const char *out, const char *err);

void mg_tool_write_data (const char *name, gconstpointer data, gsize size);
void mg_tool_write_file (const char *name, const char *contents);
GBytes *mg_tool_read_file (const char *name);

/* @text must be one JSON object. */
JsonObject *mg_tool_parse_object (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MgToolRun, mg_tool_run_free)

G_END_DECLS
