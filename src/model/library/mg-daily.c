/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-daily.h"

#include <glib/gi18n.h>

#include "mg-day-text.h"
#include "mg-duration.h"
#include "mg-search-task.h"
#include "mg-twist.h"

#define MAX_STARS 3

struct _MgDaily
{
  GObject parent_instance;

  MgStore *store;
  MgNowFunc clock;
  GDateTime *now; /* as of the last look at the clock */
  guint tick;

  /* By make_key(). The store changes with every move, so this is rebuilt only when asked for. */
  GHashTable *entries;
};

typedef struct
{
  guint32 day;
  MgGrade grade;
  MgLevel *level;
  GError *error;
} Request;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (MgDaily, mg_daily, G_TYPE_OBJECT)

static void
mg_daily_dispose (GObject *object)
{
  MgDaily *self = MG_DAILY (object);

  g_clear_handle_id (&self->tick, g_source_remove);
  g_clear_pointer (&self->entries, g_hash_table_unref);
  g_clear_pointer (&self->now, g_date_time_unref);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (mg_daily_parent_class)->dispose (object);
}

static void
mg_daily_class_init (MgDailyClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mg_daily_dispose;

  changed_signal = g_signal_new ("changed", MG_TYPE_DAILY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mg_daily_init (MgDaily *self)
{
}

static void
store_changed_cb (MgDaily *self)
{
  g_clear_pointer (&self->entries, g_hash_table_unref);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
tick_cb (gpointer self)
{
  mg_daily_check_clock (self);
  return G_SOURCE_REMOVE;
}

/* One long wait for midnight would miss a suspend, a new time zone and a clock that was set. */
static void
wait_for_next_minute (MgDaily *self)
{
  guint milliseconds = (guint) ((60 - g_date_time_get_seconds (self->now)) * 1000) + 1;

  g_clear_handle_id (&self->tick, g_source_remove);
  self->tick = g_timeout_add (milliseconds, tick_cb, self);
}

MgDaily *
mg_daily_new_with_clock (MgStore *store, MgNowFunc clock)
{
  MgDaily *self = g_object_new (MG_TYPE_DAILY, NULL);

  self->store = g_object_ref (store);
  self->clock = clock;
  self->now = clock ();
  wait_for_next_minute (self);
  g_signal_connect_object (store, "changed", G_CALLBACK (store_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}

MgDaily *
mg_daily_new (MgStore *store)
{
  return mg_daily_new_with_clock (store, g_date_time_new_now_local);
}

void
mg_daily_check_clock (MgDaily *self)
{
  g_autoptr (GDateTime) before = self->now;

  self->now = self->clock ();
  wait_for_next_minute (self);
  if (mg_day_from_time (before) != mg_day_from_time (self->now) ||
      g_date_time_get_utc_offset (before) != g_date_time_get_utc_offset (self->now))
    g_signal_emit (self, changed_signal, 0);
}

guint32
mg_daily_get_today (MgDaily *self)
{
  return mg_day_from_time (self->now);
}

MgStreaks
mg_daily_get_streaks (MgDaily *self)
{
  g_autoptr (GPtrArray) infos = mg_statistics_list_infos (mg_store_get_entries (self->store));

  return mg_statistics_count_streaks (infos, self->now);
}

static gint64
make_key (guint32 day, MgGrade grade)
{
  return (gint64) grade << 32 | day;
}

static MgGrade
get_place (const MgEntryInfo *info)
{
  return info->twist ? MG_DAILY_TWIST : info->grade;
}

static GHashTable *
index_entries (GListModel *list)
{
  GHashTable *entries = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    {
      g_autoptr (MgEntry) entry = g_list_model_get_item (list, i);
      const MgEntryInfo *info = mg_entry_get_info (entry);
      gint64 key = make_key (info->daily_day, get_place (info));

      if (info->daily_day != 0)
        g_hash_table_insert (entries, g_memdup2 (&key, sizeof key), g_steal_pointer (&entry));
    }

  return entries;
}

static MgEntry *
find_entry (MgDaily *self, guint32 day, MgGrade grade)
{
  gint64 key = make_key (day, grade);

  if (self->entries == NULL)
    self->entries = index_entries (mg_store_get_entries (self->store));
  return g_hash_table_lookup (self->entries, &key);
}

const MgEntryInfo *
mg_daily_get_info (MgDaily *self, guint32 day, MgGrade grade)
{
  MgEntry *entry = find_entry (self, day, grade);

  return entry != NULL ? mg_entry_get_info (entry) : NULL;
}

gboolean
mg_daily_is_solved (MgDaily *self, guint32 day, MgGrade grade)
{
  const MgEntryInfo *info = mg_daily_get_info (self, day, grade);

  return info != NULL && info->stars > 0;
}

MgEntry *
mg_daily_get_picture (MgDaily *self, guint32 day)
{
  for (guint i = 0; i < MG_N_GRADES; i++)
    {
      MgEntry *entry = find_entry (self, day, i == 0 ? MG_DAILY_TWIST : MG_N_GRADES - i);

      if (entry != NULL && mg_entry_get_info (entry)->state == MG_ENTRY_SOLVED)
        return entry;
    }

  return NULL;
}

gboolean
mg_daily_find_next (MgDaily *self, const MgEntryInfo *info, MgGrade *grade)
{
  for (guint i = 1; i < MG_N_GRADES && info->daily_day != 0; i++)
    {
      *grade = (get_place (info) + i) % MG_N_GRADES;
      if (!mg_daily_is_solved (self, info->daily_day, *grade))
        return TRUE;
    }

  return FALSE;
}

const char *
mg_daily_get_label (MgGrade grade)
{
  /* Translators: the daily level that has another rule on each day of the week. */
  return grade == MG_DAILY_TWIST ? C_ ("daily", "Twist") : mg_grade_get_label (grade);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->level, mg_level_unref);
  g_clear_error (&request->error);
  g_free (request);
}

static void
generate (gpointer data, const MgStop *stop)
{
  Request *request = data;

  request->level =
      request->grade == MG_DAILY_TWIST
          ? mg_twist_generate (request->day, stop, &request->error)
          : mg_daily_level_generate (request->day, request->grade, stop, &request->error);
}

static void
opened_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  MgSession *session = mg_store_open_finish (MG_STORE (store), result, &error);

  if (session != NULL)
    g_task_return_pointer (task, session, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
generated_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  MgDaily *self = g_task_get_source_object (task);
  Request *request = mg_search_task_finish (result);

  if (request == NULL)
    g_task_return_error_if_cancelled (task);
  else if (request->level == NULL)
    g_task_return_error (task, g_steal_pointer (&request->error));
  else
    mg_store_open_level_async (self->store, request->level, request->day,
                               g_task_get_cancellable (task), opened_cb, g_object_ref (task));
}

/* Takes @task, whose data is a Request with no result. The worker gets a copy of that. */
static void
start_generating (GTask *task)
{
  mg_search_task_run (generate, g_memdup2 (g_task_get_task_data (task), sizeof (Request)),
                      request_free, 0, g_task_get_cancellable (task), generated_cb, task);
}

static void
resumed_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  MgSession *session = mg_store_open_finish (MG_STORE (store), result, NULL);

  /* If the level's file is damaged, the level can be made again. */
  if (session != NULL)
    g_task_return_pointer (task, session, g_object_unref);
  else if (!g_task_return_error_if_cancelled (task))
    start_generating (g_steal_pointer (&task));
}

void
mg_daily_open_async (MgDaily *self,
                     guint32 day,
                     MgGrade grade,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GCancellable) used =
      cancellable != NULL ? g_object_ref (cancellable) : g_cancellable_new ();
  GTask *task = g_task_new (self, used, callback, user_data);
  MgEntry *entry = find_entry (self, day, grade);
  Request request = { day, grade };

  g_task_set_source_tag (task, mg_daily_open_async);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), g_free);
  if (entry != NULL)
    mg_store_open_entry_async (self->store, entry, used, resumed_cb, task);
  else
    start_generating (task);
}

MgSession *
mg_daily_open_finish (MgDaily *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  /* The store tells of a new entry only when idle, and the caller may ask for it sooner. */
  g_clear_pointer (&self->entries, g_hash_table_unref);
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
append_help (GString *text, MgTally tally)
{
  if (tally.aids == 0)
    {
      g_string_append (text, _ ("Unaided"));
      return;
    }

  g_string_append_printf (text, ngettext ("%u hint", "%u hints", tally.asked), tally.asked);
  g_string_append (text, " · ");
  g_string_append_printf (text, ngettext ("%u slip", "%u slips", tally.slips), tally.slips);
}

char *
mg_daily_describe_result (MgDaily *self, MgSession *session)
{
  const MgEntryInfo *info = mg_entry_get_info (mg_session_get_entry (session));
  MgTally tally = mg_session_get_tally (session);
  guint stars = mg_session_get_score (session).stars;
  guint streak = mg_daily_get_streaks (self).current;
  g_autofree char *day = mg_describe_short_day (info->daily_day);
  g_autofree char *time = mg_duration_format (tally.milliseconds);
  GString *text = g_string_new (NULL);

  /* Translators: the first line of a result to share, with a date and a grade. */
  g_string_append_printf (text, _ ("Mosaic Grid · %s · %s"), day,
                          mg_daily_get_label (get_place (info)));
  g_string_append_c (text, '\n');
  for (guint i = 0; i < MAX_STARS; i++)
    g_string_append (text, i < stars ? "★" : "☆");
  g_string_append_printf (text, " %s · ", time);
  append_help (text, tally);
  if (streak > 1)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, ngettext ("%u-day streak", "%u-day streak", streak), streak);
    }

  return g_string_free (text, FALSE);
}
