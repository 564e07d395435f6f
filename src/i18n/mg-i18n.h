/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Adopts the user's locale and finds the translations, also in a build tree or in a prefix that
 * has been moved. Call it first in main(). */
void mg_i18n_init (void);
