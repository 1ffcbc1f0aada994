"""The template is complete, and the installed programs show a translation made from it."""

import gettext
import re
import unittest
from pathlib import Path

from installed import APP, CLI, SOURCE, folder, run, scratch

C_UTF8 = Path("/usr/lib/locale/C.utf8")


class Translation(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        """Installs the language xx, which is English in «these marks»."""
        home = scratch()
        template, english, marked = home / "template.pot", home / "en.po", home / "xx.po"
        cls.warnings = run(SOURCE / "data/po/extract", template)
        cls.template = template.read_text(encoding="utf-8")
        run("msginit", "--no-translator", "--no-wrap", "-l", "en", "-i", template, "-o", english)
        header, entries = english.read_text(encoding="utf-8").split("\n\n", 1)
        entries = re.sub(r'^(msgstr\S* ")(.*?)((?:\\n)?")$(?!\n")', r"\1«\2»\3", entries, flags=re.MULTILINE | re.DOTALL)
        marked.write_text(f"{header}\n\n{entries}", encoding="utf-8")
        cls.catalogue = folder("localedir") / "xx/LC_MESSAGES/mazewright.mo"
        cls.catalogue.parent.mkdir(parents=True)
        run("msgfmt", "--check-format", marked, "-o", cls.catalogue)
        (home / "xx.utf8").symlink_to(C_UTF8)
        cls.locale = {"LOCPATH": home, "LANG": "C", "LC_MESSAGES": "xx.utf8"}

    def test_every_source_with_a_marked_string_is_read(self):
        self.assertEqual(self.warnings, "")
        read = set(" ".join(re.findall(r"^#: (.*)", self.template, re.MULTILINE)).split())
        marked = {
            path.relative_to(SOURCE).as_posix()
            for pattern in ("src/**/*.[ch]", "ui/**/*.ui", "data/*.ini")
            for path in SOURCE.glob(pattern)
            if re.search(r'\b[NC]*_ \("|translatable="yes"|\nName=', path.read_text(encoding="utf-8"))
        }
        self.assertGreater(len(marked), 50)
        self.assertEqual(marked - read, set())

    def test_each_kind_of_string_is_there(self):
        with self.catalogue.open("rb") as file:
            catalogue = gettext.GNUTranslations(file)
        choices = re.findall(r'"choices" : \[([^]]*)', run(CLI, "list", "--json"))
        kinds = re.findall(r'"height": \d+, "kind": "(.*?)"', run(CLI, "generate", "dungeon,seed=1,special-rooms=70", "--format=json"))
        self.assertTrue(choices and kinds)
        shown = set(re.findall(r"[\w-]+", " ".join(choices))) - {"on", "off"} | set(kinds)
        others = {"Presets", "rat", "Maze Designer", "Mazewright document", "Walk a map from above or from inside"}
        for text in shown | others:
            self.assertEqual(catalogue.gettext(text), f"«{text}»")

    @unittest.skipUnless(C_UTF8.exists(), "there is no locale to lend its files to xx")
    def test_the_programs_speak_it(self):
        """The tool's character set is ASCII here, so its marks show that the domain is bound to UTF-8."""
        listing = run(CLI, "list", **self.locale)
        for text in "«Generators»", "«The walker at its defaults»", "«Light paths»":
            self.assertIn(text, listing)
        self.assertIn("«Unknown «generator» “x”.", run(CLI, "stats", "x", status=2, **self.locale))
        self.assertIn("«Show the version»", run(APP, "--help", **self.locale, LC_CTYPE="xx.utf8"))
        for words in ("generate", "dungeon,seed=1", "--format=json"), ("list", "--json"):
            self.assertEqual(run(CLI, *words, **self.locale), run(CLI, *words))
