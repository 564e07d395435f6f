/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-pack-actions.h"

#include <glib/gi18n.h>

#include "mg-level-actions.h"
#include "mg-levels-page.h"
#include "mg-my-levels-page.h"
#include "mg-pack-dialog.h"
#include "mg-share-print.h"

typedef struct
{
  MgNavigator *navigator;
  GCancellable *lifetime;
  MgPack *pack;
  gboolean show;
} Arrival;

static void
shelve (MgNavigator *navigator, MgPack *pack, gboolean show)
{
  MgLibrary *library = mg_navigator_get_profile (navigator)->library;
  MgShelf *known = mg_library_find_edition (library, pack);
  MgShelf *shelf = known != NULL ? known : mg_library_add (library, pack, MG_ORIGIN_OPENED);
  g_autoptr (MgPack) earlier = mg_pack_ref (mg_shelf_get_pack (shelf));

  if (known != NULL && mg_shelf_get_origin (known) == MG_ORIGIN_OPENED)
    mg_shelf_set_pack (shelf, pack);
  if (show)
    mg_navigator_show_shelf (navigator, shelf);
  if (mg_packs_look_alike (earlier, pack))
    return;

  g_autofree char *text = g_strdup_printf (_ ("“%s” updated"), mg_shelf_get_title (shelf));
  gpointer page = mg_navigator_get_visible (navigator);

  if (MG_IS_LEVELS_PAGE (page))
    mg_undo_bar_push_edition (mg_levels_page_get_undo (page), g_steal_pointer (&text), shelf,
                              earlier);
  else
    mg_navigator_show_toast (navigator, text);
}

static void
arrival_free (gpointer data, GClosure *closure)
{
  Arrival *arrival = data;

  g_object_unref (arrival->lifetime);
  mg_pack_unref (arrival->pack);
  g_free (arrival);
}

static void
library_changed_cb (MgLibrary *library, Arrival *arrival)
{
  if (!mg_library_get_loaded (library))
    return;

  /* The emission keeps @arrival until this returns. */
  g_signal_handlers_disconnect_by_data (library, arrival);
  if (!g_cancellable_is_cancelled (arrival->lifetime))
    shelve (arrival->navigator, arrival->pack, arrival->show);
}

void
mg_pack_open (MgNavigator *navigator, MgPack *pack, gboolean show)
{
  MgLibrary *library = mg_navigator_get_profile (navigator)->library;

  if (mg_library_get_loaded (library))
    {
      shelve (navigator, pack, show);
      return;
    }

  Arrival *arrival = g_new (Arrival, 1);

  *arrival = (Arrival){ navigator, g_object_ref (mg_navigator_get_lifetime (navigator)),
                        mg_pack_ref (pack), show };
  g_signal_connect_data (library, "changed", G_CALLBACK (library_changed_cb), arrival, arrival_free,
                         0);
}

static MgShelf *
look_up (MgNavigator *navigator, GVariant *id)
{
  return mg_library_lookup (mg_navigator_get_profile (navigator)->library,
                            g_variant_get_string (id, NULL));
}

static void
use_loaded (GObject *shelf, GAsyncResult *result, MgNavigator *navigator, MgPackFunc func)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgPack) pack = mg_shelf_load_finish (MG_SHELF (shelf), result, &error);

  if (pack != NULL && pack->n_levels == 0)
    mg_navigator_show_toast (navigator, _ ("No Levels Yet"));
  else if (pack != NULL)
    func (navigator, pack);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    mg_navigator_report_failure (navigator, _ ("Could Not Read the Levels"), error->message);
}

static void
export_cb (GObject *shelf, GAsyncResult *result, gpointer navigator)
{
  use_loaded (shelf, result, navigator, mg_pack_export);
}

static void
print_cb (GObject *shelf, GAsyncResult *result, gpointer navigator)
{
  use_loaded (shelf, result, navigator, mg_share_print_pack);
}

static void
load (MgNavigator *navigator, GVariant *id, GAsyncReadyCallback callback)
{
  MgShelf *shelf = look_up (navigator, id);

  if (shelf != NULL)
    mg_shelf_load_async (shelf, mg_navigator_get_lifetime (navigator), callback, navigator);
}

static void
export_action (MgNavigator *navigator, GVariant *id)
{
  load (navigator, id, export_cb);
}

static void
print_action (MgNavigator *navigator, GVariant *id)
{
  load (navigator, id, print_cb);
}

static void
rename_action (MgNavigator *navigator, GVariant *id)
{
  MgShelf *shelf = look_up (navigator, id);
  gpointer page = mg_navigator_get_visible (navigator);
  MgUndoBar *undo = MG_IS_LEVELS_PAGE (page) ? mg_levels_page_get_undo (page) : NULL;

  if (shelf != NULL && mg_shelf_get_origin (shelf) != MG_ORIGIN_BUILT_IN)
    mg_pack_dialog_rename (navigator, undo, shelf);
}

static void
remove_action (MgNavigator *navigator, GVariant *id)
{
  MgShelf *shelf = look_up (navigator, id);

  if (shelf != NULL && mg_shelf_get_origin (shelf) != MG_ORIGIN_BUILT_IN)
    mg_my_levels_page_remove_shelf (navigator, shelf);
}

static void
new_action (MgNavigator *navigator, GVariant *parameter)
{
  mg_pack_dialog_create (navigator, NULL);
}

void
mg_pack_add_actions (MgNavigator *navigator)
{
  static const MgAction actions[] = {
    { "export-shelf", export_action, "s" }, { "new-pack", new_action },
    { "print-shelf", print_action, "s" },   { "remove-shelf", remove_action, "s" },
    { "rename-shelf", rename_action, "s" },
  };

  mg_navigator_add_actions (navigator, actions, G_N_ELEMENTS (actions));
}
