/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-draft-card.h"

#include "mg-line.h"
#include "mg-thumbnail.h"
#include "mg-widget-util.h"

struct _MgDraftCard
{
  GtkBox parent_instance;

  MgThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *details;
  GtkActionable *remove;
};

G_DEFINE_FINAL_TYPE (MgDraftCard, mg_draft_card, GTK_TYPE_BOX)

static void
mg_draft_card_class_init (MgDraftCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MG_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-draft-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MgDraftCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, MgDraftCard, title);
  gtk_widget_class_bind_template_child (widget_class, MgDraftCard, details);
  gtk_widget_class_bind_template_child (widget_class, MgDraftCard, remove);
}

static void
mg_draft_card_init (MgDraftCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_draft_card_set_entry (MgDraftCard *self, MgDraftEntry *entry)
{
  const MgDesign *design = entry != NULL ? mg_draft_entry_get_design (entry) : NULL;

  mg_thumbnail_set_design (self->thumbnail, design);
  if (entry == NULL)
    return;

  g_autofree char *title = mg_line_flatten (mg_draft_entry_get_title (entry));

  gtk_label_set_text (self->title, title);
  mg_label_take_text (self->details, g_strdup_printf ("%d×%d", design->width, design->height));
  gtk_actionable_set_action_target (self->remove, "s", mg_draft_entry_get_id (entry));

  /* The focus goes to the grid's own cell around the card. */
  mg_widget_take_name (gtk_widget_get_parent (GTK_WIDGET (self)),
                       g_strjoin (" ", title, gtk_label_get_text (self->details), NULL));
}

void
mg_draft_card_remove (MgDraftCard *self)
{
  gtk_widget_activate_action_variant (GTK_WIDGET (self),
                                      gtk_actionable_get_action_name (self->remove),
                                      gtk_actionable_get_action_target_value (self->remove));
}
