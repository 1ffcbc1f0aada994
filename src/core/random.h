/* Random streams and position hashes. They are ours, and integers only, so that a seed gives the
 * same map on every machine: changing anything here changes every stored recipe's map.
 * The stream is SplitMix64 (Steele, Lea and Flood).
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define MW_GOLDEN_GAMMA G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

typedef struct {
  guint64 state;
} MwRandom;

static inline guint64
mw_mix (guint64 z)
{
  z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return z ^ (z >> 31);
}

/* The stream of @seed for the pass @name. Streams of different names are unrelated. */
MwRandom mw_random_stream (guint64 seed, const char *name);

/* The @n-th number of @random, which does not advance. Use it where a decision must depend on
 * its place alone, and not on how many were taken before it. */
static inline guint64
mw_random_at (const MwRandom *random, guint64 n)
{
  return mw_mix (random->state + n * MW_GOLDEN_GAMMA);
}

static inline guint64
mw_random_next (MwRandom *random)
{
  return mw_mix (random->state += MW_GOLDEN_GAMMA);
}

/* 0 to @count - 1, from the top 32 of @bits. */
static inline int
mw_scale_bits (guint64 bits, int count)
{
  return (int) (((bits >> 32) * (guint32) count) >> 32);
}

/* 0 to @count - 1. */
static inline int
mw_random_below (MwRandom *random, int count)
{
  return mw_scale_bits (mw_random_next (random), count);
}

/* @low to @high, both included. */
static inline int
mw_random_between (MwRandom *random, int low, int high)
{
  return low + mw_random_below (random, high - low + 1);
}

static inline bool
mw_random_percent (MwRandom *random, int chance)
{
  return mw_random_below (random, 100) < chance;
}

void mw_random_shuffle (MwRandom *random, gint32 *items, int count);
