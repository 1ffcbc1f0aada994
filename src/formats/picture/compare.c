/* The theme is not recorded, so the commonest colours of wall and of floor stand in for it. A tile
 * has been painted over if it has nearly the colour of the other kind. A tile is judged by its
 * middle, except that inked rock is judged by the line along each side that faces the floor. */
#include "formats/picture/compare.h"

#include "render/inked.h"
#include "render/numbers.h"

enum { WALL, FLOOR, UNKNOWN, KINDS, COLOURS = 1 << 12 /* four bits each of red, green and blue */ };

typedef struct {
  const MwMap *map;
  int scale;
  bool inked;
  GArray *numbers;           /* MwPos: where one stands, or stood in release 1 */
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

static GArray *
list_numbers (const MwMap *map)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (MwPos));
  for (guint i = 0; mw_map_is_level (map) && i < map->rooms->len; i++) {
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
    MwPos places[] = { mw_number_place (map, room), mw_number_usual_place (map, room) };
    g_array_append_vals (numbers, places, G_N_ELEMENTS (places));
  }
  return numbers;
}

/* A tile that may bear a symbol or a room's number can have any colour. */
static void
sort_row (Census *census, int y)
{
  const MwMap *map = census->map;
  const guint8 *tiles = mw_map_row (map, y);
  for (int x = 0; x < map->width; x++)
    census->kinds[x] =
      mw_tile_is_door (tiles[x]) || mw_tiles[tiles[x]].vein || tiles[x] == MW_TILE_OUTSIDE
        ? UNKNOWN
        : mw_tile_is_open (tiles[x]);
  excuse (census, map->start, y);
  excuse (census, map->goal, y);
  guint end = mw_map_things_from (map, mw_map_pos (map, 0, y + 1));
  for (guint i = mw_map_things_from (map, mw_map_pos (map, 0, y)); i < end; i++)
    excuse (census, g_array_index (map->things, MwThing, i).pos, y);
  for (guint i = 0; i < census->numbers->len; i++)
    for (int k = 0; k < 4; k++)
      excuse (census, g_array_index (census->numbers, MwPos, i) - k % 2 - k / 2 * map->stride, y);
}

static void
count_pixel (Census *census, int kind, const guint8 *pixel)
{
  int colour =
    pixel[3] < 128 ? COLOURS - 1 : (pixel[0] >> 4) << 8 | (pixel[1] >> 4) << 4 | pixel[2] >> 4;
  census->counts[kind][colour]++;
}

/* @pixels is row @row of the tile at @pos. */
static void
count_outline (Census *census, MwPos pos, int row, const guint8 *pixels)
{
  const MwMap *map = census->map;
  int last = census->scale - 1, middle = last / 2;
  const int rows[4] = { 0, middle, last, middle }, columns[4] = { middle, last, middle, 0 };
  for (int way = 0; way < 4; way++)
    if (row == rows[way] && mw_map_is_open (map, pos + map->step[way])
        && !mw_inked_is_column (map, pos))
      count_pixel (census, WALL, pixels + (size_t) 4 * columns[way]);
}

static bool
count_row (void *data, int y, const guint8 *pixels, G_GNUC_UNUSED GError **error)
{
  Census *census = data;
  size_t scale = census->scale, middle = (scale - 1) / 2, row = y % scale;
  if (row == 0)
    sort_row (census, y / census->scale);
  if (row != middle && !(census->inked && (row == 0 || row == scale - 1)))
    return true;
  for (int x = 0; x < census->map->width; x++)
    if (census->inked && census->kinds[x] == WALL)
      count_outline (census, mw_map_pos (census->map, x, y / census->scale), (int) row,
                     pixels + 4 * scale * x);
    else if (row == middle)
      count_pixel (census, census->kinds[x], pixels + 4 * (x * scale + middle));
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
mw_png_shows_map (GBytes *bytes, const MwMap *map, const MwPngHeader *header, bool *same,
                  GCancellable *cancellable, GError **error)
{
  g_autofree Census *census = g_new0 (Census, 1);
  census->map = map;
  census->scale = header->width / map->width;
  census->inked = header->inked;
  g_autoptr (GArray) numbers = list_numbers (map);
  census->numbers = numbers;
  if (!mw_png_decode (bytes, &(MwPixelSink){ NULL, count_row, census, cancellable }, error))
    return false;
  *same = kinds_keep_apart (census);
  return true;
}
