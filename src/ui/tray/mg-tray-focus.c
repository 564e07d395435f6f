/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-tray-focus.h"

static gboolean
focus_sibling (GtkWidget *tray, GtkWidget *from, gboolean forward)
{
  GtkWidget *next = from;

  do
    {
      next = forward ? gtk_widget_get_next_sibling (next) : gtk_widget_get_prev_sibling (next);
      if (next == NULL)
        next = forward ? gtk_widget_get_first_child (tray) : gtk_widget_get_last_child (tray);
    }
  while (next != from && !gtk_widget_get_sensitive (next));

  return gtk_widget_grab_focus (next);
}

static gboolean
focus_next_shelf (GtkWidget *tray, GtkWidget *from, int step, const GtkAllocation *spots)
{
  const GtkAllocation *here = spots;
  GtkWidget *nearest = from;
  int least = G_MAXINT;

  for (GtkWidget *child = from; (child = gtk_widget_get_prev_sibling (child)) != NULL;)
    here++;

  for (GtkWidget *child = gtk_widget_get_first_child (tray); child != NULL;
       child = gtk_widget_get_next_sibling (child), spots++)
    {
      int ahead = (spots->y - here->y) * step;
      int aside = ABS (spots->x + spots->width / 2 - here->x - here->width / 2);
      int distance = ahead * gtk_widget_get_width (tray) + aside;

      if (ahead > 0 && distance < least && gtk_widget_get_sensitive (child))
        {
          nearest = child;
          least = distance;
        }
    }

  return gtk_widget_grab_focus (nearest);
}

gboolean
mg_tray_focus_move (GtkWidget *tray,
                    GtkDirectionType direction,
                    GtkWidget *first,
                    const GtkAllocation *spots)
{
  GtkWidget *from = gtk_widget_get_focus_child (tray);
  gboolean rtl = gtk_widget_get_direction (tray) == GTK_TEXT_DIR_RTL;

  if (from == NULL)
    return (first != NULL && gtk_widget_grab_focus (first)) ||
           focus_sibling (tray, gtk_widget_get_last_child (tray), TRUE);
  if (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT)
    return focus_sibling (tray, from, (direction == GTK_DIR_RIGHT) != rtl);
  if (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN)
    return focus_next_shelf (tray, from, direction == GTK_DIR_UP ? -1 : 1, spots);
  return FALSE;
}
