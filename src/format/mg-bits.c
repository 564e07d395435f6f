/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-bits.h"

#include <string.h>

/* A digit holds six bits, but two of the 64 patterns have no digit. So the four that start with
 * 1111 give up their last bit, and share the last two digits. */
#define LONG_WIDTH 6
#define SHORT_WIDTH 5
#define FIRST_SHORT_DIGIT 60
#define FIRST_SHORT_PATTERN 30

static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

char
mg_bits_spell_digit (guint value)
{
  return digits[value % MG_BITS_BASE];
}

guint
mg_bits_parse_digit (char digit)
{
  return strchr (digits, digit) - digits;
}

static void
write_bit (MgBitWriter *self, guint bit)
{
  self->pending = self->pending << 1 | bit;
  self->n_pending++;

  if (self->n_pending == SHORT_WIDTH && self->pending >= FIRST_SHORT_PATTERN)
    self->pending += FIRST_SHORT_DIGIT - FIRST_SHORT_PATTERN;
  else if (self->n_pending < LONG_WIDTH)
    return;

  g_string_append_c (self->text, mg_bits_spell_digit (self->pending));
  self->pending = self->n_pending = 0;
}

void
mg_bits_write (MgBitWriter *self, guint32 value, guint width)
{
  while (width-- > 0)
    write_bit (self, value >> width & 1);
}

void
mg_bits_write_number (MgBitWriter *self, guint32 value, guint group)
{
  do
    {
      mg_bits_write (self, value, group);
      value >>= group;
      write_bit (self, value != 0);
    }
  while (value != 0);
}

void
mg_bits_flush (MgBitWriter *self)
{
  while (self->n_pending > 0)
    write_bit (self, 0);
}

static guint
read_bit (MgBitReader *self)
{
  self->failed |= self->n_pending == 0 && self->next == self->end;
  if (self->failed)
    return 0;

  if (self->n_pending == 0)
    {
      guint digit = mg_bits_parse_digit (*self->next++);
      gboolean is_short = digit >= FIRST_SHORT_DIGIT;

      self->pending = is_short ? digit - FIRST_SHORT_DIGIT + FIRST_SHORT_PATTERN : digit;
      self->n_pending = is_short ? SHORT_WIDTH : LONG_WIDTH;
    }

  return self->pending >> --self->n_pending & 1;
}

guint32
mg_bits_read (MgBitReader *self, guint width)
{
  guint32 value = 0;

  while (width-- > 0)
    value = value << 1 | read_bit (self);

  return value;
}

guint32
mg_bits_read_number (MgBitReader *self, guint group, guint32 max)
{
  guint64 value = 0;
  gboolean more = TRUE;

  for (guint shift = 0; more && shift < 32; shift += group)
    {
      value |= (guint64) mg_bits_read (self, group) << shift;
      more = (gboolean) read_bit (self);
    }
  self->failed |= more || value > max;

  return self->failed ? 0 : value;
}
