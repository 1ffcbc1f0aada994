#include "render/puzzle.h"

#include "measure/path.h"
#include "render/cells/drawing.h"
#include "render/page.h"
#include "render/symbol.h"
#include "render/vector.h"

#include <math.h>

enum { START, GOAL };

/* The band round the maze in which an arrow stands, in points. */
enum { NARROWEST_BAND = 8, WORDED_BAND = 16, WIDEST_BAND = 26 };

static const int across_of[4] = { 0, 1, 0, -1 }, down_of[4] = { -1, 0, 1, 0 };

/* The direction in which @pos opens to the outside, or -1. Of two, it prefers one that a passage
 * leads up to. */
static int
find_way_out (const MwMap *map, MwPos pos)
{
  int found = -1;
  for (int way = 0; way < 4; way++) {
    MwPos next = pos + map->step[way];
    bool outside = !mw_map_contains (map, mw_map_x (map, next), mw_map_y (map, next))
                   || map->tiles[next] == MW_TILE_OUTSIDE;
    if (outside && (found < 0 || mw_map_is_open (map, pos - map->step[way])))
      found = way;
  }
  return found;
}

/* The shaft of an opening: the tiles from @mouth inward that have wall on both sides. */
typedef struct {
  MwPos mouth, inward;
  int length;
} Shaft;

static Shaft
find_shaft (const MwMap *map, MwPos mouth)
{
  int way = find_way_out (map, mouth);
  Shaft shaft = { mouth, way < 0 ? 1 : -map->step[way], 0 };
  for (MwPos pos = mouth; way >= 0 && mw_map_is_open (map, pos + shaft.inward);
       pos += shaft.inward, shaft.length++)
    if (mw_map_is_open (map, pos + map->step[(way + 1) % 4])
        || mw_map_is_open (map, pos + map->step[(way + 3) % 4]))
      break;
  return shaft;
}

static bool
is_floor (const MwMap *map, const Shaft *shafts, MwPos pos)
{
  if (!mw_map_is_open (map, pos))
    return false;
  for (const Shaft *shaft = shafts; shaft < shafts + 2; shaft++) {
    div_t along = div (pos - shaft->mouth, shaft->inward);
    if (along.rem == 0 && along.quot >= 0 && along.quot < shaft->length)
      return false;
  }
  return true;
}

/* The floor and one tile of wall round it. That leaves out the second wall on two sides of a maze
 * of even size, and the empty space beside a shape. */
static cairo_rectangle_t
find_extent (const MwMap *map)
{
  const Shaft shafts[] = { find_shaft (map, map->start), find_shaft (map, map->goal) };
  int left = map->width, top = map->height, right = -1, bottom = -1;
  for (int y = 0; y < map->height; y++) {
    int first = 0, last = map->width - 1;
    while (first <= last && !is_floor (map, shafts, mw_map_pos (map, first, y)))
      first++;
    while (first < last && !is_floor (map, shafts, mw_map_pos (map, last, y)))
      last--;
    if (first > last)
      continue;
    left = MIN (left, MAX (first - 1, 0));
    right = MAX (right, MIN (last + 2, map->width));
    top = MIN (top, MAX (y - 1, 0));
    bottom = MIN (y + 2, map->height);
  }
  return right < 0 ? (cairo_rectangle_t){ 0, 0, map->width, map->height }
                   : (cairo_rectangle_t){ left, top, right - left, bottom - top };
}

static MwPuzzleEnd
find_end (const MwMap *map, cairo_rectangle_t extent, MwPos pos)
{
  int way = find_way_out (map, pos), dx = way < 0 ? 0 : across_of[way],
      dy = way < 0 ? 0 : down_of[way];
  double x = mw_map_x (map, pos) + 0.5 + dx / 2.0, y = mw_map_y (map, pos) + 0.5 + dy / 2.0;
  return (MwPuzzleEnd){ CLAMP (x, extent.x, extent.x + extent.width),
                        CLAMP (y, extent.y, extent.y + extent.height), dx, dy };
}

/* The sides of its cells, and half a tile round them for the width of the walls. */
static cairo_rectangle_t
find_extent_of_cells (const MwMap *map)
{
  const MwMesh *mesh = map->cells->mesh;
  double left = map->width, top = map->height, right = 0, bottom = 0;
  for (MwPos cell = 1; cell < mesh->row_starts[mesh->rows]; cell++) {
    if (map->cells->ground[cell] == MW_GROUND_NONE)
      continue;
    for (int side = 0; side < mw_mesh_form (mesh, cell)->sides; side++) {
      if (map->cells->ground[mw_mesh_next (mesh, cell, side)] != MW_GROUND_NONE)
        continue;
      MwMeshSide line = mw_mesh_side (mesh, cell, side);
      const MwMapPoint points[] = { line.from, line.to, mw_mesh_side_middle (mesh, cell, side) };
      for (const MwMapPoint *at = points; at < points + G_N_ELEMENTS (points); at++) {
        left = MIN (left, at->x - 0.5);
        top = MIN (top, at->y - 0.5);
        right = MAX (right, at->x + 0.5);
        bottom = MAX (bottom, at->y + 0.5);
      }
    }
  }
  return (cairo_rectangle_t){ left, top, right - left, bottom - top };
}

static MwPuzzleEnd
find_end_of_cells (const MwMap *map, int which)
{
  const MwMesh *mesh = map->cells->mesh;
  MwOpening gap = map->cells->openings[which];
  if (gap.cell == MW_NOWHERE) {
    MwMapPoint centre = mw_mesh_centre (mesh, which == START ? map->start : map->goal);
    return (MwPuzzleEnd){ centre.x, centre.y, 0, 0 };
  }
  MwMapPoint middle = mw_mesh_side_middle (mesh, gap.cell, gap.side),
             out = mw_cell_heading (mesh, gap.cell, gap.side);
  return (MwPuzzleEnd){ middle.x + out.x / 4, middle.y + out.y / 4, out.x, out.y };
}

MwPuzzle
mw_puzzle_of (const MwMap *map, bool marked, bool worded)
{
  MwPuzzle puzzle = { .map = map, .extent = { 0, 0, map->width, map->height } };
  if (mw_map_is_level (map))
    return puzzle;
  puzzle.marked = marked;
  puzzle.worded = marked && worded;
  puzzle.extent = map->cells ? find_extent_of_cells (map) : find_extent (map);
  for (int which = START; which <= GOAL; which++)
    puzzle.ends[which] = map->cells
                           ? find_end_of_cells (map, which)
                           : find_end (map, puzzle.extent, which == START ? map->start : map->goal);
  return puzzle;
}

static bool
is_opening (MwPuzzleEnd end)
{
  return end.dx != 0 || end.dy != 0;
}

bool
mw_puzzle_has_opening (const MwMap *map)
{
  MwPuzzle puzzle = mw_puzzle_of (map, true, false);
  return is_opening (puzzle.ends[START]) || is_opening (puzzle.ends[GOAL]);
}

/* A map for players may lack its goal. */
static bool
is_shown (const MwPuzzle *puzzle, int end)
{
  return puzzle->marked && (end == START || puzzle->map->goal != MW_NOWHERE);
}

bool
mw_puzzle_has_mark (const MwPuzzle *puzzle, int end)
{
  return is_shown (puzzle, end) && !is_opening (puzzle->ends[end]);
}

/* The arrows of a maze that only just fits reach out of its box, by the narrowest band. */
void
mw_puzzle_place (MwPuzzle *puzzle, cairo_rectangle_t box)
{
  bool turned = puzzle->turned, sideways = false, upright = false;
  double width = turned ? puzzle->extent.height : puzzle->extent.width,
         height = turned ? puzzle->extent.width : puzzle->extent.height;
  for (const MwPuzzleEnd *end = puzzle->ends; puzzle->marked && end < puzzle->ends + 2; end++) {
    sideways |= fabs (turned ? end->dy : end->dx) > 0.5;
    upright |= fabs (turned ? end->dx : end->dy) > 0.5;
  }
  double bare = MIN (box.width / width, box.height / height),
         narrowest = puzzle->worded ? WORDED_BAND : NARROWEST_BAND;
  double band = CLAMP (MAX (2.4 * bare, MIN (box.width, box.height) / 25), narrowest, WIDEST_BAND);
  if (bare < 1.2 * MW_THINNEST_LINE)
    band = narrowest;
  double tile =
    MIN ((box.width - 2 * band * sideways) / width, (box.height - 2 * band * upright) / height);
  if (!puzzle->worded)
    tile = MAX (tile, MIN (bare, MW_THINNEST_LINE));
  puzzle->tile = tile = CLAMP (tile, 0, MW_POINTS_AN_INCH);
  puzzle->widest = tile * (puzzle->map->cells ? mw_cells_wall_width (puzzle->map, 100) : 1);
  puzzle->box = box;
  puzzle->band = band;
  puzzle->headroom = band * upright;
  puzzle->place =
    (cairo_rectangle_t){ box.x + (box.width - tile * width) / 2,
                         box.y + (box.height - tile * height) / 2, tile * width, tile * height };
}

/* A cat on its side is no longer a cat, so only a very long shape is turned. */
bool
mw_puzzle_gains_by_turning (const MwPuzzle *puzzle, cairo_rectangle_t box)
{
  const double worth_turning = 1.12, longest_upright_shape = 2;
  double width = puzzle->extent.width, height = puzzle->extent.height;
  return (!puzzle->map->shaped || width > longest_upright_shape * height)
         && MIN (box.width / height, box.height / width)
              > worth_turning * MIN (box.width / width, box.height / height);
}

/* The walls of cells grow with the root of the thickness. */
int
mw_puzzle_least_thickness (const MwPuzzle *puzzle, double line)
{
  return (int) MIN (ceil (100 * pow (line / puzzle->widest, puzzle->map->cells ? 2 : 1)), 100);
}

/* From tiles to the page. */
static cairo_matrix_t
matrix_of (const MwPuzzle *puzzle)
{
  cairo_rectangle_t place = puzzle->place;
  double tile = puzzle->tile;
  cairo_matrix_t matrix = puzzle->turned
                            ? (cairo_matrix_t){ 0, -tile, tile, 0, place.x, place.y + place.height }
                            : (cairo_matrix_t){ tile, 0, 0, tile, place.x, place.y };
  cairo_matrix_translate (&matrix, -puzzle->extent.x, -puzzle->extent.y);
  return matrix;
}

static MwPuzzleEnd
end_on_page (const MwPuzzle *puzzle, int which)
{
  cairo_matrix_t matrix = matrix_of (puzzle);
  MwPuzzleEnd end = puzzle->ends[which];
  cairo_matrix_transform_point (&matrix, &end.x, &end.y);
  return puzzle->turned ? (MwPuzzleEnd){ end.x, end.y, end.dy, -end.dx } : end;
}

static bool
is_thin (const MwScene *scene)
{
  return scene->map->cells || scene->look.show & MW_SHOW_THIN_WALLS;
}

/* The wall beyond a side that was cut off would join the border, so the drawing ends at the outer
 * edge of the border's line. */
static void
draw_walls (const MwPuzzle *puzzle, cairo_t *cr, const MwScene *scene)
{
  cairo_rectangle_t extent = puzzle->extent;
  const MwMap *map = scene->map;
  double inset = is_thin (scene) && !map->shaped ? (1 - scene->look.thickness / 100.0) / 2 : 0;
  double left = extent.x > 0 ? extent.x + inset : 0, top = extent.y > 0 ? extent.y + inset : 0;
  double right = extent.x + extent.width, bottom = extent.y + extent.height;
  cairo_save (cr);
  if (extent.width < map->width || extent.height < map->height) {
    cairo_rectangle (cr, left, top, right - inset * (right < map->width) - left,
                     bottom - inset * (bottom < map->height) - top);
    cairo_clip (cr);
  }
  mw_vector_draw (cr, scene, mw_vector_whole (map));
  cairo_restore (cr);
}

/* A tile that is no wall, and what thin walls leave free round it. */
static void
add_up_to_walls (cairo_t *cr, const MwScene *scene, int x, int y)
{
  double more = is_thin (scene) ? (1 - scene->look.thickness / 100.0) / 2 : 0;
  cairo_rectangle (cr, x - more, y - more, 1 + 2 * more, 1 + 2 * more);
}

/* Between thin walls, a hole in a shape, such as a cat's eye, would look like a room. So the
 * outside tiles that a flood from the edge of the map does not reach are shaded. */
static void
shade_holes (cairo_t *cr, const MwScene *scene)
{
  const MwMap *map = scene->map;
  g_autofree bool *reached = g_new0 (bool, map->size);
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (MwPos));
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      if (x == 0 || y == 0 || x == map->width - 1 || y == map->height - 1)
        g_array_append_vals (stack, &(MwPos){ mw_map_pos (map, x, y) }, 1);
  while (stack->len) {
    MwPos pos = g_array_index (stack, MwPos, stack->len - 1);
    g_array_set_size (stack, stack->len - 1);
    if (reached[pos] || map->tiles[pos] != MW_TILE_OUTSIDE)
      continue;
    reached[pos] = true;
    for (int way = 0; way < 4; way++)
      g_array_append_vals (stack, &(MwPos){ pos + map->step[way] }, 1);
  }
  for (MwPos pos = 0; pos < map->size; pos++)
    if (map->tiles[pos] == MW_TILE_OUTSIDE && !reached[pos])
      add_up_to_walls (cr, scene, mw_map_x (map, pos), mw_map_y (map, pos));
  const MwTheme *theme = &scene->look.theme;
  mw_colour_set_source (cr, mw_colour_mix (theme->inks[MW_INK_PATH], mw_theme_pen (theme), 25), 1);
  cairo_fill (cr);
}

/* Through the corners of the way, from one end's mark or opening to the other's. */
static bool
add_answer (const MwPuzzle *puzzle, cairo_t *cr, GCancellable *cancellable, GError **error)
{
  const MwMap *map = puzzle->map;
  g_autofree MwPath *path = mw_path_find (map, map->start, map->goal, cancellable, error);
  if (!path || path->length < 1)
    return path != NULL;
  const MwPos *tiles = path->tiles;
  cairo_move_to (cr, puzzle->ends[START].x, puzzle->ends[START].y);
  for (int i = 0; i <= path->length; i++) {
    double x = mw_map_x (map, tiles[i]) + 0.5, y = mw_map_y (map, tiles[i]) + 0.5;
    bool straight = i > 0 && i < path->length && 2 * tiles[i] == tiles[i - 1] + tiles[i + 1];
    bool printed = x > puzzle->extent.x && x < puzzle->extent.x + puzzle->extent.width
                   && y > puzzle->extent.y && y < puzzle->extent.y + puzzle->extent.height;
    if (!straight && printed)
      cairo_line_to (cr, x, y);
  }
  cairo_line_to (cr, puzzle->ends[GOAL].x, puzzle->ends[GOAL].y);
  return true;
}

static void
add_run (void *cr, const MwMeshSide *lines, int count)
{
  cairo_new_sub_path (cr);
  mw_cells_add_lines (cr, lines, count);
}

/* The same through cells, where it bends smoothly. It is drawn under crossings too, since a small
 * answer in pieces is hard to follow. */
static bool
add_answer_of_cells (const MwMap *map, cairo_t *cr, GCancellable *cancellable, GError **error)
{
  MwLook look = { .theme = mw_theme_default (), .show = MW_SHOW_SOLUTION };
  g_autoptr (MwScene) solved = mw_scene_new ((MwMap *) map, &look, cancellable, error);
  if (!solved || !solved->solution)
    return solved != NULL;
  mw_cells_trace_way (map, solved->solution, add_run, cr);
  const MwMesh *mesh = map->cells->mesh;
  for (MwPos cell = mesh->flat ? mesh->flat->size : mesh->size; cell < mesh->size; cell++) {
    cairo_new_sub_path (cr);
    MW_EACH_SIDE (side, solved->solution[cell]) {
      MwMapPoint point = mw_mesh_side_middle (mesh, mw_mesh_top (mesh, cell), (int) side);
      cairo_line_to (cr, point.x, point.y);
    }
  }
  return true;
}

/* In points, between its walls. */
static double
passage_width (const MwPuzzle *puzzle, const MwScene *scene)
{
  if (puzzle->map->cells)
    return puzzle->tile * 1.3 * mw_cells_marker_size (puzzle->map);
  return puzzle->tile * (is_thin (scene) ? 2 - scene->look.thickness / 100.0 : 1);
}

/* In points. Between thin walls it is wider than they are. */
static void
stroke_answer (const MwPuzzle *puzzle, cairo_t *cr, const MwScene *scene)
{
  double passage = passage_width (puzzle, scene);
  mw_colour_set_source (cr, scene->look.theme.inks[MW_INK_SOLUTION], 1);
  cairo_set_line_width (cr, MAX (MIN (0.5 * passage, 1 + 0.25 * passage), MW_THINNEST_LINE));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, puzzle->marked ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

static double
mark_size (const MwPuzzle *puzzle, const MwScene *scene, int which)
{
  enum { LARGEST = 20 };
  const MwMap *map = puzzle->map;
  const MwMesh *mesh = map->cells ? map->cells->mesh : NULL;
  double size = 0.75 * passage_width (puzzle, scene);
  if (mesh && mesh->hub == (which == START ? map->start : map->goal))
    size = MAX (size, puzzle->tile * mw_mesh_side (mesh, mesh->hub, 0).radius);
  return MIN (size, LARGEST);
}

typedef struct {
  cairo_t *cr;
  const MwMap *map;
  bool walls; /* and not floors */
} Patch;

static void
add_cells (void *data, MwPos first, MwPos end)
{
  const Patch *patch = data;
  for (MwPos cell = first; cell < end; cell++) {
    if (patch->map->cells->ground[cell] != MW_GROUND_FLOOR)
      continue;
    MwCellOutline outline;
    mw_cell_outline (patch->map, cell, &outline);
    if (!patch->walls)
      add_run (patch->cr, outline.lines, outline.count);
    for (int line = 0; patch->walls && line < outline.count; line++)
      if (outline.walls >> line & 1)
        add_run (patch->cr, outline.lines + line, 1);
  }
}

/* Fills the floor in @area. A cell's reaches under its walls, which are then drawn again. */
static void
fill_floor (cairo_t *cr, const MwScene *scene, MwMeshArea area)
{
  const MwMap *map = scene->map;
  if (map->cells) {
    mw_mesh_visit (map->cells->mesh, area, add_cells, &(Patch){ cr, map, false });
    cairo_fill (cr);
    mw_mesh_visit (map->cells->mesh, area, add_cells, &(Patch){ cr, map, true });
    mw_colour_set_source (cr, scene->look.theme.inks[MW_INK_WALL], 1);
    cairo_set_line_width (cr, mw_cells_wall_width (map, scene->look.thickness));
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke (cr);
    return;
  }
  for (int y = (int) area.top - 1; y <= area.bottom + 1; y++)
    for (int x = (int) area.left - 1; x <= area.right + 1; x++)
      if (mw_map_contains (map, x, y) && map->tiles[mw_map_pos (map, x, y)] == MW_TILE_PATH
          && !mw_map_thing_at (map, mw_map_pos (map, x, y)))
        add_up_to_walls (cr, scene, x, y);
  cairo_fill (cr);
}

/* In tiles. A mark is no larger than its passage, so a small one would be hard to find. The floor
 * round it is tinted, which hides no wall. */
static void
draw_halo (const MwPuzzle *puzzle, cairo_t *cr, const MwScene *scene, int which)
{
  enum { PLAIN_SIZE = 6, RADIUS = 11 };
  if (!mw_puzzle_has_mark (puzzle, which) || mark_size (puzzle, scene, which) >= PLAIN_SIZE)
    return;
  const MwTheme *theme = &scene->look.theme;
  MwColour colour = mw_symbol_colour (MW_SYMBOL_START + which, theme);
  double x = puzzle->ends[which].x, y = puzzle->ends[which].y, radius = RADIUS / puzzle->tile;
  cairo_save (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_clip (cr);
  mw_colour_set_source (cr, mw_colour_mix (theme->inks[MW_INK_PATH], colour, 35), 1);
  fill_floor (cr, scene, (MwMeshArea){ x - radius, y - radius, x + radius, y + radius });
  cairo_restore (cr);
}

static void
draw_mark (const MwPuzzle *puzzle, cairo_t *cr, const MwScene *scene, int which)
{
  MwPuzzleEnd end = end_on_page (puzzle, which);
  double size = mark_size (puzzle, scene, which);
  cairo_save (cr);
  cairo_translate (cr, end.x - size / 2, end.y - size / 2);
  cairo_scale (cr, size, size);
  mw_symbol_draw (cr, MW_SYMBOL_START + which, &scene->look.theme);
  cairo_restore (cr);
}

/* How far it is from @end, on the page, straight out to the edge of the maze's place. */
static double
depth_of (const MwPuzzle *puzzle, MwPuzzleEnd end)
{
  cairo_rectangle_t place = puzzle->place;
  if (fabs (end.dx) > fabs (end.dy))
    return ((end.dx > 0 ? place.x + place.width : place.x) - end.x) / end.dx;
  return ((end.dy > 0 ? place.y + place.height : place.y) - end.y) / end.dy;
}

/* Along the side of the maze, from the point of the arrow at (@x, @y) toward the side's middle. */
static void
draw_word (const MwPuzzle *puzzle, cairo_t *cr, int which, MwPuzzleEnd at, double band)
{
  cairo_rectangle_t place = puzzle->place;
  bool sideways = fabs (at.dx) > fabs (at.dy);
  bool onward = sideways ? at.y > place.y + place.height / 2 : at.x < place.x + place.width / 2 + 1;
  PangoLayout *layout = mw_page_layout (cr, MW_TEXT_CAPTION, CLAMP (0.5 * band, 9, 12));
  int width, height;
  pango_layout_set_text (layout, which == START ? _ ("Start") : _ ("Finish"), -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, sideways ? -G_PI / 2 : 0);
  cairo_move_to (cr, onward ? 0.5 * band : -0.5 * band - width, -height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
  g_object_unref (layout);
}

/* The start's points in and the goal's out. With a word, it is long enough to clear a shape. */
static void
draw_arrow (const MwPuzzle *puzzle, cairo_t *cr, const MwScene *scene, int which)
{
  MwPuzzleEnd end = end_on_page (puzzle, which);
  double band = puzzle->band, depth = puzzle->worded ? depth_of (puzzle, end) : 0;
  double near = 0.15 * band, far = depth + band;
  double tip = which == START ? near : far, tail = near + far - tip;
  double neck = tip + (which == START ? 0.45 : -0.45) * band;
  double head = 0.27 * band, stem = MAX (0.08 * band, 0.6);
  const double outline[][2] = { { tip, 0 },      { neck, head },  { neck, stem }, { tail, stem },
                                { tail, -stem }, { neck, -stem }, { neck, -head } };
  cairo_new_path (cr);
  for (size_t i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, end.x + outline[i][0] * end.dx - outline[i][1] * end.dy,
                   end.y + outline[i][0] * end.dy + outline[i][1] * end.dx);
  mw_colour_set_source (cr, mw_symbol_colour (MW_SYMBOL_START + which, &scene->look.theme), 1);
  cairo_fill (cr);
  end.x += (depth + 0.55 * band) * end.dx;
  end.y += (depth + 0.55 * band) * end.dy;
  if (puzzle->worded)
    draw_word (puzzle, cr, which, end, band);
}

bool
mw_puzzle_draw (const MwPuzzle *puzzle, cairo_t *cr, const MwScene *scene, bool answered,
                GCancellable *cancellable, GError **error)
{
  cairo_matrix_t matrix = matrix_of (puzzle);
  cairo_save (cr);
  cairo_save (cr);
  cairo_transform (cr, &matrix);
  const MwMap *map = puzzle->map;
  if (map->cells)
    mw_cells_draw (cr, scene);
  else
    draw_walls (puzzle, cr, scene);
  if (!map->cells && map->shaped && is_thin (scene))
    shade_holes (cr, scene);
  for (int which = START; which <= GOAL; which++)
    draw_halo (puzzle, cr, scene, which);
  bool drawn = !answered || map->goal == MW_NOWHERE
               || (map->cells ? add_answer_of_cells (map, cr, cancellable, error)
                              : add_answer (puzzle, cr, cancellable, error));
  cairo_restore (cr);
  if (answered)
    stroke_answer (puzzle, cr, scene);
  for (int which = START; which <= GOAL && is_shown (puzzle, which); which++)
    (is_opening (puzzle->ends[which]) ? draw_arrow : draw_mark) (puzzle, cr, scene, which);
  cairo_restore (cr);
  return drawn;
}
