"""Hard use: a monkey, too little memory, and settings that are damaged or old.

MONKEY_SEED and MONKEY_MOVES ask for another or a longer run.
"""

import json
import os
import random
import resource
import shutil
import subprocess
import time
import unittest
from pathlib import Path

from harness import APP, WindowTest, cli, xdotool
from screen import centre, map_box, rows_of, wait_for_map

RECIPE = "backtracker,seed=7,width=21,height=15"
STORED = Path(__file__).resolve().parents[1] / "stored"
SANITIZED = b"__asan_init" in Path(APP).read_bytes()

KEYS = (
    "Up Down Left Right shift+Up shift+Right Tab shift+Tab Escape Home End alt+1 alt+1 alt+2 alt+3 "
    "ctrl+z ctrl+z ctrl+shift+z ctrl+c ctrl+shift+c ctrl+shift+t ctrl+plus ctrl+minus ctrl+0 ctrl+1 "
    "ctrl+2 ctrl+3 ctrl+4 ctrl+5 ctrl+6 ctrl+7 ctrl+t ctrl+m space Return period greater 1 2 3 4 "
    "a b c d e f g h i j k l m n o p r s t u v w x y z"
).split()


def attempt(*arguments):
    """The words that xdotool prints. A window may be missing, or vanish meanwhile."""
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.split()


class Monkey:
    """Uses the window blindly and at full speed. It never clicks the buttons that close it."""

    def __init__(self, app, home, seed):
        self.app, self.home, self.random = app, home, random.Random(seed)
        self.generators = "walker backtracker prim eller cave rogue dungeon round hex triangle weave".split()
        self.files = [home / name for name in ("a.maze", "b.png", "c.txt", "d.map")]
        for path in self.files:
            cli("generate", self.recipe().replace("weave", "hex"), "-o", path)  # not all hold a weave
        (home / "e.txt").write_bytes(self.random.randbytes(300))
        self.files.append(home / "e.txt")

    def recipe(self):
        side = self.random.choice([25, 41, 81, 301])
        generator = self.random.choice(self.generators)
        size = {"round": "rings", "hex": "columns", "triangle": "columns", "weave": "columns"}
        return f"{generator},seed={self.random.randrange(99)},{size.get(generator, 'width')}={side}"

    def point(self, width=1270):
        return self.random.randrange(10, width), self.random.randrange(60, 790)

    def press(self):
        self.app.keys(*self.random.choices(KEYS, k=20))
        return 20

    def click(self):
        button = self.random.choice([1, 1, 1, 1, 3, 4, 5])
        xdotool("mousemove", *self.point(self.random.choice([340, 1270])), "click", button)
        return 1

    def drag(self):
        """Mostly along a row of the sidebar, where the sliders are."""
        x, y = self.point(1270) if self.random.random() < 0.3 else (170, self.point()[1])
        moves = [("mousemove", abs(x + self.random.randrange(-70, 70)), y, "sleep", 0.01) for _ in range(20)]
        xdotool("mousemove", x, y, "mousedown", 1, *sum(moves, ()), "mouseup", 1)
        return 20

    def paste(self):
        self.app.set_clipboard(self.recipe())
        self.app.keys("Escape", "ctrl+v")
        return 1

    def choose_file(self, title, path):
        if self.appears(title):
            time.sleep(0.5)
            self.app.keys("ctrl+l" if title.startswith("Open") else "ctrl+a")
            self.app.type(str(path))
            time.sleep(self.random.choice([0, 0.5, 1]))  # sometimes it is cut short
            self.tidy()

    def open(self):
        self.app.keys("Escape", "ctrl+o")
        self.choose_file("Open a Map", self.random.choice(self.files))
        return 1

    def export(self):
        self.app.keys("Escape", "ctrl+e")
        if self.appears("Export"):
            time.sleep(0.3)
            self.app.keys("Return")
            extension = self.random.choice("png svg pdf txt maze tmx uvtt map".split())
            self.choose_file("Export As", self.home / f"out{self.random.randrange(10**9)}.{extension}")
        return 1

    def appears(self, title):
        for _ in range(100):
            found = attempt("search", "--onlyvisible", "--name", f"^{title}$")
            if found:
                attempt("windowraise", found[-1], "windowfocus", found[-1])
                return True
            time.sleep(0.03)
        return False

    def tidy(self):
        """Sends away whatever dialog or menu is open, and gives the main window the keys."""

        def alone():
            others = set(attempt("search", "--onlyvisible", "--pid", self.app.process.pid))
            others.discard(self.app.window)
            if others:
                attempt("windowfocus", max(others, key=int), "key", "Escape")
            return not others

        self.app.wait(alone, "the dialogs to close")
        attempt("windowfocus", self.app.window)

    def play(self, moves):
        habits = {self.press: 30, self.click: 40, self.drag: 20, self.paste: 6, self.open: 3, self.export: 3}
        while moves > 0:
            moves -= self.random.choices(list(habits), list(habits.values()))[0]()
            if self.random.random() < 0.3:
                self.tidy()
        self.tidy()


class Stress(WindowTest):
    one_core = False  # so that the program's threads can race

    def configure(self, name, content):
        folder = self.home / ".config" / "mazewright"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
        return folder / name

    def test_the_monkey_leaves_a_working_window_that_quits_in_the_middle_of_a_job(self):
        app = self.start(RECIPE, leaks=False)  # GTK's file chooser leaks
        monkey = Monkey(app, self.home, int(os.environ.get("MONKEY_SEED", 1)))
        monkey.play(int(os.environ.get("MONKEY_MOVES", 1000)))

        print("The monkey exported", len(list(self.home.glob("out*"))), "files")

        app.keys("Escape", "Escape", "alt+1", "Escape")
        app.recipe()  # no copy of the monkey's can land after this one
        app.set_clipboard(RECIPE)
        app.keys("ctrl+v")
        facts = json.loads(cli("stats", RECIPE, "--json"))
        app.label(f"Farthest {facts['farthest_distance']} steps · {facts['dead_ends']} dead ends")
        app.set_clipboard("walker,width=9001,height=9001")
        app.keys("ctrl+v")
        app.label("Making the map")  # or the copy below could take the clipboard before the paste has read it
        self.assertIn("width=9001", app.recipe())

    @unittest.skipIf(SANITIZED, "the sanitizer cannot live within a limit on memory")
    def test_a_map_too_large_for_the_memory_gets_a_message_and_the_old_one_stays(self):
        app = self.start(RECIPE, leaks=False)
        used = int(Path(f"/proc/{app.process.pid}/statm").read_text().split()[0]) * 4096
        resource.prlimit(app.process.pid, resource.RLIMIT_AS, (used + (200 << 20),) * 2)
        app.set_clipboard("walker,width=16385,height=16385")
        app.keys("ctrl+v")
        app.label("not enough memory")
        self.assertEqual(rows_of(app.recipe()), rows_of(RECIPE))

    def test_damaged_files_do_not_stop_the_start(self):
        noise = random.Random(1).randbytes(2000)
        lies = b"[Mazewright]\nrecipe='walker,width=0'\ntheme=7\nown-theme='x'\nwindow-size=(-5, 99999999)\n"
        for content in (noise, lies):
            with self.subTest(content[:12]):
                self.configure("settings.ini", content)
                presets = self.configure("presets.ini", content)
                app = self.start()
                self.assertIn("morph@1", app.recipe())
                app.close()
                self.assertEqual(presets.read_bytes(), content)

    def test_version_1_settings_and_presets_open_whole(self):
        for name in ("settings", "presets"):
            shutil.copy(STORED / f"{name}-1.ini", self.configure(f"{name}.ini", b""))
        app = self.start()
        rows = rows_of(RECIPE)
        self.assertEqual(app.geometry()[2:], (1000, 700))
        wait_for_map(app, rows)
        self.assertEqual(app.screenshot().getpixel(centre(map_box(app), rows, 0, 0)), (0x40, 0, 0x20))

        app.click(app.find("Choose a Preset"))
        app.find(lambda name: "Sunday puzzle" in name)
        app.keys("Escape")
        app.click(app.find("Recent Files"))
        app.find("first.maze")


if __name__ == "__main__":
    unittest.main()
