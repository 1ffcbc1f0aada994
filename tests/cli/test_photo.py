"""A photograph in the walls: reading it, keeping it, and what `follow` does to the maze."""

import math
import os
import unittest
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageStat
from tool import ToolTest

DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
SMALL = "morph,seed=1,width=31,height=21"


def face(width=400, height=300):
    """On a ground that darkens downward. It has no symmetry."""
    picture = Image.linear_gradient("L").resize((400, 300)).point(lambda grey: 230 - grey * 2 // 3)
    pen = ImageDraw.Draw(picture)
    pen.ellipse((60, 30, 300, 270), fill=200, outline=30, width=12)
    pen.ellipse((115, 95, 160, 140), fill=20)
    pen.ellipse((200, 90, 255, 145), fill=70)
    pen.arc((110, 120, 250, 235), 20, 160, fill=40, width=14)
    pen.rectangle((330, 20, 385, 150), fill=10)
    return picture.filter(ImageFilter.GaussianBlur(2)).resize((width, height))


def stripes(phase):
    picture = Image.new("L", (200, 200))
    picture.putdata([round(128 + 100 * math.sin(phase(x - 100, y - 100) / 3)) for y in range(200) for x in range(200)])
    return picture


def correlation(a, b):
    a, b = ([grey - mean for grey in it] for it in (list(a), list(b)) for mean in [sum(it) / len(it)])
    dot = lambda one, other: sum(x * y for x, y in zip(one, other, strict=True))
    return dot(a, b) / math.sqrt(dot(a, a) * dot(b, b))


def kept_copy(document):
    *_, width, height, pixels = document["design"].split(";photo=")[1].split(";")[0].split(",")
    return Image.frombytes("L", (int(width), int(height)), bytes(4 * DIGITS.index(it) for it in pixels))


def passages(document):
    """Each as the places of its two cells."""
    if "graph" in document:
        cells = [tuple(it) for it in document["graph"]["cells"]]
        return {(cells[a], cells[b]) for a, b in document["graph"]["passages"]}
    return {
        ((x - 1 + x % 2, y - 1 + y % 2), (x + 1 - x % 2, y + 1 - y % 2))
        for y, row in enumerate(document["rows"])
        for x, tile in enumerate(row)
        if (x + y) % 2 and tile != "#"
    }


class PhotoTest(ToolTest):
    def setUp(self):
        super().setUp()
        face().save(self.folder / "face.png")

    def with_photo(self, design, *words, photo="face.png"):
        return self.document(design, "--photo", photo, *words)


class Reading(PhotoTest):
    def test_a_phone_s_photograph_comes_upright_and_small(self):
        turned = Image.Exif()
        turned[0x112] = 6
        face(1600, 1200).rotate(90, expand=True).convert("RGB").save(self.folder / "a.jpg", exif=turned)
        copy = kept_copy(self.with_photo(SMALL, photo="a.jpg"))
        self.assertEqual(copy.size, (360, 270))
        self.assertGreater(correlation(copy.getdata(), face(360, 270).getdata()), 0.99)

    def test_what_is_transparent_is_paper(self):
        picture = Image.new("RGBA", (2, 1))
        picture.putpixel((1, 0), (0, 0, 0, 255))
        picture.save(self.folder / "a.png")
        self.assertEqual(list(kept_copy(self.with_photo(SMALL, photo="a.png")).getdata()), [252, 0])

    def test_a_picture_that_cannot_be_used_is_refused_with_the_reason(self):
        Image.new("RGB", (50, 50), "teal").save(self.folder / "flat.png")
        Image.new("1", (70000, 1)).save(self.folder / "long.png")
        face().save(self.folder / "cut.jpg")
        (self.folder / "cut.jpg").write_bytes((self.folder / "cut.jpg").read_bytes()[:2000])
        (self.folder / "words.png").write_text("no picture")
        reasons = {"flat.png": "one tone", "long.png": "too large", "cut.jpg": "damaged", "words.png": "not a PNG"}
        for name, reason in reasons.items():
            self.refused(["generate", SMALL, "--photo", name], 1, name, reason)

    def test_a_damaged_design_is_refused(self):
        for photo in "100,50,50,2,2,AB_", "100,50,50,2,1,A!", "100,50,50,2,1,AB_", "100,50,50":
            self.refused(["generate", f"{SMALL};photo={photo}"], 2, "photo is damaged")
        self.refused(["generate", f"{SMALL};photo=99,50,50,2,1,A_"], 2, "photo-zoom")


class Combining(PhotoTest):
    def test_a_size_that_is_not_given_takes_the_picture_s_proportions(self):
        for generator in "morph", "kruskal", "hex", "triangle":
            document = self.with_photo(generator + ",seed=1")
            self.assertAlmostEqual(document["width"] / document["height"], 4 / 3, delta=0.05)
            self.assertAlmostEqual(len(passages(document)), 70 * 80, delta=200)
            self.assertEqual("follow=70" in document["recipe"], generator != "kruskal")
        for words, size in ((["morph,width=81"], (81, 61)), (["morph", "--height", 31], (41, 31)), ([SMALL], (31, 21))):
            document = self.with_photo(*words)
            self.assertEqual((document["width"], document["height"]), size)
        self.assertNotIn("follow", self.with_photo(SMALL + ",follow=0")["recipe"])

    def test_a_stored_maze_keeps_its_walls_when_it_gets_a_photo_or_loses_it(self):
        self.run_tool("generate", "morph,seed=1", "-o", "plain.maze")
        self.run_tool("generate", "plain.maze", "--photo", "face.png", "-o", "photo.maze")
        self.assertEqual(self.text("generate", "photo.maze"), self.text("generate", "plain.maze"))
        self.assertEqual(self.document("photo.maze", "--photo", "none"), self.document("plain.maze"))

    def test_documents_and_pictures_need_the_file_no_more(self):
        flags = "--photo", "face.png", "--photo-zoom", 150, "--photo-x", 20, "--brightness", 30, "--contrast", -10
        designs = SMALL + ",shape=heart,detour=30;dig=14,9,3,1", "round,seed=1,rings=5"
        for number, design in enumerate(designs):
            for kind in "maze", "png":
                self.run_tool("generate", design, *flags, "-o", f"{number}.{kind}")
        (self.folder / "face.png").unlink()
        for number in range(len(designs)):
            document = self.document(f"{number}.maze")
            self.assertIn(";photo=150,20,50,360,270,", document["design"])
            self.assertEqual(document["look"], "brightness=30,contrast=-10")
            self.assertEqual(self.document(f"{number}.png"), document)
            again = self.run_tool("generate", f"{number}.maze", "--format", "png").stdout
            self.assertEqual(again, (self.folder / f"{number}.png").read_bytes())

    def test_the_stored_sample_opens_whole(self):
        stored = Path(__file__).resolve().parent.parent / "stored" / "photo-3.maze"
        opened = self.run_tool("convert", stored, "--format", "json")
        self.assertEqual((opened.stdout, opened.stderr), (stored.read_bytes(), b""))
        self.assertRegex(stored.read_text(), r"follow=70.*;photo=120,30,50,40,30,")

    def test_a_preset_brings_its_photo_or_leaves_the_design_s(self):
        design = self.with_photo(SMALL)["design"]
        (self.folder / "mazewright").mkdir()
        (self.folder / "mazewright" / "presets.ini").write_text(f"[Mazewright]\nVersion=1\n[preset 1]\nName=face\nRecipe={design}\n")
        self.assertEqual(self.document("morph,seed=1", "--preset", "face")["design"], design)
        self.assertTrue(self.document(design, "--preset", "wood-grain")["design"].endswith(design.split(";")[1]))

    def test_text_and_engines_get_the_maze_without_its_tones(self):
        for name in "ascii", "bits", "movingai", "uvtt":
            plain = "generate", SMALL + ",follow=0", "--format", name
            self.assertEqual(self.run_tool(*plain, "--photo", "face.png").stdout, self.run_tool(*plain).stdout)

    def test_what_cannot_show_a_photo_says_why(self):
        for generator, reason in ("dungeon", "no even walls"), ("walker", "no even walls"), ("weave", "pipes"):
            self.refused(["generate", generator, "--photo", "face.png"], 2, reason)
        for flags in "walls block", "walls ink", "walls outline", "walls line", "thickness 50", "grid on":
            words = ["generate", SMALL, "--photo", "face.png", "--format", "svg", *f"--{flags}".split()]
            self.refused(words, 2, "thin walls, each as wide as it is dark")
        self.refused(["generate", SMALL, "--format", "svg", "--contrast", 5], 2, "no photo")
        self.refused(["generate", "morph,width=1301", "--photo", "face.png", "--format", "svg"], 2, "250,000 cells")
        self.refused(["generate", SMALL, "--photo-x", 5], 2, "go with --photo")
        self.assertIn(b"no effect without --photo", self.run_tool("generate", SMALL, "--follow", 5).stderr)
        self.assertIn(b"no even walls", self.run_tool("generate", "cave,seed=1;photo=100,50,50,2,1,A_").stderr)


class Drawing(PhotoTest):
    def drawn(self, design, *words, photo="face.png"):
        """In grey, on white."""
        self.run_tool("generate", design, "--photo", photo, "--markers", "off", *words, "-o", "out.png")
        picture = Image.open(self.folder / "out.png").convert("RGBA")
        return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("L")

    def assert_shows(self, drawn, photo):
        """Averaged over two by two cells, of the 70 by 80 that the maze has."""
        columns = round(math.sqrt(70 * 80 * drawn.width / drawn.height) / 2)
        size = columns, round(columns * drawn.height / drawn.width)
        greys = (it.convert("L").resize(size, Image.BOX).getdata() for it in (drawn, photo))
        self.assertGreaterEqual(correlation(*greys), 0.93)

    def test_the_walls_show_the_picture(self):
        for design in "morph", "kruskal", "hex", "morph,detour=50,braid=10":
            self.assert_shows(self.drawn(design + ",seed=1"), face())
        self.assert_shows(self.drawn("morph,seed=1", "--theme", "inverse"), face())

    @unittest.skipUnless(os.environ.get("MAZEWRIGHT_SAMPLES"), "MAZEWRIGHT_SAMPLES is not set")
    def test_the_walls_show_a_cat(self):
        cat = Path(os.environ["MAZEWRIGHT_SAMPLES"], "pictures", "cat.png").absolute()
        self.assert_shows(self.drawn("morph,seed=1", photo=cat), Image.open(cat))

    def test_the_picture_is_moved_zoomed_and_never_stretched(self):
        drawn = self.drawn("morph,seed=1", "--photo-zoom", 200, "--photo-x", 20, "--photo-y", 100)
        self.assert_shows(drawn, face().crop((40, 150, 240, 300)))
        drawn = self.drawn("morph,seed=1,width=151,height=151", "--photo-x", 100)
        self.assert_shows(drawn, face().crop((100, 0, 400, 300)))

    def test_a_book_shows_the_picture_whatever_its_walls(self):
        design, pages = self.with_photo("morph,seed=1")["design"], []
        for walls in "thin", "ink":
            section = f"[Section B]\nCount=1\nWalls={walls}\nDesign={design}\n"
            (self.folder / "a.book").write_text("[Book]\nVersion=2\nTitle=A\n" + section)
            result = self.run_tool("book", "a.book", "-o", "-")
            self.assertEqual(b"a photo is shown by thin walls" in result.stderr, walls == "ink")
            pages.append(result.stdout)
        self.assertTrue(pages[0] == pages[1])

    def test_brightness_and_contrast_change_the_tones_and_move_no_wall(self):
        for flag, measure in ("--brightness", "mean"), ("--contrast", "stddev"):
            pictures = [self.drawn(SMALL, flag, it).resize((8, 5), Image.BOX) for it in (-100, -30, 0, 30)]
            values = [getattr(ImageStat.Stat(it), measure)[0] for it in pictures]
            self.assertEqual(values, sorted(set(values)))
            self.assertEqual(self.with_photo(SMALL, flag, 50)["rows"], self.with_photo(SMALL)["rows"])


class Following(PhotoTest):
    GRIDS = "morph,width=81,height=81", "hex,columns=40,rows=46", "triangle,columns=60,rows=35", "round,rings=20"

    def test_corridors_run_along_the_edges(self):
        """Each passage counts by how squarely it crosses the stripes, from 0 to 1."""

        def crossing(document, normal):
            middle, shares = (document["width"] / 2, document["height"] / 2), []
            for (x, y), (to_x, to_y) in passages(document):
                way = math.atan2(to_y - y, to_x - x)
                shares.append(math.cos(way - normal((x + to_x) / 2 - middle[0], (y + to_y) / 2 - middle[1])) ** 2)
            return sum(shares) / len(shares)

        level = (lambda x, y: y), (lambda x, y: math.pi / 2)
        upright = (lambda x, y: x), (lambda x, y: 0)
        rings = math.hypot, (lambda x, y: math.atan2(y, x))
        spokes = (lambda x, y: 48 * math.atan2(y, x)), (lambda x, y: math.atan2(x, -y))
        for grid in self.GRIDS:
            for phase, normal in (rings, spokes) if "round" in grid else (level, upright):
                stripes(phase).save(self.folder / "stripes.png")
                shares = [
                    crossing(self.with_photo(f"{grid},seed=1,forward=50,follow={it}", photo="stripes.png"), normal)
                    for it in (0, 40, 100)
                ]
                self.assertEqual(shares, sorted(shares, reverse=True), grid)
                self.assertLess(shares[2], shares[0] - 0.04, grid)

    def test_a_nudge_keeps_97_percent_of_the_passages(self):
        for grid in self.GRIDS:
            kept = []
            for seed, follow in enumerate((0, 20, 45, 70, 99)):
                before, after = (passages(self.with_photo(f"{grid},seed={seed},follow={follow + it}")) for it in (0, 1))
                self.assertEqual(len(after), len({cell for it in after for cell in it}) - 1)
                kept.append(len(before & after) / len(before))
            self.assertTrue(0.97 <= sum(kept) / len(kept) < 1, (grid, kept))


if __name__ == "__main__":
    unittest.main()
