#include "render/markers.h"

#include "render/cells/paint.h"
#include "render/pen.h"
#include "render/stamp.h"

#include <math.h>

static void
enter_square (cairo_t *cr, double x, double y, double size)
{
  cairo_save (cr);
  cairo_translate (cr, x - size / 2, y - size / 2);
  cairo_scale (cr, size, size);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

static void
stroke_in (cairo_t *cr, MwColour colour, double width)
{
  mw_colour_set_source (cr, colour, 1);
  cairo_set_line_width (cr, width);
  mw_pen_paint (cr, false, true);
}

/* A light rim within a dark one shows against wall and path alike. */
void
mw_marker_draw (cairo_t *cr, MwSymbol marker, const MwTheme *theme, double x, double y, double size)
{
  if (size <= 0)
    return;
  enter_square (cr, x, y, size * 0.86);
  mw_symbol_marker_path (cr, marker);
  stroke_in (cr, theme->inks[MW_INK_WALL], 0.34);
  stroke_in (cr, theme->inks[MW_INK_PATH], 0.22);
  mw_colour_set_source (cr, mw_symbol_colour (marker, theme), 1);
  mw_pen_fill (cr);
  cairo_restore (cr);
}

static void
draw_frame (cairo_t *cr, MwSymbol marker, const MwTheme *theme, double x, double y, double size)
{
  enter_square (cr, x, y, size);
  mw_symbol_marker_path (cr, marker);
  stroke_in (cr, theme->inks[MW_INK_PATH], 0.16);
  stroke_in (cr, mw_symbol_colour (marker, theme), 0.09);
  cairo_new_path (cr);
  cairo_restore (cr);
}

/* How far from its middle a marker may reach, in tiles; 0 if the stamp of its tile is all. A grey
 * one must keep clear of the walls, or it would be taken for one. A dungeon has stairs instead. */
static double
reach_of (const MwScene *scene, MwSymbol marker, MwPos pos, int scale)
{
  const MwMap *map = scene->map;
  MwColour colour = mw_symbol_colour (marker, &scene->look.theme);
  int red = (int) (colour >> 16), green = (int) (colour >> 8 & 0xff), blue = (int) (colour & 0xff);
  bool grey =
    abs (red - green) + abs (green - blue) < 48 || colour == scene->look.theme.inks[MW_INK_WALL];
  if (!(scene->look.show & MW_SHOW_MARKERS) || pos == MW_NOWHERE)
    return 0;
  if (mw_hub_radius (map, pos) > 0)
    return 0.8 * mw_hub_radius (map, pos);
  if (map->cells)
    return scene->drawing.marker * (grey ? 0.52 : 0.72);
  int spread = scale * 3 / 8; /* whole pixels, short of the next tile's middle */
  return grey || spread < 2 || mw_map_is_level (map) ? 0 : 0.5 + (double) spread / scale;
}

/* The marker is as wide as on a screen that shows the whole picture, unless it would then hide its
 * neighbours. Where that leaves it too small to find, a tint of its shape lies round it. */
MwFileMarker
mw_file_marker (const MwScene *scene, MwSymbol symbol, int scale)
{
  enum { MARKERS_A_SIDE = 28, TINTS_A_SIDE = 15, WIDEST_TINT = 60 };
  const MwMap *map = scene->map;
  MwPos pos = symbol == MW_SYMBOL_START ? map->start : map->goal;
  double reach = reach_of (scene, symbol, pos, scale);
  if (reach == 0)
    return (MwFileMarker){ 0 };
  MwMapPoint at = mw_drawing_centre (&scene->drawing, pos);
  double side = MAX (map->width, map->height);
  double wanted = MAX (side / MARKERS_A_SIDE, (double) MW_LEAST_MARKER / scale);
  MwMeshArea room = { MAX (at.x - reach, 0), MAX (at.y - reach, 0), MIN (at.x + reach, map->width),
                      MIN (at.y + reach, map->height) };
  /* At an entrance it moves inwards, to stay whole. The start's square is narrower than its size.
   */
  double share = symbol == MW_SYMBOL_START ? 0.8 : 1;
  double fitting = MIN (room.right - room.left, room.bottom - room.top) / share;
  double size = MIN (MAX (wanted, scene->drawing.marker * 1.1), MIN (fitting, 2 * reach)),
         half = size * share / 2;
  at.x = CLAMP (at.x, half, map->width - half);
  at.y = CLAMP (at.y, half, map->height - half);
  double tint = side / MARKERS_A_SIDE > 3.5 * reach ? MIN (side / TINTS_A_SIDE, WIDEST_TINT) : 0;
  return (MwFileMarker){ symbol, at, room, size, tint };
}

void
mw_file_marker_draw (cairo_t *cr, const MwScene *scene, const MwFileMarker *marker)
{
  if (!marker->symbol)
    return;
  MwColour colour = mw_symbol_colour (marker->symbol, &scene->look.theme);
  if (marker->tint > 0) {
    enter_square (cr, marker->at.x, marker->at.y, marker->tint);
    mw_symbol_marker_path (cr, marker->symbol);
    mw_colour_set_source (cr, colour, MW_MARKER_TINT / 100.0);
    mw_pen_fill (cr);
    cairo_restore (cr);
  }
  if (mw_emblem_replaces_marker (&scene->pictures[marker->symbol - MW_SYMBOL_START]))
    return;
  MwMeshArea room = marker->room;
  cairo_save (cr);
  cairo_rectangle (cr, room.left, room.top, room.right - room.left, room.bottom - room.top);
  cairo_clip (cr);
  enter_square (cr, marker->at.x, marker->at.y, marker->size);
  mw_symbol_marker_path (cr, marker->symbol);
  /* A dark rim would be taken for a wall, and a light one would cut through a thin wall. */
  if (scene->drawing.tiled && !(scene->look.show & (MW_SHOW_THIN_WALLS | MW_SHOW_INKED)))
    stroke_in (cr, scene->look.theme.inks[MW_INK_PATH], 0.22);
  mw_colour_set_source (cr, colour, 1);
  mw_pen_fill (cr);
  cairo_restore (cr);
  cairo_restore (cr);
}

void
mw_file_markers_draw (cairo_t *cr, const MwScene *scene, int scale)
{
  for (MwSymbol symbol = MW_SYMBOL_START; symbol <= MW_SYMBOL_GOAL; symbol++) {
    MwFileMarker marker = mw_file_marker (scene, symbol, scale);
    mw_file_marker_draw (cr, scene, &marker);
  }
}

void
mw_file_pictures_draw (cairo_t *cr, const MwScene *scene)
{
  for (const MwEmblemSpot *spot = scene->pictures; spot < scene->pictures + 2; spot++)
    if (spot->emblem)
      mw_emblem_draw (cr, spot->emblem, spot->outside ? NULL : &scene->look.theme, false,
                      spot->at.x, spot->at.y, spot->size);
}

static bool
is_near_view (const MwView *view, double x, double y, double reach)
{
  return x > -reach && y > -reach && x < view->width + reach && y < view->height + reach;
}

/* Where cells are small it keeps a marker's least size, on a disc that sets it off from the walls.
 */
bool
mw_marker_draw_picture (cairo_t *cr, const MwScene *scene, const MwView *view, double least,
                        MwSymbol marker)
{
  const MwEmblemSpot *spot = &scene->pictures[marker - MW_SYMBOL_START];
  double x = view->x + spot->at.x * view->scale, y = view->y + spot->at.y * view->scale;
  double size = spot->size * view->scale;
  if (spot->emblem && is_near_view (view, x, y, MAX (size, least))) {
    if (!spot->outside && size < 0.8 * least) {
      cairo_new_path (cr);
      cairo_arc (cr, x, y, 0.62 * (size = least), 0, 2 * G_PI);
      stroke_in (cr, mw_symbol_colour (marker, &scene->look.theme), 0.2 * least);
      mw_colour_set_source (cr, scene->look.theme.inks[MW_INK_PATH], 1);
      cairo_fill (cr);
    }
    mw_emblem_draw (cr, spot->emblem, spot->outside ? NULL : &scene->look.theme, false, x, y, size);
  }
  return mw_emblem_replaces_marker (spot);
}

double
mw_marker_stand (cairo_t *cr, const MwScene *scene, const MwView *view, double least, double x,
                 double y, double size)
{
  MwMapPoint start = mw_view_place (view, scene->map, scene->map->start);
  double place = mw_view_place_size (view, scene->map), wide = MAX (place * 1.15, least * 1.5);
  if (ABS (x - start.x) + ABS (y - start.y) > place / 3)
    return size;
  if (mw_emblem_replaces_marker (&scene->pictures[0]))
    return 0;
  mw_marker_draw (cr, MW_SYMBOL_START, &scene->look.theme, start.x, start.y, wide);
  return wide * 0.5;
}

/* Where a tile has a symbol or a letter large enough to read, the marker frames it instead. */
static void
draw_place (cairo_t *cr, const MwScene *scene, const MwView *view, double least, MwSymbol marker,
            MwPos pos)
{
  const MwMap *map = scene->map;
  if (pos == MW_NOWHERE
      || (marker != MW_SYMBOL_FARTHEST && mw_marker_draw_picture (cr, scene, view, least, marker)))
    return;
  MwMapPoint at = mw_view_place (view, map, pos);
  double x = at.x, y = at.y, size = mw_view_place_size (view, map);
  if (!is_near_view (view, x, y, 2 * MAX (size, least)))
    return;
  bool taken = mw_map_thing_at (map, pos) && !mw_map_has_blind_stairs (map, pos);
  if (view->scale >= least / 2 && (scene->look.show & MW_SHOW_TEXT || taken))
    draw_frame (cr, marker, &scene->look.theme, x, y,
                view->scale * (marker == MW_SYMBOL_START ? 1.7 : 2.3));
  else
    mw_marker_draw (cr, marker, &scene->look.theme, x, y,
                    MAX (size * 0.95, least * (marker == MW_SYMBOL_START ? 1.1 : 1.15)));
}

/* A room too small on screen to hold its number goes without. */
static void
draw_room_numbers (cairo_t *cr, const MwScene *scene, const MwView *view, double least)
{
  double size = MAX (least, view->scale * 0.9);
  for (guint i = 0; i < scene->numbers->len; i++) {
    MwRoomNumber number = g_array_index (scene->numbers, MwRoomNumber, i);
    const MwRoom *room = &g_array_index (scene->map->rooms, MwRoom, number.number - 1);
    MwMapPoint at = mw_view_point (view, mw_map_x (scene->map, number.pos) - 0.5,
                                   mw_map_y (scene->map, number.pos) - 0.5);
    double x = at.x, y = at.y;
    if (!is_near_view (view, x, y, size) || (room->width + 4) * view->scale < size)
      continue;
    enter_square (cr, x, y, size);
    mw_look_draw_number (cr, &scene->look, (int) number.number);
    cairo_restore (cr);
  }
}

void
mw_lock_marker_draw (cairo_t *cr, MwSymbol symbol, const MwTheme *theme, double x, double y,
                     double size)
{
  enter_square (cr, x, y, symbol < MW_SYMBOL_KEY ? size * 0.72 : size);
  if (symbol < MW_SYMBOL_KEY)
    cairo_rectangle (cr, -0.08, -0.08, 1.16, 1.16);
  else
    cairo_arc (cr, 0.5, 0.5, 0.58, 0, 2 * G_PI);
  stroke_in (cr, mw_symbol_colour (symbol, theme), 0.12);
  mw_colour_set_source (cr, theme->inks[MW_INK_PATH], 1);
  mw_pen_fill (cr);
  mw_symbol_draw (cr, symbol, theme);
  cairo_restore (cr);
}

/* Keys are marked where tiles are too small to show them well, and so is one gate of each lock. */
static void
draw_locks (cairo_t *cr, const MwScene *scene, const MwView *view, double least, guint held)
{
  const MwMap *map = scene->map;
  MwPos places[2 * MW_LOCK_COUNT] = { 0 }; /* in the order of their symbols */
  for (guint i = 0; view->scale < least * 0.6 && i < map->gates->len; i++) {
    MwPos gate = g_array_index (map->gates, MwPos, i);
    places[mw_tiles[map->tiles[gate]].symbol - MW_SYMBOL_GATE] = gate;
  }
  memcpy (places + MW_LOCK_COUNT, map->keys, sizeof map->keys);
  for (int i = 0; view->scale < least && i < 2 * MW_LOCK_COUNT; i++) {
    if (places[i] == MW_NOWHERE || held >> i % MW_LOCK_COUNT & 1)
      continue;
    MwMapPoint at = mw_view_place (view, map, places[i]);
    if (is_near_view (view, at.x, at.y, least))
      mw_lock_marker_draw (cr, MW_SYMBOL_GATE + i, &scene->look.theme, at.x, at.y, least);
  }
}

static void
draw_markers (cairo_t *cr, const MwScene *scene, const MwView *view, double least, guint held)
{
  const MwMap *map = scene->map;
  if (scene->look.show & MW_SHOW_ROOM_NUMBERS)
    draw_room_numbers (cr, scene, view, least);
  if (map->locks && !(scene->look.show & MW_SHOW_TEXT))
    draw_locks (cr, scene, view, least, held);
  if (map->farthest != map->goal)
    draw_place (cr, scene, view, least, MW_SYMBOL_FARTHEST, map->farthest);
  draw_place (cr, scene, view, least, MW_SYMBOL_GOAL, map->goal);
  draw_place (cr, scene, view, least, MW_SYMBOL_START, map->start);
}

void
mw_markers_draw (cairo_t *cr, const MwScene *scene, const MwView *view, double least)
{
  draw_markers (cr, scene, view, least, 0);
}

void
mw_key_ring_draw (cairo_t *cr, const MwTheme *theme, guint locks, guint held, double size)
{
  for (double x = size / 2; locks; locks &= locks - 1, x += size) {
    int lock = mw_first_lock (locks);
    cairo_push_group (cr);
    mw_lock_marker_draw (cr, MW_SYMBOL_KEY + lock, theme, x, size / 2, size * 0.7);
    cairo_pop_group_to_source (cr);
    cairo_paint_with_alpha (cr, held >> lock & 1 ? 1 : 0.22);
  }
}

/* Draws the tile at @pos again, as if its key or gate were not there. */
static void
clear_tile (cairo_t *cr, const MwScene *scene, const MwView *view, MwPos pos)
{
  MwMapPoint at = mw_view_place (view, scene->map, pos);
  double x = at.x, y = at.y, reach = 0.8 * view->scale + 1;
  if (!is_near_view (view, x, y, reach - 1))
    return;
  if (!scene->drawing.tiled) {
    int left = (int) MAX (x - reach, 0), top = (int) MAX (y - reach, 0);
    cairo_rectangle_int_t clip = { left, top, (int) MIN (x + reach + 1, view->width) - left,
                                   (int) MIN (y + reach + 1, view->height) - top };
    mw_cells_paint_finely (
      &(MwCellPicture){ scene, view, cairo_get_target (cr), clip, .bare = true });
    return;
  }
  MwStamp stamp;
  mw_stamps_read (scene, pos, 1, &stamp);
  stamp.symbol = MW_SYMBOL_NONE;
  stamp.letter = stamp.letter ? '.' : 0;
  enter_square (cr, x, y, view->scale);
  cairo_rectangle (cr, 0, 0, 1, 1);
  cairo_clip (cr);
  mw_stamp_draw (cr, scene, stamp, (int) view->scale);
  cairo_restore (cr);
}

/* The scene is the map as it was made, so what the player has changed is painted over it. */
static void
open_locks (cairo_t *cr, const MwScene *scene, const MwView *view, guint held)
{
  const MwMap *map = scene->map;
  for (guint i = 0; i < map->gates->len; i++)
    if (mw_tiles[map->tiles[g_array_index (map->gates, MwPos, i)]].needs & held)
      clear_tile (cr, scene, view, g_array_index (map->gates, MwPos, i));
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++)
    if (held >> lock & 1)
      clear_tile (cr, scene, view, map->keys[lock]);
}

/* These two add to the path in tiles. */
static void
add_cell_trail (cairo_t *cr, const MwMap *map, const MwView *view, const MwPlayerMarker *player)
{
  const MwMesh *mesh = map->cells->mesh;
  const MwPos *trail = player->trail;
  for (int i = 0; i < player->steps; i++) {
    MwMapPoint at = mw_view_place (view, map, trail[i]);
    if (trail[i] != mesh->hub && !is_near_view (view, at.x, at.y, 2 * mesh->pitch * view->scale))
      continue;
    MwMeshSide lines[2];
    int in = i > 0 ? mw_mesh_side_to (mesh, trail[i], trail[i - 1]) : -1;
    int out = mw_mesh_side_to (mesh, trail[i], trail[i + 1]);
    mw_pen_add_run (cr, lines, mw_cell_way (mesh, trail[i], in, out, lines));
  }
  if (player->steps > 0) {
    MwPos before = trail[player->steps - 1];
    MwMapPoint door =
      mw_mesh_side_middle (mesh, before, mw_mesh_side_to (mesh, before, trail[player->steps]));
    cairo_move_to (cr, door.x, door.y);
    cairo_line_to (cr, player->x + 0.5, player->y + 0.5);
  }
}

static void
add_tile_trail (cairo_t *cr, const MwMap *map, const MwView *view, const MwPlayerMarker *player)
{
  for (int i = 0; i <= player->steps; i++) {
    double x = i == player->steps ? player->x : mw_map_x (map, player->trail[i]);
    double y = i == player->steps ? player->y : mw_map_y (map, player->trail[i]);
    MwMapPoint at = mw_view_point (view, x, y);
    if (is_near_view (view, at.x, at.y, 2 * view->scale + 2))
      cairo_line_to (cr, x + 0.5, y + 0.5);
    else
      cairo_new_sub_path (cr);
  }
}

void
mw_trail_fill (cairo_t *cr, const MwScene *scene, const MwView *view, const MwPlayerMarker *player)
{
  if (!scene->map->hides_picture || player->steps < 1)
    return;
  g_autofree MwPos *kept = g_new (MwPos, player->steps + 1);
  MwPlayerMarker direct = { kept, -1, player->x, player->y, 0 };
  for (int i = 0; i <= player->steps; i++)
    if (direct.steps > 0 && kept[direct.steps - 1] == player->trail[i])
      direct.steps--;
    else
      kept[++direct.steps] = player->trail[i];
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_save (cr);
  cairo_translate (cr, view->x, view->y);
  cairo_scale (cr, view->scale, view->scale);
  add_tile_trail (cr, scene->map, view, &direct);
  cairo_restore (cr);
  mw_view_bend_path (view, cr);
  mw_colour_set_source (cr, scene->look.theme.inks[MW_INK_PLAYER], 0.55);
  cairo_set_line_width (cr, 2 * view->scale);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_set_miter_limit (cr, 2);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_trail (cairo_t *cr, const MwScene *scene, const MwView *view, const MwPlayerMarker *player)
{
  const MwColour *inks = scene->look.theme.inks;
  bool square = scene->drawing.tiled;
  cairo_new_path (cr);
  cairo_save (cr);
  cairo_translate (cr, view->x, view->y);
  cairo_scale (cr, view->scale, view->scale);
  (scene->map->cells ? add_cell_trail : add_tile_trail) (cr, scene->map, view, player);
  cairo_restore (cr);
  mw_view_bend_path (view, cr);
  cairo_set_line_cap (cr, square ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, square ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
  stroke_in (cr, mw_colour_mix (inks[MW_INK_PLAYER], inks[MW_INK_PATH], 30),
             MAX (view->scale * scene->drawing.way * (square ? 0.6 : 0.7), 1.5));
  cairo_new_path (cr);
}

/* A ring wider than any marker, with a tint that lets the walls show through. */
static void
draw_halo (cairo_t *cr, const MwTheme *theme, double x, double y, double size)
{
  enter_square (cr, x, y, size);
  cairo_arc (cr, 0.5, 0.5, 0.5, 0, 2 * G_PI);
  mw_colour_set_source (cr, theme->inks[MW_INK_PLAYER], 0.25);
  mw_pen_paint (cr, true, false);
  stroke_in (cr, theme->inks[MW_INK_PATH], 0.15);
  stroke_in (cr, theme->inks[MW_INK_PLAYER], 0.09);
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
mw_markers_draw_with_player (cairo_t *cr, const MwScene *scene, const MwView *view, double least,
                             const MwPlayerMarker *player)
{
  MwMapPoint at = mw_view_point (view, player->x, player->y);
  double x = at.x, y = at.y;
  double place = mw_view_place_size (view, scene->map), halo = MAX (place * 1.25, least * 2.1);
  double size = MAX (place * 0.75, least * 1.25);
  bool shown = is_near_view (view, x, y, halo);
  if (view->scale >= 1)
    open_locks (cr, scene, view, player->keys);
  (scene->map->hides_picture ? mw_trail_fill : draw_trail) (cr, scene, view, player);
  /* Before the first step the start goes round the point, and in a cell maze the exits' arrows. */
  if (shown && player->steps > 0 && !scene->map->cells)
    draw_halo (cr, &scene->look.theme, x, y, halo);
  draw_markers (cr, scene, view, least, player->keys);
  if (player->steps > 0)
    mw_key_ring_draw (cr, &scene->look.theme, scene->map->locks, player->keys, 2 * least);
  if (shown)
    mw_marker_draw (cr, MW_SYMBOL_PLAYER, &scene->look.theme, x, y,
                    mw_marker_stand (cr, scene, view, least, x, y, size));
}
