#include "views/playback.h"

#include "generate/generate.h"
#include "map/flood.h"
#include "map/place.h"

enum { LEAST_GLOW = 3, GLOW_SHARE = 200 };

/* A playback shows no dead ends, so their shade is free for a cell without a passage yet. */
enum { UNCARVED = MW_SHADE_DEAD_END };

typedef struct {
  MwPos pos;
  guint8 before, after;
} Change;

struct MwPlayback {
  GArray *changes;
  MwScene *carving; /* of a bare map that has had the first `applied` changes */
  int applied;

  MwScene *flood;
  guint8 *heat; /* the shades of the finished flood */
  guint32 *depths;
};

static void
record (void *data, MwPos pos, MwTile tile)
{
  MwPlayback *playback = data;
  guint8 *now = &mw_map_carving (playback->carving->map)[pos];
  if (*now != tile)
    g_array_append_val (playback->changes, ((Change){ pos, *now, tile }));
  *now = tile;
}

static bool
record_carving (MwPlayback *playback, const MwMap *map, const MwLook *look,
                GCancellable *cancellable, GError **error)
{
  g_autoptr (MwMap) bare = mw_map_new_uncarved (map, error);
  if (!bare)
    return false;
  bare->style = map->style;
  bare->shaped = map->shaped;
  /* A map of tiles is cut to its shape only after it is carved. */
  bare->mask = map->mask && !map->tiles ? mw_mask_ref (map->mask) : NULL;
  bare->mask_area = map->mask_area;
  bare->photo = map->photo ? mw_photo_ref (map->photo) : NULL;
  MwScene *scene = playback->carving = mw_scene_new (bare, look, cancellable, error);
  if (!scene || !(scene->shades = mw_alloc (map->size, 1, error))
      || !mw_scene_reduce (scene, cancellable, error))
    return false;
  scene->palette[UNCARVED] =
    mw_colour_mix (look->theme.inks[MW_INK_PATH], look->theme.inks[MW_INK_WALL], 62);
  if (!mw_map_recipe (map))
    return true;

  MwObserver observer = { .cancellable = cancellable, .step = record, .data = playback };
  g_autoptr (MwMap) again = mw_design_make (map->design, &observer, error);
  playback->applied = (int) playback->changes->len;
  return again != NULL;
}

static bool
record_flood (MwPlayback *playback, MwMap *map, MwLook look, GCancellable *cancellable,
              GError **error)
{
  look.show |= MW_SHOW_HEAT;
  if (!(playback->flood = mw_scene_new (map, &look, cancellable, error))
      || !mw_scene_reduce (playback->flood, cancellable, error)
      || !(playback->depths = mw_flood_depths (map, map->start, cancellable, error))
      || !(playback->heat = mw_alloc_raw (map->size, 1, error)))
    return false;
  memcpy (playback->heat, playback->flood->shades, map->size);
  return true;
}

MwPlayback *
mw_playback_new (MwMap *map, const MwLook *look, GCancellable *cancellable, GError **error)
{
  const char *refusal =
    mw_map_count_cells (map) > MW_MOST_WATCHED_CELLS
      ? _ ("This maze is too large to watch. The limit is a million cells.")
    : !map->cells && map->width * map->height > MW_MOST_WATCHED_TILES
      ? _ ("This map is too large to watch. The limit is as many tiles as 2001 × 2001.")
      : NULL;
  if (refusal) {
    mw_fail (error, MW_ERROR_USAGE, "%s", refusal);
    return NULL;
  }
  MwLook plain = *look;
  plain.show &=
    ~(MW_SHOW_SOLUTION | MW_SHOW_HEAT | MW_SHOW_DEAD_ENDS | MW_SHOW_INKED | MW_SHOW_GRID);
  g_autoptr (MwPlayback) playback = g_new0 (MwPlayback, 1);
  playback->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  if (!record_carving (playback, map, &plain, cancellable, error)
      || !record_flood (playback, map, plain, cancellable, error))
    return NULL;
  return g_steal_pointer (&playback);
}

void
mw_playback_free (MwPlayback *playback)
{
  g_array_unref (playback->changes);
  g_clear_pointer (&playback->carving, mw_scene_unref);
  g_clear_pointer (&playback->flood, mw_scene_unref);
  g_free (playback->heat);
  g_free (playback->depths);
  g_free (playback);
}

int
mw_playback_length (const MwPlayback *playback, MwPhase phase)
{
  return phase == MW_PHASE_CARVING ? (int) playback->changes->len
                                   : playback->flood->map->farthest_distance;
}

static void
seek_carving (MwPlayback *playback, int step)
{
  MwScene *scene = playback->carving;
  const Change *changes = (const Change *) playback->changes->data;
  guint8 *tiles = mw_map_carving (scene->map);
  for (; playback->applied < step; playback->applied++)
    tiles[changes[playback->applied].pos] = changes[playback->applied].after;
  while (playback->applied > step) {
    playback->applied--;
    tiles[changes[playback->applied].pos] = changes[playback->applied].before;
  }

  mw_scene_redraw (scene);
  const guint8 *ground = mw_map_ground (scene->map);
  guint8 *restrict shades = scene->shades;
  for (MwPos pos = 0, size = scene->map->size; pos < size; pos++)
    shades[pos] = ((tiles[pos] == 0) & (ground[pos] == MW_GROUND_FLOOR)) ? UNCARVED : ground[pos];
  int length = (int) playback->changes->len, glow = MAX (LEAST_GLOW, length / GLOW_SHARE);
  for (int i = MAX (step - glow, 0); i < step && step < length; i++)
    shades[changes[i].pos] = MW_SHADE_NEWEST;
}

static void
seek_flood (MwPlayback *playback, int step)
{
  const MwMap *map = playback->flood->map;
  const guint32 *restrict depths = playback->depths;
  const guint8 *restrict tiles = mw_map_ground (map), *restrict heat = playback->heat;
  guint8 *restrict shades = playback->flood->shades;
  guint32 front = step + 1, behind = step - MIN (step, map->farthest_distance / GLOW_SHARE);
  for (MwPos pos = 0, size = map->size; pos < size; pos++) {
    guint8 tile = tiles[pos], reached = heat[pos];
    shades[pos] = depths[pos] > front ? tile : depths[pos] > behind ? MW_SHADE_NEWEST : reached;
  }
}

MwScene *
mw_playback_seek (MwPlayback *playback, MwPhase phase, int step)
{
  MwScene *scene = phase == MW_PHASE_CARVING ? playback->carving : playback->flood;
  (phase == MW_PHASE_CARVING ? seek_carving : seek_flood) (playback, step);
  mw_scene_reduce (scene, NULL, NULL);
  return scene;
}
