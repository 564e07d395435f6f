/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long the largest packs take to read. */

#include <string.h>

#include "mg-pack-file.h"
#include "mg-test-pack.h"
#include "mg-timing.h"

#define N_ROUNDS 3

static void
time_reading (const char *layout, guint n_rules, const char *text)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (int round = 0; round < N_ROUNDS; round++)
    {
      double start = mg_timing_read_clock ();
      g_autoptr (MgPack) pack = mg_pack_file_read (contents, NULL, NULL, NULL);

      mg_timing_record (times, start);
      g_assert_true (pack != NULL && pack->n_levels == MG_MAX_PACK_LEVELS);
    }

  g_print ("%3u rules a level, %-14s %5.1f MB %5.0f ms\n", n_rules, layout,
           (double) strlen (text) / 1e6, mg_timing_get_percentile (times, 50));
}

int
main (void)
{
  static const guint rule_counts[] = { 10, G_MAXUINT };

  for (guint i = 0; i < G_N_ELEMENTS (rule_counts); i++)
    {
      g_autoptr (MgPack) pack = mg_test_large_pack (rule_counts[i]);
      g_autofree char *text = mg_pack_file_write (pack, NULL);
      g_autofree char *pretty = mg_test_pretty_print (text);

      time_reading ("as written", pack->levels[0]->spec->rules->len, text);
      time_reading ("pretty-printed", pack->levels[0]->spec->rules->len, pretty);
    }

  return 0;
}
