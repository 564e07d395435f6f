/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-page.h"

G_DEFINE_ABSTRACT_TYPE (MgPage, mg_page, ADW_TYPE_BIN)

static void
mg_page_class_init (MgPageClass *klass)
{
}

static void
mg_page_init (MgPage *self)
{
}
