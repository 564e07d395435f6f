/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells the thread sanitizer what GLib promises. GLib is not instrumented and locks with futexes,
 * so the sanitizer cannot see its hand-overs by itself.
 *
 * The linker's --wrap sends only the game's own calls here. GLib's inner locks therefore order
 * nothing, and cannot hide a race by luck. meson.build lists every function that is wrapped. */

#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>
#include <stdlib.h>

/* Defines what replaces @name. The original is __real_name. */
#define WRAP(type, name, parameters)                                                               \
  __typeof__ (name) __real_##name, __wrap_##name;                                                  \
  type __wrap_##name parameters

const char *__tsan_default_suppressions (void);

/* These libraries call malloc() and memcpy() under locks that the sanitizer cannot see.
 * G_DEFINE_QUARK() lets two threads store the same number. And GLib's g_rec_mutex_unlock() ends in
 * a jump, so the sanitizer sees that unlock but not its lock. */
const char *
__tsan_default_suppressions (void)
{
  return "called_from_lib:libglib-2.0.so\n"
         "called_from_lib:libgobject-2.0.so\n"
         "called_from_lib:libgio-2.0.so\n"
         "race_top:^mg_*_error_quark$\n"
         "mutex:^pthread_mutex_unlock$\n";
}

/* Keeps the game's own frees in view. */
WRAP (void, g_free, (gpointer memory)) { free (memory); }

WRAP (void, g_mutex_lock, (GMutex * mutex))
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

WRAP (gboolean, g_mutex_trylock, (GMutex * mutex))
{
  gboolean locked = __real_g_mutex_trylock (mutex);

  if (locked)
    __tsan_acquire (mutex);
  return locked;
}

WRAP (void, g_mutex_unlock, (GMutex * mutex))
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

WRAP (gboolean, g_once_init_enter, (volatile void *location))
{
  gboolean first = __real_g_once_init_enter (location);

  __tsan_acquire ((void *) location);
  return first;
}

WRAP (void, g_once_init_leave, (volatile void *location, gsize result))
{
  __tsan_release ((void *) location);
  __real_g_once_init_leave (location, result);
}

WRAP (void, g_async_queue_push, (GAsyncQueue * queue, gpointer item))
{
  __tsan_release (item);
  __real_g_async_queue_push (queue, item);
}

WRAP (gpointer, g_async_queue_pop, (GAsyncQueue * queue))
{
  gpointer item = __real_g_async_queue_pop (queue);

  __tsan_acquire (item);
  return item;
}

WRAP (gpointer, g_async_queue_timeout_pop, (GAsyncQueue * queue, guint64 timeout))
{
  gpointer item = __real_g_async_queue_timeout_pop (queue, timeout);

  if (item != NULL)
    __tsan_acquire (item);
  return item;
}

typedef struct
{
  GFunc func;
  gpointer data;
} Work;

static void
pool_cb (gpointer item, gpointer data)
{
  __tsan_acquire (item);

  const Work *work = data;

  work->func (item, work->data);
}

WRAP (GThreadPool *,
      g_thread_pool_new,
      (GFunc func, gpointer data, int max_threads, gboolean exclusive, GError **error))
{
  Work *work = g_new (Work, 1);

  *work = (Work){ func, data };
  return __real_g_thread_pool_new (pool_cb, work, max_threads, exclusive, error);
}

WRAP (gboolean, g_thread_pool_push, (GThreadPool * pool, gpointer item, GError **error))
{
  __tsan_release (item);
  return __real_g_thread_pool_push (pool, item, error);
}

/* An idle source is how a worker sends a message to the main thread. */

typedef struct
{
  GSourceFunc func;
  gpointer data;
  GDestroyNotify notify;
} Idle;

static gboolean
idle_cb (gpointer data)
{
  Idle *idle = data;

  __tsan_acquire (idle);
  return idle->func (idle->data);
}

static void
idle_free (gpointer data)
{
  Idle *idle = data;

  __tsan_acquire (idle);
  if (idle->notify != NULL)
    idle->notify (idle->data);
  g_free (idle);
}

WRAP (void,
      g_source_set_callback,
      (GSource * source, GSourceFunc func, gpointer data, GDestroyNotify notify))
{
  if (source->source_funcs != &g_idle_funcs)
    {
      __real_g_source_set_callback (source, func, data, notify);
      return;
    }

  Idle *idle = g_new (Idle, 1);

  *idle = (Idle){ func, data, notify };
  __tsan_release (idle);
  __real_g_source_set_callback (source, idle_cb, idle, idle_free);
}

/* Whoever drops the last reference sees all that the other holders did. */

static _Thread_local GDestroyNotify clear_box;

static void
box_cb (gpointer box)
{
  __tsan_acquire (box);
  clear_box (box);
}

WRAP (void, g_atomic_rc_box_release_full, (gpointer box, GDestroyNotify clear))
{
  clear_box = clear;
  __tsan_release (box);
  __real_g_atomic_rc_box_release_full (box, box_cb);
}

static void
disposed_cb (gpointer data, GObject *object)
{
  __tsan_acquire (object);
}

static void
hand_over (gpointer object)
{
  if (g_object_replace_data (object, "mg-watched", NULL, object, NULL, NULL))
    g_object_weak_ref (object, disposed_cb, NULL);
  __tsan_release (object);
}

WRAP (void, g_object_unref, (gpointer object))
{
  hand_over (object);
  __real_g_object_unref (object);
}

/* A task goes to its worker, and then to its callback. Either thread may be the one to free it. */

static void
task_done_cb (GObject *source, GAsyncResult *task, gpointer data)
{
  __tsan_acquire (task);
  ((GAsyncReadyCallback) g_object_get_data (G_OBJECT (task), "mg-callback")) (source, task, data);
  __tsan_release (task);
}

WRAP (GTask *,
      g_task_new,
      (gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data))
{
  GTask *task =
      __real_g_task_new (source, cancellable, callback != NULL ? task_done_cb : NULL, data);

  g_object_set_data (G_OBJECT (task), "mg-callback", (gpointer) callback);
  return task;
}

static void
task_thread_cb (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc func = (GTaskThreadFunc) g_object_get_data (G_OBJECT (task), "mg-func");

  __tsan_acquire (task);
  func (task, source, data, cancellable);
  __tsan_release (task);
  if (source != NULL)
    hand_over (source);
}

WRAP (void, g_task_run_in_thread, (GTask * task, GTaskThreadFunc func))
{
  g_object_set_data (G_OBJECT (task), "mg-func", (gpointer) func);
  hand_over (task);
  __real_g_task_run_in_thread (task, task_thread_cb);
}
