/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-library.h"

G_BEGIN_DECLS

/* What the player has finished, the latest first: an MgEntry for each picture, once however many
 * lists hold it, and an MgShelf for each whole mural in place of its panels. It reads no file. */
GPtrArray *mg_gallery_list (MgStore *store, MgLibrary *library);

G_END_DECLS
