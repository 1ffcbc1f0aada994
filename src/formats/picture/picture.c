#include "formats/picture/picture.h"

#include "core/encoding.h"
#include "formats/document/json.h"
#include "formats/io/finish.h"
#include "formats/look.h"
#include "formats/picture/compare.h"
#include "formats/picture/search.h"
#include "formats/picture/underlay.h"
#include "generate/generate.h"
#include "map/findings.h"

bool
mw_picture_recognises (GBytes *bytes)
{
  return mw_is_png (bytes) || mw_pixbuf_type (bytes);
}

static bool
has_size_of (const MwPngHeader *header, int width, int height)
{
  return header->width % width == 0 && header->height % height == 0
         && header->width / width == header->height / height;
}

/* A damaged file must not cost the time and memory of a huge map. */
static bool
check_whole (GBytes *bytes, const MwRecipe *recipe, GCancellable *cancellable, GError **error)
{
  enum { CHEAP_TILES = 1 << 21 };
  return mw_recipe_side (recipe, "width") * mw_recipe_side (recipe, "height") <= CHEAP_TILES
         || mw_png_decode (bytes, &(MwPixelSink){ .cancellable = cancellable }, error);
}

static void
notice_unread (MwMap *map)
{
  mw_map_add_notice (
    map, "%s", _ ("Opened from its recipe. Anything drawn on the picture since is not read."));
}

/* Only straight, square grids can be read from pixels, so here the recipe is all there is to go by.
 */
static MwMap *
remake_unread (GBytes *bytes, const MwPngHeader *header, MwDesign *design,
               GCancellable *cancellable, GError **error)
{
  if (!mw_png_decode (bytes, &(MwPixelSink){ .cancellable = cancellable }, error))
    return NULL;
  MwMap *map = mw_design_make (design, &(MwObserver){ .cancellable = cancellable }, error);
  if (map && map->corrected && !header->corrected)
    mw_import_notice_corrected (map);
  if (map)
    notice_unread (map);
  return map;
}

/* Sets either @map, or @doubt to the reason why the recipe cannot be used. Editors keep text
 * chunks, so the pixels are checked. */
static bool
follow_recipe (GBytes *bytes, const MwPngHeader *header, GCancellable *cancellable, MwMap **map,
               const char **doubt, GError **error)
{
  g_autoptr (MwDesign) design = mw_design_parse (header->recipe, NULL, NULL);
  if (!design || !mw_recipe_check (&design->recipe, NULL)) {
    *doubt = _ ("This version does not know the picture’s recipe, so its pixels were read.");
    return true;
  }
  if (design->recipe.generator->tiling || header->drawn)
    return (*map = remake_unread (bytes, header, design, cancellable, error)) != NULL;
  bool same = has_size_of (header, mw_recipe_side (&design->recipe, "width"),
                           mw_recipe_side (&design->recipe, "height"));
  g_autoptr (MwMap) made = NULL;
  if (same) {
    if (check_whole (bytes, &design->recipe, cancellable, error))
      made = mw_design_make (design, &(MwObserver){ .cancellable = cancellable }, error);
    if (!made || !mw_png_shows_map (bytes, made, header, &same, cancellable, error))
      return false;
  }
  /* The comparison passes over keys and doors, which may be all that was corrected. */
  if (made && made->corrected && !header->corrected && (!same || made->locks)) {
    mw_import_notice_corrected (made);
    same = true;
  }
  if (same)
    *map = g_steal_pointer (&made);
  else
    *doubt = _ ("The picture was changed after it was exported, so its pixels were read instead "
                "of its recipe.");
  return true;
}

/* The same for the picture of an imported map, which holds that map's document. */
static bool
follow_document (GBytes *bytes, const MwPngHeader *header, GCancellable *cancellable, MwMap **map,
                 const char **doubt, GError **error)
{
  g_autoptr (GBytes) stored = g_bytes_new_static (header->recipe, strlen (header->recipe));
  g_autoptr (GBytes) text = mw_encoding_decode (stored, NULL);
  g_autoptr (MwMap) read =
    text ? mw_json_read (text, &(MwImport){ .cancellable = cancellable }, NULL) : NULL;
  bool same =
    read && !read->cells && (header->drawn || has_size_of (header, read->width, read->height));
  if (same
      && !(header->drawn
             ? mw_png_decode (bytes, &(MwPixelSink){ .cancellable = cancellable }, error)
             : mw_png_shows_map (bytes, read, header, &same, cancellable, error)))
    return false;
  if (same && header->drawn)
    notice_unread (read);
  if (same)
    *map = g_steal_pointer (&read);
  else
    *doubt = _ ("The picture does not match the document in it, so its pixels were read.");
  return true;
}

static void
take_look (MwMap *map, const char *look, const MwImport *import)
{
  g_autoptr (GError) cause = NULL;
  if (look && import->look && !mw_look_parse (look, NULL, import->look, NULL, &cause))
    mw_map_add_notice (map, _ ("The picture’s look cannot be used. %s"), cause->message);
}

MwMap *
mw_picture_read (GBytes *bytes, const MwImport *import, GError **error)
{
  MwPngHeader header = { 0 };
  if (mw_is_png (bytes) && !mw_png_read_header (bytes, &header, error))
    return NULL;

  g_autofree char *recipe = header.recipe, *look = header.look;
  MwMap *map = NULL;
  const char *doubt = NULL;
  if (recipe && !import->invert && !import->columns
      && !(*recipe == '{' ? follow_document : follow_recipe) (bytes, &header, import->cancellable,
                                                              &map, &doubt, error))
    return NULL;
  if (map) {
    take_look (map, look, import);
    double scale = (double) header.width / map->width;
    if (import->placement)
      *import->placement =
        (MwGridPlacement){ .widths = { scale, scale }, .heights = { scale, scale } };
    return map;
  }

  if (doubt && header.inked) {
    mw_fail (error, MW_ERROR_INPUT,
             _ ("This inked picture does not match its recipe, and hatched walls cannot be read "
                "from pixels. Open the map’s document, or a picture with block walls."));
    return NULL;
  }

  g_auto (MwRaster) raster = { 0 };
  if (!mw_raster_read (&raster, bytes, import->invert, import->cancellable, error))
    return NULL;
  map = mw_raster_to_map (&raster, import, error);
  if (map && import->underlay)
    *import->underlay = mw_underlay_new (&raster, import->placement);
  if (map && doubt)
    mw_map_add_notice (map, "%s", doubt);
  if (map)
    take_look (map, look, import);
  return map;
}
