/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mg-twin.h"

#include <glib/gi18n.h>

const MgCommand mg_command_render = {
  .name = "render",
  .summary = N_ ("Draw levels as an image, or as pages to print"),
  .hand_over = mg_twin_hand_over,
};
