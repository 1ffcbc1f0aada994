/* The theme is not recorded, so the commonest colours of wall and of floor stand in for it. A tile
 * has been painted over if it has nearly the colour of the other kind. */
#include "formats/picture/compare.h"

#include "formats/picture/pixels.h"
#include "render/symbol.h"

enum { WALL, FLOOR, UNKNOWN, KINDS, COLOURS = 1 << 12 /* four bits each of red, green and blue */ };

typedef struct {
  const MwMap *map;
  int scale;
  guint8 kinds[MW_MAX_SIDE]; /* of the current row */
  int counts[KINDS][COLOURS];
} Census;

static void
excuse (Census *census, MwPos pos, int y)
{
  int x = pos - mw_map_pos (census->map, 0, y);
  if (x >= 0 && x < census->map->width)
    census->kinds[x] = UNKNOWN;
}

/* A tile that may bear a symbol or a room's number can have any colour. */
static void
sort_row (Census *census, int y)
{
  const MwMap *map = census->map;
  const guint8 *tiles = mw_map_row (map, y);
  for (int x = 0; x < map->width; x++)
    census->kinds[x] =
      mw_tile_is_door (tiles[x]) || mw_tiles[tiles[x]].vein ? UNKNOWN : mw_tile_is_open (tiles[x]);
  excuse (census, map->start, y);
  excuse (census, map->goal, y);
  guint end = mw_map_things_from (map, mw_map_pos (map, 0, y + 1));
  for (guint i = mw_map_things_from (map, mw_map_pos (map, 0, y)); i < end; i++)
    excuse (census, g_array_index (map->things, MwThing, i).pos, y);
  for (guint i = 0; mw_map_is_level (map) && i < map->rooms->len; i++) {
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
    if (y == mw_number_y (room) || y == mw_number_y (room) - 1)
      for (int x = mw_number_x (room) - 1; x <= mw_number_x (room); x++)
        excuse (census, mw_map_pos (map, x, y), y);
  }
}

static bool
count_row (void *data, int y, const guint8 *pixels, G_GNUC_UNUSED GError **error)
{
  Census *census = data;
  size_t scale = census->scale, middle = (scale - 1) / 2;
  if (y % scale != middle)
    return true;
  sort_row (census, y / census->scale);
  for (int x = 0; x < census->map->width; x++) {
    const guint8 *pixel = pixels + 4 * (x * scale + middle);
    int colour =
      pixel[3] < 128 ? COLOURS - 1 : (pixel[0] >> 4) << 8 | (pixel[1] >> 4) << 4 | pixel[2] >> 4;
    census->counts[census->kinds[x]][colour]++;
  }
  return true;
}

static int
distance (int a, int b)
{
  int most = 0;
  for (int shift = 0; shift < 12; shift += 4)
    most = MAX (most, abs ((a >> shift & 15) - (b >> shift & 15)));
  return most;
}

static bool
kinds_keep_apart (const Census *census)
{
  int usual[2] = { 0, 0 };
  for (int kind = WALL; kind <= FLOOR; kind++)
    for (int colour = 0; colour < COLOURS; colour++)
      if (census->counts[kind][colour] > census->counts[kind][usual[kind]])
        usual[kind] = colour;
  int apart = distance (usual[WALL], usual[FLOOR]);
  for (int kind = WALL; kind <= FLOOR; kind++)
    for (int colour = 0; colour < COLOURS; colour++)
      if (census->counts[kind][colour] && 3 * distance (colour, usual[!kind]) <= apart)
        return false;
  return true;
}

bool
mw_png_shows_map (GBytes *bytes, const MwMap *map, int scale, bool *same, GCancellable *cancellable,
                  GError **error)
{
  g_autofree Census *census = g_new0 (Census, 1);
  census->map = map;
  census->scale = scale;
  if (!mw_png_decode (bytes, &(MwPixelSink){ NULL, count_row, census, cancellable }, error))
    return false;
  *same = kinds_keep_apart (census);
  return true;
}
