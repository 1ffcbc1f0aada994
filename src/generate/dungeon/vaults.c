/* The rooms that are drawn from templates. data/vaults.txt explains the characters. */
#include "core/data.h"
#include "generate/dungeon/rooms.h"

enum { GUARD_MENACE = 1, CHIEF_MENACE = 3 };

GArray *
mw_vaults_load (void)
{
  GArray *vaults = g_array_new (false, false, sizeof (MwVault));
  MwVault vault = { 0 };
  for (const char *line = mw_data_text ("vaults.txt"), *end; (end = strchr (line, '\n'));
       line = end + 1) {
    if (*line != '#')
      continue;
    if (vault.height++ == 0) {
      vault.text = line;
      vault.width = (int) (end - line);
    }
    if (end[1] != '#') {
      g_array_append_val (vaults, vault);
      vault.height = 0;
    }
  }
  return vaults;
}

MwPoint
mw_vault_size (const MwVault *vault, int orientation)
{
  if (orientation & MW_VAULT_TRANSPOSE)
    return (MwPoint){ vault->height + 2, vault->width + 2 };
  return (MwPoint){ vault->width + 2, vault->height + 2 };
}

static void
draw_character (MwDungeonDraft *draft, MwPos pos, char character)
{
  draft->marks[pos] |= MW_MARK_VAULT;
  switch (character) {
  case '#':
    mw_build_set (draft->build, pos, MW_TILE_WALL_PERMANENT);
    break;
  case '+':
    mw_draft_place_closed_door (draft, pos);
    break;
  case '?':
    mw_build_set (draft->build, pos, MW_TILE_DOOR_SECRET);
    break;
  case '$':
    mw_draft_reserve (draft, pos, MW_LOT_TREASURE, 0);
    break;
  case '^':
    mw_draft_reserve (draft, pos, MW_LOT_TRAP, 0);
    break;
  case 'm':
  case 'M':
    mw_draft_reserve (draft, pos, MW_LOT_MONSTER, character == 'M' ? CHIEF_MENACE : GUARD_MENACE);
    break;
  default:
    break;
  }
}

void
mw_vault_draw (MwDungeonDraft *draft, const MwVault *vault, int orientation, MwRoom area, bool lit)
{
  mw_draft_place_room (draft, area, lit);
  for (int row = 0; row < vault->height; row++)
    for (int column = 0; column < vault->width; column++) {
      int x = orientation & MW_VAULT_MIRROR ? vault->width - column : column + 1;
      int y = orientation & MW_VAULT_FLIP ? vault->height - row : row + 1;
      MwPos pos = orientation & MW_VAULT_TRANSPOSE
                    ? mw_map_pos (draft->map, area.x + y, area.y + x)
                    : mw_map_pos (draft->map, area.x + x, area.y + y);
      draw_character (draft, pos, vault->text[row * (vault->width + 1) + column]);
    }
}
