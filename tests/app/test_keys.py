"""Where the keys go after typing, and what they do under other keyboard layouts."""

import string
import unittest

from harness import WindowTest, run
from screen import STEPS, rows_of, wait_for_map, way_out

RECIPE = "backtracker,seed=7,width=21,height=15"

# The X key codes of the three rows of letter keys, by what a layout has on them.
CODES = [*range(24, 34), *range(38, 48), *range(52, 62)]
US = dict(zip("qwertyuiopasdfghjkl;zxcvbnm,./", CODES, strict=True))
DVORAK = dict(zip("',.pyfgcrlaoeuidhtns;qjkxbmwvz", CODES, strict=True))
COLEMAK = dict(zip("qwfpgjluy;arstdhneiozxcvbkm,./", CODES, strict=True))


class Typing(WindowTest):
    def test_the_arrows_walk_after_enter(self):
        app = self.start("walker,seed=7,width=21,height=15")
        for field, text, part in (
            ("Width value", "25", "width=25"),
            ("Height value", "17", "height=17"),
            ("Height value", "17", "height=17"),
            ("Seed", "12", "seed=12"),
        ):
            app.click(app.find(field, "text"))
            app.type(text)
            recipe = app.recipe()
            self.assertIn(part, recipe)
            wait_for_map(app, rows_of(recipe))
            app.keys(*way_out(rows_of(recipe))[:2])
            app.label("2 moves")
            app.keys("Down", "Down", "Down", "Down", "r")
            app.label("Arrow keys walk")
            self.assertEqual(app.recipe(), recipe)

    def test_a_refused_value_keeps_the_keys(self):
        app = self.start(RECIPE)
        for field in ("Width value", "Seed"):
            app.click(app.find(field, "text"))
            app.type("many")
            app.label("many")
            app.type("23")
        wait_for_map(app, rows_of("backtracker,seed=23,width=23,height=15"))

    def test_arrows_pass_over_the_link_without_toggling_it(self):
        app = self.start("walker,seed=7,width=21,height=15")
        app.click(app.find("More Settings"))
        link = app.find("Link left and right", "check box")
        before = app.recipe()
        for key in STEPS:
            app.click(app.find("Count value", "text"))
            app.wait(lambda: app.keys("Tab") or self.has(app, link, "FOCUSED"), "the link's focus")
            app.keys(key, "Escape")
            self.assertEqual(app.recipe(), before)
            self.assertTrue(self.has(app, link, "CHECKED"), key)

    @staticmethod
    def has(app, widget, state):
        app.recipe()  # the program has then dealt with the keys before
        return widget.getState().contains(getattr(app.atspi, f"STATE_{state}"))


class Layouts(WindowTest):
    """Keys are pressed by their codes, as fingers do: xdotool would make up a missing letter."""

    def begin(self, letters, *layout):
        self.app, self.letters = self.start(RECIPE, leaks=False), letters
        self.app.keys("Escape")  # xdotool's keyboard takes a layout only once it has been used
        self.addCleanup(run, "setxkbmap", "us", "-variant", "")
        run("setxkbmap", *layout)
        return self.app

    def code(self, chord):
        *held, key = chord.split("+")
        return "+".join([*held, str(self.letters[key]) if key in string.ascii_lowercase else key])

    def press(self, *chords):
        self.app.keys(*map(self.code, chords))

    def use_the_letters(self):
        app, rows = self.app, rows_of(RECIPE)
        first = app.copy(self.code("ctrl+c")).decode()
        self.assertEqual(rows_of(first), rows)
        self.press("n")
        second = app.copy(self.code("ctrl+c")).decode()
        wait_for_map(app, rows_of(second))
        self.press("ctrl+z")
        wait_for_map(app, rows)
        self.press("ctrl+shift+z")
        wait_for_map(app, rows_of(second))
        app.set_clipboard(first)
        self.press("ctrl+v")
        wait_for_map(app, rows)
        self.assertEqual(app.copy(self.code("ctrl+shift+t")).decode().split(), rows)
        self.press(*way_out(rows)[:2])
        app.label("2 moves")
        self.press("r")
        app.label("Arrow keys walk")

        self.press("alt+3")
        for key, view in (("p", "First person"), ("f", "Fog"), ("m", "Whole map")):
            self.press(key)
            app.find(lambda name, view=view: name.startswith(view), "image")
        self.press("i")
        app.find("10", "label")
        self.press("o")
        app.label("no score")
        origin = app.find("Backtracker, seed 7", "label")
        self.press("n")
        app.wait(lambda: origin.name != "Backtracker, seed 7", "the next maze")

    def walk_by_position(self, keys):
        codes = dict(zip(STEPS, (US[key] for key in keys), strict=True))
        way = way_out(rows_of(RECIPE))
        self.app.keys(*(codes[step] for step in way))
        self.app.label(f"Solved in {len(way)} moves")
        self.press("r")

    def test_dvorak(self):
        self.begin(DVORAK, "us", "-variant", "dvorak")
        self.walk_by_position("wdsa")
        self.use_the_letters()

    def test_colemak(self):
        self.begin(COLEMAK, "us", "-variant", "colemak")
        self.use_the_letters()

    def test_russian_alone(self):
        self.begin(US, "ru")
        self.walk_by_position("wdsa")
        self.use_the_letters()

    def test_russian_beside_us(self):
        self.begin(US, "ru,us")
        self.walk_by_position("kljh")
        self.use_the_letters()

    def test_russian_beside_dvorak(self):
        self.begin(DVORAK, "ru,us", "-variant", ",dvorak")
        self.use_the_letters()


if __name__ == "__main__":
    unittest.main()
