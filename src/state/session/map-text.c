#include "state/session/map-text.h"

#include "core/stored-file.h"
#include "generate/design.h"

#define GROUP MW_MAP_GROUP
enum { ROOM_FIELDS = 4, THING_FIELDS = 4 };

/* The numbers of a map come in three lists. */
typedef enum { SHAPE, ROOMS, THINGS, LISTS } List;
static const char *const keys[LISTS] = { "Shape", "Rooms", "Things" };

typedef struct {
  int width, height, style, places[3][2], farthest_distance;
} Shape;

static void
add_numbers (GString *text, const int *numbers, size_t count)
{
  for (size_t i = 0; i < count; i++)
    g_string_append_printf (text, "%d;", numbers[i]);
}

static char *
list_text (const MwMap *map, List list)
{
  GString *text = g_string_new (NULL);
  if (list == SHAPE) {
    const MwPos places[] = { map->start, map->goal, map->farthest };
    add_numbers (text, (int[]){ map->width, map->height, map->style }, 3);
    for (int i = 0; i < 3; i++)
      add_numbers (text, (int[]){ mw_map_x (map, places[i]), mw_map_y (map, places[i]) }, 2);
    add_numbers (text, &map->farthest_distance, 1);
  }
  for (guint i = 0; list == ROOMS && i < map->rooms->len; i++) {
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
    add_numbers (text, (int[]){ room->x, room->y, room->width, room->height }, ROOM_FIELDS);
  }
  for (guint i = 0; list == THINGS && i < map->things->len; i++) {
    const MwThing *thing = &g_array_index (map->things, MwThing, i);
    int x = mw_map_x (map, thing->pos), y = mw_map_y (map, thing->pos);
    add_numbers (text, (int[]){ x, y, thing->kind, (guchar) thing->letter }, THING_FIELDS);
  }
  return g_string_free (text, FALSE);
}

char *
mw_map_identity (const MwMap *map)
{
  if (map->recipe)
    return mw_map_design_text (map);
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  for (List list = SHAPE; list < LISTS; list++) {
    g_autofree char *text = list_text (map, list);
    g_checksum_update (sum, (const guchar *) text, (gssize) strlen (text) + 1);
  }
  for (int y = 0; y < map->height; y++)
    g_checksum_update (sum, mw_map_row (map, y), map->width);
  return g_strconcat ("sha256:", g_checksum_get_string (sum), NULL);
}

void
mw_map_text_write (const MwMap *map, GKeyFile *file)
{
  for (List list = SHAPE; list < LISTS; list++) {
    g_autofree char *text = list_text (map, list);
    g_key_file_set_value (file, GROUP, keys[list], text);
  }
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (zlib));
  for (int y = 0; y < map->height; y++)
    g_output_stream_write_all (stream, mw_map_row (map, y), map->width, NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  GMemoryOutputStream *packed = G_MEMORY_OUTPUT_STREAM (memory);
  g_autofree char *tiles = g_base64_encode (g_memory_output_stream_get_data (packed),
                                            g_memory_output_stream_get_data_size (packed));
  g_key_file_set_value (file, GROUP, "Tiles", tiles);
}

static bool
read_tiles (GKeyFile *file, MwMap *map)
{
  g_autofree char *text = g_key_file_get_value (file, GROUP, "Tiles", NULL);
  gsize length = 0;
  if (!text || strlen (text) < 2)
    return false;
  const guchar *packed = g_base64_decode_inplace (text, &length);
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autoptr (GInputStream) memory =
    g_memory_input_stream_new_from_data (packed, (gssize) length, NULL);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (memory, G_CONVERTER (zlib));
  for (int y = 0; y < map->height; y++) {
    guint8 *row = mw_map_row (map, y);
    if (!g_input_stream_read_all (stream, row, map->width, &length, NULL, NULL)
        || length != (gsize) map->width)
      return false;
    for (int x = 0; x < map->width; x++)
      if (!mw_tile_exists (row[x]))
        return false;
  }
  return true;
}

static bool
read_places (const Shape *shape, MwMap *map)
{
  MwPos *const places[] = { &map->start, &map->goal, &map->farthest };
  for (int i = 0; i < 3; i++) {
    int x = shape->places[i][0], y = shape->places[i][1];
    if (!mw_map_contains (map, x, y) || !mw_map_is_open (map, mw_map_pos (map, x, y)))
      return false;
    *places[i] = mw_map_pos (map, x, y);
  }
  map->style = shape->style;
  map->farthest_distance = shape->farthest_distance;
  return shape->style >= 0 && shape->style < MW_STYLE_COUNT;
}

static bool
read_rooms (GKeyFile *file, MwMap *map)
{
  gsize count = 0;
  g_autofree int *list = g_key_file_get_integer_list (file, GROUP, keys[ROOMS], &count, NULL);
  for (gsize i = 0; i + ROOM_FIELDS <= count; i += ROOM_FIELDS) {
    MwRoom room = { .x = list[i], .y = list[i + 1], .width = list[i + 2], .height = list[i + 3] };
    if (!mw_map_contains (map, room.x, room.y) || room.width < 1 || room.height < 1
        || room.width > map->width - room.x || room.height > map->height - room.y)
      return false;
    g_array_append_val (map->rooms, room);
  }
  return true;
}

static bool
read_things (GKeyFile *file, MwMap *map)
{
  gsize count = 0;
  g_autofree int *list = g_key_file_get_integer_list (file, GROUP, keys[THINGS], &count, NULL);
  for (gsize i = 0; i + THING_FIELDS <= count; i += THING_FIELDS) {
    int x = list[i], y = list[i + 1], kind = list[i + 2];
    if (!mw_map_contains (map, x, y) || kind < 0 || kind >= MW_THING_COUNT)
      return false;
    MwThing thing = { mw_map_pos (map, x, y), kind, (char) list[i + 3] };
    g_array_append_val (map->things, thing);
  }
  mw_map_sort_things (map);
  mw_map_index_locks (map);
  return true;
}

/* Only what could do harm is checked here: the caller compares the map's identity. */
MwMap *
mw_map_text_read (GKeyFile *file, GError **error)
{
  gsize count = 0;
  g_autofree int *list = g_key_file_get_integer_list (file, GROUP, keys[SHAPE], &count, NULL);
  Shape shape = { 0 };
  if (count * sizeof *list == sizeof shape)
    memcpy (&shape, list, sizeof shape);
  if (MIN (shape.width, shape.height) < 1 || MAX (shape.width, shape.height) > MW_MAX_SIDE) {
    mw_stored_fail (keys[SHAPE], error);
    return NULL;
  }
  g_autoptr (MwMap) map = mw_map_new (shape.width, shape.height, error);
  if (!map)
    return NULL;
  if (read_tiles (file, map) && read_places (&shape, map) && read_rooms (file, map)
      && read_things (file, map)) {
    mw_map_note_contents (map);
    return g_steal_pointer (&map);
  }
  mw_stored_fail (GROUP, error);
  return NULL;
}
