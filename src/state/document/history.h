/* Undo and redo: the list of what the document has been, and which file each step belongs to.
 *
 * The rule that protects files: a file belongs to a step, and passes on only to steps that are
 * tuned or edited from it. Such a run of steps is a lineage. Opening, pasting, a preset or another
 * generator begins a new one.
 */
#pragma once

#include "formats/look.h"
#include "generate/design.h"

/* What the user has said about a picture, as in MwImport. */
typedef struct {
  bool invert;
  int columns, rows;
} MwPictureHints;

/* Where a step's map came from, or was saved to. The steps that have it share it. */
typedef struct {
  char *path;       /* NULL for pasted text */
  bool is_document; /* it is in our format, so that Save may replace it */
  MwPictureHints hints;
  cairo_pattern_t *underlay; /* if the map was read from pixels: see formats/picture/underlay.h */
  char *stamp;       /* tells this version of the file from any other; NULL if there is no file */
  MwDesign *content; /* what the file held when it was read or written; NULL if unknown */
  MwLook look;       /* and the look that it then had */
} MwOrigin;

MwOrigin *mw_origin_new (const char *path);
MwOrigin *mw_origin_ref (MwOrigin *origin);
void mw_origin_unref (MwOrigin *origin);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwOrigin, mw_origin_unref)

/* Notes that the version of the file with @stamp holds @content in @look. */
void mw_origin_record (MwOrigin *origin, const char *stamp, MwDesign *content, const MwLook *look);

typedef struct {
  MwDesign *design;
  MwOrigin *origin; /* NULL for plain tuning */
  guint lineage;    /* from 1, and never lower than that of the step before */
  MwLook look;      /* as its lineage was last shown: a change of look is no step */
} MwStep;

/* With references of its own, for mw_step_clear(). */
MwStep mw_step_copy (const MwStep *step);
void mw_step_clear (MwStep *step);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwStep, mw_step_clear)

/* Whether it has an origin, and a map or a document's look that is not on the disk there. */
bool mw_step_is_unsaved (const MwStep *step);

/* The name of its file, or words for a pasted map; NULL without an origin. For g_free(). */
char *mw_step_name (const MwStep *step);

/* The same less the extension, or else a name made from the recipe. For g_free(). */
char *mw_step_stem (const MwStep *step);

/* The oldest steps go when there are more, or when their imported maps are larger together. */
enum { MW_MOST_STEPS = 1000, MW_MOST_HISTORY_BYTES = 128 << 20 };

typedef struct {
  GArray *steps; /* MwStep; never empty */
  guint current;
  MwDesign *given; /* the first design, whose mask and edits were not made here; or NULL */
} MwHistory;

void mw_history_init (MwHistory *history, const MwStep *first);
void mw_history_clear (MwHistory *history);

static inline const MwStep *
mw_history_current (const MwHistory *history)
{
  return &g_array_index (history->steps, MwStep, history->current);
}

/* Adds a step after the current one, in place of any that could be redone. */
void mw_history_push (MwHistory *history, const MwStep *step);

/* Takes the current step away, unless it is the first. */
void mw_history_drop (MwHistory *history);

/* Whether there is a step @by away: -1 for undo, 1 for redo. */
bool mw_history_can_move (const MwHistory *history, int by);

/* Makes the nearest step with the map and the lineage of @step the current one, if there is one. */
bool mw_history_go_to (MwHistory *history, const MwStep *step);

/* The last step of @lineage that has not been undone, or NULL. */
const MwStep *mw_history_latest (const MwHistory *history, guint lineage);

/* Whether the two have the same imported map, mask, regions and edits. */
bool mw_same_hand_work (const MwDesign *a, const MwDesign *b);

/* Whether @step has a file that it differs from, is a pasted map, or has a mask, regions or
 * edits and no file. Plain tuning is not work that needs saving. */
bool mw_history_is_work (const MwHistory *history, const MwStep *step);

/* The steps (const MwStep *) with work that is in no file, the newest first: of each lineage the
 * last step, and the current one too. A step is left out if another has its work: a preset or
 * another generator takes the edits along, and undoing a slider takes none away. */
GPtrArray *mw_history_list_unsaved (const MwHistory *history);

/* The newest of those that is not undone and has a lineage below @below, or NULL. */
const MwStep *mw_history_unsaved (const MwHistory *history, guint below);

/* Gives @origin to the latest step of @lineage, and to those that were tuned from that. */
void mw_history_set_origin (MwHistory *history, guint lineage, MwOrigin *origin);

/* Gives every step that has the origin @from the origin @to, which may be NULL. */
void mw_history_replace_origin (MwHistory *history, const MwOrigin *from, MwOrigin *to);

/* The file of @origin has been written, so other origins with its path no longer know it. */
void mw_history_forget_others (MwHistory *history, const MwOrigin *origin);
