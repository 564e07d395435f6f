/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-share.h"

#include <glib/gi18n.h>

#include "mg-share-code.h"
#include "mg-share-print.h"

static MgLevel *
get_level (MgNavigator *navigator)
{
  MgPage *page = mg_navigator_get_visible (navigator);

  return page != NULL && MG_PAGE_GET_CLASS (page)->get_level != NULL
             ? MG_PAGE_GET_CLASS (page)->get_level (page)
             : NULL;
}

static gboolean
has_level (MgNavigator *navigator)
{
  return get_level (navigator) != NULL;
}

static void
copy_code_action (MgNavigator *navigator, GVariant *parameter)
{
  g_autofree char *code = mg_share_code_write (get_level (navigator), NULL);

  mg_navigator_copy (navigator, code, _ ("Share code copied"));
}

static void
print_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_share_print (navigator, get_level (navigator));
}

void
mg_share_add_actions (MgNavigator *navigator)
{
  static const MgAction actions[] = {
    { "copy-code", copy_code_action, NULL, has_level },
    { "print", print_action, NULL, has_level },
  };

  mg_navigator_add_actions (navigator, actions, G_N_ELEMENTS (actions));
}
