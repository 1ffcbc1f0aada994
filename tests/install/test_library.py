"""The installed library: what it exports and needs, and the manual's example."""

import os
import re
import shlex
import unittest

from installed import CLI, OPTIONS, ROOT, SOURCE, folder, run, scratch

LIBRARY = folder("libdir") / "libmazewright.so"
HEADER = (folder("includedir") / "mazewright.h").read_text()
MANUAL = (SOURCE / "docs/library.md").read_text(encoding="utf-8")


def block(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def symbols(which):
    return {line.split()[-1].split("@")[0] for line in run("nm", "-D", which, LIBRARY).splitlines()}


class Library(unittest.TestCase):
    def test_exports_its_header_and_nothing_else(self):
        declared = set(re.findall(r"\b(mazewright_\w+) \(", HEADER))
        self.assertIn("mazewright_map_new", declared)
        self.assertEqual(symbols("--defined-only"), declared)
        for name in declared:
            self.assertIn(f"`{name.removeprefix('mazewright_')}`", MANUAL)

    def test_needs_no_toolkit(self):
        self.assertEqual(re.findall(r"#include (.*)", HEADER), ["<stddef.h>"])
        self.assertIn("soname: [libmazewright.so.1]", run("readelf", "-d", LIBRARY))
        needed = run("ldd", LIBRARY)
        self.assertIn("libglib", needed)
        self.assertNotRegex(needed, "lib(gtk|gdk|adwaita|cairo|pango|png|json)")

    def test_calls_nothing_that_concerns_the_whole_process(self):
        used = symbols("--undefined-only")
        self.assertIn("g_free", used)
        unwanted = "locale|textdomain|signal|sigaction|mallopt|setenv|thread_(create|new)|^(g_print|exit$)"
        self.assertEqual([name for name in used if re.search(unwanted, name)], [])

    def compile(self, source, language, standard):
        home = scratch()
        (home / "example.c").write_text(source + "\n")
        flags = run(
            *("pkg-config", "--cflags", "--libs", "mazewright"),
            PKG_CONFIG_LIBDIR=folder("libdir") / "pkgconfig",  # GLib's files are out of sight
            PKG_CONFIG_SYSROOT_DIR=ROOT,
        )
        compiler, flags = shlex.split(os.environ["CC"]), shlex.split(flags)
        run(
            *compiler,
            *("-x", language, "-std=" + standard, "-c", "example.c"),
            *("-Wall", "-Wextra", "-Wconversion", "-pedantic", "-Werror"),
            *(flag for flag in flags if flag.startswith("-I")),
            cwd=home,
        )
        if OPTIONS["b_sanitize"] != "none":  # a sanitized library needs the runtime in its program
            flags.append("-fsanitize=" + OPTIONS["b_sanitize"])
        run(*compiler, "example.o", "-o", "example", *flags, f"-Wl,-rpath,{folder('libdir')}", cwd=home)
        return home / "example"

    def test_example_and_macros_in_c_and_cpp(self):
        macros = """
            int dig (unsigned char *buffer, int width, int x, size_t y) {
              MAZEWRIGHT_BYTES_SET (buffer, width, x + 1, y);
              MAZEWRIGHT_BITS_SET (buffer, width, x + 1, y);
              return MAZEWRIGHT_BYTES_TEST (buffer, width, x, y) && MAZEWRIGHT_BITS_TEST (buffer, width, y, x);
            }
        """
        for language, standard in ("c", "c99"), ("c++", "c++11"):
            with self.subTest(language):
                example = self.compile(block("c") + macros, language, standard)
                self.assertEqual(run(example), block("text"))
                recipe = "dungeon,seed=3,special-rooms=100"
                expected = run(CLI, "generate", recipe) + run(CLI, "solve", recipe).split()[0]
                self.assertEqual(run(example, recipe), expected + " steps\n")
                self.assertIn("Did you mean", run(example, "walkr", status=1))
