/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-level-spec.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (mg - level - error - quark, mg_level_error)

void
mg_palette_set (MgPalette *self, MgGlaze glaze, guint32 rgb)
{
  g_return_if_fail (mg_glaze_is_letter (glaze));

  self->given |= 1U << (glaze - 'a');
  self->rgb[glaze - 'a'] = rgb;
}

gboolean
mg_palette_lookup (const MgPalette *self, MgGlaze glaze, guint32 *rgb)
{
  if (!mg_glaze_is_letter (glaze) || !(self->given & 1U << (glaze - 'a')))
    return FALSE;

  *rgb = self->rgb[glaze - 'a'];
  return TRUE;
}

static void
clear_piece (gpointer data)
{
  MgSpecPiece *piece = data;

  mg_shape_free (piece->shape);
}

MgLevelSpec *
mg_level_spec_new (void)
{
  MgLevelSpec *self = g_new0 (MgLevelSpec, 1);

  self->pieces = g_array_new (FALSE, FALSE, sizeof (MgSpecPiece));
  g_array_set_clear_func (self->pieces, clear_piece);
  self->rules = g_array_new (FALSE, FALSE, sizeof (MgRule));
  self->solution = g_array_new (FALSE, FALSE, sizeof (MgSpecPlacement));

  return self;
}

MgLevelSpec *
mg_level_spec_copy (const MgLevelSpec *self)
{
  MgLevelSpec *copy = mg_level_spec_new ();

  copy->title = g_strdup (self->title);
  copy->author = g_strdup (self->author);
  copy->description = g_strdup (self->description);
  copy->palette = self->palette;
  copy->board = self->board != NULL ? mg_shape_copy (self->board) : NULL;
  copy->flip = self->flip;
  for (guint i = 0; i < self->pieces->len; i++)
    {
      MgSpecPiece piece = g_array_index (self->pieces, MgSpecPiece, i);

      piece.shape = mg_shape_copy (piece.shape);
      g_array_append_val (copy->pieces, piece);
    }
  g_array_append_vals (copy->rules, self->rules->data, self->rules->len);
  g_array_append_vals (copy->solution, self->solution->data, self->solution->len);

  return copy;
}

void
mg_level_spec_free (MgLevelSpec *self)
{
  g_free (self->title);
  g_free (self->author);
  g_free (self->description);
  mg_shape_free (self->board);
  g_array_unref (self->pieces);
  g_array_unref (self->rules);
  g_array_unref (self->solution);
  g_free (self);
}

void
mg_level_spec_add_piece (MgLevelSpec *self, const MgShape *shape, guint count, guint align)
{
  MgSpecPiece piece = { mg_shape_trim (shape, NULL), count, align };

  g_array_append_val (self->pieces, piece);
}

void
mg_level_spec_add_fixed_piece (MgLevelSpec *self, const MgShape *shape, MgCell at)
{
  MgSpecPiece piece = { mg_shape_trim (shape, NULL), 1, 1, TRUE, at };

  g_array_append_val (self->pieces, piece);
}

void
mg_level_spec_add_rule (MgLevelSpec *self, MgRule rule)
{
  g_return_if_fail (rule.klass->form != MG_RULE_FORM_BOARD);

  if (rule.klass->form == MG_RULE_FORM_PIECE)
    mg_level_spec_add_fixed_piece (self, rule.shape, rule.cell);
  else
    g_array_append_val (self->rules, rule);
}

static MgRule
make_fixed_rule (const MgSpecPiece *piece)
{
  return (MgRule){ &mg_rule_fixed, piece->at, .shape = piece->shape };
}

GArray *
mg_level_spec_list_rules (const MgLevelSpec *self, MgCell origin)
{
  GArray *rules = g_array_sized_new (FALSE, FALSE, sizeof (MgRule), self->board->n_tiles);

  mg_rule_clue.list_true (&(MgTiling){ self->board }, rules);
  g_array_append_vals (rules, self->rules->data, self->rules->len);
  for (guint i = 0; i < self->pieces->len; i++)
    {
      const MgSpecPiece *piece = &g_array_index (self->pieces, MgSpecPiece, i);
      MgRule rule = make_fixed_rule (piece);

      if (piece->is_fixed)
        g_array_append_val (rules, rule);
    }

  for (guint i = 0; i < rules->len; i++)
    g_array_index (rules, MgRule, i) =
        mg_rule_shift (g_array_index (rules, MgRule, i), (MgCell){ -origin.x, -origin.y });

  return rules;
}

guint
mg_level_spec_get_version (const MgLevelSpec *self)
{
  guint version = 1;

  for (guint i = 0; i < self->rules->len; i++)
    version = MAX (version, g_array_index (self->rules, MgRule, i).klass->version);
  for (guint i = 0; i < self->pieces->len; i++)
    if (g_array_index (self->pieces, MgSpecPiece, i).is_fixed)
      version = MAX (version, mg_rule_fixed.version);

  return version;
}

static gboolean
check_board (const MgShape *board, GError **error)
{
  if (board == NULL || board->n_tiles == 0)
    g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                         _ ("the board has no cells"));
  else if (board->n_tiles > MG_MAX_CELLS)
    g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_LARGE,
                 _ ("the board has %u cells, the limit is %d"), board->n_tiles, MG_MAX_CELLS);
  else
    return TRUE;

  return FALSE;
}

static const char *
find_piece_fault (const MgSpecPiece *piece)
{
  if (piece->shape->n_tiles == 0)
    return _ ("it has no tiles");
  if (!mg_shape_is_connected (piece->shape))
    return _ ("its tiles are not all joined by their edges");
  if (piece->count == 0)
    return _ ("‘count’ must be at least 1");
  if (piece->align != 1 && piece->align != 2)
    return _ ("‘align’ must be 1 or 2");
  return NULL;
}

/* @owners has the number, from 1, of the fixed piece on each cell of the board's grid. */
static char *
find_fixed_fault (const MgLevelSpec *self, guint index, guint *owners)
{
  const MgSpecPiece *piece = &g_array_index (self->pieces, MgSpecPiece, index);
  MgRule rule = make_fixed_rule (piece);
  char *fault = mg_rule_find_fault (&rule, self->board);

  if (fault != NULL)
    return fault;
  if (piece->count > 1)
    return g_strdup (_ ("a fixed piece cannot have a ‘count’ above 1: the copies would overlap"));
  if (piece->align > 1 && (piece->at.x | piece->at.y) % 2 != 0)
    return g_strdup (_ ("the piece must lie on even coordinates"));

  for (guint i = 0; i < piece->shape->n_tiles; i++)
    {
      MgCell cell = mg_tile_get_cell (piece->shape->tiles[i], piece->at);
      guint *owner = &owners[mg_shape_get_index (self->board, cell)];

      if (*owner != 0)
        return g_strdup_printf (_ ("it overlaps fixed piece %u at [%d, %d]"), *owner, cell.x,
                                cell.y);
      *owner = index + 1;
    }

  return NULL;
}

static gboolean
check_pieces (const MgLevelSpec *self, GError **error)
{
  g_autofree guint *owners = g_new0 (guint, (gsize) self->board->width * self->board->height);
  guint n_fixed_tiles = 0;

  for (guint i = 0; i < self->pieces->len; i++)
    {
      const MgSpecPiece *piece = &g_array_index (self->pieces, MgSpecPiece, i);
      g_autofree char *fault = g_strdup (find_piece_fault (piece));

      if (fault == NULL && piece->is_fixed)
        fault = find_fixed_fault (self, i, owners);
      if (fault != NULL)
        {
          g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("piece %u: %s"), i + 1,
                       fault);
          return FALSE;
        }
      n_fixed_tiles += piece->is_fixed ? piece->shape->n_tiles : 0;
    }

  if (n_fixed_tiles == self->board->n_tiles)
    g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                         _ ("the fixed pieces cover the whole board"));

  return n_fixed_tiles < self->board->n_tiles;
}

/* @number counts the rules of its class, from 1. */
static gboolean
check_rule (const MgLevelSpec *self, const MgRule *rule, guint number, GError **error)
{
  g_autofree char *fault = mg_rule_find_fault (rule, self->board);

  if (fault != NULL && rule->klass->form >= MG_RULE_FORM_TUPLES)
    /* Translators: a member of a level file, a place in its list, and what is wrong there. */
    g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("%s, entry %u: %s"),
                 rule->klass->name, number, fault);
  else if (fault != NULL)
    g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, "%s: %s", rule->klass->name, fault);

  return fault == NULL;
}

static gboolean
check_rules (const MgLevelSpec *self, GError **error)
{
  guint counts[MG_N_RULE_CLASSES] = { 0 };

  if (self->rules->len > MG_MAX_RULES)
    {
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_LARGE,
                   _ ("the level has %u rules, the limit is %d"), self->rules->len, MG_MAX_RULES);
      return FALSE;
    }

  for (guint i = 0; i < self->rules->len; i++)
    {
      const MgRule *rule = &g_array_index (self->rules, MgRule, i);

      if (!check_rule (self, rule, ++counts[mg_rule_class_get_index (rule->klass)], error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
has_spares (const MgLevelSpec *self)
{
  for (guint i = 0; i < self->rules->len; i++)
    if (g_array_index (self->rules, MgRule, i).klass == &mg_rule_spare)
      return TRUE;
  return FALSE;
}

static gboolean
check_totals (const MgLevelSpec *self, GError **error)
{
  guint64 n_pieces = 0;
  guint n_tiles = 0;

  for (guint i = 0; i < self->pieces->len; i++)
    {
      const MgSpecPiece *piece = &g_array_index (self->pieces, MgSpecPiece, i);

      n_pieces += piece->count;
      if (n_pieces > MG_MAX_PIECES)
        {
          g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_LARGE,
                       _ ("piece %u: a level can have at most %d pieces"), i + 1, MG_MAX_PIECES);
          return FALSE;
        }
      n_tiles += piece->count * piece->shape->n_tiles;
    }

  guint n_cells = self->board->n_tiles;

  if (n_tiles == n_cells || (n_tiles > n_cells && has_spares (self)))
    return TRUE;

  g_autofree char *tiles = g_strdup_printf (
      ngettext ("the pieces have %u tile", "the pieces have %u tiles", n_tiles), n_tiles);
  g_autofree char *cells = g_strdup_printf (
      ngettext ("the board has %u cell", "the board has %u cells", n_cells), n_cells);

  g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, "%s, %s", tiles, cells);
  return FALSE;
}

gboolean
mg_level_spec_check (const MgLevelSpec *self, GError **error)
{
  return check_board (self->board, error) && check_pieces (self, error) &&
         check_totals (self, error) && check_rules (self, error);
}
