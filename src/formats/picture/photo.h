/* A picture file as the small grey copy that a design keeps. */
#pragma once

#include "map/photo.h"

/* @path is "-" for standard input. An error's message names the file. */
MwPhoto *mw_photo_from_file (const char *path, GCancellable *cancellable, GError **error);

MwPhoto *mw_photo_from_bytes (GBytes *bytes, GCancellable *cancellable, GError **error);
