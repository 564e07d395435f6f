/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mg-draw.h"

G_BEGIN_DECLS

/* Everything that decides the pixels of a drawing on screen. */
typedef struct
{
  int cell; /* the side of a cell, in the widget's pixels */
  int scale;
  MgTheme theme;
} MgCanvas;

MgCanvas mg_canvas_for_widget (GtkWidget *widget, int cell);
gboolean mg_canvas_equal (MgCanvas a, MgCanvas b);

/* Redraws @widget whenever its theme or scale changes. */
void mg_canvas_watch (GtkWidget *widget);

/* A clear surface of @width × @height of the widget's pixels. */
cairo_surface_t *mg_canvas_create_surface (MgCanvas self, int width, int height);

/* The same for an @area of a board, in pixels from the board's top left, which is its origin. */
cairo_surface_t *mg_canvas_create_area (MgCanvas self, cairo_rectangle_int_t area);

/* A context for the mg_draw functions, with its origin @margin pixels into @surface. */
cairo_t *mg_canvas_begin (MgCanvas self, cairo_surface_t *surface, int margin);

/* A texture that shares the pixels of @surface, which must not be drawn on again. */
GdkTexture *mg_texture_new_for_surface (cairo_surface_t *surface);

/* A piece drawn once, to be moved about cheaply. */
typedef struct
{
  cairo_surface_t *surface;
  GskRenderNode *node;
  graphene_rect_t bounds; /* in pixels from the top left of the piece's bounding box */
  guint variant;          /* private */
} MgSprite;

/* The sprites of one level at one size, each made when first asked for. */
typedef struct _MgSprites MgSprites;

MgSprites *mg_sprites_new (MgLevel *level);
void mg_sprites_free (MgSprites *self);

/* A sprite stays valid until the next one is asked for. */
const MgSprite *mg_sprites_get_piece (MgSprites *self,
                                      MgCanvas canvas,
                                      guint piece,
                                      MgOrientation orientation,
                                      MgPieceLook look);
const MgSprite *mg_sprites_get_ghost (MgSprites *self,
                                      MgCanvas canvas,
                                      guint piece,
                                      MgOrientation orientation);
const MgSprite *mg_sprites_get_vacancy (MgSprites *self,
                                        MgCanvas canvas,
                                        guint piece,
                                        MgOrientation orientation);

void mg_sprite_snapshot (const MgSprite *self, GtkSnapshot *snapshot, graphene_point_t corner);

G_END_DECLS
