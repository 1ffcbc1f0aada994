/* Drafts: copies on the disk of maps and books that are not saved, so that no crash loses them.
 * The owner of the work says what there is to keep, and a worker brings the disk up to date half a
 * second later. docs/app.md has the folder and the format.
 *
 * Signal:
 *   written (GError *)   the disk has been brought up to date, or the error says why not. It is
 *                        then tried again
 */
#pragma once

#include "formats/book/book.h"
#include "generate/design.h"

/* Counted by references, and never changed once it is handed over. It owns what it points to. */
typedef struct {
  char *name;         /* for the user */
  char *file, *stamp; /* the file that the work belongs to, as it last was; either may be NULL */
  bool is_document;   /* Save may replace that file */
  bool is_book;
  MwDesign *design; /* the work is one of these two; neither in a draft that was only found */
  MwBook *book;
  MwLook look; /* of the design; all 0 in a draft from before there were looks */
  char *path;  /* of a draft that was found or loaded */
  gint64 time; /* when that was written, in seconds since 1970 */
} MwWorkDraft;

/* Takes what @fields points to. */
MwWorkDraft *mw_work_draft_new (MwWorkDraft fields);
void mw_work_draft_unref (MwWorkDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwWorkDraft, mw_work_draft_unref)

/* MwWorkDraft: those that no running copy of the program looks after, the newest last. */
GPtrArray *mw_drafts_find (void);

/* With its design or its book: work for a worker. The file stays. */
MwWorkDraft *mw_work_draft_load (const char *path, GCancellable *cancellable, GError **error);

bool mw_work_draft_discard (const char *path, GError **error);

#define MW_TYPE_DRAFTS (mw_drafts_get_type ())
G_DECLARE_FINAL_TYPE (MwDrafts, mw_drafts, MW, DRAFTS, GObject)

/* The drafts of this copy of the program. What is on the disk when it goes can be found. */
MwDrafts *mw_drafts_new (void);

/* Each piece of work has two keys: one for how it stands, and one for what has been undone in it.
 * The pieces of a document are its lineages, which count from 1. */
enum { MW_BOOK_PIECE = 0 };
static inline guint
mw_work_draft_key (guint piece, bool undone)
{
  return 2 * piece + undone;
}

/* Takes @draft in place of the last with that @key. NULL says that there is nothing to keep. */
void mw_drafts_keep (MwDrafts *self, guint key, MwWorkDraft *draft);

/* The found draft at @path has been restored. It goes when all that is now kept is on the disk. */
void mw_drafts_take_over (MwDrafts *self, const char *path);

/* Brings the disk up to date now, and waits for that. */
bool mw_drafts_flush (MwDrafts *self, GError **error);
