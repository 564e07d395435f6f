/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-i18n.h"

#include <glib/gi18n.h>
#include <locale.h>

static gboolean
has_translation (const char *folder)
{
  for (const char *const *language = g_get_language_names (); *language != NULL; language++)
    {
      g_autofree char *catalog =
          g_build_filename (folder, *language, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);

      if (g_file_test (catalog, G_FILE_TEST_EXISTS))
        return TRUE;
    }

  return FALSE;
}

static char *
find_translations (void)
{
  static const char *const places[] = { "../share/locale", "../../po" /* in a build tree */ };
  g_autofree char *executable = g_file_read_link ("/proc/self/exe", NULL);

  if (executable == NULL)
    return g_strdup (LOCALEDIR);

  g_autofree char *home = g_path_get_dirname (executable);

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *folder = g_build_filename (home, places[i], NULL);

      if (has_translation (folder))
        return g_steal_pointer (&folder);
    }

  return g_strdup (LOCALEDIR);
}

void
mg_i18n_init (void)
{
  (void) setlocale (LC_ALL, "");

  g_autofree char *folder = find_translations ();

  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
