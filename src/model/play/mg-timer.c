/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-timer.h"

static gboolean second_passed_cb (gpointer data);

static gint64
get_elapsed (const MgTimer *self)
{
  return self->banked + (self->source != 0 ? self->clock () - self->started_at : 0);
}

/* Aims at the timer's own next second, so that a display of it never skips or lingers. */
static void
await_second (MgTimer *self)
{
  guint delay = 1000 - mg_timer_get_milliseconds (self) % 1000;

  self->source = g_timeout_add (delay, second_passed_cb, self);
}

static gboolean
second_passed_cb (gpointer data)
{
  MgTimer *self = data;

  await_second (self);
  self->tick (self->user_data);

  return G_SOURCE_REMOVE;
}

void
mg_timer_init (MgTimer *self, MgTickFunc tick, gpointer user_data)
{
  *self = (MgTimer){ g_get_monotonic_time, tick, user_data };
}

void
mg_timer_set_counting (MgTimer *self, gboolean counting)
{
  if (!counting == (self->source == 0))
    return;

  if (counting)
    {
      self->started_at = self->clock ();
      await_second (self);
    }
  else
    {
      self->banked = get_elapsed (self);
      g_clear_handle_id (&self->source, g_source_remove);
    }
}

guint64
mg_timer_get_milliseconds (const MgTimer *self)
{
  return get_elapsed (self) / 1000;
}

void
mg_timer_reset (MgTimer *self, guint64 milliseconds)
{
  mg_timer_set_counting (self, FALSE);
  self->banked = (gint64) milliseconds * 1000;
}
