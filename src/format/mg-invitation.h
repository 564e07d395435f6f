/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define MG_INVITATION_LINK_PREFIX "mosaic-grid:race/"

/* Digits and capitals but I, L, O and U, which are misread or misheard. */
#define MG_SECRET_ALPHABET "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
#define MG_SECRET_LENGTH 8

/* All that is needed to join a race. */
typedef struct
{
  char address[46]; /* IPv4 or IPv6, in numbers */
  guint16 port;
  char secret[MG_SECRET_LENGTH + 1];
} MgInvitation;

/* Reads an invitation, or a link anywhere in @text: letter case, spaces and the dash do not
 * matter. Any text is safe to pass. An error is in MG_LEVEL_ERROR, and is a sentence for the
 * player. */
gboolean mg_invitation_read (MgInvitation *self, const char *text, GError **error);

/* Whether @text is an invitation, or holds what is meant as a link to one. */
gboolean mg_invitation_is_in (const char *text);

/* "192.168.1.20:40123 K7M2-9QXP" */
char *mg_invitation_write (const MgInvitation *self);
char *mg_invitation_write_link (const MgInvitation *self);

G_END_DECLS
