/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-editor-save.h"

#include <glib/gi18n.h>

#include "mg-draft-file.h"
#include "mg-level-file.h"
#include "mg-save-as.h"

static void
report_failure (MgNavigator *navigator, const GError *error)
{
  gboolean refused = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  g_autofree char *body = g_strjoin (
      "\n\n", error->message,
      refused
          ? NULL
          : _ ("The game keeps trying while it is open. Use Save As to keep the level elsewhere."),
      NULL);

  mg_navigator_report_failure (navigator, _ ("Could Not Save to My Levels"), body);
}

static void
kept_cb (GObject *drafts, GAsyncResult *result, gpointer user_data)
{
  MgNavigator *navigator = mg_save_end (user_data);
  g_autoptr (GError) error = NULL;
  gboolean kept = mg_draft_list_keep_finish (MG_DRAFT_LIST (drafts), result, &error);

  if (navigator == NULL)
    return;

  if (kept)
    mg_navigator_show_toast (navigator, _ ("Saved to My Levels"));
  else
    report_failure (navigator, error);
}

/* The window may have been handed another draft while it asked. */
static void
keep (MgNavigator *navigator, MgDraftEntry *asked_about, gboolean replace)
{
  MgDraftList *drafts = mg_navigator_get_profile (navigator)->drafts;

  if (mg_draft_list_get_open (drafts) == asked_about)
    mg_draft_list_keep_async (drafts, replace, kept_cb, mg_save_begin (navigator));
}

static void
replace_cb (GtkWindow *window, gpointer entry)
{
  keep (mg_navigator_from_widget (window), entry, TRUE);
}

static void
keep_both_cb (GtkWindow *window, gpointer entry)
{
  keep (mg_navigator_from_widget (window), entry, FALSE);
}

void
mg_editor_keep (MgNavigator *navigator)
{
  MgDraftList *drafts = mg_navigator_get_profile (navigator)->drafts;
  MgDraftEntry *entry = mg_draft_list_get_open (drafts);

  if (mg_draft_get_level (mg_draft_list_get_draft (drafts)) == NULL)
    mg_navigator_show_toast (navigator,
                             _ ("Not a level yet. Press Make Puzzle, then save it to My Levels."));
  else if (!mg_draft_list_would_lose_progress (drafts))
    keep (navigator, entry, TRUE);
  else
    mg_compat_confirm_or (mg_navigator_get_window (navigator), _ ("Replace the Played Version?"),
                          _ ("The version in My Levels has been played. Replacing it deletes the "
                             "progress and the records in it."),
                          _ ("_Replace"), replace_cb, _ ("_Keep Both"), keep_both_cb, entry);
}

void
mg_editor_save_as (MgNavigator *navigator, gboolean whole)
{
  MgDraft *draft = mg_draft_list_get_draft (mg_navigator_get_profile (navigator)->drafts);
  const MgDesign *design = mg_draft_get_design (draft);
  const char *title = design->spec->title;
  g_autoptr (MgLevelSpec) spec = mg_design_to_spec (design);

  mg_save_level_as (
      navigator, whole || spec == NULL ? mg_draft_file_export (design) : mg_level_file_write (spec),
      title != NULL && *title != '\0' ? title : _ ("Untitled"),
      spec == NULL ? _ ("Drawing saved. Open the file to go on with it.") : _ ("Level saved"));
}
