/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-json-guard.h"

#include "mg-level-spec.h"
#include "mg-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define NUMBER_BOUND 0x1p53
#define BYTE_ORDER_MARK 0xfeff
#define UNIT_ESCAPE_LENGTH 6

/* A recursive-descent checker that copies each token to @clean once it has passed. */
typedef struct
{
  const char *text;
  const char *at;
  const char *string_start; /* the opening quote of the last string */
  GString *clean;
  GString *token;                        /* the last string or bare word, unescaped */
  const char *opened[MG_JSON_MAX_DEPTH]; /* the brackets that are not closed yet */
  guint depth;
  guint n_values; /* of the part at hand, or outside all parts */
  guint n_total_values;
  const char *parts_member; /* nullable */
  GPtrArray *parts;         /* nullable */
  gboolean in_parts_member;
  GError *duplicate;
  GError *error;
} Guard;

static gboolean copy_value (Guard *self);

G_GNUC_PRINTF (3, 4)
static gboolean
fail (Guard *self, const char *at, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  self->error = g_error_new_valist (MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, format, arguments);
  va_end (arguments);
  mg_text_prefix_place (&self->error, self->text, at);

  return FALSE;
}

G_GNUC_PRINTF (2, 3)
static gboolean
fail_limit (Guard *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  self->error = g_error_new_valist (MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_LARGE, format, arguments);
  va_end (arguments);
  mg_text_prefix_place (&self->error, self->text, self->at);

  return FALSE;
}

static gboolean
is_wrong_quote (const char *at)
{
  return *at != '\0' && g_utf8_strchr ("'`‘’‚“”„«»＂", -1, g_utf8_get_char (at)) != NULL;
}

static gboolean
is_in_word (const char *at)
{
  return *at != '\0' && (g_unichar_isalnum (g_utf8_get_char (at)) || strchr ("+-._#", *at) != NULL);
}

static gboolean
fail_wrong_quote (Guard *self)
{
  g_autofree char *found = mg_text_name_character (g_utf8_get_char (self->at));

  return fail (self, self->at, _ ("use straight double quotes (\") instead of %s"), found);
}

/* Reports the character at hand, unless there is a likelier cause than @expectation. */
static gboolean
fail_unexpected (Guard *self, const char *expectation)
{
  if (*self->at == '\0')
    {
      g_assert (self->depth > 0);

      const char *bracket = self->opened[self->depth - 1];

      return fail (self, bracket, _ ("this ‘%c’ is never closed"), *bracket);
    }

  if (is_wrong_quote (self->at))
    return fail_wrong_quote (self);

  g_autofree char *found = mg_text_name_character (g_utf8_get_char (self->at));

  /* Translators: "expected a value" or the like, then a character such as ‘?’. */
  return fail (self, self->at, _ ("%s, found %s"), expectation, found);
}

static gboolean
skip_blanks (Guard *self)
{
  for (;;)
    {
      self->at += strspn (self->at, " \n");

      gunichar character = g_utf8_get_char (self->at);

      if (g_unichar_isspace (character) || character == BYTE_ORDER_MARK)
        self->at = g_utf8_next_char (self->at);
      else if (strncmp (self->at, "//", 2) == 0)
        self->at += strcspn (self->at, "\n");
      else if (strncmp (self->at, "/*", 2) == 0)
        {
          const char *end = strstr (self->at + 2, "*/");

          if (end == NULL)
            return fail (self, self->at, _ ("this comment is never closed"));
          self->at = end + 2;
        }
      else
        return TRUE;
    }
}

/* The UTF-16 unit that a \uXXXX at @at stands for, or -1. */
static int
read_unit_escape (const char *at)
{
  int unit = 0;

  if (at[0] != '\\' || at[1] != 'u')
    return -1;

  for (int i = 2; i < UNIT_ESCAPE_LENGTH; i++)
    {
      if (!g_ascii_isxdigit (at[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (at[i]);
    }

  return unit;
}

static gboolean
read_escape (Guard *self)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = memchr (letters, self->at[1], strlen (letters));

  if (letter != NULL)
    {
      g_string_append_c (self->token, meanings[letter - letters]);
      self->at += 2;
      return TRUE;
    }

  int unit = read_unit_escape (self->at);

  if (unit < 0)
    return fail (self, self->at, _ ("this is not an escape; write a backslash as ‘\\\\’"));

  int next_unit = read_unit_escape (self->at + UNIT_ESCAPE_LENGTH);
  gunichar character = mg_text_join_surrogates (unit, MAX (next_unit, 0));

  if (character == 0 || !g_unichar_validate (character))
    return fail (self, self->at, _ ("‘%.6s’ is not a character that text can hold"), self->at);

  g_string_append_unichar (self->token, character);
  self->at += character > G_MAXUINT16 ? 2 * UNIT_ESCAPE_LENGTH : UNIT_ESCAPE_LENGTH;
  return TRUE;
}

/* Whether what comes at @at could follow a string. */
static gboolean
follows_string (const char *at)
{
  return strchr (",:]}\n", at[strspn (at, " \t")]) != NULL;
}

/* Moves back to a curled quote that was meant to close the last string, if there is one. */
static gboolean
find_curled_end (Guard *self)
{
  for (const char *at = self->string_start; at < self->at; at = g_utf8_next_char (at))
    if (is_wrong_quote (at) && follows_string (g_utf8_next_char (at)))
      {
        self->at = at;
        return TRUE;
      }

  return FALSE;
}

static gboolean
fail_unclosed (Guard *self)
{
  const char *next_quote = strchr (self->at, '"');

  if (find_curled_end (self))
    return fail_wrong_quote (self);
  if (next_quote != NULL && follows_string (next_quote + 1))
    return fail (self, self->string_start,
                 _ ("a text cannot run over several lines; use a list of rows, such as "
                    "[\"##\", \"#.\"], or ‘\\n’ for a line break in a description"));
  return fail (self, self->string_start, _ ("this text has no closing quote (\") on its line"));
}

static gboolean
copy_string (Guard *self)
{
  self->string_start = self->at++;
  g_string_truncate (self->token, 0);
  while (*self->at != '"')
    {
      if (*self->at == '\0' || *self->at == '\n')
        return fail_unclosed (self);
      if (*self->at != '\\')
        g_string_append_c (self->token, *self->at++);
      else if (!read_escape (self))
        return FALSE;
    }
  self->at++;

  g_string_append_c (self->clean, '"');
  for (const char *at = self->token->str; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at) || *at == '"' || *at == '\\')
      g_string_append_printf (self->clean, "\\u%04x", (guint) *at);
    else
      g_string_append_c (self->clean, *at);
  g_string_append_c (self->clean, '"');

  return TRUE;
}

static const char *
read_word (Guard *self)
{
  const char *start = self->at;

  while (is_in_word (self->at))
    self->at = g_utf8_next_char (self->at);
  g_string_truncate (self->token, 0);

  return g_string_append_len (self->token, start, self->at - start)->str;
}

static gboolean
fail_unquoted (Guard *self, const char *word)
{
  const char *start = self->at - strlen (word);
  g_autofree char *excerpt = mg_text_excerpt (word);

  if (g_str_has_prefix (start, "# "))
    return fail (self, start, _ ("a comment starts with ‘//’, not ‘#’"));
  return fail (self, start, _ ("‘%s’ needs double quotes (\") around it"), excerpt);
}

gboolean
mg_json_guard_read_number (const char *text, double *number)
{
  char *end;

  /* This keeps out what else strtod() knows: hexadecimal, "inf" and "nan". */
  if (*text == '\0' || text[strspn (text, "0123456789+-.eE")] != '\0')
    return FALSE;

  double value = g_ascii_strtod (text, &end);

  *number = CLAMP (value, -NUMBER_BOUND, NUMBER_BOUND);
  return *end == '\0';
}

/* Most numbers are, and respelling them would take a large share of the time to read a pack. */
static gboolean
is_short_integer (const char *word)
{
  gsize length = strspn (word, "0123456789");

  return word[length] == '\0' && (length == 1 || (length < 10 && *word != '0'));
}

static gboolean
copy_word (Guard *self)
{
  static const char *const keywords[] = { "true", "false", "null" };
  const char *word = read_word (self);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  double number;

  for (guint i = 0; i < G_N_ELEMENTS (keywords); i++)
    if (g_ascii_strcasecmp (word, keywords[i]) == 0)
      {
        g_string_append (self->clean, keywords[i]);
        return TRUE;
      }

  if (is_short_integer (word))
    {
      g_string_append (self->clean, word);
      g_string_append (self->clean, ".0");
      return TRUE;
    }

  if (!mg_json_guard_read_number (word, &number))
    return fail_unquoted (self, word);

  /* Always with a point and an exponent, so that json-glib never takes it for an integer. */
  g_string_append (self->clean, g_ascii_formatd (digits, sizeof digits, "%.16e", number));
  return TRUE;
}

static void
note_duplicate (Guard *self, const char *at)
{
  if (self->duplicate != NULL)
    return;

  g_autofree char *name = mg_text_excerpt (self->token->str);

  fail (self, at, _ ("‘%s’ is given twice"), name);
  self->duplicate = g_steal_pointer (&self->error);
}

/* @names holds those of the object's earlier members, in lower case. */
static gboolean
copy_member (Guard *self, GHashTable *names, gboolean *keep)
{
  const char *start = self->at;

  if (g_hash_table_size (names) == MG_JSON_MAX_MEMBERS)
    return fail_limit (self, _ ("there are too many members, the limit is %d"),
                       MG_JSON_MAX_MEMBERS);
  if (is_in_word (start))
    return fail_unquoted (self, read_word (self));
  if (*start != '"')
    return fail_unexpected (self, _ ("expected a name in double quotes"));
  if (!copy_string (self))
    return FALSE;

  *keep = g_hash_table_add (names, g_ascii_strdown (self->token->str, -1));
  if (self->depth == 1)
    self->in_parts_member = self->parts_member != NULL &&
                            g_ascii_strcasecmp (self->token->str, self->parts_member) == 0;
  if (!*keep)
    note_duplicate (self, start);

  if (!skip_blanks (self))
    return FALSE;
  if (*self->at != ':')
    return find_curled_end (self) ? fail_wrong_quote (self)
                                  : fail_unexpected (self, _ ("expected ‘:’"));
  g_string_append_c (self->clean, *self->at++);

  return skip_blanks (self) && copy_value (self);
}

/* Moves from the end of an item to the next one, or to @closer. */
static gboolean
skip_comma (Guard *self, char closer)
{
  const char *item_end = self->at;

  if (!skip_blanks (self))
    return FALSE;
  if (*self->at == closer)
    return TRUE;
  if (*self->at == ',')
    {
      self->at++;
      return skip_blanks (self);
    }

  /* A word straight after a quote is more likely the rest of a text that has quotes in it. */
  if (self->at == item_end && item_end[-1] == '"' && is_in_word (self->at))
    return find_curled_end (self)
               ? fail_wrong_quote (self)
               : fail (self, item_end - 1,
                       _ ("the text ends here; write a quote inside it as ‘\\\"’"));
  if (*self->at == '"' || *self->at == '{' || *self->at == '[' || g_ascii_isalnum (*self->at))
    return fail (self, item_end, _ ("a comma is missing"));
  return fail_unexpected (self,
                          closer == '}' ? _ ("expected ‘,’ or ‘}’") : _ ("expected ‘,’ or ‘]’"));
}

/* NOLINTBEGIN(misc-no-recursion): MG_JSON_MAX_DEPTH bounds it. */
static gboolean
copy_entry (Guard *self, gboolean *keep)
{
  if (self->depth != 2 || !self->in_parts_member)
    return copy_value (self);

  gsize start = self->clean->len;
  guint n_outer_values = self->n_values;

  self->n_values = 0;
  if (!copy_value (self))
    return FALSE;
  self->n_values = n_outer_values;

  if (self->parts != NULL)
    g_ptr_array_add (self->parts, g_strdup (self->clean->str + start));
  *keep = FALSE;
  return TRUE;
}

static gboolean
copy_items (Guard *self, char closer)
{
  g_autoptr (GHashTable) names =
      closer == '}' ? g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) : NULL;

  for (gboolean first = TRUE; *self->at != closer; first = FALSE)
    {
      gsize length_before = self->clean->len;
      gboolean keep = TRUE;

      if (!first)
        g_string_append_c (self->clean, ',');
      if (!(names != NULL ? copy_member (self, names, &keep) : copy_entry (self, &keep)))
        return FALSE;
      if (!keep)
        g_string_truncate (self->clean, length_before);
      if (!skip_comma (self, closer))
        return FALSE;
    }

  return TRUE;
}

static gboolean
copy_container (Guard *self, char closer)
{
  if (self->depth == MG_JSON_MAX_DEPTH)
    return fail_limit (self, _ ("brackets are nested too deeply, the limit is %d"),
                       MG_JSON_MAX_DEPTH);

  self->opened[self->depth++] = self->at;
  g_string_append_c (self->clean, *self->at++);
  if (!skip_blanks (self) || !copy_items (self, closer))
    return FALSE;
  g_string_append_c (self->clean, *self->at++);
  self->depth--;

  return TRUE;
}

static gboolean
copy_value (Guard *self)
{
  if (self->n_values++ == MG_JSON_MAX_VALUES)
    return fail_limit (self, _ ("there are too many values, the limit is %d"), MG_JSON_MAX_VALUES);
  if (self->n_total_values++ == MG_JSON_MAX_TOTAL_VALUES)
    return fail_limit (self, _ ("there are too many values, the limit is %d"),
                       MG_JSON_MAX_TOTAL_VALUES);
  if (*self->at == '{')
    return copy_container (self, '}');
  if (*self->at == '[')
    return copy_container (self, ']');
  if (*self->at == '"')
    return copy_string (self);
  if (is_in_word (self->at))
    return copy_word (self);
  return fail_unexpected (self, _ ("expected a value"));
}
/* NOLINTEND(misc-no-recursion) */

static gboolean
copy_document (Guard *self)
{
  if (!skip_blanks (self))
    return FALSE;

  if (*self->at == '\0')
    {
      self->error =
          g_error_new_literal (MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("the file is empty"));
      return FALSE;
    }

  if (*self->at != '{')
    {
      g_autofree char *found = mg_text_name_character (g_utf8_get_char (self->at));

      return fail (self, self->at, _ ("the file must start with ‘{’, not %s"), found);
    }

  if (!copy_value (self) || !skip_blanks (self))
    return FALSE;
  if (*self->at != '\0')
    return fail (self, self->at, _ ("there is text after the closing ‘}’"));
  return TRUE;
}

char *
mg_json_guard (const char *text,
               const char *parts_member,
               GPtrArray *parts,
               GError **duplicate,
               GError **error)
{
  g_autoptr (GString) clean = g_string_new (NULL);
  g_autoptr (GString) token = g_string_new (NULL);
  Guard guard = { .text = text,
                  .at = text,
                  .clean = clean,
                  .token = token,
                  .parts_member = parts_member,
                  .parts = parts };

  if (!copy_document (&guard))
    {
      g_clear_error (&guard.duplicate);
      g_propagate_error (error, guard.error);
      return NULL;
    }

  if (guard.duplicate != NULL)
    g_propagate_error (duplicate, guard.duplicate);

  return g_string_free (g_steal_pointer (&clean), FALSE);
}
