#include "formats/json.h"

#include "formats/json-scan.h"

enum { SIGNATURE_WITHIN = 256 };

const char *const mw_json_style_names[] = {
  [MW_STYLE_MAZE] = "maze",
  [MW_STYLE_ROGUE] = "rogue",
  [MW_STYLE_DUNGEON] = "dungeon",
};

const char *const mw_json_thing_names[] = {
  [MW_THING_STAIRS_UP] = "stairs-up", [MW_THING_STAIRS_DOWN] = "stairs-down",
  [MW_THING_TRAP] = "trap",           [MW_THING_GOLD] = "gold",
  [MW_THING_ITEM] = "item",           [MW_THING_MONSTER] = "monster",
};

/* A door's name is its `kind` in `doors` too. */
const char *const mw_json_tile_names[] = {
  [MW_TILE_WALL] = "wall",
  [MW_TILE_WALL_OUTER] = "outer-wall",
  [MW_TILE_WALL_SOLID] = "solid-wall",
  [MW_TILE_WALL_INNER] = "inner-wall",
  [MW_TILE_WALL_PERMANENT] = "permanent-wall",
  [MW_TILE_WALL_ACROSS] = "across-wall",
  [MW_TILE_WALL_SIDE] = "side-wall",
  [MW_TILE_MAGMA] = "magma",
  [MW_TILE_QUARTZ] = "quartz",
  [MW_TILE_MAGMA_TREASURE] = "magma-treasure",
  [MW_TILE_QUARTZ_TREASURE] = "quartz-treasure",
  [MW_TILE_PATH] = "path",
  [MW_TILE_ROOM] = "room",
  [MW_TILE_ROOM_LIT] = "lit-room",
  [MW_TILE_DOORWAY] = "doorway",
  [MW_TILE_DOOR_OPEN] = "open",
  [MW_TILE_DOOR_BROKEN] = "broken",
  [MW_TILE_DOOR_CLOSED] = "closed",
  [MW_TILE_DOOR_LOCKED] = "locked",
  [MW_TILE_DOOR_JAMMED] = "jammed",
  [MW_TILE_DOOR_SECRET] = "secret",
};

/* An object with a name in it, which a program's array of rows, also in braces, is not; or our
 * signature after something stray, so that the message points at that. */
static bool
recognises_json (GBytes *text)
{
  size_t size, at = 0;
  const char *data = g_bytes_get_data (text, &size);
  if (g_strstr_len (data, MIN (size, SIGNATURE_WITHIN), "\"mazewright\""))
    return true;
  char tokens[2] = { 0 };
  for (int count = 0; count < 2 && at < size; at++)
    if (!g_ascii_isspace (data[at]))
      tokens[count++] = data[at];
  return tokens[0] == '{' && (tokens[1] == '"' || tokens[1] == '}' || !tokens[1]);
}

bool
mw_json_is_document (GBytes *bytes)
{
  MwJson format = NULL;
  mw_json_members (mw_json_check (bytes, NULL), (const char *[]){ "format" }, 1, &format);
  return mw_json_choice (format, (const char *[]){ "mazewright" }, 1) == 0;
}

const MwFormat mw_json_format = {
  .name = "json",
  .label = N_ ("Mazewright document"),
  .extensions = { "maze", "json" },
  .media_type = "text/plain",
  .write = mw_json_write,
  .reads_text = true,
  .recognises = recognises_json,
  .read = mw_json_read,
};
