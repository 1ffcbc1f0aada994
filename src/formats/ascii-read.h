/* Reading text of one character a tile. */
#pragma once

#include "formats/lines.h"
#include "formats/load.h"

/* A rogue level, a dungeon or a plain maze, whichever @text holds. */
MwMap *mw_ascii_read (GBytes *text, const MwImport *import, GError **error);

/* The parts. */

/* Turns lines of separated values into lines of one character a value; leaves others alone. */
bool mw_ascii_join_values (MwLines *lines, GError **error);

/* @lines are the rows of a plain maze and nothing else, and there is at least one. */
MwMap *mw_ascii_read_plain (const MwLines *lines, GError **error);

/* These take all the lines, blank ones too. */
bool mw_ascii_is_rogue (const MwLines *lines);
MwMap *mw_ascii_read_rogue (MwLines *lines, const MwImport *import, GError **error);

/* These take the map's rows and nothing else. */
bool mw_ascii_is_dungeon (const MwLines *lines);
MwMap *mw_ascii_read_dungeon (const MwLines *lines, const MwImport *import, GError **error);
