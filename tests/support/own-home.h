/* Tests that write a user's files. G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks inside
 * GLib. */
#pragma once

#include <glib.h>

/* Adds a test that runs in an empty temporary folder, which is also its home. */
void add_test_at_home (const char *path, GTestFunc run);
