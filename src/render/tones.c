/* Walls can show only a narrow range of greys, so the picture is made to use all of it. Each sample
 * first moves away from the mean of its surroundings, which brings out eyes and edges. Then the
 * darkest and the lightest 2% become black and white, and the rest are spread between them.
 */
#include "render/tones.h"

#include <math.h>

enum { LEVELS = 512, LIFT_PERCENT = 50, CUT_PERCENT = 2, LEAST_RANGE = LEVELS / 16 };

/* Black lines look darker than the grey that they average to, and greys look flatter. */
enum { USUAL_BRIGHTNESS = 18, USUAL_CONTRAST = 10 };

struct MwTones {
  MwPhotoSamples *samples; /* each is a level, from 0 for the darkest that the lift can give */
  float darkness[LEVELS];
};

MwTones *
mw_tones_new (const MwMap *map, int brightness, int contrast)
{
  int cell = (int) lround (mw_map_pitch (map)), counts[LEVELS] = { 0 };
  g_autofree MwPhotoSamples *around =
    mw_photo_sample (map->photo, map->width, map->height, MAX (map->width, map->height) / 5);
  MwTones *tones = g_new (MwTones, 1);
  tones->samples = mw_photo_sample (map->photo, map->width, map->height, cell);
  int count = around->columns * around->rows, *values = tones->samples->values;
  for (int i = 0; i < count; i++) {
    int lifted = 100 * values[i] + LIFT_PERCENT * (values[i] - around->values[i] + MW_SAMPLE_WHITE);
    values[i] = lifted * (LEVELS - 1) / ((100 + 2 * LIFT_PERCENT) * MW_SAMPLE_WHITE);
    counts[values[i]]++;
  }

  int black = 0, white = LEVELS - 1, cut = count * CUT_PERCENT / 100;
  for (int below = counts[black]; below <= cut; below += counts[black])
    black++;
  for (int above = counts[white]; above <= cut; above += counts[white])
    white--;
  double gain = exp2 ((contrast + USUAL_CONTRAST) / 60.0) / MAX (white - black, LEAST_RANGE);
  double gamma = exp2 (-(brightness + USUAL_BRIGHTNESS) / 60.0);
  for (int level = 0; level < LEVELS; level++) {
    double light = 0.5 + (level - (black + white) / 2.0) * gain;
    tones->darkness[level] = (float) (1 - pow (CLAMP (light, 0, 1), gamma));
  }
  return tones;
}

void
mw_tones_free (MwTones *tones)
{
  g_free (tones->samples);
  g_free (tones);
}

double
mw_tones_at (const MwTones *tones, MwMapPoint point)
{
  const MwPhotoSamples *samples = tones->samples;
  double x = CLAMP (point.x / samples->step - 0.5, 0, samples->columns - 1),
         y = CLAMP (point.y / samples->step - 0.5, 0, samples->rows - 1);
  int column = (int) x, row = (int) y, right = x > column, below = y > row ? samples->columns : 0;
  const int *at = samples->values + row * samples->columns + column;
  double top = at[0] + (x - column) * (at[right] - at[0]),
         bottom = at[below] + (x - column) * (at[below + right] - at[below]);
  return tones->darkness[(int) (top + (y - row) * (bottom - top))];
}
