/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A string of bits, spelled in the 62 digits and letters that no chat program takes for markup.
 * This header is private to the share code. */

#define MG_BITS_BASE 62

char mg_bits_spell_digit (guint value);

/* @digit is an ASCII digit or letter. */
guint mg_bits_parse_digit (char digit);

/* Zero-filled but for @text, it is ready for use. */
typedef struct
{
  GString *text;
  guint pending;
  guint n_pending;
} MgBitWriter;

void mg_bits_write (MgBitWriter *self, guint32 value, guint width);

/* Any number, as groups of @group bits, so that a small one is short. */
void mg_bits_write_number (MgBitWriter *self, guint32 value, guint group);

/* Fills the last digit with zeros. */
void mg_bits_flush (MgBitWriter *self);

/* Zero-filled but for @next and @end, it is ready for use. After a fault it reads only zeros, so
 * @failed need be looked at only once. */
typedef struct
{
  const char *next;
  const char *end;
  guint pending;
  guint n_pending;
  gboolean failed;
} MgBitReader;

guint32 mg_bits_read (MgBitReader *self, guint width);

/* A number above @max is a fault. */
guint32 mg_bits_read_number (MgBitReader *self, guint group, guint32 max);

G_END_DECLS
