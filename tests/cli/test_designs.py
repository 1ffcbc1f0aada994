"""Masks and edits: the flags that give them, and the files and commands that they travel through."""

import json
import unittest
from pathlib import Path

from PIL import Image, ImageDraw
from tool import SMALL, ToolTest, distances, tiles_where

STORED = Path(__file__).parent.parent / "stored"
MAZE = "backtracker,seed=3,width=41,height=41"
EDITS = ("--dig", "9,19,5,3", "--block", "25,21")


def floor(document):
    return tiles_where(document["rows"], lambda glyph: glyph not in "# ")


def outside(document):
    return tiles_where(document["rows"], " ".__eq__)


class Designs(ToolTest):
    def disc(self, name, mode="RGB", paper="white", ink="black", side=200):
        """A disc far from the middle of its picture."""
        picture = Image.new(mode, (side * 3, side * 2), paper)
        ImageDraw.Draw(picture).ellipse((10, 20, 10 + side, 20 + side), ink)
        picture.save(self.folder / name)
        return name

    def card(self, name="card.maze"):
        self.run_tool("generate", MAZE, "--mask", self.disc("disc.png"), *EDITS, "-o", name)
        return name

    def test_the_dark_or_opaque_part_of_a_picture_is_filled(self):
        for words in (
            [self.disc("black.png")],
            [self.disc("photo.jpg")],
            [self.disc("yellow.png", ink="yellow")],
            [self.disc("large.png", "1", side=2500)],
            [self.disc("cut-out.png", "RGBA", (0, 0, 0, 0), "white")],
            [self.disc("light.png", paper="black", ink="white"), "--invert"],
        ):
            with self.subTest(words):
                document = self.document(MAZE, "--mask", *words)
                tiles = floor(document)
                self.assertEqual(distances(tiles, document["start"]).keys(), tiles)
                for x in range(1, 41, 2):
                    for y in range(1, 41, 2):
                        radius = ((x - 20) ** 2 + (y - 20) ** 2) ** 0.5
                        if abs(radius - 20) > 1:
                            self.assertEqual((x, y) in tiles, radius < 20, (x, y))

    def test_letters_stand_apart_and_lines_below_each_other(self):
        def runs(text, axis):
            rows = self.document("prim,seed=1,width=121,height=121", "--text", text)["rows"]
            lines = zip(*rows) if axis == "across" else rows
            # A bridge between two pieces is one cell thick.
            marks = "".join("x" if sum(glyph != " " for glyph in line) > 6 else " " for line in lines)
            return len(marks.split())

        self.assertEqual(runs("HILL", "across"), 4)
        self.assertEqual(runs("HILL", "down"), 1)
        self.assertEqual(runs("I\\nI", "down"), 2)
        self.assertEqual(runs("I\nI", "down"), 2)

    def test_the_way_runs_through_a_name_from_left_to_right(self):
        words = "backtracker,seed=1,width=281,height=51,entrances=on", "--text", "Noah"
        document = self.document(*words)
        columns = [x for x, _ in floor(document)]
        span = max(columns) - min(columns)
        self.assertGreater(document["goal"][0] - document["start"][0], 0.9 * span)
        self.assertNotIn("exit=right", self.document(*words, "--entrance", "top")["recipe"])

    def test_a_font_changes_the_letters(self):
        words = ("prim,seed=1,width=121", "--text", "I")
        self.assertLess(
            len(floor(self.document(*words))), len(floor(self.document(*words, "--font", "monospace")))
        )

    def test_the_size_that_is_offered_for_a_fine_text_does(self):
        words = ("generate", SMALL, "--text", "Wilhelmina")
        message = self.run_tool(*words, status=2).stderr.decode()
        width, height = (word for word in message.split() if word.isdigit())
        self.assertEqual(self.run_tool(*words, "--width", width, "--height", height).stderr, b"")

    def test_what_cannot_be_done_gets_a_sentence(self):
        Image.new("RGB", (9, 9), "white").save(self.folder / "white.png")
        Image.new("RGB", (9, 9), "black").save(self.folder / "black.png")
        Image.new("RGBA", (9, 9)).save(self.folder / "clear.png")
        (self.folder / "cut.png").write_bytes((self.folder / self.disc("d.png")).read_bytes()[:200])
        (self.folder / "plain.txt").write_text(self.text("generate", SMALL))
        for words, status, phrase in (
            (["--mask", "white.png"], 1, "white.png: The picture is blank"),
            (["--mask", "black.png", "--invert"], 1, "dark all over"),
            (["--mask", "clear.png"], 1, "all transparent"),
            (["--mask", "cut.png"], 1, "damaged"),
            (["--mask", "plain.txt"], 1, "not a PNG"),
            (["--mask", "none.png"], 1, "No such file"),
            (["--text", " "], 2, "blank"),
            (["--text", "x" * 201], 2, "at most 200"),
            (["--text", "A", "--font", "No Such Font"], 2, "no font called “No Such Font”"),
            (["--font", "Serif"], 2, "goes with --text"),
            (["--text", "A", "--shape", "star"], 2, "only one of"),
            (["--invert"], 2, "--mask"),
            (["--dig", "3"], 2, "X,Y"),
            (["--dig", "0,3"], 2, "outer wall"),
            (["--block", "39,39,5,1"], 2, "outer wall"),
            (["--via", "99,3"], 2, "outside the map"),
            (["--shape", "circle", "--dig", "1,1"], 2, "outside the map"),
        ):
            with self.subTest(words):
                self.refused(["generate", MAZE, *words, "-o", "out.maze"], status, phrase)
                self.refused(["sweep", MAZE, *words, "--seeds", "1-2"], status, phrase)
        self.assertNotIn("out.maze", self.files())
        self.refused(["generate", "rogue", "--text", "A"], 2, "rogue cannot fill a shape")
        self.refused(["generate", "plain.txt"], 1, "no recipe")
        self.refused(["convert", "plain.txt", "--seed", "1"], 2, "no recipe", "--seed")
        self.refused(["convert", "plain.txt", "--text", "A"], 2, "cannot be given a shape")

    def test_edits_apply_in_the_order_given(self):
        self.assertNotIn((5, 4), floor(self.document(MAZE, "--dig", "5,4", "--block", "5,4")))
        self.assertIn((5, 4), floor(self.document(MAZE, "--block", "5,4", "--dig", "5,4")))

    def test_without_mending_only_the_edited_tile_changes(self):
        before = floor(self.document(MAZE))
        x, y = next((x, 5) for x in range(2, 40, 2) if (x, 5) not in before)
        mended = floor(self.document(MAZE, "--dig", f"{x},{y}"))
        self.assertEqual((mended - before, len(mended)), ({(x, y)}, len(before)))
        raw = floor(self.document(MAZE, "--dig", f"{x},{y}", "--mend", "off"))
        self.assertEqual(raw, before | {(x, y)})

    def test_the_solution_passes_the_points_in_order(self):
        points = [(31, 5), (21, 21), (5, 31)]
        flags = [word for x, y in points for word in ("--via", f"{x},{y}")]
        document = self.document(MAZE, "--entrances", *flags)
        near, far = (distances(floor(document), document[end]) for end in ("start", "goal"))
        self.assertEqual({near[point] + far[point] for point in points}, {far[tuple(document["start"])]})
        self.assertEqual(sorted(points, key=near.get), points)

    def test_a_document_a_png_and_a_text_each_hold_the_whole_design(self):
        card = json.loads((self.folder / self.card()).read_text())
        self.assertEqual((card["version"], card["design"].split(";")[0]), (3, card["recipe"]))
        self.assertIn("outside", card["tile_kinds"])
        reseeded = self.document(MAZE, "--mask", "disc.png", *EDITS, "--seed", 5)
        self.assertNotEqual(reseeded["rows"], card["rows"])
        for operand in ("card.maze", self.card("card.png"), card["design"]):
            for command in ("generate", "convert"):
                self.assertEqual(self.json(command, operand, "--format", "json"), card)
                self.assertEqual(self.json(command, operand, "--seed", 5, "--format", "json"), reseeded)

    def test_stored_designs_open_whole_and_make_their_maps(self):
        for name in ("design-2.maze", "design-dungeon-2.maze"):
            stored = json.loads((STORED / name).read_text())
            operands = [STORED / name, stored["design"]] + [STORED / "design-2.png"] * (name == "design-2.maze")
            for operand in operands:
                opened = self.json("generate", operand, "--format", "json")
                for member, value in stored.items():
                    self.assertEqual(opened[member], 3 if member == "version" else value, (operand, member))

    def test_shaped_text_reads_back_under_a_title_and_as_a_list(self):
        text = self.text("generate", MAZE, "--shape", "heart", "--entrances", "--keys", 2)
        for saved in (f"For my valentine\n{text}S is the start, # a wall\n", json.dumps(text.splitlines())):
            (self.folder / "heart.txt").write_text(saved)
            self.assertEqual(self.text("convert", "heart.txt").strip(), text.strip())

    def test_a_named_shape_replaces_the_mask_and_keeps_the_edits(self):
        self.assertEqual(
            self.document(self.card(), "--shape", "hexagon"),
            self.document(MAZE, "--shape", "hexagon", *EDITS),
        )

    def test_many_maps_keep_the_mask_and_the_edits(self):
        first = json.loads((self.folder / self.card()).read_text())
        self.run_tool("generate", "card.maze", "--seeds", "7-8", "-o", "{seed}.maze")
        header, *rows = (line.split(",") for line in self.text("sweep", "card.maze", "--seeds", "7-8").split())
        for seed, row in zip((7, 8), rows, strict=True):
            self.assertEqual(outside(self.json("convert", f"{seed}.maze", "--format", "json")), outside(first))
            stats = self.json("stats", f"{seed}.maze", "--json")
            for name in ("solution_length", "dead_ends"):
                self.assertEqual(float(row[header.index(name)]), stats[name])
        tuned = self.text("tune", "card.maze", "--target", "dead_ends=:12").strip()
        self.assertEqual(tuned.partition(";")[2], first["design"].partition(";")[2])
        self.assertNotEqual(tuned, first["design"])

    def test_the_tuner_leaves_a_shape_alone(self):
        recipe = self.document(MAZE, "--shape", "heart")["recipe"]
        tuned = self.run_tool("tune", recipe, "--target", "dead_ends=:8").stdout.decode()
        self.assertIn("shape=heart", tuned)

    def test_an_imported_map_is_saved_with_its_edits(self):
        (self.folder / "plain.txt").write_text(self.text("generate", SMALL))
        plain = self.json("convert", "plain.txt", "--format", "json")
        self.run_tool("convert", "plain.txt", "--dig", "3,3,3,3", "-o", "dug.maze")
        document = self.json("convert", "dug.maze", "--format", "json")
        self.assertEqual(document, json.loads((self.folder / "dug.maze").read_text()))
        self.assertEqual((document["recipe"], document["design"], document["imported"]), (None, "imported;dig=3,3,3,3", plain))
        self.assertLessEqual({(x, y) for x in (3, 4, 5) for y in (3, 4, 5)}, floor(document))
        self.assertEqual(
            self.json("convert", "dug.maze", "--block", "9,5", "--format", "json"),
            self.json("convert", "plain.txt", "--dig", "3,3,3,3", "--block", "9,5", "--format", "json"),
        )

    def test_version_3_opens_whole(self):
        stored = json.loads((STORED / "imported-3.maze").read_text())
        self.assertEqual(self.json("convert", STORED / "imported-3.maze", "--format", "json"), stored)

    def test_the_picture_of_an_import_holds_its_document_but_not_for_players(self):
        noted = {**json.loads((STORED / "notes-2.maze").read_text()), "recipe": None}
        (self.folder / "noted.maze").write_text(json.dumps(noted))
        for source, options in (STORED / "imported-3.maze", []), ("noted.maze", []), ("noted.maze", ["--walls", "ink"]):
            self.run_tool("convert", source, *options, "-o", "map.png")
            self.assertEqual(*(self.json("convert", name, "--format", "json") for name in ("map.png", source)))
        self.run_tool("convert", "noted.maze", "--audience", "players", "-o", "map.png")
        self.assertNotIn(b"Mazewright", (self.folder / "map.png").read_bytes())

    def test_a_design_that_cannot_be_applied_is_kept_beside_the_saved_map(self):
        (self.folder / "plain.txt").write_text(self.text("generate", SMALL))
        for source in SMALL, "plain.txt":
            saved = self.json("convert", source, "--dig", "3,3", "--format", "json")
            for part in ";block=0,0,99,99", ";melt=3,3":
                design = saved["design"] + part
                (self.folder / "odd.maze").write_text(json.dumps({**saved, "design": design}))
                self.assertIn(b"cannot be used", self.run_tool("convert", "odd.maze", "-o", "again.maze").stderr)
                again = self.json("convert", "again.maze", "--format", "json")
                self.assertEqual((again["rows"], again["unused_design"]), (saved["rows"], design))

    def test_the_design_is_written_only_if_it_is_more_than_a_recipe(self):
        self.assertNotIn("design", self.document(MAZE, "--shape", "star"))
        self.assertIn("design", self.document(SMALL, "--dig", "3,3"))

    def test_a_stored_document_with_regions(self):
        stored = json.loads((STORED / "regions-3.maze").read_text())
        self.assertEqual(stored["design"].count(";region="), 2)
        opened = self.run_tool("convert", STORED / "regions-3.maze", "--format", "json")
        self.assertEqual((json.loads(opened.stdout), opened.stderr), (stored, b""))


if __name__ == "__main__":
    unittest.main()
