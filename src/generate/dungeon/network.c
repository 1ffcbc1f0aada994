/* Which rooms the tunnels join. The rooms are shuffled, each is joined to the one before it, and
 * the first to the last, which makes a ring.
 *
 * One ring through a large map would make every tunnel about as long as the map. So the map is cut
 * into districts of at least a default level's size, each with a ring of its own and tunnels to the
 * district before it and the one above.
 */
#include "generate/dungeon/tunnel.h"
#include "map/flood.h"

enum { DISTRICT_WIDTH = 198, DISTRICT_HEIGHT = 66, LEAST_ROOMS_A_DISTRICT = 8 };

typedef struct {
  int columns, rows;
} Districts;

static Districts
plan_districts (const MwDungeonDraft *draft)
{
  Districts plan = { MAX (draft->map->width / DISTRICT_WIDTH, 1),
                     MAX (draft->map->height / DISTRICT_HEIGHT, 1) };
  int most = MAX ((int) draft->centres->len / LEAST_ROOMS_A_DISTRICT, 1);
  while (plan.columns * plan.rows > most)
    if (plan.columns > plan.rows)
      plan.columns--;
    else
      plan.rows--;
  return plan;
}

/* Odd rows count backward, so that districts next in number are next on the map. */
static int
district_of (const MwDungeonDraft *draft, Districts plan, MwPos pos)
{
  MwPoint at = mw_draft_point (draft, pos);
  int column = at.x * plan.columns / draft->map->width, row = at.y * plan.rows / draft->map->height;
  return row * plan.columns + (row % 2 ? plan.columns - 1 - column : column);
}

/* Shuffles `centres` and groups them by district. Returns where each group begins, and the end. */
static int *
group_centres (MwDungeonDraft *draft, Districts plan)
{
  int count = (int) draft->centres->len, districts = plan.columns * plan.rows;
  g_autofree MwPos *shuffled = g_memdup2 (draft->centres->data, count * sizeof (MwPos));
  int *firsts = g_new0 (int, districts + 1);
  mw_random_shuffle (&draft->random, shuffled, count);
  for (int i = 0; i < count; i++)
    firsts[district_of (draft, plan, shuffled[i])]++;
  for (int i = 0; i < districts; i++)
    firsts[i + 1] += firsts[i];
  for (int i = 0; i < count; i++)
    g_array_index (draft->centres, MwPos, --firsts[district_of (draft, plan, shuffled[i])]) =
      shuffled[i];
  return firsts;
}

static void
join (MwDungeonDraft *draft, MwTunnelStyle style, int from, int to)
{
  MwPos a = g_array_index (draft->centres, MwPos, from);
  MwPos b = g_array_index (draft->centres, MwPos, to);
  if (style == MW_TUNNELS_MIXED)
    style = mw_random_below (&draft->random, MW_TUNNELS_MIXED);
  if (style == MW_TUNNELS_WINDING)
    mw_tunnel_dig_winding (draft, a, b);
  else
    mw_tunnel_dig_subdivided (draft, a, b, style);
}

bool
mw_draft_dig_tunnels (MwDungeonDraft *draft)
{
  MwTunnelStyle style = mw_build_param (draft->build, "tunnels");
  Districts plan = plan_districts (draft);
  draft->random = mw_build_random (draft->build, "tunnels");
  g_autofree int *firsts = group_centres (draft, plan);
  for (int district = 0; district < plan.columns * plan.rows; district++) {
    int first = firsts[district], last = firsts[district + 1] - 1;
    /* Each tunnel runs from the new room toward one that is joined. It may stop early at a
     * corridor, which is safe in this direction, since the corridors so far are joined too. */
    for (int i = MAX (first, 1); i <= last; i++) {
      if (!mw_build_progress (draft->build, i, draft->centres->len))
        return false;
      join (draft, style, i, i - 1);
    }
    if (last > first)
      join (draft, style, first, last);
    int above = district - 2 * (district % plan.columns) - 1;
    if (last >= first && above >= 0 && firsts[above] < firsts[above + 1])
      join (draft, style, last, firsts[above]);
  }
  return true;
}

/* Floods from the first room, and digs a shortest tunnel from each room that was not reached to the
 * room before it. */
bool
mw_draft_repair (MwDungeonDraft *draft)
{
  MwBuild *build = draft->build;
  const MwPos *centres = &g_array_index (draft->centres, MwPos, 0);
  g_autofree guint8 *trail = mw_flood_trail (draft->map, centres[0], MW_NOWHERE, NULL,
                                             build->observer.cancellable, build->error);
  if (!trail)
    return false;
  for (guint i = 1; i < draft->centres->len; i++) {
    if (mw_trail_reaches (trail, centres[i]))
      continue;
    if (!mw_build_progress (build, i, draft->centres->len))
      return false;
    MwTunnel tunnel = mw_tunnel_begin (draft, centres[i]);
    mw_tunnel_dig_shortest (&tunnel, centres[i - 1]);
    draft->repairs++;
  }
  return true;
}
