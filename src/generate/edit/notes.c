/* A room's name and its note are edits that lie on one of its tiles, and go to whatever room is
 * there once the map is made. */
#include "core/words.h"
#include "generate/edit/editing.h"

static bool
belongs_to (const MwEdit *edit, const MwMap *map, int room)
{
  return mw_edit_is_words (edit->kind) && mw_map_room_at (map, edit->x, edit->y) == room;
}

/* The middle, unless another room lies over that. */
static MwEdit
anchor (const MwMap *map, int index)
{
  const MwRoom *room = &g_array_index (map->rooms, MwRoom, index);
  int x = room->x + room->width / 2, y = room->y + room->height / 2;
  for (int i = 0; i < room->width * room->height && mw_map_room_at (map, x, y) != index; i++) {
    x = room->x + i % room->width;
    y = room->y + i / room->width;
  }
  return (MwEdit){ .x = x, .y = y, .width = 1, .height = 1 };
}

GArray *
mw_edits_describe (const GArray *edits, const MwMap *map, int room, const char *name,
                   const char *note, GError **error)
{
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (MwEdit));
  for (guint i = 0; edits && i < edits->len; i++)
    if (!belongs_to (&g_array_index (edits, MwEdit, i), map, room))
      g_array_append_val (list, g_array_index (edits, MwEdit, i));

  /* A room of an imported map may have words of its own, which only an empty edit takes away. */
  const MwMap *bare = map->unedited ? map->unedited : map;
  MwEdit edit = anchor (map, room);
  int under = mw_map_room_at (bare, edit.x, edit.y);
  MwRoom own = under < 0 ? (MwRoom){ 0 } : g_array_index (bare->rooms, MwRoom, under);
  g_autofree char *title = g_strstrip (g_strdup (name)), *body = g_strstrip (g_strdup (note));
  for (edit.kind = MW_EDIT_NAME; edit.kind <= MW_EDIT_NOTE; edit.kind++) {
    const char *before = edit.kind == MW_EDIT_NAME ? own.name : own.note;
    edit.text = edit.kind == MW_EDIT_NAME ? title : body;
    if (!g_str_equal (edit.text, before ? before : ""))
      g_array_append_val (list, edit);
  }
  return mw_edits_add (NULL, (const MwEdit *) list->data, (int) list->len, error);
}

void
mw_editing_describe_rooms (const MwEditing *editing)
{
  MwMap *map = editing->map;
  const GArray *edits = editing->build->design->edits;
  g_autofree guint *given = g_new0 (guint, map->rooms->len); /* a mask of the kinds */
  const MwEdit *stray = NULL;
  for (guint i = edits->len; i-- > 0;) {
    const MwEdit *edit = &g_array_index (edits, MwEdit, i);
    if (!mw_edit_is_words (edit->kind))
      continue;
    int index = mw_map_room_at (map, edit->x, edit->y);
    if (index < 0 || given[index] >> edit->kind & 1) {
      stray = *edit->text ? edit : stray;
      continue;
    }
    given[index] |= 1u << edit->kind;
    MwRoom *room = &g_array_index (map->rooms, MwRoom, index);
    *(edit->kind == MW_EDIT_NAME ? &room->name : &room->note) = *edit->text ? edit->text : NULL;
  }
  g_autofree char *shown = stray ? mw_excerpt (stray->text) : NULL;
  if (stray)
    mw_map_add_notice (map, _ ("“%s” at %d,%d has no room of its own in this map."), shown,
                       stray->x, stray->y);
}
