#include "formats/engine/tiled.h"

#include "formats/document/json.h"
#include "formats/io/text-sink.h"

enum { USUAL_TILE_SIZE = 16, PASSES = 3 };

typedef struct {
  const MwTiledSyntax *syntax;
  const MwScene *scene;
  MwTextSink sink;
  int scale;
  int rows_done; /* over all passes */
  int objects;
} Writer;

static bool
step (Writer *writer, GError **error)
{
  return mw_text_sink_step (&writer->sink, writer->rows_done,
                            (gint64) PASSES * writer->scene->map->height, error);
}

/* No gid has more than two digits, and printf would take most of a large map's time. */
static void
append_gid (GString *text, int gid)
{
  if (gid >= 10)
    g_string_append_c (text, (char) ('0' + gid / 10));
  g_string_append_c (text, (char) ('0' + gid % 10));
  g_string_append_c (text, ',');
}

static bool
write_tiles (Writer *writer, int layer, const char *name, GError **error)
{
  const MwMap *map = writer->scene->map;
  GString *text = writer->sink.text;
  g_autofree MwStamp *stamps = g_new (MwStamp, map->width);
  writer->syntax->begin_tiles (text, map, layer, name);
  for (int y = 0; y < map->height; y++, writer->rows_done++) {
    const guint8 *tiles = mw_map_row (map, y);
    if (layer == MW_TILED_SYMBOLS)
      mw_stamps_read (writer->scene, mw_map_pos (map, 0, y), map->width, stamps);
    for (int x = 0; x < map->width; x++)
      append_gid (text, layer == MW_TILED_SYMBOLS  ? mw_tileset_symbol_gid (stamps[x])
                        : mw_tiles[tiles[x]].needs ? MW_TILE_DOOR_LOCKED + 1
                                                   : tiles[x] + 1);
    /* Tiled refuses a comma after the last value. */
    g_string_truncate (text, text->len - (y == map->height - 1));
    g_string_append_c (text, '\n');
    if (!step (writer, error))
      return false;
  }
  g_string_append (text, writer->syntax->end_tiles);
  return true;
}

static bool
write_area (Writer *writer, const char *type, const char *name, MwRoom area, GError **error)
{
  int scale = writer->scale;
  MwTiledObject object = { ++writer->objects,  type,           name,
                           area.x * scale,     area.y * scale, area.width * scale,
                           area.height * scale };
  writer->syntax->object (writer->sink.text, &object);
  return step (writer, error);
}

static bool
write_place (Writer *writer, const char *type, const char *name, MwPos pos, GError **error)
{
  const MwMap *map = writer->scene->map;
  MwRoom area = { .x = mw_map_x (map, pos), .y = mw_map_y (map, pos), .width = 1, .height = 1 };
  return write_area (writer, type, name, area, error);
}

static bool
write_rooms (Writer *writer, GError **error)
{
  const GArray *rooms = writer->scene->map->rooms;
  for (guint i = 0; i < rooms->len; i++) {
    g_autofree char *number = g_strdup_printf ("%u", i + 1);
    if (!write_area (writer, "room", number, g_array_index (rooms, MwRoom, i), error))
      return false;
  }
  return true;
}

static bool
write_doors (Writer *writer, GError **error)
{
  const MwMap *map = writer->scene->map;
  for (int y = 0; y < map->height; y++, writer->rows_done++)
    for (MwPos pos = mw_map_pos (map, 0, y), end = pos + map->width; pos < end; pos++)
      if (mw_tile_is_door (map->tiles[pos])
          && !write_place (writer, "door", mw_tiles[map->tiles[pos]].name, pos, error))
        return false;
  return step (writer, error);
}

static bool
write_things (Writer *writer, GError **error)
{
  const GArray *things = writer->scene->map->things;
  for (guint i = 0; i < things->len; i++) {
    const MwThing *thing = &g_array_index (things, MwThing, i);
    const char *type = mw_things[thing->kind].name, letter[] = { thing->letter, '\0' };
    if (!write_place (writer, type, thing->letter ? letter : type, thing->pos, error))
      return false;
  }
  return true;
}

static bool
write_objects (Writer *writer, GError **error)
{
  const MwMap *map = writer->scene->map;
  writer->syntax->begin_objects (writer->sink.text, MW_TILED_OBJECTS, "Objects");
  return write_place (writer, "start", "start", map->start, error)
         && write_place (writer, "goal", "goal", map->goal, error) && write_rooms (writer, error)
         && write_doors (writer, error) && write_things (writer, error);
}

static int
count_objects (const MwMap *map)
{
  int count = 2 + (int) (map->rooms->len + map->things->len);
  for (MwPos pos = 0; pos < map->size; pos++)
    count += mw_tile_is_door (map->tiles[pos]);
  return count;
}

/* How the map refers to the tileset at @path. The caller frees it. */
static char *
refer_to (const char *path, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  bool plain = g_utf8_validate (name, -1, NULL);
  for (const char *at = name; *at; at++)
    plain = plain && !g_ascii_iscntrl (*at);
  if (!plain) {
    mw_fail (error, MW_ERROR_USAGE,
             _ ("A Tiled map cannot refer to a file whose name has control characters or is not "
                "UTF-8. Choose another name."));
    return NULL;
  }
  /* Tiled would take what comes before a colon for the scheme of a URL. */
  return g_strconcat (strchr (name, ':') ? "./" : "", name, NULL);
}

bool
mw_tiled_write (const MwTiledSyntax *syntax, MwMap *map, const MwExport *export,
                GOutputStream *stream, GError **error)
{
  if (!export->companion_path)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("A Tiled map needs its tileset picture beside it, so it can only be "
                       "written to an ordinary file. Give it a file name."));
  g_autofree char *tileset = refer_to (export->companion_path, error);
  g_autoptr (MwScene) scene = tileset ? mw_tileset_scene (map, export, error) : NULL;
  if (!scene)
    return false;

  g_autoptr (GString) text = g_string_new (NULL);
  Writer writer = { .syntax = syntax,
                    .scene = scene,
                    .sink = { text, stream, export },
                    .scale = export->options[MW_OPTION_SCALE] };
  syntax->head (text, &(MwTiledHead){ map, writer.scale, count_objects (map) + 1, tileset });
  if (!write_tiles (&writer, MW_TILED_GROUND, "Ground", error)
      || !write_tiles (&writer, MW_TILED_SYMBOLS, "Symbols", error)
      || !write_objects (&writer, error))
    return false;
  g_string_append (text, syntax->end);
  return mw_text_sink_drain (&writer.sink, error);
}

void
mw_tiled_suggest (G_GNUC_UNUSED const MwMap *map, MwExport *export)
{
  export->options[MW_OPTION_SCALE] = USUAL_TILE_SIZE;
}
