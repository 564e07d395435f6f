/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-hand.h"
#include "mg-test-levels.h"

/* A bar on the top row, held by its first tile. */
typedef struct
{
  MgLevel *level;
  MgPosition *position;
  MgHand hand;
  guint bar;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->level = mg_test_level ("####/####/####/####", "abc #*13", FALSE);
  self->position = mg_position_new (self->level);
  self->bar = mg_test_place (self->position, "abc", 0, 0);
  mg_hand_init (&self->hand, self->position);
  mg_hand_pick (&self->hand, self->bar, (MgPoint){ 0.5, 0.5 });
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  mg_position_free (self->position);
  mg_level_unref (self->level);
}

static void
drop (Fixture *self)
{
  MgMove move;

  g_assert_true (mg_hand_drop (&self->hand, &move));
  g_assert_false (mg_hand_is_holding (&self->hand));
  g_assert_true (mg_position_apply (self->position, move));
}

static void
assert_bar (const Fixture *self, gboolean placed, const char *rows, int x, int y)
{
  MgFit fit = mg_position_get_fit (self->position, self->bar);

  g_assert_cmpint (mg_position_is_placed (self->position, self->bar), ==, placed);
  g_assert_true (mg_test_fit_is (self->level, fit, rows, x, y));
}

static void
test_starts_where_it_lay (Fixture *self, gconstpointer data)
{
  drop (self);
  assert_bar (self, TRUE, "abc", 0, 0);
}

static void
test_lands_on_the_ghost (Fixture *self, gconstpointer data)
{
  mg_hand_move (&self->hand, (MgPoint){ 1.7, 4.4 }, FALSE);
  g_assert_true (mg_test_fit_is (self->level, self->hand.ghost, "abc", 1, 3));
  drop (self);
  assert_bar (self, TRUE, "abc", 1, 3);
}

static void
test_goes_back_without_a_fit (Fixture *self, gconstpointer data)
{
  MgMove move;

  mg_hand_move (&self->hand, (MgPoint){ 3.9, 2.5 }, FALSE);
  g_assert_false (self->hand.has_ghost);
  g_assert_false (mg_hand_drop (&self->hand, &move));
  g_assert_false (mg_hand_is_holding (&self->hand));
}

static void
test_goes_to_the_tray_off_the_board (Fixture *self, gconstpointer data)
{
  mg_hand_move (&self->hand, (MgPoint){ 7, 2 }, FALSE);
  g_assert_true (mg_hand_turn (&self->hand, MG_TURN_HALF));
  drop (self);
  assert_bar (self, FALSE, "cba", 0, 0);
}

static void
test_has_no_ghost_over_the_tray (Fixture *self, gconstpointer data)
{
  mg_hand_move (&self->hand, (MgPoint){ 0.5, 0.5 }, TRUE);
  drop (self);
  assert_bar (self, FALSE, "abc", 0, 0);

  mg_hand_pick (&self->hand, self->bar, (MgPoint){ 0.5, 0.5 });
  g_assert_false (self->hand.has_ghost);
}

static void
test_turns_about_the_grip (Fixture *self, gconstpointer data)
{
  mg_hand_move (&self->hand, (MgPoint){ 2.5, 3.5 }, FALSE);
  g_assert_false (mg_hand_turn (&self->hand, MG_FLIPPED));
  g_assert_true (mg_hand_turn (&self->hand, MG_TURN_LEFT));
  drop (self);
  assert_bar (self, TRUE, "c/b/a", 2, 1);
}

static void
test_cancel (Fixture *self, gconstpointer data)
{
  mg_hand_cancel (&self->hand);
  g_assert_false (mg_hand_is_holding (&self->hand));
  g_assert_false (self->hand.has_ghost);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/hand/starts-where-it-lay", Fixture, NULL, set_up, test_starts_where_it_lay,
              tear_down);
  g_test_add ("/hand/lands-on-the-ghost", Fixture, NULL, set_up, test_lands_on_the_ghost,
              tear_down);
  g_test_add ("/hand/goes-back-without-a-fit", Fixture, NULL, set_up, test_goes_back_without_a_fit,
              tear_down);
  g_test_add ("/hand/goes-to-the-tray-off-the-board", Fixture, NULL, set_up,
              test_goes_to_the_tray_off_the_board, tear_down);
  g_test_add ("/hand/has-no-ghost-over-the-tray", Fixture, NULL, set_up,
              test_has_no_ghost_over_the_tray, tear_down);
  g_test_add ("/hand/turns-about-the-grip", Fixture, NULL, set_up, test_turns_about_the_grip,
              tear_down);
  g_test_add ("/hand/cancel", Fixture, NULL, set_up, test_cancel, tear_down);
  return g_test_run ();
}
