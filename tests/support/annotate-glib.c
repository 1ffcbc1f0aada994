/* GLib's locks are futexes in a library that is not instrumented, so ThreadSanitizer sees none of
 * the order that they give. These wrappers, which take the place of GLib's own functions in a
 * sanitized test, tell it. */
#include <dlfcn.h>
#include <glib.h>
#include <sanitizer/tsan_interface.h>

#define REAL(name) ((__typeof__ (&(name))) find (&real, #name))

__attribute__ ((no_sanitize ("thread"))) static void *
find (void **kept, const char *name)
{
  if (!*kept)
    *kept = dlsym (RTLD_NEXT, name);
  return *kept;
}

void
g_mutex_lock (GMutex *mutex)
{
  static void *real;
  REAL (g_mutex_lock) (mutex);
  __tsan_acquire (mutex);
}

void
g_mutex_unlock (GMutex *mutex)
{
  static void *real;
  __tsan_release (mutex);
  REAL (g_mutex_unlock) (mutex);
}

void
g_cond_wait (GCond *cond, GMutex *mutex)
{
  static void *real;
  __tsan_release (mutex);
  REAL (g_cond_wait) (cond, mutex);
  __tsan_acquire (mutex);
}

gboolean (g_once_init_enter) (volatile void *location)
{
  static void *real;
  gboolean first = REAL (g_once_init_enter) (location);
  __tsan_acquire ((void *) location);
  return first;
}

void (g_once_init_leave) (volatile void *location, gsize result)
{
  static void *real;
  __tsan_release ((void *) location);
  REAL (g_once_init_leave) (location, result);
}

/* Nor can it see the atomics by which GLib and fontconfig publish memory of their own. */
const char *
__tsan_default_options (void) /* NOLINT: the sanitizer chose the name */
{
  return "ignore_noninstrumented_modules=1";
}
