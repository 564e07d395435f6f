/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"
#include "mg-surround.h"
#include "mg-wall-zoom.h"

G_BEGIN_DECLS

/* A mural as far as it is solved, with its totals. Its panels are played on another page. */
#define MG_TYPE_WALL_PAGE (mg_wall_page_get_type ())
G_DECLARE_FINAL_TYPE (MgWallPage, mg_wall_page, MG, WALL_PAGE, MgPage)

void mg_wall_page_show (MgNavigator *navigator, MgShelf *mural);

/* For the page that is about to play @session inside @surround. If that is a panel, returns the
 * page of its wall, which then comes on show with the result of a win. Otherwise returns NULL. */
MgWallPage *mg_wall_page_follow (MgNavigator *navigator, MgSession *session, MgSurround *surround);

/* Has @zoom lead from the wall into the panel that is followed. Returns whether it will. */
gboolean mg_wall_page_zoom_in (MgWallPage *self, MgWallZoom *zoom);

G_END_DECLS
