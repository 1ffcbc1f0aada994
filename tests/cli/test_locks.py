"""Keys, their doors and a quest's floors, in files and in `solve`."""

import json
import unittest
from pathlib import Path

from tool import ToolTest

STORED = Path(__file__).parent.parent / "stored"
KEYED = "kruskal,seed=3,width=31,height=21,keys=6", "quest,seed=3,rooms=16,keys=6,corridor-width=2"
DETOUR = """\
#########
#S..A..G#
#.#######
#..1#.2B#
#########
"""


class Locks(ToolTest):
    def put(self, text, name="map.txt"):
        (self.folder / name).write_text(text)
        return name

    def test_locks_name_the_characters_of_the_rows(self):
        for recipe in KEYED:
            document = self.document(recipe)
            self.assertEqual((document["version"], len(document["locks"])), (3, 6))
            rows = document["rows"]
            for lock, key, door in zip(document["locks"], "123456", "ABCDEF"):
                self.assertEqual(rows[lock["key"][1]][lock["key"][0]], key)
                found = [[x, y] for y, row in enumerate(rows) for x, c in enumerate(row) if c == door]
                self.assertEqual(lock["doors"], found)

    def test_a_map_without_locks_lists_none(self):
        self.assertEqual(self.document("quest,seed=3,keys=0")["locks"], [])

    def test_text_reads_back(self):
        for recipe in KEYED:
            for options in [], ["--solution"]:
                made = self.document(recipe)
                name = self.put(self.text("generate", recipe, *options))
                read = self.json("convert", name, "--format", "json")
                for member in "rows", "locks", "start", "goal":
                    self.assertEqual(read[member], made[member])

    def test_version_2_opens_whole(self):
        for name in "quest-2.maze", "keys-2.maze":
            stored = json.loads((STORED / name).read_text())
            for document in stored, {**stored, "recipe": None}:
                path = self.put(json.dumps(document), "a.maze")
                opened = self.json("convert", path, "--format", "json")
                for member in document.keys() - {"version", "tile_kinds"}:
                    self.assertEqual(opened[member], document[member], member)
                for kind, name in enumerate(document["tile_kinds"]):
                    self.assertIn(name, (None, opened["tile_kinds"][kind]))

    def test_locks_that_disagree_with_the_map_are_refused(self):
        document = self.document(KEYED[0])
        first, second = document["locks"][:2]
        for change in {"key": second["key"]}, {"doors": []}, {"key": None}, {"key": [0, 0]}:
            path = self.put(json.dumps({**document, "locks": [{**first, **change}]}), "a.maze")
            self.refused(["convert", path], 1, "Entry 1", "locks")

    def test_solve_fetches_the_key(self):
        name = self.put(DETOUR)
        self.assertEqual(self.json("solve", name, "--json")["length"], 14)
        self.assertEqual(self.json("solve", name, "--json", "--diagonal")["length"], 14)
        self.assertEqual(self.json("stats", name, "--json")["solution_length"], 14)

    def test_effort_waits_at_the_gate_for_its_key(self):
        for text, effort in (DETOUR, 11), (DETOUR.replace("A", "."), 8):
            self.assertEqual(self.json("stats", self.put(text), "--json")["effort"], effort)

    def test_a_locked_way_names_its_key(self):
        self.refused(["solve", self.put(DETOUR), "--from", "7,1", "--to", "1,1"], 1, "the red key")
        name = self.put(DETOUR.replace("A.", "AB"))
        self.assertIn(b"the blue key", self.run_tool("convert", name).stderr)

    def test_a_second_key_is_refused(self):
        self.refused(["convert", self.put(DETOUR.replace("2", "1"))], 1, "Line 4, column 7", "twice")

    def test_thin_text_does_not_drop_locks(self):
        self.refused(["generate", KEYED[0], "--format", "thin"], 2, "keys")

    def test_level_in_a_name_writes_every_floor(self):
        self.run_tool("generate", "quest,seed=5,levels=4", "-o", "floor-{level}.json")
        self.assertEqual(self.files(), [f"floor-{level}.json" for level in (1, 2, 3, 4)])
        floors = [json.loads((self.folder / name).read_text()) for name in self.files()]
        self.assertEqual(floors[2], self.document("quest,seed=5,levels=4,level=3"))
        for above, below in zip(floors, floors[1:]):
            self.assertEqual(above["goal"], below["start"])


if __name__ == "__main__":
    unittest.main()
