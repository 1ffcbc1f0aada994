"""The Journey, Today's Maze and what follows a win, by real keys."""

import configparser
import datetime
import unittest
from pathlib import Path

from harness import WindowTest, cli
from screen import rows_of, wait_for_map, way_out

LEVELS = configparser.ConfigParser(interpolation=None)
LEVELS.read(Path(__file__).resolve().parents[2] / "data" / "journey.ini", encoding="utf-8")
MAZE = "backtracker,seed=7,width=11,height=9"


def way_through(design):
    """With a wall round the map, which has openings."""
    rows = rows_of(design)
    edge = "#" * (len(rows[0]) + 2)
    return way_out([edge, *(f"#{row}#" for row in rows), edge])


class Journey(WindowTest):
    def test_levels_are_won_and_kept_and_cost_neither_the_design_nor_the_game(self):
        app = self.start(MAZE)
        recipe, own = app.recipe(), way_through(MAZE)
        first, second = (way_through(LEVELS[number]["Design"]) for number in "12")
        app.keys("alt+3", *own[:3], "ctrl+j")
        app.focused("Level 1 of 36: Cheese, 0 stars")
        app.keys("Return")
        app.label("Your last game was put aside.")
        app.keys("Return", *first)  # Return does nothing before the win
        app.find("3 stars", "image")
        app.keys("Return")
        app.label("Level 2 of 36")
        app.keys("i")
        app.label("The hint costs 10 moves.")
        self.assertEqual(app.copy("ctrl+shift+t"), cli("generate", LEVELS["2"]["Design"]))
        app.keys(*second[:4], "alt+1")
        wait_for_map(app, rows_of(MAZE))
        self.assertEqual(app.recipe(), recipe)
        app.keys("alt+3", "Home")
        app.label("You are back where you left off.")
        app.keys(*own[3:])
        app.label(f"Solved in {len(own)} moves;")
        app.close()

        app = self.start()
        app.keys("alt+3", "ctrl+j")
        app.label("1 of 36 levels solved")
        app.find("Level 1 of 36: Cheese, 3 stars")
        app.focused("Level 2 of 36: Fetch, 0 stars")
        app.keys("Return")
        app.label("You are back where you left off.")
        app.keys(*second[4:])
        app.label(f"Solved in {len(second) + 10} moves;")
        app.find("2 stars", "image")
        self.assertEqual(app.recipe(), recipe)

    def test_todays_maze_has_the_date(self):
        app = self.start()
        days = {datetime.date.today()}
        app.keys("alt+3", "ctrl+d")
        app.label("Everyone gets this same maze")
        days.add(datetime.date.today())  # midnight may have passed
        app.find({f"{day:%A %-d %B %Y}" for day in days}.__contains__, "label")

    def test_a_win_in_design_sets_a_record(self):
        app = self.start(MAZE)
        wait_for_map(app, rows_of(MAZE))
        app.keys(*(way := way_through(MAZE)))
        app.label("Solved in")
        app.close()
        (results,) = self.home.glob("**/results.ini")
        self.assertIn(f"Score=100\nMoves={len(way)}\n", results.read_text())

    def test_a_quest_goes_on_to_its_next_level(self):
        app = self.start("quest,seed=3,levels=2")
        app.keys("alt+3")
        app.find("Next Level", "push button")
        app.keys("n")
        app.label("Level 2 of 2")
        origin = app.find("Quest, seed 3", "label")
        app.find("Next Dungeon", "push button")
        app.keys("n")
        app.label("Level 1 of 2")
        app.wait(lambda: origin.name != "Quest, seed 3", "a new seed")


if __name__ == "__main__":
    unittest.main()
