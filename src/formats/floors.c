/* Writing all floors of a quest: into one file where the format can hold them, or a file each. */
#include "formats/format.h"
#include "generate/generate.h"

int
mw_floor_count (const MwMap *map)
{
  return map->design ? mw_design_floors (map->design) : 1;
}

char *
mw_floor_name (const MwMap *map)
{
  int count = mw_floor_count (map);
  return count > 1 ? g_strdup_printf (_ ("Floor %d of %d"), mw_design_floor (map->design), count)
                   : NULL;
}

MwMap *
mw_floor_as_shown (MwMap *map, GError **error)
{
  if (!mw_map_has_blind_stairs (map, map->goal))
    return mw_map_ref (map);
  MwMap *copy = mw_map_copy (map, error);
  if (copy) {
    g_array_remove_index (copy->things, mw_map_things_from (map, map->goal));
    mw_map_inherit_design (copy, map);
    copy->notice = g_strdup (map->notice);
    copy->unedited = map->unedited ? mw_map_ref (map->unedited) : NULL;
  }
  return copy;
}

/* Floor number @floor of the design of @map. Whoever gave @map knows its findings, but not those of
 * the other floors, which therefore become warnings. */
static MwMap *
make_floor (MwMap *map, int floor, const MwExport *export, GError **error)
{
  if (floor == mw_design_floor (map->design))
    return mw_map_ref (map);
  g_autoptr (MwDesign) design = mw_design_with_floor (map->design, floor);
  MwMap *made = mw_design_make (design, &(MwObserver){ .cancellable = export->cancellable }, error);
  g_autofree char *name = made ? mw_floor_name (made) : NULL;
  if (made && made->notice)
    mw_export_warn (export, "%s: %s", name, made->notice);
  return made;
}

static bool
name_failure (const MwMap *floor, GError **error)
{
  g_autofree char *name = floor ? mw_floor_name (floor) : NULL;
  if (name)
    g_prefix_error (error, "%s: ", name);
  return false;
}

GPtrArray *
mw_export_floors (MwMap *map, const MwExport *export, GError **error)
{
  g_autoptr (GPtrArray) floors = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_map_unref);
  int count = export->options[MW_OPTION_ALL_FLOORS] ? mw_floor_count (map) : 1;
  for (int floor = 1; floor <= count; floor++) {
    g_autoptr (MwMap) made = count == 1 ? mw_map_ref (map) : make_floor (map, floor, export, error);
    if (!made || !mw_map_check_sound (made, error)) {
      name_failure (made, error);
      return NULL;
    }
    g_ptr_array_add (floors, g_steal_pointer (&made));
  }
  return g_steal_pointer (&floors);
}

GStrv
mw_floor_paths (const MwFormat *format, const MwMap *map, const MwExport *export, const char *path)
{
  int count = mw_floor_count (map);
  if (count == 1 || !export->options[MW_OPTION_ALL_FLOORS]
      || format->options & MW_OPTION_BIT (MW_OPTION_ALL_FLOORS))
    return NULL;
  const char *dot = strrchr (path, '.');
  if (!dot || strchr (dot, G_DIR_SEPARATOR))
    dot = path + strlen (path);
  GStrv paths = g_new0 (char *, count + 1);
  for (int i = 0; i < count; i++)
    paths[i] = g_strdup_printf ("%.*s-%d%s", (int) (dot - path), path, i + 1, dot);
  return paths;
}

bool
mw_format_save_floors (const MwFormat *format, MwMap *map, const MwExport *export, const char *path,
                       GError **error)
{
  g_auto (GStrv) paths = mw_floor_paths (format, map, export, path);
  if (!paths)
    return mw_format_save (format, map, export, path, error);
  /* Every floor is checked before the first is saved. */
  for (int saving = 0; saving < 2; saving++)
    for (int i = 0; paths[i]; i++) {
      g_autoptr (MwMap) floor = make_floor (map, i + 1, export, error);
      if (!floor
          || !(saving ? mw_format_save (format, floor, export, paths[i], error)
                      : mw_format_check (format, floor, export, error)))
        return name_failure (floor, error);
    }
  return true;
}
