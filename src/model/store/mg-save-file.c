/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-save-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define LOCK_TRIES 2500
#define LOCK_PAUSE_MICROSECONDS 2000

static gboolean
fail (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* Makes a new name durable. Some file systems cannot, and there is nothing to do about that. */
static void
sync_parent (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  int fd = g_open (parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd < 0)
    return;
  g_fsync (fd);
  close (fd);
}

gboolean
mg_save_file_write (const char *path, const char *text, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GError) fault = NULL;

  if (g_mkdir_with_parents (parent, 0700) != 0)
    return fail (errno, error);
  if (g_file_set_contents_full (path, text, -1,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666,
                                &fault))
    return TRUE;

  /* What comes before the reason is about a temporary file. */
  const char *colon = g_strrstr (fault->message, ": ");

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_file_error (fault->code),
                       colon != NULL ? colon + 2 : fault->message);
  return FALSE;
}

gboolean
mg_save_file_remove (const char *path, GError **error)
{
  if (g_unlink (path) != 0 && errno != ENOENT && errno != ENOTDIR)
    return fail (errno, error);

  sync_parent (path);
  return TRUE;
}

/* Returns the new path. */
static char *
move_aside (const char *path, GError **error)
{
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);

  for (guint n = 2; g_file_test (aside, G_FILE_TEST_EXISTS); n++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.%u.damaged", path, n);
    }

  if (g_rename (path, aside) != 0)
    {
      fail (errno, error);
      return NULL;
    }

  sync_parent (path);
  return g_steal_pointer (&aside);
}

gboolean
mg_save_file_set_aside (const char *path, GError **error)
{
  g_autofree char *aside = move_aside (path, error);

  return aside != NULL;
}

gboolean
mg_save_file_write_anew (const char *path, const char *text, GError **error)
{
  g_autofree char *aside = move_aside (path, error);

  if (aside == NULL)
    return FALSE;
  if (mg_save_file_write (path, text, error))
    return TRUE;

  g_rename (aside, path);
  return FALSE;
}

/* The lock is on a file, since NFS cannot lock a folder. */
MgFolderLock
mg_folder_lock_take (GFile *folder)
{
  g_autofree char *path = g_build_filename (g_file_peek_path (folder), "lock", NULL);

  g_mkdir_with_parents (g_file_peek_path (folder), 0700);

  int fd = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);

  for (guint i = 0; i < LOCK_TRIES; i++)
    {
      if (fd < 0 || flock (fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return fd;
      g_usleep (LOCK_PAUSE_MICROSECONDS);
    }

  close (fd);
  return MG_FOLDER_LOCK_BUSY;
}

void
mg_folder_lock_release (MgFolderLock lock)
{
  if (lock >= 0)
    close (lock);
}

gboolean
mg_save_file_is_missing (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
         g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

gint64
mg_save_file_get_time (GFileInfo *info)
{
  return (gint64) (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED) *
                       G_USEC_PER_SEC +
                   g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC));
}

static int
compare_time (gconstpointer a, gconstpointer b)
{
  gint64 first = mg_save_file_get_time (*(GFileInfo *const *) a);
  gint64 second = mg_save_file_get_time (*(GFileInfo *const *) b);

  return (first < second) - (first > second);
}

GPtrArray *
mg_save_file_list (GFile *folder, GError **error)
{
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GError) fault = NULL;
  g_autoptr (GFileEnumerator) files = g_file_enumerate_children (
      folder, "standard::name,standard::type,time::modified,time::modified-usec",
      G_FILE_QUERY_INFO_NONE, NULL, &fault);
  GFileInfo *info;

  while (files != NULL && g_file_enumerator_iterate (files, &info, NULL, NULL, &fault) &&
         info != NULL)
    if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR)
      g_ptr_array_add (infos, g_object_ref (info));

  if (fault != NULL && !mg_save_file_is_missing (fault))
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return NULL;
    }

  g_ptr_array_sort (infos, compare_time);
  return g_steal_pointer (&infos);
}
