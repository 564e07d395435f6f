/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-editor-save.h"

#include <glib/gi18n.h>

#include "mg-save-as.h"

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
    mg_navigator_report_failure (navigator, _ ("Could Not Save to My Levels"), error->message);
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

  if (!mg_draft_list_would_lose_progress (drafts))
    keep (navigator, entry, TRUE);
  else
    mg_compat_confirm_or (mg_navigator_get_window (navigator), _ ("Replace the Played Version?"),
                          _ ("The version in My Levels has been played. Replacing it deletes the "
                             "progress and the records in it."),
                          _ ("_Replace"), replace_cb, _ ("_Keep Both"), keep_both_cb, entry);
}

void
mg_editor_save_as (MgNavigator *navigator)
{
  MgDraft *draft = mg_draft_list_get_draft (mg_navigator_get_profile (navigator)->drafts);
  const MgDesign *design = mg_draft_get_design (draft);
  const char *title = design->spec->title;
  g_autoptr (MgLevelSpec) spec = mg_design_to_spec (design);

  if (spec == NULL)
    spec = mg_design_to_picture (design);

  mg_save_level_as (navigator, spec, title != NULL && *title != '\0' ? title : _ ("Untitled"),
                    mg_draft_get_state (draft) == MG_DRAFT_UNCUT
                        ? _ ("Saved the picture only, since it is not all cut into pieces")
                        : _ ("Level saved"));
}
