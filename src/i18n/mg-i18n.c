/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-i18n.h"

#include "mg-install.h"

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

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *folder = mg_install_build_path (places[i]);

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
