#include "map/glyph.h"

static char
thing_glyph (const MwThing *thing)
{
  return thing->kind == MW_THING_MONSTER ? thing->letter : mw_things[thing->kind].glyph;
}

/* The start's or the goal's own character, or 0. In a rogue map the stairs show both. */
static char
place_glyph (const MwMap *map, MwPos pos)
{
  const MwStyleInfo *style = mw_map_style (map);
  return (char) (pos == map->start ? style->start : pos == map->goal ? style->goal : 0);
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
  if (!mw_map_is_level (map) && !map->shaped) {
    /* Arithmetic instead of a table, so that the loop vectorises. */
    for (int x = 0; x < width; x++)
      text[x] = (char) ('#' + (tiles[x] & 1) * ('.' - '#'));
  } else {
    for (int x = 0; x < width; x++)
      text[x] = mw_glyph_of_tile (map->style, tiles[x]);
  }

  MwPos first = mw_map_pos (map, 0, y);
  for (int x = 0; map->locks && x < width; x++)
    if (mw_tiles[tiles[x]].needs)
      text[x] = mw_glyph_of_tile (map->style, tiles[x]);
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
