/* The drop-down of generators: each with a picture and a line on its maps, under its family. */
#pragma once

#include "state/document/document.h"

#include <gtk/gtk.h>

/* By its place in the list, where Morph comes first; NULL past the last. */
const MwGenerator *mw_generator_list_get (int index);

/* The pictures take the theme of @document, which is borrowed. */
void mw_generator_list_fill (GtkDropDown *drop_down, MwDocument *document);
