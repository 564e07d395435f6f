/* SPDX-License-Identifier: GPL-3.0-or-later */

/* It needs a display, so test_keyboard.py runs it. */

#include "mg-compat.h"

#define REDUCED_MOTION "gtk-interface-reduced-motion"

static void
test_reduced_motion (void)
{
  GtkSettings *settings = gtk_settings_get_default ();
  g_autoptr (GtkWidget) widget = g_object_ref_sink (gtk_label_new (NULL));

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings), REDUCED_MOTION) == NULL)
    {
      g_test_skip ("This GTK has no such setting");
      return;
    }

  g_object_set (settings, REDUCED_MOTION, TRUE, NULL);
  mg_compat_follow_reduced_motion ();
  g_assert_false (adw_get_enable_animations (widget));

  g_object_set (settings, REDUCED_MOTION, FALSE, NULL);
  g_assert_true (adw_get_enable_animations (widget));

  g_object_set (settings, REDUCED_MOTION, TRUE, NULL);
  g_assert_false (adw_get_enable_animations (widget));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();

  g_test_add_func ("/compat/reduced-motion", test_reduced_motion);

  return g_test_run ();
}
