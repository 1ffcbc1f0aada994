/* What a picture file says of itself before its pixels. gdk-pixbuf allocates whatever is claimed,
 * and its newer loaders cannot be stopped once they have begun, so the claims are read here first.
 */
#pragma once

#include "core/error.h"

typedef struct {
  gint64 width, height;
} MwPictureSize;

/* gdk-pixbuf's name for the kind of picture that @bytes begin like, or NULL. Not for PNG. */
const char *mw_pixbuf_type (GBytes *bytes);

/* For a file of such a kind. False if it is damaged in a way that the loader would overlook, or
 * find only after allocating. */
bool mw_pixbuf_claimed_size (GBytes *bytes, MwPictureSize *size);

/* Where the byte lies that a loader must not be given, or 0. One byte of white space ends a PNM
 * header, so one whose lines end in CR LF would shift all its pixels. */
size_t mw_pixbuf_spare_byte (GBytes *bytes);

/* The number in a field of a TIFF file's first directory, which is also the layout of Exif data;
 * or 0. */
guint32 mw_tiff_field (GBytes *bytes, int tag);
