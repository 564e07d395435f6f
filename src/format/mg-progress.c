/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-progress.h"

#include <glib/gi18n.h>

#include "mg-history.h"
#include "mg-json.h"
#include "mg-level-file.h"
#include "mg-move-text.h"

#define MAX_DAY 3652059 /* 31 December 9999 */
#define MAX_UTC_OFFSET 86400
#define MAX_MILLISECONDS (MG_JSON_MAX_INT / 1000)

G_STATIC_ASSERT (sizeof "x255,7,63,63" * 3 * MG_PROGRESS_MAX_MOVES + 16 * MG_LEVEL_FILE_MAX_TEXT <
                 MG_PROGRESS_MAX_BYTES);

/* By the bits of MgAids. */
static const char *const aid_names[] = { "guided", "hint", "move", "check", "ways" };

static const MgJsonFormat format = { "progress", MG_PROGRESS_VERSION, MG_PROGRESS_MAX_BYTES };

MgProgress *
mg_progress_new (const char *id, const char *title)
{
  MgProgress *self = g_atomic_rc_box_new0 (MgProgress);

  g_strlcpy (self->id, id, sizeof self->id);
  self->title =
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MG_LEVEL_FILE_MAX_TEXT));
  self->solution = g_array_new (FALSE, FALSE, sizeof (MgMove));
  self->moves = g_array_new (FALSE, FALSE, sizeof (MgMove));
  self->excused = g_array_new (FALSE, FALSE, sizeof (MgMove));

  return self;
}

MgProgress *
mg_progress_ref (MgProgress *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
progress_clear (gpointer data)
{
  MgProgress *self = data;

  g_free (self->title);
  g_array_unref (self->solution);
  g_array_unref (self->moves);
  g_array_unref (self->excused);
}

void
mg_progress_unref (MgProgress *self)
{
  g_atomic_rc_box_release_full (self, progress_clear);
}

static gboolean
refuse (const char *member, GError **error)
{
  /* Translators: %s is the name of a part of a saved game’s file, such as “moves”. */
  g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("“%s” does not fit the level"),
               member);
  return FALSE;
}

static gboolean
read_moves (JsonObject *root, const char *name, GArray *moves, GError **error)
{
  const char *text = "";

  if (!mg_json_get_text (root, name, MG_PROGRESS_MAX_BYTES, &text, error))
    return FALSE;

  while (*text != '\0')
    {
      MgMove move;

      text = mg_move_text_parse (text, &move);
      if (text == NULL || (*text != '\0' && *text++ != ' ') || moves->len == MG_PROGRESS_MAX_MOVES)
        return refuse (name, error);
      g_array_append_val (moves, move);
    }

  return TRUE;
}

/* No game is worth setting aside for its order, so a wrong one reads as none. */
static MgTrayOrder
read_order (JsonObject *root)
{
  const char *text = "";
  MgTrayOrder order = { 0 };

  if (!mg_json_get_text (root, "tray", sizeof "255" * MG_MAX_PIECES, &text, NULL))
    return order;

  g_auto (GStrv) numbers = g_strsplit (text, " ", MG_MAX_PIECES);

  for (guint64 piece; numbers[order.n_pieces] != NULL; order.pieces[order.n_pieces++] = piece)
    if (!g_ascii_string_to_unsigned (numbers[order.n_pieces], 10, 0, MG_MAX_PIECES - 1, &piece,
                                     NULL))
      return (MgTrayOrder){ 0 };

  return order;
}

/* A number that is wrong reads as 0. @error keeps the first fault, so a run of these needs one
 * check. */
static gint64
read_number (JsonObject *root, const char *name, gint64 max, GError **error)
{
  gint64 value = 0;

  return mg_json_get_int (root, name, 0, max, &value, *error == NULL ? error : NULL) ? value : 0;
}

static void
read_record (MgRecord *record, JsonObject *root, GError **error)
{
  gint64 utc_offset = 0;

  record->daily_day = read_number (root, "daily-day", MAX_DAY, error);
  record->played_at = read_number (root, "played-at", MG_JSON_MAX_INT, error);
  record->solved_day = read_number (root, "solved-day", MAX_DAY, error);
  record->stars = read_number (root, "best-stars", 3, error);
  record->score = read_number (root, "best-score", G_MAXINT, error);
  record->milliseconds = read_number (root, "best-time", MAX_MILLISECONDS, error);
  record->challenge.score = read_number (root, "challenge-score", G_MAXUINT32, error);
  record->challenge.seconds = read_number (root, "challenge-seconds", G_MAXUINT32, error);
  mg_json_get_boolean (root, "daily-twist", &record->twist, *error == NULL ? error : NULL);
  if (mg_json_get_int (root, "solved-utc-offset", -MAX_UTC_OFFSET, MAX_UTC_OFFSET, &utc_offset,
                       *error == NULL ? error : NULL))
    record->solved_utc_offset = (int) utc_offset;
}

/* The help that a file stands for if it names none, as those of version 1 never do. Every Guided
 * verdict excuses a fit, and the second press of Hint showed the move. That cost no star then, so
 * it is not held against a win that has three. */
static MgTally
imply_help (const MgProgress *self)
{
  MgTally tally = self->tally;
  gboolean shown = tally.hints > 1 && !(self->finished && self->record.stars == 3);

  tally.asked = tally.hints / MG_PRESSES_PER_HINT + (tally.hints % MG_PRESSES_PER_HINT > 0);
  tally.aids = (self->excused->len > 0 || tally.slips > 0 ? MG_AID_GUIDED : 0) |
               (tally.hints > 0 ? MG_AID_HINT : 0) | (shown ? MG_AID_MOVE : 0);

  return tally;
}

static gboolean
read_help (MgProgress *self, JsonObject *root, GError **error)
{
  MgTally implied = imply_help (self);
  gint64 asked = implied.asked;
  const char *text = NULL;

  if (!mg_json_get_int (root, "asked", 0, G_MAXUINT, &asked, error) ||
      !mg_json_get_text (root, "aids", MG_LEVEL_FILE_MAX_TEXT, &text, error))
    return FALSE;

  g_auto (GStrv) names = g_strsplit (text != NULL ? text : "", " ", -1);

  self->tally.asked = asked;
  self->tally.aids = text != NULL ? 0 : implied.aids;
  for (guint bit = 0; bit < G_N_ELEMENTS (aid_names); bit++)
    if (g_strv_contains ((const char *const *) names, aid_names[bit]))
      self->tally.aids |= 1U << bit;

  return TRUE;
}

/* The records that a file stands for if it names none. It tells the help of its last attempt only,
 * so a best time from an earlier one is trusted if the level has three stars. */
static MgRecord
imply_merits (const MgProgress *self)
{
  MgRecord record = self->record;
  gboolean is_best = self->finished && self->tally.milliseconds == record.milliseconds;

  record.unaided = self->finished && self->tally.aids == 0;
  if (!is_best && record.stars == 3)
    record.unhinted_milliseconds = record.milliseconds;
  else if (self->finished && self->tally.asked == 0)
    record.unhinted_milliseconds = self->tally.milliseconds;
  else
    record.unhinted_milliseconds = 0;

  return record;
}

static gboolean
read_merits (MgProgress *self, JsonObject *root, GError **error)
{
  MgRecord implied = imply_merits (self);
  gint64 time = (gint64) implied.unhinted_milliseconds;

  if (!mg_json_get_int (root, "unhinted-time", 0, MAX_MILLISECONDS, &time, error) ||
      !mg_json_get_boolean (root, "unaided", &implied.unaided, error))
    return FALSE;

  self->record.unhinted_milliseconds = time;
  self->record.unaided = implied.unaided;
  return TRUE;
}

static gboolean
read_numbers (MgProgress *self, JsonObject *root, GError **error)
{
  GError *fault = NULL;

  read_record (&self->record, root, &fault);
  self->tally.milliseconds = read_number (root, "time", MAX_MILLISECONDS, &fault);
  self->tally.hints = read_number (root, "hints", G_MAXUINT, &fault);
  self->tally.slips = read_number (root, "slips", G_MAXUINT, &fault);
  self->n_done = read_number (root, "done", self->moves->len, &fault);
  self->n_placed = read_number (root, "placed", MG_MAX_PIECES, &fault);

  if (fault == NULL)
    return TRUE;
  g_propagate_error (error, fault);
  return FALSE;
}

static gboolean
check_moves (const MgProgress *self, MgLevel *level, GError **error)
{
  g_autoptr (MgHistory) history = mg_history_new (level);

  if (!mg_history_restore (history, self->moves, self->n_done))
    return refuse ("moves", error);

  if (self->solution->len > 0 &&
      !(mg_history_restore (history, self->solution, self->solution->len) &&
        self->solution->len == mg_position_get_n_placed (mg_history_get_position (history)) &&
        mg_position_is_solved (mg_history_get_position (history))))
    return refuse ("solution", error);

  return TRUE;
}

static gboolean
check_id (JsonObject *root, const char *id, GError **error)
{
  const char *found = "";

  return mg_json_get_text (root, "id", MG_LEVEL_ID_LENGTH, &found, error) &&
         (g_str_equal (found, id) || refuse ("id", error));
}

MgProgress *
mg_progress_read (GBytes *contents, const char *id, MgLevel *level, GError **error)
{
  g_autoptr (JsonObject) root = mg_json_read (contents, &format, error);
  const char *title = "";
  const char *grade = "";

  if (root == NULL || !check_id (root, id, error) ||
      !mg_json_get_text (root, "title", MG_LEVEL_FILE_MAX_TEXT, &title, error) ||
      !mg_json_get_text (root, "grade", MG_LEVEL_FILE_MAX_TEXT, &grade, error))
    return NULL;

  g_autoptr (MgProgress) self = mg_progress_new (id, title);

  self->record.grade = mg_grade_from_string (grade);
  self->order = read_order (root);
  if (!read_moves (root, "moves", self->moves, error) ||
      !read_moves (root, "solution", self->solution, error) ||
      !read_moves (root, "excused", self->excused, error) || !read_numbers (self, root, error) ||
      !mg_json_get_boolean (root, "finished", &self->finished, error) ||
      !read_help (self, root, error) || !read_merits (self, root, error) ||
      (level != NULL && !check_moves (self, level, error)))
    return NULL;

  return g_steal_pointer (&self);
}

MgProgress *
mg_progress_salvage (GBytes *contents, const char *id, MgLevel *level)
{
  g_autoptr (JsonObject) root = mg_json_read (contents, &format, NULL);
  g_autoptr (GError) ignored = NULL;
  const char *title = "";
  const char *grade = "";

  if (root == NULL || !check_id (root, id, NULL))
    return NULL;

  gboolean titled = mg_json_get_text (root, "title", MG_LEVEL_FILE_MAX_TEXT, &title, NULL);
  MgProgress *self = mg_progress_new (id, titled ? title : "");

  if (mg_json_get_text (root, "grade", MG_LEVEL_FILE_MAX_TEXT, &grade, NULL))
    self->record.grade = mg_grade_from_string (grade);
  read_record (&self->record, root, &ignored);
  read_merits (self, root, NULL);
  if (!read_moves (root, "solution", self->solution, NULL) ||
      (level != NULL && !check_moves (self, level, NULL)))
    g_array_set_size (self->solution, 0);

  return self;
}

/* Whether @a is less than @b, where 0 stands for none. */
static gboolean
is_less (guint64 a, guint64 b)
{
  return a != 0 && (b == 0 || a < b);
}

void
mg_record_merge (MgRecord *self, const MgRecord *other)
{
  self->stars = MAX (self->stars, other->stars);
  self->score = MAX (self->score, other->score);
  if (is_less (other->milliseconds, self->milliseconds))
    self->milliseconds = other->milliseconds;
  if (is_less (other->unhinted_milliseconds, self->unhinted_milliseconds))
    self->unhinted_milliseconds = other->unhinted_milliseconds;
  self->unaided |= other->unaided;
  if (is_less (other->solved_day, self->solved_day))
    {
      self->solved_day = other->solved_day;
      self->solved_utc_offset = other->solved_utc_offset;
    }

  if (self->grade == MG_GRADE_NONE)
    self->grade = other->grade;
  if (self->daily_day == 0)
    self->daily_day = other->daily_day;
  self->twist |= other->twist;
  if (self->challenge.score == 0)
    self->challenge = other->challenge;
}

void
mg_record_add_win (MgRecord *self, MgTally tally, MgScore score)
{
  MgRecord win = {
    .stars = score.stars,
    .score = score.total,
    .milliseconds = tally.milliseconds,
    .unhinted_milliseconds = tally.asked == 0 ? tally.milliseconds : 0,
    .unaided = tally.aids == 0,
  };

  mg_record_merge (self, &win);
}

gboolean
mg_record_is_later (const MgRecord *self, const MgRecord *other)
{
  return self->played_at > other->played_at && self->played_at <= g_get_real_time ();
}

static void
append_moves (GArray *moves, const GArray *more)
{
  g_array_append_vals (moves, more->data, more->len);
}

MgProgress *
mg_progress_merge (const MgProgress *ours, const MgProgress *theirs)
{
  const MgProgress *later = mg_record_is_later (&theirs->record, &ours->record) ? theirs : ours;
  const MgProgress *earlier = later == ours ? theirs : ours;
  MgProgress *self = mg_progress_new (later->id, later->title);

  self->record = later->record;
  mg_record_merge (&self->record, &earlier->record);
  append_moves (self->solution, later->solution->len > 0 ? later->solution : earlier->solution);

  self->tally = later->tally;
  self->finished = later->finished;
  self->n_done = later->n_done;
  self->n_placed = later->n_placed;
  self->order = later->order;
  append_moves (self->moves, later->moves);
  append_moves (self->excused, later->excused);

  return self;
}

static void
write_text (GString *out, const char *name, const char *text)
{
  g_autofree char *quoted = mg_json_quote (text);

  g_string_append_printf (out, ",\n  \"%s\": %s", name, quoted);
}

/* A clock that is far off must not make a file that cannot be read back, hence @max. */
static void
write_number (GString *out, const char *name, gint64 value, gint64 max)
{
  if (value > 0)
    g_string_append_printf (out, ",\n  \"%s\": %" G_GINT64_FORMAT, name, MIN (value, max));
}

static void
write_moves (GString *out, const char *name, const GArray *moves)
{
  if (moves->len == 0)
    return;

  g_string_append_printf (out, ",\n  \"%s\": \"", name);
  for (guint i = 0; i < moves->len; i++)
    {
      mg_move_text_append (out, g_array_index (moves, MgMove, i));
      g_string_append_c (out, i + 1 < moves->len ? ' ' : '"');
    }
}

static void
write_order (GString *out, const MgTrayOrder *order)
{
  if (order->n_pieces > 0)
    g_string_append (out, ",\n  \"tray\": \"");
  for (guint nth = 0; nth < order->n_pieces; nth++)
    g_string_append_printf (out, "%u%c", order->pieces[nth], nth + 1 < order->n_pieces ? ' ' : '"');
}

static gboolean
is_help_implied (const MgProgress *self)
{
  MgTally implied = imply_help (self);

  return implied.asked == self->tally.asked && implied.aids == self->tally.aids;
}

static void
write_help (GString *out, MgTally tally)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint bit = 0; bit < G_N_ELEMENTS (aid_names); bit++)
    if (tally.aids & 1U << bit)
      g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "", aid_names[bit]);

  g_string_append_printf (out, ",\n  \"asked\": %u", tally.asked);
  write_text (out, "aids", names->str);
}

static gboolean
are_merits_implied (const MgProgress *self)
{
  MgRecord implied = imply_merits (self);

  return implied.unhinted_milliseconds == self->record.unhinted_milliseconds &&
         implied.unaided == self->record.unaided;
}

static void
write_merits (GString *out, const MgRecord *record)
{
  g_string_append_printf (out, ",\n  \"unhinted-time\": %" G_GUINT64_FORMAT ",\n  \"unaided\": %s",
                          MIN (record->unhinted_milliseconds, (guint64) MAX_MILLISECONDS),
                          record->unaided ? "true" : "false");
}

static int
get_lowest_version (const MgProgress *self)
{
  for (guint i = 0; i < self->moves->len; i++)
    if (!mg_move_is_of_pieces (g_array_index (self->moves, MgMove, i)))
      return 2;

  return is_help_implied (self) && are_merits_implied (self) && !self->record.twist ? 1 : 2;
}

char *
mg_progress_write (const MgProgress *self)
{
  GString *out = g_string_new (NULL);

  g_string_append_printf (out, "{\n  \"progress\": %d", get_lowest_version (self));
  write_text (out, "id", self->id);
  write_text (out, "title", self->title);
  if (self->record.grade != MG_GRADE_NONE)
    write_text (out, "grade", mg_grade_to_string (self->record.grade));
  write_number (out, "daily-day", self->record.daily_day, MAX_DAY);
  if (self->record.twist)
    g_string_append (out, ",\n  \"daily-twist\": true");
  write_number (out, "played-at", self->record.played_at, MG_JSON_MAX_INT);
  write_number (out, "solved-day", self->record.solved_day, MAX_DAY);
  if (self->record.solved_utc_offset != 0)
    g_string_append_printf (
        out, ",\n  \"solved-utc-offset\": %d",
        CLAMP (self->record.solved_utc_offset, -MAX_UTC_OFFSET, MAX_UTC_OFFSET));
  write_number (out, "best-stars", self->record.stars, 3);
  write_number (out, "best-score", self->record.score, G_MAXINT);
  write_number (out, "best-time", (gint64) self->record.milliseconds, MAX_MILLISECONDS);
  if (!are_merits_implied (self))
    write_merits (out, &self->record);
  write_number (out, "challenge-score", self->record.challenge.score, G_MAXUINT32);
  write_number (out, "challenge-seconds", self->record.challenge.seconds, G_MAXUINT32);
  write_moves (out, "solution", self->solution);
  write_number (out, "time", (gint64) self->tally.milliseconds, MAX_MILLISECONDS);
  write_number (out, "hints", self->tally.hints, G_MAXUINT);
  write_number (out, "slips", self->tally.slips, G_MAXUINT);
  if (!is_help_implied (self))
    write_help (out, self->tally);
  if (self->finished)
    g_string_append (out, ",\n  \"finished\": true");
  write_moves (out, "moves", self->moves);
  write_number (out, "done", self->n_done, self->moves->len);
  write_number (out, "placed", self->n_placed, MG_MAX_PIECES);
  write_moves (out, "excused", self->excused);
  write_order (out, &self->order);
  g_string_append (out, "\n}\n");

  return g_string_free (out, FALSE);
}
