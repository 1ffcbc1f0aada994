/* A Tiled map as JSON. Tiled draws nothing of a layer that lacks `opacity` or `visible`. */
#include "formats/document/json.h"
#include "formats/engine/tiled.h"
#include "formats/io/text-sink.h"
#include "map/cells/tiles.h"

static void
append_collision (GString *text, int scale)
{
  g_string_append_printf (
    text,
    ",\n    \"objectgroup\": {\"type\": \"objectgroup\", \"name\": \"\", \"draworder\": \"index\","
    " \"x\": 0, \"y\": 0, \"opacity\": 1, \"visible\": true, \"objects\": [{\"id\": 1,"
    " \"name\": \"\", \"type\": \"\", \"x\": 0, \"y\": 0, \"width\": %d, \"height\": %d,"
    " \"rotation\": 0, \"visible\": true, \"properties\":"
    " [{\"name\": \"physics_layer\", \"type\": \"int\", \"value\": 0}]}]}",
    scale, scale);
}

static void
append_tileset (GString *text, const MwTiledHead *head)
{
  if (head->shared) {
    g_string_append (text, " \"tilesets\": [{\"firstgid\": 1, \"source\": ");
    mw_append_json_string (text, head->tileset);
    g_string_append (text, "}],\n");
    return;
  }
  g_string_append (text, " \"tilesets\": [{\"firstgid\": 1, \"name\": \"mazewright\", \"image\": ");
  mw_append_json_string (text, head->tileset);
  g_string_append_printf (text,
                          ",\n  \"imagewidth\": %d, \"imageheight\": %d, \"margin\": 0,"
                          " \"spacing\": 0,\n  \"tilewidth\": %d, \"tileheight\": %d,"
                          " \"tilecount\": %d, \"columns\": %d,\n  \"tiles\": [",
                          MW_TILESET_COLUMNS * head->scale, MW_TILESET_ROWS * head->scale,
                          head->scale, head->scale, MW_TILESET_COLUMNS * MW_TILESET_ROWS,
                          MW_TILESET_COLUMNS);
  for (int tile = 0; tile < MW_TILESET_KINDS; tile++) {
    g_string_append_printf (text,
                            "%s\n   {\"id\": %d, \"type\": \"%s\", \"properties\":"
                            " [{\"name\": \"walkable\", \"type\": \"bool\", \"value\": %s}]",
                            tile ? "," : "", tile, mw_tiles[tile].name,
                            mw_tile_is_open (tile) ? "true" : "false");
    if (!mw_tile_is_open (tile))
      append_collision (text, head->scale);
    g_string_append_c (text, '}');
  }
  g_string_append (text, "]}],\n");
}

static void
append_head (GString *text, const MwTiledHead *head)
{
  g_string_append_printf (text,
                          "{\n \"type\": \"map\", \"version\": \"1.8\", \"infinite\": false,\n"
                          " \"orientation\": \"orthogonal\", \"renderorder\": \"right-down\",\n"
                          " \"width\": %d, \"height\": %d, \"tilewidth\": %d, \"tileheight\": %d,\n"
                          " \"nextlayerid\": %d, \"nextobjectid\": %d,\n",
                          head->map->width, head->map->height, head->scale, head->scale,
                          MW_TILED_NEXT_LAYER, head->next_object);
  if (head->design) {
    g_string_append (text, " \"properties\": [{\"name\": \"recipe\", \"type\": \"string\", "
                           "\"value\": ");
    mw_append_json_string (text, head->design);
    g_string_append (text, "}],\n");
  }
  append_tileset (text, head);
  g_string_append (text, " \"layers\": [\n");
}

static void
begin_layer (GString *text, const char *type, int id, const char *name)
{
  g_string_append_printf (text,
                          "  {\"type\": \"%s\", \"id\": %d, \"name\": \"%s\", \"x\": 0, \"y\": 0,"
                          " \"opacity\": 1, \"visible\": true,\n",
                          type, id, name);
}

static void
begin_tiles (GString *text, const MwMap *map, int id, const char *name)
{
  begin_layer (text, "tilelayer", id, name);
  g_string_append_printf (text, "   \"width\": %d, \"height\": %d, \"data\": [\n", map->width,
                          map->height);
}

static void
begin_objects (GString *text, int id, const char *name)
{
  begin_layer (text, "objectgroup", id, name);
  g_string_append (text, "   \"draworder\": \"topdown\", \"objects\": [");
}

static void
append_object (GString *text, const MwTiledObject *object)
{
  g_string_append_printf (text, "%s\n   {\"id\": %d, \"name\": ", object->id > 1 ? "," : "",
                          object->id);
  mw_append_json_string (text, object->name);
  g_string_append_printf (text,
                          ", \"type\": \"%s\", \"x\": %d, \"y\": %d, \"width\": %d, \"height\": %d,"
                          " \"rotation\": 0, \"visible\": true, \"properties\": [",
                          object->type, object->x, object->y, object->width, object->height);
  for (const MwTiledProperty *at = object->properties; at->name; at++) {
    g_string_append_printf (text, "%s{\"name\": \"%s\", \"type\": \"%s\", \"value\": ",
                            at == object->properties ? "" : ", ", at->name, at->type);
    if (g_str_equal (at->type, "string"))
      mw_append_json_string (text, at->value);
    else
      g_string_append (text, at->value);
    g_string_append_c (text, '}');
  }
  g_string_append (text, "]}");
}

static bool
write_tmj (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  static const MwTiledSyntax syntax = {
    .head = append_head,
    .begin_tiles = begin_tiles,
    .end_tiles = "  ]},\n",
    .begin_objects = begin_objects,
    .object = append_object,
    .end = "]}\n ]\n}\n",
  };
  return mw_tiled_write (&syntax, map, export, stream, error);
}

const MwFormat mw_tmj_format = {
  .name = "tmj",
  .label = N_ ("Tiled map (JSON)"),
  .extensions = { "tmj" },
  .options = MW_TILED_OPTIONS,
  .themed = true,
  .of_tiles = true,
  .write = write_tmj,
  .holds = mw_map_fits_tiles,
  .suggest = mw_tiled_suggest,
  .companion = { MW_TILED_COMPANION, mw_tileset_write, mw_tileset_check, true },
};
