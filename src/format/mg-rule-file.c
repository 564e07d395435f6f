/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-rule-file.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_TUPLE 5
#define MAX_NUMBER G_MAXINT16 /* far off any board, and safe to add to */

static const char *const axis_names[] = { "left-right", "top-bottom" };
static const char *const line_names[] = { "row", "column" };

static gboolean
has_member (const MgRuleClass *klass)
{
  return klass->form != MG_RULE_FORM_BOARD && klass->form != MG_RULE_FORM_PIECE;
}

void
mg_rule_file_list_members (GStrvBuilder *names)
{
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    if (has_member (mg_rule_classes[i]))
      g_strv_builder_add (names, mg_rule_classes[i]->name);
}

/* The fields of @rule that a tuple spells, in its order. */
static guint
list_numbers (MgRule *rule, int *numbers[MAX_TUPLE])
{
  guint n_numbers = 0;

  if (rule->klass->fields & MG_RULE_CELL)
    {
      numbers[n_numbers++] = &rule->cell.x;
      numbers[n_numbers++] = &rule->cell.y;
    }
  if (rule->klass->fields & MG_RULE_OTHER)
    {
      numbers[n_numbers++] = &rule->other.x;
      numbers[n_numbers++] = &rule->other.y;
    }
  if (rule->klass->fields & MG_RULE_NUMBER)
    numbers[n_numbers++] = &rule->number;

  return n_numbers;
}

static gboolean
read_tuple (MgRule *rule, JsonNode *node)
{
  int *numbers[MAX_TUPLE];
  guint n_numbers = list_numbers (rule, numbers);
  JsonArray *items = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  if (items == NULL || json_array_get_length (items) != n_numbers)
    return FALSE;

  for (guint i = 0; i < n_numbers; i++)
    {
      gint64 number;

      if (!mg_json_as_int (json_array_get_element (items, i), -MAX_NUMBER, MAX_NUMBER, &number))
        return FALSE;
      *numbers[i] = (int) number;
    }

  return TRUE;
}

static const char *
get_example (const MgRuleClass *klass)
{
  if (klass->form == MG_RULE_FORM_LINES)
    return "{\"row\": 2, \"glaze\": \"r\", \"count\": 3}";
  return klass->fields & MG_RULE_OTHER ? "[x1, y1, x2, y2]" : "[x, y, n]";
}

static gboolean
read_number (JsonObject *item, const char *name, int max, int *value, GError **error)
{
  gint64 number = 0;

  if (!mg_json_require (item, name, error) || !mg_json_get_int (item, name, 0, max, &number, error))
    return FALSE;

  *value = (int) number;
  return TRUE;
}

static gboolean
read_letter (JsonObject *item, MgGlaze *glaze, GError **error)
{
  if (!mg_json_require (item, "glaze", error))
    return FALSE;

  const char *text = mg_json_as_text (mg_json_find (item, "glaze"));
  g_autofree char *letter = g_ascii_strdown (text != NULL ? text : "", -1);

  *glaze = g_strstrip (letter)[0];
  if (strlen (letter) == 1 && mg_glaze_is_letter (*glaze) && *glaze != 'x')
    return TRUE;

  g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                       _ ("‘glaze’ must be one letter from a to z, other than x"));
  return FALSE;
}

static gboolean
read_line (MgRule *rule, JsonObject *item, const char *place, GPtrArray *warnings, GError **error)
{
  static const char *const members[] = { "row", "column", "glaze", "count", NULL };
  gboolean has_row = mg_json_find (item, line_names[MG_AXIS_ROW]) != NULL;
  gboolean has_column = mg_json_find (item, line_names[MG_AXIS_COLUMN]) != NULL;

  mg_json_warn_unknown (item, members, place, warnings);
  if (has_row == has_column)
    {
      g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                           /* Translators: keep row and column, which are typed in the file. */
                           _ ("it must have either ‘row’ or ‘column’"));
      return FALSE;
    }

  rule->axis = has_row ? MG_AXIS_ROW : MG_AXIS_COLUMN;
  return read_number (item, line_names[rule->axis], MG_MAX_SIDE - 1, &rule->line, error) &&
         read_letter (item, &rule->glaze, error) &&
         read_number (item, "count", MG_MAX_SIDE, &rule->number, error);
}

static gboolean
read_entry (MgRule *rule, JsonNode *node, const char *place, GPtrArray *warnings, GError **error)
{
  if (rule->klass->form == MG_RULE_FORM_LINES && JSON_NODE_HOLDS_OBJECT (node))
    return read_line (rule, json_node_get_object (node), place, warnings, error);
  if (rule->klass->form == MG_RULE_FORM_TUPLES && read_tuple (rule, node))
    return TRUE;

  g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("it must look like %s"),
               get_example (rule->klass));
  return FALSE;
}

static gboolean
read_list (const MgRuleClass *klass,
           JsonNode *node,
           GArray *rules,
           GPtrArray *warnings,
           GError **error)
{
  JsonArray *items = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  guint n_items = items != NULL ? json_array_get_length (items) : 0;

  if (items == NULL || (n_items > 0 && JSON_NODE_HOLDS_VALUE (json_array_get_element (items, 0))))
    {
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                   _ ("‘%s’ must be a list, such as [%s]"), klass->name, get_example (klass));
      return FALSE;
    }

  for (guint i = 0; i < n_items; i++)
    {
      g_autofree char *place = g_strdup_printf (_ ("%s, entry %u: %s"), klass->name, i + 1, "");
      MgRule rule = { klass };

      if (!read_entry (&rule, json_array_get_element (items, i), place, warnings, error))
        {
          g_prefix_error_literal (error, place);
          return FALSE;
        }
      g_array_append_val (rules, rule);
    }

  return TRUE;
}

/* Whether @text has the words of @name, whatever stands between them. */
static gboolean
spells (const char *text, const char *name)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (text, NULL, NULL);
  g_autofree char *joined = g_strjoinv ("-", words);

  return g_str_equal (joined, name);
}

static gboolean
read_choice (const MgRuleClass *klass, JsonNode *node, GArray *rules, GError **error)
{
  const char *text = mg_json_as_text (node);

  if (json_node_get_value_type (node) == G_TYPE_BOOLEAN && !json_node_get_boolean (node))
    return TRUE;

  for (MgRule rule = { klass }; text != NULL && rule.axis <= MG_AXIS_COLUMN; rule.axis++)
    if (spells (text, axis_names[rule.axis]))
      {
        g_array_append_val (rules, rule);
        return TRUE;
      }

  g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("‘%s’ must be \"%s\" or \"%s\""),
               klass->name, axis_names[MG_AXIS_ROW], axis_names[MG_AXIS_COLUMN]);
  return FALSE;
}

static gboolean
read_flag (const MgRuleClass *klass, JsonObject *level, GArray *rules, GError **error)
{
  MgRule rule = { klass };
  gboolean is_set = FALSE;

  if (!mg_json_get_boolean (level, klass->name, &is_set, error))
    return FALSE;

  if (is_set)
    g_array_append_val (rules, rule);
  return TRUE;
}

/* The member of @object called @name, unless it is absent or @klass is too new for the file. */
static JsonNode *
find_member (JsonObject *object,
             const char *name,
             const MgRuleClass *klass,
             guint version,
             const char *place,
             GPtrArray *warnings)
{
  JsonNode *node = mg_json_find (object, name);

  if (node == NULL || klass->version <= version)
    return node;

  g_autofree char *warning =
      g_strdup_printf (_ ("‘%s’ is ignored; it needs \"mosaic\": %u"), name, klass->version);

  mg_json_warn (warnings, place, warning);
  return NULL;
}

gboolean
mg_rule_file_read (MgLevelSpec *spec,
                   JsonObject *level,
                   guint version,
                   GPtrArray *warnings,
                   GError **error)
{
  gboolean is_read = TRUE;

  for (guint i = 0; i < MG_N_RULE_CLASSES && is_read; i++)
    {
      const MgRuleClass *klass = mg_rule_classes[i];
      JsonNode *node = has_member (klass)
                           ? find_member (level, klass->name, klass, version, "", warnings)
                           : NULL;

      if (node == NULL)
        continue;

      if (klass->form == MG_RULE_FORM_FLAG)
        is_read = read_flag (klass, level, spec->rules, error);
      else if (klass->form == MG_RULE_FORM_CHOICE)
        is_read = read_choice (klass, node, spec->rules, error);
      else
        is_read = read_list (klass, node, spec->rules, warnings, error);
    }

  return is_read;
}

gboolean
mg_rule_file_read_piece (MgSpecPiece *piece,
                         JsonObject *item,
                         guint version,
                         const char *place,
                         GPtrArray *warnings,
                         GError **error)
{
  MgRule rule = { &mg_rule_fixed };
  JsonNode *node = find_member (item, "at", rule.klass, version, place, warnings);

  if (node != NULL && !read_tuple (&rule, node))
    {
      g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                           _ ("‘at’ must look like [x, y]"));
      return FALSE;
    }

  piece->is_fixed = node != NULL;
  piece->at = rule.cell;
  return TRUE;
}

static void
write_entry (GString *file, MgRule rule)
{
  int *numbers[MAX_TUPLE];
  guint n_numbers = list_numbers (&rule, numbers);

  if (rule.klass->form == MG_RULE_FORM_LINES)
    {
      g_string_append_printf (file, "{\"%s\": %d, \"glaze\": \"%c\", \"count\": %d}",
                              line_names[rule.axis], rule.line, rule.glaze, rule.number);
      return;
    }

  for (guint i = 0; i < n_numbers; i++)
    g_string_append_printf (file, "%s%d", i > 0 ? ", " : "[", *numbers[i]);
  g_string_append_c (file, ']');
}

static void
write_class (GString *file, const MgRuleClass *klass, const GArray *rules)
{
  guint n_entries = 0;

  for (guint i = 0; i < rules->len; i++)
    {
      MgRule rule = g_array_index (rules, MgRule, i);

      if (rule.klass != klass)
        continue;
      if (n_entries == 0)
        g_string_append_printf (file, ",\n  \"%s\": ", klass->name);

      if (klass->form == MG_RULE_FORM_FLAG)
        g_string_append (file, "true");
      else if (klass->form == MG_RULE_FORM_CHOICE)
        g_string_append_printf (file, "\"%s\"", axis_names[rule.axis]);
      else
        write_entry (g_string_append (file, n_entries++ > 0 ? ",\n    " : "[\n    "), rule);

      if (n_entries == 0)
        return;
    }

  if (n_entries > 0)
    g_string_append (file, "\n  ]");
}

void
mg_rule_file_write (GString *file, const MgLevelSpec *spec)
{
  for (guint i = 0; i < MG_N_RULE_CLASSES; i++)
    write_class (file, mg_rule_classes[i], spec->rules);
}
