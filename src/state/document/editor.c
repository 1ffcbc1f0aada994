#include "state/document/editor.h"

#include "generate/edit/cells.h"
#include "generate/generate.h"
#include "map/place.h"

#include <math.h>

/* More tiles than this have not "moved", and larger maps take too long to compare. */
enum { MOST_FLASHES = 2000, LARGEST_COMPARED = 1 << 24 };

struct _MwEditor {
  GObject parent;
  MwDocument *document;
  bool on;
  MwGrip grip;
  MwMap *map; /* the one shown, while editing is on; else NULL */
  bool lattice;

  MwSpot cursor;
  bool pointing, by_keys;
  MwStroke *stroke;
  bool drawing;
  bool applying; /* the document's change is the stroke's own */
  GArray *flashes;
  guint lineage; /* of the step in which the region was selected */
};

G_DEFINE_FINAL_TYPE (MwEditor, mw_editor, G_TYPE_OBJECT)

static guint changed_signal, selected_signal, refused_signal;

/* Between strokes, `stroke` is the one that a press would begin. */
static void
changed (MwEditor *self)
{
  if (!self->drawing) {
    g_clear_pointer (&self->stroke, mw_stroke_free);
    if (self->map && self->pointing)
      self->stroke = mw_stroke_new (&self->grip, mw_document_design (self->document), self->map,
                                    self->lattice, self->cursor);
  }
  g_signal_emit (self, changed_signal, 0);
}

/* Whether an edit of @design covers the tile, from the edit @first on. */
static bool
is_edited (const MwDesign *design, guint first, int x, int y)
{
  for (guint i = first; design->edits && i < design->edits->len; i++) {
    const MwEdit *edit = &g_array_index (design->edits, MwEdit, i);
    int wall = edit->kind == MW_EDIT_ROOM;
    if (x >= edit->x - wall && y >= edit->y - wall && x < edit->x + edit->width + wall
        && y < edit->y + edit->height + wall)
      return true;
  }
  return false;
}

static int
flash_sides (MwEditor *self, const MwMap *before, const MwMap *after, guint first, gint64 now)
{
  const MwMesh *mesh = mw_cell_maze_plan (after);
  int differences = 0;
  for (MwPos cell = 1; cell < mesh->size && differences <= MOST_FLASHES; cell++)
    MW_EACH_SIDE (side, (mw_cell_maze_passages (before, cell) ^ mw_cell_maze_passages (after, cell))
                          & mw_mesh_form (mesh, cell)->onward) {
      MwEdit wall = mw_cell_edit (after, MW_EDIT_DIG, cell, (int) side);
      differences++;
      if (!is_edited (after->design, first, wall.x, wall.y))
        g_array_append_val (self->flashes, ((MwFlash){ wall.x, wall.y, now }));
    }
  return differences;
}

static int
flash_tiles (MwEditor *self, const MwMap *before, const MwMap *after, guint first, gint64 now)
{
  int differences = 0;
  for (int y = 0; y < after->height && differences <= MOST_FLASHES; y++) {
    const guint8 *was = mw_map_row (before, y), *is = mw_map_row (after, y);
    int width = memcmp (was, is, after->width) != 0 ? after->width : 0;
    for (int x = 0; x < width; x++)
      if (mw_tile_is_open (was[x]) != mw_tile_is_open (is[x]) && ++differences <= MOST_FLASHES
          && !is_edited (after->design, first, x, y))
        g_array_append_val (self->flashes, ((MwFlash){ x, y, now }));
  }
  return differences;
}

/* Compares two maps that differ only in their edits. A stroke adds edits, and may lengthen the last
 * of those before, so what lies under these is the user's own doing. */
static void
find_moved_walls (MwEditor *self, MwMap *before, MwMap *after)
{
  g_autoptr (MwDesign) old = mw_design_of (before);
  g_autoptr (MwDesign) new = mw_design_of (after);
  g_autoptr (MwDesign) same = mw_design_with_edits (old, new->edits);
  if (!mw_design_equal (same, new) || after->size > LARGEST_COMPARED) {
    g_array_set_size (self->flashes, 0);
    return;
  }
  guint first = old->edits ? old->edits->len - self->drawing : 0;
  gint64 now = g_get_monotonic_time ();
  if ((after->cells ? flash_sides : flash_tiles) (self, before, after, first, now) > MOST_FLASHES)
    g_array_set_size (self->flashes, 0);
}

static void
follow_map (MwEditor *self)
{
  MwMap *map = self->on ? mw_document_map (self->document) : NULL;
  if (map == self->map)
    return;
  g_autoptr (MwMap) before = self->map;
  self->map = map ? mw_map_ref (map) : NULL;
  if (map) {
    self->lattice = mw_map_is_lattice (map->unedited ? map->unedited : map);
    self->cursor.x = MIN (self->cursor.x, map->width - 1);
    self->cursor.y = MIN (self->cursor.y, map->height - 1);
  }
  if (map && before)
    find_moved_walls (self, before, map);
  changed (self);
}

static void
end_stroke (MwEditor *self)
{
  self->drawing = false;
  mw_document_end_gesture (self->document);
  changed (self);
}

bool
mw_editor_is_brushing (MwEditor *self)
{
  return self->on && self->grip.tool == MW_TOOL_REGION;
}

int
mw_editor_region (MwEditor *self)
{
  const MwStep *step = mw_document_current (self->document);
  int count = step->design->regions ? (int) step->design->regions->len : 0;
  return mw_editor_is_brushing (self) && step->lineage == self->lineage && self->grip.region < count
           ? self->grip.region
           : MW_THE_REST;
}

void
mw_editor_select (MwEditor *self, int region)
{
  self->lineage = mw_document_current (self->document)->lineage;
  if (region == self->grip.region)
    return;
  self->grip.region = region;
  g_signal_emit (self, selected_signal, 0);
  changed (self);
}

/* Undo or a new seed in the middle of a stroke ends it, since it was drawn on another design. */
static void
on_design_changed (MwEditor *self)
{
  if (self->drawing && !self->applying)
    end_stroke (self);
  mw_editor_select (self, mw_editor_region (self));
}

static void
mw_editor_finalize (GObject *object)
{
  MwEditor *self = MW_EDITOR (object);
  g_clear_pointer (&self->stroke, mw_stroke_free);
  g_clear_pointer (&self->map, mw_map_unref);
  g_array_unref (self->flashes);
  g_object_unref (self->document);
  G_OBJECT_CLASS (mw_editor_parent_class)->finalize (object);
}

static void
mw_editor_class_init (MwEditorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = mw_editor_finalize;
  changed_signal = g_signal_new ("changed", MW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  selected_signal = g_signal_new ("selected", MW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", MW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mw_editor_init (MwEditor *self)
{
  self->grip.size = 5;
  self->grip.region = MW_THE_REST;
  self->cursor.x = -1;
  self->flashes = g_array_new (FALSE, FALSE, sizeof (MwFlash));
}

MwEditor *
mw_editor_new (MwDocument *document)
{
  MwEditor *self = g_object_new (MW_TYPE_EDITOR, NULL);
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "scene-changed", G_CALLBACK (follow_map), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "recipe-changed", G_CALLBACK (on_design_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

MwDocument *
mw_editor_document (MwEditor *self)
{
  return self->document;
}

bool
mw_editor_is_on (MwEditor *self)
{
  return self->on;
}

void
mw_editor_switch (MwEditor *self, bool on)
{
  mw_editor_cancel (self);
  self->on = on;
  self->pointing = self->by_keys = false;
  g_array_set_size (self->flashes, 0);
  follow_map (self);
  mw_editor_select (self, MW_THE_REST);
}

const MwGrip *
mw_editor_grip (MwEditor *self)
{
  return &self->grip;
}

void
mw_editor_set_grip (MwEditor *self, const MwGrip *grip)
{
  mw_editor_cancel (self);
  int region = self->grip.region;
  self->grip = *grip;
  self->grip.region = region;
  mw_editor_select (self, mw_editor_region (self));
  changed (self);
}

static void
apply (MwEditor *self, MwDesign *design)
{
  self->applying = true;
  mw_document_edit (self->document, design);
  if (self->stroke->grip.tool == MW_TOOL_REGION)
    mw_editor_select (self, mw_stroke_selection (self->stroke, design));
  self->applying = false;
}

/* A refusal waits for the end of the stroke, which may yet reach something that it can change. */
static void
show_stroke (MwEditor *self)
{
  g_autoptr (MwDesign) design =
    mw_stroke_is_live (self->stroke) ? mw_stroke_design (self->stroke, NULL) : NULL;
  if (design)
    apply (self, design);
}

static void
move_cursor (MwEditor *self, MwSpot to, bool by_keys)
{
  self->cursor = to;
  self->pointing = true;
  self->by_keys = by_keys;
  if (self->drawing) {
    mw_stroke_extend (self->stroke, to);
    show_stroke (self);
  }
  changed (self);
}

void
mw_editor_point (MwEditor *self, MwSpot at)
{
  if (self->map)
    move_cursor (self, at, false);
}

static int
step_along (double at, int by, bool cells, int side)
{
  int tile = (int) lround (at);
  return cells ? CLAMP ((tile | 1) + 2 * by, 1, (side - 3) | 1) : CLAMP (tile + by, 0, side - 1);
}

void
mw_editor_step (MwEditor *self, MwDirection way, int steps)
{
  const MwMap *map = self->map;
  if (!map)
    return;
  MwTool tool = self->grip.tool;
  bool cells = tool == MW_TOOL_ROUTE || tool == MW_TOOL_REGION
               || (self->lattice && (tool == MW_TOOL_KEEP || tool == MW_TOOL_ROOM));
  MwSpot at = self->cursor;
  if (at.x < 0 || at.y < 0)
    at = (MwSpot){ floor (mw_place_centre (map, map->start).x),
                   floor (mw_place_centre (map, map->start).y) };
  at.x = step_along (at.x, steps * ((way == MW_EAST) - (way == MW_WEST)), cells, map->width);
  at.y = step_along (at.y, steps * ((way == MW_SOUTH) - (way == MW_NORTH)), cells, map->height);
  move_cursor (self, at, true);
}

void
mw_editor_leave (MwEditor *self)
{
  if (self->by_keys || !self->pointing)
    return;
  self->pointing = false;
  changed (self);
}

bool
mw_editor_cursor (MwEditor *self, MwSpot *at)
{
  *at = self->cursor;
  return self->by_keys;
}

void
mw_editor_press (MwEditor *self, bool rectangle)
{
  if (self->drawing || !self->map || !self->pointing)
    return;
  changed (self); /* so that the stroke begins from the newest design */
  self->stroke->grip.rectangle |= rectangle;
  self->drawing = true;
  mw_document_begin_gesture (self->document);
  show_stroke (self);
  changed (self);
}

void
mw_editor_release (MwEditor *self)
{
  if (!self->drawing)
    return;
  g_autoptr (GError) error = NULL;
  g_autoptr (MwDesign) design = mw_stroke_design (self->stroke, &error);
  apply (self, design ? design : self->stroke->design);
  end_stroke (self);
  if (!design)
    g_signal_emit (self, refused_signal, 0, error->message);
}

void
mw_editor_cancel (MwEditor *self)
{
  if (!self->drawing)
    return;
  apply (self, self->stroke->design);
  end_stroke (self);
}

bool
mw_editor_is_drawing (MwEditor *self)
{
  return self->drawing;
}

const MwStroke *
mw_editor_stroke (MwEditor *self)
{
  return self->stroke;
}

const GArray *
mw_editor_flashes (MwEditor *self)
{
  gint64 oldest = g_get_monotonic_time () - MW_FLASH_US;
  guint over = 0;
  while (over < self->flashes->len && g_array_index (self->flashes, MwFlash, over).since < oldest)
    over++;
  return g_array_remove_range (self->flashes, 0, over);
}
