"""Shapes, the editing tools and imported pictures, by real keys and pointer."""

import math
import unittest

from harness import WindowTest, cli, xdotool
from PIL import Image, ImageDraw
from screen import STEPS, centre, locate, map_box, rows_of, wait_for_map, way_out

RECIPE = "morph,seed=3,width=21,height=15"


def open_tiles(rows):
    return {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile not in "# "}


def is_perfect(rows):
    """Connected, with one join fewer than it has tiles."""
    tiles = open_tiles(rows)
    reached = [min(tiles)]
    for x, y in reached:
        reached += {(x + dx, y + dy) for dx, dy in STEPS.values()} & tiles - set(reached)
    joins = sum(((x + 1, y) in tiles) + ((x, y + 1) in tiles) for x, y in tiles)
    return len(reached) == len(tiles) == joins + 1


def changed_design(app, before):
    return app.wait(lambda: (now := app.recipe()) != before and now, "another design")


def lines_of(design):
    return cli("generate", design).decode().splitlines()


class Editing(WindowTest):
    def edit(self, recipe, tool):
        app = self.start(recipe)
        app.click(app.find("Edit"))
        app.click(app.find(tool))
        return app

    def test_a_click_digs_a_wall_and_the_maze_stays_perfect_under_a_new_seed(self):
        app = self.edit(RECIPE, "Dig")
        before = app.recipe()
        rows = rows_of(before)
        wait_for_map(app, rows)
        wall = next((x, 7) for x in range(4, 20, 2) if rows[7][x] == "#")
        xdotool("mousemove", *centre(map_box(app), rows, *wall), "click", 1)
        dug = changed_design(app, before)
        after = rows_of(dug)
        self.assertEqual(open_tiles(after) - open_tiles(rows), {wall})
        self.assertTrue(is_perfect(after))

        app.keys("n")
        rerolled = rows_of(changed_design(app, dug))
        self.assertIn(wall, open_tiles(rerolled))
        self.assertTrue(is_perfect(rerolled))
        app.keys("ctrl+z", "ctrl+z", "F2")
        self.assertEqual(app.recipe(), before)
        wait_for_map(app, rows)

    def test_the_keys_draw_a_room_as_one_undo_step(self):
        app = self.start(RECIPE)
        before = app.recipe()
        self.assertEqual(locate(rows_of(before), "S"), (1, 1))
        app.keys("F2")
        app.label("Click a wall")
        app.keys("5", "Right", "Right", "Down", "space", "Right", "Right", "Down", "Down", "Return")
        rows = rows_of(changed_design(app, before))
        self.assertLessEqual({(x, y) for x in range(5, 10) for y in range(3, 8)}, open_tiles(rows))
        app.find("Clear the Edits")
        app.keys("ctrl+z")
        self.assertEqual(app.recipe(), before)

    def test_the_solution_follows_a_drawn_spiral(self):
        app = self.edit("morph,seed=3,width=41,height=41", "Route")
        before = app.recipe()
        rows = rows_of(before)
        app.label("Draw the line")
        box = map_box(app)
        line = [(20 + (18 - turn) * math.cos(turn), 20 + (18 - turn) * math.sin(turn))
                for turn in (step / 5 for step in range(60))]
        with app.holding(centre(box, rows, *line[0])):
            for spot in line:
                app.move(centre(box, rows, *spot))
        rows = rows_of(changed_design(app, before))
        self.assertTrue(is_perfect(rows))
        way = [locate(rows, "S")]
        for key in way_out(rows):
            way.append((way[-1][0] + STEPS[key][0], way[-1][1] + STEPS[key][1]))
        angles = [math.atan2(y - 20, x - 20) for x, y in way]
        turned = sum(math.remainder(b - a, math.tau) for a, b in zip(angles, angles[1:]))
        self.assertAlmostEqual(turned, 59 / 5, delta=1)

    def test_the_shape_row_gives_a_heart_a_name_and_a_picture(self):
        picture = Image.new("L", (90, 90), 0)
        ImageDraw.Draw(picture).rectangle((5, 5, 85, 85), fill=100)
        ImageDraw.Draw(picture).polygon([(5, 85), (85, 85), (5, 5)], fill=255)
        picture.save(self.home / "wedge.png")
        app = self.start("morph,seed=3", leaks=False)
        plain = app.recipe()
        app.click(app.find("Choose a Shape"))
        app.find("Butterfly")
        app.keys("Right", "Right", "Return")
        heart = changed_design(app, plain)
        self.assertIn("shape=heart", heart)

        app.click(app.find("Choose a Shape"))
        app.activate(app.find("Text…", "push button"))
        app.focused("Text of the Shape")
        app.type("Hi")
        app.find("Clear the Shape")
        self.assertEqual(lines_of(changed_design(app, heart)),
                         cli("generate", plain, "--text", "Hi").decode().splitlines())
        app.keys("ctrl+z")
        self.assertEqual(app.recipe(), heart)

        app.click(app.find("Choose a Shape"))
        app.activate(app.find("Picture…", "push button"))
        app.focus("Picture for the Shape")
        app.find(lambda name: "Open" in name, "push button")
        app.keys("ctrl+l")
        app.type(str(self.home / "wedge.png"))
        app.focus()
        app.find("The Shape in the Picture")
        app.activate(app.find("Done", "push button"))
        app.label("Own shape")
        masked = "generate", plain, "--mask", self.home / "wedge.png"
        wedge = changed_design(app, heart)
        self.assertEqual(lines_of(wedge), cli(*masked).decode().splitlines())

        app.click(app.find("Choose a Shape"))
        app.activate(app.find("Adjust the Picture…", "push button"))
        app.focused("Done")
        app.keys("shift+Tab", "ctrl+a")
        app.type("20")
        app.keys("Escape")
        square = changed_design(app, wedge)
        self.assertEqual(lines_of(square), cli(*masked, "--mask-threshold", "20").decode().splitlines())
        self.assertNotEqual(lines_of(square), lines_of(wedge))
        app.keys("ctrl+z")
        self.assertEqual(app.recipe(), wedge)

        app.click(app.find("Choose a Shape"))
        app.find("Butterfly")
        app.keys("alt+e", "Escape")
        self.assertEqual(changed_design(app, wedge), wedge.replace("entrances=off", "entrances=on"))

    def test_the_shape_row_gives_an_emoji(self):
        app = self.start("morph,seed=3", leaks=False)
        plain = app.recipe()
        button = app.find("Choose a Shape")
        middle = app.point(button)
        app.click(button)
        app.activate(app.find("Emoji…", "push button"))
        # The chooser's emoji have no accessible names.
        app.wait(lambda: any(r > 240 and g > 200 and b < 80 for _, (r, g, b) in app.screenshot().getcolors(1 << 24)),
                 "a yellow face")
        self.assertEqual(app.point(button), middle)
        app.keys("Tab", "Return")
        app.label("Own shape")
        self.assertEqual(lines_of(changed_design(app, plain)),
                         cli("generate", plain, "--text", "😀").decode().splitlines())

    def test_a_broken_map_is_marked_and_named_in_design_export_and_play(self):
        design = "morph,seed=1,goal-x=21,goal-y=21;block=20,20,3,3;dig=21,21"
        app = self.start(design, leaks=False)
        app.label("Needs mending")
        chip = app.find("Findings")
        sentence = chip.description
        self.assertTrue(sentence)
        self.assertFalse([each for each in app.widgets() if sentence in each.name])
        x, y = centre(map_box(app), rows_of("morph,seed=1"), 21, 21)
        self.assertIn((0xE0, 0x1B, 0x24), app.screenshot((x - 16, y - 16, x + 16, y + 16)).getdata())
        app.click(chip)
        app.label(sentence[:30])
        app.keys("Escape", "ctrl+e")
        app.focus("Export")
        app.label(sentence[:30])
        app.keys("Escape")
        app.focus()
        app.keys("alt+3", "n")
        app.label("None of 50 seeds")
        self.assertIn("seed=1,", app.recipe())

    def test_print_repeats_a_notice_once(self):
        app = self.start("morph,seed=7,width=31,height=21,rooms=40", leaks=False)
        notice = app.label("no more would fit")
        app.keys("ctrl+p")
        app.focus("Export")
        self.assertEqual(app.label(notice).count(notice), 1)

    def test_a_key_and_its_door_are_placed_by_the_keys(self):
        app = self.start(RECIPE)
        before = app.recipe()
        app.keys("F2")
        app.label("Click a wall")
        app.keys("6")
        app.label("Choose what to place")
        app.keys("Right", "Right", "Return", "bracketright", "Down", "Down", "Return")
        self.assertEqual(app.recipe(), before + ";place=3,1,1,1,red-key;place=3,3,1,1,red-door")

    def test_a_picture_shows_on_its_map_and_is_read_again_with_other_cells(self):
        rows = rows_of(RECIPE)
        picture = Image.new("L", (240, 180), 255)
        pen = ImageDraw.Draw(picture)
        for y, row in enumerate(rows):
            for x, tile in enumerate(row):
                if tile == "#" and (x + y) % 2:
                    dx, dy = (11, 1) if x % 2 else (1, 11)
                    pen.rectangle((20 + 10 * x - dx, 20 + 10 * y - dy, 20 + 10 * x + dx, 20 + 10 * y + dy), fill=0)
        picture.save(self.home / "drawn.png")
        app = self.start("drawn.png", title="drawn.png – Mazewright")
        app.label("21 × 15 tiles")
        box = map_box(app)
        app.click(app.find("Show the Picture", "push button"))

        def ink_lies_on_the_walls():
            screen = app.screenshot()
            colours = {(x, y): screen.getpixel(centre(box, rows, x, y))
                       for y in range(15) for x in range(21) if (x + y) % 2}
            return all((red > green + 80) == (rows[y][x] == "#") for (x, y), (red, green, _) in colours.items())

        app.wait(ink_lies_on_the_walls, "the picture")
        app.click(app.find("Number of Cells…", "push button"))
        app.focus("Number of Cells")
        app.find("Columns")
        app.type("5")
        app.click(app.find(lambda name: "Read" in name, "push button"))
        app.focus("drawn.png – Mazewright")
        app.label("11 × 15 tiles")


if __name__ == "__main__":
    unittest.main()
