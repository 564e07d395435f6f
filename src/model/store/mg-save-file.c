/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-save-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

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

/* Returns an errno, or 0. */
static int
write_synced (const char *path, const char *text)
{
  int fd = g_open (path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
  int code = 0;

  if (fd < 0)
    return errno;

  for (const char *end = text + strlen (text); text < end && code == 0;)
    {
      gssize written = write (fd, text, end - text);

      if (written >= 0)
        text += written;
      else if (errno != EINTR)
        code = errno;
    }

  if (code == 0 && g_fsync (fd) != 0)
    code = errno;
  if (close (fd) != 0 && code == 0)
    code = errno;

  return code;
}

/* g_file_set_contents() would leave a file with a random name behind at each crash, and name that
 * file in its errors. Here the next save reuses it. */
gboolean
mg_save_file_write (const char *path, const char *text, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *part = g_strconcat (path, MG_SAVE_FILE_PART_SUFFIX, NULL);

  if (g_mkdir_with_parents (parent, 0700) != 0)
    return fail (errno, error);

  int code = write_synced (part, text);

  if (code == 0 && g_rename (part, path) != 0)
    code = errno;
  if (code != 0)
    {
      g_unlink (part);
      return fail (code, error);
    }

  sync_parent (path);
  return TRUE;
}

gboolean
mg_save_file_remove (const char *path, GError **error)
{
  if (g_unlink (path) != 0 && errno != ENOENT && errno != ENOTDIR)
    return fail (errno, error);

  sync_parent (path);
  return TRUE;
}

gboolean
mg_save_file_set_aside (const char *path, GError **error)
{
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);

  for (guint n = 2; g_file_test (aside, G_FILE_TEST_EXISTS); n++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.%u.damaged", path, n);
    }

  if (g_rename (path, aside) != 0)
    return fail (errno, error);

  sync_parent (path);
  return TRUE;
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
