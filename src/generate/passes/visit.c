/* Leads the solution through every room. The rooms are put in the order of a short tour from the
 * start to the goal, and their middles become the points of a route (edit/route.c). */
#include "generate/passes/visit.h"

#include "generate/audit.h"
#include "generate/passes/passes.h"

static const MwParam params[] = {
  MW_SWITCH ("visit-rooms", N_ ("Visit Every Room"), N_ ("Rooms"), false,
             N_ ("The solution passes through every room"), .needs = "rooms", .unless = "symmetry",
             .added = true),
  { 0 },
};

enum { MOST_SWEEPS = 20 };

bool
mw_recipe_visits_rooms (const MwRecipe *recipe)
{
  return recipe->generator && mw_recipe_get_or (recipe, "visit-rooms", false)
         && mw_recipe_get (recipe, "rooms") && !mw_recipe_symmetry (recipe);
}

/* The straight distance in sixteenths of a tile, by Newton's method. */
static int
apart (const MwEdit *a, const MwEdit *b)
{
  gint64 across = 16 * (gint64) (a->x - b->x), down = 16 * (gint64) (a->y - b->y);
  gint64 square = across * across + down * down, root = ABS (across) + ABS (down);
  while (root * root > square)
    root = (root + square / root) / 2;
  return (int) root;
}

/* Turns round each stretch of the tour whose reversal shortens it, and returns whether there was
 * one. A tour without such a stretch does not cross itself. The two ends stay. */
static bool
untangle (MwEdit *stops, int count)
{
  bool shortened = false;
  for (int first = 1; first < count - 2; first++)
    for (int last = first + 1; last < count - 1; last++) {
      if (apart (stops + first - 1, stops + last) + apart (stops + first, stops + last + 1)
          >= apart (stops + first - 1, stops + first) + apart (stops + last, stops + last + 1))
        continue;
      for (int i = first, k = last; i < k; i++, k--) {
        MwEdit other = stops[i];
        stops[i] = stops[k];
        stops[k] = other;
      }
      shortened = true;
    }
  return shortened;
}

static void
add_stop (GArray *stops, int x, int y)
{
  g_array_append_vals (stops, &(MwEdit){ MW_EDIT_VIA, x, y, 1, 1, NULL }, 1);
}

void
mw_plan_room_tour (const MwMap *map, GArray *stops)
{
  int first = mw_map_room_at (map, mw_map_x (map, map->start), mw_map_y (map, map->start));
  int last = mw_map_room_at (map, mw_map_x (map, map->goal), mw_map_y (map, map->goal));
  add_stop (stops, mw_map_x (map, map->start), mw_map_y (map, map->start));
  for (int i = 0; i < (int) MIN (map->rooms->len, MW_MOST_VISITED_ROOMS); i++) {
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
    if (i != first && i != last)
      add_stop (stops, room->x + room->width / 2, room->y + room->height / 2);
  }
  add_stop (stops, mw_map_x (map, map->goal), mw_map_y (map, map->goal));
  for (int sweep = 0; sweep < MOST_SWEEPS && untangle ((MwEdit *) stops->data, (int) stops->len);)
    sweep++;
  if (last < 0 || last == first)
    g_array_set_size (stops, stops->len - 1);
  if (first < 0)
    g_array_remove_index (stops, 0);
}

static bool
visit_rooms (MwBuild *build)
{
  MwMap *map = build->map;
  if (!mw_recipe_visits_rooms (build->recipe))
    return true;
  if (map->goal == MW_NOWHERE && !mw_build_find_farthest (build))
    return false;
  g_autoptr (MwMap) before = mw_map_copy (map, build->error);
  g_autofree guint8 *marks = before ? mw_alloc (map->size, 1, build->error) : NULL;
  g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (MwEdit));
  g_autoptr (MwDesign) mended = mw_design_with_mend (build->design, true);
  MwBuild unwatched = *build;
  unwatched.design = mended;
  unwatched.observer.step = NULL;
  MwEditing editing = { &unwatched,     map,           before,          .marks = marks,
                        .route = route, .tours = true, .perfect = true, .doorways_yield = true };
  if (!marks || !mw_editing_route (&editing) || !mw_editing_mend (&editing))
    return false;
  mw_build_show_changes (build, before, map);
  map->farthest = MW_NOWHERE;
  map->corrected = before->corrected;
  bool whole = !editing.route_cut && map->rooms->len <= MW_MOST_VISITED_ROOMS;
  return (whole || mw_audit_route (&editing))
         && (mw_recipe_get_or (build->recipe, "detour", 0) || mw_braid (build));
}

const MwPass mw_visit_pass = { params, visit_rooms, NULL };
