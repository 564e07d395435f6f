/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-page.h"
#include "mg-profile.h"

G_BEGIN_DECLS

/* All that a page knows of the window: the way to other pages, the "win." actions, and messages. */
#define MG_TYPE_NAVIGATOR (mg_navigator_get_type ())
G_DECLARE_FINAL_TYPE (MgNavigator, mg_navigator, MG, NAVIGATOR, GObject)

/* @pages is empty, and inside @toasts. Back leads in the end to the page of the type @home. The
 * window calls g_object_run_dispose() on it before it drops its children. */
MgNavigator *mg_navigator_new (MgProfile *profile,
                               AdwToastOverlay *toasts,
                               GtkStack *pages,
                               GType home);

/* That of the window that @widget is, or is in. */
MgNavigator *mg_navigator_from_widget (gpointer widget);

MgProfile *mg_navigator_get_profile (MgNavigator *self);
GtkWindow *mg_navigator_get_window (MgNavigator *self);

/* Pages */

/* The one page of @type, made when first asked for, which keeps start-up short. It must then be
 * shown or kept. */
gpointer mg_navigator_get_page (MgNavigator *self, GType type);

/* Takes the place of showing such a page, if that is to wait. It must be ready to be shown. */
void mg_navigator_keep_page (MgNavigator *self, gpointer page);

/* Each may be NULL: the page of @type if it has been shown, the page on show, and the one that Back
 * leads to unless that is home. */
gpointer mg_navigator_find_page (MgNavigator *self, GType type);
gpointer mg_navigator_get_visible (MgNavigator *self);
gpointer mg_navigator_get_previous (MgNavigator *self);

/* Goes back to @page if it is on the way home, and otherwise on to it. If the page on show asks
 * first, that waits for the answer. */
void mg_navigator_show_page (MgNavigator *self, gpointer page);
gpointer mg_navigator_show (MgNavigator *self, GType type);
void mg_navigator_go_back (MgNavigator *self);

/* Shows the levels of a pack, or the wall of a mural. */
void mg_navigator_show_shelf (MgNavigator *self, MgShelf *shelf);

/* Activates "win.VERB-shelf" on @shelf. */
void mg_navigator_use_shelf (MgNavigator *self, const char *verb, MgShelf *shelf);

/* Takes the page of @type off the way home. */
void mg_navigator_forget (MgNavigator *self, GType type);

/* Has the page on show let go of what it is doing, and returns TRUE. If it asks first, this returns
 * FALSE, and @confirmed is to call mg_navigator_leave(), which does not ask. */
gboolean mg_navigator_try_to_leave (MgNavigator *self, MgConfirmedFunc confirmed, gpointer object);
void mg_navigator_leave (MgNavigator *self);

/* Work in the background. A callback may touch the navigator only if it was not cancelled. */

/* For loading what is to be shown next. The next such load cancels it, as Back and closing do. */
GCancellable *mg_navigator_begin_opening (MgNavigator *self);
void mg_navigator_cancel_opening (MgNavigator *self);

/* Only closing cancels this one. */
GCancellable *mg_navigator_get_lifetime (MgNavigator *self);

/* Actions */

/* A "win." action. It answers on the bus from the start, even if its page is never made. */
typedef struct
{
  const char *name;
  void (*activate) (MgNavigator *navigator, GVariant *parameter);
  const char *parameter_type;
  gboolean (*is_enabled) (MgNavigator *navigator); /* NULL for always */
} MgAction;

/* @actions is static. */
void mg_navigator_add_actions (MgNavigator *self, const MgAction *actions, guint n_actions);

/* Asks every action whether it is enabled, as a change of page does. */
void mg_navigator_update_actions (MgNavigator *self);

/* Messages, in plain text */

void mg_navigator_show_toast (MgNavigator *self, const char *text);

/* Puts @text on the clipboard, and shows @toast. */
void mg_navigator_copy (MgNavigator *self, const char *text, const char *toast);

/* An alert, over the home page if there is no page yet. */
void mg_navigator_report_failure (MgNavigator *self, const char *heading, const char *cause);

G_END_DECLS
