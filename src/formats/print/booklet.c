#include "formats/print/booklet.h"

#include "formats/print/key-pages.h"
#include "formats/print/vector-file.h"
#include "generate/generate.h"
#include "render/symbol.h"
#include "render/vector.h"

#include <math.h>

enum { MOST_SHEETS = 500, FOOTER_DROP = 4 };

/* A pixel and a half at 150 dpi: wherever such a line falls, one pixel is mostly dark. */
#define THINNEST_WALL (1.5 * MW_POINTS_AN_INCH / 150)

static int
divide_up (int count, int each)
{
  return (count + each - 1) / each;
}

static bool
check_walls_show (const MwBooklet *self, GError **error)
{
  const MwMap *map = self->map;
  const int *on = self->export.options;
  double tile = mw_page_place (&self->page, 0, map->width, map->height).width / map->width;
  if (tile < THINNEST_WALL)
    return mw_fail (error, MW_ERROR_USAGE,
                    self->places > 1
                      ? _ ("At %d × %d tiles the walls would be too fine to print. Put fewer mazes "
                           "on a page, or make the map at most %d × %d.")
                      : _ ("At %d × %d tiles the walls would be too fine to print. Export a PNG "
                           "picture, or make the map at most %d × %d."),
                    map->width, map->height, (int) (map->width * tile / THINNEST_WALL),
                    (int) (map->height * tile / THINNEST_WALL));
  int least = (int) ceil (100 * THINNEST_WALL / tile);
  return on[MW_OPTION_WALLS] != MW_WALLS_THIN || on[MW_OPTION_THICKNESS] >= least
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("Thin walls would be too fine to print at this size. Set the thickness to "
                        "%d or more, or use block walls."),
                     least);
}

static MwScene *make_scene (const MwBooklet *self, int maze, bool answer, GError **error);

/* Returns how many pages the maps take with their keys. */
static int
lay_out_keys (const MwBooklet *self, const MwPage *page)
{
  int pages = 0;
  for (guint i = 0; i < self->keys->len; i++) {
    MwKeyPages *key = self->keys->pdata[i];
    mw_key_pages_lay_out (key, page);
    pages += key->page_count;
  }
  return pages;
}

/* A wide map stays on an upright page, with its key below it, if its squares are then large enough.
 */
static bool
plan_keys (MwBooklet *self, GError **error)
{
  enum { LEAST_UPRIGHT_TILE = 7 };
  extern const MwFormat mw_pdf_format;
  if (!self->export.options[MW_OPTION_ROOM_KEY]
      || !mw_format_offers (&mw_pdf_format, self->map, &self->export, MW_OPTION_ROOM_KEY))
    return true;
  for (int floor = 0; floor < self->mazes; floor++) {
    g_autoptr (MwScene) scene = make_scene (self, floor, false, error);
    MwKeyPages *key = scene ? mw_key_pages_new (scene, error) : NULL;
    if (!key)
      return false;
    g_ptr_array_add (self->keys, key);
  }
  MwPage upright = self->page;
  upright.width = MIN (self->page.width, self->page.height);
  upright.height = MAX (self->page.width, self->page.height);
  if (mw_page_place (&upright, 0, self->map->width, self->map->height).width
      >= LEAST_UPRIGHT_TILE * self->map->width)
    self->page = upright;
  self->page_count += lay_out_keys (self, &self->page) - self->maze_pages;
  return true;
}

static bool
plan_mazes (MwBooklet *self, GError **error)
{
  static const int places[] = { 1, 2, 4, 6 };
  const int *on = self->export.options;
  self->mazes = self->map->recipe ? on[MW_OPTION_MAZES] : 1;
  self->export.options[MW_OPTION_ALL_FLOORS] &= self->mazes == 1;
  if (!(self->floors = mw_export_floors (self->map, &self->export, error)))
    return false;
  self->mazes = MAX (self->mazes, (int) self->floors->len);
  self->places = places[on[MW_OPTION_PER_PAGE]];
  self->maze_pages = divide_up (self->mazes, self->places);
  self->page_count = self->maze_pages * (on[MW_OPTION_ANSWERS] ? 2 : 1);
  self->page.headed = self->title != NULL;
  mw_page_arrange (&self->page, self->places, self->map->width, self->map->height);
  return check_walls_show (self, error) && plan_keys (self, error);
}

static MwPage
sheet_of (double width, double height)
{
  return (MwPage){ width, height, false,
                   MAX ((int) (width - 2 * MW_PAGE_MARGIN) / MW_POINTS_AN_INCH, 1),
                   MAX ((int) (height - 2 * MW_PAGE_MARGIN) / MW_POINTS_AN_INCH, 1) };
}

/* Whether there is floor in @area, or within @reach tiles of it. */
static bool
has_floor (const MwMap *map, cairo_rectangle_int_t area, int reach)
{
  for (int y = area.y - reach; y < area.y + area.height + reach; y++)
    for (int x = area.x - reach; x < area.x + area.width + reach; x++)
      if (mw_map_is_open (map, mw_map_pos (map, x, y)))
        return true;
  return false;
}

/* The tiles of each sheet that is more than bare rock. A thin or inked wall's line lies in the tile
 * beside the floor, so that tile is printed too. */
static GArray *
list_sheets (const MwBooklet *self, MwPage sheet)
{
  const MwMap *map = self->map;
  GArray *sheets = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_int_t));
  for (int y = 0; y < map->height; y += sheet.rows)
    for (int x = 0; x < map->width; x += sheet.columns) {
      cairo_rectangle_int_t area = { x, y, MIN (sheet.columns, map->width - x),
                                     MIN (sheet.rows, map->height - y) };
      if (has_floor (map, area, self->export.options[MW_OPTION_WALLS] != MW_WALLS_BLOCK))
        g_array_append_val (sheets, area);
    }
  return sheets;
}

static bool
plan_sheets (MwBooklet *self, GError **error)
{
  const MwMap *map = self->map;
  MwPage given = sheet_of (self->page.width, self->page.height),
         turned = sheet_of (self->page.height, self->page.width);
  g_autoptr (GArray) as_given = list_sheets (self, given), as_turned = list_sheets (self, turned);
  bool turn = as_turned->len < as_given->len;
  self->page = turn ? turned : given;
  self->sheets = g_array_ref (turn ? as_turned : as_given);
  self->page_count = (int) self->sheets->len;
  if (self->page_count > MOST_SHEETS)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("At one inch a tile, %d × %d tiles take %d sheets, and the limit is %d. "
                       "Make the map smaller, or print it on one page."),
                    map->width, map->height, self->page_count, MOST_SHEETS);
  self->tiled = mw_export_scene (self->map, &self->export, error);
  return self->tiled != NULL;
}

MwBooklet *
mw_booklet_new (MwMap *map, const MwExport *export, double width, double height, GError **error)
{
  g_autoptr (MwBooklet) self = g_new0 (MwBooklet, 1);
  self->map = mw_map_ref (map);
  self->export = *export;
  self->keys = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_key_pages_free);
  self->export.title = self->title = mw_plain_line (export->title);
  self->recipe = export->options[MW_OPTION_AUDIENCE] == MW_AUDIENCE_PLAYERS ? NULL : map->recipe;
  self->page = (MwPage){ .width = width, .height = height };
  if (!(export->options[MW_OPTION_INCH] ? plan_sheets : plan_mazes) (self, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
mw_booklet_free (MwBooklet *booklet)
{
  g_clear_pointer (&booklet->tiled, mw_scene_unref);
  g_clear_pointer (&booklet->sheets, g_array_unref);
  g_clear_pointer (&booklet->floors, g_ptr_array_unref);
  g_ptr_array_unref (booklet->keys);
  mw_map_unref (booklet->map);
  g_free (booklet->title);
  g_free (booklet);
}

static void
draw_scene (cairo_t *cr, const MwScene *scene, cairo_rectangle_int_t area, cairo_rectangle_t place)
{
  cairo_save (cr);
  cairo_translate (cr, place.x, place.y);
  cairo_scale (cr, place.width / area.width, place.height / area.height);
  mw_vector_draw (cr, scene, area);
  cairo_restore (cr);
}

/* In the third of the footer that @alignment names. */
static void
draw_footer (const MwBooklet *self, cairo_t *cr, const char *text, PangoAlignment alignment)
{
  double third = (self->page.width - 2 * MW_PAGE_MARGIN) / 3;
  mw_page_text (cr, text, MW_TEXT_SMALL, alignment, MW_PAGE_MARGIN + third * alignment,
                self->page.height - MW_PAGE_MARGIN + FOOTER_DROP, third);
}

static guint64
seed_of (const MwBooklet *self, int maze)
{
  if (self->export.options[MW_OPTION_MAZES] == 1)
    maze = 0;
  return self->export.seeds ? self->export.seeds[maze] : self->map->design->recipe.seed + maze;
}

static char *
describe_seed (const MwBooklet *self, int maze)
{
  if (!self->recipe)
    return g_strdup ("");
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, seed_of (self, maze));
  return g_strdup_printf (_ ("%s, seed %s"), self->map->design->recipe.generator->name, seed);
}

static void
draw_sheet (const MwBooklet *self, int index, cairo_t *cr)
{
  const MwPage *page = &self->page;
  cairo_rectangle_int_t area = g_array_index (self->sheets, cairo_rectangle_int_t, index);
  int row = area.y / page->rows, column = area.x / page->columns;
  cairo_rectangle_t place = { MW_PAGE_MARGIN, MW_PAGE_MARGIN, area.width * MW_POINTS_AN_INCH,
                              area.height * MW_POINTS_AN_INCH };
  draw_scene (cr, self->tiled, area, place);

  /* A line to cut along, where the floor is as white as the paper. */
  cairo_rectangle (cr, place.x, place.y, place.width, place.height);
  cairo_set_source_rgb (cr, 0.6, 0.6, 0.6);
  cairo_set_line_width (cr, 0.5);
  cairo_stroke (cr);

  g_autofree char *seed = describe_seed (self, 0);
  g_autofree char *where = g_strdup_printf (_ ("Sheet %d of %d: row %d, column %d"), index + 1,
                                            self->page_count, row + 1, column + 1);
  draw_footer (self, cr, self->title ? self->title : "", PANGO_ALIGN_LEFT);
  draw_footer (self, cr, where, PANGO_ALIGN_CENTER);
  draw_footer (self, cr, seed, PANGO_ALIGN_RIGHT);
}

static char *
name_maze (const MwBooklet *self, int maze, bool answer)
{
  if (self->floors->len > 1 || (self->mazes == 1 && mw_floor_count (self->map) > 1)) {
    g_autofree char *floor = mw_floor_name (self->floors->pdata[maze]);
    return answer ? g_strdup_printf (_ ("%s: answer"), floor) : g_steal_pointer (&floor);
  }
  if (self->mazes == 1)
    return g_strdup (answer ? _ ("Answer") : "");
  if (answer)
    return g_strdup_printf (_ ("Answer %d"), maze + 1);
  return g_strdup_printf (!mw_map_is_level (self->map) ? _ ("Maze %d") : _ ("Map %d"), maze + 1);
}

static MwScene *
make_scene (const MwBooklet *self, int maze, bool answer, GError **error)
{
  MwExport export = self->export;
  export.options[MW_OPTION_SOLUTION] |= answer;
  g_autoptr (MwDesign) design = maze >= (int) self->floors->len
                                  ? mw_design_with_seed (self->map->design, seed_of (self, maze))
                                  : NULL;
  g_autoptr (MwMap) map =
    design ? mw_design_make (design, &(MwObserver){ .cancellable = export.cancellable }, error)
           : mw_map_ref (self->floors->pdata[maze]);
  g_autoptr (GString) warnings = g_string_new (NULL);
  export.warnings = export.warnings ? warnings : NULL;
  MwScene *scene = map ? mw_export_scene (map, &export, error) : NULL;
  if (warnings->len) {
    g_autofree char *name = name_maze (self, maze, answer);
    mw_export_warn (&self->export, "%s%s%s", name, *name ? ": " : "", warnings->str);
  }
  return scene;
}

static void
draw_marker (const MwBooklet *self, cairo_t *cr, MwSymbol marker, double x, double y, double size)
{
  cairo_save (cr);
  cairo_translate (cr, x - size / 2, y - size / 2);
  cairo_scale (cr, size, size);
  mw_symbol_draw (cr, marker, &self->export.theme);
  cairo_restore (cr);
}

static bool
marks_ends (const MwBooklet *self)
{
  return self->export.options[MW_OPTION_MARKERS] && !mw_map_is_level (self->map);
}

/* On a disc that takes no more than the edges off the blocks around it. */
static void
draw_ringed_marker (const MwBooklet *self, cairo_t *cr, MwSymbol marker, double x, double y,
                    double tile)
{
  cairo_arc (cr, x, y, 0.85 * tile, 0, 2 * G_PI);
  mw_colour_set_source (cr, self->export.theme.inks[MW_INK_PATH], 1);
  cairo_fill (cr);
  draw_marker (self, cr, marker, x, y, tile);
}

/* A small marker is lost among black walls, and a larger one would hide some. So each is repeated
 * outside the maze, at the ends of its row and its column. */
static void
draw_pointers (const MwBooklet *self, cairo_t *cr, const MwMap *map, cairo_rectangle_t place)
{
  enum { SIZE = 7, DISTANCE = 5, PLAIN_BLOCK_TILE = 14, PLAIN_THIN_TILE = 6 };
  double tile = place.width / map->width;
  bool thin = self->export.options[MW_OPTION_WALLS] == MW_WALLS_THIN;
  if (!marks_ends (self) || tile >= (thin ? PLAIN_THIN_TILE : PLAIN_BLOCK_TILE))
    return;
  for (MwSymbol marker = MW_SYMBOL_START; marker <= MW_SYMBOL_GOAL; marker++) {
    MwPos pos = marker == MW_SYMBOL_START ? map->start : map->goal;
    double x = (mw_map_x (map, pos) + 0.5) * tile, y = (mw_map_y (map, pos) + 0.5) * tile;
    if (!thin)
      draw_ringed_marker (self, cr, marker, place.x + x, place.y + y, tile);
    double side = x < place.width / 2 ? -DISTANCE : place.width + DISTANCE;
    draw_marker (self, cr, marker, place.x + side, place.y + y, SIZE);
    draw_marker (self, cr, marker, place.x + x, place.y + place.height + DISTANCE, SIZE);
  }
}

static bool
draw_maze (const MwBooklet *self, int maze, bool answer, cairo_t *cr, GError **error)
{
  enum { NARROWEST_CAPTION = 140, BASELINE_DROP = 4 };
  const MwKeyPages *key = self->keys->len && !answer ? self->keys->pdata[maze] : NULL;
  g_autoptr (MwScene) scene =
    key ? mw_scene_ref (key->scene) : make_scene (self, maze, answer, error);
  if (!scene)
    return false;
  const MwMap *map = scene->map;
  cairo_rectangle_t place =
    key ? key->map_place
        : mw_page_place (&self->page, maze % self->places, map->width, map->height);
  draw_scene (cr, scene, mw_vector_whole (map), place);
  draw_pointers (self, cr, map, place);

  g_autofree char *name = name_maze (self, maze, answer), *seed = describe_seed (self, maze);
  double room = self->page.width / self->page.columns - MW_PAGE_MARGIN;
  double width = MAX (place.width, MIN (NARROWEST_CAPTION, room));
  double left = place.x + (place.width - width) / 2, top = place.y - MW_PAGE_CAPTION + 1;
  double used =
    mw_page_text (cr, name, MW_TEXT_CAPTION, PANGO_ALIGN_LEFT, left, top, width) + BASELINE_DROP;
  mw_page_text (cr, seed, MW_TEXT_SMALL, PANGO_ALIGN_RIGHT, left + used, top + BASELINE_DROP,
                width - used);
  return true;
}

/* In black and white, only their shapes tell the start from the goal. */
static void
draw_marker_legend (const MwBooklet *self, cairo_t *cr)
{
  enum { SIZE = 10, GAP = 3, WIDEST = 60 };
  double x = MW_PAGE_MARGIN, top = self->page.height - MW_PAGE_MARGIN + FOOTER_DROP;
  for (MwSymbol symbol = MW_SYMBOL_START; symbol <= MW_SYMBOL_GOAL; symbol++) {
    draw_marker (self, cr, symbol, x + SIZE / 2.0, top + SIZE / 2.0, SIZE);
    x += SIZE + GAP;
    x += SIZE
         + mw_page_text (cr, mw_symbol_label (symbol), MW_TEXT_SMALL, PANGO_ALIGN_LEFT, x, top,
                         WIDEST);
  }
}

/* Page @index of those that the maps and their keys take. */
static bool
draw_keyed (const MwBooklet *self, int index, cairo_t *cr, GError **error)
{
  MwKeyPages **keys = (MwKeyPages **) self->keys->pdata;
  int floor = 0;
  while (index >= keys[floor]->page_count)
    index -= keys[floor++]->page_count;
  mw_key_pages_draw (keys[floor], index, cr);
  if (index == 0)
    return draw_maze (self, floor, false, cr, error);
  g_autofree char *name = name_maze (self, floor, false);
  g_autofree char *caption = g_strconcat (name, *name ? " · " : "", _ ("Room key"), NULL);
  mw_page_text (cr, caption, MW_TEXT_CAPTION, PANGO_ALIGN_LEFT, MW_PAGE_MARGIN,
                keys[floor]->map_place.y - MW_PAGE_CAPTION, self->page.width - 2 * MW_PAGE_MARGIN);
  return true;
}

static bool
draw_mazes (const MwBooklet *self, int index, cairo_t *cr, GError **error)
{
  if (self->title)
    mw_page_text (cr, self->title, MW_TEXT_TITLE, PANGO_ALIGN_CENTER, MW_PAGE_MARGIN,
                  MW_PAGE_MARGIN, self->page.width - 2 * MW_PAGE_MARGIN);
  int answers = self->page_count - (self->export.options[MW_OPTION_ANSWERS] ? self->maze_pages : 0);
  bool answer = index >= answers, keyed = self->keys->len && !answer;
  if (keyed && !draw_keyed (self, index, cr, error))
    return false;
  int first = (answer ? index - answers : index) * self->places;
  for (int maze = first; !keyed && maze < MIN (first + self->places, self->mazes); maze++)
    if (!draw_maze (self, maze, answer, cr, error))
      return false;
  if (marks_ends (self))
    draw_marker_legend (self, cr);
  g_autofree char *number = g_strdup_printf ("%d", index + 1);
  if (self->page_count > 1)
    draw_footer (self, cr, number, PANGO_ALIGN_CENTER);
  return true;
}

bool
mw_booklet_draw (const MwBooklet *booklet, int index, cairo_t *cr, GError **error)
{
  if (!mw_export_progress (&booklet->export, 2 * index + 1, 2 * (gint64) booklet->page_count,
                           error))
    return false;
  if (!booklet->tiled)
    return draw_mazes (booklet, index, cr, error);
  draw_sheet (booklet, index, cr);
  return true;
}
