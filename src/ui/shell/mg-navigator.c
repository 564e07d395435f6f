/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-navigator.h"

#include <glib/gi18n.h>

#include "mg-widget-util.h"

#define NAVIGATOR_KEY "mg-navigator"
#define ACTION_KEY "mg-action"

struct _MgNavigator
{
  GObject parent_instance;

  MgProfile *profile;
  GtkWindow *window;
  GtkStack *pages;
  MgToasts *toasts;
  GType home;
  GPtrArray *trail;   /* the pages that lead from the home page to the one on show */
  GPtrArray *actions; /* MgAction, those that are not always enabled */
  GCancellable *opening;
  GCancellable *lifetime;
};

G_DEFINE_FINAL_TYPE (MgNavigator, mg_navigator, G_TYPE_OBJECT)

static void
mg_navigator_dispose (GObject *object)
{
  MgNavigator *self = MG_NAVIGATOR (object);

  mg_clear_cancellable (&self->opening);
  mg_clear_cancellable (&self->lifetime);
  g_clear_object (&self->toasts);
  g_clear_pointer (&self->actions, g_ptr_array_unref);
  g_clear_pointer (&self->trail, g_ptr_array_unref);

  G_OBJECT_CLASS (mg_navigator_parent_class)->dispose (object);
}

static void
mg_navigator_class_init (MgNavigatorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_navigator_dispose;
}

static void
mg_navigator_init (MgNavigator *self)
{
  self->trail = g_ptr_array_new ();
  self->actions = g_ptr_array_new ();
  self->lifetime = g_cancellable_new ();
}

MgNavigator *
mg_navigator_new (MgProfile *profile, AdwToastOverlay *toasts, GtkStack *pages, GType home)
{
  MgNavigator *self = g_object_new (MG_TYPE_NAVIGATOR, NULL);

  self->profile = profile;
  self->window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (pages)));
  self->pages = pages;
  self->toasts = mg_toasts_new (toasts);
  self->home = home;
  g_object_set_data (G_OBJECT (self->window), NAVIGATOR_KEY, self);
  mg_listen (self, pages, "notify::visible-child", mg_navigator_update_actions);

  return self;
}

MgNavigator *
mg_navigator_from_widget (gpointer widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), NAVIGATOR_KEY);
}

MgProfile *
mg_navigator_get_profile (MgNavigator *self)
{
  return self->profile;
}

GtkWindow *
mg_navigator_get_window (MgNavigator *self)
{
  return self->window;
}

gpointer
mg_navigator_find_page (MgNavigator *self, GType type)
{
  return gtk_stack_get_child_by_name (self->pages, g_type_name (type));
}

gpointer
mg_navigator_get_page (MgNavigator *self, GType type)
{
  MgPage *page = mg_navigator_find_page (self, type);

  if (page != NULL)
    return page;

  page = g_object_new (type, NULL);
  if (MG_PAGE_GET_CLASS (page)->set_up != NULL)
    MG_PAGE_GET_CLASS (page)->set_up (page, self);

  return page;
}

void
mg_navigator_keep_page (MgNavigator *self, gpointer page)
{
  if (gtk_widget_get_parent (page) == NULL)
    gtk_stack_add_named (self->pages, page, G_OBJECT_TYPE_NAME (page));
}

gpointer
mg_navigator_get_visible (MgNavigator *self)
{
  return gtk_stack_get_visible_child (self->pages);
}

gpointer
mg_navigator_get_previous (MgNavigator *self)
{
  return self->trail->len >= 2 ? self->trail->pdata[self->trail->len - 2] : NULL;
}

void
mg_navigator_leave (MgNavigator *self)
{
  MgPage *page = mg_navigator_get_visible (self);

  if (page != NULL && MG_PAGE_GET_CLASS (page)->leave != NULL)
    MG_PAGE_GET_CLASS (page)->leave (page);
}

gboolean
mg_navigator_try_to_leave (MgNavigator *self, MgConfirmedFunc confirmed, gpointer object)
{
  MgPage *page = mg_navigator_get_visible (self);

  if (page != NULL && MG_PAGE_GET_CLASS (page)->ask_to_leave != NULL &&
      MG_PAGE_GET_CLASS (page)->ask_to_leave (page, confirmed, object))
    return FALSE;

  mg_navigator_leave (self);
  return TRUE;
}

static void
update_title (MgNavigator *self, MgPage *page)
{
  MgPageClass *klass = MG_PAGE_GET_CLASS (page);
  g_autofree char *subject = klass->title != NULL       ? g_strdup (_ (klass->title))
                             : klass->dup_title != NULL ? klass->dup_title (page)
                                                        : NULL;
  g_autofree char *title = NULL;

  if (subject != NULL)
    /* Translators: the title of the window, around the title of a level. */
    title = g_strdup_printf (_ ("%s – Mosaic Grid"), subject);
  gtk_window_set_title (self->window, title != NULL ? title : _ ("Mosaic Grid"));
}

static void
switch_to (MgNavigator *self, gpointer page)
{
  MgPageClass *klass = MG_PAGE_GET_CLASS (page);
  MgPage *parent = klass->get_parent != NULL ? klass->get_parent (page) : NULL;
  guint depth = 0;
  gboolean home = G_OBJECT_TYPE (page) == self->home;
  gboolean back = home || g_ptr_array_find (self->trail, page, &depth);

  if (back)
    g_ptr_array_set_size (self->trail, (int) depth);
  if (parent != NULL)
    {
      g_ptr_array_remove (self->trail, parent);
      g_ptr_array_add (self->trail, parent);
    }
  if (!home)
    g_ptr_array_add (self->trail, page);

  gtk_stack_set_transition_type (self->pages, back ? GTK_STACK_TRANSITION_TYPE_SLIDE_RIGHT
                                                   : GTK_STACK_TRANSITION_TYPE_SLIDE_LEFT);
  if (klass->enter != NULL && page != mg_navigator_get_visible (self) && klass->enter (page))
    gtk_stack_set_transition_type (self->pages, GTK_STACK_TRANSITION_TYPE_NONE);
  gtk_stack_set_visible_child (self->pages, page);
  update_title (self, page);
  gtk_widget_grab_focus (page);
}

static void
move_on_cb (GtkWindow *window, gpointer page)
{
  MgNavigator *self = mg_navigator_from_widget (window);

  mg_navigator_leave (self);
  switch_to (self, page);
}

void
mg_navigator_show_page (MgNavigator *self, gpointer page)
{
  mg_navigator_keep_page (self, page);
  if (page == mg_navigator_get_visible (self) || mg_navigator_try_to_leave (self, move_on_cb, page))
    switch_to (self, page);
}

gpointer
mg_navigator_show (MgNavigator *self, GType type)
{
  gpointer page = mg_navigator_get_page (self, type);

  mg_navigator_show_page (self, page);
  return page;
}

void
mg_navigator_go_back (MgNavigator *self)
{
  gpointer previous = mg_navigator_get_previous (self);

  mg_navigator_cancel_opening (self);
  mg_navigator_show (self, previous != NULL ? G_OBJECT_TYPE (previous) : self->home);
}

void
mg_navigator_show_shelf (MgNavigator *self, MgShelf *shelf)
{
  mg_navigator_use_shelf (self, "show", shelf);
}

void
mg_navigator_use_shelf (MgNavigator *self, const char *verb, MgShelf *shelf)
{
  g_autofree char *action = g_strconcat (verb, "-shelf", NULL);

  g_action_group_activate_action (G_ACTION_GROUP (self->window), action,
                                  g_variant_new_string (mg_shelf_get_id (shelf)));
}

void
mg_navigator_forget (MgNavigator *self, GType type)
{
  g_ptr_array_remove (self->trail, mg_navigator_find_page (self, type));
}

GCancellable *
mg_navigator_begin_opening (MgNavigator *self)
{
  return mg_renew_cancellable (&self->opening);
}

void
mg_navigator_cancel_opening (MgNavigator *self)
{
  g_cancellable_cancel (self->opening);
}

GCancellable *
mg_navigator_get_lifetime (MgNavigator *self)
{
  return self->lifetime;
}

static void
activate_cb (MgNavigator *self, GVariant *parameter, GObject *action)
{
  const MgAction *entry = g_object_get_data (action, ACTION_KEY);

  entry->activate (self, parameter);
}

void
mg_navigator_add_actions (MgNavigator *self, const MgAction *actions, guint n_actions)
{
  for (const MgAction *entry = actions; entry < actions + n_actions; entry++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new (entry->name, (const GVariantType *) entry->parameter_type);

      g_object_set_data (G_OBJECT (action), ACTION_KEY, (gpointer) entry);
      mg_listen (self, action, "activate", activate_cb);
      if (entry->is_enabled != NULL)
        {
          g_simple_action_set_enabled (action, entry->is_enabled (self));
          g_ptr_array_add (self->actions, (gpointer) entry);
        }
      g_action_map_add_action (G_ACTION_MAP (self->window), G_ACTION (action));
    }
}

void
mg_navigator_update_actions (MgNavigator *self)
{
  /* A page may ask as the window is being disposed. */
  for (guint i = 0; self->actions != NULL && i < self->actions->len; i++)
    {
      const MgAction *entry = self->actions->pdata[i];
      GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->window), entry->name);

      g_simple_action_set_enabled (G_SIMPLE_ACTION (action), entry->is_enabled (self));
    }
}

void
mg_navigator_show_toast (MgNavigator *self, const char *text)
{
  mg_toasts_show (self->toasts, text);
}

void
mg_navigator_copy (MgNavigator *self, const char *text, const char *toast)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->window)), text);
  mg_navigator_show_toast (self, toast);
}

void
mg_navigator_report_failure (MgNavigator *self, const char *heading, const char *cause)
{
  if (mg_navigator_get_visible (self) == NULL)
    mg_navigator_show (self, self->home);
  mg_compat_show_alert (self->window, heading, cause);
}
