#define _GNU_SOURCE /* for realpath() */
#include "cli/delivery.h"

#include "cli/print.h"
#include "formats/io/stdio-stream.h"

#include <errno.h>
#include <glib/gstdio.h>

#define SEED_MARK "{seed}"
#define NUMBER_MARK "{n}"
#define LEVEL_MARK "{level}"

typedef struct {
  MwDesign *design;
  char *path; /* NULL for standard output */
} File;

static void
clear_file (void *data)
{
  File *file = data;
  mw_design_unref (file->design);
  g_free (file->path);
}

void
mw_delivery_clear (MwDelivery *delivery)
{
  g_clear_pointer (&delivery->files, g_array_unref);
  g_clear_pointer (&delivery->names, g_hash_table_unref);
  g_clear_pointer (&delivery->told, mw_map_unref);
  g_clear_pointer (&delivery->last, mw_map_unref);
}

static bool
has_mark (const MwDelivery *self, const char *mark)
{
  return self->output.path && strstr (self->output.path, mark);
}

bool
mw_delivery_names_each (const MwDelivery *delivery)
{
  return has_mark (delivery, SEED_MARK) || has_mark (delivery, NUMBER_MARK);
}

static char *
fill_marks (const char *pattern, const MwDesign *design, const char *number)
{
  GString *path = g_string_new (pattern);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, design->recipe.seed);
  g_autofree char *level = g_strdup_printf ("%d", mw_design_floor (design));
  g_string_replace (path, SEED_MARK, seed, 0);
  g_string_replace (path, LEVEL_MARK, level, 0);
  g_string_replace (path, NUMBER_MARK, number, 0);
  return g_string_free (path, FALSE);
}

/* Where @path leads, for the caller to free; NULL, with errno set, if no file can be saved there.
 */
static char *
resolve (const char *path)
{
  g_autofree char *real = realpath (path, NULL);
  if (real ? g_access (real, W_OK) != 0 : errno != ENOENT)
    return NULL;
  if (real && g_file_test (real, G_FILE_TEST_IS_DIR)) {
    errno = EISDIR;
    return NULL;
  }
  g_autofree char *folder = g_path_get_dirname (real ? real : path);
  g_autofree char *name = g_path_get_basename (real ? real : path);
  g_autofree char *parent = g_access (folder, W_OK) == 0 ? realpath (folder, NULL) : NULL;
  return parent ? g_build_filename (parent, name, NULL) : NULL;
}

static bool
claim_name (MwDelivery *self, const char *path, GError **error)
{
  char *place = resolve (path);
  if (!place)
    return mw_fail_to_write (path, error);
  g_autofree char *shown = g_filename_display_name (path);
  return g_hash_table_add (self->names, place)
         || mw_fail (error, MW_ERROR_USAGE,
                     _ ("Two of the files would be “%s”. Keep the marks in the name apart, as in "
                        "{seed}-{level}."),
                     shown);
}

static bool
check_names (MwDelivery *self, MwMap *map, MwExport export, const char *path, GError **error)
{
  const MwFormat *format = self->output.format;
  if (!claim_name (self, path, error))
    return false;
  if (!format->companion.suffix || export.tileset)
    return true;
  g_autofree char *beside = g_strconcat (path, format->companion.suffix, NULL);
  export.companion_path = beside;
  bool keep;
  return claim_name (self, beside, error)
         && (!g_file_test (beside, G_FILE_TEST_IS_REGULAR)
             || format->companion.check (map, &export, &keep, error));
}

static MwMap *
make (const MwDelivery *self, MwDesign *design, GError **error)
{
  return self->told && design == self->source->design
           ? mw_map_ref (self->told)
           : mw_source_make (self->source, design, error);
}

/* The seed of a broken map may have been drawn, or be one of many. */
static bool
name_seed (const MwDesign *design, GError **error)
{
  if (g_error_matches (*error, MW_ERROR, MW_ERROR_INPUT))
    g_prefix_error (error, "seed=%" G_GUINT64_FORMAT ": ", design->recipe.seed);
  return false;
}

/* A flag is refused only if it suits none of the maps. */
static bool
check_flags (const MwDelivery *self, GError **error)
{
  for (int option = 0; option < MW_OPTION_COUNT; option++)
    if (!(self->heeded & MW_OPTION_BIT (option))) {
      g_autofree char *why = mw_output_why_idle (&self->output, self->last, option);
      return mw_fail (error, MW_ERROR_USAGE, "%s", why);
    }
  return true;
}

static bool
add_file (MwDelivery *self, MwDesign *design, const char *number, GError **error)
{
  const MwOutput *output = &self->output;
  g_clear_pointer (&self->last, mw_map_unref);
  if (!mw_format_check_size (output->format, design, &output->export, error)
      || !(self->last = make (self, design, error)))
    return false;
  for (int option = 0; option < MW_OPTION_COUNT; option++) {
    g_autofree char *why = mw_output_why_idle (output, self->last, option);
    self->heeded |= why ? 0 : MW_OPTION_BIT (option);
  }
  File file = { mw_design_ref (design),
                output->path ? fill_marks (output->path, design, number) : NULL };
  g_array_append_val (self->files, file);
  MwExport export = mw_output_settle (output, self->last);
  /* A name without marks is the only one, and saving it reports whatever else is wrong. */
  if (g_strcmp0 (file.path, output->path) == 0)
    return mw_format_admit (output->format, self->last, &export, error)
           || name_seed (design, error);
  if (!mw_format_check (output->format, self->last, &export, error)) {
    g_autofree char *shown = g_filename_display_name (file.path);
    g_prefix_error (error, "%s: ", shown);
    return false;
  }
  return check_names (self, self->last, export, file.path, error);
}

bool
mw_delivery_add (MwDelivery *delivery, MwDesign *design, const char *number, GError **error)
{
  MwOutput *output = &delivery->output;
  output->look = delivery->source->look.thickness ? &delivery->source->look : NULL;
  if (!delivery->files) {
    delivery->files = g_array_new (FALSE, FALSE, sizeof (File));
    g_array_set_clear_func (delivery->files, clear_file);
    delivery->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  }
  if (design->imported && has_mark (delivery, SEED_MARK))
    return mw_fail (error, MW_ERROR_USAGE, _ ("This map has no recipe, and so no {seed}."));
  if (!has_mark (delivery, LEVEL_MARK) || mw_design_floors (design) == 1)
    return add_file (delivery, design, number, error)
           && (output->path || mw_delivery_finish (delivery, error));

  if (output->export.options[MW_OPTION_ALL_FLOORS])
    return mw_fail (error, MW_ERROR_USAGE,
                    _ ("{level} gives each floor a file of its own. Leave out --all-floors."));
  output->given |= MW_OPTION_BIT (MW_OPTION_ALL_FLOORS);
  for (int level = 1; level <= mw_design_floors (design); level++) {
    g_autoptr (MwDesign) floor = mw_design_with_floor (design, level);
    if (!add_file (delivery, floor, number, error))
      return false;
  }
  return true;
}

static void
warn_of_idle_level (const MwDelivery *self)
{
  const MwOutput *output = &self->output;
  MwExport export = mw_output_settle (output, self->last);
  if (has_mark (self, LEVEL_MARK))
    mw_print_message (_ ("{level} writes every floor, and not only that of --level."));
  else if (export.options[MW_OPTION_ALL_FLOORS]
           && mw_format_offers (output->format, self->last, &export, MW_OPTION_ALL_FLOORS))
    mw_print_message (
      _ ("Every floor is written. For only that of --level, add --all-floors off."));
}

static bool
write_file (MwDelivery *self, const File *file, MwMap *map, GError **error)
{
  MwOutput output = self->output;
  MwSource source = *self->source;
  output.path = file->path;
  source.seed_drawn &= !has_mark (self, LEVEL_MARK) || mw_design_floor (file->design) == 1;
  if (map != self->told)
    mw_source_tell (&source, map);
  bool spaced = self->written++ && !file->path && g_str_equal (output.format->name, "ascii");
  return (!spaced || mw_print ("\n", error)) && mw_output_write (&output, map, error);
}

bool
mw_delivery_finish (MwDelivery *delivery, GError **error)
{
  GArray *files = delivery->files;
  if (!files || files->len == 0)
    return true;
  if (!check_flags (delivery, error))
    return false;
  if (delivery->output.floor_given && !delivery->written)
    warn_of_idle_level (delivery);
  if (files->len > 1)
    g_clear_pointer (&delivery->last, mw_map_unref);
  for (guint i = 0; i < files->len; i++) {
    const File *file = &g_array_index (files, File, i);
    g_autoptr (MwMap) map =
      delivery->last ? g_steal_pointer (&delivery->last) : make (delivery, file->design, error);
    if (!map || !write_file (delivery, file, map, error))
      return false;
  }
  g_array_set_size (files, 0);
  return true;
}
