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

GPtrArray *
mw_export_floors (MwMap *map, const MwExport *export, GError **error)
{
  g_autoptr (GPtrArray) floors = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_map_unref);
  int count = export->options[MW_OPTION_ALL_FLOORS] ? mw_floor_count (map) : 1;
  for (int floor = 1; floor <= count; floor++) {
    bool given = count == 1 || floor == mw_design_floor (map->design);
    g_autoptr (MwDesign) design = given ? NULL : mw_design_with_floor (map->design, floor);
    MwMap *made =
      given ? mw_map_ref (map)
            : mw_design_make (design, &(MwObserver){ .cancellable = export->cancellable }, error);
    if (!made)
      return NULL;
    g_ptr_array_add (floors, made);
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
  g_autoptr (GPtrArray) floors = mw_export_floors (map, export, error);
  for (guint i = 0; floors && i < floors->len; i++)
    if (!mw_format_save (format, floors->pdata[i], export, paths[i], error))
      return false;
  return floors != NULL;
}
