/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mg-fuzz.h"
#include "mg-pack-file.h"
#include "mg-test-levels.h"

static void
check_reads_back (const MgPack *pack)
{
  g_autoptr (GBytes) contents = mg_fuzz_take_text (mg_pack_file_write (pack, NULL));
  g_autoptr (GError) error = NULL;
  g_autoptr (MgPack) read = mg_pack_file_read (contents, NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (read->id, ==, pack->id);
  g_assert_cmpint (read->mural, ==, pack->mural);
  g_assert_cmpuint (read->n_levels, ==, pack->n_levels);
  for (guint i = 0; i < pack->n_levels; i++)
    {
      g_assert_cmpstr (read->levels[i]->id, ==, pack->levels[i]->id);
      g_assert_true (!pack->mural || mg_cell_equal (read->places[i], pack->places[i]));
    }
}

static gboolean
run (GBytes *input, MgRandom *random)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_auto (MgMosaic) mosaic = { 0 };
  gboolean is_read = mg_mosaic_read (&mosaic, input, "pack.mosaic", warnings, &error);

  for (guint i = 0; i < warnings->len; i++)
    mg_fuzz_check_message (warnings->pdata[i]);
  if (!is_read)
    return mg_fuzz_check_refusal (error);

  guint index = mg_random_below (random, mg_mosaic_get_n_levels (&mosaic));

  if (mosaic.pack != NULL)
    check_reads_back (mosaic.pack);
  mg_fuzz_use_level (mg_mosaic_get_level (&mosaic, index), random);
  return TRUE;
}

/* A small level goes beside @level, on a wall half of the time. */
static char *
make (MgLevel *level, MgRandom *random)
{
  g_autoptr (MgLevel) other = mg_test_level ("z#", "zq", FALSE);
  MgLevel *levels[] = { other, level };
  MgCell places[] = { { 0, 0 }, { 2, 0 } };
  gboolean mural = mg_random_below (random, 2) == 0 && strcmp (level->id, other->id) != 0;
  g_autoptr (MgPack) pack = mg_pack_new (
      &(MgPackSpec){ "Pack", "Author", "Words", 2, levels, mural ? places : NULL }, NULL);

  return mg_pack_file_write (pack, NULL);
}

const MgFuzzTarget mg_fuzz_pack = { "pack", run, make };
