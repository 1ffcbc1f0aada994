/* Taking each arrow's nearest exit could leave an exit without a key. So the exits choose instead:
 * each takes one of the two arrows that it lies between, and of all those choices the best is that
 * where the fewest share an arrow, and then that with the smallest angles. An arrow that no exit
 * took still serves the exit nearest to it.
 *
 * Only in a crowded cell must two exits share an arrow, such as north-west and north-east in a
 * hexagon that is open on all sides. That arrow aims at both, and the next key picks one.
 */
#include "map/steer.h"

#include <math.h>

/* In radians: how far an exit may lie from a key that takes it, and what counts as a tie. */
static const double widest = 70 * G_PI / 180, tie = 0.02;

static double
angle_of_way (int way)
{
  return way <= MW_WEST ? way * G_PI_2 : (way - MW_NORTH_EAST + 0.5) * G_PI_2;
}

static double
between (double a, double b)
{
  return fabs (remainder (a - b, 2 * G_PI));
}

typedef struct {
  unsigned open;
  double angles[MW_MOST_SIDES];
} Exits;

static Exits
find_exits (const MwMap *map, MwPos cell)
{
  Exits exits = { .open = mw_place_open_sides (map, cell) };
  MW_EACH_SIDE (side, exits.open)
    exits.angles[side] = mw_place_bearing (map, cell, (int) side);
  return exits;
}

/* Those of @sides that lie nearest to @angle, and within @limit of it. */
static unsigned
nearest (const Exits *exits, unsigned sides, double angle, double limit)
{
  double least = limit;
  unsigned found = 0;
  MW_EACH_SIDE (side, sides)
    least = MIN (least, between (exits->angles[side], angle));
  MW_EACH_SIDE (side, sides)
    found |= (between (exits->angles[side], angle) <= MIN (least + tie, limit)) << side;
  return found;
}

/* The exits that choose @arrow. Each bit of a choice sends an exit to the later of its two. */
static unsigned
choosers (const Exits *exits, int arrow)
{
  const double sharing = 100, too_far = 1000;
  double least = G_MAXDOUBLE;
  unsigned best = 0, choice = 0;
  do {
    unsigned taken[4] = { 0 };
    double cost = 0;
    MW_EACH_SIDE (side, exits->open) {
      int way = ((int) floor (exits->angles[side] / G_PI_2) + (int) (choice >> side & 1)) & 3;
      double angle = between (exits->angles[side], angle_of_way (way));
      cost += angle * angle + (taken[way] ? sharing : 0) + (angle > widest ? too_far : 0);
      taken[way] |= 1U << side;
    }
    if (cost < least - 1e-6) {
      least = cost;
      best = taken[arrow];
    }
    choice = (choice - exits->open) & exits->open;
  } while (choice);
  return best;
}

static unsigned
sides_for (const Exits *exits, int way)
{
  unsigned sides = way <= MW_WEST ? choosers (exits, way) : 0;
  return sides ? sides : nearest (exits, exits->open, angle_of_way (way), widest);
}

/* A key that leads away from all that is aimed at is an ordinary key. */
unsigned
mw_steer (const MwMap *map, MwPos cell, unsigned aim, int way)
{
  Exits exits = find_exits (map, cell);
  unsigned picked = nearest (&exits, aim & exits.open, angle_of_way (way), 0.62 * G_PI);
  return picked ? picked & -picked : sides_for (&exits, way);
}

int
mw_steer_held (const MwMap *map, MwPos cell, int came, int way)
{
  const MwMesh *mesh = map->cells->mesh;
  Exits exits = find_exits (map, cell);
  unsigned ahead = came < 0 || !mesh->hub ? 0 : mw_mesh_form (mesh, cell)->ahead[came] & exits.open;
  MW_EACH_SIDE (side, ahead)
    if (mesh->places[mw_mesh_next (mesh, cell, (int) side)] >> 16 == mesh->places[cell] >> 16)
      return (int) side;
  unsigned sides = sides_for (&exits, way) & ~(came < 0 ? 0 : 1U << came);
  return __builtin_popcount (sides) == 1 ? __builtin_ctz (sides) : -1;
}

int
mw_steer_toward (const MwMap *map, MwPos cell, double angle)
{
  Exits exits = find_exits (map, cell);
  return g_bit_nth_lsf (nearest (&exits, exits.open, angle, G_PI_2), -1);
}
