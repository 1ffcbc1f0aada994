"""The Play page, by real keys."""

import subprocess
import unittest

from harness import APP, App, WindowTest, cli, xdotool
from screen import STEPS, export, locate, rows_of, wait_for_map, way_out

MAZE = "backtracker,seed=7,width=11,height=9"
COMPASS = list(STEPS)  # north, east, south, west


def first_person_keys(rows):
    """The way out for one who begins facing the first open direction."""
    x, y = locate(rows, "S")
    facing = next(i for i, (dx, dy) in enumerate(STEPS.values()) if rows[y + dy][x + dx] != "#")
    keys = []
    for step in way_out(rows):
        keys += [[], ["Right"], ["Right", "Right"], ["Left"]][(COMPASS.index(step) - facing) % 4]
        keys.append("Up")
        facing = COMPASS.index(step)
    return keys


def keys_to_stairs(text):
    """The way down through a rogue level, where each door takes one more key to open."""
    rows = text.translate(str.maketrans("#<> -|", ".SG###")).split()
    (x, y), keys = locate(rows, "S"), []
    for step in way_out(rows):
        x, y = x + STEPS[step][0], y + STEPS[step][1]
        keys += [step] * (2 if rows[y][x] == "+" else 1)
    return keys


def place_after(rows, steps):
    x, y = locate(rows, "S")
    return f"Column {x + sum(STEPS[s][0] for s in steps)}, row {y + sum(STEPS[s][1] for s in steps)}."


def wait_for_view(app, beginning):
    return app.find(lambda name: name.startswith(beginning), "image")


class Play(WindowTest):
    def setUp(self):
        super().setUp()
        self.rows = rows_of(MAZE)
        self.way = way_out(self.rows)

    def play(self, view, *arguments, **variables):
        app = App(self.home, *arguments, **variables)
        self.addCleanup(app.close)
        app.focus()
        app.move((0, 0))
        self.view = wait_for_view(app, view)
        return app

    def expect(self, app, view, steps):
        wanted = f"{view}. {place_after(self.rows, steps)}"
        app.wait(lambda: self.view.name.startswith(wanted), wanted)

    def saves(self):
        return sorted(self.home.glob(".local/share/mazewright/games/*"))

    def test_a_maze_is_solved_in_first_person(self):
        app = self.play("First person.", "--play=first-person", MAZE)
        app.keys(*first_person_keys(self.rows))
        moves = len(self.way)
        self.assertEqual(
            app.label("Solved"), f"Solved in {moves} moves; the fewest possible is {moves}."
        )
        origin = app.find("Backtracker, seed 7", "label")
        app.keys("n")
        app.wait(lambda: origin.name != "Backtracker, seed 7", "the next maze")

    def test_a_gate_waits_for_its_key_in_design_and_in_play(self):
        path = self.home / "gate.txt"
        path.write_text("#########\n#1.SA..G#\n#########\n")
        app = self.start(path, title="gate.txt – Mazewright")
        app.keys("Right", "Left", "Left")
        app.label("2 moves")
        app.keys("alt+3")
        app.find("You hold the red key", "image")
        app.keys(*["Right"] * 6)
        self.assertEqual(app.label("Solved in 8 moves;"), "Solved in 8 moves; the fewest possible is 8.")

    def test_the_game_survives_every_view_and_page(self):
        app = self.play("Fog.", "--play", MAZE)
        app.keys(*self.way[:4], "ctrl+z")
        pictures = set()
        for key, view in (("p", "First person"), ("v", "Whole map"), ("f", "Fog")):
            app.keys(key)
            self.expect(app, view, self.way[:3])
            left, top, right, bottom = app.box(self.view)
            spot = (left + 20, bottom - 60, right - 20, bottom - 20)
            seen = app.wait(lambda spot=spot: {app.screenshot(spot).tobytes()} - pictures, view)
            pictures |= seen
        app.keys("alt+1", self.way[3], "alt+3", self.way[4])
        self.expect(app, "Whole map", self.way[:5])

        app.keys("alt+1", "n", "alt+3")
        app.label("Your last game was put aside.")
        app.keys("b")
        self.expect(app, "Whole map", self.way[:5])
        app.keys("alt+1")
        wait_for_map(app, self.rows)

    def test_a_walk_in_design_is_saved_only_once_play_has_shown_it(self):
        app = self.start(MAZE)
        wait_for_map(app, self.rows)
        app.keys(*self.way[:2])
        app.label("2 moves")
        app.keys("n")
        app.label("Arrow keys walk")
        app.keys("ctrl+z")
        wait_for_map(app, self.rows)
        app.keys(*self.way[:3])
        app.label("3 moves")
        self.assertEqual(self.saves(), [])
        app.keys("alt+3")
        self.view = wait_for_view(app, "Whole map.")
        self.expect(app, "Whole map", self.way[:3])
        app.keys(self.way[3], "alt+1")
        app.label("4 moves")
        app.close()
        (save,) = self.saves()
        self.assertIn("Moves=4", save.read_text())

    def test_a_dungeon_is_a_maze_in_design_and_a_delve_in_play(self):
        app = self.start("rogue,seed=3")
        app.label("dead end")
        text = cli("generate", "rogue,seed=3", "--format", "ascii").decode()
        way = way_out(text.translate(str.maketrans("#<> -|", ".SG###")).split())
        app.keys(*way)
        app.label(f"Solved in {len(way)} moves")
        app.keys("alt+3")
        app.label("Level 1 of 5")
        wait_for_view(app, "Fog.")

    def test_closing_saves_the_game_and_a_damaged_save_is_reported(self):
        app = self.play("Whole map.", "--play=map", MAZE)
        app.keys(*self.way[:5])
        self.expect(app, "Whole map", self.way[:5])
        app.close()
        (save,) = self.saves()
        damaged = save.with_name("0-damaged.game")
        damaged.write_bytes(save.read_bytes()[:20])

        app = self.start()
        app.keys("alt+3")
        app.label(damaged.name)
        self.view = wait_for_view(app, "Whole map.")
        self.expect(app, "Whole map", self.way[:5])
        app.keys(*self.way[5:])
        app.label(f"Solved in {len(self.way)} moves")
        app.close()
        (kept,) = self.saves()
        self.assertTrue(kept.name.startswith(damaged.name))

    def test_a_click_on_the_goal_sets_no_record(self):
        app = self.play("Whole map.", "--play=map", MAZE)
        left, top, right, bottom = app.box(self.view)
        x, y = locate(self.rows, "G")
        tile = 64  # a small map's largest, at which it lies in the middle
        across, down = x + 0.5 - len(self.rows[0]) / 2, y + 0.5 - len(self.rows) / 2
        app.move((int((left + right) / 2 + across * tile), int((top + bottom) / 2 + down * tile)))
        xdotool("click", 1)
        app.label(f"Solved in {len(self.way)} moves")
        app.label("there is no score")
        app.close()
        self.assertEqual(list(self.home.glob("**/results.ini")), [])

    def test_a_few_turns_of_a_delve(self):
        app = self.play("Fog.", "--play", "rogue,seed=3")
        app.keys("1")
        app.label("You are not hurt.")
        app.keys("t", "space")
        app.label("You search")
        start = self.view.name
        app.keys("x")
        app.wait(lambda: self.view.name != start, "auto-explore to set out")
        app.keys("r")
        app.wait(lambda: self.view.name == start, "a new game")
        app.close()  # only closing waits for the save
        self.assertIn("Peaceful=true", self.saves()[0].read_text())

    def test_exports_and_copies_are_of_the_level_being_played(self):
        recipe = "rogue,seed=3"
        app = self.play("Fog.", "--play", recipe, leaks=False)  # GTK's file chooser leaks
        first = app.copy("ctrl+shift+t")
        app.keys("t", *keys_to_stairs(first.decode()), "Return")
        app.label("Level 2")
        path = self.home / "level.maze"
        export(app, path)
        app.wait(path.exists, "the export")
        level = cli("convert", path, "--format", "ascii")
        self.assertNotEqual(level, first)
        app.focus()
        self.assertEqual(app.copy("ctrl+shift+t"), level)
        app.keys("alt+1")
        self.assertEqual(app.copy("ctrl+shift+t"), first)

    def test_an_unknown_view_is_refused(self):
        result = subprocess.run([APP, "--play=top"], capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 2)
        self.assertIn("first-person", result.stderr)


if __name__ == "__main__":
    unittest.main()
