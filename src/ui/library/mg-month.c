/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-month.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "mg-daily-level.h"
#include "mg-day-text.h"
#include "mg-thumbnail.h"
#include "mg-widget-util.h"

#define WEEK 7
#define N_SLOTS (6 * WEEK)
#define EARLIEST_DAY 719163 /* 1970-01-01 */

typedef struct
{
  GtkWidget *button;
  GtkWidget *number;
  MgThumbnail *picture;
  GtkWidget *tiles[MG_N_GRADES];
} Slot;

struct _MgMonth
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkWidget *next_button;
  GtkGrid *grid;

  Slot slots[N_SLOTS];
  guint32 first_slot_day;
  guint32 day;
  guint32 today;
};

static guint day_picked_signal;

G_DEFINE_FINAL_TYPE (MgMonth, mg_month, ADW_TYPE_BIN)

/* Counted from Monday, which is 0. */
static guint
get_first_weekday (void)
{
#ifdef __GLIBC__
  /* The locale counts from 1, starting at a date that is returned in place of a string. */
  union
  {
    const char *string;
    guint date;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };
  guint nth = (guchar) nl_langinfo (_NL_TIME_FIRST_WEEKDAY)[0];
  guint origin_weekday = origin.date == 19971201 ? 0 : WEEK - 1;

  return (origin_weekday + nth - 1) % WEEK;
#else
  return 0;
#endif
}

/* Day 1 was a Monday. */
static guint32
find_start_of_week (guint32 day)
{
  return day - (day - 1 + WEEK - get_first_weekday ()) % WEEK;
}

static guint32
add_months (guint32 day, int n_months)
{
  GDate date = mg_day_to_date (day);

  if (n_months < 0)
    g_date_subtract_months (&date, -n_months);
  else
    g_date_add_months (&date, n_months);
  return g_date_get_julian (&date);
}

static void
pick (MgMonth *self, guint32 day)
{
  g_signal_emit (self, day_picked_signal, 0, MIN (MAX (day, EARLIEST_DAY), self->today));
}

static void
previous_clicked_cb (MgMonth *self)
{
  pick (self, add_months (self->day, -1));
}

static void
next_clicked_cb (MgMonth *self)
{
  pick (self, add_months (self->day, 1));
}

static void
day_clicked_cb (MgMonth *self, GtkWidget *button)
{
  for (guint i = 0; i < N_SLOTS; i++)
    if (self->slots[i].button == button)
      pick (self, self->first_slot_day + i);
}

static gboolean
key_pressed_cb (MgMonth *self, guint keyval, guint keycode, GdkModifierType state)
{
  int rightwards = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;
  const struct
  {
    guint keyval;
    guint32 day;
  } keys[] = {
    { GDK_KEY_Left, self->day - rightwards },
    { GDK_KEY_Right, self->day + rightwards },
    { GDK_KEY_Up, self->day - WEEK },
    { GDK_KEY_Down, self->day + WEEK },
    { GDK_KEY_Page_Up, add_months (self->day, -1) },
    { GDK_KEY_Page_Down, add_months (self->day, 1) },
    { GDK_KEY_Home, self->today },
  };

  if ((state & gtk_accelerator_get_default_mod_mask ()) != 0)
    return GDK_EVENT_PROPAGATE;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].keyval == keyval)
      {
        pick (self, keys[i].day);
        return GDK_EVENT_STOP;
      }

  return GDK_EVENT_PROPAGATE;
}

static void
mg_month_class_init (MgMonthClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  day_picked_signal = g_signal_new ("day-picked", MG_TYPE_MONTH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "month");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/mg-month.ui");
  gtk_widget_class_bind_template_child (widget_class, MgMonth, title);
  gtk_widget_class_bind_template_child (widget_class, MgMonth, next_button);
  gtk_widget_class_bind_template_child (widget_class, MgMonth, grid);
  gtk_widget_class_bind_template_callback (widget_class, previous_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static GtkWidget *
add_mark (GtkWidget *row, MgGrade grade)
{
  GtkWidget *mark =
      g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (mark, "grade-tile");
  gtk_widget_add_css_class (mark, grade == MG_DAILY_TWIST ? "twist" : mg_grade_to_string (grade));
  gtk_box_append (GTK_BOX (row), mark);
  return mark;
}

static Slot
make_slot (void)
{
  GtkOverlay *overlay = GTK_OVERLAY (gtk_overlay_new ());
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 1, NULL);
  Slot slot = {
    .button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", overlay, "has-frame", FALSE, NULL),
    .number = gtk_label_new (NULL),
    .picture = g_object_new (MG_TYPE_THUMBNAIL, NULL),
  };

  for (MgGrade grade = MG_DAILY_TWIST; grade < MG_N_GRADES; grade++)
    slot.tiles[grade] = add_mark (row, grade);

  gtk_box_append (box, GTK_WIDGET (slot.picture));
  gtk_box_append (box, row);
  gtk_overlay_set_child (overlay, GTK_WIDGET (box));
  gtk_overlay_add_overlay (overlay, slot.number);
  return slot;
}

static void
mg_month_init (MgMonth *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < WEEK; i++)
    {
      g_autofree char *name = mg_describe_day_as (find_start_of_week (EARLIEST_DAY) + i, "%a");
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

      gtk_widget_add_css_class (label, "caption-heading");
      gtk_widget_add_css_class (label, "dim-label");
      gtk_grid_attach (self->grid, label, i, 0, 1, 1);
    }

  for (int i = 0; i < N_SLOTS; i++)
    {
      self->slots[i] = make_slot ();
      mg_listen (self, self->slots[i].button, "clicked", day_clicked_cb);
      gtk_grid_attach (self->grid, self->slots[i].button, i % WEEK, 1 + i / WEEK, 1, 1);
    }
}

static void
show_results (const Slot *slot, MgDaily *daily, guint32 day)
{
  g_autofree char *date = mg_describe_day (day);
  g_autoptr (GString) name = g_string_new (date);
  MgEntry *picture = mg_daily_get_picture (daily, day);
  GtkAlign align = picture != NULL ? GTK_ALIGN_START : GTK_ALIGN_CENTER;

  mg_thumbnail_set_entry (slot->picture, picture);
  mg_widget_set_css_class (slot->button, "pictured", picture != NULL);
  g_object_set (slot->number, "halign", align, "valign", align, NULL);

  for (MgGrade grade = MG_DAILY_TWIST; grade < MG_N_GRADES; grade++)
    {
      gboolean is_solved = mg_daily_is_solved (daily, day, grade);

      mg_widget_set_css_class (slot->tiles[grade], "solved", is_solved);
      if (is_solved)
        /* Translators: follows a date, once for each grade that was solved on it. */
        g_string_append_printf (name, _ (", %s solved"), mg_daily_get_label (grade));
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (slot->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name->str, -1);
}

static void
show_slot (MgMonth *self, const Slot *slot, guint32 day, gboolean is_in_month)
{
  g_autofree char *number = mg_describe_day_as (day, "%-Od");

  gtk_label_set_text (GTK_LABEL (slot->number), number);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (slot->button), day == self->day);
  gtk_widget_set_focusable (slot->button, day == self->day);
  gtk_widget_set_sensitive (slot->button, day <= self->today);
  mg_widget_set_css_class (slot->button, "today", day == self->today);
  mg_widget_set_css_class (slot->button, "other-month", !is_in_month);
}

void
mg_month_show (MgMonth *self, MgDaily *daily, guint32 day)
{
  GDate date = mg_day_to_date (day);
  guint32 start = day - g_date_get_day (&date) + 1;
  guint32 end = add_months (start, 1);
  /* Translators: the heading of a calendar, in the format of g_date_time_format(). */
  g_autofree char *title = mg_describe_day_as (day, _ ("%OB %Y"));
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->grid)) != NULL;

  self->day = day;
  self->today = mg_daily_get_today (daily);
  self->first_slot_day = find_start_of_week (start);
  gtk_label_set_text (self->title, title);

  for (guint i = 0; i < N_SLOTS; i++)
    {
      guint32 shown = self->first_slot_day + i;

      gtk_widget_set_visible (self->slots[i].button, shown - i % WEEK < end);
      show_slot (self, &self->slots[i], shown, shown >= start && shown < end);
      show_results (&self->slots[i], daily, shown);
    }

  if (had_focus || (end > self->today && gtk_widget_is_focus (self->next_button)))
    gtk_widget_grab_focus (self->slots[day - self->first_slot_day].button);
  gtk_widget_set_sensitive (self->next_button, end <= self->today);
}
