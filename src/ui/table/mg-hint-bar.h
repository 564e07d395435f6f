/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-hinter.h"

G_BEGIN_DECLS

/* The words of a hint, with buttons to go through it and to end it. */
#define MG_TYPE_HINT_BAR (mg_hint_bar_get_type ())
G_DECLARE_FINAL_TYPE (MgHintBar, mg_hint_bar, MG, HINT_BAR, GtkBox)

void mg_hint_bar_set_hinter (MgHintBar *self, MgHinter *hinter);

G_END_DECLS
