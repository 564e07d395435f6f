/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draft-entry.h"

#include <glib/gi18n.h>

struct _MgDraftEntry
{
  GObject parent_instance;

  char *id;
  MgDesign *design;
  char *made;
};

G_DEFINE_FINAL_TYPE (MgDraftEntry, mg_draft_entry, G_TYPE_OBJECT)

static void
mg_draft_entry_finalize (GObject *object)
{
  MgDraftEntry *self = MG_DRAFT_ENTRY (object);

  g_free (self->id);
  mg_design_free (self->design);
  g_free (self->made);

  G_OBJECT_CLASS (mg_draft_entry_parent_class)->finalize (object);
}

static void
mg_draft_entry_class_init (MgDraftEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_draft_entry_finalize;
}

static void
mg_draft_entry_init (MgDraftEntry *self)
{
}

MgDraftEntry *
mg_draft_entry_new (const char *id, MgDesign *design)
{
  MgDraftEntry *self = g_object_new (MG_TYPE_DRAFT_ENTRY, NULL);

  self->id = id != NULL ? g_strdup (id) : g_uuid_string_random ();
  self->design = design;

  return self;
}

const char *
mg_draft_entry_get_id (MgDraftEntry *self)
{
  return self->id;
}

const char *
mg_draft_entry_get_title (MgDraftEntry *self)
{
  const char *title = self->design->spec->title;

  return title != NULL && *title != '\0' ? title : _ ("Untitled");
}

const MgDesign *
mg_draft_entry_get_design (MgDraftEntry *self)
{
  return self->design;
}

void
mg_draft_entry_set_design (MgDraftEntry *self, const MgDesign *design)
{
  mg_design_free (self->design);
  self->design = mg_design_copy (design);
}

const char *
mg_draft_entry_get_made (MgDraftEntry *self)
{
  return self->made;
}

void
mg_draft_entry_set_made (MgDraftEntry *self, const char *key)
{
  g_free (self->made);
  self->made = g_strdup (key);
}
