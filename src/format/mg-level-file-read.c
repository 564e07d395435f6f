/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-level-file.h"

#include "mg-level-object.h"
#include "mg-rule-file.h"
#include "mg-text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  MgLevelSpec *spec;
  guint version;       /* the one that the file gives */
  GPtrArray *warnings; /* nullable */
} Reading;

/* A member of the level that is a list of objects. */
typedef struct
{
  const char *name;
  const char *const *members;
  const char *example;
  char *(*name_place) (guint number, guint row); /* @row is 0 for the whole item */
  gboolean (*read_item) (const Reading *reading, JsonObject *item, guint *bad_row, GError **error);
} List;

/* 0 if @character means nothing in a row. */
static MgGlaze
read_glaze (char character)
{
  char lower = g_ascii_tolower (character);

  if (lower == '.' || lower == ' ')
    return MG_GLAZE_NONE;
  if (lower == '#' || lower == 'x')
    return MG_GLAZE_PLAIN;
  return mg_glaze_is_letter (lower) ? lower : '\0';
}

/* Returns the length of @row, or -1. Padding may run past the limit on a side; tiles may not. */
static int
check_row (const char *row, guint y, gboolean is_board, GError **error)
{
  int x;

  if (row == NULL)
    {
      g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                           _ ("a row must be text in double quotes, such as \"##.\""));
      return -1;
    }

  for (x = 0; row[x] != '\0'; x++)
    {
      MgGlaze glaze = read_glaze (row[x]);

      if (glaze == '\0')
        {
          g_autofree char *found = mg_text_name_character (g_utf8_get_char (row + x));

          g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                       /* Translators: %s is a character such as ‘?’. */
                       is_board ? _ ("%s is not a cell") : _ ("%s is not a tile"), found);
          return -1;
        }

      if (glaze != MG_GLAZE_NONE && (x >= MG_MAX_SIDE || y >= MG_MAX_SIDE))
        {
          g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_LARGE,
                       x >= MG_MAX_SIDE ? _ ("the row is too long, the limit is %d")
                                        : _ ("there are too many rows, the limit is %d"),
                       MG_MAX_SIDE);
          return -1;
        }
    }

  return x;
}

/* On failure @bad_row is the number of the row at fault, counting from 1. */
static MgShape *
read_rows (JsonArray *rows, gboolean is_board, guint *bad_row, GError **error)
{
  guint n_rows = json_array_get_length (rows);
  int height = (int) MIN (n_rows, MG_MAX_SIDE);
  int width = 0;

  for (guint y = 0; y < n_rows; y++)
    {
      int length =
          check_row (mg_json_as_text (json_array_get_element (rows, y)), y, is_board, error);

      if (length < 0)
        {
          *bad_row = y + 1;
          return NULL;
        }
      width = CLAMP (length, width, MG_MAX_SIDE);
    }

  g_autofree MgGlaze *grid = g_strnfill ((gsize) width * height, MG_GLAZE_NONE);

  for (int y = 0; y < height; y++)
    {
      const char *row = json_array_get_string_element (rows, y);

      for (int x = 0; x < width && row[x] != '\0'; x++)
        grid[y * width + x] = read_glaze (row[x]);
    }

  return mg_shape_new (width, height, grid);
}

static JsonArray *
get_rows (JsonObject *object, const char *name, GError **error)
{
  JsonArray *rows = NULL;

  if (mg_json_require (object, name, error) && !mg_json_get_array (object, name, &rows, NULL))
    g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                 _ ("‘%s’ must be a list of rows, such as [\"##\", \"#.\"]"), name);

  return rows;
}

/* Rows typed as "a # b" read as cells with gaps between them, so this is not an error. No two
 * tiles being side by side tells them from rows whose gaps are meant. */
static void
warn_of_spacing (JsonObject *object, const char *name, const char *place, GPtrArray *warnings)
{
  JsonArray *rows = NULL;
  gboolean spaced = FALSE;

  if (warnings == NULL || !mg_json_get_array (object, name, &rows, NULL) || rows == NULL)
    return;

  for (guint y = 0; y < json_array_get_length (rows); y++)
    for (const char *at = mg_json_as_text (json_array_get_element (rows, y));
         at != NULL && at[0] != '\0' && at[1] != '\0'; at++)
      {
        if (read_glaze (at[0]) == MG_GLAZE_NONE)
          continue;
        if (read_glaze (at[1]) != MG_GLAZE_NONE)
          return;
        spaced |= at[1] == ' ' && at[strspn (at + 1, " ") + 1] != '\0';
      }

  if (spaced)
    g_ptr_array_add (
        warnings,
        g_strconcat (place,
                     _ ("the spaces between tiles count as gaps; write \"a#b\", not \"a # b\""),
                     NULL));
}

static gboolean
read_board (MgLevelSpec *spec, JsonObject *level, GError **error)
{
  JsonArray *rows = get_rows (level, "board", error);
  guint bad_row = 0;

  if (rows == NULL)
    return FALSE;

  spec->board = read_rows (rows, TRUE, &bad_row, error);
  if (spec->board == NULL)
    /* Translators: what is wrong at this place follows. */
    g_prefix_error (error, _ ("board, row %u: "), bad_row);

  return spec->board != NULL;
}

static char *
name_piece (guint number, guint row)
{
  if (row > 0)
    /* Translators: what is wrong at this place follows. */
    return g_strdup_printf (_ ("piece %u, row %u: "), number, row);
  /* Translators: what is wrong at this place follows. */
  return g_strdup_printf (_ ("piece %u: "), number);
}

static gboolean
read_piece (const Reading *reading, JsonObject *item, guint *bad_row, GError **error)
{
  GArray *pieces = reading->spec->pieces;
  g_autofree char *place = name_piece (pieces->len + 1, 0);
  JsonArray *rows = get_rows (item, "shape", error);
  g_autoptr (MgShape) shape = rows != NULL ? read_rows (rows, FALSE, bad_row, error) : NULL;
  gint64 count = 1;
  gint64 align = 1;

  if (shape == NULL || !mg_json_get_int (item, "count", 1, MG_MAX_PIECES, &count, error) ||
      !mg_json_get_int (item, "align", 1, 2, &align, error))
    return FALSE;

  mg_level_spec_add_piece (reading->spec, shape, count, align);
  return mg_rule_file_read_piece (&g_array_index (pieces, MgSpecPiece, pieces->len - 1), item,
                                  reading->version, place, reading->warnings, error);
}

static char *
name_placement (guint number, guint row)
{
  /* Translators: what is wrong at this place follows. */
  return g_strdup_printf (_ ("solution, entry %u: "), number);
}

static gboolean
read_index (JsonObject *item, const char *name, int bound, gint64 *value, GError **error)
{
  return mg_json_require (item, name, error) &&
         mg_json_get_int (item, name, 0, bound - 1, value, error);
}

static gboolean
read_placement (const Reading *reading, JsonObject *item, guint *bad_row, GError **error)
{
  gint64 piece = 0;
  gint64 x = 0;
  gint64 y = 0;
  gint64 turns = 0;
  gboolean flipped = FALSE;

  if (!read_index (item, "piece", MG_MAX_PIECES, &piece, error) ||
      !read_index (item, "x", MG_MAX_SIDE, &x, error) ||
      !read_index (item, "y", MG_MAX_SIDE, &y, error) ||
      !mg_json_get_int (item, "turns", 0, MG_TURNS_MASK, &turns, error) ||
      !mg_json_get_boolean (item, "flipped", &flipped, error))
    return FALSE;

  MgSpecPlacement placement = { piece, (int) x, (int) y, turns | (flipped ? MG_FLIPPED : 0) };

  g_array_append_val (reading->spec->solution, placement);
  return TRUE;
}

static const List piece_list = {
  .name = "pieces",
  .members = (const char *const[]){ "shape", "count", "align", "at", NULL },
  .example = "{\"shape\": [\"##\", \"#.\"]}",
  .name_place = name_piece,
  .read_item = read_piece,
};

static const List placement_list = {
  .name = "solution",
  .members = (const char *const[]){ "piece", "x", "y", "turns", "flipped", NULL },
  .example = "{\"piece\": 0, \"x\": 0, \"y\": 0}",
  .name_place = name_placement,
  .read_item = read_placement,
};

static gboolean
read_item (const Reading *reading, const List *list, JsonNode *node, guint number, GError **error)
{
  g_autofree char *place = list->name_place (number, 0);
  guint bad_row = 0;

  if (number > MG_MAX_PIECES)
    g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_TOO_LARGE,
                 _ ("a level can have at most %d pieces"), MG_MAX_PIECES);
  else if (!JSON_NODE_HOLDS_OBJECT (node))
    g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID, _ ("it must look like %s"),
                 list->example);
  else
    {
      mg_json_warn_unknown (json_node_get_object (node), list->members, place, reading->warnings);
      warn_of_spacing (json_node_get_object (node), "shape", place, reading->warnings);
      if (list->read_item (reading, json_node_get_object (node), &bad_row, error))
        return TRUE;
    }

  g_autofree char *fault_place = list->name_place (number, bad_row);

  g_prefix_error_literal (error, fault_place);
  return FALSE;
}

static gboolean
read_list (const Reading *reading, JsonObject *level, const List *list, GError **error)
{
  JsonArray *items = NULL;

  if (!mg_json_get_array (level, list->name, &items, error))
    return FALSE;

  for (guint i = 0; items != NULL && i < json_array_get_length (items); i++)
    if (!read_item (reading, list, json_array_get_element (items, i), i + 1, error))
      return FALSE;

  return TRUE;
}

static gboolean
read_colour (MgPalette *palette, const char *letter, JsonNode *node, GError **error)
{
  g_autofree char *excerpt = mg_text_excerpt (letter);
  MgGlaze glaze = strlen (letter) == 1 ? read_glaze (letter[0]) : '\0';
  const char *colour = mg_json_as_text (node);
  guint64 rgb;

  if (!mg_glaze_is_letter (glaze))
    {
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                   _ ("palette: ‘%s’ is not a glaze; use one letter from a to z, other than x"),
                   excerpt);
      return FALSE;
    }

  if (JSON_NODE_HOLDS_NULL (node))
    return TRUE;

  if (colour == NULL || strlen (colour) != strlen ("#rrggbb") || colour[0] != '#' ||
      !g_ascii_string_to_unsigned (colour + 1, 16, 0, 0xffffff, &rgb, NULL))
    {
      g_set_error (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                   _ ("palette: ‘%s’ must be ‘#’ and six hexadecimal digits, such as \"#3584e4\""),
                   excerpt);
      return FALSE;
    }

  mg_palette_set (palette, glaze, rgb);
  return TRUE;
}

static gboolean
read_palette (MgLevelSpec *spec, JsonObject *level, GError **error)
{
  JsonNode *node = mg_json_find (level, "palette");

  if (node == NULL)
    return TRUE;

  if (!JSON_NODE_HOLDS_OBJECT (node))
    {
      g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_INVALID,
                           _ ("‘palette’ must look like {\"a\": \"#3584e4\"}"));
      return FALSE;
    }

  JsonObject *colours = json_node_get_object (node);
  g_autoptr (GList) letters = json_object_get_members (colours);

  for (GList *letter = letters; letter != NULL; letter = letter->next)
    if (!read_colour (&spec->palette, letter->data, json_object_get_member (colours, letter->data),
                      error))
      return FALSE;

  return TRUE;
}

static void
warn_of_members (JsonObject *level, const char *other_member, GPtrArray *warnings)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  g_strv_builder_add_many (names, "mosaic", "title", "author", "description", "palette", "board",
                           "pieces", "flip", "solution", "draft", other_member, NULL);
  mg_rule_file_list_members (names);

  g_auto (GStrv) known = g_strv_builder_end (names);

  mg_json_warn_unknown (level, (const char *const *) known, "", warnings);
}

MgLevelSpec *
mg_level_object_read (JsonObject *level,
                      gboolean needs_pieces,
                      const char *other_member,
                      GPtrArray *warnings,
                      GError **error)
{
  g_autoptr (MgLevelSpec) spec = mg_level_spec_new ();
  gint64 version = MG_PACK_FILE_VERSION;

  if (!mg_json_get_int (level, "mosaic", 1, MG_LEVEL_FILE_VERSION, &version, error))
    return NULL;

  Reading reading = { spec, version, warnings };

  warn_of_members (level, other_member, warnings);
  /* Translators: what is wrong at this place follows. */
  warn_of_spacing (level, "board", _ ("board: "), warnings);
  if (!mg_level_object_read_text (level, "title", &spec->title, error) ||
      !mg_level_object_read_text (level, "author", &spec->author, error) ||
      !mg_level_object_read_text (level, "description", &spec->description, error) ||
      !read_palette (spec, level, error) || !read_board (spec, level, error) ||
      (needs_pieces && !mg_json_require (level, piece_list.name, error)) ||
      !read_list (&reading, level, &piece_list, error) ||
      !mg_json_get_boolean (level, "flip", &spec->flip, error) ||
      !mg_rule_file_read (spec, level, version, warnings, error) ||
      !read_list (&reading, level, &placement_list, error))
    return NULL;

  return g_steal_pointer (&spec);
}

static MgLevelSpec *
read_spec (GBytes *contents,
           const char *file_name,
           gboolean needs_pieces,
           GPtrArray *warnings,
           GError **error)
{
  g_autoptr (JsonObject) root = mg_level_object_parse (contents, NULL, error);

  if (root == NULL)
    return NULL;

  if (mg_level_object_is_pack (root))
    {
      g_set_error_literal (error, MG_LEVEL_ERROR, MG_LEVEL_ERROR_PACK,
                           _ ("this is a pack of levels, and one level is needed"));
      return NULL;
    }

  MgLevelSpec *spec = mg_level_object_read (root, needs_pieces, NULL, warnings, error);

  if (spec != NULL && spec->title == NULL)
    spec->title = mg_level_object_make_title (file_name);

  return spec;
}

MgLevelSpec *
mg_level_file_read_spec (GBytes *contents,
                         const char *file_name,
                         GPtrArray *warnings,
                         GError **error)
{
  return read_spec (contents, file_name, FALSE, warnings, error);
}

MgLevel *
mg_level_file_read (GBytes *contents, const char *file_name, GPtrArray *warnings, GError **error)
{
  MgLevelSpec *spec = read_spec (contents, file_name, TRUE, warnings, error);

  return spec != NULL ? mg_level_new (spec, error) : NULL;
}
