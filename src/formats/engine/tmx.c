/* A Tiled map as XML. */
#include "formats/document/json.h"
#include "formats/engine/tiled.h"

/* Every argument is escaped. */
G_GNUC_PRINTF (2, 3)
static void
append_markup (GString *text, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *markup = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (text, markup);
}

static void
append_tileset (GString *text, const MwTiledHead *head)
{
  append_markup (text,
                 " <tileset firstgid=\"1\" name=\"mazewright\" tilewidth=\"%d\" tileheight=\"%d\""
                 " tilecount=\"%d\" columns=\"%d\">\n  <image width=\"%d\" height=\"%d\"",
                 head->scale, head->scale, MW_TILESET_COLUMNS * MW_TILESET_ROWS, MW_TILESET_COLUMNS,
                 MW_TILESET_COLUMNS * head->scale, MW_TILESET_ROWS * head->scale);
  append_markup (text, " source=\"%s\"/>\n", head->tileset);
  for (int tile = 0; tile < MW_TILESET_KINDS; tile++)
    append_markup (text,
                   "  <tile id=\"%d\" type=\"%s\"><properties><property name=\"walkable\""
                   " type=\"bool\" value=\"%s\"/></properties></tile>\n",
                   tile, mw_tiles[tile].name, mw_tile_is_open (tile) ? "true" : "false");
  g_string_append (text, " </tileset>\n");
}

static void
append_head (GString *text, const MwTiledHead *head)
{
  append_markup (text,
                 "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                 "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\""
                 " width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\""
                 " nextlayerid=\"%d\" nextobjectid=\"%d\">\n",
                 head->map->width, head->map->height, head->scale, head->scale, MW_TILED_NEXT_LAYER,
                 head->next_object);
  if (head->map->recipe)
    append_markup (text,
                   " <properties>\n  <property name=\"recipe\" value=\"%s\"/>\n </properties>\n",
                   head->map->recipe);
  append_tileset (text, head);
}

static void
begin_tiles (GString *text, const MwMap *map, int id, const char *name)
{
  append_markup (
    text, " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">\n",
    id, name, map->width, map->height);
}

static void
begin_objects (GString *text, int id, const char *name)
{
  append_markup (text, " <objectgroup id=\"%d\" name=\"%s\">\n", id, name);
}

static void
append_object (GString *text, const MwTiledObject *object)
{
  append_markup (
    text,
    "  <object id=\"%d\" name=\"%s\" type=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n",
    object->id, object->name, object->type, object->x, object->y, object->width, object->height);
}

static bool
write_tmx (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  static const MwTiledSyntax syntax = {
    .head = append_head,
    .begin_tiles = begin_tiles,
    .end_tiles = "</data>\n </layer>\n",
    .begin_objects = begin_objects,
    .object = append_object,
    .end = " </objectgroup>\n</map>\n",
  };
  return mw_tiled_write (&syntax, map, export, stream, error);
}

const MwFormat mw_tmx_format = {
  .name = "tmx",
  .label = N_ ("Tiled map (XML)"),
  .extensions = { "tmx" },
  .options = MW_TILED_OPTIONS,
  .themed = true,
  .write = write_tmx,
  .suggest = mw_tiled_suggest,
  .companion = { MW_TILED_COMPANION, mw_tileset_write, mw_tileset_check },
};
