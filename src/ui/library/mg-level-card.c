/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-level-card.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-describe.h"
#include "mg-duration.h"
#include "mg-line.h"
#include "mg-stars.h"
#include "mg-statistics.h"
#include "mg-thumbnail.h"
#include "mg-widget-util.h"

struct _MgLevelCard
{
  GtkBox parent_instance;

  MgEntry *entry;

  MgThumbnail *thumbnail;
  GtkWidget *warning;
  GtkCheckButton *check;
  GtkWidget *remove;
  GtkLabel *title;
  GtkLabel *kind;
  MgStars *stars;
  GtkWidget *unaided;
  GtkLabel *state;
};

G_DEFINE_FINAL_TYPE (MgLevelCard, mg_level_card, GTK_TYPE_BOX)

static char *
describe_kind (const MgEntryInfo *info)
{
  if (info->state == MG_ENTRY_BROKEN)
    return g_strdup (info->too_new ? _ ("Needs a newer game") : "");
  return mg_describe_kind_of_level (info->grade, info->width, info->height);
}

static char *
describe_state (const MgEntryInfo *info)
{
  if (info->state == MG_ENTRY_BROKEN)
    return g_strdup (info->too_new ? "" : _ ("Damaged file"));
  if (info->state == MG_ENTRY_SOLVED)
    return mg_duration_format (mg_statistics_get_time (info));
  if (info->state == MG_ENTRY_STARTED)
    return mg_describe_placed (info->n_placed, info->n_pieces);
  return g_strdup ("");
}

static void
update (MgLevelCard *self)
{
  const MgEntryInfo *info = mg_entry_get_info (self->entry);
  gboolean broken = info->state == MG_ENTRY_BROKEN;
  gboolean solved = info->state == MG_ENTRY_SOLVED;
  gboolean unaided = solved && info->unaided;
  g_autofree char *stars = solved ? mg_stars_describe (info->stars) : g_strdup ("");

  mg_label_take_text (self->title, mg_line_flatten (info->title));
  mg_label_take_text (self->kind, describe_kind (info));
  mg_label_take_text (self->state, describe_state (info));
  mg_stars_set_count (self->stars, info->stars);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), solved);
  gtk_widget_set_visible (self->unaided, unaided);
  gtk_widget_set_visible (self->warning, broken);

  /* The focus goes to the grid's own cell around the card. */
  mg_widget_take_name (gtk_widget_get_parent (GTK_WIDGET (self)),
                       g_strchomp (g_strjoin (" ", info->title, gtk_label_get_text (self->kind),
                                              stars, gtk_label_get_text (self->state),
                                              unaided ? _ ("Unaided") : NULL, NULL)));
}

static void
remove_clicked_cb (MgLevelCard *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "levels.remove-one", "s",
                              mg_entry_get_key (self->entry));
}

/* Setting "tooltip-text" waits for the X server, and a list makes its cards by the dozen. */
static gboolean
query_tooltip_cb (GtkWidget *part,
                  int x,
                  int y,
                  gboolean by_keyboard,
                  GtkTooltip *tooltip,
                  MgLevelCard *self)
{
  gtk_tooltip_set_text (tooltip, part == self->remove ? _ ("Remove") : _ ("Unaided"));
  return TRUE;
}

MgEntry *
mg_level_card_get_entry (MgLevelCard *self)
{
  return self->entry;
}

void
mg_level_card_set_check (MgLevelCard *self, gboolean shown, gboolean checked)
{
  gtk_widget_set_visible (GTK_WIDGET (self->check), shown);
  gtk_check_button_set_active (self->check, checked);
  mg_compat_describe (gtk_widget_get_parent (GTK_WIDGET (self)), checked ? _ ("Selected") : "");
}

static void
mg_level_card_dispose (GObject *object)
{
  MgLevelCard *self = MG_LEVEL_CARD (object);

  mg_observe (&self->entry, NULL, self, NULL);

  G_OBJECT_CLASS (mg_level_card_parent_class)->dispose (object);
}

static void
mg_level_card_class_init (MgLevelCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_level_card_dispose;

  g_type_ensure (MG_TYPE_STARS);
  g_type_ensure (MG_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-level-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MgLevelCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, MgLevelCard, warning);
  gtk_widget_class_bind_template_child (widget_class, MgLevelCard, check);
  gtk_widget_class_bind_template_child (widget_class, MgLevelCard, remove);
  gtk_widget_class_bind_template_child (widget_class, MgLevelCard, title);
  gtk_widget_class_bind_template_child (widget_class, MgLevelCard, kind);
  gtk_widget_class_bind_template_child (widget_class, MgLevelCard, stars);
  gtk_widget_class_bind_template_child (widget_class, MgLevelCard, unaided);
  gtk_widget_class_bind_template_child (widget_class, MgLevelCard, state);
  gtk_widget_class_bind_template_callback (widget_class, query_tooltip_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked_cb);
}

static void
mg_level_card_init (MgLevelCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_level_card_set_entry (MgLevelCard *self, MgEntry *entry, gboolean removable)
{
  mg_observe (&self->entry, entry, self, G_CALLBACK (update));
  mg_thumbnail_set_entry (self->thumbnail, entry);
  gtk_widget_set_visible (self->remove, removable);
  if (entry != NULL)
    update (self);
}
