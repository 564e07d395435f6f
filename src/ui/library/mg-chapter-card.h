/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-campaign.h"

G_BEGIN_DECLS

/* A chapter or another pack, with how much of it is solved. */
#define MG_TYPE_CHAPTER_CARD (mg_chapter_card_get_type ())
G_DECLARE_FINAL_TYPE (MgChapterCard, mg_chapter_card, MG, CHAPTER_CARD, GtkButton)

GtkWidget *mg_chapter_card_new (MgShelf *chapter);
void mg_chapter_card_update (MgChapterCard *self);

G_END_DECLS
