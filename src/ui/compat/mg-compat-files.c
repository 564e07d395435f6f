/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-compat.h"

#include "mg-line.h"

#define MAX_STEM_LENGTH 50 /* characters, which may take four bytes each */

typedef struct
{
  GtkWindow *parent;
  MgFileChosenFunc func;
  gpointer object;
} Choice;

static void
finish_choice (Choice *choice, GFile *file)
{
  if (file != NULL && gtk_widget_get_visible (GTK_WIDGET (choice->parent)))
    choice->func (choice->object, file);
  g_object_unref (choice->object);
  g_object_unref (choice->parent);
  g_free (choice);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
opened_cb (GObject *dialog, GAsyncResult *result, gpointer choice)
{
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  finish_choice (choice, file);
}

static void
start_choice (Choice *choice, const char *title, GtkFileFilter *filter)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_default_filter (dialog, filter);
  gtk_file_dialog_open (dialog, choice->parent, NULL, opened_cb, choice);
}

static void
saved_cb (GObject *dialog, GAsyncResult *result, gpointer choice)
{
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  finish_choice (choice, file);
}

static void
start_saving (Choice *choice, const char *title, const char *name)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, name);
  gtk_file_dialog_save (dialog, choice->parent, NULL, saved_cb, choice);
}

#else

static void
response_cb (GtkFileChooser *chooser, int response, Choice *choice)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  finish_choice (choice, file);
  g_object_unref (chooser);
}

static void
show_chooser (GtkFileChooserNative *chooser, Choice *choice)
{
  g_signal_connect (chooser, "response", G_CALLBACK (response_cb), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
start_choice (Choice *choice, const char *title, GtkFileFilter *filter)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, choice->parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  show_chooser (chooser, choice);
}

static void
start_saving (Choice *choice, const char *title, const char *name)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, choice->parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  show_chooser (chooser, choice);
}

#endif

void
mg_compat_choose_file (GtkWindow *parent,
                       const char *title,
                       GtkFileFilter *filter,
                       MgFileChosenFunc func,
                       gpointer object)
{
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ g_object_ref (parent), func, g_object_ref (object) };
  start_choice (choice, title, filter);
}

void
mg_compat_save_file (GtkWindow *parent,
                     const char *title,
                     const char *stem,
                     const char *extension,
                     MgFileChosenFunc func,
                     gpointer object)
{
  g_autofree char *cut = mg_line_fit (stem, MAX_STEM_LENGTH);
  g_autofree char *name = g_strdelimit (g_strconcat (cut, extension, NULL), "/", '-');
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ g_object_ref (parent), func, g_object_ref (object) };
  start_saving (choice, title, name);
}
