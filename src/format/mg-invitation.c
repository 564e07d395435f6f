/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-invitation.h"

#include "mg-level-spec.h"

#include <arpa/inet.h>
#include <glib/gi18n.h>

#define SPACES " \t\r\n"
#define SEPARATORS SPACES "/"

static gboolean
refuse (const char *message, GError **error)
{
  g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, message);
  return FALSE;
}

static const char *
skip_separators (const char *text)
{
  return text + strspn (text, SEPARATORS);
}

/* What follows the prefix of the first link in @text, or NULL. */
static const char *
find_link (const char *text)
{
  for (; *text != '\0'; text++)
    if (g_ascii_strncasecmp (text, MG_INVITATION_LINK_PREFIX, strlen (MG_INVITATION_LINK_PREFIX)) ==
        0)
      return text + strlen (MG_INVITATION_LINK_PREFIX);

  return NULL;
}

/* A link ends at a space, and the punctuation of the sentence around it is no part of it. */
static char *
cut_link (const char *link)
{
  const char *end = link + strcspn (link, SPACES);

  while (end > link && !g_ascii_isalnum (end[-1]))
    end--;

  return g_uri_unescape_segment (link, end, NULL);
}

/* The readers of a part return its end, or NULL. Host names are left out on purpose: looking one up
 * would tell a name server about the race. */
static const char *
read_address (MgInvitation *self, const char *text)
{
  gboolean bracketed = *text == '[';
  const char *start = text + bracketed;
  gsize length = strcspn (start, bracketed ? "]" : ":" SEPARATORS);
  g_autofree char *written = g_strndup (start, length);
  int family = bracketed ? AF_INET6 : AF_INET;
  struct in6_addr bytes;

  if ((bracketed && start[length] != ']') || inet_pton (family, written, &bytes) != 1)
    return NULL;

  inet_ntop (family, &bytes, self->address, sizeof self->address);
  return start + length + bracketed;
}

static const char *
read_port (MgInvitation *self, const char *text)
{
  const char *start = text + strspn (text, ":" SEPARATORS);
  gsize length = strcspn (start, SEPARATORS);
  g_autofree char *written = g_strndup (start, length);
  guint64 port;

  if (!g_ascii_string_to_unsigned (written, 10, 1, G_MAXUINT16, &port, NULL))
    return NULL;

  self->port = port;
  return start + length;
}

static gboolean
read_secret (MgInvitation *self, const char *text)
{
  guint length = 0;

  for (; *text != '\0'; text++)
    {
      char symbol = g_ascii_toupper (*text);

      if (strchr ("-" SEPARATORS, symbol) != NULL)
        continue;
      if (symbol == 'O')
        symbol = '0';
      if (symbol == 'I' || symbol == 'L')
        symbol = '1';
      if (length == MG_SECRET_LENGTH || strchr (MG_SECRET_ALPHABET, symbol) == NULL)
        return FALSE;
      self->secret[length++] = symbol;
    }

  return length == MG_SECRET_LENGTH;
}

gboolean
mg_invitation_read (MgInvitation *self, const char *text, GError **error)
{
  const char *link = find_link (text);
  g_autofree char *unescaped = link != NULL ? cut_link (link) : NULL;

  *self = (MgInvitation){ 0 };
  text = read_address (self, skip_separators (unescaped != NULL ? unescaped : text));
  if (text == NULL)
    return refuse (_ ("An invitation starts with the host’s address, such as 192.168.1.20."),
                   error);

  text = read_port (self, text);
  if (text == NULL)
    return refuse (_ ("The address must be followed by a colon and a port number."), error);

  return read_secret (self, text) ||
         refuse (_ ("An invitation ends with a secret of eight letters and digits."), error);
}

gboolean
mg_invitation_is_in (const char *text)
{
  MgInvitation invitation;

  return find_link (text) != NULL || mg_invitation_read (&invitation, text, NULL);
}

static char *
write_with (const MgInvitation *self, const char *prefix, const char *brackets[2], char separator)
{
  gboolean bracketed = strchr (self->address, ':') != NULL;

  return g_strdup_printf ("%s%s%s%s:%u%c%.*s-%s", prefix, bracketed ? brackets[0] : "",
                          self->address, bracketed ? brackets[1] : "", self->port, separator,
                          MG_SECRET_LENGTH / 2, self->secret, self->secret + MG_SECRET_LENGTH / 2);
}

char *
mg_invitation_write (const MgInvitation *self)
{
  return write_with (self, "", (const char *[]){ "[", "]" }, ' ');
}

char *
mg_invitation_write_link (const MgInvitation *self)
{
  return write_with (self, MG_INVITATION_LINK_PREFIX, (const char *[]){ "%5B", "%5D" }, '/');
}
