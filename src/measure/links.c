/* A flood spreads through the corridors from all exits at once, and gives each tile to the exit
 * that reaches it first. Where the tiles of two exits touch, their rooms are linked. A plain
 * corridor thus links its two ends, and a network of tunnels links each room to its neighbours
 * along it, rather than to every room.
 *
 * In the layer of owners a room is its number from 1, and an exit the negative of that. */
#include "measure/links.h"

enum { SECRET = 1 << MW_LOCK_COUNT };

/* Where the corridor from one exit meets that from another of the same room. */
typedef struct {
  int exit, other;
  guint hindrances;
} Fork;

static MwExit *
exit_of (const MwLinks *self, int owner)
{
  return &g_array_index (self->exits, MwExit, -owner - 1);
}

/* What must be overcome to pass @pos: a mask of locks, and SECRET. */
static guint8
hindrance (const MwMap *map, MwPos pos)
{
  return mw_tiles[map->tiles[pos]].needs | (mw_tiles[map->tiles[pos]].secret ? SECRET : 0);
}

static bool
is_inner_door (const MwLinks *self, MwPos pos, int owner)
{
  const gint32 *at = self->owners + pos;
  int stride = self->map->stride;
  return mw_map_is_open (self->map, pos)
         && ((at[-1] == owner && at[1] == owner) || (at[-stride] == owner && at[stride] == owner));
}

static MwPos
tile_of (const MwMap *map, const MwRoom *area, int index)
{
  return mw_map_pos (map, area->x + index % area->width, area->y + index / area->width);
}

static bool
is_dug (const MwMap *map, MwPos pos)
{
  return map->unedited && map->tiles[pos] == MW_TILE_PATH
         && map->unedited->tiles[pos] != MW_TILE_PATH;
}

/* Such a tile, if it was dug, is a gap in the wall between two rooms. */
static bool
adjoins_other_room (const MwLinks *self, MwPos pos, int owner)
{
  for (int way = 0; way < 4; way++)
    if (self->owners[pos + self->map->step[way]]
        && self->owners[pos + self->map->step[way]] != owner)
      return true;
  return false;
}

static void
claim_room (MwLinks *self, int index)
{
  const MwMap *map = self->map;
  const MwRoom *room = &self->rooms[index];
  for (int doors = 0; doors < 2; doors++)
    for (int i = 0; i < room->width * room->height; i++) {
      MwPos pos = tile_of (map, room, i);
      if (!self->owners[pos]
          && (doors ? is_inner_door (self, pos, index + 1)
                    : mw_tile_is_room (map->tiles[pos])
                        || (is_dug (map, pos) && !adjoins_other_room (self, pos, index + 1))))
        self->owners[pos] = index + 1;
    }
}

/* Makes the room's rectangle the bounds of its tiles. */
static void
shrink_room (MwLinks *self, int index)
{
  MwRoom *room = &self->rooms[index];
  int left = room->width, top = room->height, right = 0, bottom = 0;
  for (int y = 0; y < room->height; y++)
    for (int x = 0; x < room->width; x++)
      if (self->owners[mw_map_pos (self->map, room->x + x, room->y + y)] == index + 1) {
        left = MIN (left, x);
        top = MIN (top, y);
        right = MAX (right, x + 1);
        bottom = y + 1;
      }
  room->x += right ? left : 0;
  room->y += right ? top : 0;
  room->width = MAX (right - left, 0);
  room->height = MAX (bottom - top, 0);
}

/* Where the whole wall on one side has been dug away, the room takes its place. */
static bool
grow_room (MwLinks *self, int index, MwDirection way)
{
  const MwMap *map = self->map;
  MwRoom *room = &self->rooms[index], line = *room;
  line.x += way == MW_WEST ? -1 : way == MW_EAST ? room->width : 0;
  line.y += way == MW_NORTH ? -1 : way == MW_SOUTH ? room->height : 0;
  *(way % 2 ? &line.width : &line.height) = 1;
  bool dug = false;
  for (int i = 0; i < line.width * line.height; i++) {
    MwPos pos = tile_of (map, &line, i);
    if (!mw_map_is_open (map, pos) || self->owners[pos])
      return false;
    dug |= is_dug (map, pos);
  }
  if (!dug)
    return false;
  for (int i = 0; i < line.width * line.height; i++)
    self->owners[tile_of (map, &line, i)] = index + 1;
  room->x = MIN (room->x, line.x);
  room->y = MIN (room->y, line.y);
  ++*(way % 2 ? &room->width : &room->height);
  return true;
}

/* A room that was added lies over the earlier ones, and so claims its floor first. */
static void
find_rooms (MwLinks *self)
{
  int count = (int) self->map->rooms->len;
  for (int i = count - 1; i >= 0; i--)
    claim_room (self, i);
  for (int i = 0; i < count; i++) {
    shrink_room (self, i);
    for (int way = 0; way < 4 && self->rooms[i].width; way++)
      while (grow_room (self, i, way))
        continue;
  }
}

static void
add_link (MwLinks *self, int from, int room, guint hindrances)
{
  MwLink link = { -from - 1, room, hindrances & ~SECRET, hindrances & SECRET };
  exit_of (self, from)->blind = false;
  if (room != exit_of (self, from)->room)
    g_array_append_val (self->links, link);
}

static bool
leads_out (const MwLinks *self, MwPos pos, int way, int owner)
{
  MwPos out = pos + self->map->step[way];
  return self->owners[pos] == owner && mw_map_is_open (self->map, out)
         && self->owners[out] != owner;
}

/* The tiles outside the exit go on the @queue, unless they are taken: by another room, or by its
 * exit, as a door in a shared wall is. */
static void
add_exit (MwLinks *self, MwPos pos, int way, GArray *queue)
{
  const MwMap *map = self->map;
  int room = self->owners[pos];
  MwExit exit = { room - 1, pos + map->step[way], way, true };
  g_array_append_val (self->exits, exit);
  int owner = -(int) self->exits->len;
  for (; leads_out (self, pos, way, room); pos += way % 2 ? map->stride : 1) {
    MwPos out = pos + map->step[way];
    int other = self->owners[out];
    if (other)
      add_link (self, owner, other > 0 ? other - 1 : exit_of (self, other)->room,
                hindrance (map, out));
    if (other < 0)
      add_link (self, other, exit.room, hindrance (map, out));
    if (!other) {
      self->owners[out] = owner;
      g_array_append_val (queue, out);
    }
  }
}

static void
find_exits (MwLinks *self, int index, GArray *queue)
{
  const MwMap *map = self->map;
  const MwRoom *room = &self->rooms[index];
  for (int way = 0; way < 4; way++)
    for (int i = 0; i < room->width * room->height; i++) {
      MwPos pos = tile_of (map, room, i);
      if (leads_out (self, pos, way, index + 1)
          && !leads_out (self, pos - (way % 2 ? map->stride : 1), way, index + 1))
        add_exit (self, pos, way, queue);
    }
}

/* @passed is a layer for the hindrances between each tile and its exit. */
static void
spread (MwLinks *self, GArray *queue, guint8 *passed, GArray *forks)
{
  const MwMap *map = self->map;
  for (guint i = 0; i < queue->len; i++)
    passed[g_array_index (queue, MwPos, i)] = hindrance (map, g_array_index (queue, MwPos, i));
  for (guint i = 0; i < queue->len; i++)
    for (int way = 0; way < 4; way++) {
      MwPos pos = g_array_index (queue, MwPos, i), next = pos + map->step[way];
      int own = self->owners[pos], other = self->owners[next];
      if (other < 0 && other != own) {
        add_link (self, own, exit_of (self, other)->room, passed[pos] | passed[next]);
        if (exit_of (self, own)->room == exit_of (self, other)->room)
          g_array_append_vals (forks, &(Fork){ -own - 1, -other - 1, passed[pos] }, 1);
      } else if (!other && mw_map_is_open (map, next)) {
        self->owners[next] = own;
        passed[next] = passed[pos] | hindrance (map, next);
        g_array_append_val (queue, next);
      }
    }
}

/* Of the links between one exit and one room, the easiest comes first. */
static int
compare_links (const void *one, const void *other)
{
  const MwLink *a = one, *b = other;
  if (a->exit != b->exit)
    return a->exit - b->exit;
  if (a->to != b->to)
    return a->to - b->to;
  return a->needs != b->needs ? (int) a->needs - (int) b->needs : a->secret - b->secret;
}

static void
drop_repeats (GArray *links)
{
  g_array_sort (links, compare_links);
  MwLink *all = (MwLink *) links->data;
  guint kept = 0;
  for (guint i = 0; i < links->len; i++)
    if (!kept || all[i].exit != all[kept - 1].exit || all[i].to != all[kept - 1].to)
      all[kept++] = all[i];
  g_array_set_size (links, kept);
}

/* An exit that met only others of its own room leads where they do. */
static void
follow_forks (MwLinks *self, const GArray *forks)
{
  guint count = self->links->len;
  g_autofree guint *ends = g_new0 (guint, self->exits->len + 1); /* past each exit's last link */
  for (guint i = 0; i < count; i++)
    ends[g_array_index (self->links, MwLink, i).exit] = i + 1;
  for (guint k = 0; k < forks->len; k++) {
    Fork fork = g_array_index (forks, Fork, k);
    for (guint i = ends[fork.exit] ? 0 : ends[fork.other]; i > 0; i--) {
      MwLink link = g_array_index (self->links, MwLink, i - 1);
      if (link.exit != fork.other)
        break;
      add_link (self, -fork.exit - 1, link.to,
                fork.hindrances | link.needs | (link.secret ? SECRET : 0));
    }
  }
}

MwLinks *
mw_links_new (const MwMap *map, GError **error)
{
  g_autoptr (MwLinks) self = g_new0 (MwLinks, 1);
  self->map = map;
  self->exits = g_array_new (FALSE, FALSE, sizeof (MwExit));
  self->links = g_array_new (FALSE, FALSE, sizeof (MwLink));
  if (map->rooms->len == 0)
    return g_steal_pointer (&self);
  g_autofree guint8 *passed = mw_alloc (map->size, 1, error);
  if (!passed || !(self->owners = mw_alloc (map->size, sizeof (gint32), error)))
    return NULL;
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (MwPos));
  self->rooms = g_memdup2 (map->rooms->data, map->rooms->len * sizeof (MwRoom));
  find_rooms (self);
  for (guint i = 0; i < map->rooms->len; i++)
    find_exits (self, (int) i, queue);
  g_autoptr (GArray) forks = g_array_new (FALSE, FALSE, sizeof (Fork));
  spread (self, queue, passed, forks);
  drop_repeats (self->links);
  follow_forks (self, forks);
  drop_repeats (self->links);
  return g_steal_pointer (&self);
}

void
mw_links_free (MwLinks *links)
{
  g_array_unref (links->exits);
  g_array_unref (links->links);
  g_free (links->rooms);
  g_free (links->owners);
  g_free (links);
}

int
mw_links_room_at (const MwLinks *links, MwPos pos, bool *inside)
{
  int owner = links->owners ? links->owners[pos] : 0;
  *inside = owner > 0;
  return owner < 0 ? exit_of (links, owner)->room : owner - 1;
}
