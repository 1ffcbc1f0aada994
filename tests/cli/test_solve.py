"""Files as MAP, diagonal steps against a search of our own, and Moving AI scenarios."""

import heapq
import math
import os
import random
import unittest
from pathlib import Path

from tool import SMALL, ToolTest, open_tiles

SAMPLES = os.environ.get("MAZEWRIGHT_SAMPLES")
CAVE = "cave,seed=2,width=41,height=31"
WALLED_OFF = b"#######\n#S.#.G#\n#######\n"


def diagonal_lengths(tiles, start):
    found, heap = {}, [(0, start)]
    while heap:
        length, (x, y) = heapq.heappop(heap)
        if (x, y) not in found:
            found[x, y] = length
            for i in (-1, 0, 1):
                for j in (-1, 0, 1):
                    if {(x + i, y), (x, y + j), (x + i, y + j)} <= tiles:
                        heapq.heappush(heap, (length + math.hypot(i, j), (x + i, y + j)))
    return found


class Files(ToolTest):
    def test_each_method_counts_its_own_way(self):
        ring = "in.txt"
        (self.folder / ring).write_text("#######\n#S..G.#\n#.###.#\n#.....#\n###.###\n#######\n")
        plain = self.json("solve", ring, "--json")
        self.assertEqual(plain, {"length": 3, "start": [1, 1], "goal": [4, 1]})
        for method, length, visited in (("bfs", 3, 7), ("dfs", 9, 11), ("astar", 3, 4), ("wall", 3, 4), ("fill", 3, 8)):
            self.assertEqual(self.json("solve", ring, "--method", method, "--json"),
                             plain | {"length": length, "visited": visited}, method)
        self.assertEqual(self.text("solve", ring, "--method", "astar"), "3 steps from 1,1 to 4,1, 4 visited\n")

    def test_a_method_says_why_it_fails(self):
        room = "in.txt"
        (self.folder / room).write_text("#######\n#S....#\n#..G..#\n#.....#\n#######\n")
        self.refused(["solve", room, "--method", "wall"], 1, "full circle")
        self.refused(["solve", "-", "--method", "wall"], 1, "no path from 1,1 to 5,1", input=WALLED_OFF)
        for source in (room, SMALL, "hex,seed=1"):
            self.refused(["solve", source, "--method", "a-star"], 2, "bfs, dfs, astar, wall, fill")
        self.refused(["solve", SMALL, "--method", "bfs", "--diagonal"], 2, "--diagonal")
        self.refused(["solve", SMALL, "--method", "bfs", "--scen", "a"], 2, "--scen")

    def test_a_grid_keeps_its_own_method(self):
        carved = self.json("solve", "hex,seed=1,method=prim", "--json")
        self.assertEqual(self.json("solve", "hex,seed=1", "--method", "prim", "--json"), carved)
        both = self.json("solve", "hex,seed=1", "--method", "astar", "--method", "prim", "--json")
        self.assertGreater(both.pop("visited"), carved["length"])
        self.assertEqual(both, carved)

    def test_places_on_other_grids_are_those_of_the_text(self):
        for recipe in [f"{grid},seed={seed},entrances={on}" for grid in self.grids() for seed in (5, 6) for on in ("on", "off")]:
            rows = self.text("generate", recipe).splitlines()
            solved = self.json("solve", recipe, "--json")
            (x, y), (i, j) = solved["start"], solved["goal"]
            self.assertEqual(rows[y][x] + rows[j][i], "SG", recipe)
            self.assertEqual(self.json("solve", recipe, "--from", f"{x},{y}", "--to", f"{i},{j}", "--json"), solved)
            row = len(rows) // 3
            other = self.json("solve", recipe, "--to", f"{rows[row].index('.')},{row}", "--json")
            self.assertNotIn(rows[other["goal"][1]][other["goal"][0]], "# ", recipe)
            self.assertEqual(self.json("solve", recipe, "--to", "{},{}".format(*other["goal"]), "--json"), other)
            self.refused(["solve", recipe, "--to", f"{rows[row].index('#')},{row}"], 1, "is wall")

    def test_a_file_measures_like_its_recipe(self):
        for name in ("map.txt", "map.png", "map.maze"):
            self.run_tool("convert", SMALL, "-o", name)
            (self.folder / name).rename(self.folder / "plain")
            for command in ("convert", "stats", "solve"):
                expected = self.text(command, SMALL)
                self.assertEqual(self.text(command, "plain"), expected, name)
                piped = self.run_tool(command, "-", input=(self.folder / "plain").read_bytes())
                self.assertEqual(piped.stdout.decode(), expected, name)

    def test_no_path(self):
        for words in ([], ["--diagonal"]):
            self.refused(["solve", "-", *words], 1, "no path from 1,1 to 5,1", input=WALLED_OFF)
        self.assertIn(b"no path", self.run_tool("stats", "-", input=WALLED_OFF).stderr)

    def test_wrong_usage(self):
        self.refused(["convert"], 2, "Name a map")
        self.refused(["convert", "absent.txt"], 1, "absent.txt", "No such file")
        self.refused(["convert", SMALL, "--invert"], 2, "--invert", "recipe")
        self.refused(["convert", "-", "--input-format", "pgn"], 2, "png")
        self.refused(["solve", SMALL, "--scen", "a", "--from", "1,1"], 2, "--from")
        self.refused(["solve", "-", "--scen", "-"], 2, "standard input", input=WALLED_OFF)

    def test_a_bad_file_leaves_the_output_alone(self):
        (self.folder / "out.txt").write_text("old")
        self.refused(["convert", "-", "-o", "out.txt"], 1, "empty", input=b"")
        self.assertEqual((self.folder / "out.txt").read_text(), "old")


class Diagonal(ToolTest):
    def trips(self, recipe):
        """Rows of a scenario, whose last value is the true length."""
        document = self.document(recipe)
        tiles, dice = open_tiles(document), random.Random(recipe)
        rows = []
        for start in dice.sample(sorted(tiles), 3):
            lengths = diagonal_lengths(tiles, start)
            for goal in [start, *dice.sample(sorted(lengths), 20)]:
                size = document["width"], document["height"]
                rows.append([0, "my map.map", *size, *start, *goal, lengths[goal]])
        return rows

    def check(self, source, data, expected, delta=1e-7):
        lines = self.run_tool("solve", source, "--scen", "-", input=data).stdout.splitlines()
        self.assertEqual(len(lines), len(expected))
        for line, length in zip(lines, expected):
            self.assertAlmostEqual(float(line), length, delta=delta)

    @staticmethod
    def scenario(rows, separator="\t"):
        return "version 1\n" + "".join(separator.join(map(str, row)) + "\n" for row in rows)

    def test_every_generator(self):
        for generator in self.generators():
            recipe = generator["name"] + ",seed=6"
            with self.subTest(recipe=recipe):
                rows = self.trips(recipe)
                self.check(recipe, self.scenario(rows).encode(), [row[-1] for row in rows])

    def test_one_trip(self):
        *_, x, y, to_x, to_y, length = self.trips(CAVE)[1]
        ends = [f"--from={x},{y}", f"--to={to_x},{to_y}"]
        found = self.json("solve", "--diagonal", CAVE, *ends, "--json")
        self.assertAlmostEqual(found["length"], length)

    def test_scenarios_as_people_save_them(self):
        rows = self.trips(CAVE)[:5]
        clean = self.scenario(rows)
        texts = [
            *(self.scenario(rows, separator) for separator in (" ", ",", ", ", "\t\t")),
            self.scenario(rows, ";").replace(".", ","),
            self.scenario([[f'"{value}"' for value in row] for row in rows], ","),
            *(clean.replace("\n", end) for end in ("\r\n", "\r", "\n\n", "\t \n")),
            *(clean.replace("version 1", head) for head in ("Version 1.0", "", "# 5 trips", "Trips")),
            clean.replace("\t41\t", "\t41.0\t"),
            clean.rstrip(),
        ]
        files = [text.encode() for text in texts]
        for data in (*files, clean.encode("utf-8-sig")):
            with self.subTest(data=data[:60]):
                self.check(CAVE, data, [row[-1] for row in rows])

    def test_bad_scenarios(self):
        (self.folder / "map.txt").write_bytes(WALLED_OFF)
        for row, phrase in {
            "0 m 7 3 1 1 4 1 3": "no path",
            "0 m 7 3 0 0 2 1 1": "in a wall",
            "0 m 7 3 1 1 7 1 1": "off the map",
            "0 m 8 3 1 1 2 1 1": "8 by 3",
            "0 m 7 3 1 1.5 2 1 1": "whole number",
            "0 m 7 3 1 1 2": "9 values",
            "version 2": "version 1",
            "0 " * 3000: "too long",
        }.items():
            (self.folder / "a.scen").write_text(f"version 1\n0 m 7 3 1 1 2 1 1\n{row}\n")
            self.refused(["solve", "map.txt", "--scen", "a.scen"], 1, "a.scen: Line 3", phrase)
        self.refused(["solve", "map.txt", "--scen", "-"], 1, "no rows", input=b"version 1\n")

    @unittest.skipUnless(SAMPLES, "MAZEWRIGHT_SAMPLES is not set")
    def test_samples(self):
        paths = sorted(Path(SAMPLES, "movingai").glob("*.scen"))
        self.assertTrue(paths)
        for path in paths:
            rows = [line.split() for line in path.read_text().splitlines()[1:]]
            lengths = [float(row[-1]) for row in rows]
            self.check(path.with_name(rows[0][1]), path.read_bytes(), lengths, delta=0.001)


if __name__ == "__main__":
    unittest.main()
