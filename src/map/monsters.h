/* The kinds of monster, which a map names by their letters. */
#pragma once

/* An entry of data/monsters.ini, which explains the fields. */
typedef struct {
  char letter;
  int rank;         /* from 0, the weakest */
  const char *name; /* untranslated, in lower case */
  int health, damage, speed, alertness, flutter, experience;
} MwMonsterKind;

/* A rank past the last is the strongest; an unknown letter, the weakest. */
const MwMonsterKind *mw_monster_kind_of_rank (int rank);
const MwMonsterKind *mw_monster_kind_of_letter (char letter);
