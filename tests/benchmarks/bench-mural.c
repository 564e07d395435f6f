/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long murals take to make, and how true they are: of a landscape of its own making and of one
 * flat colour, or of the opaque images that it is given. */

#include <sys/resource.h>
#include <time.h>

#include "mg-landscape.h"
#include "mg-mural.h"
#include "mg-photo-loader.h"

#define PSNR_TARGET 29.5 /* about 30 */
#define MEGABYTES_TARGET 300

typedef struct
{
  int width;
  int height;
  double seconds; /* the target */
} Size;

static void
measure (const char *name, const MgPhoto *photo, Size size, MgGrade grade)
{
  gint64 start = g_get_monotonic_time ();
  clock_t cpu_start = clock ();
  MgPhotoRecipe crop = { size.width, size.height, .zoom = 1, .place = { 0.5, 0.5 } };
  g_autoptr (MgMuralPlan) plan = mg_mural_plan_new_for_photo (photo, &crop);
  guint n_easier = 0;
  g_autoptr (MgPack) mural =
      mg_mural_make (plan, &(MgMuralRecipe){ .grade = grade, .n_easier = &n_easier }, NULL, NULL);
  double cpu = (double) (clock () - cpu_start) / CLOCKS_PER_SEC;
  double wall = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  MgFidelity fidelity = mg_fidelity_measure (plan, photo);

  g_assert_true (mural != NULL && mural->n_levels == plan->n_panels);
  g_print ("%-22s %d x %d %-6s %5.2f s of CPU %5.2f s in all %5.1f dB  jump %+.4f  easier %u%s\n",
           name, size.width, size.height, mg_grade_to_string (grade), cpu, wall, fidelity.psnr,
           fidelity.border_jump, n_easier,
           wall < size.seconds && fidelity.psnr >= PSNR_TARGET ? "" : "  (target missed)");
}

static void
measure_all (const char *name, const MgPhoto *photo)
{
  static const Size sizes[] = { { 36, 24, 3 }, { 96, 72, 20 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (MgGrade grade = MG_GRADE_EASY; grade < MG_N_GRADES; grade++)
      measure (name, photo, sizes[i], grade);
}

static void
measure_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) image = mg_photo_load (file, NULL, &error);
  g_autofree char *name = g_file_get_basename (file);

  g_assert_no_error (error);

  MgPhoto photo = mg_photo_for_pixbuf (image);

  measure_all (name, &photo);
}

int
main (int argc, char **argv)
{
  struct rusage usage;

  for (int i = 1; i < argc; i++)
    measure_file (argv[i]);
  if (argc == 1)
    {
      measure_all ("landscape", mg_landscape_get ());
      measure_all ("flat", &(MgPhoto){ 1, 1, 4, (const guint8[]){ 60, 110, 190, 255 } });
    }

  getrusage (RUSAGE_SELF, &usage);
  g_print ("peak memory %ld MiB, target %d\n", usage.ru_maxrss / 1024, MEGABYTES_TARGET);
  return 0;
}
