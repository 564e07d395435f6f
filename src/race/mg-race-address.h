/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define MG_RACE_ADDRESS_VARIABLE "MOSAIC_GRID_RACE_ADDRESS"

/* The addresses that a race could be hosted on, the likeliest first and never none. If
 * MG_RACE_ADDRESS_VARIABLE is set, its value is the only one. No packet is sent to find them. */
GStrv mg_race_address_list (void);

/* Reads "ADDRESS" or "ADDRESS:PORT", in numbers. With no port the system will choose one. */
GSocketAddress *mg_race_address_parse (const char *text, GError **error);

/* In numbers, without the port. */
char *mg_race_address_spell (GSocketAddress *address);

G_END_DECLS
