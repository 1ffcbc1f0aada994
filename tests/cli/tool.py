"""Runs the tool named by MAZEWRIGHT_CLI, and reads maps without any of its code."""

import json
import os
import subprocess
import tempfile
import unittest
from collections import deque
from pathlib import Path

CLI = os.path.abspath(os.environ["MAZEWRIGHT_CLI"])
SMALL = "backtracker,seed=1,width=21,height=11"


class ToolTest(unittest.TestCase):
    """Each test runs the tool in an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_tool(self, *words, status=0, **options):
        options.setdefault("stdout", subprocess.PIPE)
        result = subprocess.run(
            [CLI, *map(str, words)],
            cwd=self.folder,
            stderr=subprocess.PIPE,
            env={**os.environ, "LC_ALL": "C", "XDG_CONFIG_HOME": str(self.folder)},
            timeout=60,
            check=False,
            **options,
        )
        if status is not None:
            self.assertEqual(result.returncode, status, (words, result.stderr))
        return result

    def text(self, *words):
        return self.run_tool(*words).stdout.decode()

    def json(self, *words):
        return json.loads(self.text(*words))

    def document(self, *words):
        return self.json("generate", *words, "--format", "json")

    def generators(self):
        """Those that make maps of tiles."""
        listed = self.json("list", "--json")["generators"]
        return [each for each in listed if each["parameters"][0]["name"] == "width"]

    def grids(self):
        """The names of the others, which make cell mazes."""
        listed = self.json("list", "--json")["generators"]
        return [each["name"] for each in listed if each["parameters"][0]["name"] != "width"]

    def refused(self, words, status, *phrases, **options):
        """The tool ends with one line that holds the phrases, and with no data."""
        result = self.run_tool(*words, status=status, **options)
        self.assertFalse(result.stdout)
        message = result.stderr.decode()
        self.assertRegex(message, r"\Amazewright-cli: .*[.?]\n\Z")
        for phrase in phrases:
            self.assertIn(phrase, message)

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())


def open_tiles(document):
    walls = {"maze": "#", "rogue": " -|", "dungeon": "#%*"}[document["style"]]
    return tiles_where(document["rows"], lambda glyph: glyph not in walls)


def tiles_where(rows, test):
    return {(x, y) for y, row in enumerate(rows) for x, glyph in enumerate(row) if test(glyph)}


def neighbours(tile, tiles):
    x, y = tile
    return [near for near in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if near in tiles]


def distances(tiles, start):
    found = {tuple(start): 0}
    queue = deque(found)
    while queue:
        tile = queue.popleft()
        for near in neighbours(tile, tiles):
            if near not in found:
                found[near] = found[tile] + 1
                queue.append(near)
    return found
