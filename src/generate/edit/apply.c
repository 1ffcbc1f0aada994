/* Stamps the edits on the map, in order, so that a later one covers an earlier. Whatever part of an
 * edit falls outside the map or on its outer wall is passed over, and comes back with the size. */
#include "core/runs.h"
#include "generate/edit/editing.h"
#include "generate/passes/passes.h"
#include "map/place.h"

enum { NEARNESS = 4 };

typedef struct {
  MwEditing *editing;
  GHashTable *placed; /* by place: the index of the edit whose thing stands there */
  guint8 *buried;     /* a layer: the map's own thing here is gone */
} Stamping;

static bool
set_tile (const Stamping *stamping, int x, int y, MwTile tile, int marks)
{
  const MwEditing *editing = stamping->editing;
  if (!mw_edit_may_change (editing->unedited, x, y))
    return false;
  MwPos pos = mw_map_pos (editing->map, x, y);
  bool same = editing->map->tiles[pos] == tile && marks == MW_EDITED_FIXED;
  editing->map->tiles[pos] = tile;
  editing->marks[pos] &= MW_EDITED_NEAR | MW_EDITED_COVERED | (same ? MW_EDITED_PLACED : 0);
  editing->marks[pos] |= marks;
  if (!mw_tile_is_open (tile))
    g_hash_table_remove (stamping->placed, GINT_TO_POINTER (pos));
  return true;
}

/* The part of @edit, grown by @margin, that lies on the map. */
static MwRoom
clip (const MwMap *map, const MwEdit *edit, int margin)
{
  MwRoom area = { .x = MAX (edit->x - margin, 0), .y = MAX (edit->y - margin, 0) };
  area.width = MIN (edit->x + edit->width + margin, map->width) - area.x;
  area.height = MIN (edit->y + edit->height + margin, map->height) - area.y;
  return area;
}

static MwRoom
area_of (const MwEdit *edit)
{
  return (MwRoom){ .x = edit->x, .y = edit->y, .width = edit->width, .height = edit->height };
}

static MwEdit
image_of_edit (const MwEditing *editing, const MwEdit *edit, int image)
{
  MwRoom area = mw_image_of_area (editing->map, editing->build->symmetry, image, area_of (edit));
  return (MwEdit){ edit->kind, area.x, area.y, area.width, area.height, edit->text };
}

#define EACH_TILE(area)                                                                            \
  for (int y = (area).y; y < (area).y + (area).height; y++)                                        \
    for (int x = (area).x; x < (area).x + (area).width; x++)

static void
dig_or_block (const Stamping *stamping, const MwEdit *edit)
{
  const MwMap *map = stamping->editing->map;
  bool dig = edit->kind == MW_EDIT_DIG;
  MwRoom area = clip (map, edit, 0), near = clip (map, edit, dig ? NEARNESS : 0);
  EACH_TILE (area) {
    MwTile old = mw_map_row (map, y)[x];
    MwTile changed = !dig                                                  ? MW_TILE_WALL
                     : old == MW_TILE_WALL_OUTER && !mw_map_is_level (map) ? MW_TILE_DOORWAY
                                                                           : MW_TILE_PATH;
    set_tile (stamping, x, y, mw_tile_is_open (old) == dig ? old : changed, MW_EDITED_FIXED);
  }
  EACH_TILE (near)
    stamping->editing->marks[mw_map_pos (map, x, y)] |= MW_EDITED_NEAR;
}

/* Takes away the things in @area, and the rooms that it holds the middle of. */
static void
clear_area (const Stamping *stamping, MwRoom area)
{
  MwMap *map = stamping->editing->map;
  EACH_TILE (area) {
    stamping->buried[mw_map_pos (map, x, y)] = true;
    stamping->editing->marks[mw_map_pos (map, x, y)] &= ~MW_EDITED_PLACED;
    stamping->editing->marks[mw_map_pos (map, x, y)] |= MW_EDITED_COVERED;
    if (g_hash_table_size (stamping->placed))
      g_hash_table_remove (stamping->placed, GINT_TO_POINTER (mw_map_pos (map, x, y)));
  }
  for (guint i = map->rooms->len; i-- > 0;) {
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
    int x = room->x + room->width / 2 - area.x, y = room->y + room->height / 2 - area.y;
    if (x >= 0 && y >= 0 && x < area.width && y < area.height)
      g_array_remove_index (map->rooms, i);
  }
}

static bool
fits (const MwEditing *editing, const MwEdit *edit)
{
  return mw_edit_fits (&(MwEdit){ MW_EDIT_DIG, edit->x, edit->y, edit->width, edit->height, NULL },
                       editing->unedited, NULL);
}

/* A kept tile's images take it on, unless they are kept too and are as open. A gate has none. */
static void
keep_images (const Stamping *stamping, MwRoom tile, MwRoom area)
{
  const MwEditing *editing = stamping->editing;
  MwTile kind = mw_map_row (editing->map, tile.y)[tile.x];
  for (int i = 1; i < mw_image_count (editing->build->symmetry); i++) {
    MwRoom image = mw_image_of_area (editing->map, editing->build->symmetry, i, tile);
    if (!mw_areas_are_near (image, area, 0)
        || (mw_map_row (editing->map, image.y)[image.x] ^ kind) & 1)
      set_tile (stamping, image.x, image.y, mw_tiles[kind].needs ? MW_TILE_PATH : kind,
                MW_EDITED_FIXED);
  }
}

static void
keep_region (const Stamping *stamping, const MwEdit *edit)
{
  size_t count = (size_t) edit->width * edit->height;
  g_autofree guint8 *tiles = g_malloc0 (count);
  mw_runs_read (edit->text, tiles, count);
  const MwMap *map = stamping->editing->map;
  MwSymmetry symmetry = stamping->editing->build->symmetry;
  MwRoom area = clip (map, edit, 0);
  for (int i = 0; i < mw_image_count (symmetry); i++) {
    MwEdit image = image_of_edit (stamping->editing, edit, i);
    clear_area (stamping, clip (map, &image, 0));
  }
  EACH_TILE (area) {
    MwTile tile = tiles[(y - edit->y) * edit->width + x - edit->x];
    set_tile (stamping, x, y, tile == MW_TILE_OUTSIDE ? MW_TILE_WALL : tile, MW_EDITED_FIXED);
  }
  if (symmetry)
    EACH_TILE (area)
      if (mw_edit_may_change (stamping->editing->unedited, x, y))
        keep_images (stamping, (MwRoom){ .x = x, .y = y, .width = 1, .height = 1 }, area);
}

/* A room that runs into an image of its own becomes one room with it. */
static MwEdit
merge_with_images (const MwEditing *editing, MwEdit room)
{
  for (int i = 1; i < mw_image_count (editing->build->symmetry); i++) {
    MwEdit image = image_of_edit (editing, &room, i);
    if (mw_areas_are_near (area_of (&room), area_of (&image), 1))
      room = (MwEdit){ room.kind,
                       MIN (room.x, image.x),
                       MIN (room.y, image.y),
                       room.width + ABS (room.x - image.x),
                       room.height + ABS (room.y - image.y),
                       NULL };
  }
  return room;
}

static void
build_room (const Stamping *stamping, const MwEdit *edit)
{
  const MwMap *map = stamping->editing->map;
  bool rogue = mw_map_is_level (map) && !mw_map_style (map)->has_geology;
  MwRoom area = clip (map, edit, 1);
  clear_area (stamping, area);
  EACH_TILE (area) {
    bool across = y < edit->y || y >= edit->y + edit->height,
         side = x < edit->x || x >= edit->x + edit->width;
    MwTile wall = !rogue ? MW_TILE_WALL_OUTER : across ? MW_TILE_WALL_ACROSS : MW_TILE_WALL_SIDE;
    MwTile floor = mw_map_is_level (map) ? MW_TILE_ROOM_LIT : MW_TILE_ROOM;
    set_tile (stamping, x, y, across || side ? wall : floor,
              across != side ? MW_EDITED_DOORSTEP : MW_EDITED_FIXED);
  }
}

/* The @image of a door is a door, and that of a thing is only floor. */
static void
place (const Stamping *stamping, const MwEdit *edit, guint index, bool image)
{
  MwMap *map = stamping->editing->map;
  MwThing thing;
  int door;
  if (!mw_edit_read_place (edit->text, &door, &thing, NULL))
    return;
  MwPos pos = mw_map_pos (map, edit->x, edit->y);
  if (image && door < 0) {
    dig_or_block (stamping, &(MwEdit){ MW_EDIT_DIG, edit->x, edit->y, 1, 1, NULL });
    return;
  }
  MwTile old = map->tiles[pos],
         floor = mw_tile_is_open (old) && !mw_tile_is_door (old) ? old : MW_TILE_PATH;
  set_tile (stamping, edit->x, edit->y, door >= 0 ? (MwTile) door : floor,
            MW_EDITED_FIXED | MW_EDITED_PLACED);
  stamping->buried[pos] = map->furnished = true;
  if (door >= 0)
    g_hash_table_remove (stamping->placed, GINT_TO_POINTER (pos));
  else
    g_hash_table_insert (stamping->placed, GINT_TO_POINTER (pos), GUINT_TO_POINTER (index));
}

static void
stamp (const Stamping *stamping, const MwEdit *edit, guint index)
{
  const MwEditing *editing = stamping->editing;
  bool room =
    (edit->kind == MW_EDIT_ROOM || edit->kind == MW_EDIT_KEPT_ROOM) && fits (editing, edit);
  MwEdit whole = room ? merge_with_images (editing, *edit) : *edit;
  if (edit->kind == MW_EDIT_KEEP)
    keep_region (stamping, edit);
  for (int i = mw_image_count (editing->build->symmetry); i-- > 0;) {
    MwEdit image = image_of_edit (editing, &whole, i);
    if (edit->kind == MW_EDIT_DIG || edit->kind == MW_EDIT_BLOCK)
      dig_or_block (stamping, &image);
    else if (edit->kind == MW_EDIT_PLACE && fits (editing, edit))
      place (stamping, &image, index, i > 0);
    else if (edit->kind == MW_EDIT_ROOM && room)
      build_room (stamping, &image);
  }
  if (room)
    mw_add_room_images (editing->map, editing->build->symmetry, area_of (&whole), 0);
}

static bool
is_free (const MwMap *map, MwPos pos, const void *taken)
{
  return mw_place_is_open (map, pos) && pos != *(const MwPos *) taken;
}

static bool
free_end (MwBuild *build, MwPos *end, MwPos other)
{
  const MwMap *map = build->map;
  int x, y;
  mw_place_locate (map, *end, &x, &y);
  if (!mw_place_is_open (map, *end))
    *end = mw_map_nearest (map, x, y, is_free, &other);
  return *end != MW_NOWHERE
         || mw_fail (build->error, MW_ERROR_USAGE,
                     _ ("The edits leave no room for a start and a goal."));
}

bool
mw_editing_free_ends (const MwEditing *editing)
{
  MwMap *map = editing->map;
  return free_end (editing->build, &map->start, map->goal)
         && free_end (editing->build, &map->goal, map->start);
}

static bool
is_bare_floor (const MwMap *map, MwPos pos, const void *data)
{
  const MwEditing *editing = data;
  return mw_tile_is_room (map->tiles[pos]) && pos != map->start && pos != map->goal
         && !(editing->marks[pos] & MW_EDITED_PLACED) && !mw_map_thing_at (editing->unedited, pos);
}

/* A quest's floors need their stairs, so those step aside for another thing that is put on them. */
static void
uncover_stairs (const Stamping *stamping, MwPos *end, MwThingKind stairs)
{
  const MwEditing *editing = stamping->editing;
  const MwDesign *design = editing->build->design;
  MwMap *map = editing->map;
  void *index;
  if (design->imported || !mw_recipe_get_or (&design->recipe, "levels", 0)
      || !g_hash_table_lookup_extended (stamping->placed, GINT_TO_POINTER (*end), NULL, &index)
      || g_str_equal (g_array_index (design->edits, MwEdit, GPOINTER_TO_UINT (index)).text,
                      mw_things[stairs].name))
    return;
  MwPos pos =
    mw_map_nearest (map, mw_map_x (map, *end), mw_map_y (map, *end), is_bare_floor, editing);
  map->corrected |= pos != MW_NOWHERE;
  *end = pos == MW_NOWHERE ? *end : pos;
}

/* A lock has one key, so a key that is placed by hand takes the place of the one before. */
static void
add_thing (MwMap *map, MwThing thing)
{
  for (guint i = mw_things[thing.kind].opens ? map->things->len : 0; i-- > 0;)
    if (g_array_index (map->things, MwThing, i).kind == thing.kind)
      g_array_remove_index (map->things, i);
  g_array_append_val (map->things, thing);
}

/* The stairs under the start and the goal go with them, and those placed by hand come last. */
static void
settle_things (const Stamping *stamping, const GArray *edits)
{
  const MwMap *unedited = stamping->editing->unedited;
  MwMap *map = stamping->editing->map;
  g_array_set_size (map->things, 0);
  for (guint i = 0; i < unedited->things->len; i++) {
    MwThing thing = g_array_index (unedited->things, MwThing, i);
    bool at_end = thing.pos == unedited->start || thing.pos == unedited->goal;
    thing.pos = !at_end ? thing.pos : thing.pos == unedited->start ? map->start : map->goal;
    bool stays = at_end
                 || (mw_map_is_open (map, thing.pos) && !stamping->buried[thing.pos]
                     && thing.pos != map->start && thing.pos != map->goal);
    stays &= !mw_things[thing.kind].opens || !mw_editing_lays_locks (stamping->editing);
    if (stays && !mw_map_recipe (unedited))
      stamping->editing->marks[thing.pos] |= MW_EDITED_FIXED; /* it may lie in mid-corridor */
    if (stays && !g_hash_table_contains (stamping->placed, GINT_TO_POINTER (thing.pos)))
      g_array_append_val (map->things, thing);
  }
  for (guint i = 0; i < edits->len; i++) {
    const MwEdit *edit = &g_array_index (edits, MwEdit, i);
    void *index;
    MwThing thing;
    int door;
    if (edit->kind == MW_EDIT_PLACE && mw_map_contains (map, edit->x, edit->y)
        && g_hash_table_lookup_extended (
          stamping->placed, GINT_TO_POINTER (mw_map_pos (map, edit->x, edit->y)), NULL, &index)
        && GPOINTER_TO_UINT (index) == i && mw_edit_read_place (edit->text, &door, &thing, NULL)) {
      thing.pos = mw_map_pos (map, edit->x, edit->y);
      add_thing (map, thing);
    }
  }
  mw_map_sort_things (map);
}

static bool
mend (MwEditing *editing)
{
  MwMap *map = editing->map;
  if (editing->build->design->unmended || !editing->connected)
    return true;
  if (!(editing->way == MW_MEND_BY_ZONES ? mw_editing_mend_by_zones : mw_editing_mend) (editing))
    return false;
  for (guint i = map->things->len;
       i-- > 0;) /* a key where a loop was closed: the audit will tell */
    if (!mw_map_is_open (map, g_array_index (map->things, MwThing, i).pos))
      g_array_remove_index (map->things, i);
  return !mw_editing_lays_locks (editing) || mw_lay_locks (editing->build);
}

bool
mw_edits_apply (MwEditing *editing)
{
  MwBuild *build = editing->build;
  MwMap *map = editing->map;
  const GArray *edits = build->design->edits;
  g_autofree guint8 *buried = mw_alloc (map->size, 1, build->error);
  g_autoptr (GHashTable) placed = g_hash_table_new (NULL, NULL);
  Stamping stamping = { editing, placed, buried };
  if (!buried || !mw_editing_survey (editing))
    return false;
  for (guint i = 0; i < edits->len; i++) {
    stamp (&stamping, &g_array_index (edits, MwEdit, i), i);
    if (!mw_build_progress (build, i, edits->len))
      return false;
  }
  if (editing->way == MW_MEND_THROUGH_LOCKS)
    mw_editing_lift_gates (editing);
  if (!mw_editing_free_ends (editing) || !mw_editing_route (editing))
    return false;
  mw_editing_lift_gates (editing);
  uncover_stairs (&stamping, &map->start, MW_THING_STAIRS_UP);
  uncover_stairs (&stamping, &map->goal, MW_THING_STAIRS_DOWN);
  settle_things (&stamping, edits);
  if (!mend (editing))
    return false;
  mw_editing_describe_rooms (editing);
  mw_map_index_locks (map);
  return true;
}
