#include "core/glyph.h"

static char
rogue_glyph (MwTile tile)
{
  if (mw_tile_is_door (tile))
    return '+';
  if (mw_tile_is_open (tile))
    return mw_tile_is_room (tile) ? '.' : '#';
  return tile == MW_TILE_WALL_ACROSS ? '-' : tile == MW_TILE_WALL_SIDE ? '|' : ' ';
}

static char
dungeon_glyph (MwTile tile)
{
  if (mw_tile_is_door (tile))
    return tile >= MW_TILE_DOOR_CLOSED ? '+' : '\'';
  if (mw_tile_is_open (tile))
    return '.';
  return tile >= MW_TILE_MAGMA_TREASURE ? '*' : tile >= MW_TILE_MAGMA ? '%' : '#';
}

char
mw_glyph_of_tile (MwStyle style, MwTile tile)
{
  if (style == MW_STYLE_MAZE)
    return mw_tile_is_open (tile) ? '.' : '#';
  return style == MW_STYLE_ROGUE ? rogue_glyph (tile) : dungeon_glyph (tile);
}

static char
thing_glyph (const MwThing *thing)
{
  return thing->kind == MW_THING_MONSTER ? thing->letter : "<>^$!"[thing->kind];
}

/* The start's or the goal's own character, or 0. In a rogue map the stairs show both. */
static char
place_glyph (const MwMap *map, MwPos pos)
{
  if (pos == map->start && map->style != MW_STYLE_ROGUE)
    return map->style == MW_STYLE_MAZE ? 'S' : '@';
  return pos == map->goal && map->style == MW_STYLE_MAZE ? 'G' : 0;
}

char
mw_glyph_at (const MwMap *map, MwPos pos)
{
  if (place_glyph (map, pos))
    return place_glyph (map, pos);
  const MwThing *thing = mw_map_thing_at (map, pos);
  return thing ? thing_glyph (thing) : mw_glyph_of_tile (map->style, map->tiles[pos]);
}

void
mw_glyph_row (const MwMap *map, int y, char *text)
{
  const guint8 *tiles = mw_map_row (map, y);
  int width = map->width;
  if (map->style == MW_STYLE_MAZE) {
    /* Arithmetic instead of a table, so that the loop vectorises. */
    for (int x = 0; x < width; x++)
      text[x] = (char) ('#' + (tiles[x] & 1) * ('.' - '#'));
  } else {
    char table[MW_TILE_LIMIT];
    for (int tile = 0; tile < MW_TILE_LIMIT; tile++)
      table[tile] = mw_glyph_of_tile (map->style, tile);
    for (int x = 0; x < width; x++)
      text[x] = table[tiles[x]];
  }

  MwPos first = mw_map_pos (map, 0, y);
  for (guint i = mw_map_things_from (map, first); i < map->things->len; i++) {
    const MwThing *thing = &g_array_index (map->things, MwThing, i);
    if (thing->pos >= first + width)
      break;
    text[thing->pos - first] = thing_glyph (thing);
  }
  const MwPos places[] = { map->goal, map->start };
  for (int i = 0; i < 2; i++)
    if (places[i] >= first && places[i] < first + width)
      text[places[i] - first] = mw_glyph_at (map, places[i]);
}
