/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-viewport.h"

static const MgBox frieze = { -0.25, -0.25, 64.25, 6.25 };

static MgViewport
make (MgBox bounds, int width, int height)
{
  MgViewport self = { 0 };

  mg_viewport_resize (&self, bounds, (MgCell){ width, height }, 256);
  return self;
}

/* Cells of 32 pixels, with the left end in sight. */
static MgViewport
make_zoomed (void)
{
  MgViewport self = make (frieze, 340, 240);

  mg_viewport_zoom (&self, 32, (MgPoint){ 0, 0 }, (MgPoint){ 100, 100 });
  return self;
}

static void
test_fit (void)
{
  MgViewport self = make (frieze, 340, 240);

  g_assert_cmpint (self.cell, ==, 5);
  g_assert_false (mg_viewport_is_zoomed (&self));
  g_assert_cmpint (self.origin.x, ==, (340 - 64 * 5) / 2);
  g_assert_cmpint (self.origin.y, ==, (240 - 6 * 5) / 2);

  mg_viewport_resize (&self, frieze, (MgCell){ 1000, 240 }, 256);
  g_assert_cmpint (self.cell, ==, 15);
  mg_viewport_resize (&self, frieze, (MgCell){ 1000, 240 }, 9);
  g_assert_cmpint (self.cell, ==, 9);
  mg_viewport_resize (&self, frieze, (MgCell){ 0, 0 }, 9);
  g_assert_cmpint (self.cell, ==, 1);
}

static void
test_steps (void)
{
  static const int cells[] = { 5, 12, 16, 24, 32, 48, 64, 64, 48, 32, 24, 16, 12, 5, 5 };
  MgViewport self = make (frieze, 340, 240);

  for (guint i = 1; i < G_N_ELEMENTS (cells); i++)
    {
      mg_viewport_zoom (&self, mg_viewport_get_step (&self, i < 8 ? 1 : -1), (MgPoint){ 0, 0 },
                        (MgPoint){ 0, 0 });
      g_assert_cmpint (self.cell, ==, cells[i]);
    }
}

static void
test_limits (void)
{
  MgViewport small = make ((MgBox){ 0, 0, 6, 6 }, 602, 602);
  MgViewport huge = make ((MgBox){ 0, 0, 64, 64 }, 602, 602);

  g_assert_cmpint (mg_viewport_get_step (&small, 1), ==, 100);
  g_assert_cmpint (mg_viewport_get_step (&small, -1), ==, 100);
  mg_viewport_zoom (&huge, 1e9, (MgPoint){ 0, 0 }, (MgPoint){ 0, 0 });
  g_assert_cmpint (huge.cell, ==, 40);
}

static void
test_zoom_about_a_point (void)
{
  MgViewport self = make (frieze, 340, 240);
  MgPoint pointer = { 200, 120 };
  MgPoint point = mg_viewport_from_pixels (&self, pointer);

  mg_viewport_zoom (&self, 48, point, pointer);
  g_assert_cmpfloat (mg_viewport_to_pixels (&self, point).x, ==, pointer.x);
  g_assert_cmpfloat (mg_viewport_to_pixels (&self, point).y, ==, pointer.y);

  mg_viewport_resize (&self, frieze, (MgCell){ 400, 200 }, 256);
  g_assert_cmpint (self.cell, ==, 48);
  g_assert_cmpfloat (mg_viewport_to_pixels (&self, point).x, ==, pointer.x);
}

static void
test_reveal (void)
{
  MgViewport self = make_zoomed ();

  mg_viewport_reveal (&self, (MgBox){ 4, 2, 5, 3 });
  g_assert_cmpint (mg_viewport_get_scroll (&self).x, ==, 0);
  mg_viewport_reveal (&self, (MgBox){ 30, 2, 31, 3 });
  g_assert_cmpfloat (mg_viewport_get_sight (&self).right, ==, 31.75);
  mg_viewport_reveal (&self, (MgBox){ 10, 2, 11, 3 });
  g_assert_cmpfloat (mg_viewport_get_sight (&self).left, ==, 9.25);
  mg_viewport_reveal (&self, (MgBox){ 20, 0, 60, 1 });
  g_assert_cmpfloat (mg_box_get_center (mg_viewport_get_sight (&self)).x, ==, 40);
  mg_viewport_reveal (&self, (MgBox){ 63, 5, 64, 6 });
  g_assert_cmpint (mg_viewport_get_scroll (&self).x + 340, ==, mg_viewport_measure (frieze, 32).x);
}

static void
test_drift (void)
{
  MgViewport self = make_zoomed ();

  g_assert_cmpfloat (mg_viewport_get_drift (&self, (MgPoint){ 170, 120 }).x, ==, 0);
  g_assert_cmpfloat (mg_viewport_get_drift (&self, (MgPoint){ 320, 120 }).x, ==, 300);
  g_assert_cmpfloat (mg_viewport_get_drift (&self, (MgPoint){ 350, 120 }).x, ==, 600);

  /* Not towards where the board ends, nor from over the tray. */
  g_assert_cmpfloat (mg_viewport_get_drift (&self, (MgPoint){ 5, 120 }).x, ==, 0);
  g_assert_cmpfloat (mg_viewport_get_drift (&self, (MgPoint){ 170, 235 }).y, ==, 0);
  g_assert_cmpfloat (mg_viewport_get_drift (&self, (MgPoint){ 335, 300 }).x, ==, 0);
}

static void
test_cover (void)
{
  MgViewport self = make_zoomed ();
  cairo_rectangle_int_t area = { 0 };
  guint n_drawings = 0;

  for (int x = 0; x < 64 * 32; x += 10)
    {
      mg_viewport_set_scroll (&self, (MgCell){ x, 0 });
      n_drawings += mg_viewport_cover (&self, &area);
      g_assert_cmpint (area.x + self.origin.x, <=, 0);
      g_assert_cmpint (area.x + area.width + self.origin.x, >=, 340);
      g_assert_cmpint (area.width, <=, 340 + 256);
    }
  g_assert_cmpuint (n_drawings, ==, 14);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/viewport/fit", test_fit);
  g_test_add_func ("/viewport/steps", test_steps);
  g_test_add_func ("/viewport/limits", test_limits);
  g_test_add_func ("/viewport/zoom-about-a-point", test_zoom_about_a_point);
  g_test_add_func ("/viewport/reveal", test_reveal);
  g_test_add_func ("/viewport/drift", test_drift);
  g_test_add_func ("/viewport/cover", test_cover);

  return g_test_run ();
}
