/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-practice-page.h"

#include <glib/gi18n.h>

#include "mg-play-actions.h"
#include "mg-practice.h"
#include "mg-search-task.h"
#include "mg-step-text.h"
#include "mg-table.h"
#include "mg-widget-util.h"

#define EXAMPLE_SEED 0

typedef struct
{
  MgTechnique technique;
  guint64 seed;
  MgPosition *position;
  MgHint hint;
} Drill;

struct _MgPracticePage
{
  MgPage parent_instance;

  MgTechnique technique;
  gboolean is_example;
  MgSession *session;
  MgGame *game;
  MgHinter *hinter;
  MgFit move;
  gboolean is_done;
  gboolean was_shown; /* a hint has shown the move */

  AdwWindowTitle *title;
  GtkButton *hint_button;
  GtkLabel *summary;
  GtkLabel *task;
  GtkButton *another;
  MgTable *table;
};

G_DEFINE_FINAL_TYPE (MgPracticePage, mg_practice_page, MG_TYPE_PAGE)

static gboolean
has_made_move (MgPracticePage *self)
{
  MgSolution placed;

  placed.n_fits = mg_position_list_fits (mg_game_get_position (self->game), placed.fits);
  return mg_solution_contains (&placed, mg_game_get_level (self->game), self->move);
}

static const char *
get_task (MgPracticePage *self)
{
  if (self->is_example)
    return self->is_done ? _ ("That is the idea.") : _ ("Follow the hint to its end.");
  if (self->is_done && self->was_shown)
    return _ ("That is the move. Now without a hint?");
  return self->is_done ? _ ("Well done: that is the move.") : _ ("Use it to place one piece.");
}

static void
update (MgPracticePage *self)
{
  gboolean was_done = self->is_done;

  self->is_done = has_made_move (self);
  if (!self->is_done && mg_hinter_get_stage (self->hinter) == MG_HINT_STAGE_WHY &&
      !mg_hint_is_about_mistake (mg_hinter_get_hint (self->hinter)))
    self->was_shown = TRUE;
  gtk_label_set_text (self->task, get_task (self));
  gtk_button_set_label (self->hint_button, mg_hinter_get_label (self->hinter));
  gtk_button_set_label (self->another, self->is_example ? _ ("_Try One") : _ ("_Another"));
  mg_widget_set_css_class (GTK_WIDGET (self->another), "suggested-action", self->is_done);
  if (self->is_done && !was_done)
    gtk_widget_grab_focus (GTK_WIDGET (self->another));
}

static void
set_drill (MgPracticePage *self, const Drill *drill)
{
  g_autoptr (MgSession) session =
      mg_session_new_for_practice (mg_position_get_level (drill->position));
  g_autoptr (GSimpleActionGroup) actions = mg_play_actions_new (session);
  MgGame *game = mg_session_get_game (session);

  for (guint i = 0; i < mg_position_get_n_placed (drill->position); i++)
    {
      guint piece = mg_position_get_placed (drill->position, i);

      mg_game_play (game, mg_move_place (piece, mg_position_get_fit (drill->position, piece)));
    }
  mg_game_select (game, MG_NO_PIECE);

  self->technique = drill->technique;
  self->is_example = drill->seed == EXAMPLE_SEED;
  self->was_shown = FALSE;
  self->move = drill->hint.fit;
  g_set_object (&self->session, session);
  mg_observe (&self->game, game, self, G_CALLBACK (update));
  mg_observe (&self->hinter, mg_session_get_hinter (session), self, G_CALLBACK (update));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (actions));
  mg_table_set_game (self->table, game, self->hinter);

  adw_window_title_set_title (self->title, mg_technique_get_label (self->technique));
  adw_window_title_set_subtitle (self->title, self->is_example ? _ ("Example") : _ ("Practice"));
  gtk_label_set_text (self->summary, mg_technique_get_summary (self->technique));
  update (self);
}

static void
drill_free (gpointer data)
{
  Drill *drill = data;

  g_clear_pointer (&drill->position, mg_position_free);
  g_free (drill);
}

static void
find_drill (gpointer data, const MgStop *stop)
{
  Drill *drill = data;

  drill->position = mg_practice_find (drill->technique, drill->seed, stop, &drill->hint);
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer navigator)
{
  const Drill *drill = mg_search_task_finish (result);

  if (drill == NULL)
    return;

  MgPracticePage *self = mg_navigator_get_page (navigator, MG_TYPE_PRACTICE_PAGE);

  set_drill (self, drill);
  mg_navigator_show_page (navigator, self);
  gtk_widget_grab_focus (GTK_WIDGET (self->table));
  if (self->is_example)
    mg_hinter_press (self->hinter);
}

static void
open_drill (MgNavigator *navigator, MgTechnique technique, guint64 seed)
{
  Drill *drill = g_new0 (Drill, 1);

  drill->technique = technique;
  drill->seed = seed;
  mg_search_task_run (find_drill, drill, drill_free, 0, mg_navigator_begin_opening (navigator),
                      found_cb, navigator);
}

static void
another_clicked_cb (MgPracticePage *self)
{
  open_drill (mg_navigator_from_widget (self), self->technique,
              EXAMPLE_SEED + 1 + (guint64) g_random_int ());
}

static void
mg_practice_page_leave (MgPage *page)
{
  mg_game_cancel (MG_PRACTICE_PAGE (page)->game);
}

static char *
mg_practice_page_dup_title (MgPage *page)
{
  return g_strdup (mg_technique_get_label (MG_PRACTICE_PAGE (page)->technique));
}

static void
mg_practice_page_dispose (GObject *object)
{
  MgPracticePage *self = MG_PRACTICE_PAGE (object);

  mg_observe (&self->hinter, NULL, self, NULL);
  mg_observe (&self->game, NULL, self, NULL);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (mg_practice_page_parent_class)->dispose (object);
}

static void
mg_practice_page_class_init (MgPracticePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_practice_page_dispose;
  MG_PAGE_CLASS (klass)->dup_title = mg_practice_page_dup_title;
  MG_PAGE_CLASS (klass)->leave = mg_practice_page_leave;

  g_type_ensure (MG_TYPE_TABLE);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-practice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgPracticePage, title);
  gtk_widget_class_bind_template_child (widget_class, MgPracticePage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, MgPracticePage, summary);
  gtk_widget_class_bind_template_child (widget_class, MgPracticePage, task);
  gtk_widget_class_bind_template_child (widget_class, MgPracticePage, another);
  gtk_widget_class_bind_template_child (widget_class, MgPracticePage, table);
  gtk_widget_class_bind_template_callback (widget_class, another_clicked_cb);
}

static void
mg_practice_page_init (MgPracticePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mg_play_actions_add_shortcuts (GTK_WIDGET (self));
}

static void
learn_action (MgNavigator *navigator, GVariant *name)
{
  for (MgTechnique technique = 0; technique < MG_N_TECHNIQUES; technique++)
    if (g_str_equal (g_variant_get_string (name, NULL), mg_technique_to_string (technique)))
      open_drill (navigator, technique, EXAMPLE_SEED);
}

void
mg_practice_page_add_actions (MgNavigator *navigator)
{
  static const MgAction actions[] = { { "learn", learn_action, "s" } };

  mg_navigator_add_actions (navigator, actions, G_N_ELEMENTS (actions));
}
