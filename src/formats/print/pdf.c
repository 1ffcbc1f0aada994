/* PDF: a booklet's pages on A4 or Letter. */
#include "formats/print/booklet.h"
#include "formats/print/vector-file.h"

#include <cairo-pdf.h>

static MwBooklet *
plan (MwMap *map, const MwExport *export, GError **error)
{
  static const double sizes[][2] = {
    [MW_PAPER_A4] = { 595.276, 841.89 },
    [MW_PAPER_LETTER] = { 612, 792 },
  };
  const double *size = sizes[export->options[MW_OPTION_PAPER]];
  return mw_booklet_new (map, export, size[0], size[1], error);
}

/* On one page of either paper, or failing that over many sheets. */
static bool
fits_paper (const MwMap *map, GError **error)
{
  MwExport export = mw_export_default ();
  for (int attempt = 0; attempt < 4; attempt++) {
    export.options[MW_OPTION_PAPER] = attempt % 2 ? MW_PAPER_LETTER : MW_PAPER_A4;
    export.options[MW_OPTION_INCH] = attempt / 2;
    g_autoptr (MwBooklet) booklet = plan ((MwMap *) map, &export, attempt == 3 ? error : NULL);
    if (booklet)
      return true;
  }
  return false;
}

static void
describe (cairo_surface_t *surface, const MwBooklet *booklet)
{
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Mazewright");
  if (booklet->title)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, booklet->title);
  if (booklet->recipe)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_SUBJECT, booklet->recipe);
}

static bool
write_pdf (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  g_autoptr (MwBooklet) booklet = plan (map, export, error);
  if (!booklet)
    return false;
  MwVectorFile file = { stream, export->cancellable, NULL };
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
    mw_vector_file_write, &file, booklet->page.width, booklet->page.height);
  describe (surface, booklet);
  cairo_t *cr = cairo_create (surface);
  cairo_surface_destroy (surface);
  for (int page = 0; page < booklet->page_count && !file.error; page++)
    if (mw_booklet_draw (booklet, page, cr, &file.error))
      cairo_show_page (cr);
  return mw_vector_file_finish (&file, cr, error);
}

static cairo_surface_t *
preview_pdf (MwMap *map, const MwExport *export, int width, int height, GError **error)
{
  g_autoptr (MwBooklet) booklet = plan (map, export, error);
  if (!booklet)
    return NULL;
  const MwPage *page = &booklet->page;
  double scale = MIN (width / page->width, height / page->height);
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX ((int) (page->width * scale), 1),
                                MAX ((int) (page->height * scale), 1));
  cairo_t *cr = cairo_create (image);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  bool drawn = mw_booklet_draw (booklet, 0, cr, error);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  if (!drawn)
    g_clear_pointer (&image, cairo_surface_destroy);
  return image;
}

static void
suggest_pdf (const MwMap *map, MwExport *export)
{
  mw_theme_parse ("print", &export->theme, NULL);
  export->show &= ~MW_SHOW_TINTS;
  export->options[MW_OPTION_ALL_FLOORS] = true;
  if (mw_map_is_level (map) && export->options[MW_OPTION_WALLS] == MW_WALLS_BLOCK)
    export->options[MW_OPTION_WALLS] = MW_WALLS_INK;
  if (export->options[MW_OPTION_MAZES] > 1 && !mw_map_is_level (map))
    export->options[MW_OPTION_ANSWERS] = !export->options[MW_OPTION_SOLUTION];
}

const MwFormat mw_pdf_format = {
  .name = "pdf",
  .label = N_ ("PDF document"),
  .extensions = { "pdf" },
  .options = MW_PICTURE_OPTIONS | MW_OPTION_BIT (MW_OPTION_PAPER) | MW_OPTION_BIT (MW_OPTION_MAZES)
             | MW_OPTION_BIT (MW_OPTION_PER_PAGE) | MW_OPTION_BIT (MW_OPTION_ANSWERS)
             | MW_OPTION_BIT (MW_OPTION_INCH) | MW_OPTION_BIT (MW_OPTION_ROOM_KEY)
             | MW_OPTION_BIT (MW_OPTION_ALL_FLOORS),
  .themed = true,
  .titled = true,
  .write = write_pdf,
  .holds = fits_paper,
  .suggest = suggest_pdf,
  .preview = preview_pdf,
};
