/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-race-gate.h"

#include "mg-race-address.h"
#include "mg-secret.h"

struct _MgRaceGate
{
  MgRaceTiming timing;
  MgRaceAdmitFunc admit;
  gpointer user_data;
  MgInvitation invitation;
  GSocket *socket;
  GSource *source;
  GQueue strangers;     /* Stranger, the oldest first */
  GHashTable *guessers; /* address → Guesser */
};

typedef struct
{
  MgRaceGate *gate;
  MgRaceLink *link;
  char *address;
} Stranger;

typedef struct
{
  guint n_guesses;
  gint64 forget_at;
} Guesser;

static void
dismiss (Stranger *stranger)
{
  g_queue_remove (&stranger->gate->strangers, stranger);
  g_clear_pointer (&stranger->link, mg_race_link_destroy);
  g_free (stranger->address);
  g_free (stranger);
}

static gboolean
is_forgotten (gpointer address, gpointer guesser, gpointer user_data)
{
  return ((Guesser *) guesser)->forget_at <= g_get_monotonic_time ();
}

static gboolean
is_throttled (MgRaceGate *self, const char *address)
{
  g_hash_table_foreach_remove (self->guessers, is_forgotten, NULL);

  const Guesser *guesser = g_hash_table_lookup (self->guessers, address);

  return guesser != NULL ? guesser->n_guesses >= MG_RACE_MAX_GUESSES
                         : g_hash_table_size (self->guessers) >= MG_RACE_MAX_GUESSERS;
}

static void
count_guess (MgRaceGate *self, const char *address)
{
  Guesser *guesser = g_hash_table_lookup (self->guessers, address);

  if (guesser == NULL)
    {
      guesser = g_new0 (Guesser, 1);
      g_hash_table_insert (self->guessers, g_strdup (address), guesser);
    }

  guesser->n_guesses++;
  guesser->forget_at = g_get_monotonic_time () + self->timing.throttle * G_TIME_SPAN_MILLISECOND;
}

/* The secret of a throttled address is not looked at, or the answer would still tell. */
static void
answer (MgRaceGate *self, Stranger *stranger, const MgRaceMessage *hello)
{
  if (is_throttled (self, stranger->address))
    {
      mg_race_link_send_bye (stranger->link, MG_RACE_REASON_THROTTLED);
    }
  else if (!mg_secret_equal (hello->secret, self->invitation.secret, MG_SECRET_LENGTH))
    {
      count_guess (self, stranger->address);
      mg_race_link_send_bye (stranger->link, MG_RACE_REASON_SECRET);
    }
  else
    {
      g_signal_handlers_disconnect_by_data (stranger->link, stranger);
      self->admit (g_steal_pointer (&stranger->link), hello, self->user_data);
    }
}

static void
received_cb (Stranger *stranger, const MgRaceMessage *message)
{
  if (message->type == MG_RACE_MESSAGE_HELLO)
    answer (stranger->gate, stranger, message);
  dismiss (stranger);
}

static void
broken_cb (Stranger *stranger, const GError *error)
{
  if (g_error_matches (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_NEW))
    mg_race_link_send_bye (stranger->link, MG_RACE_REASON_VERSION);
  dismiss (stranger);
}

static gboolean
incoming_cb (GSocket *listener, GIOCondition condition, gpointer user_data)
{
  MgRaceGate *self = user_data;
  g_autoptr (GSocket) socket = g_socket_accept (listener, NULL, NULL);
  g_autoptr (GSocketAddress) remote =
      socket != NULL ? g_socket_get_remote_address (socket, NULL) : NULL;

  if (remote == NULL)
    return G_SOURCE_CONTINUE;

  /* The oldest makes way, so that idle connections cannot keep a player out. */
  if (self->strangers.length == MG_RACE_MAX_STRANGERS)
    dismiss (g_queue_peek_head (&self->strangers));

  g_autoptr (GSocketConnection) connection = g_socket_connection_factory_create_connection (socket);
  Stranger *stranger = g_new (Stranger, 1);

  *stranger = (Stranger){ self, mg_race_link_new (connection, &self->timing),
                          mg_race_address_spell (remote) };
  g_signal_connect_swapped (stranger->link, "received", G_CALLBACK (received_cb), stranger);
  g_signal_connect_swapped (stranger->link, "broken", G_CALLBACK (broken_cb), stranger);
  g_queue_push_tail (&self->strangers, stranger);

  return G_SOURCE_CONTINUE;
}

static gboolean
listen_on (MgRaceGate *self, GSocketAddress *address, GError **error)
{
  self->socket = g_socket_new (g_socket_address_get_family (address), G_SOCKET_TYPE_STREAM,
                               G_SOCKET_PROTOCOL_TCP, error);
  if (self->socket == NULL)
    return FALSE;

  g_socket_set_blocking (self->socket, FALSE);
  g_socket_set_listen_backlog (self->socket, MG_RACE_MAX_STRANGERS);
  if (!g_socket_bind (self->socket, address, TRUE, error) || !g_socket_listen (self->socket, error))
    return FALSE;

  g_autoptr (GSocketAddress) bound = g_socket_get_local_address (self->socket, error);

  if (bound == NULL)
    return FALSE;

  g_autofree char *spelled = mg_race_address_spell (bound);

  g_strlcpy (self->invitation.address, spelled, sizeof self->invitation.address);
  self->invitation.port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
  self->source = g_socket_create_source (self->socket, G_IO_IN, NULL);
  g_source_set_callback (self->source, G_SOURCE_FUNC (incoming_cb), self, NULL);
  g_source_attach (self->source, NULL);

  return TRUE;
}

MgRaceGate *
mg_race_gate_new (const char *address,
                  const MgRaceTiming *timing,
                  MgRaceAdmitFunc admit,
                  gpointer user_data,
                  GError **error)
{
  g_autoptr (GSocketAddress) parsed = mg_race_address_parse (address, error);
  g_autoptr (MgRaceGate) self = g_new0 (MgRaceGate, 1);

  self->timing = *timing;
  self->admit = admit;
  self->user_data = user_data;
  self->guessers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  if (parsed == NULL || !mg_secret_make (self->invitation.secret, MG_SECRET_LENGTH, error) ||
      !listen_on (self, parsed, error))
    return NULL;

  return g_steal_pointer (&self);
}

void
mg_race_gate_free (MgRaceGate *self)
{
  while (!g_queue_is_empty (&self->strangers))
    dismiss (g_queue_peek_head (&self->strangers));

  if (self->source != NULL)
    g_source_destroy (self->source);
  g_clear_pointer (&self->source, g_source_unref);
  g_clear_object (&self->socket);
  g_hash_table_unref (self->guessers);
  g_free (self);
}

const MgInvitation *
mg_race_gate_get_invitation (const MgRaceGate *self)
{
  return &self->invitation;
}
