/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-window.h"

G_BEGIN_DECLS

struct _MgWindow
{
  AdwApplicationWindow parent_instance;

  MgProfile *profile;
  MgSession *session;
  GCancellable *opening; /* of the level that will be played next */
  GCancellable *lifetime;
  GtkWidget *new_game; /* weak: the content of the New Game dialog */
  GPtrArray *trail;    /* the pages that lead from the home page to the one on show */
  GPtrArray *messages; /* the one in the toast, then those that wait */
  guint next_message;

  AdwToastOverlay *toasts;
  GtkStack *pages;
  GtkWidget *banner;
  GtkLabel *failure;
  GtkDropTarget *file_target;
};

/* mg-window.c */

/* The one page of @type, made when first asked for, which keeps start-up short. It must then
 * be shown. */
gpointer mg_window_get_page (MgWindow *self, GType type);
void mg_window_show_page (MgWindow *self, gpointer page);
void mg_window_go_back (MgWindow *self);
void mg_window_play (MgWindow *self, MgSession *session);

/* mg-window-toasts.c: @text is plain text. */
void mg_window_show_toast (MgWindow *self, const char *text);

/* mg-window-open.c: each plays the level once it is ready, unless another was asked for since. */
void mg_window_open_entry (MgWindow *self, MgEntry *entry);
void mg_window_open_level (MgWindow *self, MgLevel *level);
void mg_window_open_challenge (MgWindow *self, MgLevel *level, MgChallenge challenge);
void mg_window_open_daily (MgWindow *self, guint32 day, MgGrade grade);

/* Tells why something could not be opened, over the home page if the window has no page yet. */
void mg_window_report_failure (MgWindow *self, const char *heading, const char *cause);

/* mg-window-share.c */

/* Opens the link or the code in any @text that was pasted, dropped or followed, or says why not. */
void mg_window_open_text (MgWindow *self, const char *text);

/* The same for a @link of the game's own scheme, as it was before GIO made a file of it. */
void mg_window_open_link (MgWindow *self, GFile *link);
void mg_window_add_share_actions (MgWindow *self);
void mg_window_update_share_actions (MgWindow *self);

/* mg-window-editor.c */
void mg_window_add_editor_actions (MgWindow *self);

/* NULL unless the editor is on show, and its draft is a valid level. */
MgLevel *mg_window_get_edited_level (MgWindow *self);

/* If the editor is on show, opens the level or imports the image in @file, and returns TRUE. */
gboolean mg_window_edit_file (MgWindow *self, GFile *file);

/* If @file is named as an image, opens the editor's import with it and returns TRUE. */
gboolean mg_window_import_if_image (MgWindow *self, GFile *file);

/* mg-window-editor-save.c */
void mg_window_add_editor_save_actions (MgWindow *self);

/* mg-window-unsaved.c */

/* Call it after the editor's actions are added, which it follows, and before those of races, whose
 * question on closing is the last. */
void mg_window_guard_unsaved (MgWindow *self);
void mg_window_watch_store (MgWindow *self);

/* mg-window-race.c */

/* Leaves any race, unless that would cost someone a match: then it returns FALSE, and shows @page
 * if the player confirms. */
gboolean mg_window_leave_race_for (MgWindow *self, gpointer page);

/* Puts the invitation in @text into the form for joining. Nothing connects until the player asks.
 */
void mg_window_open_invitation (MgWindow *self, const char *text);
void mg_window_add_race_actions (MgWindow *self);

/* mg-window-actions.c */
void mg_window_add_actions (MgWindow *self);
void mg_window_enable_action (MgWindow *self, const char *name, gboolean enabled);

G_END_DECLS
