/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "mg-help.h"

#include <glib/gi18n.h>

#include "mg-compat.h"
#include "mg-illustration.h"
#include "mg-rule-text.h"
#include "mg-techniques.h"

#define DIALOG_WIDTH 460

typedef struct
{
  MgIllustration illustration;
  const char *title;
  const char *text;
} Lesson;

typedef struct
{
  const char *title;
  const char *accelerator; /* NULL where @title starts a group */
} Shortcut;

/* clang-format off */
static const Lesson lessons[] = {
  { MG_ILLUSTRATION_DRAG, N_ ("Fill the Board"),
    N_ ("Drag the pieces from the tray until every cell is covered. Or select a piece, then the cell where it should go.") },
  { MG_ILLUSTRATION_TURN, N_ ("Turn the Pieces"),
    N_ ("Click or tap a piece in the tray to turn it, and twice on the board. While you drag one, pass it over the targets under the tray, or use a second finger. The wheel and R work too, where the desktop allows.") },
  { MG_ILLUSTRATION_CLUES, N_ ("Match the Clues"),
    N_ ("Each round clue must end up under a tile of the same glaze. A tick means that a piece is right, a cross that it is not.") },
  { MG_ILLUSTRATION_SLOTS, N_ ("Mind the Slots"),
    N_ ("A piece with a brass stud fits only in the slots, which show while you hold it.") },
  { MG_ILLUSTRATION_HINT, N_ ("Never Guess"),
    N_ ("Look for a cell or a piece with few possibilities, and rule out all but one. A hint shows where to look, then why, then makes the move.") },
};

static const Lesson tools[] = {
  { MG_ILLUSTRATION_INSPECT, N_ ("Inspect"),
    N_ ("Choose an empty cell with a clue: the pieces that cannot lie there are dimmed.") },
  { MG_ILLUSTRATION_WAYS, N_ ("Ways"),
    N_ ("Press Ways, then a cell or a piece, to count its ways and see each. Cross out the wrong ones. Start where there are fewest.") },
  { MG_ILLUSTRATION_NOTES, N_ ("Notes"),
    N_ ("Pencil in a glaze, or an edge where pieces part or hold together. Notes are never judged.") },
  { MG_ILLUSTRATION_SUPPOSE, N_ ("Suppose"),
    N_ ("Try pieces in pencil, then keep or discard them. If they lead nowhere, Dead End also crosses out the first.") },
  { MG_ILLUSTRATION_CHECK, N_ ("Check"),
    N_ ("In Rules Only, Check tells how many pieces are wrong. It costs like a hint.") },
};

static const Shortcut shortcuts[] = {
  { N_ ("Pieces") },
  { N_ ("Go between the board and the tray"), "Tab" },
  { N_ ("Choose a piece or a cell"), "Left Right" },
  { N_ ("Go up or down"), "Up Down" },
  { N_ ("Pick up or place"), "Return space" },
  { N_ ("Turn Right"), "r" },
  { N_ ("Turn Left"), "<Shift>r" },
  { N_ ("Flip"), "f" },
  { N_ ("Return to Tray"), "Delete" },
  { N_ ("Put back"), "Escape" },
  { N_ ("Move earlier in the tray"), "<Control><Shift>Left" },
  { N_ ("Move later in the tray"), "<Control><Shift>Right" },
  { N_ ("Game") },
  { N_ ("Hint"), "h" },
  { N_ ("Pause"), "p" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Restart"), "<Control>r" },
  { N_ ("Large Boards") },
  { N_ ("Zoom In"), "<Control>plus" },
  { N_ ("Zoom Out"), "<Control>minus" },
  { N_ ("Show the Whole Board"), "<Control>0" },
  { N_ ("Tools to Think With") },
  { N_ ("Ways"), "w" },
  { N_ ("Previous or next way"), "comma period" },
  { N_ ("Cross the way out"), "x" },
  { N_ ("Lay the way"), "l" },
  { N_ ("Notes"), "n" },
  { N_ ("Note a glaze, on the board"), "1...9" },
  { N_ ("Note a seam or a join"), "<Shift>Left&Up&Down&Right" },
  { N_ ("Suppose"), "s" },
  { N_ ("Keep"), "k" },
  { N_ ("Discard"), "d" },
  { N_ ("Dead End"), "<Shift>d" },
  { N_ ("Check"), "c" },
  { N_ ("Sharing") },
  { N_ ("Copy Code"), "<Control>c" },
  { N_ ("Paste Code"), "<Control>v" },
  { N_ ("Print"), "<Control>p" },
  { N_ ("Editor") },
  { N_ ("Create a level"), "<Control>e" },
  { N_ ("Use the tool on a cell"), "Return space" },
  { N_ ("Drag the tool"), "<Shift>Left&Up&Down&Right" },
  { N_ ("Choose a tool, on the board"), "1...8" },
  { N_ ("Choose a glaze by its letter, on the board"), "a...z" },
  { N_ ("Make Puzzle"), "<Control>m" },
  { N_ ("Test Play"), "<Control>t" },
  { N_ ("Import an Image"), "<Control>i" },
  { N_ ("Save to My Levels"), "<Control>s" },
  { N_ ("Save As"), "<Control><Shift>s" },
  { N_ ("Lists of Levels") },
  { N_ ("Select all"), "<Control>a" },
  { N_ ("Rename"), "F2" },
  { N_ ("Edit"), "<Control><Shift>e" },
  { N_ ("Move earlier in a pack"), "<Control><Shift>Left" },
  { N_ ("Move later in a pack"), "<Control><Shift>Right" },
  { N_ ("Remove"), "Delete" },
  { N_ ("General") },
  { N_ ("New Game"), "<Control>n" },
  { N_ ("Open a File"), "<Control>o" },
  { N_ ("Search Levels"), "<Control>f" },
  { N_ ("Back"), "<Alt>Left" },
  { N_ ("How to Play"), "F1" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Close the window"), "<Control>w" },
  { N_ ("Quit"), "<Control>q" },
};
/* clang-format on */

typedef struct
{
  const char *title;
  void (*fill) (GtkBox *sections, GtkWindow *parent);
} Part;

static GtkBuilder *
build (const char *id)
{
  GtkBuilder *builder = gtk_builder_new ();

  gtk_builder_add_objects_from_resource (builder, APP_PATH "/mg-help.ui",
                                         (const char *[]){ id, NULL }, NULL);
  return builder;
}

static void
show_dialog (GtkWindow *parent, const char *title, const Part *parts, guint n_parts)
{
  g_autoptr (GtkBuilder) frame = build ("content");

  for (const Part *part = parts; part < parts + n_parts; part++)
    {
      g_autoptr (GtkBuilder) builder = build ("part");

      part->fill (GTK_BOX (gtk_builder_get_object (builder, "sections")), parent);
      gtk_stack_add_titled (GTK_STACK (gtk_builder_get_object (frame, "parts")),
                            GTK_WIDGET (gtk_builder_get_object (builder, "part")), NULL,
                            part->title);
    }

  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (frame, "switcher")), n_parts > 1);
  mg_compat_show_dialog (parent, title, GTK_WIDGET (gtk_builder_get_object (frame, "content")),
                         DIALOG_WIDTH);
}

static GtkWidget *
new_paragraph (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "max-width-chars",
                                   30, "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static void
add_lesson (GtkBox *sections, GtkWidget *illustration, const char *title, const char *text)
{
  GtkBox *section = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));

  gtk_box_append (section, illustration);
  gtk_box_append (section, new_paragraph (title, "title-3"));
  gtk_box_append (section, new_paragraph (text, "body"));
  gtk_box_append (sections, GTK_WIDGET (section));
}

static void
add_lessons (GtkBox *sections, GtkWindow *parent)
{
  for (guint i = 0; i < G_N_ELEMENTS (lessons); i++)
    add_lesson (sections, mg_illustration_new (lessons[i].illustration), _ (lessons[i].title),
                _ (lessons[i].text));
}

static void
add_tools (GtkBox *sections, GtkWindow *parent)
{
  gtk_box_append (
      sections,
      new_paragraph (
          _ ("The tools appear under the board as the levels get harder. Only Check costs points."),
          "body"));
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    add_lesson (sections, mg_illustration_new (tools[i].illustration), _ (tools[i].title),
                _ (tools[i].text));
}

static void
add_rules (GtkBox *sections, GtkWindow *parent)
{
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_rule_classes[i]->version > 1)
      add_lesson (sections, mg_illustration_new_for_rule (mg_rule_classes[i]),
                  mg_rule_text_get_name (mg_rule_classes[i]),
                  mg_rule_text_get_caption (mg_rule_classes[i]));
}

static void
add_techniques (GtkBox *sections, GtkWindow *parent)
{
  gtk_box_append (sections, mg_techniques_new_list (mg_navigator_from_widget (parent)));
}

static GtkWidget *
new_shortcut_row (const Shortcut *shortcut)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcut->title), NULL);
  GtkWidget *keys = mg_compat_new_shortcut_label (shortcut->accelerator);

  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), keys);

  return row;
}

static void
add_shortcuts (GtkBox *sections, GtkWindow *parent)
{
  GtkWidget *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].accelerator == NULL)
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
        gtk_box_append (sections, group);
      }
    else
      {
        adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), new_shortcut_row (&shortcuts[i]));
      }
}

void
mg_help_show_how_to_play (GtkWindow *parent)
{
  const Part parts[] = { { _ ("Basics"), add_lessons },
                         { _ ("Rules"), add_rules },
                         { _ ("Tools"), add_tools },
                         { _ ("Techniques"), add_techniques } };

  show_dialog (parent, _ ("How to Play"), parts, G_N_ELEMENTS (parts));
}

/* Not a GtkShortcutsWindow, which is deprecated and too wide for a phone. */
void
mg_help_show_shortcuts (GtkWindow *parent)
{
  show_dialog (parent, _ ("Keyboard Shortcuts"), &(Part){ "", add_shortcuts }, 1);
}
