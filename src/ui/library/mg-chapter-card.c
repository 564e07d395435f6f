/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-chapter-card.h"

#include <glib/gi18n.h>

#include "mg-line.h"
#include "mg-thumbnail.h"
#include "mg-widget-util.h"

struct _MgChapterCard
{
  GtkButton parent_instance;

  MgShelf *chapter;
  guint n_shown; /* the solved panels in the thumbnail of a mural */

  MgThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *summary;
  GtkProgressBar *bar;
  GtkLabel *count;
};

G_DEFINE_FINAL_TYPE (MgChapterCard, mg_chapter_card, GTK_TYPE_BUTTON)

static void
mg_chapter_card_class_init (MgChapterCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MG_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-chapter-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MgChapterCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, MgChapterCard, title);
  gtk_widget_class_bind_template_child (widget_class, MgChapterCard, summary);
  gtk_widget_class_bind_template_child (widget_class, MgChapterCard, bar);
  gtk_widget_class_bind_template_child (widget_class, MgChapterCard, count);
}

static void
mg_chapter_card_init (MgChapterCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mg_chapter_card_new (MgShelf *chapter)
{
  MgChapterCard *self = g_object_new (MG_TYPE_CHAPTER_CARD, NULL);

  self->chapter = chapter;
  self->n_shown = G_MAXUINT;
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", mg_shelf_get_id (chapter));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.show-shelf");

  return GTK_WIDGET (self);
}

static void
show_cover (MgChapterCard *self, MgEntry *cover, guint n_solved)
{
  if (cover == NULL || !mg_shelf_is_mural (self->chapter))
    mg_thumbnail_set_entry (self->thumbnail, cover);
  else if (n_solved != self->n_shown)
    mg_thumbnail_set_mural (self->thumbnail, self->chapter);
  self->n_shown = n_solved;
}

void
mg_chapter_card_update (MgChapterCard *self)
{
  GListModel *entries = mg_shelf_get_entries (self->chapter);
  guint n_levels = g_list_model_get_n_items (entries);
  guint n_solved = 0;
  g_autoptr (MgEntry) cover = g_list_model_get_item (entries, 0);

  for (guint i = 0; i < n_levels; i++)
    {
      g_autoptr (MgEntry) entry = g_list_model_get_item (entries, i);

      if (mg_entry_get_info (entry)->state == MG_ENTRY_SOLVED)
        {
          n_solved++;
          g_set_object (&cover, entry);
        }
    }

  gboolean is_mural = mg_shelf_is_mural (self->chapter);
  const char *summary = mg_shelf_get_summary (self->chapter);

  mg_label_take_text (self->title, mg_line_flatten (mg_shelf_get_title (self->chapter)));
  mg_label_take_text (self->summary, mg_line_flatten (summary != NULL ? summary
                                                      : is_mural      ? _ ("Mural")
                                                                      : ""));
  show_cover (self, cover, n_solved);
  gtk_progress_bar_set_fraction (self->bar, (double) n_solved / MAX (n_levels, 1));
  mg_label_take_text (self->count, g_strdup_printf ("%u/%u", n_solved, n_levels));
  /* Translators: the title of a chapter, and how many of its levels are solved. */
  mg_widget_take_name (self,
                       g_strdup_printf (_ ("%s, %u of %u solved"),
                                        mg_shelf_get_title (self->chapter), n_solved, n_levels));
}
