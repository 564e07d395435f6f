/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-compat.h"
#include "mg-level.h"

G_BEGIN_DECLS

typedef struct _MgNavigator MgNavigator;

/* What fills the window, header bar included. There is at most one of each type. When it comes on
 * show it is given the focus, if it has a grab_focus method. */
#define MG_TYPE_PAGE (mg_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (MgPage, mg_page, MG, PAGE, AdwBin)

/* Every method is optional. */
struct _MgPageClass
{
  AdwBinClass parent_class;

  /* Called once, before it is first shown. @navigator outlives the page. */
  void (*set_up) (MgPage *self, MgNavigator *navigator);

  /* What the window's title names before the game, which tells a screen reader that the page has
   * changed: a message to translate, or else the method's result. */
  const char *title;
  char *(*dup_title) (MgPage *self);

  /* The level to copy or print, or NULL. */
  MgLevel *(*get_level) (MgPage *self);

  /* Saves what it shows to a file of the player's choice, when the store cannot be written. */
  void (*save_as) (MgPage *self);

  /* If leaving would cost something, asks with mg_compat_confirm() and returns TRUE. */
  gboolean (*ask_to_leave) (MgPage *self, MgConfirmedFunc confirmed, gpointer object);

  /* The page that Back leads to however the player came here, or NULL. */
  MgPage *(*get_parent) (MgPage *self);

  /* It is about to take the place of another. Returns TRUE if it animates that itself. */
  gboolean (*enter) (MgPage *self);

  /* Another page is about to be shown, or the window to close. */
  void (*leave) (MgPage *self);
};

G_END_DECLS
