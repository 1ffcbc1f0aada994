"""stats and solve, against a search of our own."""

import unittest

from tool import SMALL, ToolTest, distances, neighbours, open_tiles


def steps_with_keys(document, tiles):
    """A search over every pair of a tile and the keys held."""
    locks = document.get("locks", [])
    gives = {tuple(lock["key"]): 1 << i for i, lock in enumerate(locks)}
    takes = {tuple(door): 1 << i for i, lock in enumerate(locks) for door in lock["doors"]}
    states = [(tuple(document["start"]), 0)]
    steps = {states[0]: 0}
    for tile, held in states:
        if tile == tuple(document["goal"]):
            return steps[tile, held]
        for near in neighbours(tile, tiles):
            state = near, held | gives.get(near, 0)
            if state not in steps and not takes.get(near, 0) & ~held:
                steps[state] = steps[tile, held] + 1
                states.append(state)
    return -1


class Measure(ToolTest):
    def test_every_generator(self):
        for generator in self.generators():
            for seed in range(3):
                with self.subTest(generator=generator["name"], seed=seed):
                    self.check_recipe(f"{generator['name']},seed={seed}")

    def check_recipe(self, recipe):
        document = self.document(recipe)
        tiles = open_tiles(document)
        steps = distances(tiles, document["start"])
        length = steps_with_keys(document, tiles)
        self.assertEqual(steps[tuple(document["farthest"])], max(steps.values()))
        self.assertEqual(
            self.json("solve", recipe, "--json"),
            {"length": length, "start": document["start"], "goal": document["goal"]},
        )
        expected = {
            "width": document["width"],
            "height": document["height"],
            "open_tiles": len(tiles),
            "components": 1,
            "solution_length": length,
            "farthest_distance": max(steps.values()),
            "dead_ends": sum(len(neighbours(tile, tiles)) == 1 for tile in tiles),
            "rooms_placed": len(document["rooms"]),
            "doors": len(document["doors"]),
        }
        stats = self.json("stats", "--json", recipe)
        self.assertEqual({name: stats[name] for name in expected}, expected)

    def test_plain_stats_say_the_same_as_json(self):
        lines = [line.split() for line in self.text("stats", SMALL).splitlines()]
        plain = {name: float(value) for name, value in lines}
        self.assertEqual(plain, self.json("stats", SMALL, "--json"))

    def test_chosen_ends(self):
        steps = distances(open_tiles(self.document(SMALL)), (3, 5))
        for (x, y), length in list(steps.items())[::12]:
            found = self.json("solve", SMALL, "--from", "3,5", f"--to={x},{y}", "--json")
            self.assertEqual(found, {"length": length, "start": [3, 5], "goal": [x, y]})
        self.assertEqual(
            self.text("solve", SMALL, "--from", "3,5", "--to", "1,1"),
            f"{steps[1, 1]} steps from 3,5 to 1,1\n",
        )

    def test_bad_ends(self):
        self.refused(["solve", SMALL, "--from", "0,0"], 1, "--from", "wall")
        self.refused(["solve", SMALL, "--to", "1,11"], 2, "--to", "0 to 10")
        self.refused(["solve", SMALL, "--to", "1"], 2, "--to", "3,5")


if __name__ == "__main__":
    unittest.main()
