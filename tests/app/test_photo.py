"""A photograph in the walls: dropped or chosen, tuned, undone and saved."""

import json
import os
import subprocess
import sys
import unittest
from pathlib import Path

from harness import TETHER, WindowTest, cli, xdotool
from PIL import Image, ImageDraw, ImageStat
from screen import canvas, map_box, rows_of

RECIPE = "backtracker,seed=7,width=21,height=15"


def lightness(app):
    """Of the left third of the map, and of the right."""
    picture = app.screenshot(map_box(app)).convert("L")
    width, height = picture.size
    return [ImageStat.Stat(picture.crop((x, 0, x + width // 3, height))).mean[0] for x in (0, 2 * width // 3)]


def shows_photo(app):
    left, right = lightness(app)
    return left + 70 < right


def set_value(app, name, value):
    app.click(app.find(name + " value"))
    app.type(str(value))


def choose(app, title, path):
    app.focus(title)
    app.find(lambda name: "Cancel" in name, "push button")
    app.keys("ctrl+l")
    app.type(str(path))


class Photo(WindowTest):
    def setUp(self):
        super().setUp()
        picture = Image.linear_gradient("L").rotate(90).resize((400, 300))
        ImageDraw.Draw(picture).ellipse((150, 80, 250, 220), fill=240)
        picture.save(self.home / "photo.jpg")

    def drop(self, app, name):
        """Drags the file from another program to the map."""
        command = [*TETHER, sys.executable, "-B", Path(__file__).with_name("drag_source.py"), self.home / name]
        plain = {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable", "GTK_A11Y": "none"}
        source = subprocess.Popen(command, env=os.environ | plain, stdout=subprocess.PIPE)
        self.addCleanup(source.communicate)
        self.addCleanup(source.terminate)
        os.set_blocking(source.stdout.fileno(), False)
        window = app.wait(lambda: xdotool("search", "--onlyvisible", "--name", "^Drag$").split()[-1], "the source")
        with app.holding((10, 10)):
            app.wait(lambda: xdotool("mousemove_relative", 1, 1) or source.stdout.read(), "the drag")
            x, y = app.point(canvas(app))
            app.wait(lambda: app.move((x + 1, y)) or app.move((x, y)) or source.stdout.read(), "a taker")
        xdotool("windowunmap", "--sync", window)
        app.move((0, 0))

    def test_a_dropped_photograph_becomes_a_maze_and_a_dropped_maze_is_read(self):
        app = self.start(RECIPE, leaks=False)
        self.drop(app, "photo.jpg")
        app.wait(lambda: shows_photo(app), "the photo in the walls")
        app.focus()
        self.assertRegex(app.recipe(), r"^morph@1,seed=7,width=175,height=131,.*follow=70,.*;photo=100,50,50,360,270,")
        app.keys("ctrl+z")
        self.assertEqual(rows_of(app.recipe()), rows_of(RECIPE))

        cli("generate", RECIPE, "--audience", "players", "-o", self.home / "maze.png")
        self.drop(app, "maze.png")
        app.focus("maze.png – Mazewright")
        app.label("no sliders")
        app.keys("alt+h")
        app.focus()
        app.find("Clear the Photo")

    def test_an_opened_photograph_is_offered_for_the_walls_and_gets_entrances(self):
        app = self.start(RECIPE, leaks=False)
        app.keys("ctrl+o")
        choose(app, "Open a Map", self.home / "photo.jpg")
        app.focus()
        app.activate(app.find("Photo in the Walls", "push button"))
        app.find("Clear the Photo")
        self.assertRegex(app.recipe(), "entrances=on.*;photo=")

    def test_a_chosen_photograph_is_tuned_undone_saved_and_cleared(self):
        Image.new("L", (9, 9), 99).save(self.home / "flat.png")
        app = self.start("hex,seed=1,method=prim", leaks=False)  # GTK's file chooser leaks
        plain = app.recipe()
        for name in "flat.png", "photo.jpg":
            app.click(app.find("Choose a Shape"))
            app.find("Butterfly")
            app.keys("alt+h")
            choose(app, "Photo for the Walls", self.home / name)
            app.focus()
            if name == "flat.png":
                app.label("all of one tone")
                self.assertEqual(app.recipe(), plain)
        app.label("Photo")
        app.wait(lambda: lightness(app)[0] + 40 < lightness(app)[1], "the photo in the walls")
        first, light = app.recipe(), sum(lightness(app))
        self.assertRegex(first, r"^hex@1,.*method=morph,.*follow=70")

        set_value(app, "Brightness", 80)
        app.wait(lambda: sum(lightness(app)) > light + 20, "a lighter picture")
        self.assertEqual(app.recipe(), first)
        set_value(app, "Zoom", 200)
        set_value(app, "Across", 10)
        set_value(app, "Follow", 20)
        self.assertRegex(app.recipe(), r"follow=20,.*;photo=200,10,50,")
        app.keys("ctrl+z", "ctrl+z")
        tuned = app.recipe()
        self.assertEqual(tuned, first.replace("photo=100", "photo=200"))

        app.keys("ctrl+s")
        app.focus("Save As")
        app.find(lambda name: "Cancel" in name, "push button")
        app.type(str(self.home / "a.maze"))
        app.focus("a.maze – Mazewright")
        saved = json.loads((self.home / "a.maze").read_text())
        self.assertEqual((saved["design"], saved["look"]), (tuned, "brightness=80"))
        app.click(app.find("Clear the Photo"))
        app.focus("• a.maze – Mazewright")
        self.assertNotRegex(app.recipe(), "photo|follow")


if __name__ == "__main__":
    unittest.main()
