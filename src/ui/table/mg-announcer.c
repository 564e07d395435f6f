/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-announcer.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-describe.h"
#include "mg-rule-text.h"
#include "mg-think-text.h"
#include "mg-widget-util.h"

/* More changes than this at once, as on a restart, are summed up. */
#define MOST_CHANGES 3

struct _MgAnnouncer
{
  GtkWidget parent_instance;

  MgGame *game;
  MgHinter *hinter;
  MgThinker *thinker;
  char *unsaid;
  guint flush_id;

  /* As last announced. */
  MgPosition *position;
  MgHand hand;
  gboolean stumped;
  char *thought;
  MgVerdict verdicts[MG_MAX_PIECES];
};

G_DEFINE_FINAL_TYPE (MgAnnouncer, mg_announcer, GTK_TYPE_WIDGET)

static void
append (MgAnnouncer *self, const char *sentence)
{
  g_autofree char *before = self->unsaid;

  self->unsaid = before != NULL ? g_strjoin (" ", before, sentence, NULL) : g_strdup (sentence);
}

/* A tool may pass through several states on one key, and only the last is worth saying. */
static void
append_thought (MgAnnouncer *self)
{
  g_autofree char *before = self->thought;

  self->thought = mg_think_text_speak (self->thinker);
  if (self->thought != NULL && g_strcmp0 (self->thought, before) != 0)
    append (self, self->thought);
}

static void
flush_cb (gpointer data)
{
  MgAnnouncer *self = data;

  self->flush_id = 0;
  append_thought (self);
  if (self->unsaid == NULL)
    return;

  mg_compat_announce (GTK_WIDGET (self), self->unsaid);
  mg_widget_take_name (self, g_steal_pointer (&self->unsaid));
}

static void
queue_flush (MgAnnouncer *self)
{
  if (self->flush_id == 0)
    self->flush_id = g_idle_add_once (flush_cb, self);
}

/* All that one key brings about is said together, or the last of it would cut the rest short. */
static void
say (MgAnnouncer *self, const char *sentence)
{
  append (self, sentence);
  queue_flush (self);
}

static void
say_all (MgAnnouncer *self, GPtrArray *sentences)
{
  for (guint i = 0; i < sentences->len; i++)
    say (self, sentences->pdata[i]);
}

static guint
get_number (MgAnnouncer *self, guint piece)
{
  return mg_describe_piece_number (self->position, piece);
}

/* A fit is named by the row and column of its first tile. */
static MgCell
locate (MgAnnouncer *self, MgFit fit)
{
  const MgTile *first = mg_level_get_shape (mg_game_get_level (self->game), fit)->tiles;

  return (MgCell){ fit.x + first->x + 1, fit.y + first->y + 1 };
}

static void
note_piece (MgAnnouncer *self, guint piece, GPtrArray *news)
{
  const MgPosition *now = mg_game_get_position (self->game);
  gboolean placed = mg_position_is_placed (now, piece);
  gboolean was_placed = mg_position_is_placed (self->position, piece);
  MgFit fit = mg_position_get_fit (now, piece);
  MgFit before = mg_position_get_fit (self->position, piece);
  MgVerdict verdict = mg_game_get_verdict (self->game, piece);
  gboolean moved = placed != was_placed || memcmp (&fit, &before, sizeof fit) != 0;

  if (moved && placed)
    {
      MgCell cell = locate (self, fit);

      g_ptr_array_add (news, g_strdup_printf (mg_game_is_supposed (self->game, piece)
                                                  ? _ ("Piece %u pencilled at row %d, column %d.")
                                                  : _ ("Piece %u placed at row %d, column %d."),
                                              get_number (self, piece), cell.y, cell.x));
    }
  else if (moved && was_placed)
    g_ptr_array_add (
        news, g_strdup_printf (_ ("Piece %u returned to the tray."), get_number (self, piece)));
  else if (moved)
    g_ptr_array_add (news,
                     mg_describe_piece (mg_game_get_level (self->game), piece, fit.orientation));

  if (verdict != MG_VERDICT_UNKNOWN && (moved || verdict != self->verdicts[piece]))
    g_ptr_array_add (news,
                     g_strdup_printf (verdict == MG_VERDICT_CORRECT ? _ ("Piece %u is correct.")
                                                                    : _ ("Piece %u is incorrect."),
                                      get_number (self, piece)));
}

/* Takes @after. */
static void
note_difference (GPtrArray *news, const char *before, char *after)
{
  if (*after != '\0' && !g_str_equal (before, after))
    g_ptr_array_add (news, after);
  else
    g_free (after);
}

/* What has been broken, and what has been met, since the last announcement. */
static void
note_rules (MgAnnouncer *self, GPtrArray *news)
{
  const MgLevel *level = mg_game_get_level (self->game);
  const MgAudit *now = mg_game_get_audit (self->game);
  g_autoptr (MgAudit) before = mg_position_audit (self->position);

  for (int piece = 0; piece < (int) level->n_pieces; piece++)
    {
      g_autofree char *said = mg_rule_text_describe_breaches (level, before, piece);

      note_difference (news, said, mg_rule_text_describe_breaches (level, now, piece));
    }

  for (guint i = 0; i < level->rules->quotas->len; i++)
    {
      const MgQuota *quota = &g_array_index (level->rules->quotas, MgQuota, i);

      if (mg_audit_meets (now, quota) && !mg_audit_meets (before, quota))
        g_ptr_array_add (news, mg_rule_text_describe_met (level, quota));
    }
}

static void
note_hand (MgAnnouncer *self, GPtrArray *news)
{
  const MgHand *hand = mg_game_get_hand (self->game);
  const MgHand *before = &self->hand;

  if (!mg_hand_is_holding (hand))
    {
      if (mg_hand_is_holding (before) && news->len == 0)
        g_ptr_array_add (
            news, g_strdup_printf (_ ("Piece %u put back."), get_number (self, before->piece)));
      return;
    }

  if (hand->piece != before->piece)
    g_ptr_array_add (news,
                     g_strdup_printf (_ ("Holding piece %u."), get_number (self, hand->piece)));
  else if (hand->orientation != before->orientation)
    g_ptr_array_add (
        news, mg_describe_piece (mg_game_get_level (self->game), hand->piece, hand->orientation));

  if (hand->has_ghost &&
      (!before->has_ghost || memcmp (&hand->ghost, &before->ghost, sizeof (MgFit)) != 0))
    {
      MgCell cell = locate (self, hand->ghost);

      g_ptr_array_add (news,
                       g_strdup_printf (_ ("It would land at row %d, column %d."), cell.y, cell.x));
    }
  else if (!hand->has_ghost && before->has_ghost)
    g_ptr_array_add (news, g_strdup (_ ("It does not fit here.")));
}

static void
remember (MgAnnouncer *self)
{
  g_clear_pointer (&self->position, mg_position_free);
  self->position = mg_position_copy (mg_game_get_position (self->game));
  self->hand = *mg_game_get_hand (self->game);
  self->stumped = mg_game_is_stumped (self->game);
  for (guint piece = 0; piece < mg_game_get_level (self->game)->n_pieces; piece++)
    self->verdicts[piece] = mg_game_get_verdict (self->game, piece);
}

static void
changed_cb (MgAnnouncer *self)
{
  g_autoptr (GPtrArray) news = g_ptr_array_new_with_free_func (g_free);
  guint n_pieces = mg_game_get_level (self->game)->n_pieces;

  for (guint piece = 0; piece < n_pieces && news->len <= MOST_CHANGES; piece++)
    note_piece (self, piece, news);
  if (news->len > MOST_CHANGES)
    {
      g_ptr_array_set_size (news, 0);
      g_ptr_array_add (news, mg_describe_remaining (mg_game_get_position (self->game)));
    }
  else
    {
      note_rules (self, news);
    }
  note_hand (self, news);
  if (news->len > 0 && mg_game_get_solved (self->game))
    g_ptr_array_add (news, g_strdup (_ ("Mosaic Restored")));
  if (!self->stumped && mg_game_is_stumped (self->game))
    g_ptr_array_add (news, g_strdup (_ ("Not known yet")));

  remember (self);
  say_all (self, news);
}

static void
hand_moved_cb (MgAnnouncer *self)
{
  g_autoptr (GPtrArray) news = g_ptr_array_new_with_free_func (g_free);

  note_hand (self, news);
  self->hand = *mg_game_get_hand (self->game);
  say_all (self, news);
}

static void
refused_cb (MgAnnouncer *self, guint piece)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Piece %u does not fit that way."), get_number (self, piece));

  say (self, text);
}

static void
hint_changed_cb (MgAnnouncer *self)
{
  if (mg_hinter_get_stage (self->hinter) <= MG_HINT_STAGE_THINKING)
    return;

  g_autofree char *text = mg_hinter_dup_speech (self->hinter);

  say (self, text);
}

static void
noted_cb (MgAnnouncer *self, const MgNoteSpot *spot)
{
  mg_announcer_take (self, mg_think_text_note (self->thinker, *spot));
}

static void
mg_announcer_dispose (GObject *object)
{
  MgAnnouncer *self = MG_ANNOUNCER (object);

  g_clear_handle_id (&self->flush_id, g_source_remove);
  g_clear_pointer (&self->unsaid, g_free);
  g_clear_pointer (&self->thought, g_free);
  mg_observe (&self->thinker, NULL, self, NULL);
  mg_observe (&self->hinter, NULL, self, NULL);
  mg_observe (&self->game, NULL, self, NULL);
  g_clear_pointer (&self->position, mg_position_free);

  G_OBJECT_CLASS (mg_announcer_parent_class)->dispose (object);
}

static void
mg_announcer_class_init (MgAnnouncerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_announcer_dispose;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_STATUS);
}

static void
mg_announcer_init (MgAnnouncer *self)
{
}

void
mg_announcer_set_game (MgAnnouncer *self, MgGame *game, MgHinter *hinter)
{
  mg_observe (&self->game, game, self, G_CALLBACK (changed_cb));
  mg_observe (&self->hinter, hinter, self, G_CALLBACK (hint_changed_cb));
  mg_listen (self, game, "hand-moved", hand_moved_cb);
  mg_listen (self, game, "refused", refused_cb);
  remember (self);
}

void
mg_announcer_set_thinker (MgAnnouncer *self, MgThinker *thinker)
{
  mg_observe (&self->thinker, thinker, self, G_CALLBACK (queue_flush));
  mg_listen (self, thinker, "noted", noted_cb);
}

void
mg_announcer_take (MgAnnouncer *self, char *sentence)
{
  say (self, sentence);
  g_free (sentence);
}
