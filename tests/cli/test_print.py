"""SVG and PDF, as poppler, librsvg and libxml2 read them."""

import re
import subprocess
import unittest

from PIL import Image
from tool import SMALL, ToolTest, open_tiles, tiles_where

TITLE = "Tom & Zoë's <b>\"maze\"</b> :) \\ 1"
RED_WALLS = "print,wall=#ff0000,solution=#0000ff"


class PrintTest(ToolTest):
    def other(self, *words):
        return subprocess.run(
            list(map(str, words)), cwd=self.folder, check=True, capture_output=True, text=True
        ).stdout

    def picture(self, name):
        with Image.open(self.folder / name) as image:
            return image.convert("RGB")


class Svg(PrintTest):
    def render(self, *words, zoom=1):
        self.run_tool("generate", *words, "-o", "a.svg")
        self.other("rsvg-convert", "-z", zoom, "-o", "svg.png", "a.svg")
        return self.picture("svg.png")

    def test_it_looks_like_the_png(self):
        for generator in self.generators():
            for walls in ("block", "thin"):
                words = (generator["name"] + ",seed=3", "--walls", walls, "--solution")
                words += ("--scale", 20)
                drawing = self.render(*words)
                self.run_tool("generate", *words, "-o", "a.png")
                picture = self.picture("a.png")
                self.assertEqual(drawing.size, picture.size)
                spots = [
                    (x + across, y + down)
                    for x in range(0, picture.width, 20)
                    for y in range(0, picture.height, 20)
                    for across, down in ((10, 10), (1, 10), (10, 18), (2, 2))
                ]
                ours, theirs = drawing.load(), picture.load()
                unlike = sum(ours[spot] != theirs[spot] for spot in spots)
                # The PNG has no half tones, so the edges of symbols and diagonals differ.
                self.assertLess(unlike, len(spots) / 50, words)

    def both_pictures(self, *words):
        self.run_tool("generate", *words, "-o", "a.png")
        return self.picture("a.png"), self.render(*words)

    def test_thin_walls_reach_their_doors(self):
        for recipe in ("rogue,seed=3", "dungeon,width=51,height=39,rooms=10,seed=7"):
            document = self.document(recipe)
            doors = {(door["x"], door["y"]) for door in document["doors"]}
            floor = open_tiles(document) | doors
            jambs = [
                (20 * x + 10 + side * dx, 20 * y + 10 + side * dy)
                for x, y in doors
                for dx, dy in ((1, 0), (0, 1))
                if not {(x - dx, y - dy), (x + dx, y + dy)} & floor
                and {(x - dy, y - dx), (x + dy, y + dx)} <= floor
                for side in (-12, 11)
            ]
            self.assertGreater(len(jambs), 20)
            words = (recipe, "--walls", "thin", "--scale", 20, "--theme", "print")
            for image in self.both_pictures(*words):
                self.assertEqual([spot for spot in jambs if image.getpixel(spot)[0] > 127], [])

    def test_grey_walls_leave_grid_and_numbers_dark(self):
        room = max(self.document("rogue,seed=3")["rooms"], key=lambda room: room["height"])
        x, y = 50 * (room["x"] + room["width"] // 2), 50 * (room["y"] + 1)
        words = ("rogue,seed=3", "--grid", "--scale", 50, "--theme", "print,wall=#d0d0d0")
        for image in self.both_pictures(*words):
            self.assertLess(image.getpixel((x - 20, y))[0], 60)
            self.assertLess(image.getpixel((x, y + 70))[0], 205)

    def test_solid_rock_has_no_seams(self):
        recipe, tile = "cave,seed=2,width=61,height=151", 8 * 0.93
        rock = tiles_where(self.document(recipe)["rows"], "#".__eq__)
        inner = [(x, y) for x, y in rock if {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= rock]
        self.assertGreater(len(inner), 500)
        for walls in ("block", "thin"):
            image = self.render(recipe, "--theme", "print", "--walls", walls, zoom=0.93)
            for x, y in inner:
                box = [round((side + 0.5) * tile) for side in (x, y, x + 1, y + 1)]
                self.assertEqual(image.crop(box).getextrema(), ((0, 0),) * 3, (walls, x, y))

    def test_units_title_and_recipe(self):
        self.run_tool("generate", SMALL, "-o", "a.svg", "--title", TITLE + "\x01")
        for path, expected in (
            ("@width", "168px"),
            ("*[local-name()='title']", TITLE),
            ("*[local-name()='desc']", self.document(SMALL)["recipe"]),
        ):
            found = self.other("xmllint", "--xpath", f"string(/*/{path})", "a.svg")
            self.assertEqual(found.strip(), expected)


class Pdf(PrintTest):
    def write(self, *words):
        self.run_tool("generate", *words, "-o", "a.pdf")
        return dict(re.findall(r"(?m)^(.+?): +(.*)$", self.other("pdfinfo", "a.pdf")))

    def words_on(self, page):
        return self.other("pdftotext", "-f", page, "-l", page, "a.pdf", "-")

    def page(self, number, dpi=150):
        self.other("pdftoppm", "-r", dpi, "-f", number, "-singlefile", "a.pdf", "page")
        return self.picture("page.ppm")

    def read_maze(self, number, size, inset=0):
        """The tiles with a red centre, and those with a blue one. Text is grey, so it is neither."""
        image = self.page(number)
        pixels = image.load()
        coloured = image.convert("HSV").getchannel("S").point(lambda value: value > 100)
        left, top, right, bottom = coloured.getbbox()
        across = (right - left) / (size[0] - 2 * inset)
        down = (bottom - top) / (size[1] - 2 * inset)
        red, blue = set(), set()
        for y in range(size[1]):
            for x in range(size[0]):
                r, _, b = pixels[left + (x + 0.5 - inset) * across, top + (y + 0.5 - inset) * down]
                # The tip of a thin wall may cover only half of the pixel each way.
                if abs(r - b) > 63:
                    (red if r > b else blue).add((x, y))
        return red, blue

    def test_every_wall_is_there_at_150_dpi(self):
        for generator, width, height, walls, inset in (
            ("walker", 81, 51, "block", 0),
            ("walker", 81, 51, "thin", 0.35),
            ("kruskal", 401, 401, "block", 0),
            ("prim", 151, 201, "thin", 0.35),
        ):
            recipe = f"{generator},seed=7,width={width},height={height}"
            recipe += ",entrances=on" if inset else ""
            thickness = ("--thickness", 30) if inset else ()
            self.write(recipe, "--walls", walls, *thickness, "--theme", RED_WALLS)
            expected = tiles_where(self.document(recipe)["rows"], "#".__eq__)
            self.assertFalse(self.read_maze(1, (width, height), inset)[0] ^ expected, recipe)

    def test_a_cave_gets_block_walls_and_a_maze_thin_ones(self):
        for recipe, walls in ("cave,seed=1", "block"), ("prim,seed=1", "thin"):
            self.write(recipe)
            plain = self.page(1, 50).tobytes()
            for asked in ("block", "thin"):
                self.write(recipe, "--walls", asked)
                self.assertEqual(self.page(1, 50).tobytes() == plain, asked == walls, recipe)

    def test_answers_match_their_mazes(self):
        info = self.write(
            *(SMALL, "--seeds", "5-7", "--theme", RED_WALLS, "--markers", "off", "--seed-stamp"),
            *("--width", 11, "--height", 21, "--walls", "block", "--answers-per-page", 1),
        )
        self.assertEqual(info["Pages"], "6")
        for number, seed in enumerate(range(5, 8), 1):
            recipe = f"backtracker,seed={seed},width=11,height=21"
            rows = self.text("generate", recipe, "--solution").splitlines()
            walls, way = tiles_where(rows, "#".__eq__), tiles_where(rows, "SoG".__contains__)
            self.assertEqual(self.read_maze(number, (11, 21)), (walls, set()))
            self.assertEqual(self.read_maze(number + 3, (11, 21)), (walls, way))
            self.assertIn(f"Maze {number}", self.words_on(number))
            self.assertIn(f"Answer {number}", self.words_on(number + 3))
            self.assertIn(f"seed {seed}", self.words_on(number))

    def test_page_counts(self):
        for places, pages in ((1, 20), (2, 10), (4, 5), (6, 4)):
            words = (SMALL, "--mazes", 20, "--per-page", places)
            self.assertEqual(self.write(*words, "--answers", "off")["Pages"], str(pages))
            self.assertEqual(self.write(*words)["Pages"], str(pages + 4))
            self.assertIn("Answer 20", self.words_on(pages + 4))
        self.assertEqual(self.write(SMALL)["Pages"], "1")
        self.assertEqual(self.write("--answers", SMALL)["Pages"], "2")

    def test_paper_is_turned_to_suit_the_map(self):
        tall = "prim,seed=1,width=11,height=21"
        self.assertRegex(self.write(tall)["Page size"], r"^595.* x 841.*A4")
        self.assertRegex(self.write(SMALL)["Page size"], r"^841.* x 595.*A4")
        self.assertRegex(self.write(tall, "--paper", "letter")["Page size"], r"^612 x 792")

    def test_the_title_stays_text(self):
        for title in (TITLE, TITLE.replace("ë", "e")):
            info = self.write(SMALL, "--title", title)
            self.assertEqual(info["Title"], title)
            self.assertEqual(info["Subject"], self.document(SMALL)["recipe"])
            self.assertIn(title, self.words_on(1))

    def test_a_booklet_is_upright_and_names_no_seed_unless_asked(self):
        info = self.write(SMALL, "--seed", 4242, "--mazes", 2, "--paper", "170x240mm")
        self.assertRegex(info["Page size"], r"^481.8.* x 680.3")
        self.assertNotIn("4242", str(info) + self.words_on(1))

    def test_players_get_no_recipe(self):
        info = self.write("dungeon,seed=4242", "--audience", "players")
        self.assertNotIn("4242", str(info.get("Subject")) + self.words_on(1))

    def test_it_is_black_and_white_unless_asked(self):
        self.write(SMALL)
        self.assertEqual(self.page(1, 30).convert("HSV").getextrema()[1], (0, 0))

    def test_sheets_at_an_inch_a_tile_join_into_the_map_and_none_is_bare_rock(self):
        for recipe in (SMALL, "rogue,seed=3"):
            document = self.document(recipe)
            theme = "print,door=#ffffff,start=#ffffff,goal=#ffffff"
            info = self.write(recipe, "--inch", "--audience", "players", "--theme", theme, "--walls", "block")
            across, down = (7, 10) if info["Page size"].startswith("595") else (10, 7)
            found, count = set(), int(info["Pages"])
            for sheet in range(1, count + 1):
                footer = rf"Sheet {sheet} of {count}: row (\d+), column (\d+)"
                where = re.search(footer, self.words_on(sheet))
                image = self.page(sheet, 20)
                left, top = across * (int(where[2]) - 1), down * (int(where[1]) - 1)
                floor = {
                    (left + x, top + y)
                    for x in range(min(across, document["width"] - left))
                    for y in range(min(down, document["height"] - top))
                    if image.getpixel((20 + 20 * x, 20 + 20 * y))[0] > 127
                }
                self.assertTrue(floor, (recipe, sheet))
                found |= floor
            self.assertEqual(found, open_tiles(document))

    def test_refusals_say_what_to_do_and_leave_no_file(self):
        for words, phrase in (
            ("--width 901 --height 901", "at most 726 × 726"),
            ("--width 401 --height 401 --per-page 6", "fewer mazes"),
            ("--width 401 --height 401 --walls thin --thickness 40", "thickness to 56"),
            ("--width 401 --height 401 --inch", "limit is 500"),
            ("--inch --mazes 2", "booklet"),
            ("--seeds 0-18446744073709551615", "at most 1000"),
            ("--seeds 1-2 --mazes 3", "not both"),
        ):
            self.refused(["generate", SMALL, "-o", "a.pdf", *words.split()], 2, phrase)
        self.refused(["generate", SMALL, "-o", "a.png", "--title", "A"], 2, "--title", "pdf")
        self.assertEqual(self.files(), [])


if __name__ == "__main__":
    unittest.main()
