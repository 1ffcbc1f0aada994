#include "map/monsters.h"

#include "core/data.h"

static const GArray *
kinds (void)
{
  static GArray *table;
  if (g_once_init_enter (&table)) {
    GArray *read = g_array_new (FALSE, FALSE, sizeof (MwMonsterKind));
    g_autoptr (GKeyFile) file = mw_data_key_file ("monsters.ini");
    g_auto (GStrv) letters = g_key_file_get_groups (file, NULL);
    for (int rank = 0; letters[rank]; rank++) {
      const char *letter = letters[rank];
      g_autofree char *name = g_key_file_get_string (file, letter, "Name", NULL);
      MwMonsterKind kind = {
        .letter = *letter,
        .rank = rank,
        .name = g_intern_string (name),
        .health = g_key_file_get_integer (file, letter, "Health", NULL),
        .damage = g_key_file_get_integer (file, letter, "Damage", NULL),
        .speed = g_key_file_get_integer (file, letter, "Speed", NULL),
        .alertness = g_key_file_get_integer (file, letter, "Alertness", NULL),
        .flutter = g_key_file_get_integer (file, letter, "Flutter", NULL),
        .experience = g_key_file_get_integer (file, letter, "Experience", NULL),
      };
      g_array_append_val (read, kind);
    }
    g_once_init_leave (&table, read);
  }
  return table;
}

const MwMonsterKind *
mw_monster_kind_of_rank (int rank)
{
  const GArray *table = kinds ();
  return &g_array_index (table, MwMonsterKind, MIN (rank, (int) table->len - 1));
}

const MwMonsterKind *
mw_monster_kind_of_letter (char letter)
{
  int rank = (int) kinds ()->len - 1;
  while (rank > 0 && mw_monster_kind_of_rank (rank)->letter != letter)
    rank--;
  return mw_monster_kind_of_rank (rank);
}
