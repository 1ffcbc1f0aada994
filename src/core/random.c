#include "core/random.h"

MwRandom
mw_random_stream (guint64 seed, const char *name)
{
  guint64 state = mw_mix (seed + MW_GOLDEN_GAMMA);
  for (; *name; name++)
    state = mw_mix (state + MW_GOLDEN_GAMMA + (guchar) *name);
  return (MwRandom){ state };
}

void
mw_random_shuffle (MwRandom *random, gint32 *items, int count)
{
  for (int i = count - 1; i > 0; i--) {
    int other = mw_random_below (random, i + 1);
    gint32 item = items[i];
    items[i] = items[other];
    items[other] = item;
  }
}
