/* Where doors go and of what kind they are. Each question about a door is answered by a hash of its
 * place, so moving one door slider changes no other answer. */
#include "generate/dungeon/draft.h"

/* The shares among doors that are not secret, and the percentages among those that are shut. */
enum { OPEN_SHARE = 30, BROKEN_SHARE = 10, CLOSED_SHARE = 40 };
enum { LOCKED_PERCENT = 24, JAMMED_PERCENT = 1 };

typedef enum { ASK_PRESENT, ASK_SECRET, ASK_STATE, ASK_LOCK, QUESTIONS } Question;

static int
roll (const MwDungeonDraft *draft, MwPos pos, Question question, int count)
{
  return mw_scale_bits (mw_random_at (&draft->doors, mw_frozen_place (pos) * QUESTIONS + question),
                        count);
}

void
mw_draft_place_closed_door (MwDungeonDraft *draft, MwPos pos)
{
  int lock = roll (draft, pos, ASK_LOCK, 100);
  MwTile door = MW_TILE_DOOR_CLOSED;
  if (lock < JAMMED_PERCENT + LOCKED_PERCENT)
    door = lock < JAMMED_PERCENT ? MW_TILE_DOOR_JAMMED : MW_TILE_DOOR_LOCKED;
  mw_build_set (draft->build, pos, door);
}

void
mw_draft_place_any_door (MwDungeonDraft *draft, MwPos pos)
{
  int state = roll (draft, pos, ASK_STATE, OPEN_SHARE + BROKEN_SHARE + CLOSED_SHARE);
  if (roll (draft, pos, ASK_SECRET, 100) < draft->secret_doors)
    mw_build_set (draft->build, pos, MW_TILE_DOOR_SECRET);
  else if (state < OPEN_SHARE + BROKEN_SHARE)
    mw_build_set (draft->build, pos, state < OPEN_SHARE ? MW_TILE_DOOR_OPEN : MW_TILE_DOOR_BROKEN);
  else
    mw_draft_place_closed_door (draft, pos);
}

void
mw_draft_offer_door (MwDungeonDraft *draft, MwPos pos, int chance)
{
  const MwMap *map = draft->map;
  for (int way = 0; way < 4; way++)
    if (mw_tile_is_door (map->tiles[pos + map->step[way]]))
      return;
  if (roll (draft, pos, ASK_PRESENT, 100) < chance)
    mw_draft_place_any_door (draft, pos);
}

/* A corridor outside rooms, with walls on two opposite sides and a way on at the other two. */
static bool
is_gap (const MwDungeonDraft *draft, MwPos pos)
{
  const MwMap *map = draft->map;
  return map->tiles[pos] == MW_TILE_PATH && !(draft->marks[pos] & MW_MARK_ROOM)
         && mw_map_exits (map, pos) == 2
         && mw_map_is_open (map, pos - 1) == mw_map_is_open (map, pos + 1);
}

void
mw_draft_place_junction_doors (MwDungeonDraft *draft)
{
  for (guint i = 0; i < draft->junctions->len; i++)
    for (int way = 0; way < 4; way++) {
      MwPos pos = g_array_index (draft->junctions, MwPos, i) + draft->map->step[way];
      if (is_gap (draft, pos))
        mw_draft_offer_door (draft, pos, draft->junction_doors);
    }
}
