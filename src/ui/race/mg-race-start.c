/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-race-start.h"

#include <glib/gi18n.h>

#include "mg-race-address.h"
#include "mg-race-memory.h"
#include "mg-widget-util.h"

struct _MgRaceStart
{
  AdwBin parent_instance;

  MgRace *joining;

  GtkEditable *name;
  AdwComboRow *address;
  GtkWidget *host_button;
  GtkEditable *invitation;
  GtkButton *join_button;
};

G_DEFINE_FINAL_TYPE (MgRaceStart, mg_race_start, ADW_TYPE_BIN)

enum
{
  STARTED,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
fail (MgRaceStart *self, const char *problem, gpointer culprit)
{
  g_signal_emit (self, signals[FAILED], 0, problem);
  if (culprit != NULL)
    gtk_widget_grab_focus (culprit);
}

static void
stop_joining (MgRaceStart *self)
{
  mg_observe (&self->joining, NULL, self, NULL);
  gtk_button_set_label (self->join_button, _ ("_Join"));
}

static gboolean
read_name (MgRaceStart *self, char name[MG_RACE_NAME_SIZE])
{
  gboolean named = mg_race_clean_name (gtk_editable_get_text (self->name), name);

  if (named)
    fail (self, NULL, NULL);
  else
    fail (self, _ ("Enter a name for the others to know you by."), self->name);

  return named;
}

static void
host_cb (MgRaceStart *self)
{
  const char *address =
      gtk_string_object_get_string (adw_combo_row_get_selected_item (self->address));
  g_autoptr (GError) error = NULL;
  char name[MG_RACE_NAME_SIZE];

  stop_joining (self);
  if (!read_name (self, name))
    return;

  g_autoptr (MgRaceHost) host = mg_race_host_new (address, name, &MG_RACE_TIMING_DEFAULT, &error);

  if (host == NULL)
    {
      g_prefix_error_literal (&error, _ ("Could not host a race: "));
      fail (self, error->message, NULL);
      return;
    }

  g_signal_emit (self, signals[STARTED], 0, mg_race_host_get_race (host), host);
}

static void
joining_changed_cb (MgRaceStart *self)
{
  g_autoptr (MgRace) race = g_object_ref (self->joining);
  const GError *error = mg_race_get_error (race);

  if (mg_race_get_status (race) == MG_RACE_STATUS_JOINING)
    return;

  stop_joining (self);
  if (error == NULL)
    g_signal_emit (self, signals[STARTED], 0, race, NULL);
  else
    fail (self, error->message,
          g_error_matches (error, MG_RACE_ERROR, MG_RACE_ERROR_NAME) ? self->name : NULL);
}

static void
join_cb (MgRaceStart *self)
{
  g_autoptr (GError) error = NULL;
  char name[MG_RACE_NAME_SIZE];
  MgInvitation invitation;

  if (self->joining != NULL || !read_name (self, name))
    return;

  if (!mg_invitation_read (&invitation, gtk_editable_get_text (self->invitation), &error))
    {
      fail (self, error->message, self->invitation);
      return;
    }

  g_autoptr (MgRace) race = mg_race_new (&invitation, name, &MG_RACE_TIMING_DEFAULT);

  gtk_button_set_label (self->join_button, _ ("Joining…"));
  mg_observe (&self->joining, race, self, G_CALLBACK (joining_changed_cb));
  joining_changed_cb (self);
}

/* The network may have changed since the form was last on screen. */
static void
mg_race_start_map (GtkWidget *widget)
{
  MgRaceStart *self = MG_RACE_START (widget);
  g_auto (GStrv) addresses = mg_race_address_list ();
  g_autoptr (GtkStringList) list = gtk_string_list_new ((const char *const *) addresses);

  adw_combo_row_set_model (self->address, G_LIST_MODEL (list));
  gtk_widget_set_visible (GTK_WIDGET (self->address), addresses[1] != NULL);

  GTK_WIDGET_CLASS (mg_race_start_parent_class)->map (widget);
}

static gboolean
mg_race_start_grab_focus (GtkWidget *widget)
{
  MgRaceStart *self = MG_RACE_START (widget);
  gboolean invited = *gtk_editable_get_text (self->invitation) != '\0';

  return gtk_widget_grab_focus (invited ? GTK_WIDGET (self->join_button) : self->host_button);
}

static void
mg_race_start_dispose (GObject *object)
{
  MgRaceStart *self = MG_RACE_START (object);

  g_clear_object (&self->joining);

  G_OBJECT_CLASS (mg_race_start_parent_class)->dispose (object);
}

static void
mg_race_start_class_init (MgRaceStartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mg_race_start_dispose;
  widget_class->focus = mg_focus_last_child;
  widget_class->grab_focus = mg_race_start_grab_focus;
  widget_class->map = mg_race_start_map;

  signals[STARTED] = g_signal_new ("started", MG_TYPE_RACE_START, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, MG_TYPE_RACE, MG_TYPE_RACE_HOST);
  signals[FAILED] = g_signal_new ("failed", MG_TYPE_RACE_START, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-race-start.ui");
  gtk_widget_class_bind_template_child (widget_class, MgRaceStart, name);
  gtk_widget_class_bind_template_child (widget_class, MgRaceStart, address);
  gtk_widget_class_bind_template_child (widget_class, MgRaceStart, host_button);
  gtk_widget_class_bind_template_child (widget_class, MgRaceStart, invitation);
  gtk_widget_class_bind_template_child (widget_class, MgRaceStart, join_button);
  gtk_widget_class_bind_template_callback (widget_class, host_cb);
  gtk_widget_class_bind_template_callback (widget_class, join_cb);
  gtk_widget_class_bind_template_callback (widget_class, stop_joining);
}

static void
mg_race_start_init (MgRaceStart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->name)), MG_RACE_MAX_NAME);
}

void
mg_race_start_set_settings (MgRaceStart *self, GSettings *settings)
{
  g_autofree char *invitation = mg_race_memory_recall (settings, g_get_real_time ());

  gtk_editable_set_text (self->invitation, invitation);
  g_settings_bind (settings, "race-name", self->name, "text", G_SETTINGS_BIND_DEFAULT);

  if (*gtk_editable_get_text (self->name) == '\0')
    {
      g_autofree char *user = g_utf8_make_valid (g_get_user_name (), -1);

      gtk_editable_set_text (self->name, user);
    }
}

void
mg_race_start_set_invitation (MgRaceStart *self, const char *text)
{
  gtk_editable_set_text (self->invitation, text);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}
