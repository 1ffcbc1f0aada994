#include "formats/tiled-tileset.h"

G_STATIC_ASSERT ((int) MW_TILESET_KINDS <= (int) MW_TILESET_SYMBOLS);
G_STATIC_ASSERT (MW_TILESET_TURNED + MW_SYMBOL_DOOR_JAMMED < MW_TILESET_COLUMNS * MW_TILESET_ROWS);

typedef struct {
  GOutputStream *stream;
  GError **error;
  bool failed;
} Output;

MwScene *
mw_tileset_scene (MwMap *map, const MwExport *export, GError **error)
{
  MwLook look = { .theme = export->theme,
                  .show = export->options[MW_OPTION_MARKERS] ? MW_SHOW_MARKERS : 0 };
  return mw_scene_new (map, &look, export->cancellable, error);
}

/* Makes tile @id the unit square, until cairo_restore(). */
static void
enter_tile (cairo_t *cr, int id)
{
  int column = id % MW_TILESET_COLUMNS, row = id / MW_TILESET_COLUMNS;
  cairo_save (cr);
  cairo_translate (cr, column, row);
  cairo_rectangle (cr, 0, 0, 1, 1);
  cairo_clip (cr);
}

/* A door that has a symbol stands on corridor floor, as on screen. */
static void
draw_ground (cairo_t *cr, const MwScene *scene, MwTile tile)
{
  bool bare = mw_tile_is_door (tile) && mw_symbol_of_tile (tile);
  enter_tile (cr, (int) tile);
  mw_colour_set_source (cr, scene->palette[bare ? MW_TILE_PATH : tile], 1);
  cairo_paint (cr);
  cairo_restore (cr);
}

static void
draw_symbol (cairo_t *cr, const MwScene *scene, MwStamp stamp, int scale)
{
  enter_tile (cr, mw_tileset_symbol_gid (stamp) - 1);
  if (stamp.turned)
    cairo_transform (cr, &(cairo_matrix_t){ .yx = 1, .xy = 1 });
  if (scale >= MW_LEAST_SHAPED_SCALE) {
    mw_symbol_draw (cr, stamp.symbol, &scene->look.theme);
  } else {
    mw_colour_set_source (cr, mw_stamp_colour (scene, stamp), 1);
    cairo_paint (cr);
  }
  cairo_restore (cr);
}

static cairo_surface_t *
draw_tileset (const MwScene *scene, int scale)
{
  cairo_surface_t *image = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, MW_TILESET_COLUMNS * scale, MW_TILESET_ROWS * scale);
  cairo_t *cr = cairo_create (image);
  cairo_scale (cr, scale, scale);
  for (int tile = 0; tile < MW_TILESET_KINDS; tile++)
    draw_ground (cr, scene, tile);
  for (int symbol = MW_SYMBOL_START; symbol < MW_SYMBOL_COUNT; symbol++)
    draw_symbol (cr, scene, (MwStamp){ .symbol = symbol }, scale);
  for (int door = MW_SYMBOL_DOOR_OPEN; door <= MW_SYMBOL_DOOR_JAMMED; door++)
    draw_symbol (cr, scene, (MwStamp){ .symbol = door, .turned = true }, scale);
  cairo_destroy (cr);
  return image;
}

static cairo_status_t
write_bytes (void *data, const unsigned char *bytes, unsigned int count)
{
  Output *output = data;
  output->failed =
    output->failed
    || !g_output_stream_write_all (output->stream, bytes, count, NULL, NULL, output->error);
  return output->failed ? CAIRO_STATUS_WRITE_ERROR : CAIRO_STATUS_SUCCESS;
}

bool
mw_tileset_write (MwMap *map, const MwExport *export, GOutputStream *stream, GError **error)
{
  g_autoptr (MwScene) scene = mw_tileset_scene (map, export, error);
  if (!scene)
    return false;
  cairo_surface_t *image = draw_tileset (scene, export->options[MW_OPTION_SCALE]);
  Output output = { stream, error, false };
  cairo_status_t status = cairo_surface_write_to_png_stream (image, write_bytes, &output);
  cairo_surface_destroy (image);
  if (status != CAIRO_STATUS_SUCCESS && !output.failed)
    mw_fail (error, MW_ERROR_OUTPUT, _ ("The picture could not be made: %s."),
             cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}
