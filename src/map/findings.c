#include "map/findings.h"

static void
clear_finding (void *finding)
{
  g_free (((MwFinding *) finding)->sentence);
}

/* Takes over the sentence. */
static void
add (MwMap *map, MwFinding finding)
{
  if (!map->findings) {
    map->findings = g_array_new (FALSE, FALSE, sizeof finding);
    g_array_set_clear_func (map->findings, clear_finding);
  }
  g_array_append_val (map->findings, finding);
  if (!finding.sentence)
    return;
  g_autofree char *before = map->notice;
  map->notice =
    before ? g_strjoin (" ", before, finding.sentence, NULL) : g_strdup (finding.sentence);
}

void
mw_map_add_finding (MwMap *map, MwWeight weight, MwPos pos, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  add (map, (MwFinding){ weight, pos, g_strdup_vprintf (format, arguments) });
  va_end (arguments);
}

void
mw_map_add_finding_place (MwMap *map, MwPos pos)
{
  add (map, (MwFinding){ mw_map_finding (map, map->findings->len - 1)->weight, pos, NULL });
}

void
mw_map_clear_findings (MwMap *map)
{
  g_clear_pointer (&map->findings, g_array_unref);
  g_clear_pointer (&map->notice, g_free);
}

const MwFinding *
mw_map_finding (const MwMap *map, guint index)
{
  return map->findings && index < map->findings->len
           ? &g_array_index (map->findings, MwFinding, index)
           : NULL;
}

const MwFinding *
mw_map_broken (const MwMap *map)
{
  const MwFinding *finding;
  for (guint i = 0; (finding = mw_map_finding (map, i)); i++)
    if (finding->weight == MW_FINDING_BROKEN)
      return finding;
  return NULL;
}
