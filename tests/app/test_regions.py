"""Regions and the first screen, by real keys and pointer."""

import re
import unittest

from harness import WindowTest, cli, xdotool
from screen import STEPS, canvas_box, centre, locate, map_box, rows_of, way_out

MAZE = "morph,seed=3,width=41,height=25"
LEFT = ";region=0,0,20,24:forward=100,turn=0"


def regions(app):
    return re.findall(r";region=([^;]*)", app.recipe())


def names(app):
    return [widget.name for widget in app.widgets()]


def press(app, *widget):
    """The pointer then leaves, so that no tooltip comes up to take the next press."""
    app.click(app.find(*widget))
    app.move((0, 0))


def slide(app, name, across):
    slider = app.find(name, "slider")
    with app.holding(app.point(slider, 0.5)):
        app.move(app.point(slider, across))
    app.move((0, 0))


def value(app, name):
    return app.find(name, "slider").queryValue().currentValue


def take_brush(app, button="Brush a Region"):
    """Returns where the map is, once the bar has pushed it down."""
    top = canvas_box(app)[1]
    press(app, button)
    app.wait(lambda: canvas_box(app)[1] > top, "the bar")
    return app.wait(lambda: (box := map_box(app))[1] > canvas_box(app)[1] and box, "the map")


def drag(app, box, *points):
    """Through points that are given as shares of the box."""
    left, top, right, bottom = box
    first, *corners, last = [(int(left + (right - left) * x), int(top + (bottom - top) * y)) for x, y in points]
    with app.holding(first):
        for point in corners:
            app.move(point)
            app.recipe()  # or GTK would merge this move with the next
        app.move(last)


def exits(rows, x, y):
    return [(dx, dy) for dx, dy in STEPS.values() if rows[y + dy][x + dx] != "#"]


def cells(rows, columns):
    return [(x, y) for y in range(1, len(rows), 2) for x in columns]


def straightness(rows, columns):
    """The share of the cells with two exits that run straight on."""
    pairs = [ways for cell in cells(rows, columns) if len(ways := exits(rows, *cell)) == 2]
    return sum(a == (-b[0], -b[1]) for a, b in pairs) / len(pairs)


def stubs(rows):
    """Dead ends that are one cell long."""
    ends = [(x, y, *ways[0]) for x, y in cells(rows, range(1, len(rows[0]), 2)) if len(ways := exits(rows, x, y)) == 1]
    return sum(len(exits(rows, x + 2 * dx, y + 2 * dy)) > 2 for x, y, dx, dy in ends)


def rooms_passed(rows):
    """How many rooms the solution enters. A room is open round a tile of even column and row."""
    posts = {(x, y) for y in range(2, len(rows), 2) for x in range(2, len(rows[0]), 2) if rows[y][x] != "#"}
    floor = {(x + dx, y + dy) for x, y in posts for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    (x, y), passed = locate(rows, "S"), 0
    for dx, dy in [(0, 0), *map(STEPS.get, way_out(rows))]:
        x, y = x + dx, y + dy
        room = [(x, y)] if (x, y) in floor else []
        passed += len(room)
        for at in room:
            floor.discard(at)
            room += {(at[0] + i, at[1] + j) for i, j in STEPS.values()} & floor - set(room)
    return passed


class Regions(WindowTest):
    def test_a_new_user_gets_the_maze_that_they_describe_in_any_order(self):
        def half(app, x, forward, turn):
            box = take_brush(app)
            drag(app, box, (x - 0.12, 0.05), (x - 0.12, 0.95), (x + 0.12, 0.95), (x + 0.12, 0.05))
            slide(app, "Forward", forward)
            slide(app, "Turn", turn)
            top = canvas_box(app)[1]
            press(app, "Done")
            app.wait(lambda: canvas_box(app)[1] < top, "the bar to go")

        def twisty_rest(app):
            slide(app, "Forward", -0.1)
            slide(app, "Turn", 1.1)

        steps = {
            "left": lambda app: half(app, 0.24, 1.1, -0.1),
            "right": lambda app: half(app, 0.76, -0.1, 1.1),
            "rest": twisty_rest,
            "rooms": lambda app: press(app, "Visit Every Room", "check box"),
            "trails": lambda app: slide(app, "False Trails", 1.1),
        }
        for order in ("left right rooms trails", "trails rooms right left", "rooms left trails rest"):
            with self.subTest(order):
                self.setUp()
                app = self.start()
                self.assertRegex(app.recipe(), r"^morph@.*,rooms=3,")
                press(app, "Seed", "text")
                app.type("5")
                for step in order.split():
                    steps[step](app)
                design = app.wait(lambda app=app: "visit-rooms=on" in (now := app.recipe()) and now, "the visit")
                rows = rows_of(design)
                self.assertGreater(straightness(rows, range(1, 26, 2)), 0.7, design)
                self.assertLess(straightness(rows, range(35, 61, 2)), 0.3, design)
                self.assertEqual(rooms_passed(rows), 3)
                self.assertLess(3 * stubs(rows), stubs(rows_of(design.replace("trails=100", "trails=0"))))
                app.close()

    def test_chips_select_and_clear_and_the_sliders_stay_in_place(self):
        app = self.start(MAZE + LEFT + ";region=30,0,10,10:braid=40")
        before = app.recipe()
        places = [app.box(app.find(name, "slider")) for name in ("Forward", "Detour", "Count")]
        self.assertEqual(value(app, "Forward"), 75)
        take_brush(app, "Region 1")
        app.label("The sliders tune region 1")
        self.assertEqual(value(app, "Forward"), 100)
        self.assertEqual([app.box(app.find(name, "slider")) for name in ("Forward", "Grain", "Count")], places)
        press(app, "Reset Turn")
        self.assertEqual(regions(app)[0], "0,0,20,24:forward=100")

        press(app, "Region 2")
        press(app, "Clear Region 1")
        self.assertEqual(regions(app), ["30,0,10,10:braid=40"])
        app.label("The sliders tune region 1")
        self.assertEqual((value(app, "Forward"), value(app, "Loops")), (75, 40))
        press(app, "The Rest")
        app.label("The sliders tune the rest")
        self.assertEqual(value(app, "Loops"), 0)
        app.keys("ctrl+z", "ctrl+z")
        self.assertEqual(app.recipe(), before)

    def test_the_keys_make_add_to_and_cut_a_region_on_tiles_and_cells(self):
        for recipe in (MAZE, "hex,seed=3,columns=14,rows=10"):
            app = self.start(recipe + ",start-x=1,start-y=1")
            app.keys("0")
            app.label("New region")
            app.keys("b", "shift+Up", "shift+Left", "space", "shift+Right", "shift+Down", "Return")
            self.assertEqual(regions(app), ["0,0,10,10"])
            app.keys("space", "shift+Right", "shift+Up", "Return")
            self.assertEqual(regions(app), ["0,0,18,10"])
            app.keys("x", "space", "Left", "shift+Down", "Return")
            self.assertEqual(regions(app), ["0,0,14,10"])
            turn = app.find("Turn", "slider")
            app.wait(lambda app=app, turn=turn: app.keys("shift+Tab") or (app.recipe() and turn.getState().contains(app.atspi.STATE_FOCUSED)), "the slider")
            app.keys("End", "Escape")
            self.assertEqual(regions(app), ["0,0,14,10:forward=75,turn=100"])
            app.label("The sliders tune region 1")
            app.keys("Escape")
            app.wait(lambda turn=turn: turn.queryValue().currentValue == 50, "the rest")
            app.close()
            self.setUp()

    def test_a_region_shows_on_the_map_and_not_in_a_copy(self):
        app = self.start(MAZE + LEFT, leaks=False)
        rows = rows_of(MAZE + LEFT)
        box, picture = map_box(app), app.screenshot()
        self.assertNotEqual(*(picture.getpixel(centre(box, rows, x, 13)) for x in (9, 31)))
        cli("generate", MAZE + LEFT, "-o", self.home / "tool.png")
        self.assertEqual(app.copy("ctrl+shift+c", "image/png"), (self.home / "tool.png").read_bytes())

    def test_study_tunes_the_rest_and_tells_the_notices(self):
        app = self.start(MAZE + LEFT + ";dig=400,5")
        take_brush(app, "Region 1")
        app.keys("alt+2")
        app.wait(lambda: value(app, "Forward") == 75, "the rest")
        self.assertNotIn("Region 1", names(app))
        sidebar = app.find("Generator", "combo box")
        app.find(lambda name: "400,5" in name, "label")
        told = [each for each in app.widgets() if "400,5" in each.name and each.getRoleName() == "label"]
        self.assertTrue(any(app.box(each)[0] < app.box(sidebar)[0] for each in told))
        slide(app, "Forward", -0.1)
        self.assertRegex(app.recipe(), ",forward=0,.*" + LEFT)

    def test_regions_wait_under_a_generator_that_takes_none_and_in_a_draft(self):
        app = self.start(MAZE, leaks=False)
        box = take_brush(app)
        xdotool("keydown", "shift")
        drag(app, box, (0.02, 0.02), (0.48, 0.99))
        xdotool("keyup", "shift")
        self.assertEqual(regions(app), ["0,0,20,24"])
        app.keys("alt+g")
        app.wait(lambda: any(each.getRoleName() == "list item" and each.getState().contains(app.atspi.STATE_FOCUSED)
                             for each in app.widgets()), "the generators")
        app.keys("Down", "Return")
        app.find("Clear the Regions")
        self.assertEqual({"Done", "Brush a Region"} & set(names(app)), set())
        design = app.recipe()
        self.assertRegex(design, "^walker.*;region=0,0,20,24$")
        app.close()
        app = self.start(leaks=False)
        press(app, lambda name: "Restore" in name, "push button")
        app.wait(lambda: app.recipe() == design, "the draft")

    def test_a_small_window_shows_the_main_sliders_and_whole_chips(self):
        app = self.start(MAZE + ",rooms=3,start-x=3,start-y=3,goal-x=9,goal-y=9;dig=4,5" + LEFT)
        chips = ("Start pinned", "Goal pinned", "Edited")

        def widths():
            return [(box := app.box(app.find(name, "label")))[2] - box[0] for name in chips]

        app.label("Edited")
        whole = widths()
        app.resize(800, 600)
        _, top, _, height = app.geometry()
        app.wait(lambda: canvas_box(app)[2] < 800, "the small window")
        self.assertLess(app.box(app.find("Largest", "slider"))[3], top + height)
        self.assertEqual(widths(), whole)


if __name__ == "__main__":
    unittest.main()
