/* A web page that plays the maze. It holds the drawing as SVG, a graph of the open places, and the
 * script data/web/play.js, which knows nothing of grids and says at its head what the graph holds.
 * The recipe is left out, since it would give the answer away.
 */
#include "core/data.h"
#include "formats/print/svg.h"
#include "formats/print/vector-file.h"
#include "map/steer.h"
#include "render/markers.h"
#include "render/vector.h"

#include <math.h>

/* A phone's browser is slow with more. */
enum { LARGEST_SQUARE = 401, MOST_CELLS = 40000 };

enum { PIXELS = 16, PARTS = 100 }; /* of a tile: in the drawing, and in the graph */

static bool
fits (MwMapSize size, G_GNUC_UNUSED const MwExport *export, GError **error)
{
  return (size.cells ? size.cells <= MOST_CELLS
                     : size.width * size.height <= LARGEST_SQUARE * LARGEST_SQUARE)
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("A web page holds at most as many tiles as %d × %d, or %'d cells of "
                        "another grid. Make the maze smaller."),
                     LARGEST_SQUARE, LARGEST_SQUARE, MOST_CELLS);
}

static bool
is_maze (const MwMap *map, GError **error)
{
  return !mw_map_is_level (map)
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("A web page plays a maze, and this map is a dungeon. Export a picture."));
}

static bool
check (MwMap *map, G_GNUC_UNUSED const MwExport *export, GError **error)
{
  return is_maze (map, error);
}

/* The items of a JSON array, each of which is listed once. */
typedef struct {
  GHashTable *numbers; /* from 1 */
  GString *text;
} Table;

/* Takes @item, and gives its index. */
static int
table_add (Table *table, GString *item)
{
  int number = GPOINTER_TO_INT (g_hash_table_lookup (table->numbers, item->str));
  if (!number) {
    number = (int) g_hash_table_size (table->numbers) + 1;
    g_string_append_printf (table->text, "%s%s", number > 1 ? "," : "", item->str);
    g_hash_table_insert (table->numbers, g_strdup (item->str), GINT_TO_POINTER (number));
  }
  g_string_free (item, TRUE);
  return number - 1;
}

typedef struct {
  const MwScene *scene;
  cairo_t *cr;  /* for the symbols, */
  GString *svg; /* and the text that it writes */
  Table steerings, kinds;
  GString *places, *gates;
  int pos, x, y; /* of the last place */
} Graph;

/* What each key means at @pos, at first and after each key that only aims. */
static GString *
describe_steering (const MwMap *map, MwPos pos)
{
  GString *text = g_string_new (NULL);
  unsigned aims[1 + MW_KEY_WAYS] = { 0 };
  for (int i = 0, count = 1; i < count; i++) {
    g_string_append_printf (text, "%s\"%u\":", i ? "," : "{", aims[i]);
    for (int way = 0; way < (map->cells ? MW_KEY_WAYS : 4); way++) {
      unsigned sides = mw_steer (map, pos, aims[i], way), known = 0;
      for (int k = 0; k < count; k++)
        known |= aims[k] == sides;
      if (!known && sides & (sides - 1))
        aims[count++] = sides;
      g_string_append_printf (text, "%c%u", way ? ',' : '[', sides);
    }
    g_string_append_c (text, ']');
  }
  return g_string_append_c (text, '}');
}

/* A key or a gate gets a group of its own, for the script to take away. */
static void
add_symbol (Graph *graph, MwPos pos)
{
  MwStamp stamp;
  mw_stamps_read (graph->scene, pos, 1, &stamp);
  if (!stamp.symbol)
    return;
  int lock = stamp.symbol - MW_SYMBOL_GATE;
  if (lock >= 0)
    g_string_append_printf (graph->svg, "<g class=\"%s lock%d\">",
                            lock < MW_LOCK_COUNT ? "gate" : "key", lock % MW_LOCK_COUNT);
  MwMapPoint at = mw_drawing_centre (&graph->scene->drawing, pos);
  if (lock >= MW_LOCK_COUNT)
    mw_lock_marker_draw (graph->cr, stamp.symbol, &graph->scene->look.theme, at.x, at.y, 1);
  else
    mw_vector_draw_symbol (graph->cr, graph->scene, pos, stamp);
  g_string_append (graph->svg, lock >= 0 ? "</g>" : "");
}

static void
add_place (void *data, MwPos pos)
{
  Graph *graph = data;
  const MwMap *map = graph->scene->map;
  if (!mw_place_is_open (map, pos))
    return;
  MwMapPoint at = mw_drawing_centre (&graph->scene->drawing, pos);
  int x = (int) lround (at.x * PARTS), y = (int) lround (at.y * PARTS);
  GString *kind = g_string_new (NULL);
  g_string_printf (kind, "[%d,%d,%d,%d", pos - graph->pos, x - graph->x, y - graph->y,
                   table_add (&graph->steerings, describe_steering (map, pos)));
  for (unsigned side = 0, open = mw_place_open_sides (map, pos); open >> side; side++)
    g_string_append_printf (kind, ",%d",
                            open >> side & 1 ? mw_place_beyond (map, pos, (int) side) - pos : 0);
  g_string_append_printf (graph->places, "%s%d", graph->places->len ? "," : "",
                          table_add (&graph->kinds, g_string_append_c (kind, ']')));
  graph->pos = pos, graph->x = x, graph->y = y;
  guint needs = mw_tiles[mw_map_ground (map)[pos]].needs;
  if (needs)
    g_string_append_printf (graph->gates, "%s\"%d\":%u", graph->gates->len ? "," : "", pos, needs);
  if (map->tiles)
    add_symbol (graph, pos);
}

/* Draws the symbols on @cr, and returns the graph. */
static char *
trace_graph (const MwScene *scene, cairo_t *cr, GString *svg)
{
  const MwMap *map = scene->map;
  g_autoptr (GHashTable) steering_numbers =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) kind_numbers = g_hash_table_new_similar (steering_numbers);
  g_autoptr (GString) steerings = g_string_new (NULL), kinds = g_string_new (NULL),
                      places = g_string_new (NULL), gates = g_string_new (NULL),
                      keys = g_string_new (NULL);
  Graph graph = {
    scene, cr, svg, { steering_numbers, steerings }, { kind_numbers, kinds }, places, .gates = gates
  };
  mw_drawing_visit (&scene->drawing, mw_drawing_whole (&scene->drawing), add_place, &graph);
  for (int lock = 0; map->locks >> lock; lock++)
    g_string_append_printf (keys, "%s%d", lock ? "," : "", map->keys[lock]);
  double room = map->cells                              ? scene->drawing.marker
                : scene->look.show & MW_SHOW_THIN_WALLS ? 1.3
                                                        : 1;
  return g_strdup_printf ("{\"start\":%d,\"goal\":%d,\"pitch\":%ld,\"room\":%ld,\"fill\":%s,"
                          "\"keys\":[%s],\"gates\":{%s},\n\"steerings\":[%s],\n\"kinds\":[%s],\n"
                          "\"places\":[%s]}",
                          map->start, map->goal, lround (mw_map_pitch (map) * PARTS),
                          lround (room * PARTS), map->hides_picture ? "true" : "false", keys->str,
                          gates->str, steerings->str, kinds->str, places->str);
}

static void
append_head (GString *text, const MwExport *export, const char *script)
{
  const MwColour *inks = export->theme.inks;
  guint8 digest[32];
  gsize length = sizeof digest;
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_checksum_update (checksum, (const guchar *) script, -1);
  g_checksum_get_digest (checksum, digest, &length);
  g_autofree char *hash = g_base64_encode (digest, length), *given = mw_plain_line (export->title);
  const char *title = given ? given : _ ("Maze");
  mw_append_markup (
    text,
    "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
    "style-src 'unsafe-inline'; script-src 'sha256-%s'; base-uri 'none'; form-action 'none'\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<title>%s</title>\n<link rel=\"icon\" href=\"data:,\">\n<style>\n"
    ":root { --wall: #%06x; --path: #%06x; --player: #%06x; --solution: #%06x; --goal: #%06x; }\n",
    /* Translators: the code of your language, such as de or pt-BR. */
    C_ ("language of a web page", "en"), hash, title, inks[MW_INK_WALL], inks[MW_INK_PATH],
    inks[MW_INK_PLAYER], inks[MW_INK_SOLUTION], inks[MW_INK_GOAL]);
  g_string_append (text, mw_data_text ("web/play.css"));
  mw_append_markup (
    text,
    "</style>\n<header><h1 dir=\"auto\">%s</h1><div id=\"ring\"></div>\n"
    "<dl><div><dt>%s<dd id=\"clock\" role=\"timer\">0:00</div><div><dt>%s<dd id=\"moves\">0</div>"
    "</dl></header>\n<main><div id=\"stage\" tabindex=\"0\" role=\"application\" aria-label=\"%s\" "
    "aria-describedby=\"help\"><div id=\"sheet\">\n",
    title, _ ("Time"), _ ("Moves"), _ ("Maze"));
}

/* The script shows one of the sentences at a time. */
static void
append_controls (GString *text, const MwMap *map)
{
  mw_append_markup (
    text,
    "<div id=\"goal\"></div><div id=\"player\"></div></div></div></main>\n"
    "<footer><p id=\"status\" role=\"status\">"
    "<span id=\"help\">%s</span><b id=\"solved\" hidden>%s</b><span id=\"shown\" hidden>%s</span>"
    "<span id=\"stuck\" hidden>%s</span>",
    _ ("Lead the dot to the goal: drag, tap or use the arrow keys."), _ ("Solved"),
    _ ("This is the way."), _ ("There is no way to the goal."));
  MW_EACH_SIDE (lock, map->locks) {
    const char *key = _ (mw_locks[lock].key_phrase);
    g_autofree char *locked = g_strdup_printf (_ ("The way is locked. It needs %s."), key),
                    *taken = g_strdup_printf (_ ("You pick up %s."), key);
    mw_append_markup (text,
                      "<span id=\"locked%u\" hidden>%s</span><span id=\"taken%u\" title=\"%s\" "
                      "hidden>%s</span>",
                      lock, locked, lock, _ (mw_locks[lock].key_label), taken);
  }
  mw_append_markup (text,
                    "</p>\n<button id=\"again\">%s</button><button id=\"give-up\">%s</button>"
                    "<button id=\"out\" aria-label=\"%s\">−</button>"
                    "<button id=\"in\" aria-label=\"%s\">+</button></footer>\n",
                    _ ("Start Over"), _ ("Give Up"), _ ("Zoom Out"), _ ("Zoom In"));
}

static cairo_t *
begin_layer (MwSvgPen *pen, MwTextSink sink, const MwScene *scene, const char *id)
{
  MwMeshArea sheet = mw_drawing_sheet (&scene->drawing, scene->map);
  g_string_append_printf (sink.text, "<svg id=\"%s\" aria-hidden=\"true\" viewBox=\"%d %d %d %d\">",
                          id, (int) sheet.left, (int) sheet.top, (int) (sheet.right - sheet.left),
                          (int) (sheet.bottom - sheet.top));
  return mw_svg_pen_begin (pen, sink, PIXELS);
}

/* What changes in a game is a second drawing over the first, so that a step redraws no wall. */
static bool
write_html (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  g_autoptr (MwScene) scene = is_maze (map, error) ? mw_export_scene (map, export, error) : NULL;
  if (!scene)
    return false;
  const char *script = mw_data_text ("web/play.js");
  g_autoptr (GString) text = g_string_new (NULL);
  MwTextSink sink = { text, stream, export };
  append_head (text, export, script);

  MwSvgPen walls, things;
  cairo_t *cr = begin_layer (&walls, sink, scene, "walls");
  mw_vector_draw_layers (cr, scene, mw_drawing_whole (&scene->drawing),
                         MW_LAYER_FLOOR | MW_LAYER_WALLS);
  if (!mw_svg_pen_end (&walls, cr, error))
    return false;

  cr = begin_layer (&things, sink, scene, "things");
  things.clips = walls.clips;
  g_string_append (text, "<path id=\"trodden\"/><path id=\"trail\"/>\n");
  g_autofree char *graph = trace_graph (scene, cr, text);
  g_string_append (text, "<g id=\"ends\">");
  mw_svg_add_ends (cr, text, scene, PIXELS, true);
  g_string_append (text, "</g><path id=\"exits\"/>\n");
  if (!mw_svg_pen_end (&things, cr, error))
    return false;

  append_controls (text, map);
  g_string_append_printf (text,
                          "<script id=\"graph\" type=\"application/json\">%s</script>\n"
                          "<script type=\"module\">%s</script>\n</html>\n",
                          graph, script);
  return mw_text_sink_drain (&sink, error);
}

const MwFormat mw_html_format = {
  .name = "html",
  .label = N_ ("Web page"),
  .extensions = { "html", "htm" },
  .options = MW_LOOK_OPTIONS | MW_OPTION_BIT (MW_OPTION_GRID),
  .themed = true,
  .titled = true,
  .write = write_html,
  .holds = is_maze,
  .fits = fits,
  .check = check,
};
