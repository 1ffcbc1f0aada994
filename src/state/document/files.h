/* Opens, pastes and saves a document in the background. Until opening has succeeded the document
 * stays as it was. Saves are written in the order in which they were asked for, and none is
 * dropped. history.h says which file a step belongs to, and which steps hold unsaved work. Those
 * are kept as drafts.
 */
#pragma once

#include "state/document/document.h"
#include "state/drafts.h"

typedef struct MwFiles MwFiles;

/* In both, @error is NULL on success. */
typedef struct {
  /* @path is NULL for pasted text, a draft and a photo. */
  void (*opened) (void *owner, const char *path, const GError *error);
  /* G_IO_ERROR_WRONG_ETAG says that the file was left alone, because it has changed on the disk. */
  void (*saved) (void *owner, const char *path, guint lineage, const GError *error);
} MwFilesListener;

/* @document and @drafts must outlive it. Freeing it gives up what is under way. */
MwFiles *mw_files_new (MwDocument *document, MwDrafts *drafts, const MwFilesListener *listener,
                       void *owner);
void mw_files_free (MwFiles *files);

/* @hints may be NULL. */
void mw_files_open (MwFiles *files, const char *path, const MwPictureHints *hints);

/* Puts the picture at @path in the walls. With @unless_map that is done only if it is a picture in
 * which no maze can be found, and anything else is opened. */
void mw_files_open_photo (MwFiles *files, const char *path, bool unless_map);

/* Opens the map in a draft as unsaved work, with the file that it belonged to. */
void mw_files_restore (MwFiles *files, const char *draft_path);

/* @text is a recipe or a map. */
void mw_files_paste (MwFiles *files, const char *text);

/* Saves the latest step of @lineage over its document, which must be as it was opened or last
 * saved unless you @insist. False if the step has no document, and so needs a name. */
bool mw_files_save (MwFiles *files, guint lineage, bool insist);

/* The same to a file that the user has chosen, which becomes the step's document. A name that ends
 * in another format's extension gets a copy in that format instead. */
void mw_files_save_as (MwFiles *files, guint lineage, const char *path);

/* For closing, when the user has saved or discarded all that mw_history_unsaved() names. Only the
 * drafts of other work stay. */
void mw_files_give_up (MwFiles *files);

bool mw_files_opening (const MwFiles *files);
bool mw_files_saving (const MwFiles *files);

/* What books share with documents. The caller frees the strings. */

/* Differs for every version of a file. NULL if there is none. */
char *mw_file_stamp (const char *path);

/* Fails with G_IO_ERROR_WRONG_ETAG unless the file has @stamp or is gone. */
bool mw_file_check_stamp (const char *path, const char *stamp, GError **error);
