/* What the parts of the Play page share. page.c calls the others, and actions.c calls panel.c. */
#pragma once

#include "app/play/log.h"
#include "app/play/page.h"

enum { MW_PACK_KINDS = MW_OBJECT_REVEAL - MW_OBJECT_POTION + 1 };

struct _MwPlayPage {
  GtkBox parent;
  MwPlayView *view;
  MwPlayLog *log;
  GtkLabel *heading, *origin, *steering;
  GtkLabel *moves, *moves_title, *time, *best;
  GtkWidget *maze_controls, *delve_facts, *delve_controls, *peaceful_button;
  GtkLabel *health, *gold, *attack, *armour, *rank;
  GtkLevelBar *health_bar;
  GtkBox *pack;
  GtkDrawingArea *key_ring;
  GtkLabel *pack_counts[MW_PACK_KINDS];
  GtkButton *pad_left, *pad_right;
  GtkMenuButton *aside_button, *journey_button;
  GtkButton *next_button, *ending_next;
  GtkWidget *own_button;
  GtkWidget *notice, *notice_resume, *notice_restart, *busy;
  GtkLabel *notice_text;
  GtkWidget *ending;
  GtkBox *stars;
  GtkLabel *ending_title, *ending_details;

  MwDocument *document;
  MwSession *session;
  GSimpleActionGroup *actions;
  MwMap *followed; /* the document's map when the page last looked, or NULL */
  bool shown, peaceful, view_forced, resuming;
  const char *next_label; /* that the two buttons have */
  int noticed_at;         /* the number of commands when the notice was shown */
  int held_at;            /* the number of messages when a steering key went down */
  guint clock;
};

/* page.c */
/* A game on @map: one that was left unfinished there, or else a new one. */
void mw_play_page_take_up (MwPlayPage *self, MwMap *map);

/* journey.c: the menu of the Journey. */
void mw_play_page_list_levels (GtkMenuButton *menu, void *page);
/* Plays the level with that @number, or for 0 Today's Maze. */
void mw_play_page_play_level (MwPlayPage *self, int number);
/* What follows this game, and the name for that. */
void mw_play_page_go_on (MwPlayPage *self);
const char *mw_play_page_next_label (MwPlayPage *self);

/* actions.c */
/* A new game on @map, with a way back to the one that it replaces. */
void mw_play_page_begin (MwPlayPage *self, MwMap *map);
void mw_play_page_add_actions (MwPlayPage *self);
void mw_play_page_update_actions (MwPlayPage *self);

/* panel.c: everything round the view that tells how the game stands. */
void mw_play_page_fill_pack (MwPlayPage *self);
void mw_play_page_update_panel (MwPlayPage *self);
/* @button is the one of the notice's two that answers it. */
void mw_play_page_show_notice (MwPlayPage *self, const char *text, GtkWidget *button);

/* aside.c: the games that were put aside. */
void mw_play_page_list_games (GtkMenuButton *button, void *page);

/* "Walker, seed 42" for the @text of a recipe, or a word for an imported map. The caller frees it.
 */
char *mw_describe_origin (const char *text);
