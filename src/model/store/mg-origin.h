/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How a level or a pack came to the player. If in several ways, the last of these counts. */
typedef enum
{
  MG_ORIGIN_BUILT_IN,
  MG_ORIGIN_GENERATED,
  MG_ORIGIN_OPENED,
  MG_ORIGIN_MADE,
} MgOrigin;
