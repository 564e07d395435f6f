/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Runs the main loop until @condition holds. The test's own time limit ends a wait in vain. */
#define mg_test_wait_until(condition)                                                              \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)
