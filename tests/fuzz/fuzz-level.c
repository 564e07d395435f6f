/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-fuzz.h"
#include "mg-level-file.h"

static gboolean
run (GBytes *input, MgRandom *random)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MgLevel) level = mg_level_file_read (input, "level.mosaic", warnings, &error);

  for (guint i = 0; i < warnings->len; i++)
    mg_fuzz_check_message (warnings->pdata[i]);
  if (level == NULL)
    return mg_fuzz_check_refusal (error);

  mg_fuzz_use_level (level, random);
  return TRUE;
}

static char *
make (MgLevel *level, MgRandom *random)
{
  return mg_level_file_write (level->spec);
}

const MgFuzzTarget mg_fuzz_level = { "level", run, make };
