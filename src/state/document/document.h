/* The app without a toolkit: the recipe being tuned, its undo history, and the newest picture of
 * it. Maps are made in the background, and the last one stays until the next is ready.
 *
 * Signals:
 *   recipe-changed   at once, whatever changed it
 *   look-changed     the same for the look
 *   scene-changed    a new map, or the same one in a new look, is ready to draw
 *   measured         the numbers of that map are in; they never delay the picture
 *   failed (char *)  the map could not be made, and the recipe has gone back to the one shown
 */
#pragma once

#include "measure/metrics.h"
#include "render/scene.h"
#include "state/document/history.h"

#define MW_TYPE_DOCUMENT (mw_document_get_type ())
G_DECLARE_FINAL_TYPE (MwDocument, mw_document, MW, DOCUMENT, GObject)

/* @design has a recipe. */
MwDocument *mw_document_new (MwDesign *design, const MwLook *look);

/* The current design and its recipe; beside an imported map, the last that had one. */
MwDesign *mw_document_generated (MwDocument *self);
const MwRecipe *mw_document_recipe (MwDocument *self);

/* Tunes the map: one undo step, unless a gesture is under way. The step keeps the file, unless it
 * changes the generator or leaves an imported map. */
void mw_document_set_recipe (MwDocument *self, const MwRecipe *recipe);

/* The same for a design that was derived from a step of @lineage, which may not be current. */
void mw_document_set_design (MwDocument *self, MwDesign *design, guint lineage);

/* The same for the current design with another mask, other regions or other edits. */
void mw_document_edit (MwDocument *self, MwDesign *design);

/* Puts @photo in the walls, as one undo step, of a maze that is made to suit it. */
void mw_document_take_photo (MwDocument *self, MwPhoto *photo);

/* These two show a map that has nothing to do with the last, as one undo step. @origin may be NULL,
 * and so may
 * @look, of which only the kept part counts. */
void mw_document_replace (MwDocument *self, MwDesign *design);
void mw_document_open (MwDocument *self, MwMap *map, MwOrigin *origin, const MwLook *look);

MwHistory *mw_document_history (MwDocument *self);

/* The current step, and the one that the map on screen was made from. */
const MwStep *mw_document_current (MwDocument *self);
const MwStep *mw_document_shown (MwDocument *self);
MwDesign *mw_document_design (MwDocument *self);
MwDesign *mw_document_shown_design (MwDocument *self);

/* See mw_recipe_place(). It works on an imported map too, and with entrances it moves the opening.
 */
bool mw_document_place (MwDocument *self, const char *which, int x, int y, GError **error);

/* The same recipe with a seed drawn at random. */
void mw_document_new_seed (MwDocument *self);

/* The same for a maze to play: seeds whose maps are broken are passed over, unseen. If it finds
 * only those, the step is taken back and "failed" says why. */
void mw_document_next_maze (MwDocument *self);

/* Every change between the two is one undo step: a drag. */
void mw_document_begin_gesture (MwDocument *self);
void mw_document_end_gesture (MwDocument *self);

/* Undo for -1, redo for 1. */
bool mw_document_can_step (MwDocument *self, int by);
void mw_document_step (MwDocument *self, int by);

/* Why the recipe's values do not go together, or NULL. The last good map stays meanwhile. */
const char *mw_document_problem (MwDocument *self);

/* It is no step of undo. But a file has its own, which comes and goes with the file's steps. */
const MwLook *mw_document_look (MwDocument *self);
void mw_document_set_look (MwDocument *self, const MwLook *look);

/* Both are borrowed, and NULL until the first map is ready. */
MwScene *mw_document_scene (MwDocument *self);
MwMap *mw_document_map (MwDocument *self);

/* The dead ends and the solution's length of the map; NULL until they are measured. */
const MwMetrics *mw_document_metrics (MwDocument *self);

bool mw_document_busy (MwDocument *self);
double mw_document_progress (MwDocument *self);

/* Gives up on the map being made, and goes back to the step of the one shown. */
void mw_document_cancel (MwDocument *self);

/* What a generator begins with in the window: its defaults, but for a few values that serve a
 * newcomer better. The defaults themselves cannot change, since stored recipes rely on them. */
MwRecipe mw_starting_recipe (const MwGenerator *generator, guint64 seed);

/* Short enough to read out or type. */
guint64 mw_draw_seed (void);
