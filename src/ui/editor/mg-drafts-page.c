/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-drafts-page.h"

#include <glib/gi18n.h>

#include "mg-draft-grid.h"
#include "mg-widget-util.h"

struct _MgDraftsPage
{
  MgPage parent_instance;

  MgDraftGrid *grid;
};

G_DEFINE_FINAL_TYPE (MgDraftsPage, mg_drafts_page, MG_TYPE_PAGE)

static gboolean
mg_drafts_page_grab_focus (GtkWidget *widget)
{
  /* The stack may have put the focus back on a card, from which this would move on. */
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  return gtk_widget_child_focus (GTK_WIDGET (MG_DRAFTS_PAGE (widget)->grid), GTK_DIR_TAB_FORWARD);
}

static void
mg_drafts_page_set_up (MgPage *page, MgNavigator *navigator)
{
  MgDraftsPage *self = MG_DRAFTS_PAGE (page);
  MgDraftList *drafts = mg_navigator_get_profile (navigator)->drafts;

  mg_draft_grid_set_drafts (self->grid, drafts);
}

static void
mg_drafts_page_class_init (MgDraftsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MgPageClass *page_class = MG_PAGE_CLASS (klass);

  page_class->title = N_ ("Drafts");
  page_class->set_up = mg_drafts_page_set_up;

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
