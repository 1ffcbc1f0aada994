/* Faults in a picture file that gdk-pixbuf's loaders overlook, or find only after allocating. */
#pragma once

#include "core/error.h"

/* @type is from mw_pixbuf_type(). */
bool mw_picture_is_damaged (GBytes *bytes, const char *type);
