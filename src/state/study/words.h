/* The figures and sentences of the Study page, translated. The caller frees each. */
#pragma once

#include "state/study/study.h"
#include "state/study/tuning.h"

/* A metric or a mean of one, with as many decimals as its size deserves. */
char *mw_words_number (double value);

/* The same, but a solution that does not exist is called so. */
char *mw_words_metric (MwMetric metric, double value);

/* "mean 412 ± 80", or NULL while @sample is empty. */
char *mw_words_mean (const MwSample *sample, MwMetric metric);

/* "Forward 75% → 79%, Braid 0% → 21%", or NULL for the same setting. */
char *mw_words_changes (const MwRecipe *from, const MwRecipe *to);

/* What the study is doing, or why it is not. */
char *mw_words_status (MwStudy *study);

/* What would help after a miss, a line for each remedy. */
char *mw_words_advice (const MwTuningResult *result);

/* A line for the moved sliders, one for each target, and one for the seeds that judged them. */
char *mw_words_report (const MwTuningResult *result);
