/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-draft-claims.h"

#include "mg-draft-file.h"
#include "mg-level-loader.h"
#include "mg-save-file.h"

struct _MgDraftClaims
{
  GHashTable *claims; /* the GFile that a draft's id names → Claim */
};

typedef struct
{
  GFile *file;
  GBytes *seen; /* nullable */
} Claim;

static void
claim_free (gpointer data)
{
  Claim *claim = data;

  g_object_unref (claim->file);
  g_bytes_unref (claim->seen);
  g_free (claim);
}

MgDraftClaims *
mg_draft_claims_new (void)
{
  MgDraftClaims *self = g_new (MgDraftClaims, 1);

  self->claims =
      g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, claim_free);
  return self;
}

void
mg_draft_claims_free (MgDraftClaims *self)
{
  g_hash_table_unref (self->claims);
  g_free (self);
}

static Claim *
ensure_claim (MgDraftClaims *self, GFile *file)
{
  Claim *claim = g_hash_table_lookup (self->claims, file);

  if (claim == NULL)
    {
      claim = g_new0 (Claim, 1);
      claim->file = g_object_ref (file);
      g_hash_table_insert (self->claims, g_object_ref (file), claim);
    }

  return claim;
}

void
mg_draft_claims_note (MgDraftClaims *self, GFile *file, GBytes *contents)
{
  Claim *claim = ensure_claim (self, file);

  if (claim->seen == NULL)
    claim->seen = g_bytes_ref (contents);
}

static gboolean
is_taken (const Claim *claim)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (GBytes) found =
      mg_file_load_bounded (claim->file, MG_DRAFT_FILE_MAX_BYTES, NULL, &fault);

  if (found == NULL)
    return claim->seen != NULL && !mg_save_file_is_missing (fault);
  return claim->seen == NULL || !g_bytes_equal (found, claim->seen);
}

static void
move_on (Claim *claim)
{
  g_autoptr (GFile) shelf = g_file_get_parent (claim->file);
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, ".json", NULL);

  g_object_unref (claim->file);
  claim->file = g_file_get_child (shelf, name);
  g_clear_pointer (&claim->seen, g_bytes_unref);
}

gboolean
mg_draft_claims_make (MgDraftClaims *self,
                      const MgChange *change,
                      MgReporter *reporter,
                      GError **error)
{
  Claim *claim = ensure_claim (self, change->file);

  if (is_taken (claim))
    {
      move_on (claim);
      mg_reporter_tell_draft_shared (reporter);
    }

  if (mg_change_is_removal (change))
    return mg_save_file_remove (g_file_peek_path (claim->file), error);
  if (!mg_save_file_write (g_file_peek_path (claim->file), change->text, error))
    return FALSE;

  g_bytes_unref (claim->seen);
  claim->seen = g_bytes_new (change->text, strlen (change->text));
  return TRUE;
}
