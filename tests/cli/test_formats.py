"""Every format holds the same map."""

import json
import unittest

from tool import SMALL, ToolTest, distances, open_tiles, tiles_where


class Formats(ToolTest):
    def test_text_is_the_documents_rows(self):
        for generator in self.generators():
            recipe = generator["name"] + ",seed=5"
            document = self.document(recipe)
            rows = document["rows"]
            self.assertEqual((document["format"], document["version"]), ("mazewright", 3))
            self.assertEqual([len(row) for row in rows], [document["width"]] * document["height"])
            self.assertEqual(self.text("generate", recipe), "\n".join(rows) + "\n")

    def test_markers_stand_on_start_and_goal(self):
        document = self.document(SMALL)
        for glyph, place in (("S", "start"), ("G", "goal")):
            self.assertEqual(tiles_where(document["rows"], glyph.__eq__), {tuple(document[place])})

    def test_raw_buffers(self):
        for width in (5, 8, 15, 16, 17):
            recipe = f"backtracker,seed=4,width={width},height=7"
            rows = self.text("generate", recipe).splitlines()
            raw = self.run_tool("generate", recipe, "--format", "bytes").stdout
            self.assertEqual(raw, bytes(glyph != "#" for row in rows for glyph in row))
            padded = "".join(row + "#" * (-width % 8) for row in rows)
            raw = self.run_tool("generate", recipe, "--format", "bits").stdout
            self.assertEqual(
                [bit == "1" for byte in raw for bit in f"{byte:08b}"],
                [glyph == "#" for glyph in padded],
            )

    def test_the_solution_is_a_shortest_path_and_changes_nothing_else(self):
        for seed in range(5):
            recipe = f"walker,seed={seed}"
            document = self.document(recipe)
            solved = self.text("generate", "--solution", recipe)
            self.assertEqual(solved.replace("o", ".").splitlines(), document["rows"])
            way = tiles_where(solved.splitlines(), lambda glyph: glyph in "SoG")
            goal = tuple(document["goal"])
            length = distances(open_tiles(document), document["start"])[goal]
            self.assertEqual(len(way), length + 1)
            self.assertEqual(distances(way, document["start"])[goal], length)

    def test_the_solution_can_be_switched(self):
        self.assertIn("o", self.text("generate", SMALL, "--solution", "on"))
        self.assertNotIn("o", self.text("generate", SMALL, "--solution", "off"))

    def test_rogue_text_has_no_solution(self):
        self.refused(["generate", "rogue,seed=1", "--solution"], 2, "rogue", "solution")

    def test_rogue_rooms_and_doors(self):
        document = self.document("rogue,seed=1")
        doors = {(door["x"], door["y"]) for door in document["doors"]}
        self.assertEqual(doors, tiles_where(document["rows"], "+".__eq__))
        floor = set()
        for room in document["rooms"]:
            self.assertIn(room["doors_started"], (1, 2))
            columns = range(room["x"], room["x"] + room["width"])
            floor |= {(x, room["y"] + down) for x in columns for down in range(room["height"])}
        self.assertEqual(floor, tiles_where(document["rows"], lambda glyph: glyph in ".<>"))

    def test_the_extension_picks_the_format_unless_it_is_named(self):
        for name in ("a.maze", "a.JSON"):
            self.run_tool("generate", SMALL, "-o", name)
            self.assertEqual(json.loads((self.folder / name).read_text()), self.document(SMALL))
        self.run_tool("generate", SMALL, "-o", "b.json", "--format", "ascii")
        self.assertEqual((self.folder / "b.json").read_text(), self.text("generate", SMALL))


if __name__ == "__main__":
    unittest.main()
