/* Opens, pastes and saves a document in the background. Until opening has succeeded the document
 * stays as it was. Saves are written in the order in which they were asked for, and none is
 * dropped. history.h says which file a step belongs to.
 */
#pragma once

#include "state/document/document.h"

typedef struct MwFiles MwFiles;

/* In both, @error is NULL on success. */
typedef struct {
  /* @path is NULL for pasted text. */
  void (*opened) (void *owner, const char *path, const GError *error);
  /* G_IO_ERROR_WRONG_ETAG says that the file was left alone, because it has changed on the disk. */
  void (*saved) (void *owner, const char *path, guint lineage, const GError *error);
} MwFilesListener;

/* @document must outlive it. Freeing it gives up what is under way. */
MwFiles *mw_files_new (MwDocument *document, const MwFilesListener *listener, void *owner);
void mw_files_free (MwFiles *files);

/* @hints may be NULL. */
void mw_files_open (MwFiles *files, const char *path, const MwPictureHints *hints);

/* @text is a recipe or a map. */
void mw_files_paste (MwFiles *files, const char *text);

/* Saves the latest step of @lineage over its document, which must be as it was opened or last
 * saved unless you @insist. False if the step has no document, and so needs a name. */
bool mw_files_save (MwFiles *files, guint lineage, bool insist);

/* The same to a file that the user has chosen, which becomes the step's document. A name that ends
 * in another format's extension gets a copy in that format instead. */
void mw_files_save_as (MwFiles *files, guint lineage, const char *path);

/* For when the user cannot be asked: saves a copy of all unsaved work in the data folder. */
void mw_files_rescue (MwFiles *files);

bool mw_files_opening (const MwFiles *files);
bool mw_files_saving (const MwFiles *files);

/* What books share with documents. The caller frees the strings. */

/* Differs for every version of a file. NULL if there is none. */
char *mw_file_stamp (const char *path);

/* Fails with G_IO_ERROR_WRONG_ETAG unless the file has @stamp or is gone. */
bool mw_file_check_stamp (const char *path, const char *stamp, GError **error);

/* A new name in the folder for unsaved work, which it makes. */
char *mw_rescue_path (const char *stem, const char *extension);
