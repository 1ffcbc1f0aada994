#include "views/game/above.h"

#include "map/glyph.h"
#include "play/raycast.h"
#include "render/cells/paint.h"
#include "render/markers.h"
#include "render/vector.h"
#include "views/game/exits.h"
#include "views/game/pieces.h"

#include <math.h>

/* Both ends included. */
typedef struct {
  int left, top, right, bottom;
} Tiles;

MwScene *
mw_above_scene_new (MwMap *level, const MwLook *look, bool fog)
{
  enum { OF_WALLS = MW_SHOW_THIN_WALLS | MW_SHOW_INKED | MW_SHOW_GRID | MW_SHOW_STEPPED };
  MwLook plain = *look;
  plain.show &= (level->tiles ? MW_SHOW_TEXT : 0) | (mw_map_is_level (level) ? 0 : OF_WALLS);
  /* A dark wall has to stand out from the fog. */
  MwColour *inks = plain.theme.inks;
  if (fog && !(plain.show & MW_SHOW_TEXT))
    inks[MW_INK_WALL] = mw_colour_mix (inks[MW_INK_WALL], inks[MW_INK_PATH], 13);
  return mw_scene_new (level, &plain, NULL, NULL);
}

static bool
is_text (const MwAbove *above)
{
  return above->scene->look.show & MW_SHOW_TEXT;
}

static bool
is_shown (const MwAbove *above, MwPos pos)
{
  return !above->fog || above->game->floor->knowledge[pos] & MW_KNOWN;
}

static MwObject
object_at (const MwAbove *above, MwPos pos)
{
  const MwGame *game = above->game;
  if ((!game->delve && !game->map->locks) || !mw_map_is_open (game->floor->map, pos))
    return MW_OBJECT_NONE;
  return above->fog ? game->floor->objects[pos] : mw_game_object (game, pos);
}

static void
add_letter (const MwAbove *above, MwPos pos, MwTile tile, MwStamp *stamp)
{
  const MwGame *game = above->game;
  const MwMonster *monster = game->delve ? mw_game_monster (game, pos) : NULL;
  MwObject object = object_at (above, pos);
  stamp->letter = mw_glyph_of_tile (game->map->style, tile);
  if (pos == game->pos) {
    *stamp = (MwStamp){ .shade = MW_SHADE_TRODDEN, .symbol = MW_SYMBOL_PLAYER, .letter = '@' };
  } else if (monster) {
    stamp->symbol = MW_SYMBOL_MONSTER;
    stamp->letter = monster->kind->letter;
  } else if (object) {
    stamp->symbol = mw_things[mw_object_kind (object)->thing].symbol;
    stamp->letter = mw_object_kind (object)->glyph;
  } else if (!game->delve && (pos == game->map->start || pos == game->map->goal)) {
    stamp->symbol = pos == game->map->start ? MW_SYMBOL_START : MW_SYMBOL_GOAL;
    stamp->letter = mw_glyph_at (game->map, pos);
  }
}

/* Of @stamp, as the scene has it, only the form of the walls is kept. */
static MwStamp
stamp_at (const MwAbove *above, MwPos pos, MwStamp stamp)
{
  const MwGame *game = above->game;
  const MwMap *map = game->floor->map;
  bool gate = mw_tiles[map->tiles[pos]].needs;
  MwTile tile = game->delve || gate ? mw_game_tile (game, pos) : map->tiles[pos];
  stamp.shade = stamp.shade == MW_SHADE_PAPER ? MW_SHADE_PAPER : tile;
  stamp.symbol = MW_SYMBOL_NONE;
  if (game->delve || gate)
    stamp.symbol = mw_tiles[tile].symbol;
  else if (game->floor->knowledge[pos] & MW_VISITED)
    stamp.shade = MW_SHADE_TRODDEN;
  if (stamp.symbol && mw_tile_is_door (tile)) {
    stamp.shade = MW_TILE_PATH;
    stamp.turned = !mw_tiles[tile].needs && !mw_door_is_along_x (map, map->tiles, pos);
  }
  if (is_text (above))
    add_letter (above, pos, tile, &stamp);
  return stamp;
}

static void
read_stamps (const void *data, MwPos first, int count, MwStamp *stamps)
{
  const MwAbove *above = data;
  bool formed = !is_text (above) && above->scene->look.show & (MW_SHOW_THIN_WALLS | MW_SHOW_INKED);
  if (formed)
    mw_stamps_read (above->scene, first, count, stamps);
  for (int i = 0; i < count; i++)
    stamps[i] = is_shown (above, first + i)
                  ? stamp_at (above, first + i, formed ? stamps[i] : (MwStamp){ .key = 0 })
                  : (MwStamp){ .shade = MW_SHADE_UNSEEN };
}

static Tiles
tiles_in_view (const MwMap *map, const MwView *view)
{
  Tiles tiles;
  mw_view_tile_at (view, 0, 0, &tiles.left, &tiles.top);
  mw_view_tile_at (view, view->width - 1, view->height - 1, &tiles.right, &tiles.bottom);
  return (Tiles){ MAX (tiles.left, 0), MAX (tiles.top, 0), MIN (tiles.right, map->width - 1),
                  MIN (tiles.bottom, map->height - 1) };
}

/* Half way to the colour of the fog: a shift and an addition for all three channels. */
static void
dim_tile (cairo_surface_t *image, const MwView *view, int column, int row)
{
  int scale = (int) view->scale, left = view->x + column * scale, top = view->y + row * scale;
  int right = MIN (left + scale, view->width), bottom = MIN (top + scale, view->height);
  guint8 *data = cairo_image_surface_get_data (image);
  size_t stride = cairo_image_surface_get_stride (image);
  for (int y = MAX (top, 0); y < bottom; y++) {
    guint32 *pixels = (guint32 *) (data + y * stride);
    for (int x = MAX (left, 0); x < right; x++)
      pixels[x] = (pixels[x] >> 1 & 0x7f7f7f) + (0xff000000 | (MW_FOG_COLOUR >> 1 & 0x7f7f7f));
  }
}

static void
dim_remembered (const MwKnownLevel *floor, const MwView *view, cairo_surface_t *image)
{
  Tiles tiles = tiles_in_view (floor->map, view);
  cairo_surface_flush (image);
  for (int y = tiles.top; y <= tiles.bottom; y++)
    for (int x = tiles.left; x <= tiles.right; x++)
      if ((floor->knowledge[mw_map_pos (floor->map, x, y)] & (MW_KNOWN | MW_IN_VIEW)) == MW_KNOWN)
        dim_tile (image, view, x, y);
  cairo_surface_mark_dirty (image);
}

static void
fill_surroundings (cairo_t *cr, const MwMap *map, const MwView *view)
{
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, view->width, view->height);
  cairo_rectangle (cr, view->x, view->y, map->width * view->scale, map->height * view->scale);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  mw_colour_set_source (cr, MW_FOG_COLOUR, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Saves the context, and maps the unit square to one of @size pixels on a tile. */
static void
enter_tile (cairo_t *cr, const MwView *view, double x, double y, double size)
{
  MwMapPoint at = mw_view_point (view, x, y);
  cairo_save (cr);
  cairo_translate (cr, at.x - size / 2, at.y - size / 2);
  cairo_scale (cr, size, size);
}

static void
enter_place (cairo_t *cr, const MwView *view, const MwMap *map, MwPos pos, double size)
{
  MwMapPoint centre = mw_place_centre (map, pos);
  enter_tile (cr, view, centre.x - 0.5, centre.y - 0.5, size);
}

static void
draw_objects (cairo_t *cr, const MwAbove *above, const MwView *view)
{
  const MwMap *map = above->game->map;
  Tiles tiles = tiles_in_view (map, view);
  for (int y = tiles.top; y <= tiles.bottom; y++)
    for (int x = tiles.left; x <= tiles.right; x++) {
      MwObject object = object_at (above, mw_map_pos (map, x, y));
      if (!object || object >= MW_OBJECT_KEY)
        continue;
      bool way_on = object == MW_OBJECT_STAIRS_DOWN || object == MW_OBJECT_AMULET;
      enter_tile (cr, view, x, y, MAX (view->scale, way_on ? above->least * 0.6 : 0));
      mw_piece_draw_object (cr, object, &above->scene->look.theme);
      cairo_restore (cr);
    }
}

static void
draw_monsters (cairo_t *cr, const MwAbove *above, const MwView *view)
{
  const MwGame *game = above->game;
  for (guint i = 0; i < game->monsters->len; i++) {
    const MwMonster *monster = game->monsters->pdata[i];
    enter_place (cr, view, game->map, monster->pos, MAX (view->scale, above->least * 0.7));
    mw_piece_draw_monster (cr, monster, &above->scene->look.theme);
    cairo_restore (cr);
  }
}

static void
draw_hint (cairo_t *cr, const MwAbove *above, const MwView *view)
{
  const MwGame *game = above->game;
  for (int i = 0; i < game->hint_length && game->hint[i] != game->map->goal; i++) {
    enter_place (cr, view, game->map, game->hint[i], MAX (mw_view_place_size (view, game->map), 4));
    cairo_arc (cr, 0.5, 0.5, 0.26, 0, 2 * G_PI);
    mw_colour_set_source (cr, above->scene->look.theme.inks[MW_INK_SOLUTION], 1);
    cairo_fill (cr);
    cairo_restore (cr);
  }
}

static void
draw_place (cairo_t *cr, const MwAbove *above, const MwView *view, MwSymbol marker, MwPos pos)
{
  const MwMap *map = above->game->map;
  MwMapPoint at = mw_view_place (view, map, pos);
  double x = at.x, y = at.y, size = MAX (mw_view_place_size (view, map) * 0.85, above->least);
  if (is_shown (above, pos)
      && !mw_marker_draw_picture (cr, above->scene, view, above->least, marker) && x > -size
      && y > -size && x < view->width + size && y < view->height + size)
    mw_marker_draw (cr, marker, &above->scene->look.theme, x, y, size);
}

/* Like the goal, a key keeps a least size. */
static void
draw_keys (cairo_t *cr, const MwAbove *above, const MwView *view)
{
  const MwMap *map = above->game->floor->map;
  for (int lock = 0; lock < MW_LOCK_COUNT; lock++) {
    MwPos pos = map->keys[lock];
    if (pos == MW_NOWHERE || object_at (above, pos) != (MwObject) (MW_OBJECT_KEY + lock))
      continue;
    MwMapPoint at = mw_view_place (view, map, pos);
    mw_lock_marker_draw (cr, MW_SYMBOL_KEY + lock, &above->scene->look.theme, at.x, at.y,
                         MAX (view->scale * 0.78, above->least * 0.9));
  }
}

static void
draw_figures (cairo_t *cr, const MwAbove *above, const MwView *view)
{
  const MwGame *game = above->game;
  if (!game->delve) {
    mw_trail_fill (cr, above->scene, view,
                   &(MwPlayerMarker){ (const MwPos *) game->trail->data, (int) game->trail->len - 1,
                                      above->player.x - 0.5, above->player.y - 0.5, 0 });
    draw_place (cr, above, view, MW_SYMBOL_START, game->map->start);
    draw_place (cr, above, view, MW_SYMBOL_GOAL, game->map->goal);
  }
  draw_keys (cr, above, view);
  draw_monsters (cr, above, view);
  double size = mw_view_place_size (view, game->map);
  /* Beside the arrows of the exits, one for the facing would mislead. */
  bool plain = game->map->cells && !above->inset;
  if (plain && above->steered)
    mw_exits_draw (cr, game->map, view, &above->scene->look.theme, game->pos, above->aim,
                   above->least);
  double x = above->player.x - 0.5, y = above->player.y - 0.5;
  MwMapPoint at = mw_view_point (view, x, y);
  size = plain ? MAX (size * 0.8, above->least * 1.1)
               : MAX (size, above->least * (size < above->least / 2 ? 1 : 0.8));
  if (!game->delve)
    size = mw_marker_stand (cr, above->scene, view, above->least, at.x, at.y, size);
  if (plain || size == 0) {
    mw_marker_draw (cr, MW_SYMBOL_PLAYER, &above->scene->look.theme, at.x, at.y, size);
    return;
  }
  enter_tile (cr, view, x, y, size);
  mw_piece_draw_player (cr, above->player.angle, &above->scene->look.theme);
  cairo_restore (cr);
}

static bool
colour_cell (const void *data, MwPos cell, MwColour *colour)
{
  const MwAbove *above = data;
  guint8 knowledge = above->game->floor->knowledge[cell];
  if (knowledge & MW_VISITED)
    *colour = above->scene->palette[MW_SHADE_TRODDEN];
  if (above->fog && !(knowledge & MW_IN_VIEW))
    *colour = mw_colour_mix (*colour, MW_FOG_COLOUR, 45);
  return is_shown (above, cell);
}

/* Those that are known, and still shut. */
static void
draw_gates (cairo_t *cr, const MwAbove *above, const MwView *view)
{
  const GArray *gates = above->game->floor->map->gates;
  cairo_save (cr);
  cairo_translate (cr, view->x, view->y);
  cairo_scale (cr, view->scale, view->scale);
  for (guint i = 0; i < gates->len; i++) {
    MwPos pos = g_array_index (gates, MwPos, i);
    MwStamp stamp = stamp_at (above, pos, (MwStamp){ .key = 0 });
    if (is_shown (above, pos) && stamp.symbol)
      mw_vector_draw_symbol (cr, above->scene, pos, stamp);
  }
  cairo_restore (cr);
}

static void
paint_cells (const MwAbove *above, const MwView *view, cairo_surface_t *image)
{
  MwCellPicture picture = { above->scene,
                            view,
                            image,
                            { 0, 0, view->width, view->height },
                            colour_cell,
                            above,
                            .partial = above->fog,
                            .bare = true };
  mw_cells_paint (&picture);
  cairo_t *cr = cairo_create (image);
  draw_gates (cr, above, view);
  draw_hint (cr, above, view);
  draw_figures (cr, above, view);
  if (above->fog) {
    cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
    mw_colour_set_source (cr, MW_FOG_COLOUR, 1);
    cairo_paint (cr);
  }
  cairo_destroy (cr);
}

void
mw_above_paint (MwPainter *painter, const MwAbove *above, const MwView *view,
                cairo_surface_t *image)
{
  if (!above->scene->drawing.tiled) {
    paint_cells (above, view, image);
    return;
  }
  bool shaped = view->scale >= MW_LEAST_SHAPED_SCALE;
  mw_painter_paint_stamps (painter, above->scene, view, read_stamps, above, image);
  cairo_t *cr = cairo_create (image);
  if (above->game->delve && shaped && !is_text (above))
    draw_objects (cr, above, view);
  if (above->fog) {
    dim_remembered (above->game->floor, view, image);
    fill_surroundings (cr, above->game->map, view);
  }
  draw_hint (cr, above, view);
  if (!is_text (above) || view->scale < above->least / 2)
    draw_figures (cr, above, view);
  cairo_destroy (cr);
}

void
mw_above_paint_minimap (MwPainter *painter, const MwAbove *above, int scale, cairo_surface_t *image)
{
  MwView view = { .width = cairo_image_surface_get_width (image),
                  .height = cairo_image_surface_get_height (image),
                  .scale = scale };
  view.x = (int) lround (view.width / 2.0 - above->player.x * scale);
  view.y = (int) lround (view.height / 2.0 - above->player.y * scale);
  MwScene scene = *above->scene;
  scene.look.show = 0;
  memset (scene.pictures, 0, sizeof scene.pictures);
  scene.drawing = mw_drawing_of (scene.map, MW_USUAL_THICKNESS);
  MwAbove small = { above->game, &scene, true, above->player, .least = 2.2 * scale, .inset = true };
  mw_above_paint (painter, &small, &view, image);
}

char *
mw_above_describe (const MwAbove *above, MwPos pos)
{
  const MwGame *game = above->game;
  bool of_lock = object_at (above, pos) || mw_tiles[mw_map_ground (game->floor->map)[pos]].needs;
  if ((!game->delve && !of_lock) || !is_shown (above, pos))
    return NULL;
  const MwMonster *monster = mw_game_monster (game, pos);
  MwObject object = object_at (above, pos);
  MwSymbol symbol = mw_tiles[mw_game_tile (game, pos)].symbol;
  if (monster)
    return g_strdup_printf (monster->awake ? _ ("A %s, with %d of %d health")
                                           : _ ("A sleeping %s, with %d of %d health"),
                            _ (monster->kind->name), monster->health, monster->kind->health);
  if (object)
    return g_strdup_printf ("%s. %s", _ (mw_object_kind (object)->name),
                            _ (mw_object_kind (object)->help));
  return symbol ? g_strdup (mw_symbol_label (symbol)) : NULL;
}
