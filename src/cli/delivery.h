/* The files that one command writes. Every map, name and limit is checked before the first file is
 * replaced. Only the designs are kept meanwhile, so each map of several is made twice. Standard
 * output has nothing to lose, and gets each map as it comes. */
#pragma once

#include "cli/output.h"
#include "cli/source.h"

typedef struct {
  const MwSource *source;
  MwOutput output;
  MwMap *told; /* or NULL: the map of the source's design, whose notice has been printed */

  /*< private >*/
  GArray *files;
  GHashTable *names; /* where their paths lead */
  MwMap *last;       /* of the last file */
  guint heeded;      /* the MW_OPTION_BITs that have suited some map */
  guint64 written;
} MwDelivery;

void mw_delivery_clear (MwDelivery *delivery);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwDelivery, mw_delivery_clear)

/* Whether the file name differs from one map of a series to the next. */
bool mw_delivery_names_each (const MwDelivery *delivery);

/* Checks the map of @design, or all its floors if the file name has {level}. @number is for {n}. */
bool mw_delivery_add (MwDelivery *delivery, MwDesign *design, const char *number, GError **error);

/* Writes all that were added. */
bool mw_delivery_finish (MwDelivery *delivery, GError **error);
