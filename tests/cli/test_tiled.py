"""Tiled maps, as Tiled's own rasterizer draws them."""

import json
import os
import resource
import signal
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops, PngImagePlugin
from tool import SMALL, ToolTest, open_tiles

DUNGEON = "dungeon,seed=3"
BOX = ("x", "y", "width", "height")


class Tiled(ToolTest):
    def rasterize(self, name):
        subprocess.run(
            ["tmxrasterizer", "--hide-layer", "Objects", self.folder / name, "drawn.png"],
            cwd=self.folder,
            env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
            capture_output=True,
            check=True,
        )
        return Image.open(self.folder / "drawn.png").convert("RGB")

    def check_looks_like_png(self, name, recipe, scale):
        """The PNG has room numbers too, and its palette rounds the colours of edges."""
        self.run_tool("generate", recipe, "--scale", scale, "-o", "plain.png")
        plain = Image.open(self.folder / "plain.png").convert("RGB")
        drawn = self.rasterize(name)
        self.assertEqual(drawn.size, plain.size)
        difference = ImageChops.difference(drawn, plain)
        document = self.document(recipe)
        if document["style"] == "maze":
            for x, y in (document["start"], document["goal"]):  # their edges are hard in a PNG
                self.assertEqual(difference.getpixel(((x + 0.5) * scale, (y + 0.5) * scale)), (0,) * 3)
                difference.paste(0, (x * scale, y * scale, (x + 1) * scale, (y + 1) * scale))
        else:
            marked = {(each["x"], each["y"]) for each in document["things"] + document["doors"]}
            unlike = {
                (x, y)
                for x in range(document["width"])
                for y in range(document["height"])
                if difference.crop([side * scale for side in (x, y, x + 1, y + 1)]).convert("L").getextrema()[1] > 12
            }
            self.assertEqual(unlike & marked, set())
            self.assertLessEqual(len(unlike), 4 * len(document["rooms"]))
            for x, y in unlike:
                difference.paste(0, [side * scale for side in (x, y, x + 1, y + 1)])
        self.assertLessEqual(max(most for _, most in difference.getextrema()), 32)

    def test_pixels(self):
        for recipe, scale in ((SMALL, 16), (SMALL, 1), ("rogue,seed=2", 12), (DUNGEON, 16)):
            for name in ("a.tmx", "a.tmj"):
                with self.subTest(recipe=recipe, name=name):
                    self.run_tool("generate", recipe, "--scale", scale, "-o", name)
                    self.check_looks_like_png(name, recipe, scale)

    def test_a_name_stays_text(self):
        for name in ("<a> & \"b\" 'é'.tmx", '<a> & "b" \\.tmj', "level:1.tmx", "50%20 #1?.tmj"):
            with self.subTest(name=name):
                self.run_tool("generate", SMALL, "--scale", 8, "-o", name)
                self.check_looks_like_png(name, SMALL, 8)
                if name.endswith("tmx"):
                    subprocess.run(["xmllint", "--noout", self.folder / name], check=True)

    def test_a_name_that_xml_cannot_hold(self):
        self.refused(["generate", SMALL, "-o", "a\x01.tmx"], 2, "control characters")
        self.assertEqual(self.files(), [])

    def test_a_stream_has_no_place_for_the_tileset(self):
        for name in ("tmx", "tmj"):
            self.refused(["generate", SMALL, "--format", name], 2, "tileset")
            self.refused(["generate", SMALL, "--format", name, "-o", "/dev/stdout"], 2, "tileset")
        self.assertEqual(self.files(), [])

    def test_objects_walkability_and_recipe(self):
        document = self.document(DUNGEON)
        places = [(end, *document[end], 1, 1) for end in ("start", "goal")]
        places += [("room", *(room[key] for key in BOX)) for room in document["rooms"]]
        places += [("door", door["x"], door["y"], 1, 1) for door in document["doors"]]
        places += [(thing["kind"], thing["x"], thing["y"], 1, 1) for thing in document["things"]]
        expected = [(kind, *(10 * side for side in box)) for kind, *box in places]
        for name in ("a.tmx", "a.tmj"):
            self.run_tool("generate", DUNGEON, "--scale", 10, "-o", name)

        tmx = ElementTree.parse(self.folder / "a.tmx")
        tmj = json.loads((self.folder / "a.tmj").read_text())
        for objects in (tmx.findall("objectgroup/object"), tmj["layers"][2]["objects"]):
            found = [(each.get("type"), *(int(each.get(key)) for key in BOX)) for each in objects]
            self.assertEqual(found, expected)
        self.assertEqual(tmj["nextobjectid"], len(expected) + 1)
        self.assertEqual(tmx.find("properties/property").get("value"), document["recipe"])
        self.assertEqual(tmj["properties"][0]["value"], document["recipe"])
        walkable = {t["id"] + 1: t["properties"][0]["value"] for t in tmj["tilesets"][0]["tiles"]}
        ground = enumerate(tmj["layers"][0]["data"])
        found = {divmod(index, tmj["width"])[::-1] for index, gid in ground if walkable[gid]}
        self.assertEqual(found, open_tiles(document))

    def test_a_failure_leaves_both_files_whole(self):
        def contents():
            return {name: (self.folder / name).read_bytes() for name in self.files()}

        def limit_size():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))

        self.run_tool("generate", SMALL, "-o", "a.tmx")
        before = contents()
        self.assertEqual(list(before), ["a.tmx", "a.tmx.tiles.png"])
        for recipe, scale, culprit in ((DUNGEON, 4, "a.tmx”"), (SMALL, 256, "tiles.png")):
            words = ["generate", recipe, "--scale", scale, "-o", "a.tmx"]
            self.refused(words, 1, culprit, preexec_fn=limit_size)
            self.assertEqual(contents(), before)

    def test_a_folder_in_the_tilesets_place(self):
        (self.folder / "a.tmj.tiles.png").mkdir()
        self.refused(["generate", SMALL, "-o", "a.tmj"], 1, "a.tmj.tiles.png")
        self.assertEqual(self.files(), ["a.tmj.tiles.png"])

    def test_a_painted_tileset_is_kept_and_an_untouched_one_is_replaced(self):
        for name in ("a.tmx", "a.tmj"):
            tileset = self.folder / (name + ".tiles.png")
            self.run_tool("generate", DUNGEON, "--scale", 8, "--theme", "inverse", "-o", name)
            self.assertEqual(self.run_tool("generate", SMALL, "-o", name).stderr, b"")
            self.check_looks_like_png(name, SMALL, 16)

            with Image.open(tileset) as image:
                image.paste((255, 0, 255, 255), (0, 0, 16, 16))
                chunks = PngImagePlugin.PngInfo()
                chunks.add_text("Mazewright checksum", image.text["Mazewright checksum"])
                image.save(tileset, pnginfo=chunks)
            painted = tileset.read_bytes()
            result = self.run_tool("generate", SMALL, "--width", 31, "-o", name)
            self.assertIn(b"was kept", result.stderr)
            drawn = self.rasterize(name)
            self.assertEqual((drawn.width, drawn.getpixel((8, 8))), (31 * 16, (255, 0, 255)))
            self.refused(["generate", SMALL, "--scale", 8, "-o", name], 1, "scale to 16")
            self.assertEqual(tileset.read_bytes(), painted)

            tileset.write_text("precious")
            self.refused(["generate", SMALL, "-o", name], 1, "in the way")
            self.assertEqual(tileset.read_text(), "precious")

    def test_an_untouched_tileset_without_a_checksum_is_replaced(self):
        self.run_tool("generate", SMALL, "-o", "a.tmx")
        tileset = self.folder / "a.tmx.tiles.png"
        sealed = tileset.read_bytes()
        tileset.write_bytes(sealed[: sealed.index(b"tEXt") - 4] + sealed[-12:])
        self.assertEqual(self.run_tool("generate", SMALL, "-o", "a.tmx").stderr, b"")
        self.assertEqual(tileset.read_bytes(), sealed)

    def test_a_stored_tileset_is_known_to_be_untouched(self):
        stored = Path(__file__).parents[1] / "stored" / "tileset-1.png"
        (self.folder / "a.tmx.tiles.png").write_bytes(stored.read_bytes())
        self.assertEqual(self.run_tool("generate", SMALL, "-o", "a.tmx").stderr, b"")
        self.check_looks_like_png("a.tmx", SMALL, 16)


if __name__ == "__main__":
    unittest.main()
