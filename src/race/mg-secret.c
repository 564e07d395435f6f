/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-secret.h"

#include "mg-invitation.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/random.h>

#define N_SYMBOLS (sizeof MG_SECRET_ALPHABET - 1)

/* Or some symbols would be likelier than others. */
G_STATIC_ASSERT (256 % N_SYMBOLS == 0);

gboolean
mg_secret_fill (gpointer buffer, gsize size, GError **error)
{
  if (getentropy (buffer, size) == 0)
    return TRUE;

  int cause = errno;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause),
               _ ("The system gave no random numbers: %s"), g_strerror (cause));
  return FALSE;
}

gboolean
mg_secret_make (char *secret, gsize length, GError **error)
{
  if (!mg_secret_fill (secret, length, error))
    return FALSE;

  for (gsize i = 0; i < length; i++)
    secret[i] = MG_SECRET_ALPHABET[(guchar) secret[i] % N_SYMBOLS];
  secret[length] = '\0';

  return TRUE;
}

gboolean
mg_secret_equal (const char *a, const char *b, gsize length)
{
  volatile guchar difference = 0;

  for (gsize i = 0; i < length; i++)
    difference |= (guchar) (a[i] ^ b[i]);

  return difference == 0;
}
