/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-random.h"

/* The first outputs of SplitMix64 for a seed of 0. */
static void
test_sequence (void)
{
  MgRandom random = MG_RANDOM_INIT (0);

  g_assert_cmphex (mg_random_next (&random), ==, G_GUINT64_CONSTANT (0xe220a8397b1dcdaf));
  g_assert_cmphex (mg_random_next (&random), ==, G_GUINT64_CONSTANT (0x6e789e6aa1b965f4));
}

static void
test_shuffle_is_fair (void)
{
  MgRandom random = MG_RANDOM_INIT (1);
  guint seen[3][3] = { { 0 } };

  for (guint round = 0; round < 6000; round++)
    {
      guint items[] = { 0, 1, 2 };

      mg_random_shuffle (&random, items, G_N_ELEMENTS (items));
      g_assert_cmpuint (1U << items[0] | 1U << items[1] | 1U << items[2], ==, 7);
      seen[items[0]][items[1]]++;
    }

  for (guint first = 0; first < 3; first++)
    for (guint offset = 1; offset < 3; offset++)
      g_assert_cmpfloat_with_epsilon (seen[first][(first + offset) % 3], 1000, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/sequence", test_sequence);
  g_test_add_func ("/random/shuffle-is-fair", test_shuffle_is_fair);
  return g_test_run ();
}
