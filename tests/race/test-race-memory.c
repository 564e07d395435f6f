/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long a guest's invitation is kept. */

#include "config.h"

#include "mg-race-memory.h"
#include "mg-test-race.h"

static void
assert_kept (GSettings *settings, MgRace *race, gboolean kept)
{
  g_autofree char *invitation = mg_invitation_write (mg_race_get_invitation (race));

  mg_race_memory_update (settings, race);

  g_autofree char *now = mg_race_memory_recall (settings, g_get_real_time ());
  g_autofree char *later =
      mg_race_memory_recall (settings, g_get_real_time () + MG_RACE_MEMORY_SPAN);

  g_assert_cmpstr (now, ==, kept ? invitation : "");
  g_assert_cmpstr (later, ==, "");
}

static void
test_kept_until_the_host_leaves (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgRace) ada = mg_test_join (host, "Ada");

  assert_kept (settings, ada, TRUE);
  mg_race_host_close (host);
  mg_test_wait_until (mg_race_get_status (ada) == MG_RACE_STATUS_ENDED);
  assert_kept (settings, ada, FALSE);
}

static void
test_kept_by_a_leaver_during_the_match (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (MgRaceHost) host = mg_test_host (MG_TEST_TIMING);
  g_autoptr (MgRace) ada = mg_test_join (host, "Ada");
  g_autoptr (MgRace) bo = mg_test_join (host, "Bo");

  mg_race_host_set_rules (host, &(MgRaceRules){ 4, MG_GRADE_EASY, TRUE, 1 });
  mg_test_start (host);
  mg_test_await_phase (ada, MG_RACE_PHASE_PLAYING);
  mg_race_leave (ada);
  assert_kept (settings, ada, TRUE);

  mg_race_host_end_round (host);
  mg_test_await_phase (bo, MG_RACE_PHASE_RESULTS);
  mg_race_leave (bo);
  assert_kept (settings, bo, FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/race/memory/host-leaves", test_kept_until_the_host_leaves);
  g_test_add_func ("/race/memory/guest-leaves", test_kept_by_a_leaver_during_the_match);

  return g_test_run ();
}
