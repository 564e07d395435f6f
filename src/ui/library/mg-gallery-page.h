/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-navigator.h"

G_BEGIN_DECLS

/* Every finished picture and mural, large, with its name. */
#define MG_TYPE_GALLERY_PAGE (mg_gallery_page_get_type ())
G_DECLARE_FINAL_TYPE (MgGalleryPage, mg_gallery_page, MG, GALLERY_PAGE, MgPage)

void mg_gallery_page_add_actions (MgNavigator *navigator);

G_END_DECLS
