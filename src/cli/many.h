/* What the commands that make many maps share: --seeds, --jobs, targets and a line of progress. */
#pragma once

#include "cli/arguments.h"
#include "tune/batch.h"
#include "tune/targets.h"

typedef struct {
  bool given;
  guint64 first, last;
} MwSeeds;

/* Reads --seeds, and refuses it beside --seed. */
bool mw_many_take_seeds (MwSeeds *seeds, MwArguments *arguments, GError **error);

/* Reads --jobs into an otherwise empty @options. */
bool mw_many_take_jobs (MwWorkOptions *options, MwArguments *arguments, GError **error);
void mw_many_help_jobs (GString *text);

/* Reads every --@flag METRIC=RANGE. */
bool mw_many_take_targets (MwTargets *targets, MwArguments *arguments, const char *flag,
                           GError **error);
void mw_many_help_metrics (GString *text);

/* Shows the progress of @options until it is freed. NULL unless standard error is a terminal. */
typedef struct MwTicker MwTicker;
MwTicker *mw_ticker_new (MwWorkOptions *options);
void mw_ticker_free (MwTicker *ticker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTicker, mw_ticker_free)
