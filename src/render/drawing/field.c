#include "render/drawing/field.h"

MwField
mw_field_new (const MwMap *map, double spacing)
{
  int columns = (int) (map->width / spacing) + 4, rows = (int) (map->height / spacing) + 4;
  size_t size = (size_t) columns * rows;
  return (MwField){ columns, rows, spacing, g_new0 (MwVec, size), g_new0 (float, size) };
}

void
mw_field_clear (MwField *field)
{
  g_free (field->moves);
  g_free (field->weights);
}

/* The four samples round @point, and the share of each. One ring of samples lies beyond the map. */
static inline void
find_samples (const MwField *field, MwVec point, int samples[4], double shares[4])
{
  double x = CLAMP ((creal (point) - 0.5) / field->spacing + 1, 0, field->columns - 2);
  double y = CLAMP ((cimag (point) - 0.5) / field->spacing + 1, 0, field->rows - 2);
  for (int k = 0; k < 4; k++) {
    samples[k] = ((int) y + k / 2) * field->columns + (int) x + k % 2;
    shares[k] = (k % 2 ? x - (int) x : 1 - x + (int) x) * (k / 2 ? y - (int) y : 1 - y + (int) y);
  }
}

void
mw_field_pin (MwField *field, MwVec point, MwVec move)
{
  int samples[4];
  double shares[4];
  find_samples (field, point, samples, shares);
  for (int k = 0; k < 4; k++) {
    field->moves[samples[k]] += move * shares[k];
    field->weights[samples[k]] += (float) shares[k];
  }
}

/* A sample without a pin takes the mean of its neighbours. */
void
mw_field_relax (MwField *field, int rounds)
{
  MwVec *moves = field->moves;
  int columns = field->columns, size = columns * field->rows;
  for (int i = 0; i < size; i++)
    if (field->weights[i] > 0)
      moves[i] /= field->weights[i];
  for (int round = 0; round < 2 * rounds; round++)
    for (int row = 0; row < field->rows; row++)
      for (int column = (row + round) % 2; column < columns; column += 2) {
        int i = row * columns + column;
        if (field->weights[i] == 0)
          moves[i] = (moves[i - (column > 0)] + moves[i + (column + 1 < columns)]
                      + moves[row ? i - columns : i] + moves[i + columns < size ? i + columns : i])
                     * 0.25;
      }
}

void
mw_field_nudge (MwField *field, MwVec point, MwVec move)
{
  int samples[4];
  double shares[4], squares = 0;
  MwVec lacking = move - mw_field_at (field, point);
  find_samples (field, point, samples, shares);
  for (int k = 0; k < 4; k++)
    squares += shares[k] * shares[k];
  for (int k = 0; k < 4; k++)
    field->moves[samples[k]] += lacking * shares[k] / squares;
}

MwVec
mw_field_at (const MwField *field, MwVec point)
{
  int samples[4];
  double shares[4];
  MwVec move = 0;
  if (!field->moves)
    return move;
  find_samples (field, point, samples, shares);
  for (int k = 0; k < 4; k++)
    move += field->moves[samples[k]] * shares[k];
  return move;
}
