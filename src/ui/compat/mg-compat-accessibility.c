/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-compat.h"

#if GTK_CHECK_VERSION(4, 12, 0)

/* GTK 4.22 gives the items of a menu no name. */
static void
mend_menu_item (GtkAccessible *item)
{
  g_autofree char *mnemonic = NULL;
  g_autofree char *name = NULL;

  g_object_get (item, "text", &mnemonic, NULL);

  g_autofree char *markup = g_markup_escape_text (mnemonic != NULL ? mnemonic : "", -1);

  if (!pango_parse_markup (markup, -1, '_', NULL, &name, NULL, NULL))
    return;

  gtk_accessible_reset_relation (item, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (item, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
mend (gpointer widget)
{
  /* Arrows move among a grid's cards, so Tab need not stop at each of hundreds. */
  if (GTK_IS_GRID_VIEW (widget))
    gtk_grid_view_set_tab_behavior (widget, GTK_LIST_TAB_ITEM);
  else if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    mend_menu_item (widget);
}

#else

/* A button with a mnemonic is named twice over, as in "_Play Play". Its label's text is enough.
 * The one that takes the focus for a drop-down or a colour button has no name at all. */
static void
mend_name (GtkButton *button)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (button));

  if (GTK_IS_DROP_DOWN (parent) || GTK_IS_COLOR_CHOOSER (parent))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    parent, NULL, -1);
  else if (gtk_button_get_use_underline (button) && gtk_button_get_label (button) != NULL)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

/* A stack offers a screen reader every page, and not only the one on show. */
static void
mend_pages (GtkStack *stack)
{
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 page != gtk_stack_get_visible_child (stack), -1);
}

static void
mend_after (gpointer widget, const char *signal, GCallback func)
{
  g_signal_handlers_disconnect_by_func (widget, func, NULL);
  g_signal_connect (widget, signal, func, NULL);
}

static void
mend (gpointer widget)
{
  if (GTK_IS_BUTTON (widget))
    {
      mend_name (widget);
      mend_after (widget, "notify::label", G_CALLBACK (mend_name));
    }
  else if (GTK_IS_STACK (widget))
    {
      mend_pages (widget);
      mend_after (widget, "notify::visible-child", G_CALLBACK (mend_pages));
    }
}

#endif

static gboolean
realize_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  mend (g_value_get_object (values));
  return TRUE;
}

void
mg_compat_mend_accessibility (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, realize_hook, NULL,
                              NULL);
}

#if GTK_CHECK_VERSION(4, 22, 0)

static gboolean
is_motion_reduced (GtkSettings *settings)
{
  GtkReducedMotion motion;

  g_object_get (settings, "gtk-interface-reduced-motion", &motion, NULL);
  return motion == GTK_REDUCED_MOTION_REDUCE;
}

static void
reduced_motion_cb (GtkSettings *settings)
{
  if (is_motion_reduced (settings))
    g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  else
    gtk_settings_reset_property (settings, "gtk-enable-animations");
}

#endif

void
mg_compat_follow_reduced_motion (void)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  GtkSettings *settings = gtk_settings_get_default ();

  g_signal_connect (settings, "notify::gtk-interface-reduced-motion",
                    G_CALLBACK (reduced_motion_cb), NULL);
  /* A reset would also forget what settings.ini says. */
  if (is_motion_reduced (settings))
    reduced_motion_cb (settings);
#endif
}
