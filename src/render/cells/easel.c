/* An arc is cut into chords that stray less than a tenth of a pixel. A fill notes where the edges
 * cross each row of pixels, and sets those between. A stroke gives each pixel near it a coverage by
 * its distance, and a mask keeps the greatest. All coordinates here count from the clip's corner.
 */
#include "render/cells/easel.h"

#include <math.h>

enum { MOST_CROSSINGS = 15 };

typedef struct {
  int count, columns[MOST_CROSSINGS]; /* in rising order */
} Crossings;

struct MwEasel {
  guint32 *pixels;
  size_t stride;
  int width, height;
  double scale, x, y;
  Crossings *rows;
  int first_row, end_row; /* those that have any */
  guint8 *mask;
  int left, top, right, bottom; /* the mask is 0 beyond these */
};

static void
forget_extent (MwEasel *easel)
{
  easel->left = easel->width;
  easel->top = easel->height;
  easel->right = easel->bottom = 0;
}

MwEasel *
mw_easel_new (cairo_surface_t *image, const MwView *view, cairo_rectangle_int_t clip)
{
  size_t stride = cairo_image_surface_get_stride (image) / 4;
  MwEasel *easel = g_new (MwEasel, 1);
  *easel = (MwEasel){
    .pixels = (guint32 *) cairo_image_surface_get_data (image) + clip.y * stride + clip.x,
    .stride = stride,
    .width = clip.width,
    .height = clip.height,
    .scale = view->scale,
    .x = view->x - clip.x - 0.5, /* so that the middles of pixels are whole numbers */
    .y = view->y - clip.y - 0.5,
    .rows = g_new0 (Crossings, clip.height),
    .first_row = clip.height,
    .mask = g_malloc0_n (clip.width, clip.height),
  };
  forget_extent (easel);
  return easel;
}

void
mw_easel_free (MwEasel *easel)
{
  g_free (easel->rows);
  g_free (easel->mask);
  g_free (easel);
}

static inline MwMapPoint
to_pixels (const MwEasel *easel, MwMapPoint point)
{
  return (MwMapPoint){ easel->x + point.x * easel->scale, easel->y + point.y * easel->scale };
}

static inline int
count_chords (const MwEasel *easel, const MwMeshSide *line)
{
  double sweep = line->to_angle - line->from_angle;
  double square = sweep * sweep * line->radius * easel->scale * 1.6;
  return square < 1 ? 1 : (int) sqrt (square) + 1;
}

/* Where chord number @chord of @chords ends, counting from 1. */
static inline MwMapPoint
end_of_chord (const MwEasel *easel, const MwMeshSide *line, int chord, int chords)
{
  if (chord == chords)
    return to_pixels (easel, line->to);
  double angle = line->from_angle + (line->to_angle - line->from_angle) * chord / chords;
  return to_pixels (easel, (MwMapPoint){ line->centre.x + line->radius * cos (angle),
                                         line->centre.y + line->radius * sin (angle) });
}

/* The first whole number past @at, within 0 and @limit. */
static inline int
first_past (double at, int limit)
{
  int past = (int) (at + 1);
  return CLAMP (past, 0, limit);
}

/* Always from the top, so that both cells of an edge round it alike. */
static inline void
cross_rows (MwEasel *easel, MwMapPoint a, MwMapPoint b)
{
  MwMapPoint high = a.y < b.y ? a : b, low = a.y < b.y ? b : a;
  int first = first_past (high.y, easel->height), end = first_past (low.y, easel->height);
  if (first == end)
    return;
  double slope = (low.x - high.x) / (low.y - high.y);
  easel->first_row = MIN (easel->first_row, first);
  easel->end_row = MAX (easel->end_row, end);
  for (int y = first; y < end; y++) {
    Crossings *row = &easel->rows[y];
    int column = first_past (high.x + (y - high.y) * slope, easel->width);
    int at = MIN (row->count, MOST_CROSSINGS - 1);
    row->count = at + 1;
    for (; at > 0 && row->columns[at - 1] > column; at--)
      row->columns[at] = row->columns[at - 1];
    row->columns[at] = column;
  }
}

void
mw_easel_bound (MwEasel *easel, const MwMeshSide *line)
{
  MwMapPoint from = to_pixels (easel, line->from);
  for (int chord = 1, chords = count_chords (easel, line); chord <= chords; chord++) {
    MwMapPoint to = end_of_chord (easel, line, chord, chords);
    cross_rows (easel, from, to);
    from = to;
  }
}

void
mw_easel_fill (MwEasel *easel, MwColour colour)
{
  for (int y = easel->first_row; y < easel->end_row; y++) {
    Crossings *row = &easel->rows[y];
    guint32 *pixels = easel->pixels + y * easel->stride;
    for (int i = 1; i < row->count; i += 2)
      for (int x = row->columns[i - 1], end = row->columns[i]; x < end; x++)
        pixels[x] = 0xff000000 | colour;
    row->count = 0;
  }
  easel->first_row = easel->height;
  easel->end_row = 0;
}

/* A line finer than a pixel is drawn one pixel wide, and fainter. */
G_ALWAYS_INLINE static inline void
cover_chord (MwEasel *easel, MwMapPoint a, MwMapPoint b, double width, double growth)
{
  double reach = MAX (width + MAX (growth, 0), 1) / 2 + 0.5;
  int left = first_past (MIN (a.x, b.x) - reach, easel->width),
      right = first_past (MAX (a.x, b.x) + reach, easel->width),
      top = first_past (MIN (a.y, b.y) - reach, easel->height),
      bottom = first_past (MAX (a.y, b.y) + reach, easel->height);
  easel->left = MIN (easel->left, left);
  easel->top = MIN (easel->top, top);
  easel->right = MAX (easel->right, right);
  easel->bottom = MAX (easel->bottom, bottom);
  float across = (float) (b.x - a.x), down = (float) (b.y - a.y);
  float square = across * across + down * down, inverse = 1 / (square + 1e-9F);
  float edge = (float) MAX (width, 1) / 2 + 0.5F, strength = 255 * (float) MIN (width, 1);
  float more_edge = (float) (MAX (width + growth, 1) - MAX (width, 1)) / 2;
  float more_strength = 255 * (float) MIN (width + growth, 1) - strength;
  /* Of a long slanting line, each row has only a part. */
  bool slants = right - left > 8 && fabsf (down) > 1;
  double slope = slants ? across / down : 0;
  double spread = slants ? reach * sqrtf (square) / fabsf (down) : 0;
  for (int y = top; y < bottom; y++) {
    guint8 *mask = easel->mask + (size_t) y * easel->width;
    float dy = (float) (y - a.y);
    int first = slants ? MAX (first_past (a.x + dy * slope - spread, right), left) : left;
    int end = slants ? first_past (a.x + dy * slope + spread, right) : right;
    float dx = (float) (first - a.x);
    for (int x = first; x < end; x++, dx++) {
      /* Clamped by way of absolute values, since a branch here could not be foreseen. */
      float along = (dx * across + dy * down) * inverse;
      along = (fabsf (along) - fabsf (along - 1) + 1) / 2;
      float off_x = dx - along * across, off_y = dy - along * down;
      float depth =
        (growth != 0 ? edge + along * more_edge : edge) - sqrtf (off_x * off_x + off_y * off_y);
      float ink = growth != 0 ? strength + along * more_strength : strength;
      int cover = (int) ((fabsf (depth) - fabsf (depth - 1) + 1) / 2 * ink + 0.5F);
      mask[x] = MAX (mask[x], cover);
    }
  }
}

void
mw_easel_stroke (MwEasel *easel, const MwMeshSide *line, double width)
{
  MwMapPoint from = to_pixels (easel, line->from);
  for (int chord = 1, chords = count_chords (easel, line); chord <= chords; chord++) {
    MwMapPoint to = end_of_chord (easel, line, chord, chords);
    cover_chord (easel, from, to, width, 0);
    from = to;
  }
}

void
mw_easel_taper (MwEasel *easel, const MwMeshSide *line, double first, double last)
{
  cover_chord (easel, to_pixels (easel, line->from), to_pixels (easel, line->to), first,
               last - first);
}

/* Two channels are mixed at a time, each with a byte to spare above it. */
void
mw_easel_ink (MwEasel *easel, MwColour colour)
{
  guint32 red_blue = colour & 0xff00ff, alpha_green = 0xff0000 | (colour >> 8 & 0xff);
  for (int y = easel->top; y < easel->bottom; y++) {
    guint8 *restrict mask = easel->mask + (size_t) y * easel->width;
    guint32 *restrict pixels = easel->pixels + y * easel->stride;
    for (int x = easel->left, end = easel->right; x < end; x++) {
      guint32 part = mask[x] + (mask[x] >> 7), rest = 256 - part;
      pixels[x] = (((pixels[x] & 0xff00ff) * rest + red_blue * part) >> 8 & 0xff00ff)
                  | (((pixels[x] >> 8 & 0xff00ff) * rest + alpha_green * part) & 0xff00ff00);
      mask[x] = 0;
    }
  }
  forget_extent (easel);
}
