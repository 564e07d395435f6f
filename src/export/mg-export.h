/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mg-booklet.h"

G_BEGIN_DECLS

/* Levels as the contents of an image or a document. Safe on any thread. */

#define MG_EXPORT_MAX_SIDE 8192 /* pixels, of a whole image */
#define MG_EXPORT_WALLPAPER_SIDE 3840

#define MG_EXPORT_ERROR (mg_export_error_quark ())

typedef enum
{
  MG_EXPORT_ERROR_TOO_LARGE,
  MG_EXPORT_ERROR_FAILED,
} MgExportError;

GQuark mg_export_error_quark (void);

typedef enum
{
  MG_EXPORT_NONE,
  MG_EXPORT_PNG,
  MG_EXPORT_SVG,
  MG_EXPORT_PDF,
} MgExportFormat;

/* From "png" and the like, or from a file name that ends in it, in any letter case. */
MgExportFormat mg_export_format_from_string (const char *name);
MgExportFormat mg_export_format_from_file_name (const char *file_name);

typedef enum
{
  MG_PAPER_A4,
  MG_PAPER_LETTER,
} MgPaper;

typedef struct
{
  MgExportFormat format;
  gboolean solved;    /* every exhibit then has a solution */
  int size;           /* of the longer side of each level in an image, in pixels */
  gboolean thumbnail; /* several levels then make one image of @size, with only the first few */
  MgPaper paper;
  MgBookletOptions booklet;
} MgExportOptions;

/* An image shows the board, or the finished mosaic if solved; several make a contact sheet.
 * The panels of the booklet's mural, if solved, make its whole picture, whose longer side is @size.
 * Its thumbnail is otherwise the bare wall.
 * A PDF is a booklet, with only the answers if solved. */
GBytes *mg_export (const MgExhibit *exhibits,
                   guint n_exhibits,
                   MgExportOptions options,
                   GError **error);

G_END_DECLS
