/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-race-host.h"

#include "mg-generate-task.h"
#include "mg-level-file.h"
#include "mg-race-gate.h"
#include "mg-race-match.h"
#include "mg-secret.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

struct _MgRaceHost
{
  GObject parent_instance;

  MgRaceTiming timing;
  MgRaceGate *gate;
  MgRaceMatch match;
  MgRuleChoice level_rules;
  MgRaceLink *links[MG_RACE_MAX_PLAYERS]; /* by seat, for those who are here */
  MgRace *race;
  GCancellable *cancellable;
  guint publish_source;
  guint count_source;
};

G_DEFINE_FINAL_TYPE (MgRaceHost, mg_race_host, G_TYPE_OBJECT)

static guint failed_signal;

static void
publish (gpointer user_data)
{
  MgRaceHost *self = user_data;
  MgRaceMessage message = { MG_RACE_MESSAGE_STATE, .state = self->match.state };

  g_clear_handle_id (&self->publish_source, g_source_remove);
  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    if (self->links[seat] != NULL)
      mg_race_link_send (self->links[seat], &message);
}

static void count_cb (gpointer user_data);

static void
match_changed (MgRaceHost *self)
{
  const MgRaceState *state = &self->match.state;
  guint interval =
      state->phase == MG_RACE_PHASE_PLAYING ? self->timing.last_call : self->timing.start;

  if (state->countdown == 0)
    g_clear_handle_id (&self->count_source, g_source_remove);
  else if (self->count_source == 0)
    self->count_source = g_timeout_add_once (interval, count_cb, self);

  if (self->publish_source == 0)
    self->publish_source = g_timeout_add_once (self->timing.publish, publish, self);
}

static void
unseat (MgRaceHost *self, guint seat, MgRacePresence presence)
{
  g_clear_pointer (&self->links[seat], mg_race_link_destroy);
  mg_race_match_unseat (&self->match, seat, presence);
  match_changed (self);
}

static void
deal (MgRaceHost *self, guint seat)
{
  MgRaceMessage message;

  if (self->links[seat] == NULL || self->match.state.phase != MG_RACE_PHASE_PLAYING)
    return;

  if (!mg_race_match_can_deal (&self->match, seat))
    {
      mg_race_link_send_bye (self->links[seat], MG_RACE_REASON_VERSION);
      unseat (self, seat, MG_RACE_PRESENCE_LEFT);
      return;
    }

  mg_race_match_deal (&self->match, seat, &message);
  mg_race_link_send (self->links[seat], &message);
}

/* The level is sent only as the round starts, so that nobody can study it during the countdown. */
static void
count_cb (gpointer user_data)
{
  MgRaceHost *self = user_data;
  gboolean starting = self->match.state.phase == MG_RACE_PHASE_COUNTDOWN;

  self->count_source = 0;
  mg_race_match_count (&self->match);
  for (guint seat = 0; starting && seat < MG_RACE_MAX_PLAYERS; seat++)
    deal (self, seat);
  match_changed (self);
  publish (self);
}

static guint
get_seat (MgRaceHost *self, MgRaceLink *link)
{
  guint seat = 0;

  while (self->links[seat] != link)
    seat++;

  return seat;
}

static void
received_cb (MgRaceLink *link, const MgRaceMessage *message, MgRaceHost *self)
{
  guint seat = get_seat (self, link);

  if (message->type == MG_RACE_MESSAGE_READY)
    self->match.state.players[seat].ready = message->ready;
  else if (message->type == MG_RACE_MESSAGE_BYE)
    unseat (self, seat, MG_RACE_PRESENCE_LEFT);
  else if (message->type != MG_RACE_MESSAGE_POSITION ||
           !mg_race_match_report (&self->match, seat, message))
    unseat (self, seat, MG_RACE_PRESENCE_AWAY);

  match_changed (self);
}

static void
broken_cb (MgRaceLink *link, const GError *error, MgRaceHost *self)
{
  unseat (self, get_seat (self, link), MG_RACE_PRESENCE_AWAY);
}

static void
admit (MgRaceLink *link, const MgRaceMessage *hello, gpointer user_data)
{
  MgRaceHost *self = user_data;
  MgRaceReason reason;
  int seat = mg_race_match_seat (&self->match, hello, &reason);

  if (seat == MG_RACE_NO_SEAT)
    {
      mg_race_link_send_bye (link, reason);
      mg_race_link_destroy (link);
      return;
    }

  /* The player may have noticed before the host did that their old connection is dead. */
  g_clear_pointer (&self->links[seat], mg_race_link_destroy);
  self->links[seat] = link;
  g_signal_connect (link, "received", G_CALLBACK (received_cb), self);
  g_signal_connect (link, "broken", G_CALLBACK (broken_cb), self);

  mg_race_link_establish (link);
  mg_race_link_send (link, &(MgRaceMessage){ MG_RACE_MESSAGE_WELCOME, .seat = seat });
  deal (self, seat);
  match_changed (self);
}

static GSocketConnection *
wrap_descriptor (int descriptor, GError **error)
{
  g_autoptr (GSocket) socket = g_socket_new_from_fd (descriptor, error);

  if (socket != NULL)
    return g_socket_connection_factory_create_connection (socket);

  close (descriptor);
  return NULL;
}

/* Over a socket pair, which no firewall can block and no stranger can crowd out. */
static gboolean
seat_own_player (MgRaceHost *self, const char *name, GError **error)
{
  MgRaceMessage hello = { MG_RACE_MESSAGE_HELLO, .level_version = MG_LEVEL_FILE_VERSION };
  int ends[2];

  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    {
      int cause = errno;

      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
      return FALSE;
    }

  g_autoptr (GSocketConnection) ours = wrap_descriptor (ends[0], error);
  g_autoptr (GSocketConnection) theirs = wrap_descriptor (ends[1], ours != NULL ? error : NULL);

  if (ours == NULL || theirs == NULL)
    return FALSE;

  /* Its token stays empty, which no message can match. */
  g_strlcpy (hello.name, name, sizeof hello.name);
  admit (mg_race_link_new (ours, &self->timing), &hello, self);
  self->race = mg_race_new_seated (theirs, &self->timing);

  return TRUE;
}

void
mg_race_host_close (MgRaceHost *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_pointer (&self->gate, mg_race_gate_free);
  g_clear_handle_id (&self->publish_source, g_source_remove);
  g_clear_handle_id (&self->count_source, g_source_remove);
  if (self->race != NULL)
    mg_race_leave (self->race);

  for (guint seat = 0; seat < MG_RACE_MAX_PLAYERS; seat++)
    if (self->links[seat] != NULL)
      {
        mg_race_link_send_bye (self->links[seat], MG_RACE_REASON_LEFT);
        g_clear_pointer (&self->links[seat], mg_race_link_destroy);
      }
}

static void
mg_race_host_finalize (GObject *object)
{
  MgRaceHost *self = MG_RACE_HOST (object);

  mg_race_host_close (self);
  mg_race_match_clear (&self->match);
  g_clear_object (&self->race);
  g_object_unref (self->cancellable);

  G_OBJECT_CLASS (mg_race_host_parent_class)->finalize (object);
}

static void
mg_race_host_class_init (MgRaceHostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_race_host_finalize;

  failed_signal = g_signal_new ("failed", MG_TYPE_RACE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
mg_race_host_init (MgRaceHost *self)
{
  self->cancellable = g_cancellable_new ();
  self->match.state.rules = (MgRaceRules){ 6, MG_GRADE_EASY, TRUE, 3 };
}

MgRaceHost *
mg_race_host_new (const char *address, const char *name, const MgRaceTiming *timing, GError **error)
{
  g_autoptr (MgRaceHost) self = g_object_new (MG_TYPE_RACE_HOST, NULL);

  self->timing = *timing;
  self->gate = mg_race_gate_new (address, timing, admit, self, error);
  if (self->gate == NULL || !seat_own_player (self, name, error))
    return NULL;

  return g_steal_pointer (&self);
}

MgRace *
mg_race_host_get_race (MgRaceHost *self)
{
  return self->race;
}

const MgInvitation *
mg_race_host_get_invitation (MgRaceHost *self)
{
  return mg_race_gate_get_invitation (self->gate);
}

MgRuleChoice
mg_race_host_get_level_rules (MgRaceHost *self)
{
  return self->level_rules;
}

void
mg_race_host_set_level_rules (MgRaceHost *self, MgRuleChoice rules)
{
  g_autofree char *names = mg_rule_choice_to_string (rules);

  self->level_rules = rules;
  g_strlcpy (self->match.state.level_rules, names, sizeof self->match.state.level_rules);
  match_changed (self);
}

void
mg_race_host_set_rules (MgRaceHost *self, const MgRaceRules *rules)
{
  g_return_if_fail (rules->n_rounds >= 1 && rules->n_rounds <= MG_RACE_MAX_ROUNDS);

  if (self->match.state.phase != MG_RACE_PHASE_LOBBY)
    return;

  self->match.state.rules = *rules;
  publish (self);
}

void
mg_race_host_remove (MgRaceHost *self, guint seat)
{
  g_return_if_fail (seat != MG_RACE_HOST_SEAT && seat < MG_RACE_MAX_PLAYERS);

  if (self->match.state.phase != MG_RACE_PHASE_LOBBY || self->links[seat] == NULL)
    return;

  mg_race_link_send_bye (self->links[seat], MG_RACE_REASON_REMOVED);
  unseat (self, seat, MG_RACE_PRESENCE_NONE);
}

void
mg_race_host_set_handicap (MgRaceHost *self, guint seat, guint handicap)
{
  g_return_if_fail (seat < MG_RACE_MAX_PLAYERS && handicap <= MG_RACE_MAX_HANDICAP);

  if (self->match.state.players[seat].presence == MG_RACE_PRESENCE_NONE)
    return;

  self->match.state.players[seat].handicap = handicap;
  publish (self);
}

static void
fail_to_start (MgRaceHost *self, const GError *error)
{
  if (self->match.state.round == 0)
    mg_race_match_reset (&self->match);
  else
    self->match.state.phase = MG_RACE_PHASE_RESULTS;

  publish (self);
  g_signal_emit (self, failed_signal, 0, error);
}

static void
generated_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MgRaceHost *self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MgLevel) level = mg_generate_finish (result, &error);

  if (level != NULL)
    {
      mg_race_match_prepare (&self->match, level);
      match_changed (self);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      fail_to_start (self, error);
    }
}

void
mg_race_host_start (MgRaceHost *self)
{
  const MgRaceRules *rules = &self->match.state.rules;
  g_autoptr (GError) error = NULL;
  MgRecipe recipe = { rules->size, rules->size, .grade = rules->grade, .rules = self->level_rules };

  if (!mg_race_state_can_start (&self->match.state))
    return;

  /* A seed that could be guessed would give the solution away. */
  if (!mg_secret_fill (&recipe.seed, sizeof recipe.seed, &error))
    {
      fail_to_start (self, error);
      return;
    }

  self->match.state.phase = MG_RACE_PHASE_PREPARING;
  mg_generate_async (&recipe, self->cancellable, generated_cb, self);
  publish (self);
}

void
mg_race_host_end_round (MgRaceHost *self)
{
  mg_race_match_end_round (&self->match);
  match_changed (self);
}

void
mg_race_host_rematch (MgRaceHost *self)
{
  if (self->match.state.phase != MG_RACE_PHASE_RESULTS)
    return;

  mg_race_match_reset (&self->match);
  match_changed (self);
}
