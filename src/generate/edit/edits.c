#include "generate/edit/edits.h"

#include "core/runs.h"
#include "core/words.h"
#include "generate/design.h"
#include "generate/edit/cells.h"
#include "generate/symmetry.h"
#include "map/place.h"

const char *const mw_edit_names[MW_EDIT_KINDS + 1] = { "dig",       "block", "via",  "keep", "room",
                                                       "kept-room", "place", "name", "note", NULL };

bool
mw_edit_read_place (const char *text, int *tile, MwThing *thing, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);
  const char *name = parts[0] ? parts[0] : "", *letter = parts[0] ? parts[1] : NULL;
  int door = mw_tile_find (name), kind = mw_thing_find (name);
  *tile = door >= 0 && mw_tiles[door].symbol && mw_tile_is_door (door) ? door : -1;
  *thing = (MwThing){ .kind = MAX (kind, 0), .letter = (char) (letter ? *letter : 0) };
  if (kind == MW_THING_MONSTER ? letter && g_ascii_islower (*letter) && !letter[1]
                               : !letter && (*tile >= 0 || kind >= 0))
    return true;
  g_autofree char *shown = mw_excerpt (text);
  return mw_fail (error, MW_ERROR_USAGE,
                  _ ("“%s” cannot be placed. Name a door (open, broken, closed, locked, jammed, "
                     "secret), stairs-up, stairs-down, trap, gold, item, a monster as monster:k, "
                     "or half of a lock, such as red-key or red-door."),
                  shown);
}

static bool
check_kept (const MwEdit *edit, GError **error)
{
  gint64 count = (gint64) edit->width * edit->height;
  if (count > MW_MOST_KEPT_TILES)
    return mw_fail (error, MW_ERROR_USAGE, _ ("At most %'d tiles can be kept in one piece."),
                    MW_MOST_KEPT_TILES);
  g_autofree guint8 *tiles = g_malloc (count);
  bool sound = edit->text && mw_runs_read (edit->text, tiles, count);
  for (int i = 0; sound && i < count; i++)
    sound = mw_tile_exists (tiles[i]);
  return sound || mw_fail (error, MW_ERROR_USAGE, _ ("The tiles of a Keep are damaged."));
}

bool
mw_edit_check (const MwEdit *edit, GError **error)
{
  const char *name = mw_edit_names[edit->kind];
  bool single =
    edit->kind == MW_EDIT_VIA || edit->kind == MW_EDIT_PLACE || mw_edit_is_words (edit->kind);
  int least = edit->kind == MW_EDIT_ROOM ? MW_LEAST_ROOM_SIDE : 1, tile;
  MwThing thing;
  if (MIN (edit->x, edit->y) < 0 || MAX (edit->x, edit->y) >= MW_MAX_SIDE
      || edit->width > MW_MAX_SIDE - edit->x || edit->height > MW_MAX_SIDE - edit->y)
    return mw_fail (error, MW_ERROR_USAGE, _ ("The edit “%s” at %d,%d lies outside any map."), name,
                    edit->x, edit->y);
  if (single && (edit->width != 1 || edit->height != 1))
    return mw_fail (error, MW_ERROR_USAGE, _ ("The edit “%s” takes one tile, not a rectangle."),
                    name);
  if (MIN (edit->width, edit->height) < least)
    return mw_fail (error, MW_ERROR_USAGE, _ ("The edit “%s” must be at least %d × %d tiles."),
                    name, least, least);
  if (mw_edit_is_words (edit->kind))
    return mw_room_check_words (edit->text, edit->kind == MW_EDIT_NOTE, error);
  if (edit->kind == MW_EDIT_KEEP)
    return check_kept (edit, error);
  if (edit->kind == MW_EDIT_PLACE)
    return mw_edit_read_place (edit->text ? edit->text : "", &tile, &thing, error);
  return !edit->text
         || mw_fail (error, MW_ERROR_USAGE, _ ("The edit “%s” takes only numbers."), name);
}

bool
mw_edit_may_change (const MwMap *map, int x, int y)
{
  if (!mw_map_contains (map, x, y))
    return false;
  if (map->cells)
    return mw_place_at (map, x + 0.5, y + 0.5) != MW_NOWHERE;
  MwPos pos = mw_map_pos (map, x, y);
  if ((x == map->width - 2 || y == map->height - 2) && mw_map_recipe (map))
    return mw_is_inner_with (map, mw_recipe_symmetry (mw_map_recipe (map)), pos);
  return mw_map_recipe (map) || map->shaped ? mw_map_is_inner (map, pos) : true;
}

bool
mw_edit_fits (const MwEdit *edit, const MwMap *map, GError **error)
{
  if (!mw_edit_check (edit, error))
    return false;
  if (map->cells)
    return mw_cell_edit_fits (edit, map, error);
  for (int y = edit->y; y < edit->y + edit->height; y++)
    for (int x = edit->x; x < edit->x + edit->width; x++)
      if (!mw_edit_may_change (map, x, y))
        return mw_fail (error, MW_ERROR_USAGE,
                        !mw_map_contains (map, x, y) || mw_map_row (map, y)[x] == MW_TILE_OUTSIDE
                          ? _ ("The tile %d,%d is outside the map, so it cannot be edited.")
                          : _ ("The tile %d,%d is part of the outer wall, so it cannot be edited."),
                        x, y);
  return true;
}

static void
clear_edit (void *edit)
{
  g_clear_pointer (&((MwEdit *) edit)->text, g_ref_string_release);
}

static GArray *
new_list (void)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (MwEdit));
  g_array_set_clear_func (list, clear_edit);
  return list;
}

/* For an edit of another list. */
static void
share (GArray *list, MwEdit edit)
{
  if (edit.text)
    g_ref_string_acquire (edit.text);
  g_array_append_val (list, edit);
}

GArray *
mw_edits_add (const GArray *edits, const MwEdit *more, int count, GError **error)
{
  guint old = edits ? edits->len : 0;
  if (old + count > MW_MOST_EDITS) {
    mw_fail (error, MW_ERROR_USAGE, _ ("A design holds at most %'d edits."), MW_MOST_EDITS);
    return NULL;
  }
  g_autoptr (GArray) list = new_list ();
  for (guint i = 0; i < old; i++)
    share (list, g_array_index (edits, MwEdit, i));
  for (int i = 0; i < count; i++) {
    if (!mw_edit_check (&more[i], error))
      return NULL;
    MwEdit edit = more[i];
    edit.text = edit.text ? g_ref_string_new (edit.text) : NULL;
    g_array_append_val (list, edit);
  }
  return g_steal_pointer (&list);
}

static bool
holds (const MwEdit *outer, int x, int y, int width, int height)
{
  return x >= outer->x && y >= outer->y && x + width <= outer->x + outer->width
         && y + height <= outer->y + outer->height;
}

/* Whether @edit is a key or a keyed door that was placed by hand, and that @map still has. */
static bool
is_standing_lock (const MwEdit *edit, const MwMap *map)
{
  MwThing thing;
  int door;
  if (edit->kind != MW_EDIT_PLACE || !mw_edit_read_place (edit->text, &door, &thing, NULL))
    return false;
  MwPos pos = mw_map_pos (map, edit->x, edit->y);
  guint opens = mw_things[thing.kind].opens;
  return door >= 0 ? mw_tiles[door].needs && map->tiles[pos] == door
                   : opens && map->keys[mw_first_lock (opens)] == pos;
}

/* The program's own keys and gates are not held, since they must suit each new seed. */
GArray *
mw_edits_keep (const GArray *edits, const MwMap *map, int x, int y, int width, int height,
               GError **error)
{
  MwEdit keep = { MW_EDIT_KEEP, x, y, width, height, NULL };
  if (map->cells && !mw_cell_edit_fits (&keep, map, error))
    return NULL;
  if (!mw_map_contains (map, x, y) || !mw_map_contains (map, x + width - 1, y + height - 1)
      || MIN (width, height) < 1) {
    mw_fail (error, MW_ERROR_USAGE, _ ("The area to keep must lie on the map."));
    return NULL;
  }
  if ((gint64) width * height > MW_MOST_KEPT_TILES && !check_kept (&keep, error))
    return NULL;
  g_autofree guint8 *tiles = g_malloc ((size_t) width * height);
  for (int row = 0; row < height; row++)
    memcpy (tiles + row * width, mw_map_row (map, y + row) + x, width);
  g_autoptr (GArray) more = g_array_new (FALSE, FALSE, sizeof (MwEdit));
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (texts, keep.text = mw_runs_write (tiles, (size_t) width * height));
  g_array_append_val (more, keep);
  for (guint i = 0; i < map->rooms->len; i++) {
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
    MwEdit edit = { MW_EDIT_KEPT_ROOM, room->x, room->y, room->width, room->height, NULL };
    if (holds (&keep, room->x, room->y, room->width, room->height))
      g_array_append_val (more, edit);
  }
  for (guint i = 0; i < map->things->len; i++) {
    const MwThing *thing = &g_array_index (map->things, MwThing, i);
    MwEdit edit = { MW_EDIT_PLACE, mw_map_x (map, thing->pos), mw_map_y (map, thing->pos), 1, 1,
                    NULL };
    if (!holds (&keep, edit.x, edit.y, 1, 1) || thing->kind > MW_THING_MONSTER)
      continue;
    edit.text = g_strdup_printf (thing->kind == MW_THING_MONSTER ? "%s:%c" : "%s",
                                 mw_things[thing->kind].name, thing->letter);
    g_ptr_array_add (texts, edit.text);
    g_array_append_val (more, edit);
  }
  for (guint i = 0; edits && i < edits->len; i++) {
    const MwEdit *edit = &g_array_index (edits, MwEdit, i);
    if (holds (&keep, edit->x, edit->y, 1, 1) && is_standing_lock (edit, map))
      g_array_append_vals (more, edit, 1);
  }
  return mw_edits_add (edits, &g_array_index (more, MwEdit, 0), (int) more->len, error);
}

static void
share_part (GArray *list, MwEdit edit, int left, int top, int right, int bottom)
{
  if (left < right && top < bottom)
    share (list, (MwEdit){ edit.kind, left, top, right - left, bottom - top, NULL });
}

GArray *
mw_edits_erase (const GArray *edits, int x, int y, int width, int height)
{
  GArray *list = new_list ();
  MwEdit gone = { 0 }; /* the last kept region to go, which takes its rooms and things along */
  for (guint i = 0; edits && i < edits->len; i++) {
    MwEdit edit = g_array_index (edits, MwEdit, i);
    int right = edit.x + edit.width, bottom = edit.y + edit.height;
    int top = MAX (edit.y, y), low = MIN (bottom, y + height);
    bool touched = top < low && MAX (edit.x, x) < MIN (right, x + width);
    if ((edit.kind == MW_EDIT_KEPT_ROOM || edit.kind == MW_EDIT_PLACE)
        && holds (&gone, edit.x, edit.y, edit.width, edit.height))
      continue;
    gone = touched && edit.kind == MW_EDIT_KEEP ? edit : (MwEdit){ 0 };
    if (!touched
        || (list->len + edits->len - i + 3 > MW_MOST_EDITS && edit.width * edit.height > 1)) {
      share (list, edit);
    } else if (edit.kind == MW_EDIT_DIG || edit.kind == MW_EDIT_BLOCK) {
      share_part (list, edit, edit.x, edit.y, right, top);
      share_part (list, edit, edit.x, top, x, low);
      share_part (list, edit, x + width, top, right, low);
      share_part (list, edit, edit.x, low, right, bottom);
    }
  }
  return list;
}

bool
mw_edits_equal (const GArray *a, const GArray *b)
{
  guint count = a ? a->len : 0;
  bool same = count == (b ? b->len : 0);
  for (guint i = 0; same && a && b && a != b && i < count; i++) {
    const MwEdit *one = &g_array_index (a, MwEdit, i), *other = &g_array_index (b, MwEdit, i);
    same = one->kind == other->kind && one->x == other->x && one->y == other->y
           && one->width == other->width && one->height == other->height
           && g_strcmp0 (one->text, other->text) == 0;
  }
  return same;
}
