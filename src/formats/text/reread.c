/* What a text loses is found by reading it back, so that no list of cases has to keep up with the
 * readers. */
#include "formats/text/reread.h"

#include "formats/io/load.h"
#include "generate/design.h"
#include "map/glyph.h"

/* A generator's bare rectangle of walls and paths always reads back. */
static bool
is_bare (const MwMap *map)
{
  return mw_map_recipe (map) && mw_design_is_plain (map->design) && !map->shaped
         && !mw_map_has_symbols (map) && map->things->len == 0;
}

/* One character stands for several kinds of door. That goes untold for a level's own doors, but not
 * for one that was placed by hand. */
static bool
is_same_tile (const MwMap *map, const MwMap *read, MwPos pos)
{
  MwTile tile = map->tiles[pos], other = read->tiles[pos];
  bool own = mw_map_is_level (map) && (!map->unedited || map->unedited->tiles[pos] == tile);
  return tile == other
         || (mw_glyph_of_tile (map->style, tile) == mw_glyph_of_tile (read->style, other)
             && mw_tile_is_open (tile) == mw_tile_is_open (other)
             && (own || !mw_tile_is_door (tile) || !mw_tiles[tile].symbol))
         || (mw_map_thing_at (map, pos) && !mw_tile_is_door (tile) && mw_tile_is_open (other));
}

/* The first place that @read, a map of the same size, has otherwise; or MW_NOWHERE. */
static MwPos
find_difference (const MwMap *map, const MwMap *read)
{
  for (guint i = 0; i < map->things->len; i++) {
    const MwThing *thing = &g_array_index (map->things, MwThing, i),
                  *other = mw_map_thing_at (read, thing->pos);
    bool implied =
      thing->pos == map->start && thing->kind == MW_THING_STAIRS_UP && mw_map_is_level (map);
    if (!implied && (!other || other->kind != thing->kind || other->letter != thing->letter))
      return thing->pos;
  }
  for (MwPos pos = 0; pos < map->size; pos++)
    if (!is_same_tile (map, read, pos))
      return pos;
  return MW_NOWHERE;
}

static void
compare (const MwMap *map, const MwMap *read, const MwExport *export)
{
  bool fits = read && read->width == map->width && read->height == map->height;
  MwPos pos = fits ? find_difference (map, read) : MW_NOWHERE;
  const MwThing *thing = mw_map_thing_at (map, pos);
  if (!fits)
    mw_export_warn (
      export, _ ("This text cannot be opened again as the same map. A document (.maze) can."));
  else if (pos != MW_NOWHERE)
    mw_export_warn (export, _ ("This text cannot show “%s” at %d,%d. A document (.maze) keeps it."),
                    thing ? mw_things[thing->kind].name : mw_tiles[map->tiles[pos]].name,
                    mw_map_x (map, pos), mw_map_y (map, pos));
  else if (read->start != map->start || read->goal != map->goal)
    mw_export_warn (export, _ ("This text cannot mark the start and the goal, and would open with "
                               "others. A document (.maze) keeps them."));
}

bool
mw_write_text_rows (const MwMap *map, const MwExport *export, size_t row_size, MwRowFiller fill,
                    void *data, GOutputStream *stream, GError **error)
{
  if (!export->warnings || is_bare (map))
    return mw_write_rows (map, export, row_size, fill, data, stream, error);
  guint8 *rows = mw_alloc_raw (map->height, row_size, error);
  if (!rows)
    return false;
  g_autoptr (GBytes) text = g_bytes_new_take (rows, map->height * row_size);
  for (int y = 0; y < map->height; y++) {
    fill (map, y, rows + y * row_size, data);
    if (!mw_export_progress (export, y + 1, map->height, error))
      return false;
  }
  g_autoptr (GError) cause = NULL;
  g_autoptr (MwMap) read = mw_load_bytes (
    text, &(MwImport){ .cancellable = export->cancellable, .skip_farthest = true }, &cause);
  if (cause && !g_error_matches (cause, MW_ERROR, MW_ERROR_INPUT)) {
    g_propagate_error (error, g_steal_pointer (&cause));
    return false;
  }
  compare (map, read, export);
  return g_output_stream_write_all (stream, rows, map->height * row_size, NULL, export->cancellable,
                                    error);
}
