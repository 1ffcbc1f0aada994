"""Plays exported pages in Chromium. The solver knows a maze from its document alone, and sees where
the dot is on the screen."""

import io
import math
import sys
import unittest

from browser import CHROMIUM, DESKTOP, PHONE, Browser
from PIL import Image
from tool import ToolTest, neighbours, tiles_where

ARROWS = {"ArrowUp": (0, -1), "ArrowRight": (1, 0), "ArrowDown": (0, 1), "ArrowLeft": (-1, 0)}
SQUARE = "backtracker,seed=1,width=13,height=13"
LOCKED = "kruskal,seed=2,width=17,height=17,keys=2"
GRIDS = ["round,rings=4", "hex,columns=6,rows=6", "triangle,columns=10,rows=6", "weave,columns=7,rows=7"]
LOOK = ["--rounding", 70, "--wobble", 40, "--start-picture", "🐭", "--goal-picture", "🧀"]


class Maze:
    def __init__(self, document):
        self.gates, self.keys = {}, {}
        if graph := document.get("graph"):
            self.at = dict(enumerate(map(tuple, graph["cells"])))
            self.exits = {cell: [] for cell in self.at}
            for a, b in graph["passages"]:
                self.exits[a].append(b)
                self.exits[b].append(a)
            self.start, self.goal = graph["start"], graph["goal"]
            return
        tiles = tiles_where(document["rows"], lambda glyph: glyph not in "# ")
        self.at = {(x, y): (x + 0.5, y + 0.5) for x, y in tiles}
        self.exits = {tile: neighbours(tile, tiles) for tile in tiles}
        self.start, self.goal = tuple(document["start"]), tuple(document["goal"])
        for lock in document["locks"]:
            self.keys[tuple(lock["key"])] = {lock["colour"]}
            self.gates.update({tuple(door): {lock["colour"]} for door in lock["doors"]})

    def way(self, start=None, goal=None, held=frozenset()):
        """The shortest, with both ends. It does not pass the maze's goal, which ends the game."""
        start, goal = self.start if start is None else start, self.goal if goal is None else goal
        ways, seen = [([start], held)], set()
        for way, keys in ways:
            if way[-1] == goal:
                return way
            for place in self.exits[way[-1]] if way[-1] != self.goal else []:
                state = place, keys | self.keys.get(place, set())
                if state not in seen and self.gates.get(place, set()) <= keys:
                    seen.add(state)
                    ways.append(([*way, place], state[1]))
        return None

    def arrows(self, a, b):
        """Those that lead toward b, the likelier first."""
        dx, dy = (q - p for p, q in zip(self.at[a], self.at[b]))
        pull = {key: (x * dx + y * dy) / math.hypot(dx, dy) for key, (x, y) in ARROWS.items()}
        return sorted((key for key in pull if pull[key] > 0.05), key=pull.get, reverse=True)


class Page(ToolTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def open(self, recipe, *flags, size=DESKTOP, **likes):
        self.check_quiet()
        self.addCleanup(self.check_quiet)
        self.run_tool("generate", recipe, *flags, "-o", "maze.html")
        self.browser.open(self.folder / "maze.html", size, **likes)
        self.maze = Maze(self.document(recipe))
        return self.maze

    def check_quiet(self):
        """No error, nothing that its policy refused, and no request."""
        self.assertEqual(self.browser.told("Runtime.exceptionThrown", "Log.entryAdded"), [])
        asked = [it["request"]["url"] for it in self.browser.told("Network.requestWillBeSent")]
        self.assertEqual([it for it in asked if not it.startswith("data:") and not it.endswith("/maze.html")], [])

    def read(self, name):
        return self.browser.ask(f"document.getElementById('{name}').innerText")

    def middle(self, selector):
        box = self.browser.ask(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def view(self):
        """Pixels a tile, where the map's corner is, and where the dot is."""
        return self.browser.ask(
            """{ const m = document.querySelector("#walls").getScreenCTM();
                 const r = document.querySelector("#player").getBoundingClientRect();
                 [m.a, m.e, m.f, r.x + r.width / 2, r.y + r.height / 2] }"""
        )

    def on_screen(self, place):
        scale, left, top, _, _ = self.view()
        return left + scale * self.maze.at[place][0], top + scale * self.maze.at[place][1]

    def dot(self, among=None):
        scale, left, top, x, y = self.view()
        point = (x - left) / scale, (y - top) / scale
        return min(among or self.maze.at, key=lambda place: math.dist(self.maze.at[place], point))

    def press(self, name):
        for kind in "Pressed", "Released":
            self.browser.mouse(kind, self.middle(f"#{name}"))

    def tap(self, point):
        self.browser.touch("Start", point)
        self.browser.touch("End")
        self.browser.ask("pass(5000)")

    def type_way(self, way):
        for a, b in zip(way, way[1:]):
            self.browser.key(self.maze.arrows(a, b)[0])

    def drag_way(self, way):
        self.browser.touch("Start", self.on_screen(way[0]))
        for place in way[1:]:
            self.browser.touch("Move", self.on_screen(place))
        self.browser.touch("End")

    def assert_solved(self, moves):
        self.assertEqual((self.read("status"), self.read("moves")), ("Solved", str(moves)))

    def steer(self, here, there):
        """Tries only arrows that lead toward the place. One may aim, or take another exit."""
        maze = self.maze
        for key in maze.arrows(here, there) * 2:
            self.browser.key(key)
            now = self.dot([here, *maze.exits[here]])
            if now == there:
                return
            if now == maze.goal:
                self.press("again")
                way = maze.way(goal=here)
                for a, b in zip(way, way[1:]):
                    self.steer(a, b)
            elif now != here:
                self.steer(now, here)
        self.fail(f"No arrow leads from {maze.at[here]} to {maze.at[there]}.")

    def test_arrows_take_every_passage_of_every_grid(self):
        for recipe in [f"{grid},seed=3,braid=100" for grid in GRIDS]:
            with self.subTest(recipe):
                maze, taken = self.open(recipe), set()

                def tour(here):
                    for there in maze.exits[here]:
                        if there != maze.goal and frozenset((here, there)) not in taken:
                            taken.add(frozenset((here, there)))
                            self.steer(here, there)
                            tour(there)
                            self.steer(there, here)

                tour(maze.start)
                self.assertGreater(len(taken), len(maze.at) / 2)
                way = maze.way()
                for a, b in zip(way, way[1:]):
                    self.assertNotEqual(self.read("status"), "Solved")
                    self.steer(a, b)
                self.assertEqual(self.read("status"), "Solved")

    def test_arrows_solve_shapes_and_looks(self):
        for recipe, flags in (
            (SQUARE, ["--walls", "ink"]),
            ("morph,seed=1,width=21,height=21,shape=heart,entrances=on", LOOK),
        ):
            with self.subTest(recipe):
                way = self.open(recipe, *flags).way()
                self.type_way(way)
                self.assert_solved(len(way) - 1)

    def test_a_finger_solves_every_grid(self):
        for recipe in [SQUARE, *(f"{grid},seed=1" for grid in GRIDS)]:
            with self.subTest(recipe):
                way = self.open(recipe, size=PHONE).way()
                self.drag_way(way)
                self.assert_solved(len(way) - 1)
                self.assertEqual(self.browser.ask("[scrollX, scrollY, visualViewport.scale]"), [0, 0, 1])

    def test_a_large_maze_is_followed_on_a_phone(self):
        way = self.open("sidewinder,seed=1,width=81,height=81,start-x=5,start-y=39,goal-x=41,goal-y=1", size=PHONE).way()
        whole = self.view()[0]
        self.assertLess(81 * whole, PHONE[0])
        self.tap(self.middle("#stage"))
        self.assertEqual(self.read("moves"), "0")
        self.assertGreater(self.view()[0], 14)
        self.drag_way(way[:41])
        self.assertEqual(self.dot(), way[40])
        for place in way[44:-1:4] + way[-1:]:
            self.tap(self.on_screen(place))
            self.assertEqual(self.dot(), place)
        self.assert_solved(len(way) - 1)
        self.assertEqual(self.view()[0], whole)

    def test_fingers_zoom_and_pan_without_a_move(self):
        self.open("kruskal,seed=1,width=81,height=81", size=PHONE)
        whole = self.view()[0]
        self.browser.touch("Start", (170, 350), (220, 350))
        self.browser.touch("Move", (120, 350), (270, 350))
        self.browser.touch("End")
        scale, left, *_ = self.view()
        self.assertAlmostEqual(scale / whole, 3, delta=0.05)
        self.browser.touch("Start", (200, 350))
        self.browser.touch("Move", (260, 350))
        self.browser.touch("End")
        self.assertAlmostEqual(self.view()[1], left + 60, delta=1)
        self.assertEqual(self.read("moves"), "0")

    def test_a_mouse_leads_but_does_not_solve(self):
        way = self.open("kruskal,seed=1,width=31,height=31").way()
        for _ in range(3):
            for kind in "Pressed", "Released":
                self.browser.mouse(kind, self.on_screen(way[-1]))
            self.browser.ask("pass(5000)")
        self.assertNotEqual(self.read("status"), "Solved")
        self.press("again")
        self.browser.mouse("Pressed", self.on_screen(way[0]))
        for place in way[2::2]:
            self.browser.mouse("Moved", self.on_screen(place))
        self.browser.mouse("Released", self.on_screen(way[-1]))
        self.assert_solved(len(way) - 1)

    def test_a_gate_needs_its_key_and_then_both_go(self):
        maze = self.open(LOCKED)
        way = maze.way()
        shown = "[...document.querySelectorAll('.key, .gate')].filter((it) => getComputedStyle(it).opacity > 0).length"
        self.assertEqual(self.browser.ask(shown), len(maze.keys) + len(maze.gates))
        gate = next(place for place in way if place in maze.gates)
        direct = maze.way(goal=gate, held=frozenset(maze.gates[gate]))
        self.assertFalse(set(direct) & set(maze.keys))
        self.type_way(direct)
        self.assertEqual(self.dot(), direct[-2])
        self.assertRegex(self.read("status"), f"locked.*{min(maze.gates[gate])}")
        self.tap(self.on_screen(gate))
        self.assertEqual(self.dot(), direct[-2])
        self.press("again")
        self.type_way(way)
        self.assert_solved(len(way) - 1)
        self.assertEqual(self.browser.ask(shown), 0)
        self.press("again")
        self.assertEqual(self.browser.ask(shown), len(maze.keys) + len(maze.gates))

    def test_the_clock_runs_from_the_first_move_to_the_last(self):
        way = self.open(SQUARE).way()
        for part, clock in (way[:1], "0:00"), (way[:3], "1:05"), (way[2:], "1:05"):
            self.type_way(part)
            self.browser.ask("pass(65500)")
            self.assertEqual(self.read("clock"), clock)
        self.type_way(way[:-3:-1])
        self.assert_solved(len(way) - 1)
        self.press("again")
        self.assertEqual((self.read("clock"), self.read("moves"), self.dot()), ("0:00", "0", way[0]))

    def test_a_held_key_goes_on_and_shift_runs(self):
        self.open("binary-tree,seed=1,width=21,height=5,start-x=1,start-y=1,goal-x=1,goal-y=3;dig=1,1,19,1;mend=off")
        self.browser.key("ArrowRight", ["keyDown"])
        self.browser.ask("pass(300)")
        self.browser.key("ArrowRight", ["keyUp"])
        self.browser.ask("pass(5000)")
        self.assertEqual(self.dot(), (5, 1))
        maze = self.open(SQUARE)
        way = maze.way()
        self.browser.key(maze.arrows(*way[:2])[0], shift=True)
        self.assertEqual(self.dot(), next(it for it in way[1:] if len(maze.exits[it]) != 2))

    def test_giving_up_shows_the_way_and_is_no_win(self):
        maze = self.open(LOCKED)
        self.press("give-up")
        self.browser.ask("pass(3100)")
        self.assertEqual((self.read("status"), self.read("moves"), self.dot()), ("This is the way.", "0", maze.goal))
        self.open(SQUARE + ";block=1,6,11,1;mend=off")
        self.assertIsNone(self.maze.way())
        self.press("give-up")
        self.assertEqual(self.read("status"), "There is no way to the goal.")

    def test_a_hidden_picture_is_drawn_by_the_trail(self):
        recipe = "hidden-picture,seed=1,width=33,height=33,shape=heart"
        way = self.open(recipe, "--walls", "thin").way()
        self.assertNotRegex((self.folder / "maze.html").read_text(), "heart|seed=")
        scale, left, top, _, _ = self.view()

        def tinted():
            """The cells whose colour is not the floor's, near a corner that a line would miss."""
            picture = Image.open(io.BytesIO(self.browser.screenshot())).convert("RGB")
            cells = {(x, y) for x in range(1, 33, 2) for y in range(1, 33, 2)} - {*way[:3], *way[-3:]}
            pixels = {(x, y): picture.getpixel((left + (x + 1.1) * scale, top + (y + 1.1) * scale)) for x, y in cells}
            return {cell for cell in cells if pixels[cell] != (0xF6, 0xF1, 0xE4)}

        self.assertEqual(tinted(), set())
        fork = next(i for i, place in enumerate(way) if len(self.maze.exits[place]) > 2)
        aside = min(set(self.maze.exits[way[fork]]) - set(way))
        beyond = min(set(self.maze.exits[aside]) - set(way))
        self.type_way([*way[: fork + 1], aside, beyond, aside, *way[fork:]])
        self.assertEqual(tinted(), {(x, y) for x, y in way[3:-3] if x % 2 and y % 2})
        self.press("again")
        self.type_way(way[:20])
        self.tap(self.on_screen(way[-1]))  # along one corridor, but too far
        self.assertNotEqual(self.read("status"), "Solved")

    def test_a_photo_is_played_like_any_maze(self):
        Image.radial_gradient("L").save(self.folder / "photo.png")
        design = self.document("morph,seed=1,width=15,height=15", "--photo", "photo.png")["design"]
        way = self.open(design, size=PHONE).way()
        self.drag_way(way)
        self.assert_solved(len(way) - 1)

    def test_it_has_its_theme_in_light_and_dark(self):
        for scheme in "light", "dark":
            maze = self.open(SQUARE, "--theme", "print,path=#ffeedd", scheme=scheme)
            picture = Image.open(io.BytesIO(self.browser.screenshot())).convert("RGB")
            self.assertEqual(picture.getpixel(self.on_screen(maze.way()[6])), (0xFF, 0xEE, 0xDD))
            self.assertEqual(picture.getpixel((2, 2))[0] > 128, scheme == "light")

    def test_a_title_stays_text_and_controls_have_names(self):
        title = "</title></h1><script>document.title = 1</script> &amp; \"é\" <!--"
        self.open(LOCKED, "--title", title)
        self.assertEqual(self.browser.ask("[document.title, document.querySelector('h1').textContent]"), [title] * 2)
        nodes = self.browser.call("Accessibility.getFullAXTree")["nodes"]
        names = {it["name"]["value"] for it in nodes if it["role"]["value"] in ("button", "application", "image")}
        self.assertEqual(names, {"Maze", "Start Over", "Give Up", "Zoom In", "Zoom Out", "Red key", "Blue key"})


if __name__ == "__main__":
    if not CHROMIUM:
        print("There is no Chromium to play the pages in.")
        sys.exit(77)
    unittest.main()
