/* Edits by hand, over many seeds: each is honoured, and the map is repaired round them. */
#include "support/map-checks.h"
#include "support/plain-flood.h"
#include "support/recipes.h"

#include <math.h>

static const char *const perfect[] = { "morph",
                                       "backtracker,entrances=on",
                                       "walker",
                                       "prim,shape=heart,entrances=on",
                                       "kruskal,width=40,height=30",
                                       "walker,entrances=on" };
static const char *const others[] = { "kruskal,braid=50", "cave", "morph,rooms=6",
                                      "dungeon,width=80,height=50", "rogue" };

static MwDesign *
parse (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_autoptr (GError) error = NULL;
  MwDesign *design = mw_design_parse (text, NULL, &error);
  g_assert_no_error (error);
  return design;
}

static MwMap *
make (MwDesign *design)
{
  g_autoptr (GError) error = NULL;
  MwMap *map = mw_design_make (design, NULL, &error);
  g_assert_no_error (error);
  return map;
}

static void
add (MwDesign **design, MwEdit edit)
{
  g_autoptr (MwDesign) old = *design;
  g_autoptr (GArray) edits = mw_edits_add (old->edits, &edit, 1, NULL);
  *design = mw_design_with_edits (old, edits);
}

static int
tile_at (const MwMap *map, int x, int y)
{
  return mw_map_row (map, y)[x];
}

static int
count_unreached (const MwMap *map)
{
  g_autofree int *distances = plain_distances (map, map->start);
  int unreached = 0;
  for (MwPos pos = 0; pos < map->size; pos++)
    unreached += mw_map_is_open (map, pos) && distances[pos] < 0;
  EXPECT (map, map->farthest == plain_farthest (map, distances));
  return unreached;
}

/* Connected, with the outer wall as it was, and the same again from its text. */
static void
check_edited (const MwMap *map, const MwMap *unedited)
{
  EXPECT (map, count_unreached (map) == 0 && !tells_of_parting (map));
  EXPECT (map, mw_map_is_open (map, map->start) && mw_map_is_open (map, map->goal)
                 && map->start != map->goal);
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++) {
      bool outer = x == 0 || y == 0 || x == map->width - 1 || y == map->height - 1;
      for (int n = 0; !outer && n < 9; n++)
        outer = tile_at (unedited, x + n % 3 - 1, y + n / 3 - 1) == MW_TILE_OUTSIDE;
      EXPECT (map, !outer || tile_at (map, x, y) == tile_at (unedited, x, y));
    }
  for (guint i = 0; i < map->things->len; i++)
    EXPECT (map, mw_map_is_open (map, g_array_index (map->things, MwThing, i).pos));
  g_autofree char *text = mw_design_to_string (map->design);
  g_autoptr (MwDesign) again = parse ("%s", text);
  g_autoptr (MwMap) same = make (again);
  EXPECT (map, mw_design_equal (again, map->design) && same_tiles (map, same));
}

/* One that lies well within the outer wall, and apart from the earlier ones. */
static MwEdit
draw_edit (GRand *random, const MwMap *map, const GArray *earlier, MwEditKind kind, int most_side)
{
  int least = kind == MW_EDIT_ROOM ? 2 : 1;
  for (;;) {
    MwEdit edit = { kind, .x = g_rand_int_range (random, 3, map->width) };
    edit.y = g_rand_int_range (random, 3, map->height);
    edit.width = g_rand_int_range (random, least, most_side + 1);
    edit.height = g_rand_int_range (random, least, most_side + 1);
    bool good = mw_edit_fits (
      &(MwEdit){ MW_EDIT_DIG, edit.x - 2, edit.y - 2, edit.width + 4, edit.height + 4, NULL }, map,
      NULL);
    for (guint i = 0; good && earlier && i < earlier->len; i++) {
      const MwEdit *other = &g_array_index (earlier, MwEdit, i);
      good = edit.x > other->x + other->width + 2 || other->x > edit.x + edit.width + 2
             || edit.y > other->y + other->height + 2 || other->y > edit.y + edit.height + 2;
    }
    if (good)
      return edit;
  }
}

static void
check_honoured (const MwMap *map, const MwEdit *edit)
{
  for (int y = edit->y; y < edit->y + edit->height; y++)
    for (int x = edit->x; x < edit->x + edit->width; x++) {
      EXPECT (map, mw_tile_is_open (tile_at (map, x, y)) == (edit->kind != MW_EDIT_BLOCK));
      EXPECT (map, edit->kind != MW_EDIT_ROOM || mw_tile_is_room (tile_at (map, x, y)));
    }
  bool listed = false;
  for (guint i = 0; i < map->rooms->len; i++) {
    const MwRoom *room = &g_array_index (map->rooms, MwRoom, i);
    listed |= room->x == edit->x && room->y == edit->y && room->width == edit->width;
  }
  EXPECT (map, listed || edit->kind != MW_EDIT_ROOM);
}

/* Wall put into the middle of a room is a loop that nothing can mend, and the map says so. */
static bool
has_pillar (const MwMap *map)
{
  return map->rooms->len > 0 && map->notice && strstr (map->notice, "loop");
}

static void
test_random_edits (const void *data)
{
  static const MwEditKind kinds[] = { MW_EDIT_DIG, MW_EDIT_BLOCK, MW_EDIT_DIG, MW_EDIT_BLOCK,
                                      MW_EDIT_ROOM };
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  for (int seed = 1; seed <= (g_test_thorough () ? 3000 : 60); seed++) {
    g_autoptr (MwDesign) design = parse ("%s,seed=%d", (const char *) data, seed);
    g_autoptr (MwMap) unedited = make (design);
    for (int i = 0; i <= seed % 6; i++) {
      MwEditKind kind = kinds[g_rand_int_range (random, 0, G_N_ELEMENTS (kinds))];
      add (&design, draw_edit (random, unedited, design->edits, kind,
                               kind == MW_EDIT_ROOM || seed % 2 ? 4 : 1));
    }
    g_autoptr (MwMap) map = make (design);
    check_edited (map, unedited);
    for (guint i = 0; i < design->edits->len; i++)
      check_honoured (map, &g_array_index (design->edits, MwEdit, i));
    EXPECT (map, mw_map_is_level (map) || count_loops (unedited) > 0 || count_loops (map) == 0
                   || has_pillar (map));
    g_autoptr (MwMap) quick = mw_design_make (design, &(MwObserver){ .previous = unedited }, NULL);
    EXPECT (map, quick->unedited == unedited && same_tiles (quick, map));
  }
}

static void
test_one_wall_moves (void)
{
  g_autoptr (MwDesign) plain = parse ("morph,seed=2,width=21,height=15");
  g_autoptr (MwMap) unedited = make (plain);
  for (int y = 1; y < 14; y++)
    for (int x = 1 + y % 2; x < 20; x += 2)
      for (int mend = 0; mend < 2; mend++) {
        g_autoptr (MwDesign) design =
          parse ("morph,seed=2,width=21,height=15;%s=%d,%d%s",
                 tile_at (unedited, x, y) ? "block" : "dig", x, y, mend ? "" : ";mend=off");
        g_autoptr (MwMap) map = make (design);
        EXPECT (map, count_changed_tiles (map, unedited) == 1 + mend);
        EXPECT (map, (count_unreached (map) > 0) == (map->notice != NULL));
      }
}

static void
test_kept_regions (const void *data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  for (int seed = 1; seed <= (g_test_thorough () ? 2000 : 30); seed++) {
    g_autoptr (MwDesign) plain = parse ("%s,seed=%d", (const char *) data, seed);
    g_autoptr (MwMap) first = make (plain);
    MwEdit area = draw_edit (random, first, NULL, MW_EDIT_DIG, 15);
    g_autoptr (GArray) edits =
      mw_edits_keep (NULL, first, area.x, area.y, area.width, area.height, NULL);
    g_autoptr (MwDesign) kept = mw_design_with_edits (plain, edits);
    g_autoptr (MwMap) same = make (kept);
    EXPECT (same, same_tiles (same, first) && same->things->len == first->things->len);
    g_autoptr (MwDesign) reseeded = mw_design_with_seed (kept, seed + 100000);
    g_autoptr (MwMap) map = make (reseeded);
    check_edited (map, map->unedited);
    for (int y = area.y; y < area.y + area.height; y++)
      EXPECT (map, memcmp (mw_map_row (map, y) + area.x, mw_map_row (first, y) + area.x, area.width)
                     == 0);
    EXPECT (map, mw_map_is_level (map) || count_loops (first) + count_loops (map->unedited) > 0
                   || count_loops (map) == 0);
  }
}

/* The points are cells, so each must lie on the solution itself. */
static void
check_route (MwDesign *design)
{
  g_autoptr (MwMap) map = make (design);
  EXPECT (map, map->notice == NULL && count_loops (map) == 0);
  check_edited (map, map->unedited);
  g_autofree int *out = plain_distances (map, map->start), *back = plain_distances (map, map->goal);
  int last = 0, forks = 0, length = out[map->goal];
  for (guint i = 0; i < design->edits->len; i++) {
    const MwEdit *edit = &g_array_index (design->edits, MwEdit, i);
    MwPos pos = mw_map_pos (map, edit->x, edit->y);
    EXPECT (map, out[pos] >= last && out[pos] + back[pos] == length);
    last = out[pos];
  }
  for (MwPos pos = 0; pos < map->size; pos++)
    forks += out[pos] >= 0 && out[pos] + back[pos] == length && mw_map_exits (map, pos) > 2;
  EXPECT (map, forks * 25 > length);
}

static void
test_routes (const void *data)
{
  for (int seed = 1; seed <= (g_test_thorough () ? 1000 : 25); seed++) {
    g_autoptr (MwDesign) design =
      parse ("%s,seed=%d;via=31,13;via=33,25;via=29,27", (const char *) data, seed);
    check_route (design);
  }
}

static void
test_a_spiral (void)
{
  for (int seed = 1; seed <= 20; seed++) {
    g_autoptr (MwDesign) design = parse (
      "%s,seed=%d,width=81,height=81",
      seed % 2 ? "morph,entrances=on" : "walker,start-x=79,start-y=41,goal-x=41,goal-y=41", seed);
    for (int i = 0; i < 36; i++) {
      double radius = 36 - 0.85 * i, angle = i * G_PI / 6;
      add (&design, (MwEdit){ MW_EDIT_VIA, (int) (40 + radius * cos (angle)) | 1,
                              (int) (40 + radius * sin (angle)) | 1, 1, 1, NULL });
    }
    check_route (design);
  }
}

static void
test_placing_and_erasing (void)
{
  g_autoptr (MwDesign) design = parse ("dungeon,seed=1;dig=10,10,9,3;place=11,11,1,1,monster:k;"
                                       "place=12,11,1,1,locked;place=13,11,1,1,trap;block=13,11");
  g_autoptr (MwMap) map = make (design);
  g_assert_cmpint (mw_map_thing_at (map, mw_map_pos (map, 11, 11))->letter, ==, 'k');
  g_assert_cmpint (tile_at (map, 12, 11), ==, MW_TILE_DOOR_LOCKED);
  g_assert_null (mw_map_thing_at (map, mw_map_pos (map, 13, 11)));
  g_autoptr (GArray) rest = mw_edits_erase (design->edits, 12, 11, 2, 1);
  g_autoptr (MwDesign) erased = mw_design_with_edits (design, rest);
  g_autofree char *text = mw_design_to_string (erased);
  g_assert_cmpstr (
    strchr (text, ';'), ==,
    ";dig=10,10,9,1;dig=10,11,2,1;dig=14,11,5,1;dig=10,12,9,1;place=11,11,1,1,monster:k");
}

static void
test_edits_come_back_with_the_size (void)
{
  g_autoptr (MwDesign) design = parse ("morph,width=21;room=41,11,5,5;block=20,3,3,3;via=61,5");
  g_autoptr (MwMap) small = make (design);
  g_assert_true (same_tiles (small, small->unedited) && small->rooms->len == 0);
  MwRecipe wide = recipe_from ("wilson");
  g_autoptr (MwDesign) widened = mw_design_with_recipe (design, &wide);
  g_autoptr (MwMap) map = make (widened);
  check_honoured (map, &g_array_index (design->edits, MwEdit, 0));
}

static void
test_what_cannot_be_repaired_is_told (void)
{
  g_autoptr (MwDesign) design = parse ("morph,goal-x=21,goal-y=21;block=20,20,3,3;dig=21,21");
  g_autoptr (MwMap) map = make (design);
  g_assert_nonnull (strstr (map->notice, "no path"));
  g_assert_true (map->findings->len == 1 && mw_map_broken (map)->pos == map->goal);
}

static void
test_an_imported_map (void)
{
  MwRecipe recipe = recipe_from ("kruskal,seed=5");
  g_autoptr (MwMap) made = map_from (&recipe);
  g_autoptr (MwMap) imported = mw_map_copy (made, NULL);
  g_autoptr (MwDesign) design = mw_design_of (imported);
  add (&design, (MwEdit){ MW_EDIT_BLOCK, 30, 10, 1, 30, NULL });
  add (&design, (MwEdit){ MW_EDIT_DIG, 0, 5, 1, 1, NULL });
  g_autoptr (MwMap) map = make (design);
  g_assert_true (count_unreached (map) == 0 && count_loops (map) == 0 && tile_at (map, 0, 5));
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "morph;dig=1", "X,Y" },
    { "morph;dig=-1,3", "-1" },
    { "morph;dig=16384,3,9,9", "outside" },
    { "morph;room=3,3,1,9", "2 × 2" },
    { "morph;via=3,3,2,2", "one tile" },
    { "morph;place=3,3,1,1,piano", "piano" },
    { "morph;keep=3,3,2,2,3a", "damaged" },
    { "morph;keep=3,3,1,1,Z", "damaged" },
    { "morph;mask=2,2,4a", "empty" },
    { "morph;mask=2,2,4c", "damaged" },
    { "morph;mask=2000,2,4000b", "1024" },
    { "morph;paint=1,1", "paint" },
    { "morph;via=5,25;via=75,25;via=41,5;via=41,45", "crosses" },
    { "morph;via=5,25;via=75,25;via=61,9;via=41,5;via=41,45", "crosses" },
    { "morph,braid=50;via=5,25", "perfect" },
    { "morph;block=10,10,9,9;dig=13,13;via=13,13", "cannot be laid" },
    { "morph,width=5,height=5;block=1,1,3,3", "no room" },
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (MwDesign) design = mw_design_parse (cases[i][0], NULL, &error);
    g_autoptr (MwMap) map =
      design ? mw_design_make (design, &(MwObserver){ .strict = true }, &error) : NULL;
    if (map || !strstr (error->message, cases[i][1]))
      g_error ("%s: %s", cases[i][0], map ? "accepted" : error->message);
  }
}

static void
add_test (const char *name, const char *recipe, GTestDataFunc run)
{
  g_autofree char *path = g_strdup_printf ("/%s/%s", name, recipe);
  g_test_add_data_func (path, recipe, run);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (perfect) + G_N_ELEMENTS (others); i++) {
    const char *recipe =
      i < G_N_ELEMENTS (perfect) ? perfect[i] : others[i - G_N_ELEMENTS (perfect)];
    add_test ("random", recipe, test_random_edits);
    add_test ("keep", recipe, test_kept_regions);
    if (i < G_N_ELEMENTS (perfect))
      add_test ("route", recipe, test_routes);
  }
  g_test_add_func ("/edits/one-wall", test_one_wall_moves);
  g_test_add_func ("/edits/spiral", test_a_spiral);
  g_test_add_func ("/edits/place-and-erase", test_placing_and_erasing);
  g_test_add_func ("/edits/size", test_edits_come_back_with_the_size);
  g_test_add_func ("/edits/faults", test_what_cannot_be_repaired_is_told);
  g_test_add_func ("/edits/imported", test_an_imported_map);
  g_test_add_func ("/edits/refusals", test_refusals);
  return g_test_run ();
}
