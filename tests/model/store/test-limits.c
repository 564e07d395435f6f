/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every parser refuses what is past a limit, with 1 GiB of address space for the whole process. */

#include <sys/resource.h>

#include "mg-draft-file.h"
#include "mg-json-guard.h"
#include "mg-level-file.h"
#include "mg-level-loader.h"
#include "mg-progress.h"
#include "mg-race-message.h"
#include "mg-share-body.h"
#include "mg-share-code.h"

#define CAP ((rlim_t) 1 << 30)
#define ID "0123456789abcdef0123456789abcdef"

typedef struct
{
  const char *name;
  const char *start; /* of a file, up to where another member may follow */
  gsize max_bytes;
  void (*read) (GBytes *input, GError **error);
} Parser;

static void
read_level (GBytes *input, GError **error)
{
  g_assert_null (mg_level_file_read (input, NULL, NULL, error));
}

static void
read_progress (GBytes *input, GError **error)
{
  g_assert_null (mg_progress_read (input, ID, NULL, error));
}

static void
read_race (GBytes *input, GError **error)
{
  g_assert_null (mg_race_message_read (input, error));
}

static void
read_draft (GBytes *input, GError **error)
{
  g_assert_null (mg_draft_file_read (input, NULL, error));
}

static const Parser draft = { "draft", "{\"draft\": 1, ", MG_DRAFT_FILE_MAX_BYTES, read_draft };
static const Parser race = { "race", "{\"race\": 1, ", MG_RACE_MAX_MESSAGE_BYTES, read_race };
static const Parser level = { "level", "{\"mosaic\": 1, ", MG_LEVEL_FILE_MAX_BYTES, read_level };
static const Parser progress = { "progress", "{\"progress\": 1, \"id\": \"" ID "\", ",
                                 MG_PROGRESS_MAX_BYTES, read_progress };

static void
assert_refused (const Parser *parser, GBytes *input, const char *words)
{
  g_autoptr (GError) error = NULL;

  parser->read (input, &error);
  g_assert_nonnull (error);
  if (strstr (error->message, words) == NULL)
    g_error ("“%s” does not say “%s”", error->message, words);
}

/* The input is the parser's start, @head, @count times @unit, and @tail. */
static void
assert_run_refused (const Parser *parser,
                    const char *head,
                    const char *unit,
                    gsize count,
                    const char *tail,
                    const char *words)
{
  GString *text = g_string_append (g_string_new (parser->start), head);

  for (gsize i = 0; i < count; i++)
    g_string_append (text, unit);

  g_autoptr (GBytes) input = g_string_free_to_bytes (g_string_append (text, tail));

  assert_refused (parser, input, words);
}

/* A run of this many bytes is far past every other limit, and a longer one only takes longer. */
static gsize
get_run_bytes (const Parser *parser)
{
  return MIN (parser->max_bytes, 4 << 20);
}

static void
test_cap_holds (void)
{
  g_assert_null (g_try_malloc (CAP));
}

static void
test_bytes (gconstpointer data)
{
  const Parser *parser = data;
  g_autoptr (GFile) zeros = g_file_new_for_path ("/dev/zero");
  g_autoptr (GBytes) endless = mg_file_load_bounded (zeros, parser->max_bytes, NULL, NULL);

  assert_refused (parser, endless, "too large");

  g_autoptr (GBytes) one_too_many = g_bytes_new_from_bytes (endless, 0, parser->max_bytes + 1);

  assert_refused (parser, one_too_many, "too large");
}

static void
test_nesting (gconstpointer data)
{
  const Parser *parser = data;

  assert_run_refused (parser, "\"a\": ", "[", 16, "", "nested too deeply");
  assert_run_refused (parser, "\"a\": ", "[", get_run_bytes (parser) - 100, "",
                      "nested too deeply");
  assert_run_refused (parser, "", "\"a\":{", get_run_bytes (parser) / 5 - 20, "",
                      "nested too deeply");
}

/* Empty objects take the most memory for each byte of a file that is within the limit. */
static void
test_swarm (gconstpointer data)
{
  const Parser *parser = data;

  assert_run_refused (parser, "\"title\": [", "{},", get_run_bytes (parser) / 3 - 40, "{}]}",
                      get_run_bytes (parser) / 3 > MG_JSON_MAX_VALUES ? "too many values"
                                                                      : "missing");
}

/* "0~" and "1]" add the same to g_str_hash(), so all these names collide. */
static void
test_colliding_names (gconstpointer data)
{
  const Parser *parser = data;
  GString *text = g_string_new (parser->start);

  for (guint name = 0; text->len < get_run_bytes (parser) - 100; name++)
    {
      g_string_append_c (text, '"');
      for (guint bit = 0; bit < 17; bit++)
        g_string_append (text, name >> bit & 1 ? "0~" : "1]");
      g_string_append (text, "\":0,");
    }

  g_autoptr (GBytes) input = g_string_free_to_bytes (g_string_append_c (text, '}'));

  assert_refused (parser, input, "too many members");
}

static void
test_level_members (void)
{
  const char *piece = "], \"pieces\": [{\"shape\": [\"#\"]}]}";
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) zeros = g_file_new_for_path ("/dev/zero");

  g_assert_null (mg_level_load (zeros, NULL, NULL, &error));
  g_assert_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_LARGE);

  assert_run_refused (&level, "\"board\": [", "\"#\",", 40000, piece, "64");
  assert_run_refused (&level, "\"pieces\": [], \"board\": [\"", "#", 1000000, "\"]}", "64");
  assert_run_refused (&level, "\"board\": [", "\"#########################\",", 41, piece, "1024");
  assert_run_refused (&level, "\"board\": [\"#\"], \"pieces\": [", "{\"shape\": [\"#\"]},", 15000,
                      "]}", "256");
  assert_run_refused (&level,
                      "\"board\": [\"#\"], \"pieces\": [{\"shape\": [\"#\"], \"count\": ", "9",
                      1000, "}]}", "256");
  assert_run_refused (&level, "\"board\": [\"#\"], \"pieces\": [], \"title\": \"", "a", 1000000,
                      "\"}", "1000");
}

static void
test_progress_members (void)
{
  assert_run_refused (&progress, "\"moves\": \"", "r ", MG_PROGRESS_MAX_MOVES, "r\"}", "moves");
  assert_run_refused (&progress, "\"excused\": \"", "r ", 2000000, "r\"}", "excused");
  assert_run_refused (&progress, "\"title\": \"", "a", 4000000, "\"}", "1000");
}

static void
test_race_members (void)
{
  assert_run_refused (&race, "\"type\": \"position\", \"serial\": 1, \"moves\": [",
                      "{\"piece\":0,\"orientation\":0,\"x\":0,\"y\":0},", MG_MAX_PIECES + 1, "]}",
                      "moves");
}

static void
test_share_text (void)
{
  g_autofree char *text = g_strnfill (64 * MG_SHARE_MAX_BYTES, ' ');
  g_autoptr (GError) error = NULL;

  /* Each of these promises the longest body there can be. */
  for (gsize i = 0; text[i] != '\0'; i++)
    text[i] = "MG1zzz"[i % 6];

  g_assert_null (mg_share_code_read (text, NULL, &error));
  g_assert_error (error, MG_SHARE_ERROR, MG_SHARE_ERROR_ALTERED);
}

/* Each character makes a different run of bits, and so of counts and sizes, to the very end. */
static void
test_share_body (void)
{
  for (guint digit = 0; digit < MG_BITS_BASE; digit++)
    {
      g_autofree char *body = g_strnfill (MG_SHARE_MAX_BYTES, mg_bits_spell_digit (digit));
      MgBitReader bits = { body, body + MG_SHARE_MAX_BYTES };
      MgChallenge challenge;
      MgLevelSpec *spec = mg_share_body_read (&bits, 1, &challenge);

      g_assert_true (spec == NULL || mg_level_new (spec, NULL) == NULL);
    }
}

static void
add_parser (const Parser *parser)
{
  g_autofree char *bytes = g_strdup_printf ("/limits/%s/bytes", parser->name);
  g_autofree char *nesting = g_strdup_printf ("/limits/%s/nesting", parser->name);
  g_autofree char *swarm = g_strdup_printf ("/limits/%s/swarm", parser->name);
  g_autofree char *names = g_strdup_printf ("/limits/%s/colliding-names", parser->name);

  g_test_add_data_func (bytes, parser, test_bytes);
  g_test_add_data_func (nesting, parser, test_nesting);
  g_test_add_data_func (swarm, parser, test_swarm);
  g_test_add_data_func (names, parser, test_colliding_names);
}

int
main (int argc, char **argv)
{
  g_assert_no_errno (setrlimit (RLIMIT_AS, &(struct rlimit){ CAP, CAP }));

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/cap-holds", test_cap_holds);
  add_parser (&draft);
  add_parser (&level);
  add_parser (&progress);
  add_parser (&race);
  g_test_add_func ("/limits/level/members", test_level_members);
  g_test_add_func ("/limits/progress/members", test_progress_members);
  g_test_add_func ("/limits/race/members", test_race_members);
  g_test_add_func ("/limits/share/text", test_share_text);
  g_test_add_func ("/limits/share/body", test_share_body);
  return g_test_run ();
}
