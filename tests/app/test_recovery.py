"""Hand work comes back after `kill -9`, and goes only when it is saved or discarded."""

import json
import time
import unittest

from harness import PATIENCE, WindowTest, cli, xdotool
from screen import wait_for_map
from test_files import RECIPE, TYPED, titled
from test_saving import press

ROOM = ("F2", "5", "Right", "Right", "Down", "space", "Right", "Right", "Down", "Down", "Return", "F2")
MASKED = "morph,seed=1,width=31,height=31;mask=3,2,2b4a"


class Recovery(WindowTest):
    def kill(self, app):
        time.sleep(3)  # the promise itself
        app.closed = True
        app.process.kill()
        app.process.wait()

    def drafts(self):
        return list(self.home.rglob("*.draft"))

    def draw_a_room(self, app):
        app.keys(*ROOM)
        return app.wait(lambda: ";room=" in (design := app.recipe()) and design, "a room")

    def wait_for_design(self, app, design):
        app.wait(lambda: app.recipe() == design, design)

    def test_every_kind_of_hand_work_survives_a_kill(self):
        cli("generate", RECIPE, "-o", self.home / "a.maze")
        app = self.start("a.maze", title=titled("a.maze"), leaks=False)
        edited = self.draw_a_room(app)
        app.set_clipboard("\n".join(TYPED))
        app.keys("ctrl+v")
        app.focus("• " + titled("Pasted map"))
        app.set_clipboard(MASKED)
        app.keys("ctrl+v")
        app.focus()
        masked = app.recipe()
        app.keys("ctrl+b")
        app.focus("Book")
        app.keys("alt+a")
        app.label("10 mazes")
        app.keys("Escape")
        app.focus()
        app.set_clipboard("quest,seed=3")
        app.keys("ctrl+v")
        facts = json.loads(cli("stats", "quest,seed=3", "--json"))
        app.label(f"Farthest {facts['farthest_distance']} steps")
        app.keys("9")
        app.focus("Room Notes")
        app.label("Room 1 of")
        xdotool("type", "Hoard")
        self.kill(app)

        app = self.start(RECIPE, leaks=False)
        found, title = set(), "Mazewright"
        for left in reversed(range(5)):
            offer = app.find(lambda name: name.startswith("Unsaved work") and name not in found, "label").name
            self.assertEqual(f"{left} more" in offer, left > 0)
            found.add(offer)
            app.keys("alt+r")
            if "Book" in offer:
                app.focus("Book")
                app.label("10 mazes")
                app.keys("Escape")
                app.focus(title)
            elif "Pasted map" in offer:
                app.focus(title := "• " + titled("Pasted map"))
                wait_for_map(app, TYPED)
                app.label("Pasted map\n")
            elif "a.maze" in offer:
                app.focus(title := "• " + titled("a.maze"))
                self.assertEqual(app.recipe(), edited)
                app.keys("ctrl+s")
                app.focus(title := titled("a.maze"))
                self.assertIn(edited, (self.home / "a.maze").read_text())
            elif "morph-1" in offer:
                app.focus(title := "Mazewright")
                self.wait_for_design(app, masked)
            else:
                app.focus(title := "Mazewright")
                app.wait(lambda: app.recipe().endswith(",Hoard"), "the room's name")
        app.wait(lambda: len(self.drafts()) == 4, "a draft of each but the saved one")

    def test_a_draft_waits_through_other_runs_until_it_is_discarded(self):
        first = self.start(RECIPE)
        first.keys(*ROOM)  # and no copy: GTK leaks in a second program that finds a clipboard
        first.wait(self.drafts, "a draft")
        first.keys("ctrl+q")
        press(first, "Save Before Closing?", "Cancel")

        cli("generate", RECIPE, "-o", self.home / "a.maze")
        second = self.start("a.maze", title=titled("a.maze"))
        self.assertFalse([each for each in second.widgets() if each.name.startswith("Unsaved work")])
        second.keys("ctrl+q")
        self.assertEqual(second.process.wait(PATIENCE), 0)
        first.close()

        app = self.start()
        app.label("backtracker-7")
        press(app, "Mazewright", "Later")
        app.keys("ctrl+q")
        self.assertEqual(app.process.wait(PATIENCE), 0)

        app = self.start()
        press(app, "Mazewright", "Discard…")
        press(app, "Discard the Unsaved Work?", "Discard")
        app.wait(lambda: not self.drafts(), "the draft to go")

    def test_discarding_at_the_close_leaves_nothing(self):
        app = self.start(RECIPE, leaks=False)
        self.draw_a_room(app)
        app.wait(self.drafts, "a draft")
        app.keys("ctrl+q")
        press(app, "Save Before Closing?", "Discard")
        self.assertEqual(app.process.wait(PATIENCE), 0)
        self.assertEqual(self.drafts(), [])
        self.assertNotIn(";room=", self.start().recipe())


if __name__ == "__main__":
    unittest.main()
