#include "views/playback.h"

#include "generate/generate.h"
#include "map/place.h"

enum { LEAST_GLOW = 3, GLOW_SHARE = 200 };

typedef struct {
  MwPos pos;
  guint8 before, after; /* of the carving; a solver's has its MwMark in `after` */
} Change;

struct MwPlayback {
  GArray *changes;
  int length;
  MwScene *scene; /* of the carving: on a bare map that has had the first `applied` changes */
  int applied;
  MwPath *way; /* a solver's; else NULL */
};

static void
record (void *data, MwPos pos, MwTile tile)
{
  MwPlayback *playback = data;
  guint8 *now = &mw_map_carving (playback->scene->map)[pos];
  if (*now != tile)
    g_array_append_val (playback->changes, ((Change){ pos, *now, tile }));
  *now = tile;
}

static bool
make_scene (MwPlayback *playback, MwMap *map, const MwLook *look, GCancellable *cancellable,
            GError **error)
{
  MwScene *scene = playback->scene = mw_scene_new (map, look, cancellable, error);
  if (!scene || !(scene->shades = mw_alloc (map->size, 1, error)))
    return false;
  const MwColour *inks = look->theme.inks;
  scene->palette[MW_SHADE_VISITED] =
    mw_colour_mix (inks[MW_INK_HEAT_MIDDLE], inks[MW_INK_PATH], 10);
  scene->palette[MW_SHADE_FRONTIER] = mw_colour_mix (inks[MW_INK_FARTHEST], inks[MW_INK_PATH], 20);
  scene->palette[MW_SHADE_FILLED] = mw_colour_mix (inks[MW_INK_PATH], inks[MW_INK_WALL], 62);
  return mw_scene_reduce (scene, cancellable, error);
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
  if (!make_scene (playback, bare, look, cancellable, error))
    return false;
  if (!mw_map_recipe (map))
    return true;

  MwObserver observer = { .cancellable = cancellable, .step = record, .data = playback };
  g_autoptr (MwMap) again = mw_design_make (map->design, &observer, error);
  playback->length = playback->applied = (int) playback->changes->len;
  return again != NULL;
}

static bool
is_step (MwMark mark)
{
  return mark == MW_MARK_VISITED || mark == MW_MARK_FILLED;
}

static void
record_mark (void *data, MwPos pos, MwMark mark)
{
  MwPlayback *playback = data;
  g_array_append_val (playback->changes, ((Change){ pos, .after = mark }));
  playback->length += is_step (mark);
}

static bool
record_solver (MwPlayback *playback, MwMap *map, const MwLook *look, MwSolver solver,
               GCancellable *cancellable, GError **error)
{
  MwSolving solving = { solver, map->start, map->goal, .watch = record_mark, .data = playback };
  return make_scene (playback, map, look, cancellable, error)
         && (playback->scene->solution = mw_alloc (map->size, 1, error))
         && (playback->way = mw_solve (map, &solving, cancellable, error));
}

MwPlayback *
mw_playback_new (MwMap *map, const MwLook *look, int subject, GCancellable *cancellable,
                 GError **error)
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
  if (subject == MW_CARVING ? !record_carving (playback, map, &plain, cancellable, error)
                            : !record_solver (playback, map, &plain, subject, cancellable, error))
    return NULL;
  return g_steal_pointer (&playback);
}

void
mw_playback_free (MwPlayback *playback)
{
  g_array_unref (playback->changes);
  g_clear_pointer (&playback->scene, mw_scene_unref);
  g_free (playback->way);
  g_free (playback);
}

int
mw_playback_length (const MwPlayback *playback)
{
  return playback->length;
}

static void
seek_carving (MwPlayback *playback, int step)
{
  MwScene *scene = playback->scene;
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
    shades[pos] =
      ((tiles[pos] == 0) & (ground[pos] == MW_GROUND_FLOOR)) ? MW_SHADE_FILLED : ground[pos];
  int length = (int) playback->changes->len, glow = MAX (LEAST_GLOW, length / GLOW_SHARE);
  for (int i = MAX (step - glow, 0); i < step && step < length; i++)
    shades[changes[i].pos] = MW_SHADE_NEWEST;
}

/* Paints the marks from the first one on, which costs no more than the rest of a frame. */
static void
seek_solver (MwPlayback *playback, int step, MwMoment *frame)
{
  const MwMap *map = playback->scene->map;
  const Change *changes = (const Change *) playback->changes->data;
  guint8 *shades = playback->scene->shades, *solution = playback->scene->solution;
  guint count = 0;
  for (int steps = 0; count < playback->changes->len; count++) {
    MwPos pos = changes[count].pos;
    MwMark mark = changes[count].after;
    steps += is_step (mark);
    if (steps > step)
      break;
    if (mark == MW_MARK_TARGET) {
      memcpy (shades, mw_map_ground (map), map->size);
      frame->target = pos;
      continue;
    }
    frame->visited += is_step (mark) && shades[pos] != MW_SHADE_VISITED;
    shades[pos] = mark == MW_MARK_VISITED  ? MW_SHADE_VISITED
                  : mark == MW_MARK_FILLED ? MW_SHADE_FILLED
                                           : MW_SHADE_FRONTIER;
  }

  const MwPath *way = frame->way = step >= playback->length ? playback->way : NULL;
  for (int glow = way ? 0 : 1 + playback->length / (4 * GLOW_SHARE);
       glow > 0 && changes[--count].after != MW_MARK_TARGET;)
    if (is_step (changes[count].after)) {
      shades[changes[count].pos] = MW_SHADE_NEWEST;
      glow--;
    }
  memset (solution, 0, map->size);
  if (way)
    mw_path_mark_sides (way, map, solution);
}

MwMoment
mw_playback_seek (MwPlayback *playback, int step)
{
  MwMoment frame = { .scene = playback->scene };
  if (playback->way)
    seek_solver (playback, step, &frame);
  else
    seek_carving (playback, MIN (step, playback->length));
  mw_scene_reduce (frame.scene, NULL, NULL);
  return frame;
}
