/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-install.h"

#include <glib/gstdio.h>

char *
mg_install_build_path (const char *relative)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");

  return g_build_filename (folder, relative, NULL);
}

gboolean
mg_install_is_sandboxed (void)
{
  return g_getenv ("FLATPAK_ID") != NULL;
}

gboolean
mg_install_is_temporary (const char *path)
{
  GStatBuf root, nearest;

  if (!mg_install_is_sandboxed () || g_stat ("/", &root) != 0)
    return FALSE;

  g_autofree char *place = g_canonicalize_filename (path, NULL);

  while (g_stat (place, &nearest) != 0)
    {
      g_autofree char *absent = place;

      place = g_path_get_dirname (absent);
    }

  return nearest.st_dev == root.st_dev;
}
