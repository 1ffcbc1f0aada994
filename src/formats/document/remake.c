#include "formats/document/remake.h"

#include "formats/io/finish.h"
#include "generate/generate.h"
#include "map/findings.h"

static bool
same_room (const MwRoom *a, const MwRoom *b)
{
  return a->x == b->x && a->y == b->y && a->width == b->width && a->height == b->height
         && a->doors_started == b->doors_started && g_strcmp0 (a->kind, b->kind) == 0
         && g_strcmp0 (a->name, b->name) == 0 && g_strcmp0 (a->note, b->note) == 0;
}

static bool
same_map (const MwMap *a, const MwMap *b)
{
  bool same = a->style == b->style && a->rooms->len == b->rooms->len;
  for (guint i = 0; same && i < a->rooms->len; i++)
    same = same_room (&g_array_index (a->rooms, MwRoom, i), &g_array_index (b->rooms, MwRoom, i));
  return same && mw_map_looks_same (a, b);
}

/* A damaged file must not cost the time and memory of a huge map. */
static bool
has_size_of (const MwDesign *design, const MwMap *map)
{
  return design->imported
         || (mw_recipe_check (&design->recipe, NULL)
             && mw_recipe_side (&design->recipe, "width") == map->width
             && mw_recipe_side (&design->recipe, "height") == map->height);
}

void
mw_json_set_edits_aside (MwMap *map, const MwStoredDesign *stored, const GError *cause)
{
  map->unused_design = mw_map_keep_words (map, stored->text);
  mw_map_add_notice (map, _ ("The file’s design cannot be used, and is only kept as text. %s"),
                     cause->message);
}

MwMap *
mw_json_remake (MwMap *saved, const MwStoredDesign *stored, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (MwDesign) design =
    stored->imported ? mw_design_parse_imported (stored->text, stored->imported, &cause)
                     : mw_design_parse (stored->text, NULL, &cause);
  g_autoptr (MwMap) made = NULL;
  if (design && has_size_of (design, saved))
    made = mw_design_make (design, &(MwObserver){ .cancellable = stored->cancellable }, &cause);
  if (cause && !g_error_matches (cause, MW_ERROR, MW_ERROR_USAGE)) {
    g_propagate_error (error, g_steal_pointer (&cause));
    return NULL;
  }
  if (made && same_map (made, saved))
    return g_steal_pointer (&made);
  if (made && made->corrected && stored->old) {
    mw_import_notice_corrected (made);
    return g_steal_pointer (&made);
  }
  bool by_hand = strchr (stored->text, ';');
  if (!cause || !by_hand)
    mw_map_add_notice (saved,
                       _ ("The file’s recipe does not make this map, so the map is opened as it "
                          "was saved, without the recipe."));
  if (cause && by_hand)
    mw_json_set_edits_aside (saved, stored, cause);
  else if (by_hand)
    saved->unused_design = mw_map_keep_words (saved, stored->text);
  return mw_map_ref (saved);
}
