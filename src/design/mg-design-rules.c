/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-design-rules.h"

static const MgCell no_shift = { 0, 0 };

void
mg_design_list_true (const MgDesign *self, const MgRuleClass *klass, GArray *rules)
{
  g_autoptr (MgShape) picture = mg_design_get_picture (self);
  guint16 pieces[MG_MAX_SIDE * MG_MAX_SIDE];

  for (int i = 0; i < self->width * self->height; i++)
    pieces[i] = self->cells[i / self->width][i % self->width].piece;

  if (klass->list_true != NULL && self->n_pieces <= MG_MAX_CELLS)
    klass->list_true (&(MgTiling){ picture, pieces }, rules);
}

static int
compare_places (gconstpointer first, gconstpointer second)
{
  MgRule a = mg_rule_shift (*(const MgRule *) first, no_shift);
  MgRule b = mg_rule_shift (*(const MgRule *) second, no_shift);

  if (a.klass->fields != b.klass->fields)
    return (int) a.klass->fields - (int) b.klass->fields;

  b.klass = a.klass;
  b.number = a.number;
  return mg_rule_compare (&a, &b);
}

gboolean
mg_rule_shares_place (const MgRule *a, const MgRule *b)
{
  return compare_places (a, b) == 0;
}

/* Sorted by place. */
static GArray *
list_truths (const MgDesign *self)
{
  GArray *truths = g_array_new (FALSE, FALSE, sizeof (MgRule));

  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (mg_rule_classes[i]->form != MG_RULE_FORM_BOARD)
      mg_design_list_true (self, mg_rule_classes[i], truths);
  g_array_sort (truths, compare_places);

  return truths;
}

/* Makes @rule say what is true in its place, if anything is. */
static gboolean
tell_truth (MgRule *rule, GArray *truths)
{
  guint index;

  if (!g_array_binary_search (truths, rule, compare_places, &index))
    return FALSE;

  rule->klass = g_array_index (truths, MgRule, index).klass;
  rule->number = g_array_index (truths, MgRule, index).number;
  return TRUE;
}

static gboolean
is_sound (const MgRule *rule, const MgShape *picture)
{
  g_autofree char *fault = mg_rule_find_fault (rule, picture);

  return fault == NULL;
}

static gboolean
is_uncut (const MgDesign *self, MgCell cell)
{
  return self->cells[cell.y][cell.x].piece == MG_UNCUT;
}

/* @rule is sound. */
static gboolean
awaits_cut (const MgDesign *self, const MgRule *rule)
{
  return rule->klass->allows_piece != NULL &&
         (is_uncut (self, rule->cell) ||
          ((rule->klass->fields & MG_RULE_OTHER) && is_uncut (self, rule->other)));
}

/* Returns whether the sound @rule stays. */
static gboolean
follow (const MgDesign *self, MgRule *rule, GArray *truths)
{
  if (rule->klass->list_true == NULL || awaits_cut (self, rule) || tell_truth (rule, truths))
    return TRUE;

  /* No truth is listed of a glaze that the picture lacks, yet a level may well count none of it. */
  return (rule->klass->fields & MG_RULE_GLAZE) && rule->number == 0;
}

void
mg_design_follow_rules (MgDesign *self)
{
  GArray *rules = self->spec->rules;

  if (self->loose || rules->len == 0)
    return;

  g_autoptr (MgShape) picture = mg_design_get_picture (self);
  g_autoptr (GArray) truths = list_truths (self);

  for (guint i = rules->len; i-- > 0;)
    {
      MgRule *rule = &g_array_index (rules, MgRule, i);

      if (!is_sound (rule, picture) || !follow (self, rule, truths))
        g_array_remove_index (rules, i);
    }
}

gboolean
mg_design_toggle_rule (MgDesign *self, MgRule place)
{
  GArray *rules = self->spec->rules;
  guint n_before = rules->len;

  for (guint i = rules->len; i-- > 0;)
    if (mg_rule_shares_place (&g_array_index (rules, MgRule, i), &place))
      g_array_remove_index (rules, i);
  if (rules->len < n_before)
    return TRUE;

  g_autoptr (GArray) truths = list_truths (self);

  place = mg_rule_shift (place, no_shift);
  if (self->loose || !tell_truth (&place, truths) || awaits_cut (self, &place))
    return FALSE;

  g_array_append_val (rules, place);
  return TRUE;
}

const MgRule *
mg_design_get_rule (const MgDesign *self, const MgRuleClass *klass)
{
  for (guint i = 0; i < self->spec->rules->len; i++)
    if (g_array_index (self->spec->rules, MgRule, i).klass == klass)
      return &g_array_index (self->spec->rules, MgRule, i);

  return NULL;
}

void
mg_design_remove_rules (MgDesign *self, const MgRuleClass *klass)
{
  for (guint i = self->spec->rules->len; i-- > 0;)
    if (g_array_index (self->spec->rules, MgRule, i).klass == klass)
      g_array_remove_index (self->spec->rules, i);
}

static gboolean
has_fixed_piece (const MgDesign *self)
{
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      if (self->cells[y][x].fixed)
        return TRUE;

  for (guint i = 0; self->loose && i < self->spec->pieces->len; i++)
    if (g_array_index (self->spec->pieces, MgSpecPiece, i).is_fixed)
      return TRUE;

  return FALSE;
}

gboolean
mg_design_uses (const MgDesign *self, const MgRuleClass *klass)
{
  return klass->form == MG_RULE_FORM_PIECE ? has_fixed_piece (self)
                                           : mg_design_get_rule (self, klass) != NULL;
}

gboolean
mg_design_has_rules (const MgDesign *self)
{
  return self->spec->rules->len > 0 || has_fixed_piece (self);
}

void
mg_design_clear_rules (MgDesign *self)
{
  g_array_set_size (self->spec->rules, 0);
  g_array_set_size (self->spares->pieces, 0);
  g_clear_pointer (&self->cropped_rules, g_array_unref);
  for (guint i = 0; i < self->spec->pieces->len; i++)
    g_array_index (self->spec->pieces, MgSpecPiece, i).is_fixed = FALSE;
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      self->cells[y][x].fixed = FALSE;
}

/* The axis runs through the middle of the @outline, whose top left is at @corner. */
static MgCell
reflect (MgCell cell, MgAxis axis, const MgShape *outline, MgCell corner)
{
  if (axis == MG_AXIS_ROW)
    return (MgCell){ 2 * corner.x + outline->width - 1 - cell.x, cell.y };
  return (MgCell){ cell.x, 2 * corner.y + outline->height - 1 - cell.y };
}

void
mg_design_lay_mirror (MgDesign *self, MgAxis axis)
{
  MgCell corner;
  g_autoptr (MgShape) picture = mg_design_get_picture (self);
  g_autoptr (MgShape) outline = mg_shape_trim (picture, &corner);

  for (int y = corner.y; y < corner.y + outline->height && !self->loose; y++)
    for (int x = corner.x; x < corner.x + outline->width; x++)
      {
        MgCell twin = reflect ((MgCell){ x, y }, axis, outline, corner);

        if (twin.x < x || twin.y < y)
          self->cells[y][x].glaze = self->cells[twin.y][twin.x].glaze;
      }

  mg_design_remove_rules (self, &mg_rule_mirror);
  mg_level_spec_add_rule (self->spec, (MgRule){ &mg_rule_mirror, .axis = axis });
}

MgCell
mg_design_get_twin (const MgDesign *self, MgCell cell)
{
  const MgRule *mirror = mg_design_get_rule (self, &mg_rule_mirror);

  if (mirror == NULL || self->loose)
    return cell;

  MgCell corner;
  g_autoptr (MgShape) picture = mg_design_get_picture (self);
  g_autoptr (MgShape) outline = mg_shape_trim (picture, &corner);

  return reflect (cell, mirror->axis, outline, corner);
}

void
mg_design_add_spare (MgDesign *self, const MgShape *shape)
{
  mg_level_spec_add_piece (self->spares, shape, 1, 1);
  if (mg_design_get_rule (self, &mg_rule_spare) == NULL)
    mg_level_spec_add_rule (self->spec, (MgRule){ &mg_rule_spare });
}

void
mg_design_remove_spare (MgDesign *self, guint index)
{
  g_array_remove_index (self->spares->pieces, index);
  if (self->spares->pieces->len == 0)
    mg_design_remove_rules (self, &mg_rule_spare);
}

static void
add_if_sound (MgLevelSpec *spec, MgRule rule)
{
  if (is_sound (&rule, spec->board))
    mg_level_spec_add_rule (spec, rule);
}

MgLevelSpec *
mg_design_list_sound_rules (const MgDesign *self)
{
  MgLevelSpec *spec = mg_level_spec_new ();
  g_autoptr (MgShape) picture = mg_design_get_picture (self);
  g_autofree MgGlaze *grid = g_strdup (picture->grid);

  spec->board = mg_shape_new (self->width, self->height, g_strcanon (grid, ".", MG_GLAZE_PLAIN));
  for (guint i = 0; i < self->spec->rules->len; i++)
    add_if_sound (spec, g_array_index (self->spec->rules, MgRule, i));

  for (guint i = 0; self->loose && i < self->spec->pieces->len; i++)
    {
      const MgSpecPiece *piece = &g_array_index (self->spec->pieces, MgSpecPiece, i);

      if (piece->is_fixed && piece->shape->n_tiles > 0)
        add_if_sound (spec, (MgRule){ &mg_rule_fixed, piece->at, .shape = piece->shape });
    }

  for (guint piece = 1; piece <= self->n_pieces; piece++)
    if (mg_design_get_first_cell (self, piece).fixed)
      {
        MgCell corner;
        g_autoptr (MgShape) shape = mg_design_get_piece (self, piece, &corner);

        mg_level_spec_add_fixed_piece (spec, shape, corner);
      }

  return spec;
}
