/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-drafts-page.h"

#include "mg-draft-grid.h"
#include "mg-widget-util.h"

struct _MgDraftsPage
{
  AdwBin parent_instance;

  MgDraftGrid *grid;
};

G_DEFINE_FINAL_TYPE (MgDraftsPage, mg_drafts_page, ADW_TYPE_BIN)

static gboolean
mg_drafts_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (MG_DRAFTS_PAGE (widget)->grid), GTK_DIR_TAB_FORWARD);
}

static void
mg_drafts_page_class_init (MgDraftsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = mg_focus_last_child;
  widget_class->grab_focus = mg_drafts_page_grab_focus;

  g_type_ensure (MG_TYPE_DRAFT_GRID);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-drafts-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgDraftsPage, grid);
}

static void
mg_drafts_page_init (MgDraftsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_drafts_page_set_drafts (MgDraftsPage *self, MgDraftList *drafts)
{
  mg_draft_grid_set_drafts (self->grid, drafts);
}
