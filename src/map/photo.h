/* A photograph in a maze's walls: a small grey copy, and how it lies under the map. It is counted
 * by references, and never changed once shared. It always covers the whole map.
 */
#pragma once

#include "core/param.h"

enum { MW_MOST_PHOTO_SIDE = 360, MW_PHOTO_WHITE = 63 };

/* How it lies, in percent. At a zoom of 100 it just covers the map. At an X of 0 the map shows its
 * left end, and at 100 its right. */
enum { MW_PHOTO_ZOOM, MW_PHOTO_X, MW_PHOTO_Y, MW_PHOTO_VIEWS };
extern const MwParam mw_photo_params[MW_PHOTO_VIEWS];

typedef struct {
  int width, height;
  int view[MW_PHOTO_VIEWS];
  guint8 *pixels; /* in reading order, from 0 for black to MW_PHOTO_WHITE; copies share them */
} MwPhoto;

/* Black. Each side is 1 to MW_MOST_PHOTO_SIDE. */
MwPhoto *mw_photo_new (int width, int height);
/* For the caller to change its view. */
MwPhoto *mw_photo_copy (const MwPhoto *photo);
MwPhoto *mw_photo_ref (MwPhoto *photo);
void mw_photo_unref (MwPhoto *photo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPhoto, mw_photo_unref)

/* Either may be NULL. */
bool mw_photo_equal (const MwPhoto *a, const MwPhoto *b);

/* As text: ZOOM,X,Y,WIDTH,HEIGHT,PIXELS, with one digit of URL-safe base 64 a pixel. */
MwPhoto *mw_photo_parse (const char *text, GError **error);
void mw_photo_append (GString *text, const MwPhoto *photo);

/* The photograph as it lies under a map, with one value for each square of `step` tiles. */
enum { MW_SAMPLE_WHITE = MW_PHOTO_WHITE * 64 };
typedef struct {
  int columns, rows, step;
  int values[];
} MwPhotoSamples;

/* For a map of @width by @height tiles. Each value is the mean of the @span by @span tiles round
 * it. It uses only integers, since it may shape a maze. For g_free(). */
MwPhotoSamples *mw_photo_sample (const MwPhoto *photo, int width, int height, int span);
