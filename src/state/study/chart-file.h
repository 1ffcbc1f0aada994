/* A chart as a file: a picture on its own ground, or its bins as CSV. */
#pragma once

#include "views/chart/chart.h"

typedef enum { MW_CHART_PNG, MW_CHART_SVG, MW_CHART_CSV } MwChartFormat;

/* By the extension of @path: .png, .svg or .csv. */
bool mw_chart_format_for_path (const char *path, MwChartFormat *format, GError **error);

/* A picture is laid out at @width × @height, and a PNG has twice as many pixels each way. */
GBytes *mw_chart_to_bytes (const MwChart *chart, MwChartFormat format, int width, int height,
                           GError **error);
