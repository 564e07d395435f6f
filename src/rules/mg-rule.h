/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-shape.h"

G_BEGIN_DECLS

typedef struct _MgRuleClass MgRuleClass;
typedef struct _MgRuleSet MgRuleSet;

typedef enum
{
  MG_AXIS_ROW,    /* from left to right */
  MG_AXIS_COLUMN, /* from top to bottom */
} MgAxis;

/* One thing that a level asks of its solution, such as one clue or one seam. The fields that its
 * class does not use are zero. */
typedef struct
{
  const MgRuleClass *klass;
  MgCell cell;
  MgCell other; /* a neighbour of @cell */
  MgAxis axis;
  int line; /* a row or a column, as @axis says */
  int number;
  MgGlaze glaze;
  const MgShape *shape; /* borrowed; the top left of its bounding box is at @cell */
} MgRule;

typedef enum
{
  MG_RULE_CELL = 1 << 0,
  MG_RULE_OTHER = 1 << 1,
  MG_RULE_AXIS = 1 << 2,
  MG_RULE_LINE = 1 << 3,
  MG_RULE_NUMBER = 1 << 4,
  MG_RULE_GLAZE = 1 << 5,
  MG_RULE_SHAPE = 1 << 6,
} MgRuleFields;

/* Where the rules of a class stand in a level file. The last four have a member of its name. */
typedef enum
{
  MG_RULE_FORM_BOARD,  /* letters in the board's rows */
  MG_RULE_FORM_PIECE,  /* "at" in a piece */
  MG_RULE_FORM_FLAG,   /* true */
  MG_RULE_FORM_CHOICE, /* the name of its axis */
  MG_RULE_FORM_TUPLES, /* a list of lists of numbers: its fields, in their order */
  MG_RULE_FORM_LINES,  /* a list of objects with a row or a column, a glaze and a count */
} MgRuleForm;

/* A covered board. */
typedef struct
{
  const MgShape *picture;
  const guint16 *pieces; /* over the picture's grid: a number from 1 for each piece, else 0 */
} MgTiling;

/* A kind of rule. Checking, moving, comparing and writing one all follow from its @fields, and its
 * meaning is stated once, by @allows_piece or @demand. Every function is nullable. */
struct _MgRuleClass
{
  const char *name; /* in files, in ids and on the command line */
  guint version;    /* of the level format that has it first */
  MgRuleForm form;
  MgRuleFields fields;

  /* What else is wrong with a rule whose cells are on @board, or NULL. */
  char *(*find_fault) (const MgRule *self, const MgShape *board);

  /* For a rule that looks at one piece. It is asked about those over its @cell or its @other. */
  gboolean (*allows_piece) (const MgRule *self, const MgShape *piece, MgCell at);

  /* For a rule about the picture: makes the demands of mg-rule-set.h. */
  void (*demand) (const MgRule *self, MgRuleSet *set);

  /* Appends to @rules every MgRule of the class that @tiling obeys. */
  void (*list_true) (const MgTiling *tiling, GArray *rules);
};

extern const MgRuleClass mg_rule_clue;
extern const MgRuleClass mg_rule_seam;
extern const MgRuleClass mg_rule_join;
extern const MgRuleClass mg_rule_size;
extern const MgRuleClass mg_rule_fixed;
extern const MgRuleClass mg_rule_spare;
extern const MgRuleClass mg_rule_mirror;
extern const MgRuleClass mg_rule_tally;

/* Ids and share codes depend on this order, so a new class goes last. */
#define MG_N_RULE_CLASSES 8
extern const MgRuleClass *const mg_rule_classes[MG_N_RULE_CLASSES];

guint mg_rule_class_get_index (const MgRuleClass *self);

/* NULL if no class has @name, in any letter case. */
const MgRuleClass *mg_rule_class_find (const char *name);

/* Why @self makes no sense on @board, or NULL. Any values are safe. */
char *mg_rule_find_fault (const MgRule *self, const MgShape *board);

/* The same rule on a board that has moved by @offset, with its two cells in reading order. */
MgRule mg_rule_shift (MgRule self, MgCell offset);

/* The same rule once @board has been oriented. If it has a shape, @image receives the new one. */
MgRule mg_rule_orient (MgRule self,
                       const MgShape *board,
                       MgOrientation orientation,
                       MgShape **image);

/* A total order, by class first; 0 means the same rule. Level ids depend on it. */
int mg_rule_compare (const MgRule *a, const MgRule *b);

/* Lists the cells of @board in the line of @self, and returns their number. */
guint mg_rule_list_line (const MgRule *self, const MgShape *board, MgCell cells[MG_MAX_SIDE]);

/* Appends a rule of @klass for each two neighbours that lie under one piece, or that do not. */
void mg_tiling_list_edges (const MgTiling *self,
                           const MgRuleClass *klass,
                           gboolean joined,
                           GArray *rules);

G_END_DECLS
