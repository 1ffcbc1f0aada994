/* A photograph in a maze's walls: a small grey copy, and how it lies under the map. It is counted
 * by references, and never changed once shared. It always covers the whole map.
 */
#pragma once

#include "core/memory.h"

enum { MW_MOST_PHOTO_SIDE = 360, MW_PHOTO_WHITE = 63, MW_MOST_PHOTO_ZOOM = 400 };

typedef struct {
  int zoom; /* in percent: at 100 the picture just covers the map */
  int x, y; /* the point to lie in the map's middle, in thousandths of the picture's sides */
} MwPhotoView;

#define MW_WHOLE_PHOTO ((MwPhotoView){ 100, 500, 500 })

typedef struct {
  int width, height;
  MwPhotoView view;
  guint8 *pixels; /* in reading order, from 0 for black to MW_PHOTO_WHITE; all views share them */
} MwPhoto;

/* Black. Each side is 1 to MW_MOST_PHOTO_SIDE. */
MwPhoto *mw_photo_new (int width, int height);
MwPhoto *mw_photo_with_view (const MwPhoto *photo, MwPhotoView view);
MwPhoto *mw_photo_ref (MwPhoto *photo);
void mw_photo_unref (MwPhoto *photo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPhoto, mw_photo_unref)

/* Either may be NULL. */
bool mw_photo_equal (const MwPhoto *a, const MwPhoto *b);

/* As text: ZOOM,X,Y,WIDTH,HEIGHT,PIXELS, with one digit of base 64 a pixel. */
MwPhoto *mw_photo_parse (const char *text, GError **error);
void mw_photo_append (GString *text, const MwPhoto *photo);

/* Reads ZOOM,X,Y alone. */
bool mw_photo_view_parse (const char *text, MwPhotoView *view, GError **error);

/* The photograph as it lies under a map, with one value for each square of `step` tiles. */
enum { MW_SAMPLE_WHITE = MW_PHOTO_WHITE * 64 };
typedef struct {
  int columns, rows, step;
  int values[];
} MwPhotoSamples;

/* For a map of @width by @height tiles. Each value is the mean of the @span by @span tiles round
 * it. It uses only integers, since it may shape a maze. For g_free(). */
MwPhotoSamples *mw_photo_sample (const MwPhoto *photo, int width, int height, int span);
