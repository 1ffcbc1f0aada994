"""The replay bar: the carving, the solvers and their races."""

import json
import unittest

from harness import WindowTest, cli

MAZE = "morph,seed=3,width=61,height=41"


def solved(recipe, method):
    return json.loads(cli("solve", recipe, "--method", method, "--json"))


class Watching(WindowTest):
    def finish(self, app):
        """Scrubs to the last step, once the solvers are under way."""
        app.label("steps guessed")
        value = app.find("Step", "slider").queryValue()
        value.currentValue = value.maximumValue

    def tab_to_list(self, app):
        app.keys("Tab")
        button = app.find("What to Watch", "combo box")[0]
        app.wait(lambda: button.getState().contains(app.atspi.STATE_FOCUSED), "the focus on the list")
        return button

    def test_two_clicks_race_breadth_first_search_against_a_star(self):
        app = self.start(MAZE)
        app.click(app.find("Watch", "push button"))
        app.keys("space")  # or the carving would end by itself
        app.label("The generator digs")
        app.click(app.find("Race", "push button"))
        self.finish(app)
        for method in ("bfs", "astar"):
            app.find(f"{solved(MAZE, method)['visited']} tiles visited", "label")
        app.label(f"Found a way of {solved(MAZE, 'bfs')['length']} steps")
        app.label("A* visited only")

        app.click(app.find("Add Loops", "push button"))
        looped = MAZE + ",braid=100,start=centre"
        blind, guided = (solved(looped, method)["visited"] for method in ("bfs", "astar"))
        app.label(f" of {blind}")
        self.finish(app)
        app.label(f"A* visited {100 * (blind - guided) // blind}% fewer")
        app.keys("Left", "shift+Left")
        app.find(f"Step {blind - 21} of {blind}", "label")
        app.find(f"{blind - 21} tiles visited", "label")
        app.find(f"{guided} tiles visited", "label")
        app.keys("space")
        app.find(f"Step {blind} of {blind}", "label")

    def test_a_solver_is_chosen_by_keys_and_says_that_it_failed(self):
        (self.home / "room.txt").write_text("#######\n#S....#\n#..G..#\n#.....#\n#######\n")
        app = self.start("room.txt", title="room.txt – Mazewright")
        app.keys("ctrl+m")
        app.label("Spreads evenly")
        button = self.tab_to_list(app)
        app.keys("space")
        app.wait(lambda: not button.getState().contains(app.atspi.STATE_FOCUSED), "the list to open")
        app.keys("Home", "Down", "Down", "Down", "Down", "Return")
        app.label("left hand")
        app.keys("shift+Right")
        app.label("came full circle")
        app.find("12 tiles visited", "label")

    def test_the_arrows_walk_again_after_a_replay(self):
        (self.home / "row.txt").write_text("#########\n#########\n#S.....G#\n#########\n#########\n")
        app = self.start("row.txt", title="row.txt – Mazewright")
        for moves, leave in enumerate(("ctrl+m", "Escape"), 1):
            app.keys("ctrl+m")
            app.label("Spreads evenly")
            self.tab_to_list(app)
            app.keys(leave, "Right")
            app.label(f"{moves} move")


if __name__ == "__main__":
    unittest.main()
