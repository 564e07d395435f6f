/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-race-message.h"

#include "mg-json.h"
#include "mg-level-file.h"

#include <glib/gi18n.h>

/* Each message is a table of fields that both the reader and the writer walk, so that the two
 * cannot disagree. Members that are not in the table are ignored. */

typedef enum
{
  FIELD_NUMBER,  /* guint, up to @max */
  FIELD_BYTE,    /* guint8, up to @max */
  FIELD_BOOLEAN, /* gboolean */
  FIELD_WORD,    /* an enumeration, spelled as one of @words */
  FIELD_GRADE,   /* MgGrade */
  FIELD_CODE,    /* exactly @max symbols of MG_SECRET_ALPHABET */
  FIELD_TEXT,    /* fewer than @max bytes */
  FIELD_NAME,    /* a player's */
  FIELD_LEVEL,   /* MgLevel *, as the text of its file */
} FieldType;

typedef struct
{
  const char *name;
  FieldType type;
  gsize offset;
  guint max;
  const char *const *words;
  gboolean optional; /* the first release does not send it; it is then zero */
} Field;

#define MESSAGE(member) G_STRUCT_OFFSET (MgRaceMessage, member)
#define PLAYER(member) G_STRUCT_OFFSET (MgRacePlayer, member)
#define MOVE(member) G_STRUCT_OFFSET (MgMove, member)
#define FIELDS(...) ((const Field[]){ __VA_ARGS__, { NULL } })

static const MgJsonFormat format = { "race", MG_RACE_VERSION, MG_RACE_MAX_MESSAGE_BYTES };

static const char *const types[] = {
  "hello", "welcome", "state", "ready", "deal", "position", "ping", "bye", NULL,
};
static const char *const reasons[] = {
  "left", "version", "secret", "throttled", "full", "name", "removed", NULL,
};
static const char *const phases[] = {
  "lobby", "preparing", "countdown", "playing", "results", NULL,
};
static const char *const presences[] = { "none", "here", "away", "left", NULL };

static const Field *const common_fields = FIELDS ({ "type", FIELD_WORD, MESSAGE (type), 0, types });

static const Field *const message_fields[] = {
  [MG_RACE_MESSAGE_HELLO] =
      FIELDS ({ "secret", FIELD_CODE, MESSAGE (secret), MG_SECRET_LENGTH },
              { "token", FIELD_CODE, MESSAGE (token), MG_RACE_TOKEN_LENGTH },
              { "name", FIELD_NAME, MESSAGE (name) },
              { "mosaic", FIELD_NUMBER, MESSAGE (level_version), G_MAXINT, .optional = TRUE }),
  [MG_RACE_MESSAGE_WELCOME] =
      FIELDS ({ "seat", FIELD_NUMBER, MESSAGE (seat), MG_RACE_MAX_PLAYERS - 1 }),
  [MG_RACE_MESSAGE_STATE] =
      FIELDS ({ "phase", FIELD_WORD, MESSAGE (state.phase), 0, phases },
              { "size", FIELD_NUMBER, MESSAGE (state.rules.size), MG_MAX_SIDE },
              { "grade", FIELD_GRADE, MESSAGE (state.rules.grade) },
              { "guided", FIELD_BOOLEAN, MESSAGE (state.rules.guided) },
              { "rounds", FIELD_NUMBER, MESSAGE (state.rules.n_rounds), MG_RACE_MAX_ROUNDS },
              { "rules", FIELD_TEXT, MESSAGE (state.level_rules), MG_RACE_RULE_LIST_SIZE,
                .optional = TRUE },
              { "round", FIELD_NUMBER, MESSAGE (state.round), MG_RACE_MAX_ROUNDS },
              { "countdown", FIELD_NUMBER, MESSAGE (state.countdown), G_MAXINT }),
  [MG_RACE_MESSAGE_READY] = FIELDS ({ "ready", FIELD_BOOLEAN, MESSAGE (ready) }),
  [MG_RACE_MESSAGE_DEAL] = FIELDS ({ "serial", FIELD_NUMBER, MESSAGE (serial), G_MAXINT },
                                   { "time", FIELD_NUMBER, MESSAGE (milliseconds), G_MAXINT },
                                   { "level", FIELD_LEVEL, MESSAGE (level) }),
  [MG_RACE_MESSAGE_POSITION] = FIELDS ({ "serial", FIELD_NUMBER, MESSAGE (serial), G_MAXINT }),
  [MG_RACE_MESSAGE_PING] = (const Field[]){ { NULL } },
  [MG_RACE_MESSAGE_BYE] = FIELDS ({ "reason", FIELD_WORD, MESSAGE (reason), 0, reasons }),
};

static const Field *const player_fields =
    FIELDS ({ "presence", FIELD_WORD, PLAYER (presence), 0, presences },
            { "name", FIELD_NAME, PLAYER (name) },
            { "ready", FIELD_BOOLEAN, PLAYER (ready) },
            { "handicap", FIELD_NUMBER, PLAYER (handicap), MG_RACE_MAX_HANDICAP },
            { "placed", FIELD_NUMBER, PLAYER (n_placed), MG_MAX_PIECES },
            { "rank", FIELD_NUMBER, PLAYER (rank), MG_RACE_MAX_PLAYERS },
            { "time", FIELD_NUMBER, PLAYER (milliseconds), G_MAXINT },
            { "points", FIELD_NUMBER, PLAYER (points), MG_RACE_MAX_PLAYERS },
            { "score", FIELD_NUMBER, PLAYER (score), (MG_RACE_MAX_PLAYERS * MG_RACE_MAX_ROUNDS) });

static const Field *const move_fields =
    FIELDS ({ "piece", FIELD_BYTE, MOVE (piece), MG_MAX_PIECES - 1 },
            { "orientation", FIELD_BYTE, MOVE (orientation), MG_N_ORIENTATIONS - 1 },
            { "x", FIELD_BYTE, MOVE (x), MG_MAX_SIDE - 1 },
            { "y", FIELD_BYTE, MOVE (y), MG_MAX_SIDE - 1 });

static gboolean
has_moves (const MgRaceMessage *self)
{
  return self->type == MG_RACE_MESSAGE_DEAL || self->type == MG_RACE_MESSAGE_POSITION;
}

static gboolean
refuse (const char *member, GError **error)
{
  /* Translators: %s is the name of a part of a network message, such as “moves”. */
  g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
               _ ("‘%s’ has a value that a race does not allow"), member);
  return FALSE;
}

static gboolean
parse_word (const char *const *words, const char *text, guint *index)
{
  for (*index = 0; words[*index] != NULL; ++*index)
    if (g_str_equal (words[*index], text))
      return TRUE;

  return FALSE;
}

static gboolean
parse_level (const char *text, MgLevel **level)
{
  g_autoptr (GBytes) file = g_bytes_new (text, strlen (text));

  *level = mg_level_file_read (file, NULL, NULL, NULL);
  return *level != NULL;
}

static gboolean
parse_text (const Field *field, const char *text, gpointer value)
{
  switch (field->type)
    {
    case FIELD_WORD:
      return parse_word (field->words, text, value);
    case FIELD_GRADE:
      *(MgGrade *) value = mg_grade_from_string (text);
      return *(MgGrade *) value != MG_GRADE_NONE;
    case FIELD_CODE:
      return g_strlcpy (value, text, field->max + 1) == field->max &&
             strspn (text, MG_SECRET_ALPHABET) == field->max;
    case FIELD_TEXT:
      return g_strlcpy (value, text, field->max) < field->max;
    case FIELD_NAME:
      return mg_race_clean_name (text, value);
    default:
      return parse_level (text, value);
    }
}

static gboolean
read_field (JsonObject *object, const Field *field, gpointer value, GError **error)
{
  const char *text = "";
  gint64 number = 0;

  if (field->type == FIELD_BOOLEAN)
    return mg_json_get_boolean (object, field->name, value, error);

  if (field->type != FIELD_NUMBER && field->type != FIELD_BYTE)
    return mg_json_get_text (object, field->name, MG_RACE_MAX_MESSAGE_BYTES, &text, error) &&
           (parse_text (field, text, value) || refuse (field->name, error));

  if (!mg_json_get_int (object, field->name, 0, field->max, &number, error))
    return FALSE;

  if (field->type == FIELD_BYTE)
    *(guint8 *) value = number;
  else
    *(guint *) value = number;
  return TRUE;
}

static gboolean
read_fields (JsonObject *object, const Field *fields, gpointer record, GError **error)
{
  for (const Field *field = fields; field->name != NULL; field++)
    {
      if (field->optional && mg_json_find (object, field->name) == NULL)
        continue;
      if (!mg_json_require (object, field->name, error) ||
          !read_field (object, field, G_STRUCT_MEMBER_P (record, field->offset), error))
        return FALSE;
    }

  return TRUE;
}

static JsonArray *
get_list (JsonObject *root, const char *name, guint max, GError **error)
{
  JsonArray *list = NULL;

  if (!mg_json_require (root, name, error) || !mg_json_get_array (root, name, &list, error))
    return NULL;

  return json_array_get_length (list) <= max || refuse (name, error) ? list : NULL;
}

static gboolean
read_item (JsonNode *node, const char *list, const Field *fields, gpointer record, GError **error)
{
  if (!JSON_NODE_HOLDS_OBJECT (node))
    return refuse (list, error);

  return read_fields (json_node_get_object (node), fields, record, error);
}

static gboolean
read_players (MgRaceState *state, JsonObject *root, GError **error)
{
  JsonArray *list = get_list (root, "players", MG_RACE_MAX_PLAYERS, error);

  for (guint seat = 0; list != NULL && seat < json_array_get_length (list); seat++)
    {
      JsonNode *node = json_array_get_element (list, seat);

      if (!JSON_NODE_HOLDS_NULL (node) &&
          !read_item (node, "players", player_fields, &state->players[seat], error))
        return FALSE;
    }

  return list != NULL;
}

static gboolean
read_moves (MgRaceMessage *self, JsonObject *root, GError **error)
{
  JsonArray *list = get_list (root, "moves", MG_MAX_PIECES, error);

  if (list == NULL)
    return FALSE;

  self->n_moves = json_array_get_length (list);
  for (guint i = 0; i < self->n_moves; i++)
    {
      self->moves[i].type = MG_MOVE_PLACE;
      if (!read_item (json_array_get_element (list, i), "moves", move_fields, &self->moves[i],
                      error))
        return FALSE;
    }

  return TRUE;
}

MgRaceMessage *
mg_race_message_read (GBytes *line, GError **error)
{
  g_autoptr (JsonObject) root = mg_json_read (line, &format, error);
  g_autoptr (MgRaceMessage) self = g_new0 (MgRaceMessage, 1);

  if (root == NULL || !read_fields (root, common_fields, self, error) ||
      !read_fields (root, message_fields[self->type], self, error) ||
      (self->type == MG_RACE_MESSAGE_STATE && !read_players (&self->state, root, error)) ||
      (has_moves (self) && !read_moves (self, root, error)))
    return NULL;

  return g_steal_pointer (&self);
}

void
mg_race_message_free (MgRaceMessage *self)
{
  g_clear_pointer (&self->level, mg_level_unref);
  g_free (self);
}

static char *
spell_value (const Field *field, gconstpointer value)
{
  g_autofree char *file = NULL;

  switch (field->type)
    {
    case FIELD_NUMBER:
      return g_strdup_printf ("%u", *(const guint *) value);
    case FIELD_BYTE:
      return g_strdup_printf ("%u", *(const guint8 *) value);
    case FIELD_BOOLEAN:
      return g_strdup (*(const gboolean *) value ? "true" : "false");
    case FIELD_WORD:
      return mg_json_quote (field->words[*(const guint *) value]);
    case FIELD_GRADE:
      return mg_json_quote (mg_grade_to_string (*(const MgGrade *) value));
    case FIELD_LEVEL:
      file = mg_level_file_write ((*(MgLevel *const *) value)->spec);
      return mg_json_quote (file);
    default:
      return mg_json_quote (value);
    }
}

static void
separate (GString *line)
{
  if (strchr ("[{", line->str[line->len - 1]) == NULL)
    g_string_append_c (line, ',');
}

static void
write_fields (GString *line, const Field *fields, gconstpointer record)
{
  for (const Field *field = fields; field->name != NULL; field++)
    {
      g_autofree char *value = spell_value (field, (const char *) record + field->offset);

      separate (line);
      g_string_append_printf (line, "\"%s\":%s", field->name, value);
    }
}

static void
write_item (GString *line, const Field *fields, gconstpointer record)
{
  separate (line);
  g_string_append (line, record != NULL ? "{" : "null");
  if (record == NULL)
    return;

  write_fields (line, fields, record);
  g_string_append_c (line, '}');
}

char *
mg_race_message_write (const MgRaceMessage *self)
{
  GString *line = g_string_new ("{\"race\":" G_STRINGIFY (MG_RACE_VERSION));
  const MgRacePlayer *players = self->state.players;

  write_fields (line, common_fields, self);
  write_fields (line, message_fields[self->type], self);

  if (self->type == MG_RACE_MESSAGE_STATE)
    {
      g_string_append (line, ",\"players\":[");
      for (const MgRacePlayer *player = players; player < players + MG_RACE_MAX_PLAYERS; player++)
        write_item (line, player_fields, player->presence != MG_RACE_PRESENCE_NONE ? player : NULL);
      g_string_append_c (line, ']');
    }
  else if (has_moves (self))
    {
      g_string_append (line, ",\"moves\":[");
      for (guint i = 0; i < self->n_moves; i++)
        write_item (line, move_fields, &self->moves[i]);
      g_string_append_c (line, ']');
    }

  return g_string_free (g_string_append (line, "}\n"), FALSE);
}

void
mg_race_message_set_position (MgRaceMessage *self, const MgPosition *position)
{
  self->n_moves = mg_position_get_n_placed (position);
  for (guint i = 0; i < self->n_moves; i++)
    {
      guint piece = mg_position_get_placed (position, i);

      self->moves[i] = mg_move_place (piece, mg_position_get_fit (position, piece));
    }
}

MgPosition *
mg_race_message_get_position (const MgRaceMessage *self, MgLevel *level)
{
  g_autoptr (MgPosition) position = mg_position_new (level);

  for (guint i = 0; i < self->n_moves; i++)
    if (!mg_position_apply (position, self->moves[i]))
      return NULL;

  return g_steal_pointer (&position);
}
