"""Help, and the answers to wrong usage."""

import unittest

from tool import SMALL, ToolTest

MISTAKES = {
    "generate morph --loops 5": "Did you mean “--braid”?",
    "generate walker --turn 5": "Did you mean “--left” and “--right”?",
    "generate morph,left=5": "Did you mean “turn”?",
    "": "--help",
    "generat": "“generate”",
    "generate": "list",
    "generate walkr": "“walker”",
    "generate walker backtracker": "Unexpected “backtracker”",
    "generate walker -x": "Unexpected “-x”",
    "generate walker,width": "width=81",
    "generate walker@99": "revision 99",
    "generate walker --widht 9": "“--width”",
    "generate walker --sclae 9": "“--scale”",
    "generate walker --width": "--width needs a value",
    "generate walker --width --height 9": "--width needs a value",
    "generate walker --width 4": "5 to 16385",
    "generate walker --width 9.5": "whole number",
    "generate walker --strict yes": "off, on",
    "generate walker --seed -1": "from 0 to",
    "generate walker --seed 18446744073709551616": "from 0 to",
    "generate walker --seeds 7": "1-20",
    "generate walker --seeds 9-3": "3-9",
    "generate walker --seeds 1-2 --seed 1": "not both",
    "generate walker --seeds 1-2 -o a.txt": "{seed}",
    "generate walker --preset orignal": "“original”",
    "generate backtracker --preset original": "walker",
    "generate walker --format jsn": "“json”",
    "generate walker -o a.doc": "--format",
    "generate walker -o": "needs a value",
    "generate walker --output=": "empty",
    "generate walker --scale 513": "1 to 512",
    "generate walker --scale 4": "no effect on the ascii",
    "generate walker --theme print": "no effect on the ascii",
    "generate walker --theme prnt": "“print”",
    "generate walker --solution -o a.json": "no effect on the json",
    "stats walker --json=on": "takes no value",
    "stats walker -o a.txt": "Unknown option",
    "list walker": "--help",
}


class Usage(ToolTest):
    def test_mistakes(self):
        for line, phrase in MISTAKES.items():
            with self.subTest(line):
                self.refused(line.split(), 2, phrase)
        self.assertEqual(self.files(), [])

    def test_text_that_is_not_utf8_is_quoted_safely(self):
        self.refused(["generate", SMALL, "--\udcff\n"], 2, "Unknown option")

    def test_version(self):
        self.assertRegex(self.text("--version"), r"\Amazewright-cli \d+\.\d+\.\d+\n\Z")

    def test_every_command_has_help(self):
        overview = self.text("--help")
        for command in ("list", "generate", "stats", "solve"):
            self.assertIn(f"\n  {command} ", overview)
            self.assertIn(f"Usage: mazewright-cli {command} ", self.text(command, "--help"))

    def test_every_generator_and_parameter_is_shown(self):
        listed = self.text("list")
        for generator in self.generators():
            self.assertIn(f"\n  {generator['name']} ", listed)
            shown = self.text("generate", generator["name"], "--help")
            for each in generator["parameters"]:
                values = f"{each['min']}..{each['max']}" if each["kind"] == "int" else ""
                self.assertIn(f"\n  --{each['name']} {values}", shown)


if __name__ == "__main__":
    unittest.main()
