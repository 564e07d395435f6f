/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "mg-scene.h"

G_BEGIN_DECLS

/* Says what the marks of the rules mean. A pointer at rest gets a tooltip; a press or the keyboard
 * cursor gets this widget, for a few seconds. */
#define MG_TYPE_CALLOUT (mg_callout_get_type ())
G_DECLARE_FINAL_TYPE (MgCallout, mg_callout, MG, CALLOUT, AdwBin)

void mg_callout_attach (MgCallout *self, const MgScene *scene);
void mg_callout_dismiss (MgCallout *self);

G_END_DECLS
