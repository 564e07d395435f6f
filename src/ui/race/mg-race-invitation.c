/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-race-invitation.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-widget-util.h"

#define DIALOG_WIDTH 420

struct _MgRaceInvitation
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkWidget *copy;
};

G_DEFINE_FINAL_TYPE (MgRaceInvitation, mg_race_invitation, GTK_TYPE_BOX)

static gboolean
mg_race_invitation_grab_focus (GtkWidget *widget)
{
  MgRaceInvitation *self = MG_RACE_INVITATION (widget);

  /* The focus passed through the label as it appeared, which selected it. */
  gtk_label_select_region (self->label, 0, 0);
  return gtk_widget_grab_focus (self->copy);
}

static void
mg_race_invitation_class_init (MgRaceInvitationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = mg_race_invitation_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-race-invitation.ui");
  gtk_widget_class_bind_template_child (widget_class, MgRaceInvitation, label);
  gtk_widget_class_bind_template_child (widget_class, MgRaceInvitation, copy);
}

static void
mg_race_invitation_init (MgRaceInvitation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_race_invitation_show (MgRaceInvitation *self, MgRaceHost *host)
{
  mg_label_take_text (self->label, mg_invitation_write (mg_race_host_get_invitation (host)));
}

void
mg_race_invitation_present (GtkWindow *window, MgRaceHost *host)
{
  MgRaceInvitation *self = g_object_new (MG_TYPE_RACE_INVITATION, NULL);
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  /* A dialog may be a window of its own. */
  gtk_widget_insert_action_group (self->copy, "win", G_ACTION_GROUP (window));
  mg_race_invitation_show (self, host);
  gtk_box_append (content, adw_header_bar_new ());
  gtk_box_append (content, GTK_WIDGET (self));
  mg_compat_show_dialog (window, _ ("Invitation"), GTK_WIDGET (content), DIALOG_WIDTH);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}
