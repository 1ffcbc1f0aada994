"""What the tool refuses to write, and that it refuses before it replaces any file."""

import json
import resource
import subprocess
import unittest
from xml.etree import ElementTree

from PIL import Image
from tool import CLI, SMALL, ToolTest

BROKEN = "morph,seed=1,width=31,height=31,goal-x=21,goal-y=21;block=20,20,3,3;dig=21,21"


def memory_limit(mib):
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (mib << 20, mib << 20))


class Delivery(ToolTest):
    def formats(self):
        return [line.split()[0] for line in self.text("list").split("Formats:\n")[1].split("\n\n")[0].splitlines()]

    def test_a_broken_design_is_written_only_as_a_document_or_unmended(self):
        said = self.run_tool("generate", BROKEN, "-o", "kept.maze").stderr.decode()
        cause = said.removeprefix("mazewright-cli: seed=1: ").split(".")[0]
        self.assertEqual(said.count(cause), 1)
        for name in set(self.formats()) - {"json"}:
            for words in (["generate", BROKEN], ["generate", BROKEN, "-o", "out"], ["convert", BROKEN, "-o", "out"]):
                self.refused([*words, "--format", name], 1, cause)
        self.assertFalse(self.run_tool("convert", "kept.maze", "-o", "out.png", status=1).stdout)
        self.assertEqual(self.files(), ["kept.maze"])
        for name in ("a.txt", "a.png", "a.pdf", "a.md", "a.tmx", "a.uvtt"):
            said = self.run_tool("generate", BROKEN, "--mend", "off", "-o", name).stderr.decode()
            self.assertEqual(said.count("\n"), 1, said)
            self.assertIn(name, self.files())
        self.assertIn(b"no path", self.run_tool("convert", "a.txt", "-o", "imported.png").stderr)
        self.assertIn("imported.png", self.files())

    def test_one_broken_floor_holds_back_the_quest(self):
        quest = "quest,seed=1,levels=2"
        x, y = self.document(quest, "--level", 2)["goal"]
        design = f"{quest};floor=2;block={x - 1},{y - 1},3,3;dig={x},{y}"
        for name in ("q.pdf", "q.md"):
            self.refused(["generate", design, "-o", name], 1, "Floor 2 of 2")
        self.refused(["generate", design, "-o", "q{level}.txt"], 1, "q2.txt")
        self.assertEqual(self.files(), [])
        self.run_tool("generate", design, "--all-floors", "off", "-o", "q.pdf")
        self.assertIn(b"Floor 2 of 2", self.run_tool("generate", design, "-o", "q{level}.maze").stderr)

    def test_a_series_replaces_nothing_unless_all_can_be_written(self):
        (self.folder / "1").mkdir()
        (self.folder / "d3.txt").mkdir()
        precious = [self.folder / name for name in ("1.svg", "1.pdf", "1.txt", "1/a.txt", "d1.txt", "X11.maze")]
        for path in precious:
            path.write_text("precious")
        before = self.files()
        growing = ["binary-tree,seed=1", "--count", 2, "--ramp", "width=11:901", "--ramp", "height=11:901"]
        for words, status, phrase in (
            ([*growing, "--walls", "ink", "-o", "{n}.svg"], 2, "at most"),
            ([*growing, "-o", "{n}.pdf"], 2, "too fine"),
            (["prim,seed=1", "--count", 2, "--ramp", "keys=0:1", "--format", "thin", "-o", "{n}.txt"], 2, "2.txt"),
            ([SMALL, "--seeds", "1-2", "-o", "{seed}/a.txt"], 1, "2/a.txt"),
            ([SMALL, "--seeds", "1-3", "-o", "d{seed}.txt"], 1, "d3.txt"),
            (["quest,levels=11", "--seeds", "1-11", "-o", "X{seed}{level}.maze"], 2, "X111.maze"),
        ):
            with self.subTest(words):
                self.refused(["generate", *words], status, phrase)
        (self.folder / "2.txt").symlink_to("1.txt")
        self.refused(["generate", SMALL, "--seeds", "1-2", "-o", "{seed}.txt"], 2, "Two of the files")
        self.assertEqual({path.read_text() for path in precious}, {"precious"})
        self.assertCountEqual(self.files(), [*before, "2.txt"])

    def test_convert_fills_the_marks_too(self):
        self.run_tool("generate", "quest,seed=5,levels=2", "-o", "q.maze")
        self.run_tool("convert", "q.maze", "-o", "{seed}-{level}.txt")
        for level in (1, 2):
            made = self.text("generate", f"quest,seed=5,levels=2,level={level}")
            self.assertEqual((self.folder / f"5-{level}.txt").read_text(), made)
        self.run_tool("generate", SMALL, "-o", "plain.txt")
        self.refused(["convert", "plain.txt", "-o", "{seed}.png"], 2, "no recipe")

    def run_within(self, mib, *words):
        return subprocess.run([CLI, *words], cwd=self.folder, capture_output=True, env={"LC_ALL": "C"},
                              preexec_fn=memory_limit(mib), timeout=60, check=False)

    def skip_unless_memory_can_be_limited(self):
        if self.run_within(256, "--version").returncode:
            self.skipTest("a sanitizer needs more address space")

    def test_a_size_limit_is_told_before_the_map_is_made(self):
        """In so little memory, making the map would fail with status 1."""
        self.skip_unless_memory_can_be_limited()
        huge = "morph,seed=1,width=16385,height=16385"
        for line in (f"{huge} -o a.svg", f"{huge} --walls ink -o a.svg", f"{huge} --walls line -o a.svg",
                     f"{huge} -o a.pdf", f"{huge} --inch -o a.pdf", f"{huge} --where turns=1: -o a.svg",
                     f"{huge} --dig 3,3 --seeds 1-2 -o a.pdf", "hex,seed=1,columns=2000,rows=2000 -o a.pdf",
                     "hex,seed=1,columns=2000,rows=2000 --walls outline -o a.svg"):
            result = self.run_within(128, "generate", *line.split())
            self.assertEqual(result.returncode, 2, (line, result.stderr))

    def test_the_cutter_says_when_memory_is_short(self):
        self.skip_unless_memory_can_be_limited()
        for recipe in ("binary-tree,seed=1,width=401,height=401", "hex,seed=1,columns=150,rows=150"):
            statuses = set()
            for mib in (64, 80, 96, 128, 512):
                result = self.run_within(mib, "generate", recipe, "--walls", "outline", "-o", "a.svg")
                statuses.add(result.returncode)
                self.assertEqual(b"not enough memory" in result.stderr, result.returncode != 0, result.stderr)
            self.assertEqual(statuses, {0, 1})

    def test_every_recipe_in_a_file_is_the_whole_design(self):
        mask = Image.new("L", (9, 9))
        mask.paste(255, (6, 0, 9, 3))
        mask.save(self.folder / "mask.png")

        def subject(path):
            return subprocess.run(["pdfinfo", path], capture_output=True, text=True, check=True).stdout.split(
                "Subject:")[1].split()[0]

        readers = {
            "tmx": lambda path: ElementTree.parse(path).find("properties/property").get("value"),
            "tmj": lambda path: json.loads(path.read_text())["properties"][0]["value"],
            "uvtt": lambda path: json.loads(path.read_text())["recipe"],
            "md": lambda path: path.read_text().split("`")[1],
            "svg": lambda path: ElementTree.parse(path).find("{*}desc").text,
            "pdf": subject,
        }
        for recipe in ("prim,seed=1,width=25,height=25", "hex,seed=1,columns=8,rows=8"):
            words = recipe, "--mask", "mask.png", "--dig", "9,13,5,5"
            for extension, read in readers.items():
                self.run_tool("generate", *words, "-o", f"a.{extension}", *["--reveal", "--scale", 4] * (extension == "uvtt"))
                self.assertEqual(read(self.folder / f"a.{extension}"), self.document(*words)["design"], extension)


if __name__ == "__main__":
    unittest.main()
