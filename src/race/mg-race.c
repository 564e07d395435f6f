/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-race.h"

#include "mg-level-file.h"
#include "mg-secret.h"
#include "mg-timer.h"

#include <glib/gi18n.h>

struct _MgRace
{
  GObject parent_instance;

  MgRaceTiming timing;
  MgInvitation invitation; /* its port is 0 for the host's own player */
  MgRaceMessage hello;
  GCancellable *cancellable;
  MgRaceLink *link;
  guint retry_source;
  guint n_retries;

  MgRaceStatus status;
  GError *error;
  gboolean has_state;
  MgRaceState state;
  guint seat;

  MgGame *game;
  guint serial;
  MgTimer timer;
};

G_DEFINE_FINAL_TYPE (MgRace, mg_race, G_TYPE_OBJECT)

GQuark
mg_race_error_quark (void)
{
  return g_quark_from_static_string ("mg-race-error-quark");
}

enum
{
  CHANGED,
  TICK,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const char *
describe_error (MgRaceError code)
{
  switch (code)
    {
    case MG_RACE_ERROR_UNREACHABLE:
      return _ ("No race answers at this address. Check the invitation, and that you are on the "
                "same network as the host.");
    case MG_RACE_ERROR_NOT_A_RACE:
      return _ ("What answers at this address does not follow the rules of a race.");
    case MG_RACE_ERROR_VERSION:
      return _ ("The host has another version of Mosaic Grid. Whoever has the older one needs to "
                "upgrade.");
    case MG_RACE_ERROR_SECRET:
      return _ ("The secret is wrong. Check the last eight letters and digits of the invitation.");
    case MG_RACE_ERROR_THROTTLED:
      return _ ("Too many wrong secrets were tried. Wait half a minute, then try again.");
    case MG_RACE_ERROR_FULL:
      return _ ("This race is full: it already has eight players.");
    case MG_RACE_ERROR_NAME:
      return _ ("Someone in this race already has that name. Choose another, or if that is you, "
                "try again in 20 seconds.");
    case MG_RACE_ERROR_REMOVED:
      return _ ("The host removed you from the race.");
    case MG_RACE_ERROR_HOST_LEFT:
      return _ ("The host has left the race.");
    default:
      return _ ("The connection to the host was lost.");
    }
}

static void
emit_changed (MgRace *self)
{
  gboolean playing = self->game != NULL && self->state.phase == MG_RACE_PHASE_PLAYING;

  mg_timer_set_counting (&self->timer, playing && !mg_game_get_solved (self->game));
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
hang_up (MgRace *self)
{
  self->status = MG_RACE_STATUS_ENDED;
  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->retry_source, g_source_remove);
  g_clear_pointer (&self->link, mg_race_link_destroy);
}

static void
end (MgRace *self, MgRaceError code)
{
  hang_up (self);
  g_set_error_literal (&self->error, MG_RACE_ERROR, code, describe_error (code));
  emit_changed (self);
}

static void
send_message (MgRace *self, const MgRaceMessage *message)
{
  if (self->status == MG_RACE_STATUS_JOINED)
    mg_race_link_send (self->link, message);
}

/* The host judges what it is sent, so pencilled pieces stay at home until they win. */
static void
report_position (MgRace *self)
{
  MgRaceMessage message = { MG_RACE_MESSAGE_POSITION, .serial = self->serial };
  const MgPosition *firm = mg_pencil_get_firm (mg_game_get_pencil (self->game));

  mg_race_message_set_position (
      &message, mg_game_get_solved (self->game) ? mg_game_get_position (self->game) : firm);
  send_message (self, &message);
}

static void
drop_game (MgRace *self)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
}

static void
take_deal (MgRace *self, const MgRaceMessage *deal)
{
  if (self->game != NULL && deal->serial == self->serial)
    return;

  drop_game (self);
  self->serial = deal->serial;
  self->game = mg_game_new_in_mode (deal->level, MG_MODE_RACE);
  for (guint i = 0; i < deal->n_moves; i++)
    mg_game_play (self->game, deal->moves[i]);
  mg_game_select (self->game, MG_NO_PIECE);
  mg_timer_reset (&self->timer, deal->milliseconds);

  g_signal_connect_swapped (self->game, "moved", G_CALLBACK (report_position), self);
  g_signal_connect_swapped (self->game, "notify::solved", G_CALLBACK (emit_changed), self);
}

static void
take_state (MgRace *self, const MgRaceState *state)
{
  gboolean rejoined = self->status == MG_RACE_STATUS_REJOINING;

  self->status = MG_RACE_STATUS_JOINED;
  self->n_retries = 0;
  self->has_state = TRUE;
  self->state = *state;

  if (state->phase != MG_RACE_PHASE_PLAYING && state->phase != MG_RACE_PHASE_RESULTS)
    drop_game (self);

  if (self->game != NULL)
    {
      g_object_set (self->game, "guided", state->rules.guided, NULL);
      /* The player went on while the connection was down. */
      if (rejoined)
        report_position (self);
    }

  emit_changed (self);
}

static void connect_to_host (gpointer user_data);

static void
lose_connection (MgRace *self)
{
  g_clear_pointer (&self->link, mg_race_link_destroy);

  if (self->status == MG_RACE_STATUS_JOINING)
    {
      end (self, MG_RACE_ERROR_UNREACHABLE);
    }
  else if (self->invitation.port == 0 || self->n_retries++ == MG_RACE_MAX_RETRIES)
    {
      end (self, MG_RACE_ERROR_LOST);
    }
  else
    {
      self->status = MG_RACE_STATUS_REJOINING;
      self->retry_source = g_timeout_add_once (self->timing.retry, connect_to_host, self);
      emit_changed (self);
    }
}

static void
take_bye (MgRace *self, MgRaceReason reason)
{
  static const MgRaceError errors[] = {
    [MG_RACE_REASON_LEFT] = MG_RACE_ERROR_HOST_LEFT,
    [MG_RACE_REASON_VERSION] = MG_RACE_ERROR_VERSION,
    [MG_RACE_REASON_SECRET] = MG_RACE_ERROR_SECRET,
    [MG_RACE_REASON_THROTTLED] = MG_RACE_ERROR_THROTTLED,
    [MG_RACE_REASON_FULL] = MG_RACE_ERROR_FULL,
    [MG_RACE_REASON_NAME] = MG_RACE_ERROR_NAME,
    [MG_RACE_REASON_REMOVED] = MG_RACE_ERROR_REMOVED,
  };

  if (self->has_state && reason == MG_RACE_REASON_THROTTLED)
    lose_connection (self);
  else if (self->has_state && reason == MG_RACE_REASON_SECRET) /* a new race has the port */
    end (self, MG_RACE_ERROR_HOST_LEFT);
  else
    end (self, errors[reason]);
}

static void
received_cb (MgRace *self, const MgRaceMessage *message)
{
  switch (message->type)
    {
    case MG_RACE_MESSAGE_WELCOME:
      self->seat = message->seat;
      break;
    case MG_RACE_MESSAGE_STATE:
      if (self->status != MG_RACE_STATUS_JOINED)
        mg_race_link_establish (self->link);
      take_state (self, &message->state);
      break;
    case MG_RACE_MESSAGE_DEAL:
      take_deal (self, message);
      break;
    case MG_RACE_MESSAGE_BYE:
      take_bye (self, message->reason);
      break;
    case MG_RACE_MESSAGE_PING:
      break;
    default:
      end (self, MG_RACE_ERROR_NOT_A_RACE);
    }
}

static void
broken_cb (MgRace *self, const GError *error)
{
  if (error->domain != MG_LEVEL_ERROR)
    lose_connection (self);
  else
    end (self,
         error->code == MG_LEVEL_ERROR_TOO_NEW ? MG_RACE_ERROR_VERSION : MG_RACE_ERROR_NOT_A_RACE);
}

static void
open_link (MgRace *self, GSocketConnection *connection)
{
  self->link = mg_race_link_new (connection, &self->timing);
  g_signal_connect_swapped (self->link, "received", G_CALLBACK (received_cb), self);
  g_signal_connect_swapped (self->link, "broken", G_CALLBACK (broken_cb), self);
}

static void
connected_cb (GObject *client, GAsyncResult *result, gpointer user_data)
{
  MgRace *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GSocketConnection) connection =
      g_socket_client_connect_finish (G_SOCKET_CLIENT (client), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (connection != NULL)
    {
      open_link (self, connection);
      mg_race_link_send (self->link, &self->hello);
    }
  else if (self->has_state && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED))
    {
      end (self, MG_RACE_ERROR_HOST_LEFT);
    }
  else
    {
      lose_connection (self);
    }
}

static void
connect_to_host (gpointer user_data)
{
  MgRace *self = user_data;
  g_autoptr (GSocketClient) client = g_socket_client_new ();
  g_autoptr (GSocketAddress) address =
      g_inet_socket_address_new_from_string (self->invitation.address, self->invitation.port);

  self->retry_source = 0;
  if (address == NULL)
    {
      end (self, MG_RACE_ERROR_UNREACHABLE);
      return;
    }

  /* A proxy cannot reach the local network, and should not see the secret. */
  g_socket_client_set_enable_proxy (client, FALSE);
  g_socket_client_set_timeout (client, MAX (self->timing.handshake / 1000, 1));
  g_socket_client_connect_async (client, G_SOCKET_CONNECTABLE (address), self->cancellable,
                                 connected_cb, self);
}

void
mg_race_leave (MgRace *self)
{
  if (self->link != NULL)
    mg_race_link_send_bye (self->link, MG_RACE_REASON_LEFT);
  hang_up (self);
  drop_game (self);
  mg_timer_set_counting (&self->timer, FALSE);
}

static void
mg_race_finalize (GObject *object)
{
  MgRace *self = MG_RACE (object);

  mg_race_leave (self);
  g_object_unref (self->cancellable);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (mg_race_parent_class)->finalize (object);
}

static void
mg_race_class_init (MgRaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_race_finalize;

  signals[CHANGED] = g_signal_new ("changed", MG_TYPE_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
  signals[TICK] =
      g_signal_new ("tick", MG_TYPE_RACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tick_cb (gpointer user_data)
{
  g_signal_emit (user_data, signals[TICK], 0);
}

static void
mg_race_init (MgRace *self)
{
  self->cancellable = g_cancellable_new ();
  mg_timer_init (&self->timer, tick_cb, self);
}

MgRace *
mg_race_new (const MgInvitation *invitation, const char *name, const MgRaceTiming *timing)
{
  MgRace *self = g_object_new (MG_TYPE_RACE, NULL);

  self->timing = *timing;
  self->invitation = *invitation;
  self->hello.type = MG_RACE_MESSAGE_HELLO;
  self->hello.level_version = MG_LEVEL_FILE_VERSION;
  g_strlcpy (self->hello.secret, invitation->secret, sizeof self->hello.secret);
  g_strlcpy (self->hello.name, name, sizeof self->hello.name);

  if (mg_secret_make (self->hello.token, MG_RACE_TOKEN_LENGTH, &self->error))
    connect_to_host (self);
  else
    hang_up (self);

  return self;
}

MgRace *
mg_race_new_seated (GSocketConnection *connection, const MgRaceTiming *timing)
{
  MgRace *self = g_object_new (MG_TYPE_RACE, NULL);

  self->timing = *timing;
  open_link (self, connection);

  return self;
}

const MgInvitation *
mg_race_get_invitation (MgRace *self)
{
  return &self->invitation;
}

MgRaceStatus
mg_race_get_status (MgRace *self)
{
  return self->status;
}

const GError *
mg_race_get_error (MgRace *self)
{
  return self->error;
}

const MgRaceState *
mg_race_get_state (MgRace *self)
{
  return self->has_state ? &self->state : NULL;
}

guint
mg_race_get_seat (MgRace *self)
{
  return self->seat;
}

MgGame *
mg_race_get_game (MgRace *self)
{
  return self->game;
}

guint64
mg_race_get_milliseconds (MgRace *self)
{
  return mg_timer_get_milliseconds (&self->timer);
}

void
mg_race_set_ready (MgRace *self, gboolean ready)
{
  send_message (self, &(MgRaceMessage){ MG_RACE_MESSAGE_READY, .ready = ready });
}
