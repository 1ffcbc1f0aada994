/* Fills a drop-down with the registry: each generator under its family, with a line on its maps.
 * A row's position is its index in the registry.
 */
#pragma once

#include <gtk/gtk.h>

void mw_generator_list_fill (GtkDropDown *drop_down);
