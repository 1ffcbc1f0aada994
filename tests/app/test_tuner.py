"""The Design page, by real keys and pointer."""

import io
import re
import unittest

from harness import WindowTest, cli
from PIL import Image
from screen import (
    STEPS,
    canvas_box,
    centre,
    export,
    locate,
    map_box,
    rows_of,
    shows,
    wait_for_map,
    way_out,
)

RECIPE = "backtracker,seed=7,width=21,height=15"


class Tuner(WindowTest):
    def test_a_drag_redraws_live_then_arrows_steer_and_one_undo_takes_it_back(self):
        app = self.start(RECIPE)
        before = app.recipe()
        wait_for_map(app, rows_of(before))
        slider, box = app.find("Straightness", "slider"), map_box(app)
        with app.holding(app.point(slider, 0.05)):
            for across in (0.5, 0.9):
                last = app.screenshot(box)
                app.move(app.point(slider, across))
                app.wait(lambda last=last: app.screenshot(box) != last, "a redraw during the drag")
        after = app.recipe()
        self.assertNotEqual(after, before)
        wait_for_map(app, rows_of(after))

        app.keys(*way_out(rows_of(after))[:3])
        app.label("3 moves")
        self.assertEqual(app.recipe(), after)

        app.keys("ctrl+z")
        self.assertEqual(app.recipe(), before)
        wait_for_map(app, rows_of(before))
        app.keys("ctrl+shift+z")
        self.assertEqual(app.recipe(), after)

    def test_a_row_without_effect_is_hidden_but_not_during_a_drag(self):
        app = self.start(RECIPE)
        count, more = app.find("Count", "slider"), app.find("More Settings")
        short = app.box(more)
        with app.holding(app.point(count, 0.5)):
            app.wait(lambda: app.box(more) != short, "the sizes of the rooms")
            long = app.box(more)
            app.move(app.point(count, -0.1))
            app.wait(lambda: count.queryValue().currentValue == 0, "no rooms")
            self.assertIn("rooms=0", app.recipe())
            self.assertEqual(app.box(more), long)
        app.wait(lambda: app.box(more) == short, "the sizes to go")

    def test_regrow_counts_the_steps_that_turn_leaves_to_it(self):
        app = self.start("walker,seed=7")
        app.click(app.find("More Settings"))
        app.label("forced 21 steps")
        app.click(app.find("Turn value"))
        app.type("0")
        app.find(lambda name: re.fullmatch(r"forced [6-9]\d\d steps", name), "label")
        app.click(app.find("Regrow", "check box"))
        app.label("Growth died out")

    def test_a_slider_stretches_to_a_typed_value(self):
        app = self.start("cave,seed=7")
        fill = app.find("Fill", "slider").queryValue()
        for typed, span in (("20", (20, 60)), ("70", (35, 70)), ("50", (35, 60))):
            app.click(app.find("Fill value"))
            app.type(typed)
            self.assertIn("fill=" + typed, app.recipe())
            self.assertEqual((fill.minimumValue, fill.maximumValue), span)

    def test_a_retired_preset_is_not_offered(self):
        app = self.start(RECIPE)
        app.keys("alt+p")
        grid = app.find("Hard Puzzle").parent
        self.assertIn("Winding", [card.name for card in grid])
        self.assertNotIn("Page Puzzle", [card.name for card in grid])

    def test_keys_solve_the_maze(self):
        app = self.start(RECIPE)
        way = way_out(rows_of(RECIPE))
        for keys in ("Up Right Down Left", "w d s a", "k l j h", "KP_Up KP_Right KP_Down KP_Left"):
            with self.subTest(keys):
                names = dict(zip(STEPS, keys.split(), strict=True))
                app.keys(*(names[step] for step in way))
                app.label(f"{len(way)} moves ·")
                message = app.label(f"Solved in {len(way)} moves")
                self.assertIn(f"fewest possible is {len(way)}.", message)
                app.keys("r")
                app.label("Arrow keys walk")

    def test_exports_match_the_tool_and_the_screen(self):
        app = self.start(RECIPE, leaks=False)  # GTK's file chooser leaks
        for name in ("maze.png", "maze.txt"):
            path, expected = self.home / name, self.home / f"tool-{name}"
            export(app, path)
            app.wait(path.exists, name)
            app.focus()
            app.label(name)
            cli("generate", RECIPE, "-o", expected)
            self.assertEqual(path.read_bytes(), expected.read_bytes())
        rows = (self.home / "maze.txt").read_text().split()
        picture = Image.open(self.home / "maze.png").convert("RGB")
        self.assertTrue(shows(picture, (0, 0, *picture.size), rows))
        app.focus()
        wait_for_map(app, rows)

    def test_export_offers_only_what_holds_the_map(self):
        for recipe, thin in ((RECIPE, True), ("dungeon,seed=1", False)):
            app = self.start(recipe)
            app.keys("ctrl+e")
            app.focus("Export")
            app.click(app.find(lambda name: "PNG" in name, "label"))
            app.label("ASCII")
            labels = [w.name for w in app.widgets() if w.getRoleName() == "label"]
            self.assertEqual(labels[labels.index("ASCII text") - 1], "PNG picture")
            self.assertEqual("Thin-wall text" in labels, thin)
            app.close()

    def test_own_colours_change_the_map_beside_them(self):
        app = self.start(RECIPE)
        rows = rows_of(RECIPE)
        wait_for_map(app, rows)
        corner = centre(map_box(app), rows, 0, 0)
        app.click(app.find("Look"))
        app.activate(app.find("Edit Colours…"))
        field = app.find(lambda name: "Color Name" in name or "Hexadecimal" in name)

        def tab_to_field():
            if field.getState().contains(app.atspi.STATE_FOCUSED):
                return True
            app.keys("Tab")
            return False

        app.wait(tab_to_field, "the field for a colour's name")
        app.type("#102030")
        app.wait(lambda: app.screenshot().getpixel(corner) == (16, 32, 48), "the new walls")
        app.keys("Escape")
        wait_for_map(app, rows)

    def test_an_unwritable_path_gets_a_sentence(self):
        app = self.start(RECIPE, leaks=False)
        export(app, "/proc/maze.png")
        app.focus("Export")
        app.label("/proc/maze.png")

    def test_a_typed_value_is_taken_or_refused_with_its_range(self):
        app = self.start(RECIPE)
        before = app.recipe()
        app.click(app.find("Width value"))
        app.type("99999")
        self.assertRegex(app.label("99999"), r"Width.*16,?385")
        app.keys("Escape")
        self.assertEqual(app.recipe(), before)
        app.click(app.find("Width value"))
        app.type("33")
        wait_for_map(app, rows_of(before.replace("width=21", "width=33")))

    def test_the_clipboard_carries_recipes_text_and_pictures(self):
        app = self.start(RECIPE, leaks=False)
        self.assertEqual(rows_of(app.recipe()), rows_of(RECIPE))
        other = "walker,seed=3,width=31,height=19"
        app.set_clipboard(other)
        app.keys("ctrl+v")
        wait_for_map(app, rows_of(other))
        self.assertEqual(app.copy("ctrl+shift+t"), cli("generate", other))
        picture = Image.open(io.BytesIO(app.copy("ctrl+shift+c", "image/png"))).convert("RGB")
        self.assertTrue(shows(picture, (0, 0, *picture.size), rows_of(other)))

    def test_a_slow_copy_does_not_replace_a_later_one(self):
        large = "backtracker,seed=7,width=2001,height=2001"
        app = self.start(large, leaks=False)

        def from_the_seed_field():
            app.click(app.find("Seed", "text"))
            app.keys("ctrl+a", "ctrl+c")
            return "7"

        def from_another_program():
            app.set_clipboard("elsewhere")
            return "elsewhere"

        for copy in app.recipe, from_another_program, from_the_seed_field:
            app.keys("Escape")
            app.wait(lambda: not any("opied" in each.name for each in app.widgets()), "no toast")
            app.keys("ctrl+shift+c")
            text = copy()
            app.find(lambda name: name.startswith(("Copied:", "Not copied")), "label")
            self.assertEqual(app.clipboard().decode(), text)

    def test_a_new_dungeon_is_fair_and_a_recipe_is_taken_as_it_is(self):
        app = self.start("rogue,seed=1", leaks=False)
        app.keys("alt+g")
        app.wait(lambda: any(each.getRoleName() == "list item" and each.getState().contains(app.atspi.STATE_FOCUSED)
                             for each in app.widgets()), "the generators")
        app.keys("End", "Up", "Return")
        self.assertIn("fair=on", app.wait(lambda: (text := app.recipe()).startswith("dungeon") and text, "a dungeon"))
        app.label("Default")
        app.set_clipboard("dungeon,seed=2")
        app.keys("ctrl+v")
        app.label("Custom")
        self.assertNotIn("fair", app.recipe())

    def test_a_preset_keeps_the_hand_work(self):
        by_hand = ";brushed=2,1,2,2,a3b;room=7,7,3,3;note=8,8,1,1,Mine"
        app = self.start("morph,seed=5,forward=1" + by_hand, leaks=False)
        before = app.recipe()
        app.click(app.find("Choose a Preset"))
        app.focused("Winding")
        app.keys("Return")
        after = app.wait(lambda: (now := app.recipe()) != before and now, "the preset")
        self.assertEqual(after[after.index(";"):], by_hand)
        self.assertIn("seed=5,", after)

    def test_a_broken_recipe_is_refused(self):
        app = self.start(RECIPE, leaks=False)
        app.set_clipboard("<b>labyrinth&")
        app.keys("ctrl+v")
        self.assertIn("<b>labyrinth&", app.label("no usable recipe"))
        self.assertEqual(rows_of(app.recipe()), rows_of(RECIPE))

    def test_dragging_the_start_changes_the_recipe(self):
        app = self.start(RECIPE)
        rows, before = rows_of(RECIPE), app.recipe()
        wait_for_map(app, rows)
        box = map_box(app)
        with app.holding(centre(box, rows, *locate(rows, "S"))):
            app.move(centre(box, rows, 9, 9))
            app.move(centre(box, rows, 3, 5))
            app.find(lambda name: "Column 3, row 5" in name, "image")
        self.assertIn("start-x=3,start-y=5", app.recipe())
        app.keys("ctrl+z")
        self.assertEqual(app.recipe(), before)

    def test_a_pinned_goal_has_a_chip_that_outlasts_a_new_seed_and_resets_it(self):
        app = self.start(RECIPE)
        rows, before = rows_of(RECIPE), app.recipe()
        wait_for_map(app, rows)
        box = map_box(app)
        self.assertNotIn("Goal pinned", [widget.name for widget in app.widgets()])
        with app.holding(centre(box, rows, *locate(rows, "G"))):
            app.move(centre(box, rows, 9, 9))
            app.move(centre(box, rows, 3, 5))
            app.label("Goal pinned")
        self.assertEqual(map_box(app), box)
        self.assertNotIn("Start pinned", [widget.name for widget in app.widgets()])
        app.keys("n")
        self.assertIn("goal-x=3,goal-y=5", app.recipe())
        app.click(app.find("Reset the Goal"))
        app.wait(lambda: "Goal pinned" not in [w.name for w in app.widgets()], "the chip to go")
        self.assertEqual(app.recipe().split(",")[2:], before.split(",")[2:])
        app.keys("ctrl+z")
        app.label("Goal pinned")

    def test_a_long_legend_is_folded_to_one_line(self):
        app = self.start("dungeon,seed=1")

        def height():
            _, top, _, bottom = canvas_box(app)
            return bottom - top

        folded = height()
        app.click(app.find("More", "push button"))
        app.wait(lambda: height() < folded, "the whole legend")
        app.click(app.find("Less", "push button"))
        app.wait(lambda: height() == folded, "one line")

    def test_escape_stops_a_long_generation_even_under_a_toast(self):
        app = self.start(RECIPE, leaks=False)
        before = app.recipe()
        app.set_clipboard("walker,width=16385,height=16385")
        app.keys("ctrl+v")
        app.label("Making the map")
        self.assertIn("width=16385", app.recipe())
        app.keys("Escape")
        self.assertEqual(app.recipe(), before)

    def test_messages_come_and_go_at_any_pace(self):
        app = self.start(RECIPE)
        app.keys(*["ctrl+c", "Escape", "Escape", "ctrl+c"] * 30)
        app.label("copied")

    def test_the_shortcuts_window_opens(self):
        app = self.start(RECIPE)
        app.keys("ctrl+question")
        app.focus("Keyboard Shortcuts")
        app.label("Run to the next junction")

    def test_recipe_theme_and_size_come_back(self):
        app = self.start(RECIPE)
        rows = rows_of(RECIPE)

        def wall_colour(app):
            return app.screenshot().getpixel(centre(map_box(app), rows, 0, 0))

        app.resize(1000, 700)
        wait_for_map(app, rows)
        first = wall_colour(app)
        app.click(app.find("Look"))
        app.activate(app.find("Print"))
        app.keys("Escape")
        app.wait(lambda: wall_colour(app) == (0, 0, 0), "the black walls of the print theme")
        self.assertNotEqual(first, (0, 0, 0))
        app.close()

        app = self.start()
        self.assertEqual(app.geometry()[2:], (1000, 700))
        wait_for_map(app, rows)
        self.assertEqual(wall_colour(app), (0, 0, 0))
        self.assertEqual(rows_of(app.recipe()), rows)


if __name__ == "__main__":
    unittest.main()
