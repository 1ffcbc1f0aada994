/* Edits on maps with locks: what the audit says is so, and mending keeps the locks in order. */
#include "map/place.h"
#include "support/map-checks.h"
#include "support/plain-flood.h"
#include "support/plain-keys.h"
#include "support/recipes.h"

static bool
says (const MwMap *map, const char *words)
{
  return map->notice && strstr (map->notice, words);
}

/* The finding with these words, which must be there. */
static const MwFinding *
finding_with (const MwMap *map, const char *words)
{
  EXPECT (map, says (map, words));
  const MwFinding *finding;
  for (guint i = 0; finding = mw_map_finding (map, i),
             !strstr (finding->sentence ? finding->sentence : "", words);)
    i++;
  return finding;
}

typedef struct {
  bool walled_in, broken;
  guint keys, needless;
} Truth;

/* Finds out by playing, and checks that the map says just that. */
static Truth
check_told (const MwMap *map)
{
  guint doors = 0;
  Truth truth = { 0 };
  for (MwPos pos = 0; pos < map->size; pos++)
    for (int lock = 0; lock < MW_LOCK_COUNT; lock++)
      doors |= (guint) (map->tiles[pos] == mw_gate_tile (lock)) << lock;
  for (guint i = 0; i < map->things->len; i++) {
    const MwThing *thing = &g_array_index (map->things, MwThing, i);
    EXPECT (map, mw_map_is_open (map, thing->pos) && (i == 0 || thing[-1].pos < thing->pos));
    truth.keys |= thing->kind >= MW_THING_KEY ? 1u << (thing->kind - MW_THING_KEY) : 0;
  }
  g_autofree int *distances = plain_distances (map, map->start);
  PlainOutcome outcome = plain_play (map, (PlainRules){ 0 });
  truth.walled_in = distances[map->goal] < 0;
  truth.broken = outcome.length < 0 || (doors | truth.keys) != outcome.keys;
  EXPECT (map, truth.broken == (mw_map_broken (map) != NULL));
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++)
    if (outcome.keys >> lock & 1
        && plain_play (map, (PlainRules){ .lost_keys = 1u << lock }).length >= 0)
      truth.needless |= 1u << lock;
  EXPECT (map, !truth.needless == !says (map, "not needed"));
  int asked = recipe_value_or (&map->design->recipe, "keys", 0);
  EXPECT (map, truth.broken || __builtin_popcount (truth.keys) >= asked || says (map, " keys: ")
                 || says (map, "The edits cover"));
  return truth;
}

enum { DIG = 1, BLOCK = 2, ROOM = 4, VIA = 8, KEEP = 16, THING = 32, LOCK = 64 };

/* Half of them fall on a key, a door or the stairs. */
static void
draw_place (GRand *random, const MwMap *map, int *x, int *y)
{
  MwPos aims[] = { map->start, map->goal, map->keys[0], map->keys[1] };
  int choice = g_rand_int_range (random, 0, 12);
  MwPos pos = choice < 4 ? aims[choice]
              : choice < 6 && map->gates->len
                ? g_array_index (map->gates, MwPos, g_rand_int (random) % map->gates->len)
                : MW_NOWHERE;
  *x = pos ? mw_map_x (map, pos) : g_rand_int_range (random, 1, map->width - 1);
  *y = pos ? mw_map_y (map, pos) : g_rand_int_range (random, 1, map->height - 1);
}

static GArray *
with_random_edit (GRand *random, const MwMap *map, const GArray *edits, int kind)
{
  static const char *const things[] = { "gold", "closed", "monster:k", "secret" };
  static const char *const locks[] = { "red-key", "red-door", "cyan-key", "cyan-door" };
  MwEdit edit = { .width = 1, .height = 1 };
  draw_place (random, map, &edit.x, &edit.y);
  if (kind & (ROOM | KEEP) || (kind & (DIG | BLOCK) && g_rand_boolean (random))) {
    edit.width = g_rand_int_range (random, kind & ROOM ? 2 : 1, kind & KEEP ? 12 : 7);
    edit.height = g_rand_int_range (random, kind & ROOM ? 2 : 1, kind & KEEP ? 12 : 7);
    edit.x = CLAMP (edit.x - edit.width / 2, 1, map->width - 1 - edit.width);
    edit.y = CLAMP (edit.y - edit.height / 2, 1, map->height - 1 - edit.height);
  }
  if (kind == KEEP) {
    g_autoptr (MwDesign) design = mw_design_with_seed (map->design, g_rand_int (random));
    g_autoptr (MwMap) other = mw_design_make (design, NULL, NULL);
    return mw_edits_keep (edits, other, edit.x, edit.y, edit.width, edit.height, NULL);
  }
  edit.kind = kind == DIG     ? MW_EDIT_DIG
              : kind == BLOCK ? MW_EDIT_BLOCK
              : kind == ROOM  ? MW_EDIT_ROOM
              : kind == VIA   ? MW_EDIT_VIA
                              : MW_EDIT_PLACE;
  if (edit.kind == MW_EDIT_PLACE)
    edit.text = (char *) (kind == LOCK ? locks : things)[g_rand_int_range (random, 0, 4)];
  /* The checker reads characters, and those of the start and the goal hide a lock. */
  MwPos pos = mw_map_pos (map, edit.x, edit.y);
  return mw_edits_add (edits, &edit, kind != LOCK || (pos != map->start && pos != map->goal), NULL);
}

/* Sets @kinds to those of its edits. */
static MwMap *
make_at_random (GRand *random, const char *recipe, int seed, int *kinds)
{
  g_autoptr (MwMap) plain = map_of ("%s,seed=%d", (const char *) recipe, seed);
  g_autoptr (GArray) edits = NULL;
  *kinds = 0;
  for (int i = 0; i <= seed % 4; i++) {
    int kind = 1 << g_rand_int_range (random, 0, 7);
    kind = kind == LOCK && *kinds ? DIG : kind != LOCK && *kinds & LOCK ? LOCK : kind;
    g_autoptr (GArray) before = edits;
    edits = with_random_edit (random, plain, before, kind);
    *kinds |= kind;
  }
  g_autoptr (MwDesign) design = mw_design_with_edits (plain->design, edits);
  return mw_design_make (design, &(MwObserver){ .previous = plain }, NULL);
}

static void
test_random_edits (const void *recipe)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (21);
  int seeds = g_test_thorough () ? 10000 : 400, moved_by_mending = 0;
  for (int seed = 1, kinds; seed <= seeds; seed++) {
    g_autoptr (MwMap) map = make_at_random (random, recipe, seed, &kinds);
    Truth truth = check_told (map);
    EXPECT (map, truth.walled_in || kinds & LOCK || !truth.broken);
    EXPECT (map, truth.walled_in || kinds & LOCK || mw_map_is_level (map) || !truth.needless);
    moved_by_mending += truth.needless && !(kinds & (DIG | KEEP | LOCK));
  }
  /* In a level, an edit can leave no place where a door would serve. */
  g_test_message ("%d of %d lost a lock that the user did not dig round", moved_by_mending, seeds);
  g_assert_cmpint (moved_by_mending * 200, <=, seeds);
}

static void
test_mazes_of_one_edit (void)
{
  static const char *const edits[] = { "dig=10,9", "block=11,9", "room=11,7,5,5",
                                       "via=5,15;via=25,7" };
  for (int seed = 1; seed <= (g_test_thorough () ? 500 : 40); seed++)
    for (size_t i = 0; i < G_N_ELEMENTS (edits); i++) {
      g_autoptr (MwMap) map =
        map_of ("growing-tree,seed=%d,width=31,height=21,keys=3;%s", seed, edits[i]);
      check_locks (map, count_keys (map));
      EXPECT (map, (count_keys (map) < 3) == says (map, "of 3 keys"));
    }
}

#define QUEST "quest,seed=7,width=51,height=37,rooms=11,room-max=11"

static void
test_a_quest (void)
{
  static const char *const mended[] = { "block=45,11,1,6", "block=10,10", "room=26,15,5,4" };
  for (size_t i = 0; i < G_N_ELEMENTS (mended); i++) {
    g_autoptr (MwMap) map = map_of (QUEST ";%s", mended[i]);
    check_locks (map, 2);
    EXPECT (map, map->corrected && !map->notice);
  }
}

static void
test_stairs (void)
{
  g_autoptr (MwMap) moved = map_of (QUEST ";block=8,29");
  EXPECT (moved, finding_with (moved, "floor below")->pos == moved->goal);
  g_autoptr (MwMap) last = map_of (QUEST ",levels=1;block=8,29");
  EXPECT (last, !last->notice);
  int outcomes = 0;
  for (int seed = 1; seed <= 60; seed++) {
    g_autoptr (MwMap) plain = map_of ("quest,seed=%d", seed);
    int x = mw_map_x (plain, plain->goal), y = mw_map_y (plain, plain->goal);
    g_autoptr (MwMap) both =
      map_of ("quest,seed=%d;block=%d,%d;floor=2;block=%d,%d", seed, x, y, x, y);
    g_autoptr (MwDesign) lower = mw_design_with_floor (both->design, 2);
    g_autoptr (MwMap) below = mw_design_make (lower, NULL, NULL);
    bool apart = both->goal != below->start;
    EXPECT (both, apart == says (both, "floor below") && apart == says (below, "floor above"));
    outcomes |= 1 << apart;
  }
  g_assert_cmpint (outcomes, ==, 3);
  g_autoptr (MwMap) covered = map_of (QUEST ";place=8,29,1,1,trap");
  EXPECT (covered, mw_map_thing_at (covered, covered->goal)->kind == MW_THING_STAIRS_DOWN
                     && mw_map_thing_at (covered, covered->unedited->goal)->kind == MW_THING_TRAP
                     && says (covered, "floor below"));
}

/* From the start straight to the goal. */
static void
test_a_tunnel_stays (void)
{
  g_autoptr (MwMap) plain = map_of (QUEST);
  int x = mw_map_x (plain, plain->start), y = mw_map_y (plain, plain->start);
  g_autoptr (MwMap) map =
    map_of (QUEST ";dig=8,%d,%d,1;dig=8,%d,1,%d", y, x - 8, MIN (y, 29), ABS (y - 29) + 1);
  EXPECT (map, check_told (map).needless && !mw_map_broken (map) && !map->corrected);
  EXPECT (map, mw_tiles[map->tiles[finding_with (map, "not needed")->pos]].needs);
}

static void
test_locks_by_hand (void)
{
  static const char *const base =
    "binary-tree,seed=1,width=21,height=5,bias=100,goal-x=19,goal-y=1";
  g_autoptr (MwMap) keyless = map_of ("%s;place=10,1,1,1,blue-door", base);
  EXPECT (keyless, mw_map_broken (keyless)->pos == mw_map_pos (keyless, 10, 1));
  g_autoptr (MwMap) first =
    map_of ("morph,seed=1,width=21,height=11,keys=1;place=3,1,1,1,cyan-door");
  EXPECT (first,
          says (first, "out of reach") && mw_map_broken (first)->pos == mw_map_pos (first, 3, 1));
  g_autoptr (MwMap) behind = map_of ("%s;place=10,1,1,1,blue-door;place=13,1,1,1,blue-key", base);
  EXPECT (behind, mw_map_broken (behind)->pos == mw_map_pos (behind, 13, 1));
  g_autoptr (MwMap) right = map_of ("%s;place=10,1,1,1,blue-door;place=5,1,1,1,blue-key", base);
  EXPECT (right, !right->notice && check_told (right).keys == 2);
  g_autoptr (GArray) edits = mw_edits_keep (right->design->edits, right, 3, 1, 10, 2, NULL);
  g_autoptr (MwDesign) design = mw_design_with_edits (right->design, edits);
  g_autoptr (MwMap) kept = mw_design_make (design, NULL, NULL);
  EXPECT (kept, mw_map_looks_same (kept, right));
}

static void
test_other_findings (void)
{
  static const struct {
    const char *design, *words;
    int x, y;
  } cases[] = {
    { "morph,shape=circle;dig=3,3", "not within the outer wall", 3, 3 },
    { "morph;dig=9,9,5,5;block=11,11", "loop", 11, 10 },
    { "morph;block=11,11,9,9;via=15,15", "does not pass", 15, 15 },
    { "morph;via=5,25;via=75,25;via=41,5;via=41,45", "crosses", 41, 45 },
    { "morph,braid=50;via=5,25", "perfect", 5, 25 },
    { "morph;keep=11,11,5,5,12ab12a;via=5,13;via=13,13;via=31,13", "Keep", 13, 13 },
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwMap) map = map_of ("%s", cases[i].design);
    const MwFinding *finding = finding_with (map, cases[i].words);
    EXPECT (map, finding->weight == MW_FINDING_NOTICE);
    EXPECT (map, finding->pos == mw_map_pos (map, cases[i].x, cases[i].y));
  }
  g_autoptr (MwMap) fewer = map_of ("morph,rooms=4;room=3,3,75,45");
  EXPECT (fewer, says (fewer, "leave 1 of 4 rooms"));
  g_autoptr (MwMap) ring = map_of ("hex;dig=10,10,14,14");
  EXPECT (ring, mw_place_is_open (ring, finding_with (ring, "loop")->pos));
}

static bool
solution_has (const MwMap *map, int x, int y, int width, int height)
{
  g_autofree int *out = plain_distances (map, map->start), *back = plain_distances (map, map->goal);
  for (int i = 0; i < width * height; i++) {
    MwPos pos = mw_map_pos (map, x + i % width, y + i / width);
    if (out[pos] >= 0 && out[pos] + back[pos] == out[map->goal])
      return true;
  }
  return false;
}

static void
test_a_route_enters_rooms (const void *recipe)
{
  int seeds = g_test_thorough () ? 1000 : 100, hemmed_in = 0;
  for (int seed = 1; seed <= seeds; seed++) {
    g_autoptr (MwMap) map =
      map_of ("%s,seed=%d;via=11,25;via=41,25;via=69,27", (const char *) recipe, seed);
    EXPECT (map, count_loops (map) == 0 && (!map->notice || says (map, "route")));
    hemmed_in += map->notice != NULL;
    for (guint i = 0; i < map->rooms->len && !map->notice; i++) {
      const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
      if (room->y <= 25 && room->y + room->height > 25 && room->x <= 41
          && room->x + room->width > 11)
        EXPECT (map, solution_has (map, room->x, room->y, room->width, room->height));
    }
  }
  g_assert_cmpint (hemmed_in * 100, <=, seeds);
}

static void
test_the_rest_of_a_route_is_followed (void)
{
  static const char *const generators[] = { "morph", "walker,entrances=on" };
  for (int seed = 1; seed <= 20; seed++) {
    g_autoptr (MwMap) map =
      map_of ("%s,seed=%d;block=38,22,7,7;dig=41,25;via=21,25;via=41,25;via=61,25",
              generators[seed % 2], seed);
    EXPECT (map, finding_with (map, "cannot be laid")->pos == mw_map_pos (map, 41, 25));
    EXPECT (map, solution_has (map, 21, 25, 1, 1) && solution_has (map, 61, 25, 1, 1));
  }
}

static void
test_a_shaped_walker_is_perfect (void)
{
  static const char *const shapes[] = { "heart", "ring", "star", "butterfly" };
  for (int seed = 1; seed <= (g_test_thorough () ? 20000 : 400); seed++) {
    g_autoptr (MwMap) map = map_of ("walker,seed=%d,width=45,height=33,shape=%s,strict=%s", seed,
                                    shapes[seed % 4], seed % 3 ? "on" : "off");
    EXPECT (map, count_loops (map) == 0);
  }
}

int
main (int argc, char **argv)
{
  static const char *const locked[] = {
    "growing-tree,width=31,height=21,keys=3",
    "walker,width=31,height=21,keys=2,entrances=on",
    "morph,width=35,height=25,keys=3,rooms=2,braid=20,shape=circle",
    "quest,width=51,height=37,rooms=11,room-max=11",
    "quest,width=61,height=41,rooms=10,keys=3,corridor-width=2,level=2",
  };
  static const char *const roomy[] = { "morph,rooms=8", "walker,rooms=8,entrances=on",
                                       "kruskal,rooms=12,room-min=2,room-max=6,keys=1" };
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (locked) + G_N_ELEMENTS (roomy); i++) {
    bool locks = i < G_N_ELEMENTS (locked);
    const char *recipe = locks ? locked[i] : roomy[i - G_N_ELEMENTS (locked)];
    g_autofree char *path = g_strdup_printf ("/%s/%s", locks ? "random" : "route", recipe);
    g_test_add_data_func (path, recipe, locks ? test_random_edits : test_a_route_enters_rooms);
  }
  g_test_add_func ("/audit/one-edit", test_mazes_of_one_edit);
  g_test_add_func ("/audit/quest", test_a_quest);
  g_test_add_func ("/audit/stairs", test_stairs);
  g_test_add_func ("/audit/tunnel", test_a_tunnel_stays);
  g_test_add_func ("/audit/by-hand", test_locks_by_hand);
  g_test_add_func ("/audit/others", test_other_findings);
  g_test_add_func ("/audit/rest-of-route", test_the_rest_of_a_route_is_followed);
  g_test_add_func ("/audit/shaped-walker", test_a_shaped_walker_is_perfect);
  return g_test_run ();
}
