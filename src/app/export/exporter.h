/* Writes a map to a file or to the clipboard in the background, and says so in a toast. */
#pragma once

#include "formats/format.h"
#include "state/jobs.h"

#include <gtk/gtk.h>

typedef struct {
  MwJobs *jobs; /* for its progress, and to cancel */
  GtkWidget *owner;
  void (*done) (void *owner, const char *path, const GError *error);
} MwExporter;

/* Adds to the warnings those findings of @map that the format has not told already. */
void mw_export_warn_of_findings (const MwExport *export, const MwMap *map);

/* @done hears how each export ended, unless it was cancelled; a failure is its to show. */
MwExporter *mw_exporter_new (GtkWidget *owner,
                             void (*done) (void *owner, const char *path, const GError *error));

/* Cancels what is under way. */
void mw_exporter_free (MwExporter *exporter);

/* To @path, or for NULL to the clipboard, unless something else is copied meanwhile. */
void mw_exporter_start (MwExporter *exporter, const MwFormat *format, MwMap *map,
                        const MwExport *export, const char *path);
