/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* All that differs between the oldest and the newest toolkit that the game runs on. */

/* @heading and @body are plain text. Every alert shortens them, so that its buttons stay in view
 * whatever they quote. */
void mg_compat_show_alert (GtkWindow *parent, const char *heading, const char *body);
void mg_compat_show_report (GtkWindow *parent,
                            const char *heading,
                            const char *body,
                            GtkWidget *details);

typedef void (*MgConfirmedFunc) (GtkWindow *parent, gpointer object);

/* Asks before something is destroyed. Holds a reference on @object while it does. */
void mg_compat_confirm (GtkWindow *parent,
                        const char *heading,
                        const char *body,
                        const char *verb,
                        MgConfirmedFunc func,
                        gpointer object);

/* The same, with a way to go on that destroys nothing. */
void mg_compat_confirm_or (GtkWindow *parent,
                           const char *heading,
                           const char *body,
                           const char *verb,
                           MgConfirmedFunc func,
                           const char *safe_verb,
                           MgConfirmedFunc safe_func,
                           gpointer object);

void mg_compat_show_preferences (GtkWindow *parent, AdwPreferencesPage *page);

/* Shows @content, which starts with an AdwHeaderBar, as a modal dialog that Escape closes. */
void mg_compat_show_dialog (GtkWindow *parent, const char *title, GtkWidget *content, int width);
void mg_compat_close_dialog (GtkWidget *content);

/* Dismisses every dialog and alert of @window, as Escape would, and asks it to close. */
void mg_compat_close_window (GtkWindow *window);

GtkWidget *mg_compat_new_shortcut_label (const char *accelerator);

/* A button that opens a chooser for its opaque "rgba" property. */
GtkWidget *mg_compat_new_color_button (void);

/* A node that is cheap to draw again and again. @texture and @surface hold the same pixels, and
 * @bounds has the size of @surface at its device scale. */
GskRenderNode *mg_compat_new_image_node (GdkTexture *texture,
                                         cairo_surface_t *surface,
                                         const graphene_rect_t *bounds);

/* Corrects how GTK offers every widget to screen readers and to Tab from now on, libadwaita's own
 * too. Call it once. */
void mg_compat_mend_accessibility (void);

/* Turns animations off while the desktop asks for reduced motion, which AdwAnimation and CSS
 * animations ignore. Call it once. */
void mg_compat_follow_reduced_motion (void);

/* Call it once, with the session bus or NULL, before anything is announced. */
void mg_compat_prepare_speech (GDBusConnection *session);

/* Has a screen reader speak @text. That may borrow the description of what has the focus. */
void mg_compat_announce (GtkWidget *widget, const char *text);

/* Gives a widget that takes the focus an accessible description, which outlasts such a loan. */
void mg_compat_describe (gpointer widget, const char *text);

/* Whether the player's attention is on @window itself: it is active, and no dialog covers it. This
 * changes with "notify::is-active" and "notify::visible-dialog". */
gboolean mg_compat_is_in_front (GtkWindow *window);

/* Takes the properties that AdwAboutWindow and AdwAboutDialog share, ending with NULL. */
void mg_compat_show_about (GtkWindow *parent,
                           const char *first_property,
                           ...) G_GNUC_NULL_TERMINATED;

/* Called only if a file was chosen and @parent is still open. A reference is held on @object. */
typedef void (*MgFileChosenFunc) (gpointer object, GFile *file);

void mg_compat_choose_file (GtkWindow *parent,
                            const char *title,
                            GtkFileFilter *filter,
                            MgFileChosenFunc func,
                            gpointer object);

/* The suggested @stem may be a title: it is cut short, and what a name cannot hold is replaced. */
void mg_compat_save_file (GtkWindow *parent,
                          const char *title,
                          const char *stem,
                          const char *extension,
                          MgFileChosenFunc func,
                          gpointer object);

/* Shows messages in @overlay, one at a time. Drop it before the overlay. @text is plain text. */
#define MG_TYPE_TOASTS (mg_toasts_get_type ())
G_DECLARE_FINAL_TYPE (MgToasts, mg_toasts, MG, TOASTS, GObject)

MgToasts *mg_toasts_new (AdwToastOverlay *overlay);
void mg_toasts_show (MgToasts *self, const char *text);

/* On X11, GTK discards the wheel during drag and drop, takes any button for the drop, and before
 * 4.22 discards every key. This lets Ctrl+Q through, and gives the rest to @func, with the GObject
 * @data: keys without Ctrl or Alt, GDK_KEY_ScrollUp, GDK_KEY_ScrollDown and
 * GDK_KEY_Pointer_Button3. A Wayland compositor keeps them all. */
typedef void (*MgDragKeyFunc) (gpointer data, guint key);
void mg_compat_mend_drag (GdkDrag *drag, MgDragKeyFunc func, gpointer data);

G_END_DECLS
