"""Graded series: ramps, order and numbered files."""

import json
import unittest

from PIL import Image
from tool import ToolTest

GROWING = ("morph", "--seed", 1, "--count", 12, "--ramp", "width=15:37", "--ramp", "height=11:21")


class Series(ToolTest):
    def series(self, *words):
        self.run_tool("generate", *words, "-o", "m{n}.json")
        return [json.loads((self.folder / name).read_text()) for name in self.files()]

    def metric(self, name):
        return [self.json("stats", file, "--json")[name] for file in self.files()]

    def test_ramps_and_numbers(self):
        maps = self.series(*GROWING)
        self.assertEqual(self.files(), [f"m{n:02}.json" for n in range(1, 13)])
        self.assertEqual([m["width"] for m in maps], list(range(15, 38, 2)))
        self.assertEqual({m["height"] for m in maps}, set(range(11, 22, 2)))
        for document in maps[::5]:
            self.assertEqual(self.document(document["recipe"])["rows"], document["rows"])

    def test_order_with_where(self):
        maps = self.series(*GROWING, "--order", "effort", "--where", "decisions=3:")
        self.assertEqual(sorted(m["width"] for m in maps), list(range(15, 38, 2)))
        efforts = self.metric("effort")
        self.assertEqual(efforts, sorted(efforts))
        self.assertGreaterEqual(min(self.metric("decisions")), 3)

    def test_a_range_of_seeds_is_the_length(self):
        maps = self.series("walker", "--seeds", "4-6", "--ramp", "width=31:11")
        self.assertEqual([m["width"] for m in maps], [31, 21, 11])

    def test_no_map_twice(self):
        tiny = ("kruskal,seed=1,width=7,height=5", "--count", 14)
        self.assertLess(len({str(m["rows"]) for m in self.series(*tiny)}), 14)
        self.assertEqual(len({str(m["rows"]) for m in self.series(*tiny, "--order", "turns")}), 14)
        words = ["generate", "kruskal,seed=1,width=5,height=5", "--count", 90, "--order", "turns", "-o", "t{n}.txt"]
        self.refused(words, 1, "different maps of 90")

    def test_a_mask_and_edits_go_to_every_map(self):
        mask = Image.new("L", (40, 40))
        mask.paste(255, (25, 0, 40, 15))
        mask.save(self.folder / "mask.png")
        self.run_tool("generate", "prim,seed=1,width=25,height=25", "--mask", "mask.png", "--dig", "9,13,5,5", "-o", "a.maze")
        self.run_tool("generate", "a.maze", "--count", 3, "--ramp", "width=21:29", "-o", "m{n}.json")
        for n, width in enumerate((21, 25, 29), 1):
            rows = json.loads((self.folder / f"m{n}.json").read_text())["rows"]
            self.assertEqual(len(rows[0]), width)
            self.assertEqual(rows[4][20:].strip(), "")
            self.assertNotIn("#", "".join(row[9:14] for row in rows[13:18]))

    def test_refusals_write_nothing(self):
        for words, phrase in (
            (["--ramp", "width=5:9"], "--count"),
            (["--order", "effort"], "--count"),
            (["--count", 3, "--order", "efort"], "effort"),
            (["--count", 3, "--ramp", "width=5-9"], "width=15:61"),
            (["--count", 3, "--ramp", "width=5:9", "--width", 7], "not both"),
            (["--count", 3, "--ramp", "room-min=3:5"], "no effect"),
            (["--count", 3, "--rooms", 2, "--room-max", 5, "--ramp", "room-min=3:9"], "Map 2 of"),
            (["--count", 3, "--ramp", "width=41:11", "--dig", "21,3"], "21"),
            (["--seeds", "1-9", "--ramp", "width=5:9", "--where", "turns=1:"], "--count"),
            (["--count", 2000000, "--order", "effort"], "at most"),
        ):
            with self.subTest(words):
                self.refused(["generate", "walker,seed=1", *words, "-o", "m{n}.txt"], 2, phrase)
        self.refused(["generate", *GROWING, "-o", "m.txt"], 2, "{n}")
        self.assertEqual(self.files(), [])


if __name__ == "__main__":
    unittest.main()
