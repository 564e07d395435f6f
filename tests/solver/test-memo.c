/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-memo.h"

#define N_KEYS 20000

static guint64
count_for (guint64 number)
{
  return number * G_GUINT64_CONSTANT (0x100000001) + 7;
}

static void
store (MgMemo *memo, guint64 number)
{
  mg_memo_store (memo, (guint64[]){ number % 5, number / 5 }, count_for (number));
}

static gboolean
recalls (const MgMemo *memo, guint64 number)
{
  guint64 count = 0;

  if (!mg_memo_lookup (memo, (guint64[]){ number % 5, number / 5 }, &count))
    return FALSE;
  g_assert_cmpuint (count, ==, count_for (number));
  return TRUE;
}

static guint
fill_and_recall (gsize max_bytes)
{
  g_autoptr (MgMemo) memo = mg_memo_new (2, max_bytes);
  guint n_recalled = 0;

  for (guint i = 0; i < N_KEYS; i++)
    {
      g_assert_false (recalls (memo, i));
      store (memo, i);
      g_assert_true (recalls (memo, i));
    }

  for (guint i = 0; i < N_KEYS; i++)
    n_recalled += recalls (memo, i);

  return n_recalled;
}

static void
test_grows_within_its_limit (void)
{
  g_assert_cmpuint (fill_and_recall (1 << 24), >, N_KEYS / 3);
  g_assert_cmpuint (fill_and_recall (1000), <=, 1000 / (3 * sizeof (guint64)));
}

static gpointer
churn (gpointer memo)
{
  for (guint i = 0; i < 20 * N_KEYS; i++)
    if (!recalls (memo, i % 7))
      store (memo, i % 7);
  return NULL;
}

/* With more keys than entries, threads keep overwriting what the others are reading. */
static void
test_threads_read_whole_entries (void)
{
  g_autoptr (MgMemo) memo = mg_memo_new (2, 64);
  GThread *other = g_thread_new ("churn", churn, memo);

  churn (memo);
  g_thread_join (other);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/memo/grows-within-its-limit", test_grows_within_its_limit);
  g_test_add_func ("/memo/threads-read-whole-entries", test_threads_read_whole_entries);
  return g_test_run ();
}
