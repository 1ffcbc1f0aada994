/* What stands for one tile in a text: a character or, among separated values, a whole number. Both
 * are held in a gunichar, the numbers beyond the end of Unicode. */
#pragma once

#include "core/error.h"

typedef struct {
  char text[12];
} MwSpelling;

MwSpelling mw_symbol_spell (gunichar symbol);

/* For a number, perhaps spelt like 1.0, or a word such as true or wall. 0 for anything else. */
gunichar mw_symbol_of_value (const char *text, size_t length);

/* The same, or one character, as a user types it. */
gunichar mw_symbol_parse (const char *text);

/* Whether @character only modifies the one before it, as in an emoji of several parts. */
bool mw_symbol_continues (gunichar previous, gunichar character);

/* Fails because the maze has no @symbol, which @flag named. */
bool mw_fail_absent_symbol (const char *flag, gunichar symbol, GError **error);

/* Fails because the user named symbols, which mean nothing in @format. */
bool mw_fail_fixed_symbols (const char *format, GError **error);
