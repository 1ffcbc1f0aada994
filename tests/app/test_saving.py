"""No work is lost: what Ctrl+S may replace, and what closing waits for and asks about."""

import json
import signal
import unittest

from harness import PATIENCE, WindowTest, cli
from PIL import Image
from screen import export, rows_of, wait_for_map
from test_files import RECIPE, TYPED, choose, titled

OTHER = "backtracker,seed=8,width=25,height=15"
LARGE = "backtracker,seed=1,width=3001,height=3001"


def recipe_in(path):
    return json.loads(path.read_text())["recipe"]


def press(app, title, button):
    app.focus(title)
    app.click(app.find(lambda name: name.replace("_", "").startswith(button), "push button"))


class Saving(WindowTest):
    def document(self, name, recipe):
        cli("generate", recipe, "-o", self.home / name)
        return self.home / name

    def open(self, path):
        return self.start(path.name, title=titled(path.name), leaks=False)  # the chooser leaks

    def assert_asks_for_a_name(self, app):
        app.keys("ctrl+s")
        press(app, "Save As", "Cancel")

    def assert_ends(self, app):
        self.assertEqual(app.process.wait(PATIENCE), 0)

    def test_undo_takes_the_file_back_with_the_map(self):
        first, second = self.document("a.maze", RECIPE), self.document("b.maze", OTHER)
        before = second.read_bytes()
        app = self.open(first)
        app.keys("ctrl+o")
        choose(app, "Open a Map", second)
        app.focus(titled("b.maze"))
        app.keys("ctrl+z", "ctrl+s")
        app.focus(titled("a.maze"))
        app.label("Wrote “a.maze”")
        app.keys("ctrl+z")
        app.focus()
        self.assert_asks_for_a_name(app)
        self.assertEqual(second.read_bytes(), before)
        self.assertEqual(rows_of(recipe_in(first)), rows_of(RECIPE))

    def test_a_pasted_recipe_does_not_take_the_file(self):
        app = self.open(self.document("a.maze", RECIPE))
        app.set_clipboard(OTHER)
        app.keys("ctrl+v")
        app.focus()
        self.assert_asks_for_a_name(app)

    def test_a_document_that_is_still_being_made_keeps_its_map(self):
        path = self.document("large.maze", LARGE)
        before = path.read_bytes()
        app = self.start(RECIPE, leaks=False)
        app.keys("ctrl+o")
        choose(app, "Open a Map", path)
        app.focus(titled(path.name))
        app.keys("ctrl+s")
        app.label("Wrote “large.maze”")
        self.assertTrue(path.read_bytes() == before)

    def test_a_foreign_grid_is_left_alone_and_a_png_name_gets_a_png(self):
        path = self.home / "grid.json"
        path.write_text("[" + ",\n".join(str([int(t == "#") for t in row]) for row in TYPED) + "]")
        before = path.read_bytes()
        app = self.open(path)
        app.keys("ctrl+s")
        choose(app, "Save As", self.home / "pic.png")
        app.wait((self.home / "pic.png").exists, "the picture")
        self.assertEqual((self.home / "pic.png").read_bytes()[:4], b"\x89PNG")
        self.assertEqual(path.read_bytes(), before)

    def test_an_export_says_that_it_kept_a_painted_tileset(self):
        cli("generate", RECIPE, "-o", self.home / "level.tmx")
        (tileset,) = self.home.glob("level*.png")
        Image.new("RGB", Image.open(tileset).size, "red").save(tileset)
        painted = tileset.read_bytes()
        (self.home / "level.tmx").unlink()
        app = self.start(RECIPE, leaks=False)
        export(app, self.home / "level.tmx")
        app.focus()
        app.label("your own painting")
        self.assertEqual(tileset.read_bytes(), painted)

    def test_closing_waits_for_a_save(self):
        path = self.document("large.maze", LARGE)
        app = self.open(path)
        app.keys("n", "ctrl+s", "ctrl+q")
        self.assert_ends(app)
        self.assertNotIn("seed=1,", recipe_in(path))

    def test_ending_waits_for_an_export(self):
        app = self.start(LARGE, leaks=False)
        app.keys("ctrl+e")
        app.focus("Export")
        app.click(app.find("Scale value"))
        app.type("12")
        press(app, "Export", "Export…")
        choose(app, "Export As", self.home / "large.png")
        app.focus("Export")
        app.find(lambda name: True, "progress bar")
        app.close()
        self.assertTrue((self.home / "large.png").read_bytes().endswith(b"IEND\xaeB`\x82"))

    def test_a_file_changed_on_disk_is_replaced_only_after_a_question(self):
        path = self.document("a.maze", RECIPE)
        app = self.open(path)
        theirs = self.document("a.maze", OTHER).read_bytes()
        app.keys("ctrl+s")
        press(app, "Replace the Changed File?", "Cancel")
        app.focus(titled(path.name))
        self.assertEqual(path.read_bytes(), theirs)
        app.keys("ctrl+s")
        press(app, "Replace the Changed File?", "Replace")
        app.wait(lambda: rows_of(recipe_in(path)) == rows_of(RECIPE), "the file to be replaced")

    def test_closing_asks_about_a_changed_document(self):
        path = self.document("a.maze", RECIPE)
        app = self.open(path)
        app.keys("n")
        app.focus("• " + titled(path.name))
        app.label("• a.maze")
        changed = app.recipe()
        app.keys("ctrl+q")
        press(app, "Save Before Closing?", "Cancel")
        app.focus("• " + titled(path.name))
        app.keys("ctrl+q")
        press(app, "Save Before Closing?", "Save")
        self.assert_ends(app)
        self.assertEqual(recipe_in(path), changed)

    def paste_a_map(self):
        app = self.start(RECIPE, leaks=False)
        app.set_clipboard("\n".join(TYPED))
        app.keys("ctrl+v")
        app.focus("• " + titled("Pasted map"))
        return app

    def test_closing_asks_about_a_pasted_map_but_not_about_plain_tuning(self):
        app = self.paste_a_map()
        app.keys("ctrl+q")
        press(app, "Save Before Closing?", "Discard")
        self.assert_ends(app)
        app = self.start()
        app.keys("n", "ctrl+q")
        self.assert_ends(app)

    def test_a_hangup_keeps_the_recipe_and_a_pasted_map(self):
        app = self.paste_a_map()
        app.process.send_signal(signal.SIGHUP)
        self.assert_ends(app)
        app = self.start()
        wait_for_map(app, rows_of(RECIPE))
        app.keys("alt+r")
        app.focus("• " + titled("Pasted map"))
        wait_for_map(app, TYPED)

    def test_two_copies_share_the_recent_files(self):
        one = self.open(self.document("a.maze", RECIPE))
        two = self.open(self.document("b.maze", OTHER))
        one.focus(titled("a.maze"))
        one.keys("ctrl+o")
        choose(one, "Open a Map", self.document("c.maze", RECIPE))
        one.focus(titled("c.maze"))
        one.close()
        two.close()
        app = self.start()
        app.click(app.find("Recent Files", "push button"))
        for name in "abc":
            app.find(f"{name}.maze")


if __name__ == "__main__":
    unittest.main()
