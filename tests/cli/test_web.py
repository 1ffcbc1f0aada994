"""What a web page holds, and what it refuses. tests/web plays it."""

import unittest

from tool import SMALL, ToolTest


class Web(ToolTest):
    def test_dungeons_are_refused(self):
        for generator in "rogue", "dungeon", "quest":
            self.refused(["generate", f"{generator},seed=1", "-o", "a.html"], 2, "dungeon")
        self.assertEqual(self.files(), [])

    def test_the_limit_on_size(self):
        for size in "eller,width=403,height=401", "eller,width=16385,height=16385", "hex,columns=201,rows=200":
            self.refused(["generate", size, "--seed", 1, "-o", "a.html"], 2, "401 × 401", "40000 cells")
        self.assertEqual(self.files(), [])
        for size in "eller,width=401,height=401", "hex,columns=200,rows=200":
            self.run_tool("generate", size, "--seed", 1, "-o", "a.html")
            self.assertLess((self.folder / "a.html").stat().st_size, 1_500_000)

    def test_it_gives_no_answer_away(self):
        self.refused(["generate", SMALL, "--solution", "-o", "a.html"], 2, "--solution")
        self.assertNotRegex(self.text("generate", SMALL, "--format", "html"), "backtracker|seed")

    def test_it_may_load_nothing(self):
        page = self.text("generate", SMALL, "--format", "html")
        self.assertIn("""http-equiv="Content-Security-Policy" content="default-src 'none';""", page)
        self.assertNotRegex(page, "https?:")


if __name__ == "__main__":
    unittest.main()
