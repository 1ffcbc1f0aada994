/* The pages of a print. For a book they are a title page, the user's text, the mazes of each
 * section and then all answers. What the options of an export ask for is a book of one section
 * without the title page: several seeds, the floors of a quest with their room keys, or one map,
 * which may also be spread over sheets. The PDF writer, the printer and the previews draw the same
 * pages.
 *
 * booklet.c plans them and pages.c draws them. A map is made when its page is drawn and then
 * dropped, so memory does not grow with the number of mazes.
 */
#pragma once

#include "formats/book/book.h"
#include "formats/print/sheets.h"
#include "render/puzzle.h"

/* A maze as it stands in the print. Its number is its index plus one. */
typedef struct {
  MwDesign *design; /* borrowed from its section */
  const MwSection *section;
  int page, answer_page; /* from 0 */
  int most_answers;      /* on the page that has its own */
} MwPrintedMaze;

typedef enum {
  MW_LEAF_TITLE,
  MW_LEAF_TEXT,
  MW_LEAF_MAZES,
  MW_LEAF_ANSWERS,
  MW_LEAF_KEY, /* a map with its room key, or the rest of the key */
  MW_LEAF_SHEET,
} MwLeafKind;

/* What is on one page. */
typedef struct {
  MwLeafKind kind;
  int first, count; /* its mazes */
  int places;       /* how many it has room for */
  int part;         /* which page of a key it is */
} MwLeaf;

typedef struct {
  double width, height; /* of the pages, in points */
  int page_count;
  MwBook *book;
  const char *recipe; /* for the file's properties; or NULL */
  GArray *mazes;      /* MwPrintedMaze */
  GArray *leaves;     /* MwLeaf, one a page */

  /*< private >*/
  MwExport export;
  bool is_book;     /* it was not made from an export's options */
  bool bound;       /* its pages are upright, with mirrored margins */
  MwPage page;      /* if bound, as wide as leaves the usual margins round the same content */
  double inside;    /* the margin at the spine */
  int cover;        /* the maze on the title page */
  GPtrArray *given; /* MwMap: the first mazes, which need not be made */
  GPtrArray *keys;  /* MwKeyPages, one for each maze; or empty */
  MwSheets *sheets; /* or NULL */
} MwBooklet;

/* Plans the pages for paper of a size in points, or says why the map cannot be printed on it.
 * It keeps a reference to @map, and a copy of @export. */
MwBooklet *mw_booklet_new (MwMap *map, const MwExport *export, double width, double height,
                           GError **error);

/* The same for a copy of @book, whose mazes it chooses first. Of @export, only the cancellable, the
 * progress and the warnings count, and it does not keep them. */
MwBooklet *mw_booklet_of_book (const MwBook *book, const MwExport *export, GError **error);

MwBooklet *mw_booklet_ref (MwBooklet *booklet);
void mw_booklet_unref (MwBooklet *booklet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwBooklet, mw_booklet_unref)

/* Draws page @index, from 0, in points. Pages may be drawn in any order, and by several threads. */
bool mw_booklet_draw (const MwBooklet *booklet, int index, cairo_t *cr, GCancellable *cancellable,
                      GError **error);

/* A picture of the page within a size in pixels. */
cairo_surface_t *mw_booklet_paint (const MwBooklet *booklet, int index, int width, int height,
                                   GCancellable *cancellable, GError **error);

/* pdf.c. Of @export, only the cancellable and the progress count. */
GBytes *mw_booklet_to_pdf (const MwBooklet *booklet, const MwExport *export, GError **error);

/* The index of the section that has @maze. */
int mw_booklet_section (const MwBooklet *booklet, int maze);

static inline MwPrintedMaze *
mw_booklet_maze (const MwBooklet *booklet, int maze)
{
  return &g_array_index (booklet->mazes, MwPrintedMaze, maze);
}

static inline MwLeaf *
mw_booklet_leaf (const MwBooklet *booklet, int page)
{
  return &g_array_index (booklet->leaves, MwLeaf, page);
}

/* What planning and drawing share. */

MwMap *mw_booklet_make_map (const MwBooklet *booklet, int maze, GCancellable *cancellable,
                            GError **error);

/* The options with which @map is drawn as that maze. */
MwExport mw_booklet_export (const MwBooklet *booklet, int maze, const MwMap *map);

/* Where @map stands as that maze, or as its answer. */
MwPuzzle mw_booklet_place (const MwBooklet *booklet, int maze, const MwMap *map, bool answer);

/* Refuses a book's text that does not fit its page, and warns of characters that no font has. */
bool mw_booklet_check_text (const MwBooklet *booklet, GError **error);
