/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-share-code.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mg-level-file.h"
#include "mg-share-body.h"

/* Every version has this frame: the mark, a digit for the version, the length of the body, the
 * body, and a checksum of all that. So damage is never mistaken for a newer version. */
#define MARK "MG"
#define VERSION_AT 2
#define LENGTH_AT 3
#define HEADER_LENGTH 6
#define CHECKSUM_LENGTH 6

/* No ordinary word that starts like a code, such as "MG42", is as long as this. */
#define TELLING_LENGTH 10

/* Bounds the work on a text that is all marks. */
#define MAX_ATTEMPTS 100

G_DEFINE_QUARK (mg - share - error - quark, mg_share_error)

static void
compute_checksum (const char *text, gsize length, char checksum[CHECKSUM_LENGTH])
{
  g_autoptr (GChecksum) hash = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize size = sizeof digest;

  g_checksum_update (hash, (const guchar *) text, (gssize) length);
  g_checksum_get_digest (hash, digest, &size);
  for (int i = 0; i < CHECKSUM_LENGTH; i++)
    checksum[i] = mg_bits_spell_digit (digest[i]);
}

char *
mg_share_code_write (const MgLevel *level, const MgChallenge *challenge)
{
  GString *code = g_string_new (NULL);
  MgBitWriter bits = { code };
  char checksum[CHECKSUM_LENGTH];

  mg_share_body_write (&bits, level, challenge != NULL ? *challenge : (MgChallenge){ 0 });
  for (gsize i = LENGTH_AT, length = code->len; i < HEADER_LENGTH; i++, length /= MG_BITS_BASE)
    g_string_prepend_c (code, mg_bits_spell_digit (length));
  g_string_prepend_c (code, mg_bits_spell_digit (mg_rule_set_get_version (level->rules)));
  g_string_prepend (code, MARK);

  compute_checksum (code->str, code->len, checksum);
  g_string_append_len (code, checksum, CHECKSUM_LENGTH);
  g_string_prepend (code, MG_SHARE_SCHEME ":");

  return g_string_free (code, FALSE);
}

/* The digits and letters of a text, without the spaces, line breaks and quoting among them. */
typedef struct
{
  char *digits;
  guint8 *starts_word; /* for each digit, and for the end */
  gsize length;
} Sifted;

static Sifted
sift (const char *text)
{
  gsize size = strnlen (text, MG_SHARE_MAX_BYTES);
  Sifted self = { g_malloc0 (size + 1), g_malloc0 (size + 1) };

  self.starts_word[0] = TRUE;
  for (gsize i = 0; i < size; i++)
    {
      if (g_ascii_isalnum (text[i]))
        self.digits[self.length++] = text[i];
      else
        self.starts_word[self.length] = TRUE;

      /* In a link, a space or a line break has become an escape. */
      if (text[i] == '%' && g_ascii_isxdigit (text[i + 1]) && g_ascii_isxdigit (text[i + 2]))
        i += 2;
    }
  self.starts_word[self.length] = TRUE;

  return self;
}

static gboolean
is_one_word (const Sifted *text, gsize start, gsize length)
{
  return start + length <= text->length &&
         memchr (text->starts_word + start + 1, TRUE, length - 1) == NULL;
}

/* Whether what fails to be a code at @start was surely meant for one. */
static gboolean
looks_like_code (const Sifted *text, gsize start)
{
  static const char scheme[] = "mosaicgrid";
  gsize n = strlen (scheme);

  return (text->starts_word[start] && is_one_word (text, start, TELLING_LENGTH)) ||
         (start >= n && g_ascii_strncasecmp (text->digits + start - n, scheme, n) == 0);
}

/* The length of the header and the body of the code at @start, if it is all there, or else 0. */
static gsize
check_frame (const Sifted *text, gsize start, GError **error)
{
  const char *code = text->digits + start;
  gsize available = text->length - start;
  char checksum[CHECKSUM_LENGTH];
  gsize length = 0;

  for (gsize i = LENGTH_AT; i < MIN (HEADER_LENGTH, available); i++)
    length = length * MG_BITS_BASE + mg_bits_parse_digit (code[i]);
  length += HEADER_LENGTH;

  if (available < length + CHECKSUM_LENGTH)
    {
      g_set_error_literal (error, MG_SHARE_ERROR, MG_SHARE_ERROR_CUT,
                           _ ("The code is cut short. Copy all of it and try again."));
      return 0;
    }

  compute_checksum (code, length, checksum);
  if (memcmp (checksum, code + length, CHECKSUM_LENGTH) == 0)
    return length;

  /* Across a gap, the words after a cut code cannot be told from the rest of a wrapped one. */
  g_set_error_literal (
      error, MG_SHARE_ERROR, MG_SHARE_ERROR_ALTERED,
      is_one_word (text, start, length + CHECKSUM_LENGTH)
          ? _ ("The code has been altered: its checksum does not match. Ask for it again.")
          : _ ("The code is cut short or has been altered. Copy all of it, or ask for it again."));
  return 0;
}

static MgLevel *
read_frame (const char *code, gsize length, MgChallenge *challenge, GError **error)
{
  guint version = mg_bits_parse_digit (code[VERSION_AT]);

  if (version < 1 || version > MG_LEVEL_FILE_VERSION)
    {
      g_set_error_literal (
          error, MG_SHARE_ERROR, MG_SHARE_ERROR_TOO_NEW,
          _ ("The code was made by a newer version of Mosaic Grid. Upgrade to open it."));
      return NULL;
    }

  g_autoptr (GError) cause = NULL;
  MgBitReader bits = { code + HEADER_LENGTH, code + length };
  MgLevelSpec *spec = mg_share_body_read (&bits, version, challenge);
  MgLevel *level = spec != NULL ? mg_level_new (spec, &cause) : NULL;

  if (cause != NULL)
    g_set_error (error, MG_SHARE_ERROR, MG_SHARE_ERROR_INVALID,
                 _ ("The level in the code is not valid: %s."), cause->message);
  else if (level == NULL)
    g_set_error_literal (error, MG_SHARE_ERROR, MG_SHARE_ERROR_INVALID,
                         _ ("The code does not hold a level."));

  return level;
}

static MgLevel *
find_code (const Sifted *text, MgChallenge *challenge, GError **error)
{
  g_autoptr (GError) fault = NULL;
  guint attempts = 0;

  for (gsize start = 0; start + VERSION_AT < text->length && attempts < MAX_ATTEMPTS; start++)
    {
      const char *code = text->digits + start;

      if (strncmp (code, MARK, VERSION_AT) != 0 || !g_ascii_isdigit (code[VERSION_AT]))
        continue;

      gboolean is_telling = fault == NULL && looks_like_code (text, start);
      gsize length = check_frame (text, start, is_telling ? &fault : NULL);

      if (length > 0)
        return read_frame (code, length, challenge, error);
      attempts++;
    }

  if (fault != NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  else
    g_set_error (
        error, MG_SHARE_ERROR, MG_SHARE_ERROR_NO_CODE,
        _ ("There is no share code here, or its start is missing. A code starts with “%s”."),
        MG_SHARE_SCHEME ":" MARK);

  return NULL;
}

MgLevel *
mg_share_code_read (const char *text, MgChallenge *challenge, GError **error)
{
  Sifted sifted = sift (text);
  MgChallenge unwanted;
  MgLevel *level = find_code (&sifted, challenge != NULL ? challenge : &unwanted, error);

  g_free (sifted.digits);
  g_free (sifted.starts_word);

  return level;
}
