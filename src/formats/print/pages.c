/* Draws the pages that booklet.c has planned. */
#include "formats/print/booklet.h"
#include "formats/print/key-pages.h"
#include "generate/design.h"
#include "render/symbol.h"

/* A page while it is being drawn. */
typedef struct {
  const MwBooklet *booklet;
  cairo_t *cr;
  GCancellable *cancellable;
  double width;                /* between the margins */
  bool marks[2];               /* a maze on it has a square for its start, a diamond for its goal */
  const MwEmblem *pictures[2]; /* or these in their place */
} Drawing;

static char *
describe_seed (const MwBooklet *booklet, int maze)
{
  const MwDesign *design = mw_booklet_maze (booklet, maze)->design;
  if (!booklet->book->stamp || design->imported)
    return NULL;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, design->recipe.seed);
  return g_strdup_printf (_ ("%s, seed %s"), design->recipe.generator->name, seed);
}

static char *
name_maze (const MwBooklet *booklet, int maze, const MwMap *map, bool answer)
{
  if (booklet->bound)
    return g_strdup_printf (answer                  ? _ ("Answer %d")
                            : mw_map_is_level (map) ? _ ("Map %d")
                                                    : _ ("Maze %d"),
                            maze + 1);
  g_autofree char *floor = mw_floor_name (map);
  if (floor)
    return answer ? g_strdup_printf (_ ("%s: answer"), floor) : g_steal_pointer (&floor);
  return g_strdup (answer ? _ ("Answer") : "");
}

/* In black and white, a small answer reads best as a black line between grey walls. */
static void
stress_solution (MwTheme *theme)
{
  MwColour *inks = theme->inks;
  if (inks[MW_INK_WALL] != 0 || inks[MW_INK_SOLUTION] != (inks[MW_INK_SOLUTION] & 0xff) * 0x010101)
    return;
  inks[MW_INK_SOLUTION] = inks[MW_INK_WALL];
  inks[MW_INK_WALL] = mw_colour_mix (inks[MW_INK_WALL], inks[MW_INK_PATH], 50);
}

/* The puzzle draws a maze's ends and its answer, and the scene a dungeon's. */
static bool
draw_puzzle (const Drawing *self, int maze, MwMap *map, const MwPuzzle *puzzle, bool answer,
             GError **error)
{
  const MwBooklet *booklet = self->booklet;
  MwExport export = mw_booklet_export (booklet, maze, map);
  int *on = export.options;
  bool level = mw_map_is_level (map), solved = answer || on[MW_OPTION_SOLUTION];
  on[MW_OPTION_SOLUTION] = solved;
  on[MW_OPTION_MARKERS] &= level;
  if ((answer || (solved && map->photo)) && !level && !map->hides_picture)
    stress_solution (&export.theme);
  on[MW_OPTION_THICKNESS] =
    MAX (on[MW_OPTION_THICKNESS], mw_puzzle_least_thickness (puzzle, MW_THINNEST_LINE));
  g_autoptr (GString) warnings = g_string_new (NULL);
  export.warnings = warnings;
  export.cancellable = self->cancellable;
  g_autoptr (MwMap) shown = mw_export_map (map, &export, error);
  if (warnings->len) {
    g_autofree char *name = name_maze (booklet, maze, map, answer);
    mw_export_warn (&booklet->export, "%s%s%s", name, *name ? ": " : "", warnings->str);
  }
  if (!shown)
    return false;
  MwLook look = mw_export_look (map, &export);
  look.finest = (int) (1000 * MW_THINNEST_LINE / puzzle->tile) + 1;
  g_autoptr (MwScene) scene = mw_scene_new (shown, &look, self->cancellable, error);
  MwPuzzle seen = *puzzle;
  seen.map = shown;
  if (scene)
    mw_puzzle_draw (&seen, self->cr, scene);
  return scene != NULL;
}

/* A line from (@x, @top): @name at the left and @note at the right, or @name alone in the middle.
 */
static void
draw_caption (cairo_t *cr, const char *name, MwTextStyle style, const char *note, double x,
              double top, double width)
{
  enum { GAP = 6 };
  double used =
    mw_page_text (cr, name, style, *note ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER, x, top, width)
    + GAP;
  bool small = style != MW_TEXT_CAPTION;
  mw_page_text (cr, note, small ? MW_TEXT_SMALL : MW_TEXT_BODY, PANGO_ALIGN_RIGHT, x + used,
                top + 1, width - used);
}

/* In a book a maze has a ruled heading at the top of its place. Any other caption stands just above
 * the maze. */
static void
caption_maze (const Drawing *self, int maze, const MwPuzzle *puzzle, bool answer)
{
  enum { NARROWEST = 160, RULE_RISE = 4 };
  const MwBooklet *booklet = self->booklet;
  cairo_rectangle_t box = puzzle->box;
  const char *section = answer ? "" : mw_booklet_maze (booklet, maze)->section->name;
  g_autofree char *name = name_maze (booklet, maze, puzzle->map, answer);
  g_autofree char *seed = describe_seed (booklet, maze);
  g_autofree char *note = g_strconcat (section, *section && seed ? " · " : "", seed, NULL);
  if (booklet->is_book && !answer) {
    draw_caption (self->cr, name, MW_TEXT_CAPTION, note, box.x, box.y - MW_PAGE_CAPTION - 1,
                  box.width);
    cairo_set_source_rgb (self->cr, 0, 0, 0);
    cairo_rectangle (self->cr, box.x, box.y - RULE_RISE, box.width, MW_THINNEST_LINE);
    cairo_fill (self->cr);
    return;
  }
  double width = MAX (puzzle->place.width, MIN (NARROWEST, box.width));
  bool small = answer && booklet->bound;
  double top = MAX (puzzle->place.y - puzzle->headroom, box.y) - MW_PAGE_CAPTION + (small ? 7 : 1);
  draw_caption (self->cr, name, small ? MW_TEXT_LABEL : MW_TEXT_CAPTION, note,
                box.x + (box.width - width) / 2, top, width);
}

static bool
draw_maze (Drawing *self, int maze, bool answer, GError **error)
{
  g_autoptr (MwMap) map = mw_booklet_make_map (self->booklet, maze, self->cancellable, error);
  if (!map)
    return false;
  MwPuzzle puzzle = mw_booklet_place (self->booklet, maze, map, answer);
  caption_maze (self, maze, &puzzle, answer);
  for (int end = 0; end < 2; end++) {
    self->marks[end] |= mw_puzzle_has_mark (&puzzle, end);
    self->pictures[end] = puzzle.pictures[end];
  }
  return draw_puzzle (self, maze, map, &puzzle, answer, error);
}

/* In black and white, only their shapes tell the start from the goal. */
static void
draw_legend (const Drawing *self)
{
  enum { SIZE = 9, GAP = 3, WIDEST = 60 };
  MwTheme theme = self->booklet->export.theme;
  if (self->booklet->is_book)
    mw_theme_parse ("print", &theme, NULL);
  double x = MW_PAGE_MARGIN, top = mw_page_footer_top (&self->booklet->page);
  for (int end = 0; end < 2; end++) {
    if (!self->marks[end])
      continue;
    cairo_save (self->cr);
    cairo_translate (self->cr, x, top);
    cairo_scale (self->cr, SIZE, SIZE);
    if (self->pictures[end])
      mw_emblem_draw (self->cr, self->pictures[end], NULL, true, 0.5, 0.5, 1.3);
    else
      mw_symbol_draw (self->cr, MW_SYMBOL_START + end, &theme);
    cairo_restore (self->cr);
    x += SIZE + GAP;
    x += SIZE
         + mw_page_text (self->cr, end ? _ ("Finish") : _ ("Start"), MW_TEXT_SMALL,
                         PANGO_ALIGN_LEFT, x, top, WIDEST);
  }
}

static void
point_to_answers (const Drawing *self, const MwLeaf *leaf)
{
  int first = mw_booklet_maze (self->booklet, leaf->first)->answer_page + 1,
      last = mw_booklet_maze (self->booklet, leaf->first + leaf->count - 1)->answer_page + 1;
  g_autofree char *text = leaf->count == 1 ? g_strdup_printf (_ ("Answer on page %d"), first)
                          : first == last  ? g_strdup_printf (_ ("Answers on page %d"), first)
                                           : g_strdup_printf (_ ("Answers from page %d"), first);
  mw_page_footer (&self->booklet->page, self->cr, text, PANGO_ALIGN_RIGHT);
}

static bool
draw_mazes (Drawing *self, const MwLeaf *leaf, GError **error)
{
  const MwBooklet *booklet = self->booklet;
  bool answers = leaf->kind == MW_LEAF_ANSWERS;
  const char *heading = !booklet->is_book ? booklet->book->title : answers ? _ ("Answers") : NULL;
  if (heading)
    mw_page_text (self->cr, heading, MW_TEXT_TITLE, PANGO_ALIGN_CENTER, MW_PAGE_MARGIN,
                  MW_PAGE_MARGIN, self->width);
  for (int maze = leaf->first; !leaf->part && maze < leaf->first + leaf->count; maze++)
    if (!draw_maze (self, maze, answers, error))
      return false;
  draw_legend (self);
  if (booklet->is_book && !answers)
    point_to_answers (self, leaf);
  return true;
}

static void
draw_key (const Drawing *self, const MwLeaf *leaf)
{
  const MwKeyPages *key = self->booklet->keys->pdata[leaf->first];
  mw_key_pages_draw (key, leaf->part, self->cr);
  g_autofree char *name = name_maze (self->booklet, leaf->first, key->scene->map, false);
  g_autofree char *caption = g_strconcat (name, *name ? " · " : "", _ ("Room key"), NULL);
  if (leaf->part)
    mw_page_text (self->cr, caption, MW_TEXT_CAPTION, PANGO_ALIGN_LEFT, MW_PAGE_MARGIN,
                  key->map_place.y - MW_PAGE_CAPTION, self->width);
}

/* Text that is wrapped in a box, and made smaller until it fits. */
typedef struct {
  const char *key, *text;
  MwTextStyle style;
  PangoAlignment alignment;
  double largest, smallest;
  cairo_rectangle_t box;
} Block;

enum { TITLE, AUTHOR, TEXT, BLOCK_COUNT };

static Block
block_of (const MwBooklet *booklet, int which)
{
  const MwBook *book = booklet->book;
  double width = booklet->page.width - 2 * MW_PAGE_MARGIN, height = booklet->page.height;
  double inset = 0.06 * width, left = MW_PAGE_MARGIN;
  const Block blocks[] = {
    { "Title",
      book->title,
      MW_TEXT_TITLE,
      PANGO_ALIGN_CENTER,
      0.095 * width,
      9,
      { left, MAX (0.08 * height, MW_PAGE_MARGIN), width, 0.22 * height } },
    { "Author",
      book->author,
      MW_TEXT_BODY,
      PANGO_ALIGN_CENTER,
      MAX (0.045 * width, 9),
      8,
      { left, 0.82 * height - MW_PAGE_MARGIN / 2.0, width, 0.1 * height } },
    { "Text",
      book->text,
      MW_TEXT_BODY,
      PANGO_ALIGN_LEFT,
      13,
      8,
      { left + inset, MW_PAGE_MARGIN, width - 2 * inset, height - 2.5 * MW_PAGE_MARGIN } },
  };
  return blocks[which];
}

static double
height_of (PangoLayout *layout)
{
  int height;
  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

/* A short first line with an empty one after it is a heading. */
static void
mark_heading (PangoLayout *layout, const char *text)
{
  enum { LONGEST = 40 };
  size_t length = strcspn (text, "\n");
  if (!g_str_has_prefix (text + length, "\n\n") || g_utf8_strlen (text, (gssize) length) > LONGEST)
    return;
  PangoAttrList *list = pango_attr_list_new ();
  PangoAttribute *changes[] = { pango_attr_weight_new (PANGO_WEIGHT_BOLD),
                                pango_attr_scale_new (1.5) };
  for (size_t i = 0; i < G_N_ELEMENTS (changes); i++) {
    changes[i]->end_index = length;
    pango_attr_list_insert (list, changes[i]);
  }
  pango_layout_set_attributes (layout, list);
  pango_attr_list_unref (list);
}

/* NULL if it does not fit. A word is broken only at the smallest size. */
static PangoLayout *
set_block (cairo_t *cr, const Block *block)
{
  for (int step = 0;; step++) {
    double size = MAX (block->largest - step, block->smallest);
    PangoLayout *layout = mw_page_layout (cr, block->style, size);
    int width;
    pango_layout_set_text (layout, block->text, -1);
    mark_heading (layout, block->text);
    mw_page_use_line_art (layout);
    pango_layout_set_width (layout, pango_units_from_double (block->box.width));
    pango_layout_set_wrap (layout, size > block->smallest ? PANGO_WRAP_WORD : PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment (layout, block->alignment);
    pango_layout_set_spacing (
      layout, pango_units_from_double (block->style == MW_TEXT_BODY ? size / 4 : 0));
    pango_layout_get_size (layout, &width, NULL);
    if (height_of (layout) <= block->box.height && width <= pango_layout_get_width (layout))
      return layout;
    g_object_unref (layout);
    if (size <= block->smallest)
      return NULL;
  }
}

/* With so much of the spare room @above it. */
static void
draw_block (const Drawing *self, int which, double above)
{
  Block block = block_of (self->booklet, which);
  g_autoptr (PangoLayout) layout = block.text ? set_block (self->cr, &block) : NULL;
  if (!layout)
    return;
  cairo_set_source_rgb (self->cr, 0, 0, 0);
  cairo_move_to (self->cr, block.box.x,
                 block.box.y + above * (block.box.height - height_of (layout)));
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
}

static void
warn_of_characters (const MwBooklet *booklet, cairo_t *cr, const char *where, const char *text)
{
  g_autofree char *missing = mw_page_missing_characters (cr, text);
  if (missing)
    mw_export_warn (&booklet->export,
                    _ ("%sNo font on this computer has %s, so a box is printed in its place."),
                    where, missing);
  g_autoptr (PangoLayout) layout = mw_page_layout (cr, MW_TEXT_BODY, 12);
  pango_layout_set_text (layout, text, -1);
  mw_page_use_line_art (layout);
  if (booklet->is_book && mw_page_is_coloured (layout))
    mw_export_warn (&booklet->export,
                    _ ("%sAn emoji that the font Symbola lacks is printed in colour. That puts "
                       "transparency into the book, which a printer may refuse."),
                    where);
}

static bool
check_block (const MwBooklet *booklet, cairo_t *cr, int which, GError **error)
{
  Block block = block_of (booklet, which);
  if (!block.text)
    return true;
  g_autofree char *where = booklet->is_book ? g_strdup_printf ("[Book] %s: ", block.key) : NULL;
  g_autoptr (PangoLayout) layout = where ? set_block (cr, &block) : NULL;
  if (where && !layout)
    return mw_fail (error, MW_ERROR_INPUT, _ ("%sIt is too long for its page. Make it shorter."),
                    where);
  /* On a sheet of a large map the title has a third of the footer. */
  double width = (booklet->page.width - 2 * MW_PAGE_MARGIN) / (booklet->sheets ? 3 : 1);
  if (!where
      && !mw_page_text_fits (cr, block.text, booklet->sheets ? MW_TEXT_SMALL : MW_TEXT_TITLE,
                             width))
    mw_export_warn (&booklet->export, _ ("The title is too long for the page, and is cut short."));
  warn_of_characters (booklet, cr, where ? where : "", block.text);
  return true;
}

bool
mw_booklet_check_text (const MwBooklet *booklet, GError **error)
{
  cairo_surface_t *scratch = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (scratch);
  bool fits = true;
  for (int which = 0; fits && which < BLOCK_COUNT; which++)
    fits = check_block (booklet, cr, which, error);
  for (guint i = 0; booklet->is_book && i < booklet->book->sections->len; i++) {
    const MwSection *section = booklet->book->sections->pdata[i];
    g_autofree char *where = g_strdup_printf ("[Section %s] ", section->name);
    warn_of_characters (booklet, cr, where, section->name);
  }
  cairo_destroy (cr);
  cairo_surface_destroy (scratch);
  return fits;
}

/* Between the title and the author stands one of the mazes, unless it would be too fine there. */
static bool
draw_title_page (const Drawing *self, GError **error)
{
  const MwBooklet *booklet = self->booklet;
  draw_block (self, TITLE, 0.7);
  draw_block (self, AUTHOR, 0.3);
  g_autoptr (MwMap) map = mw_booklet_make_map (booklet, booklet->cover, self->cancellable, error);
  if (!map)
    return false;
  MwPuzzle puzzle = mw_puzzle_of (map, false, false);
  double height = booklet->page.height;
  mw_puzzle_place (&puzzle, (cairo_rectangle_t){ MW_PAGE_MARGIN + 0.08 * self->width, 0.35 * height,
                                                 0.84 * self->width, 0.41 * height });
  return puzzle.tile < MW_THINNEST_LINE
         || draw_puzzle (self, booklet->cover, map, &puzzle, false, error);
}

static void
draw_sheet (const Drawing *self, int index)
{
  const MwBooklet *booklet = self->booklet;
  g_autofree char *seed = describe_seed (booklet, 0);
  mw_sheets_draw (booklet->sheets, index, self->cr);
  if (booklet->book->title)
    mw_page_footer (&booklet->page, self->cr, booklet->book->title, PANGO_ALIGN_LEFT);
  if (seed)
    mw_page_footer (&booklet->page, self->cr, seed, PANGO_ALIGN_RIGHT);
}

static bool
draw_leaf (Drawing *self, int index, GError **error)
{
  const MwLeaf *leaf = mw_booklet_leaf (self->booklet, index);
  if (leaf->kind == MW_LEAF_TITLE)
    return draw_title_page (self, error);
  if (leaf->kind == MW_LEAF_SHEET) {
    draw_sheet (self, index);
    return true;
  }
  if (leaf->kind == MW_LEAF_KEY)
    draw_key (self, leaf);
  if (leaf->kind == MW_LEAF_TEXT)
    draw_block (self, TEXT, 0.35);
  else if (!draw_mazes (self, leaf, error))
    return false;
  g_autofree char *number = g_strdup_printf ("%d", index + 1);
  if (self->booklet->page_count > 1)
    mw_page_footer (&self->booklet->page, self->cr, number, PANGO_ALIGN_CENTER);
  return true;
}

bool
mw_booklet_draw (const MwBooklet *booklet, int index, cairo_t *cr, GCancellable *cancellable,
                 GError **error)
{
  Drawing drawing = { booklet, cr, cancellable, .width = booklet->page.width - 2 * MW_PAGE_MARGIN };
  cairo_save (cr);
  /* The first page is a right-hand one, with the spine at its left. */
  if (booklet->bound)
    cairo_translate (cr, (index % 2 ? MW_OUTSIDE_MARGIN : booklet->inside) - MW_PAGE_MARGIN, 0);
  bool drawn = draw_leaf (&drawing, index, error);
  cairo_restore (cr);
  return drawn;
}

cairo_surface_t *
mw_booklet_paint (const MwBooklet *booklet, int index, int width, int height,
                  GCancellable *cancellable, GError **error)
{
  double scale = MIN (width / booklet->width, height / booklet->height);
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX ((int) (booklet->width * scale), 1),
                                MAX ((int) (booklet->height * scale), 1));
  cairo_t *cr = cairo_create (image);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  bool drawn = mw_booklet_draw (booklet, index, cr, cancellable, error);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  if (!drawn)
    g_clear_pointer (&image, cairo_surface_destroy);
  return image;
}
