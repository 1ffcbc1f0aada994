"""Round, hexagonal, triangular and woven mazes in the window, by real keys."""

import json
import unittest

from harness import WindowTest, cli, xdotool
from screen import STEPS, canvas

GRIDS = [
    "round,seed=2,rings=3",
    "hex,seed=1,columns=5,rows=4,method=prim",
    "triangle,seed=2,columns=7,rows=3",
    "weave,seed=2,columns=5,rows=5,crossings=100",
]


class Maze:
    def __init__(self, recipe):
        graph = json.loads(cli("generate", recipe, "--format", "json"))["graph"]
        self.centres = graph["cells"]
        self.exits = [[] for _ in self.centres]
        for one, other in graph["passages"]:
            self.exits[one].append(other)
            self.exits[other].append(one)
        queue, ways = [graph["start"]], {graph["start"]: [graph["start"]]}
        for cell in queue:
            for other in self.exits[cell]:
                if other not in ways:
                    ways[other] = [*ways[cell], other]
                    queue.append(other)
        self.way = ways[graph["goal"]]

    def name(self, cell):
        return "Column %d, row %d." % tuple(self.centres[cell])

    def heading(self, cell, other):
        return [to - at for at, to in zip(self.centres[cell], self.centres[other])]

    def arrows(self, cell, other):
        """The nearest to that direction first."""
        across, down = self.heading(cell, other)
        return sorted(STEPS, key=lambda key: -STEPS[key][0] * across - STEPS[key][1] * down)


def play(app):
    app.keys("alt+3", "m")
    return app.find(lambda name: name.startswith("Whole map"), "image")


class Grids(WindowTest):
    def step(self, app, view, hint, maze, cell, goal):
        """As a player would: the nearest arrow, and the next nearest if that was not enough."""
        first, second = maze.arrows(cell, goal)[:2]
        app.keys(first)
        app.wait(lambda: maze.name(cell) not in view.name or "chooses" in hint.name, first)
        if maze.name(goal) in view.name:
            return
        if maze.name(cell) not in view.name:
            app.keys("u")
        app.keys(second)
        app.wait(lambda: maze.name(goal) in view.name, f"{second} to lead to {maze.name(goal)}")

    def test_the_arrows_alone_solve_each_grid(self):
        for recipe in GRIDS:
            with self.subTest(recipe):
                maze, app = Maze(recipe), self.start(recipe)
                view = play(app)
                hint = app.find(lambda name: "a click steps" in name, "label")
                self.assertEqual("Q E Z C" in hint.name, not recipe.startswith("weave"))
                for cell, goal in zip(maze.way, maze.way[1:]):
                    self.step(app, view, hint, maze, cell, goal)
                moves = len(maze.way) - 1
                self.assertIn(f"in {moves} moves", app.label("Solved"))
                app.close()

    def test_a_crowded_cell_takes_two_arrows_or_one_slanting_key(self):
        recipe = "hex,seed=3,columns=30,rows=30,method=prim"
        maze = Maze(recipe)
        crowded = next(  # open to the west, north-west, north-east and east
            cell
            for cell, exits in enumerate(maze.exits)
            if sum(maze.heading(cell, other)[1] < 1 for other in exits) == 4
        )
        app = self.start(recipe + ",start-x=%d,start-y=%d" % tuple(maze.centres[crowded]))
        view = play(app)
        start = view.name.split(" Open")[0]
        app.keys("q")
        app.wait(lambda: not view.name.startswith(start), "a step")
        north_west = view.name.split(" Open")[0]
        app.keys("u", "Up")
        app.label("another arrow chooses")
        self.assertTrue(view.name.startswith(start))
        app.keys("Left")
        app.wait(lambda: view.name.startswith(north_west), "the same step")

    def test_a_click_steps_and_shift_runs_on_the_design_page(self):
        recipe = "triangle,seed=3,columns=11,rows=5,method=backtracker"
        maze, app = Maze(recipe), self.start(recipe)
        self.assertEqual(len(maze.exits[maze.way[0]]), 1)
        left, top, right, bottom = app.box(canvas(app))
        xdotool("mousemove", right - 20, top + 20, "click", 1)
        app.wait(lambda: maze.name(maze.way[1]) in canvas(app).name, "a step")
        app.keys("shift+" + maze.arrows(*maze.way[1:3])[0])
        end = next(cell for cell in maze.way[2:] if len(maze.exits[cell]) != 2)
        self.assertGreater(maze.way.index(end), 2)
        app.label(f"{maze.way.index(end)} moves")
        self.assertIn(maze.name(end), canvas(app).name)

    def test_a_game_is_resumed_and_a_weave_has_no_first_person(self):
        maze, app = Maze(GRIDS[3]), self.start(GRIDS[3])
        view = play(app)
        app.keys(*(maze.arrows(*maze.way[i : i + 2])[0] for i in range(4)), "p")
        app.label("A weave has no first-person view")
        app.wait(lambda: view.name.startswith("Whole map. " + maze.name(maze.way[4])), "four steps")
        app.close()
        app = self.start(GRIDS[3])
        app.keys("alt+3")
        app.find(lambda name: name.startswith("Whole map. " + maze.name(maze.way[4])), "image")


if __name__ == "__main__":
    unittest.main()
