"""Recipes, flags, presets and seeds."""

import unittest

from tool import SMALL, ToolTest


class Generate(ToolTest):
    def test_flags_and_recipe_make_the_same_map(self):
        flags = ["--seed", 1, "--width=21", "--height", 11]
        self.assertEqual(self.text("generate", "backtracker", *flags), self.text("generate", SMALL))
        self.assertEqual(self.text("generate", *flags, "backtracker"), self.text("generate", SMALL))

    def test_a_flag_overrides_the_recipe_and_earlier_flags(self):
        document = self.document(SMALL, "--width", 9, "--width", 31, "--start-x", -1)
        self.assertEqual((document["width"], document["height"]), (31, 11))

    def test_a_drawn_seed_is_told(self):
        first = self.run_tool("generate", "walker")
        again = self.run_tool("generate", first.stderr.decode().strip())
        self.assertEqual(again.stdout, first.stdout)
        self.assertEqual(again.stderr, b"")

    def test_listed_defaults_are_the_real_ones(self):
        for generator in self.generators():
            pairs = [f"{each['name']}={each['default']}" for each in generator["parameters"]]
            head = f"{generator['name']}@{generator['revision']},seed=3"
            recipe = self.document(generator["name"], "--seed", 3)["recipe"]
            self.assertEqual(recipe, ",".join([head, *(it for it in pairs if it in recipe.split(","))]))
            self.assertEqual(self.document(",".join([head, *pairs]))["recipe"], recipe)

    def test_a_preset_lies_between_recipe_and_flags(self):
        made = self.document("walker,seed=2,width=21", "--prune", "on", "--preset", "original")
        pairs = set(made["recipe"].split(","))
        self.assertLessEqual({"seed=2", "width=21", "strict=off", "regrow=off", "prune=on"}, pairs)

    def test_seeds_fill_in_the_file_name(self):
        self.run_tool("generate", SMALL, "--seeds", "8-10", "-o", "m{seed}.txt")
        self.assertEqual(self.files(), ["m10.txt", "m8.txt", "m9.txt"])
        for seed in (8, 9, 10):
            expected = self.text("generate", SMALL, "--seed", seed)
            self.assertEqual((self.folder / f"m{seed}.txt").read_text(), expected)

    def test_seeds_up_to_the_greatest_on_standard_output(self):
        seeds = (2**64 - 2, 2**64 - 1)
        maps = [self.text("generate", SMALL, "--seed", seed) for seed in seeds]
        self.assertNotEqual(*maps)
        both = self.text("generate", SMALL, "--seeds", f"{seeds[0]}-{seeds[1]}")
        self.assertEqual(both, "\n".join(maps))

    def test_a_notice_goes_to_standard_error(self):
        result = self.run_tool("generate", "rogue,seed=1,width=30,height=14,rooms=20")
        self.assertRegex(result.stderr.decode(), r"seed=1: .*20")
        self.assertEqual(len(result.stdout), 31 * 14)

    def test_a_collapsed_map_says_what_to_change(self):
        for recipe, advice in (
            ("cave,fill=70", "Lower Fill"),
            ("cave,birth=3", "Raise Birth"),
            ("cave,survival=0,fill=55", "Raise Survival"),
            ("cave,fill=10", "Raise Fill"),
            ("cave,survival=8", "Lower Survival"),
            ("cave,birth=8,fill=30", "Lower Birth"),
            ("walker,strict=off,regrow=off,prune=off,left=20,right=20", "switch on Regrow"),
        ):
            self.assertIn(advice, self.run_tool("generate", recipe + ",seed=1").stderr.decode())
        for recipe in ("cave", "cave,fill=35", "cave,fill=57", "walker,left=0,right=0"):
            self.assertEqual(self.run_tool("generate", recipe, "--seeds", "1-20").stderr, b"")

    def test_a_bare_switch_means_on(self):
        for name in ("entrances", "strict", "regrow", "prune"):
            flag, off = "--" + name, f"walker,seed=1,{name}=off"
            on = f"walker,seed=1,{name}=on"
            for words in ([off, flag], [flag, off], [flag, "on", off], [off, flag + "=on"]):
                self.assertEqual(self.document(*words), self.document(on), words)
            self.assertEqual(self.document(on, flag, "off"), self.document(off))


if __name__ == "__main__":
    unittest.main()
