/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-twin.h"

#include <glib/gi18n.h>

const MgCommand mg_command_mural = {
  .name = "mural",
  .summary = N_ ("Make a wall of small levels from an image"),
  .hand_over = mg_twin_hand_over,
};
