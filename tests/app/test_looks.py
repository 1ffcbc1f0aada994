"""What the window shows, and what it leaves out."""

import io
import itertools
import json
import shutil
import unittest
from pathlib import Path

from harness import WindowTest, cli
from PIL import Image
from screen import canvas_box, rows_of, way_out

START, PLAYER, WALL = (0x1F, 0x9D, 0x55), (0x1C, 0x71, 0xD8), (0x23, 0x2A, 0x3B)
SOLUTION = (0xF5, 0x9E, 0x2B)


def area(picture, colour):
    return sum(count for count, found in picture.getcolors(1 << 20) if found == colour)


class Looks(WindowTest):
    def test_the_start_shows_round_the_point_and_the_outer_wall_in_the_dark(self):
        for recipe in ("morph,seed=1,width=301,height=201", "round,seed=1"):
            with self.subTest(recipe):
                app = self.start(recipe, ADW_DEBUG_COLOR_SCHEME="prefer-dark")
                box = canvas_box(app)

                def both_show(app=app, box=box):
                    picture = app.screenshot(box)
                    return area(picture, START) > 80 and area(picture, PLAYER) > 20 and picture

                backdrop = app.wait(both_show, "the start and the point").getpixel((0, 0))
                self.assertTrue(sum(WALL) + 100 < sum(backdrop) < 384, backdrop)
                app.close()

    def test_chips_are_whole_in_a_small_window(self):
        app = self.start("morph,seed=1,start-x=3,start-y=3,goal-x=61,goal-y=9;block=30,0,2,99")
        names = "Start pinned", "Goal pinned", "Edited", "Needs mending"
        labels = [app.find(name, "label") for name in names]

        def widths():
            return [right - left for left, _, right, _ in map(app.box, labels)]

        app.wait(lambda: all(widths()), "the chips")
        whole = widths()
        app.resize(800, 600)
        app.wait(lambda: max(app.box(label)[2] for label in labels) < 800, "the smaller window")
        self.assertEqual(widths(), whole)
        for one, other in itertools.combinations(map(app.box, labels), 2):
            self.assertTrue(any(a[i + 2] <= b[i] for a, b in ((one, other), (other, one)) for i in (0, 1)))

    def test_metrics_of_what_no_seed_has_are_hidden(self):
        app = self.start("backtracker,seed=1,width=21,height=21")
        app.keys("alt+2")
        app.label("Measured seeds")

        def listed():
            return {widget.name.split(": ")[0] for widget in app.widgets() if ": " in widget.name}

        self.assertEqual(listed() & {"Dead ends", "Loops", "Rooms", "Doors", "Separate parts"}, {"Dead ends"})
        app.set_clipboard("backtracker,seed=1,width=21,height=21,braid=50")
        app.keys("ctrl+v")
        app.wait(lambda: "Loops" in listed(), "the loops")

    def test_export_lists_the_formats_that_suit_the_map(self):
        thin, key, tabletop = "Thin-wall text", "Room key (Markdown)", "Universal VTT"
        page = "Web page"
        for recipe, expected in (
            ("backtracker,seed=1", {thin, tabletop, page}),
            ("backtracker,seed=1,keys=1", {tabletop, page}),
            ("rogue,seed=1", {key, tabletop}),
            ("weave,seed=1", {page}),
        ):
            with self.subTest(recipe):
                app = self.start(recipe)
                app.keys("ctrl+e")
                app.focus("Export")
                app.click(app.find("PNG picture", "label"))
                app.label("SVG drawing")
                names = {widget.name for widget in app.widgets()}
                self.assertEqual(names & {thin, key, tabletop, page}, expected)
                app.close()


def copied_look(app):
    """That of an export."""
    app.set_clipboard("nothing")
    return Image.open(io.BytesIO(app.copy("ctrl+shift+c", "image/png"))).text["Mazewright look"]


def tab_to(app, name):
    """What is in a popover reports no true position to click."""
    widget = app.find(name)

    def has_keys():
        return any(it.getState().contains(app.atspi.STATE_FOCUSED) for it in (widget, *widget))

    app.wait(lambda: has_keys() or app.keys("Tab"), f"the focus on {name}")


class LookMenu(WindowTest):
    RECIPE = "morph,seed=1,width=21,height=21"

    def test_a_slider_brings_thin_walls_and_the_look_outlasts_a_restart(self):
        app = self.start(self.RECIPE)
        before = app.screenshot(canvas_box(app))
        app.click(app.find("Look"))
        tab_to(app, "Rounding value")
        app.type("60")
        app.keys("Tab", "Tab", "Right", "Right")  # past the reset button, to Wobble
        app.keys("Escape")
        app.focused(lambda name: name.startswith("Map."))
        app.wait(lambda: app.screenshot(canvas_box(app)) != before, "another picture")
        app.close()
        app = self.start()
        self.assertEqual(copied_look(app), "walls=thin,rounding=60,wobble=2")

    def test_stored_settings_have_their_look(self):
        (self.home / ".config/mazewright").mkdir(parents=True)
        stored = Path(__file__).parents[1] / "stored/settings-look-1.ini"
        shutil.copy(stored, self.home / ".config/mazewright/settings.ini")
        self.assertEqual(copied_look(self.start()), "walls=ink,start-picture=🐭")  # ink is not rounded

    def test_a_shape_brings_thin_walls_unless_they_were_chosen(self):
        app = self.start(self.RECIPE)

        def paste(recipe, look):
            app.set_clipboard(recipe)
            app.keys("ctrl+v")
            app.label(f"Farthest {json.loads(cli('generate', recipe, '--format', 'json'))['farthest_distance']} ")
            app.wait(lambda: copied_look(app) == look, f"the look “{look}”")

        paste(self.RECIPE + ",shape=heart", "walls=thin")
        paste(self.RECIPE, "")
        app.keys("ctrl+6", "ctrl+6")
        paste(self.RECIPE + ",shape=heart", "")
        app.click(app.find("Look"))
        app.label("Only thin walls can curve")

    def test_a_hidden_word_shows_only_while_it_is_typed(self):
        app = self.start("morph,seed=1,width=21,height=15")

        def solution():
            return area(app.screenshot(canvas_box(app)), SOLUTION)

        app.keys("alt+g")
        app.label("Hidden picture")
        app.keys("Down", "Down", "Return")
        app.label("Heart")
        app.click(app.find("Choose a Shape"))
        app.activate(app.find("Text…", "push button"))
        app.focused("Text of the Shape")
        app.wait(lambda: solution() > 50000, "the heart")
        app.type("MARRY ME")
        app.find("Clear the Shape")
        app.wait(lambda: solution() == 0, "a plain maze")
        design = app.recipe()
        self.assertRegex(design, r"^hidden-picture@1,seed=1,width=[23]\d\d,.*;mask=")
        self.assertIn(b"S", cli("generate", design))

    def test_a_trail_fills_the_cells_of_a_hidden_picture(self):
        recipe = "hidden-picture,seed=1,width=29,height=29,entrances=off"
        app, keys = self.start(recipe), way_out(rows_of(recipe))[:40]

        def share_of_blue():
            picture = app.screenshot(canvas_box(app))
            blue = sum(count for count, it in picture.getcolors(1 << 20) if it[2] > it[0] + 60)
            return blue / min(picture.size) ** 2

        self.assertLess(share_of_blue(), 0.01)
        app.keys(*keys)
        app.wait(lambda: share_of_blue() > 1.5 * len(keys) / 29**2, "more than the tiles that were trodden")

    def test_a_picture_is_unsaved_work_and_is_saved(self):
        cli("generate", self.RECIPE, "-o", self.home / "a.maze")
        Image.new("RGB", (9, 9), (10, 20, 250)).save(self.home / "blue.png")
        app = self.start("a.maze", title="a.maze – Mazewright", leaks=False)
        app.click(app.find("Look"))
        tab_to(app, "Goal Picture")
        app.keys("space")
        app.focus("Choose a Picture")
        app.keys("ctrl+l")
        app.type(str(self.home / "blue.png"))
        app.focus("• a.maze – Mazewright")
        app.keys("ctrl+s")
        app.focus("a.maze – Mazewright")
        self.assertRegex(json.loads((self.home / "a.maze").read_text())["look"], "^goal-picture=png:")


if __name__ == "__main__":
    unittest.main()
