/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-level.h"
#include "mg-score.h"

G_BEGIN_DECLS

/* A whole level as one line of text that is also a link (docs/sharing.md). */

#define MG_SHARE_SCHEME "mosaic-grid"
#define MG_SHARE_MAX_BYTES (1 << 20) /* of the text that is searched for a code */

#define MG_SHARE_ERROR (mg_share_error_quark ())

typedef enum
{
  MG_SHARE_ERROR_NO_CODE,
  MG_SHARE_ERROR_CUT,
  MG_SHARE_ERROR_ALTERED,
  MG_SHARE_ERROR_TOO_NEW,
  MG_SHARE_ERROR_INVALID, /* it arrived as it was written, but not by this program */
} MgShareError;

GQuark mg_share_error_quark (void);

/* @challenge is nullable. */
char *mg_share_code_write (const MgLevel *level, const MgChallenge *challenge);

/* Reads the first sound code in @text, which may be any bytes. @challenge is nullable. An error is
 * in MG_SHARE_ERROR, and its message is a sentence. */
MgLevel *mg_share_code_read (const char *text, MgChallenge *challenge, GError **error);

G_END_DECLS
