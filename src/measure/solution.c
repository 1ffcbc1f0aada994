/* The metrics of the way from start to goal.
 *
 * Difficulty adds up log2 (1 + depth) over the wrong turns. A wrong turn is a connected part of
 * the map, off the solution, that can be entered from it before the goal. Its depth is the number
 * of steps from its first entrance to its remotest tile. The logarithm makes many fair choices
 * count for more than one huge blind alley.
 */
#include "map/place.h"
#include "measure/path.h"
#include "measure/survey.h"

#include <math.h>

enum { TILES_BETWEEN_CHECKS = 1 << 16 };

typedef struct {
  guint8 *unseen; /* a layer: 1 for an open tile that is off the solution and not yet explored */
  MwPos *queue;   /* starts afresh for each wrong turn, so only the largest one's pages are used */
  size_t explored;
} Explorer;

/* The places that may be one move from @pos. Those of a tile are listed whether open or not. */
static inline int
list_around (const MwMap *map, bool cells, MwPos pos, MwPos around[MW_MOST_SIDES])
{
  if (cells)
    return mw_place_exits (map, pos, around);
  for (int way = 0; way < 4; way++)
    around[way] = pos + map->step[way];
  return 4;
}

/* The depth of the wrong turn that begins at @entrance; -1 when cancelled. It floods the unseen
 * tiles from there and counts the levels. Every neighbour is written to the queue, but the tail
 * moves only past an unseen one, which saves a branch. It is compiled once for each kind of map. */
G_ALWAYS_INLINE static inline int
explore (const MwSurvey *survey, bool cells, Explorer *explorer, MwPos entrance)
{
  guint8 *unseen = explorer->unseen;
  MwPos *queue = explorer->queue;
  size_t head = 0, tail = 1;
  int depth = 0;
  queue[0] = entrance;
  unseen[entrance] = 0;
  for (; head < tail; depth++)
    for (size_t level_end = tail; head < level_end; head++) {
      if (++explorer->explored % TILES_BETWEEN_CHECKS == 0 && mw_survey_cancelled (survey))
        return -1;
      MwPos around[MW_MOST_SIDES];
      for (int i = 0, count = list_around (survey->map, cells, queue[head], around); i < count;
           i++) {
        MwPos next = around[i];
        queue[tail] = next;
        tail += unseen[next];
        unseen[next] = 0;
      }
    }
  return depth;
}

static bool
measure_difficulty (const MwSurvey *survey, const MwPath *path)
{
  const MwMap *map = survey->map;
  g_autofree guint8 *unseen = mw_alloc_raw (map->size, 1, survey->error);
  g_autofree MwPos *queue = unseen ? mw_alloc_raw (map->size, sizeof *queue, survey->error) : NULL;
  if (!queue)
    return false;
  const guint8 *tiles = mw_map_ground (map);
  for (MwPos pos = 0, size = map->size; pos < size; pos++)
    unseen[pos] = tiles[pos] & 1;
  for (int i = 0; i <= path->length; i++)
    unseen[path->tiles[i]] = 0;

  Explorer explorer = { unseen, queue, 0 };
  for (int i = 0; i < path->length; i++) {
    MwPos around[MW_MOST_SIDES];
    for (int k = 0, count = mw_place_neighbours (map, path->tiles[i], around); k < count; k++) {
      if (!unseen[around[k]])
        continue;
      int depth = map->cells ? explore (survey, true, &explorer, around[k])
                             : explore (survey, false, &explorer, around[k]);
      if (depth < 0)
        return false;
      survey->values[MW_METRIC_DIFFICULTY] += log2 (1 + depth);
    }
  }
  return true;
}

static bool
measure_length_alone (const MwSurvey *survey)
{
  const MwMap *map = survey->map;
  int length;
  if (!mw_path_length (map, map->start, map->goal, &length, survey->cancellable, survey->error))
    return false;
  survey->values[MW_METRIC_SOLUTION_LENGTH] = length;
  return true;
}

static void
count_in_tiles (const MwSurvey *survey, const MwPath *path)
{
  const MwMap *map = survey->map;
  for (int i = 0; i <= path->length; i++)
    survey->values[MW_METRIC_DECISIONS] +=
      mw_junction_at (map->tiles + path->tiles[i], map->stride);
  for (int i = 1; i < path->length; i++)
    survey->values[MW_METRIC_TURNS] +=
      path->tiles[i] - path->tiles[i - 1] != path->tiles[i + 1] - path->tiles[i];
}

/* On a zigzag mesh the way goes straight if it leaves by the side by which it left two cells ago.
 */
static void
count_in_cells (const MwSurvey *survey, const MwPath *path)
{
  const MwCellMaze *maze = survey->map->cells;
  const MwMesh *mesh = maze->mesh;
  const MwPos *way = path->tiles;
  for (int i = 0; i <= path->length; i++)
    survey->values[MW_METRIC_DECISIONS] += __builtin_popcount (maze->open[way[i]]) >= 3;
  for (int i = 1 + mesh->zigzag; i < path->length; i++) {
    unsigned ahead =
      mesh->zigzag ? 1U << mw_mesh_side_to (mesh, way[i - 2], way[i - 1])
                   : mw_mesh_form (mesh, way[i])->ahead[mw_mesh_side_to (mesh, way[i], way[i - 1])];
    survey->values[MW_METRIC_TURNS] += !(ahead >> mw_mesh_side_to (mesh, way[i], way[i + 1]) & 1);
  }
}

bool
mw_survey_solution (const MwSurvey *survey)
{
  bool wants_difficulty = mw_survey_wants (survey, MW_METRIC_DIFFICULTY);
  if (!wants_difficulty && !mw_survey_wants (survey, MW_METRIC_DECISIONS)
      && !mw_survey_wants (survey, MW_METRIC_TURNS))
    return !mw_survey_wants (survey, MW_METRIC_SOLUTION_LENGTH) || measure_length_alone (survey);

  const MwMap *map = survey->map;
  g_autofree MwPath *path =
    mw_path_find (map, map->start, map->goal, survey->cancellable, survey->error);
  if (!path)
    return false;
  survey->values[MW_METRIC_SOLUTION_LENGTH] = path->length;
  (map->cells ? count_in_cells : count_in_tiles) (survey, path);
  return !wants_difficulty || measure_difficulty (survey, path);
}
