/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-race-link.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

struct _MgRaceLink
{
  GObject parent_instance;

  GSocketConnection *connection;
  GSocket *socket; /* of @connection; NULL once closed */
  MgRaceTiming timing;
  gboolean established;

  GByteArray *input;
  GByteArray *output;
  guint n_read; /* messages in this rate interval */
  guint n_silent_beats;

  guint read_source;
  guint write_source;
  guint rate_source;
  guint watch_source; /* the handshake's deadline, then the heartbeat */
};

G_DEFINE_FINAL_TYPE (MgRaceLink, mg_race_link, G_TYPE_OBJECT)

enum
{
  RECEIVED,
  BROKEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
close_link (MgRaceLink *self)
{
  g_clear_handle_id (&self->read_source, g_source_remove);
  g_clear_handle_id (&self->write_source, g_source_remove);
  g_clear_handle_id (&self->rate_source, g_source_remove);
  g_clear_handle_id (&self->watch_source, g_source_remove);

  if (self->socket != NULL)
    g_socket_close (g_steal_pointer (&self->socket), NULL);
}

/* The connection is still open in the handlers, so that they can have a last word. */
static void
break_link (MgRaceLink *self, const GError *error)
{
  g_object_ref (self);
  g_signal_emit (self, signals[BROKEN], 0, error);
  close_link (self);
  g_object_unref (self);
}

static void
break_with (MgRaceLink *self, GIOErrorEnum code)
{
  g_autoptr (GError) error = g_error_new_literal (G_IO_ERROR, code, "The connection broke");

  break_link (self, error);
}

static guint
watch_socket (MgRaceLink *self, GIOCondition condition, GSocketSourceFunc callback)
{
  g_autoptr (GSource) source = g_socket_create_source (self->socket, condition, NULL);

  g_source_set_callback (source, G_SOURCE_FUNC (callback), self, NULL);
  return g_source_attach (source, NULL);
}

/* A failure is left for the reading side to find, after whatever the peer said last. */
static void
flush (MgRaceLink *self)
{
  g_autoptr (GError) error = NULL;
  gssize n_sent = g_socket_send (self->socket, (const char *) self->output->data, self->output->len,
                                 NULL, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    g_byte_array_remove_range (self->output, 0, n_sent >= 0 ? n_sent : self->output->len);
}

static gboolean
writable_cb (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  MgRaceLink *self = user_data;

  flush (self);
  if (self->output->len > 0)
    return G_SOURCE_CONTINUE;

  self->write_source = 0;
  return G_SOURCE_REMOVE;
}

static void
overflow_cb (gpointer user_data)
{
  MgRaceLink *self = user_data;

  self->write_source = 0;
  break_with (self, G_IO_ERROR_NO_SPACE);
}

void
mg_race_link_send (MgRaceLink *self, const MgRaceMessage *message)
{
  if (self->socket == NULL || self->output->len > MG_RACE_MAX_BACKLOG)
    return;

  g_autofree char *line = mg_race_message_write (message);

  g_byte_array_append (self->output, (const guint8 *) line, strlen (line));
  flush (self);

  g_clear_handle_id (&self->write_source, g_source_remove);
  if (self->output->len > MG_RACE_MAX_BACKLOG)
    self->write_source = g_timeout_add_once (0, overflow_cb, self);
  else if (self->output->len > 0)
    self->write_source = watch_socket (self, G_IO_OUT, writable_cb);
}

void
mg_race_link_send_bye (MgRaceLink *self, MgRaceReason reason)
{
  mg_race_link_send (self, &(MgRaceMessage){ MG_RACE_MESSAGE_BYE, .reason = reason });
}

static void rate_cb (gpointer user_data);

/* Returns FALSE if no whole line is waiting. */
static gboolean
deliver_line (MgRaceLink *self)
{
  const guint8 *start = self->input->data;
  const guint8 *end = self->input->len > 0 ? memchr (start, '\n', self->input->len) : NULL;

  if (end == NULL && self->input->len <= MG_RACE_MAX_MESSAGE_BYTES)
    return FALSE;

  /* With no end in sight the line is too long, which the codec reports. */
  g_autoptr (GBytes) line = g_bytes_new (start, end != NULL ? end - start : self->input->len);
  g_autoptr (GError) error = NULL;
  g_autoptr (MgRaceMessage) message = mg_race_message_read (line, &error);

  if (message == NULL)
    {
      break_link (self, error);
      return FALSE;
    }

  g_byte_array_remove_range (self->input, 0, g_bytes_get_size (line) + 1);
  self->n_silent_beats = 0;
  if (self->n_read++ == 0)
    self->rate_source = g_timeout_add_once (self->timing.rate, rate_cb, self);
  if (!self->established || message->type != MG_RACE_MESSAGE_PING)
    g_signal_emit (self, signals[RECEIVED], 0, message);

  return TRUE;
}

/* A peer that talks too fast is made to wait rather than dropped: after a stall, an honest one's
 * messages also arrive all at once. */
static void
deliver (MgRaceLink *self)
{
  g_object_ref (self);
  while (self->socket != NULL && self->n_read < MG_RACE_MAX_RATE && deliver_line (self))
    continue;
  if (self->n_read == MG_RACE_MAX_RATE)
    g_clear_handle_id (&self->read_source, g_source_remove);
  g_object_unref (self);
}

static gboolean
readable_cb (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  MgRaceLink *self = user_data;
  g_autoptr (GError) error = NULL;
  char buffer[4096];
  gssize n_received = g_socket_receive (socket, buffer, sizeof buffer, NULL, &error);

  if (n_received > 0)
    {
      g_byte_array_append (self->input, (const guint8 *) buffer, n_received);
      deliver (self);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    {
      break_with (self, G_IO_ERROR_CONNECTION_CLOSED);
    }

  return G_SOURCE_CONTINUE;
}

static void
rate_cb (gpointer user_data)
{
  MgRaceLink *self = user_data;

  self->rate_source = 0;
  self->n_read = 0;
  if (self->read_source == 0)
    self->read_source = watch_socket (self, G_IO_IN, readable_cb);
  deliver (self);
}

/* Silence is counted in beats, not read from a clock, so that a pause of this process is not blamed
 * on the peer. */
static gboolean
watch_cb (gpointer user_data)
{
  MgRaceLink *self = user_data;

  if (!self->established || ++self->n_silent_beats >= MG_RACE_MAX_SILENT_BEATS)
    break_with (self, G_IO_ERROR_TIMED_OUT);
  else
    mg_race_link_send (self, &(MgRaceMessage){ MG_RACE_MESSAGE_PING });

  return G_SOURCE_CONTINUE;
}

void
mg_race_link_establish (MgRaceLink *self)
{
  self->established = TRUE;
  g_clear_handle_id (&self->watch_source, g_source_remove);
  self->watch_source = g_timeout_add (self->timing.heartbeat, watch_cb, self);
}

static void
mg_race_link_finalize (GObject *object)
{
  MgRaceLink *self = MG_RACE_LINK (object);

  close_link (self);
  g_object_unref (self->connection);
  g_byte_array_unref (self->input);
  g_byte_array_unref (self->output);

  G_OBJECT_CLASS (mg_race_link_parent_class)->finalize (object);
}

static void
mg_race_link_class_init (MgRaceLinkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_race_link_finalize;

  signals[RECEIVED] = g_signal_new ("received", MG_TYPE_RACE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[BROKEN] = g_signal_new ("broken", MG_TYPE_RACE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
mg_race_link_init (MgRaceLink *self)
{
  self->input = g_byte_array_new ();
  self->output = g_byte_array_new ();
}

MgRaceLink *
mg_race_link_new (GSocketConnection *connection, const MgRaceTiming *timing)
{
  MgRaceLink *self = g_object_new (MG_TYPE_RACE_LINK, NULL);

  self->connection = g_object_ref (connection);
  self->socket = g_socket_connection_get_socket (connection);
  self->timing = *timing;

  g_socket_set_blocking (self->socket, FALSE);
  g_socket_set_timeout (self->socket, 0);

  /* Both are only tuning: a finish should not wait for company, and the kernel should not hide
   * megabytes of backlog. */
  g_socket_set_option (self->socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_socket_set_option (self->socket, SOL_SOCKET, SO_SNDBUF, MG_RACE_MAX_MESSAGE_BYTES, NULL);

  self->read_source = watch_socket (self, G_IO_IN, readable_cb);
  self->watch_source = g_timeout_add (timing->handshake, watch_cb, self);

  return self;
}

void
mg_race_link_destroy (MgRaceLink *self)
{
  close_link (self);
  g_object_unref (self);
}
