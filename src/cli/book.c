/* mazewright-cli book: from a book file to its PDF. */
#include "cli/command.h"
#include "cli/many.h"
#include "cli/print.h"
#include "formats/io/load.h"
#include "formats/io/stdio-stream.h"
#include "formats/print/booklet.h"

static GBytes *
make_pdf (const char *path, GString *warnings, GError **error)
{
  g_autoptr (MwBook) book = mw_book_load (path, NULL, error);
  if (!book)
    return NULL;
  MwWorkOptions options = { 0 };
  G_GNUC_UNUSED g_autoptr (MwTicker) ticker = mw_ticker_new (&options);
  MwExport export = { .warnings = warnings, .progress = options.progress };
  g_autoptr (MwBooklet) booklet = mw_booklet_of_book (book, &export, error);
  if (booklet)
    return mw_booklet_to_pdf (booklet, &export, error);
  mw_load_name_error (path, error);
  return NULL;
}

static bool
write_out (GBytes *pdf, GError **error)
{
  gsize size;
  const void *data = g_bytes_get_data (pdf, &size);
  return (fwrite (data, 1, size, stdout) == size && fflush (stdout) == 0)
         || mw_fail_to_write (NULL, error);
}

/* The book file itself must not be what is overwritten. */
static bool
check_output (const char *path, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (path ? path : "", -1);
  return g_str_equal (lower, "-") || g_str_has_suffix (lower, ".pdf")
         || g_str_has_prefix (lower, "/dev/")
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("Give -o and a name that ends in .pdf, or -o - for standard output."));
}

static bool
run (MwArguments *arguments, GError **error)
{
  const char *output = mw_arguments_take (arguments, "output");
  if (!mw_arguments_finish (arguments, error))
    return false;
  if (!arguments->operand)
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("A book file is needed. “mazewright-cli book --help” shows one."));
  g_autoptr (GString) warnings = g_string_new (NULL);
  g_autoptr (GBytes) pdf =
    check_output (output, error) ? make_pdf (arguments->operand, warnings, error) : NULL;
  if (!pdf
      || !(g_str_equal (output, "-") ? write_out (pdf, error) : mw_bytes_save (pdf, output, error)))
    return false;
  g_auto (GStrv) lines = g_strsplit (warnings->str, "\n", -1);
  for (char **line = lines; *line; line++)
    mw_print_message ("%s", *line);
  return true;
}

static bool
help (G_GNUC_UNUSED const MwArguments *arguments, GString *text, G_GNUC_UNUSED GError **error)
{
  static const char *const keys[][2] = {
    { "Title, Author", N_ ("For the title page") },
    { "Text", N_ ("A page of your own; \\n breaks a line") },
    { "Paper", N_ ("a4, a5, letter, inches such as 6x9, or 170x240mm (default a4)") },
    { "AnswersPerPage", N_ ("1, 2, 4 or 6 (default as many as stay clear)") },
    { "Words=on", N_ ("Write Start and Finish by the arrows") },
    { "SeedStamp=on", N_ ("Print each maze’s generator and seed") },
    { "Design", N_ ("A recipe, or a document beside the book file") },
    { "Count", N_ ("How many mazes, which are put in order of effort (default 1)") },
    { "Ramp", N_ ("Parameters that move evenly over the section") },
    { "PerPage", N_ ("1, 2, 4 or 6 (default 1)") },
    { "Walls", N_ ("thin, block or ink (default thin, and ink for a dungeon)") },
    { "Look", N_ ("Such as rounding=60,start-picture=🐭 (default that of the document)") },
    { "Swap=3:1234", N_ ("Make the section’s third maze from that seed instead") },
  };
  mw_append_heading (text, _ ("Options"));
  mw_append_entry (text, "-o, --output FILE", _ ("The PDF to write, or - for standard output"));
  mw_append_heading (text, _ ("A book file"));
  g_string_append (text, "  [Book]\n  Title=Rainy Day Mazes\n  Paper=6x9\n\n  [Section Easy]\n"
                         "  Design=morph,seed=1,entrances=on\n  Count=24\n"
                         "  Ramp=width=11:21;height=15:31\n");
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (i == 0 || g_str_equal (keys[i][0], "Design"))
      mw_append_heading (text, i ? _ ("Keys of each section") : _ ("Keys of the book"));
    mw_append_entry (text, keys[i][0], _ (keys[i][1]));
  }
  return true;
}

const MwSubcommand mw_book_command = {
  .name = "book",
  .synopsis = "FILE -o PDF",
  .summary = N_ ("Make the PDF of a book file"),
  .help = help,
  .run = run,
};
