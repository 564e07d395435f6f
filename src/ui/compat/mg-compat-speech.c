/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GTK before 4.14 makes no announcements, and an older Orca ignores them, as happens to the Flatpak
 * on Debian 12. Either way Orca speaks a change to the description of what has the focus. The
 * newest skips one that resembles the last, so this is used only where announcements go unheard. */

#include "mg-compat.h"

#define DESCRIPTION_KEY "mg-description"

/* Or a description that changes along with the focus would be read twice. */
#define SETTLE_MILLISECONDS 150

static GDBusConnection *bus; /* NULL until it is reached, if ever */
static char *unsaid;

static void
set_description (GtkWidget *widget, const char *text)
{
  if (text != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text, -1);
  else
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

void
mg_compat_describe (gpointer widget, const char *text)
{
  g_object_set_data_full (widget, DESCRIPTION_KEY, g_strdup (text), g_free);
  set_description (widget, text);
}

static gboolean
restore_cb (gpointer widget)
{
  set_description (widget, g_object_get_data (widget, DESCRIPTION_KEY));
  return G_SOURCE_REMOVE;
}

/* Its own description comes back once the screen reader knows that the focus has moved on. */
static void
state_changed_cb (GtkWidget *widget)
{
  if (gtk_widget_is_focus (widget))
    return;

  g_signal_handlers_disconnect_by_func (widget, state_changed_cb, NULL);
  g_idle_add_full (G_PRIORITY_DEFAULT, restore_cb, g_object_ref (widget), g_object_unref);
}

static void
speak_through (GtkWidget *focus, const char *text)
{
  g_signal_handlers_disconnect_by_func (focus, state_changed_cb, NULL);
  g_signal_connect (focus, "state-flags-changed", G_CALLBACK (state_changed_cb), NULL);
  /* The same words twice running would be no change. */
  set_description (focus, "");
  set_description (focus, text);
}

static gboolean
is_heard (GVariant *listeners, const char *event)
{
  g_autoptr (GVariantIter) iter = NULL;
  const char *each;

  g_variant_get (listeners, "(a(ss))", &iter);
  while (g_variant_iter_next (iter, "(&s&s)", NULL, &each))
    if (g_str_has_prefix (each, event))
      return TRUE;

  return FALSE;
}

static void
listeners_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkRoot) root = data;
  g_autoptr (GVariant) listeners = g_dbus_connection_call_finish (bus, result, NULL);
  g_autofree char *text = g_steal_pointer (&unsaid);
  GtkWidget *focus = gtk_root_get_focus (root);

  if (listeners == NULL || focus == NULL ||
      (GTK_CHECK_VERSION (4, 14, 0) && is_heard (listeners, "Object:Announcement")))
    return;

  if (is_heard (listeners, "Object:PropertyChange:AccessibleDescription") &&
      g_strcmp0 (text, g_object_get_data (G_OBJECT (focus), DESCRIPTION_KEY)) != 0)
    speak_through (focus, text);
}

/* A screen reader may start or stop at any time. */
static void
ask_for_listeners_cb (gpointer root)
{
  if (bus != NULL)
    {
      g_dbus_connection_call (bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                              "org.a11y.atspi.Registry", "GetRegisteredEvents", NULL,
                              G_VARIANT_TYPE ("(a(ss))"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL,
                              listeners_cb, root);
      return;
    }

  g_clear_pointer (&unsaid, g_free);
  g_object_unref (root);
}

static void
connected_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  bus = g_dbus_connection_new_for_address_finish (result, NULL);
}

static void
connect_to (const char *address)
{
  g_dbus_connection_new_for_address (address,
                                     G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                         G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                     NULL, NULL, connected_cb, NULL);
}

static void
address_cb (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (session), result, NULL);
  const char *address;

  if (reply == NULL)
    return;

  g_variant_get (reply, "(&s)", &address);
  connect_to (address);
}

void
mg_compat_prepare_speech (GDBusConnection *session)
{
  const char *address = g_getenv ("AT_SPI_BUS_ADDRESS");

  if (address != NULL && *address != '\0')
    connect_to (address);
  else if (session != NULL)
    g_dbus_connection_call (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress",
                            NULL, G_VARIANT_TYPE ("(s)"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL,
                            address_cb, NULL);
}

void
mg_compat_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root == NULL)
    return;

#if GTK_CHECK_VERSION(4, 14, 0)
  /* GTK drops what comes from a widget that the screen reader has not yet looked at. */
  gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif

  g_autofree char *before = unsaid;

  unsaid = before != NULL ? g_strjoin (" ", before, text, NULL) : g_strdup (text);
  if (before == NULL)
    g_timeout_add_once (SETTLE_MILLISECONDS, ask_for_listeners_cb, g_object_ref (root));
}
