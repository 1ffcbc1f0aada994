#include "core/memory.h"

#include <sys/mman.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { LARGE_BLOCK = 256 << 10, LEAST_SPARE = 4 << 20, MOST_SPARE = 32 << 20 };

/* Faulting in a large block 4 KB at a time costs as much as carving a maze in it. */
static void
prefer_huge_pages (G_GNUC_UNUSED char *memory, G_GNUC_UNUSED size_t bytes)
{
#ifdef MADV_HUGEPAGE
  enum { HUGE_PAGE = 2 << 20 };
  size_t skipped = -(guintptr) memory % HUGE_PAGE;
  if (bytes >= skipped + HUGE_PAGE)
    madvise (memory + skipped, (bytes - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
}

bool
mw_has_spare_memory (size_t block)
{
  size_t spare = LEAST_SPARE + 8 * MIN (block, MOST_SPARE / 8);
  void *probe = mmap (NULL, spare, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return probe != MAP_FAILED && munmap (probe, spare) == 0;
}

static void *
checked (void *memory, size_t bytes, GError **error)
{
  if (memory && bytes >= LARGE_BLOCK && !mw_has_spare_memory (bytes))
    g_clear_pointer (&memory, g_free);
  if (memory)
    prefer_huge_pages (memory, bytes);
  else {
    g_autofree char *amount = g_format_size (bytes);
    mw_fail (error, MW_ERROR_MEMORY,
             _ ("There is not enough memory for this map (%s more is needed). Try a smaller size."),
             amount);
  }
  return memory;
}

void
mw_keep_freed_memory (void)
{
#ifdef M_TRIM_THRESHOLD
  mallopt (M_MMAP_THRESHOLD, 32 << 20);
  mallopt (M_TRIM_THRESHOLD, 64 << 20);
#endif
}

void *
mw_alloc (size_t count, size_t size, GError **error)
{
  return checked (g_try_malloc0_n (MAX (count, 1), size), count * size, error);
}

void *
mw_alloc_raw (size_t count, size_t size, GError **error)
{
  return checked (g_try_malloc_n (MAX (count, 1), size), count * size, error);
}
