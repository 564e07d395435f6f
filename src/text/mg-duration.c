/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-duration.h"

#include <glib/gi18n.h>

char *
mg_duration_format (guint64 milliseconds)
{
  guint seconds = (guint) MIN (milliseconds / 1000, G_MAXUINT);

  if (seconds < 3600)
    /* Translators: minutes and seconds. */
    return g_strdup_printf (C_ ("duration", "%u:%02u"), seconds / 60, seconds % 60);

  /* Translators: hours, minutes and seconds. */
  return g_strdup_printf (C_ ("duration", "%u:%02u:%02u"), seconds / 3600, seconds / 60 % 60,
                          seconds % 60);
}
