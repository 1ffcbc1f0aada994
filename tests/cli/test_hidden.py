"""A hidden picture is filled in every answer, and no puzzle gives it away."""

import io
import json
import re
import subprocess
import unittest

from PIL import Image
from tool import ToolTest

STAR = "hidden-picture,seed=4,width=61,height=57,shape=star"


def run(*command, data):
    return subprocess.run(command, input=data, capture_output=True, check=True).stdout


def is_orange(pixel):
    return pixel[0] > 200 and pixel[2] < 100


class Hidden(ToolTest):
    def made(self, *words):
        return self.run_tool("generate", *words).stdout

    def solved_cells(self, *words):
        """By column and row, whether each cell is on the solution."""
        rows = self.made(*words, "--solution").decode().splitlines()
        return {(x, y): tile == "o" for y, row in enumerate(rows[1::2]) for x, tile in enumerate(row[1::2])}

    def test_the_answer_fills_its_cells_up_to_the_walls(self):
        cells = self.solved_cells(STAR)
        for kind in ("png", "svg"):
            for look, reach in (("block", 0.4), ("thin", 0.7), ("thin --rounding 20", 0.55)):
                with self.subTest(kind=kind, look=look):
                    words = STAR, "--format", kind, "--markers", "off", "--walls", *look.split(), "--scale", "10"
                    data = self.made(*words, "--solution")
                    picture = Image.open(io.BytesIO(run("rsvg-convert", data=data) if kind == "svg" else data))
                    picture = picture.convert("RGB").resize((610, 570))
                    for (x, y), solved in cells.items():
                        for across, down in ((-reach, -reach), (reach, -reach), (-reach, reach), (reach, reach)):
                            at = int(10 * (2 * x + 1.5 + across)), int(10 * (2 * y + 1.5 + down))
                            self.assertEqual(is_orange(picture.getpixel(at)), solved, (x, y))

    def test_only_the_answer_page_is_filled(self):
        cells = self.solved_cells(STAR)
        pdf = self.made(STAR, "--format", "pdf", "--answers", "on")
        inks = []
        for page in "12":
            picture = Image.open(io.BytesIO(run("pdftoppm", "-gray", "-r", "100", "-f", page, "-l", page, "-", data=pdf)))
            inks.append((picture.histogram()[0x99], picture.width**2))
        self.assertLess(inks[0][0], inks[1][0] / 50)
        self.assertGreater(inks[1][0] / inks[1][1], 0.5 * sum(cells.values()) / len(cells))

    def test_no_text_names_it(self):
        pdf = self.made(STAR, "--format", "pdf", "--seed-stamp", "on", "--answers", "on")
        texts = run("pdfinfo", "-", data=pdf) + run("pdftotext", "-", "-", data=pdf)
        self.assertIn(b"seed 4", texts)
        self.assertNotRegex(texts + self.made(STAR, "--format", "svg"), rb"\bstar\b")

    def test_words_at_the_size_that_the_tool_names(self):
        for words in ("MARRY ME", "Happy Birthday", "Sam", "2027"):
            with self.subTest(words):
                design = "hidden-picture,seed=1", "--text", words
                refusal = self.run_tool("generate", *design, "--width", "21", "--height", "21", status=2).stderr
                width, height = re.search(r"(\d+) × (\d+) would do", refusal.decode()).groups()
                design += "--width", width, "--height", height
                stored = json.loads(self.made(*design, "--format", "json"))["design"]
                wide, high, runs = stored.split(";mask=")[1].split(",")
                pixels = b"".join(bytes([255 * (it == "b")]) * int(n or 1) for n, it in re.findall(r"(\d*)(\D)", runs))
                room = [(int(it) - 1) // 4 - 2 for it in (width, height)]
                scale = min(room[0] / int(wide), room[1] / int(high))
                size = round(int(wide) * scale), round(int(high) * scale)
                blocks = Image.new("L", (room[0] + 3, room[1] + 3))
                mask = Image.frombytes("L", (int(wide), int(high)), pixels).resize(size, Image.BOX)
                blocks.paste(mask, [1 + (a - b) // 2 for a, b in zip(room, size)])
                cells = [(blocks.getpixel((x // 2, y // 2)), on) for (x, y), on in self.solved_cells(*design).items()]
                inside = [on for cover, on in cells if cover > 180]
                outside = sum(on for cover, on in cells if cover < 75) / sum(on for _, on in cells)
                print(f"{words}: {sum(inside) / len(inside):.3f} covered, {outside:.3f} outside")
                self.assertGreaterEqual(sum(inside), 0.99 * len(inside))
                self.assertLess(outside, 0.05)


if __name__ == "__main__":
    unittest.main()
