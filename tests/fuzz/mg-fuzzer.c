/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The entry points of libFuzzer. MG_FUZZ_TARGET names the parser, and MG_FUZZ_SEEDS, if it is set,
 * a folder to write the first inputs to: one for each level under MG_FUZZ_LEVELS. */

#include <stdlib.h>

#include "mg-fuzz.h"
#include "mg-pack-file.h"
#include "mg-test-levels.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);
size_t LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t max_size, guint seed);
size_t LLVMFuzzerMutate (guint8 *data, size_t size, size_t max_size);

static const MgFuzzTarget *const targets[] = {
  &mg_fuzz_draft, &mg_fuzz_level, &mg_fuzz_pack, &mg_fuzz_progress, &mg_fuzz_race, &mg_fuzz_share,
};

static const MgFuzzTarget *target;
static guint64 n_loaded;

static gboolean
run (GBytes *input)
{
  gboolean loaded = target->run (input, &MG_RANDOM_INIT (g_bytes_hash (input)));

  /* Frees the searches that the end of a game has cancelled. */
  while (g_main_context_iteration (NULL, FALSE))
    ;

  return loaded;
}

static void
write_seed (const char *folder, const char *level_path)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (level_path, FALSE, NULL);
  g_autoptr (GBytes) contents = g_mapped_file_get_bytes (file);
  g_auto (MgMosaic) mosaic = { 0 };

  g_assert_true (mg_mosaic_read (&mosaic, contents, NULL, NULL, NULL));

  MgLevel *level = mosaic.pack != NULL ? mosaic.pack->levels[0] : mosaic.level;
  g_autofree char *text = target->make (level, &MG_RANDOM_INIT (g_bytes_hash (contents)));
  g_autoptr (GBytes) seed = g_bytes_new (text, strlen (text));
  g_autofree char *path = g_build_filename (folder, level->id, NULL);

  g_assert_true (run (seed));
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
}

static void
write_seeds (const char *folder, const char *levels)
{
  g_autoptr (GDir) dir = g_dir_open (levels, 0, NULL);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (levels, name, NULL);

      if (g_str_has_suffix (name, ".mosaic"))
        write_seed (folder, path);
      else
        write_seeds (folder, path);
    }
}

static void
report (void)
{
  g_printerr ("stat::inputs_that_loaded: %" G_GUINT64_FORMAT "\n", n_loaded);
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);

  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    if (g_strcmp0 (g_getenv ("MG_FUZZ_TARGET"), targets[i]->name) == 0)
      target = targets[i];
  if (target == NULL)
    g_error ("MG_FUZZ_TARGET does not name a parser");

  if (g_getenv ("MG_FUZZ_SEEDS") != NULL)
    write_seeds (g_getenv ("MG_FUZZ_SEEDS"), g_getenv ("MG_FUZZ_LEVELS"));

  return atexit (report);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new_static (data, size);

  n_loaded += run (input);
  return 0;
}

/* Changing bytes seldom keeps the tiles equal to the cells, so now and then a whole new level is
 * dealt, for later mutations to bend. */
size_t
LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t max_size, guint seed)
{
  MgRandom random = MG_RANDOM_INIT (seed);

  if (mg_random_below (&random, 256) != 0)
    return LLVMFuzzerMutate (data, size, max_size);

  int side = 3 + (int) mg_random_below (&random, 12);
  MgLevelSpec *spec = mg_random_below (&random, 2) ? mg_test_random_ruled_spec (&random, side)
                                                   : mg_test_random_spec (&random, side);

  if (mg_random_below (&random, 2) == 0)
    g_array_set_size (spec->solution, 0);

  g_autoptr (MgLevel) level = mg_test_build (spec);
  g_autofree char *text = target->make (level, &random);

  size = MIN (strlen (text), max_size);
  memcpy (data, text, size);
  return size;
}
