"""What a screen reader is told, and what can be done without a pointer."""

import re
import unittest

from harness import WindowTest
from screen import STEPS, canvas, canvas_box, locate, rows_of, way_out

MAZE = "backtracker,seed=7,width=11,height=9"
COMPASS = dict(zip(STEPS, ("north", "east", "south", "west")))
CONTROLS = {
    "check box",
    "combo box",
    "level bar",
    "page tab",
    "progress bar",
    "push button",
    "radio button",
    "slider",
    "spin button",
    "text",
    "toggle button",
}


def is_true_name(name):
    """Not empty, not a class of the toolkit's, with no mnemonic's mark, and not said twice."""
    return bool(name) and not re.search(r"\b(Gtk|Adw|Mw)[A-Z]|_|^(.+) \2$", name)


class Focus:
    """Follows the focus as a screen reader does."""

    def __init__(self, test, app):
        self.app, self.heard = app, []
        listener = (self.hear, "object:state-changed:focused")
        app.atspi.Registry.registerEventListener(*listener)
        test.addCleanup(app.atspi.Registry.deregisterEventListener, *listener)

    def hear(self, event):
        if event.detail1:
            self.heard.append(event.source)

    def press(self, key):
        """Returns the widget that the key moves the focus to."""
        self.app.wait(lambda: True, "earlier events")
        self.heard.clear()
        self.app.keys(key)
        return self.app.wait(lambda: self.heard, f"{key} to move the focus")[-1]

    def round(self):
        """The names of Tab's stops, until it is back at the first."""
        stops = {}
        while (stop := self.press("Tab")).path not in stops:
            stops[stop.path] = stop.name
        assert stop.path == next(iter(stops)), f"Tab is trapped at {stop.name}"
        return list(stops.values())


class Access(WindowTest):
    def check_names(self, app, *expected):
        """Every control has a name, and Tab comes to those that begin as expected, in order."""
        names = [widget.name for widget in app.widgets() if widget.getRoleName() in CONTROLS]
        stops = self.focus.round()
        self.assertGreater(len(names), len(expected))
        self.assertEqual([name for name in names + stops if not is_true_name(name)], [])
        ranks = [i for stop in stops for i, name in enumerate(expected) if stop.startswith(name)]
        ranks = list(dict.fromkeys(ranks))
        self.assertCountEqual(ranks, range(len(expected)), stops)
        first = ranks.index(0)
        self.assertEqual(ranks[first:] + ranks[:first], sorted(ranks), stops)

    def start_listening(self, recipe):
        app = self.start(recipe)
        self.focus = Focus(self, app)
        return app

    def test_names_and_order_in_design_and_export(self):
        app = self.start_listening("walker,seed=7,width=21,height=15")
        self.check_names(app, "Open", "Main Menu", "Generator", "Seed", "Width", "Solution", "Map.")
        app.keys("ctrl+p")
        app.focus("Export")
        app.find("Paper", "combo box")
        self.check_names(app, "Cancel", "Export…", "Format", "Title", "Paper")

    def test_names_and_order_in_study(self):
        app = self.start_listening(MAZE)
        app.keys("alt+2")
        app.label("Measured seeds")
        self.check_names(app, "Generator", "Metrics", "Pin to Compare", "Dead ends:", "Seeds to")
        for key, stops in (
            ("alt+a", ("Gallery", "Hardest", "Maps,")),
            ("alt+r", ("Spread", "Export Histogram", "Histogram")),
            ("alt+t", ("Auto-Tune", "Solution length target", "Tune")),
        ):
            tab = app.find(stops[0], "page tab")
            app.keys(key)
            app.wait(lambda tab=tab: tab.getState().contains(app.atspi.STATE_SELECTED), stops[0])
            self.check_names(app, "Generator", *stops, "Seeds to")

    def test_names_and_order_in_play(self):
        app = self.start_listening("dungeon,seed=3")
        app.keys("alt+3")
        app.label("Level 1")
        self.check_names(app, "Journey", "Games Put Aside", "Explore", "Next Dungeon", "First Person", "Fog.")

    def test_both_maps_tell_the_place_and_the_ways(self):
        app, rows = self.start(MAZE), rows_of(MAZE)
        for page, view in (("alt+1", "Map."), ("alt+3 r f", "Fog.")):
            app.keys(*page.split())
            picture = app.find(lambda name, view=view: name.startswith(view), "image")
            x, y = locate(rows, "S")
            for key in way_out(rows):
                place = f"Column {x}, row {y}."
                app.wait(lambda place=place, picture=picture: place in picture.name, place)
                ways = [COMPASS[k] for k, (dx, dy) in STEPS.items() if rows[y + dy][x + dx] != "#"]
                self.assertEqual(re.search(r"Open: (.*?)\.", picture.name)[1].split(", "), ways)
                app.keys(key)
                x, y = x + STEPS[key][0], y + STEPS[key][1]
            app.find(lambda name: name.startswith("Solved in"), "alert")
            app.keys("Escape")

    def test_keys_move_the_markers_and_pan(self):
        app, rows = self.start(MAZE), rows_of(MAZE)

        def says(words):
            app.wait(lambda: words in canvas(app).name, words)

        def next_open(mark):
            x, y = locate(rows, mark)
            key, dx = ("Left", -1) if x > len(rows[0]) / 2 else ("Right", 1)
            return key, next(x + i * dx for i in range(1, 9) if rows[y][x + i * dx] != "#"), y

        key, x, y = next_open("G")
        app.keys(f"alt+{key}")
        says(f"Goal at column {x}, row {y}.")
        key, x, y = next_open("S")
        app.keys(f"alt+shift+{key}")
        says(f"Column {x}, row {y}.")

        app.keys("ctrl+z", "ctrl+z")
        says("Goal at column {}, row {}.".format(*locate(rows, "G")))
        step, (x, y) = way_out(rows)[0], locate(rows, "S")
        app.keys(step, "shift+F10")
        app.find(lambda name: "Goal Here" in name, "menu item")
        app.keys("Down", "Return")
        says(f"Goal at column {x + STEPS[step][0]}, row {y + STEPS[step][1]}.")

        app.keys("ctrl+plus", "ctrl+plus")
        box = canvas_box(app)

        def edge_shows(across, down):
            """Whether the canvas's background, which no tile has, shows in a corner."""
            return app.screenshot(box).getpixel((across, down)) == (255, 255, 255)

        for keys, corner, opposite in (
            (["ctrl+Left", "ctrl+Up"], (20, 20), (-20, -20)),
            (["ctrl+Right", "ctrl+Down"], (-20, -20), (20, 20)),
        ):
            app.keys(*keys * 8)
            app.wait(lambda a=corner, b=opposite: edge_shows(*a) and not edge_shows(*b), keys[0])

    def test_the_look_menu_has_names_and_keys_work_on_after_it(self):
        app = self.start_listening(MAZE)
        while self.focus.press("shift+Tab").name != "Look":
            pass
        self.focus.press("space")
        names = self.focus.round()
        self.assertTrue(all(map(is_true_name, names)), names)
        self.assertLessEqual({"Thin", "Rounding", "Wobble", "Start Emoji", "Goal Picture", "Print"}, set(names))
        self.assertEqual(self.focus.press("Escape").name, "Look")
        app.keys("alt+3")
        app.label("Find the Goal")

    def test_keys_choose_a_preset_and_the_only_game_put_aside(self):
        app = self.start_listening("walker,seed=7")
        app.keys("alt+3")
        view = app.find(lambda name: name.startswith("Fog."), "image")
        at_start = view.name
        app.keys(way_out(rows_of("walker,seed=7"))[0])
        left_at = app.wait(lambda: view.name != at_start and view.name, "a step")
        app.keys("alt+1", "alt+p")
        app.wait(lambda: any(w.name == "Winding" for w in self.focus.heard), "the presets")
        self.assertEqual(self.focus.press("Right").name, "Original")
        self.focus.press("Return")
        app.wait(lambda: self.focus.heard[-1].name.startswith("Map."), "the map to get the keys")
        app.keys("alt+3")
        app.label("put aside")
        self.assertNotEqual(view.name, left_at)
        app.keys("ctrl+l")
        app.find(lambda name: "1 move" in name, "menu item")
        app.keys("Down", "Return")
        app.wait(lambda: view.name == left_at, "the game")


if __name__ == "__main__":
    unittest.main()
