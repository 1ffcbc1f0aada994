/* The public API. The layers below assert their arguments, so every one is checked here.
 * A MazewrightMap is an MwMap under a name that hides its fields. */
#include "lib/mazewright.h"

#include "generate/generate.h"
#include "map/cells/tiles.h"
#include "map/glyph.h"
#include "map/raw.h"
#include "measure/path.h"

/* Far more than any recipe needs. Parsing copies the text, by means that cannot report failure. */
enum { LONGEST_RECIPE = 1 << 16 };

static const MwMap *
inner (const MazewrightMap *map)
{
  return (const MwMap *) map;
}

static bool
contains (const MazewrightMap *map, int x, int y)
{
  return map && mw_map_contains (inner (map), x, y);
}

static MazewrightPoint
point_at (const MwMap *map, MwPos pos)
{
  return (MazewrightPoint){ mw_map_x (map, pos), mw_map_y (map, pos) };
}

const char *
mazewright_version (void)
{
  return MW_VERSION;
}

const char *
mazewright_status_text (MazewrightStatus status)
{
  switch (status) {
  case MAZEWRIGHT_OK:
    return "No error.";
  case MAZEWRIGHT_ERROR_ARGUMENT:
    return "An argument is NULL or out of range.";
  case MAZEWRIGHT_ERROR_RECIPE:
    return "The recipe is not valid.";
  case MAZEWRIGHT_ERROR_MEMORY:
    return "There is not enough memory.";
  case MAZEWRIGHT_ERROR_SHORT_BUFFER:
    return "The buffer is too small for the map.";
  case MAZEWRIGHT_ERROR_NO_PATH:
    return "There is no path between these tiles.";
  }
  return "Unknown status.";
}

/* Copies as many whole characters of @text as fit. NULL stands for the status's own text. */
static MazewrightStatus
report (MazewrightStatus status, const char *text, char *message, size_t size)
{
  if (!message || size == 0)
    return status;
  if (g_strlcpy (message, text ? text : mazewright_status_text (status), size) >= size) {
    const char *end;
    g_utf8_validate (message, -1, &end);
    message[end - message] = '\0';
  }
  return status;
}

MazewrightStatus
mazewright_map_new (const char *recipe, MazewrightMap **map, char *message, size_t message_size)
{
  if (map)
    *map = NULL;
  if (!recipe || !map)
    return report (MAZEWRIGHT_ERROR_ARGUMENT, NULL, message, message_size);
  if (strnlen (recipe, LONGEST_RECIPE) == LONGEST_RECIPE)
    return report (MAZEWRIGHT_ERROR_RECIPE, "The recipe is too long.", message, message_size);
  if (!mw_has_spare_memory (0))
    return report (MAZEWRIGHT_ERROR_MEMORY, NULL, message, message_size);

  g_autoptr (GError) error = NULL;
  MwRecipe parsed;
  g_autoptr (MwMap) made =
    mw_recipe_parse (recipe, &parsed, NULL, &error) ? mw_generate (&parsed, NULL, &error) : NULL;
  if (made)
    *map = (MazewrightMap *) mw_map_as_tiles (made, NULL, &error);
  if (*map)
    return report (MAZEWRIGHT_OK, "", message, message_size);
  bool memory = g_error_matches (error, MW_ERROR, MW_ERROR_MEMORY);
  return report (memory ? MAZEWRIGHT_ERROR_MEMORY : MAZEWRIGHT_ERROR_RECIPE, error->message,
                 message, message_size);
}

void
mazewright_map_free (MazewrightMap *map)
{
  if (map)
    mw_map_unref ((MwMap *) map);
}

const char *
mazewright_map_recipe (const MazewrightMap *map)
{
  return map ? inner (map)->recipe : NULL;
}

int
mazewright_map_width (const MazewrightMap *map)
{
  return map ? inner (map)->width : 0;
}

int
mazewright_map_height (const MazewrightMap *map)
{
  return map ? inner (map)->height : 0;
}

MazewrightPoint
mazewright_map_start (const MazewrightMap *map)
{
  return map ? point_at (inner (map), inner (map)->start) : (MazewrightPoint){ -1, -1 };
}

MazewrightPoint
mazewright_map_goal (const MazewrightMap *map)
{
  return map ? point_at (inner (map), inner (map)->goal) : (MazewrightPoint){ -1, -1 };
}

MazewrightTile
mazewright_map_tile (const MazewrightMap *map, int x, int y)
{
  if (!contains (map, x, y))
    return MAZEWRIGHT_TILE_NONE;
  MwTile tile = mw_map_row (inner (map), y)[x];
  if (!mw_tile_is_open (tile))
    return MAZEWRIGHT_TILE_WALL;
  if (mw_tile_is_door (tile))
    return MAZEWRIGHT_TILE_DOOR;
  return mw_tile_is_room (tile) ? MAZEWRIGHT_TILE_ROOM : MAZEWRIGHT_TILE_PATH;
}

char
mazewright_map_character (const MazewrightMap *map, int x, int y)
{
  if (!contains (map, x, y))
    return '\0';
  return mw_glyph_at (inner (map), mw_map_pos (inner (map), x, y));
}

int
mazewright_map_room_count (const MazewrightMap *map)
{
  return map ? (int) inner (map)->rooms->len : 0;
}

MazewrightStatus
mazewright_map_room (const MazewrightMap *map, int index, MazewrightRectangle *room)
{
  if (!room || index < 0 || index >= mazewright_map_room_count (map))
    return MAZEWRIGHT_ERROR_ARGUMENT;
  const MwRoom *found = &g_array_index (inner (map)->rooms, MwRoom, index);
  *room = (MazewrightRectangle){ found->x, found->y, found->width, found->height };
  return MAZEWRIGHT_OK;
}

/* A mask of one lock, or of none, as the API counts it. */
static int
lock_number (guint locks)
{
  return locks ? mw_first_lock (locks) + 1 : 0;
}

MazewrightDoor
mazewright_map_door (const MazewrightMap *map, int x, int y, int *lock)
{
  static const guint8 doors[MW_TILE_LIMIT] = {
    [MW_TILE_DOORWAY] = MAZEWRIGHT_DOOR_DOORWAY,    [MW_TILE_DOOR_OPEN] = MAZEWRIGHT_DOOR_OPEN,
    [MW_TILE_DOOR_BROKEN] = MAZEWRIGHT_DOOR_BROKEN, [MW_TILE_DOOR_CLOSED] = MAZEWRIGHT_DOOR_CLOSED,
    [MW_TILE_DOOR_LOCKED] = MAZEWRIGHT_DOOR_LOCKED, [MW_TILE_DOOR_JAMMED] = MAZEWRIGHT_DOOR_JAMMED,
    [MW_TILE_DOOR_SECRET] = MAZEWRIGHT_DOOR_SECRET,
  };
  MwTile tile = contains (map, x, y) ? mw_map_row (inner (map), y)[x] : MW_TILE_WALL;
  if (lock)
    *lock = lock_number (mw_tiles[tile].needs);
  return mw_tiles[tile].needs ? MAZEWRIGHT_DOOR_KEYED : doors[tile];
}

int
mazewright_map_thing_count (const MazewrightMap *map)
{
  return map ? (int) inner (map)->things->len : 0;
}

MazewrightStatus
mazewright_map_thing (const MazewrightMap *map, int index, MazewrightThing *thing)
{
  static const guint8 kinds[MW_THING_COUNT] = {
    [MW_THING_STAIRS_UP] = MAZEWRIGHT_THING_STAIRS_UP,
    [MW_THING_STAIRS_DOWN] = MAZEWRIGHT_THING_STAIRS_DOWN,
    [MW_THING_TRAP] = MAZEWRIGHT_THING_TRAP,
    [MW_THING_GOLD] = MAZEWRIGHT_THING_GOLD,
    [MW_THING_ITEM] = MAZEWRIGHT_THING_ITEM,
    [MW_THING_MONSTER] = MAZEWRIGHT_THING_MONSTER,
  };
  if (!thing || index < 0 || index >= mazewright_map_thing_count (map))
    return MAZEWRIGHT_ERROR_ARGUMENT;
  const MwThing *found = &g_array_index (inner (map)->things, MwThing, index);
  int lock = lock_number (mw_things[found->kind].opens);
  *thing =
    (MazewrightThing){ point_at (inner (map), found->pos),
                       lock ? MAZEWRIGHT_THING_KEY : kinds[found->kind], lock, found->letter };
  return MAZEWRIGHT_OK;
}

static MazewrightStatus
find_path (const MwMap *map, MwPos from, MwPos to, MazewrightPoint **path, size_t *count)
{
  if (!mw_map_is_open (map, from) || !mw_map_is_open (map, to))
    return MAZEWRIGHT_ERROR_NO_PATH;
  g_autofree MwPath *found =
    mw_has_spare_memory (0) ? mw_path_find (map, from, to, NULL, NULL) : NULL;
  if (!found)
    return MAZEWRIGHT_ERROR_MEMORY;
  if (found->length < 0)
    return MAZEWRIGHT_ERROR_NO_PATH;
  *path = mw_alloc_raw (found->length + 1, sizeof **path, NULL);
  if (!*path)
    return MAZEWRIGHT_ERROR_MEMORY;
  *count = found->length + 1;
  for (size_t i = 0; i < *count; i++)
    (*path)[i] = point_at (map, found->tiles[i]);
  return MAZEWRIGHT_OK;
}

MazewrightStatus
mazewright_map_path (const MazewrightMap *map, MazewrightPoint from, MazewrightPoint to,
                     MazewrightPoint **path, size_t *count)
{
  if (path)
    *path = NULL;
  if (count)
    *count = 0;
  if (!path || !count || !contains (map, from.x, from.y) || !contains (map, to.x, to.y))
    return MAZEWRIGHT_ERROR_ARGUMENT;
  return find_path (inner (map), mw_map_pos (inner (map), from.x, from.y),
                    mw_map_pos (inner (map), to.x, to.y), path, count);
}

void
mazewright_path_free (MazewrightPoint *path)
{
  g_free (path);
}

static MazewrightStatus
fill (const MwMap *map, void (*fill_row) (const MwMap *, int, guint8 *), size_t row_size,
      unsigned char *buffer, size_t size)
{
  if (!map || !buffer)
    return MAZEWRIGHT_ERROR_ARGUMENT;
  if (size < row_size * map->height)
    return MAZEWRIGHT_ERROR_SHORT_BUFFER;
  for (int y = 0; y < map->height; y++)
    fill_row (map, y, buffer + y * row_size);
  return MAZEWRIGHT_OK;
}

MazewrightStatus
mazewright_map_fill_bytes (const MazewrightMap *map, unsigned char *buffer, size_t size)
{
  size_t row_size = MAZEWRIGHT_BYTES_SIZE (mazewright_map_width (map), 1);
  return fill (inner (map), mw_raw_bytes_row, row_size, buffer, size);
}

MazewrightStatus
mazewright_map_fill_bits (const MazewrightMap *map, unsigned char *buffer, size_t size)
{
  size_t row_size = MAZEWRIGHT_BITS_SIZE (mazewright_map_width (map), 1);
  return fill (inner (map), mw_raw_bits_row, row_size, buffer, size);
}
