"""The ink style, and where room numbers stand in every style."""

import io
import json
import subprocess
import unittest

from PIL import Image, ImageChops, ImageFilter, ImageStat
from PIL.PngImagePlugin import PngInfo
from test_secrets import THEME, read_tiles
from tool import ToolTest, open_tiles

RECIPES = ["rogue,seed=2", "cave,seed=1,width=41,height=31"]
RECIPES += [f"dungeon,width=61,height=41,seed={seed}" for seed in range(4)]
RING = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def floor_of(document):
    return open_tiles(document) | {(door["x"], door["y"]) for door in document["doors"]}


def square(image, tile, scale):
    x, y = tile
    return image.crop((x * scale, y * scale, (x + 1) * scale, (y + 1) * scale))


class Ink(ToolTest):
    def picture(self, recipe, scale, *words):
        data = self.run_tool("generate", recipe, "--format", "png", "--scale", scale, *words).stdout
        return Image.open(io.BytesIO(data)).convert("RGB")

    def test_rock_is_outlined_and_hatched_beside_the_floor_and_bare_elsewhere(self):
        for recipe in RECIPES:
            document = self.document(recipe)
            floor = floor_of(document)
            image = self.picture(recipe, 20, "--walls", "ink", "--theme", "print").convert("L")
            self.assertGreater(ImageStat.Stat(image).mean[0], 200)
            numbered = self.number_tiles(recipe, document) if document["style"] != "maze" else set()
            every = {(x, y) for x in range(document["width"]) for y in range(document["height"])}
            for x, y in every - floor - numbered:
                near = [(dx, dy) for dx, dy in RING if (x + dx, y + dy) in floor]
                tile = square(image, (x, y), 20)
                if not near:
                    self.assertEqual(tile.getextrema(), (255, 255), (recipe, x, y))
                for dx, dy in near if len(near) < 8 and document["rows"][y][x] != "*" else ():
                    self.assertLess(tile.getpixel(((0, 10, 19)[dx + 1], (0, 10, 19)[dy + 1])), 30)
                    if not (dx and dy):
                        self.assertLess(tile.crop((5, 5, 15, 15)).getextrema()[0], 200, "hatching")

    def number_tiles(self, recipe, document):
        """Where the rim of a number's disc shows: nothing else in a wall or room has the path's colour."""
        theme = "print,path=#ff0000,room=#00ff00,wall=#000000"
        master = self.picture(recipe, 12, "--theme", theme)
        return {
            (x, y)
            for x in range(document["width"])
            for y in range(document["height"])
            if (255, 0, 0) in square(master, (x, y), 12).getdata()
        }

    def test_no_number_lies_under_a_symbol(self):
        for seed in range(12):
            recipe = f"dungeon,width=81,height=51,monsters=400,treasure=400,traps=400,seed={seed}"
            document = self.document(recipe)
            numbered = self.number_tiles(recipe, document)
            things = {(each["x"], each["y"]) for each in document["things"]}
            in_rooms = {
                (x + along, y)
                for x, y, length, kind in document["tile_runs"]
                for along in range(length)
                if document["tile_kinds"][kind] in ("room", "lit-room")
            }
            self.assertGreater(len(numbered & in_rooms), 2 * len(document["rooms"]))
            self.assertEqual(numbered & in_rooms & things, set(), recipe)

    def test_the_drawing_looks_like_the_picture(self):
        for recipe in RECIPES[:3]:
            words = ("--walls", "ink", "--solution")
            self.run_tool("generate", recipe, *words, "--scale", 32, "-o", "a.svg")
            subprocess.run(["rsvg-convert", "-o", "svg.png", "a.svg"], cwd=self.folder, check=True)
            drawing = Image.open(self.folder / "svg.png").convert("RGB")
            difference = ImageChops.difference(drawing, self.picture(recipe, 32, *words)).convert("L")
            self.assertLess(ImageStat.Stat(difference).mean[0], 2, recipe)
            self.assertLess(difference.filter(ImageFilter.MinFilter(5)).getextrema()[1], 60, recipe)

    def reopened(self, name):
        return json.loads(self.text("convert", name, "--format", "json"))["recipe"]

    def test_an_inked_picture_reopens_by_its_recipe(self):
        for recipe in [*RECIPES, "dungeon,seed=5", "prim,seed=1,width=21,height=15"]:
            whole = self.document(recipe)["recipe"]
            for scale, theme in ((1, "default"), (4, "print"), (7, "inverse"), (8, "default"), (25, "print")):
                words = ("--walls", "ink", "--solution", "--scale", scale, "--theme", theme)
                self.run_tool("generate", recipe, *words, "-o", "a.png")
                self.assertEqual(self.reopened("a.png"), whole, (recipe, scale, theme))

    def test_a_wall_that_was_painted_out_is_noticed(self):
        recipe = "prim,seed=1,width=21,height=15"
        self.run_tool("generate", recipe, "--walls", "ink", "--theme", "print", "--scale", 12, "-o", "a.png")
        with Image.open(self.folder / "a.png") as written:
            chunks, image = PngInfo(), written.convert("RGB")
            for key, text in written.text.items():
                chunks.add_text(key, text)
        image.save(self.folder / "same.png", pnginfo=chunks)
        self.assertIsNotNone(self.reopened("same.png"))
        image.paste((255, 255, 255), (12, 0, 24, 12))
        image.save(self.folder / "painted.png", pnginfo=chunks)
        self.refused(["convert", "painted.png"], 1, "does not match its recipe")

    def test_the_players_ink_shows_a_secret_door_as_rock(self):
        for recipe in RECIPES[2:]:
            document = self.document(recipe)
            secrets = {(door["x"], door["y"]) for door in document["doors"] if door["kind"] == "secret"}
            floor, _ = read_tiles(self.run_tool(
                "generate", recipe, "--format", "png", "--scale", 1, "--theme", THEME, "--audience", "players").stdout)
            self.assertFalse(floor & secrets)
            rows = ["".join("#."[(x, y) in floor] for x in range(document["width"])) for y in range(document["height"])]
            (self.folder / "bare.txt").write_text("\n".join(rows) + "\n")
            words = ("--walls", "ink", "--theme", "print", "--markers", "off")
            self.run_tool("convert", "bare.txt", *words, "--scale", 12, "-o", "bare.png")
            bare = Image.open(self.folder / "bare.png").convert("RGB")
            players = self.picture(recipe, 12, *words, "--audience", "players")
            hidden = {(each["x"], each["y"]) for each in document["things"] if "stairs" not in each["kind"]}
            self.assertTrue(secrets and hidden)
            for tile in secrets | hidden:
                difference = ImageChops.difference(square(bare, tile, 12), square(players, tile, 12))
                self.assertLess(difference.convert("L").getextrema()[1], 16, (recipe, tile))

    def test_ink_gets_more_pixels_as_far_as_they_fit(self):
        for width, scale in ((21, 32), (401, 10), (1001, 8)):
            self.run_tool("generate", f"prim,seed=1,height=5,width={width}", "--walls", "ink", "-o", "a.png")
            with Image.open(self.folder / "a.png") as image:
                self.assertEqual(image.height, 5 * scale)

    def test_the_grid_comes_with_ink_unless_it_is_turned_off(self):
        plain, ruled, bare = (
            self.picture(RECIPES[0], 8, "--walls", "ink", *words) for words in ((), ("--grid",), ("--grid", "off"))
        )
        self.assertEqual(plain, ruled)
        self.assertNotEqual(plain, bare)


if __name__ == "__main__":
    unittest.main()
