/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-fuzz.h"
#include "mg-share-body.h"
#include "mg-share-code.h"

#define PREFIX_LENGTH (sizeof MG_SHARE_SCHEME ":MG1000" - 1)
#define VERSION_AT (sizeof MG_SHARE_SCHEME ":MG" - 1)
#define CHECKSUM_LENGTH 6

/* Anyone can compute a checksum but no mutation will, so the body is also read without it. */
static MgLevel *
read_body (const char *code, MgChallenge *challenge)
{
  gsize end = strlen (code);

  if (end < PREFIX_LENGTH + CHECKSUM_LENGTH)
    return NULL;

  MgBitReader bits = { code + PREFIX_LENGTH, code + PREFIX_LENGTH };

  while (bits.end < code + end - CHECKSUM_LENGTH && g_ascii_isalnum (*bits.end))
    bits.end++;

  MgLevelSpec *spec = mg_share_body_read (&bits, code[VERSION_AT] == '1' ? 1 : 2, challenge);

  return spec != NULL ? mg_level_new (spec, NULL) : NULL;
}

static gboolean
run (GBytes *input, MgRandom *random)
{
  g_autofree char *text = mg_fuzz_dup_text (input);
  g_autoptr (GError) error = NULL;
  MgChallenge challenge;
  MgChallenge again;
  g_autoptr (MgLevel) level = mg_share_code_read (text, &challenge, &error);

  if (level == NULL)
    {
      mg_fuzz_check_refusal (error);
      level = read_body (text, &challenge);
    }
  if (level == NULL)
    return FALSE;

  g_autofree char *code = mg_share_code_write (level, &challenge);
  g_autoptr (MgLevel) read = mg_share_code_read (code, &again, NULL);

  g_assert_nonnull (read);
  g_assert_cmpuint (again.score, ==, challenge.score);
  g_assert_true (again.score == 0 || again.seconds == challenge.seconds);
  mg_fuzz_use_level (level, random);
  return TRUE;
}

static char *
make (MgLevel *level, MgRandom *random)
{
  MgChallenge challenge = { mg_random_below (random, 1000), 500 * mg_random_below (random, 2) };

  return mg_share_code_write (level, &challenge);
}

const MgFuzzTarget mg_fuzz_share = { "share", run, make };
