"""sweep, tune and generate --where."""

import csv
import json
import re
import signal
import statistics
import subprocess
import unittest

from tool import CLI, ToolTest

TINY = "walker,width=21,height=15"
LAST_SEED = 2**64 - 1


class StudyTest(ToolTest):
    def rows(self, *words):
        return list(csv.DictReader(self.text("sweep", *words).splitlines()))

    def mean(self, rows, metric):
        return statistics.fmean(float(row[metric]) for row in rows)


class Sweep(StudyTest):
    def test_same_bytes_for_any_jobs(self):
        words = ["sweep", TINY, "--seeds", "1-300", "--vary", "braid=0:100:50", "--jobs"]
        texts = {self.text(*words, jobs) for jobs in (1, 2, 7)}
        self.assertEqual([text.count("\n") for text in texts], [901])

    def test_rows_agree_with_stats(self):
        rows = self.rows(TINY, "--seeds", "7-8", "--rooms", 1, "--vary", "strict",
                         "--vary", "forward=90:45:40", "--vary=start=corner,longest")
        self.assertEqual(
            [tuple(row.values())[:4] for row in rows],
            [(seed, strict, forward, start) for strict in ("off", "on") for forward in ("90", "50")
             for start in ("corner", "longest") for seed in "78"],
        )
        for row in rows:
            pairs = [f"{name}={row.pop(name)}" for name in ("seed", "strict", "forward", "start")]
            stats = self.json("stats", ",".join([TINY, "rooms=1", *pairs]), "--json")
            self.assertEqual({"width": 21, "height": 15} | {k: float(v) for k, v in row.items()}, stats)

    def test_threads_that_first_need_the_vaults_together(self):
        words = ["sweep", "dungeon", "--special-rooms", 100, "--seeds", "1-16", "--jobs", 16]
        self.assertEqual(len({self.text(*words) for _ in range(30)}), 1)

    def test_the_last_seed(self):
        rows = self.rows(TINY, "--seeds", f"{LAST_SEED - 1}-{LAST_SEED}")
        self.assertEqual([int(row["seed"]) for row in rows], [LAST_SEED - 1, LAST_SEED])

    def endless(self):
        process = subprocess.Popen(
            [CLI, "sweep", TINY, "--seeds", f"0-{LAST_SEED}"], bufsize=0,
            stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.addCleanup(process.kill)
        for _ in range(200):
            process.stdout.readline()
        return process

    def test_ctrl_c_leaves_whole_rows(self):
        with self.endless() as process:
            process.send_signal(signal.SIGINT)
            rest, message = process.communicate(timeout=60)
        self.assertEqual((process.returncode, message), (-signal.SIGINT, b""))
        self.assertRegex(rest.decode(), r"\A(([\d.]+,){15}[\d.]+\n)*\Z")

    def test_a_closed_pipe_ends_it(self):
        with self.endless() as process:
            process.stdout.close()
            self.assertEqual(process.wait(timeout=60), 1)
            self.assertIn(b"Broken pipe", process.stderr.read())

    def test_usage(self):
        self.refused(["sweep", TINY], 2, "--seeds")
        for words, phrase in [
            ("--vary forwrd=1:2", "forward"), ("--vary forward", "FROM:TO:STEP"),
            ("--vary forward=", "FROM:TO:STEP"), ("--vary forward=0:101", "100"),
            ("--vary forward=0:9:0", "step"), ("--vary forward=1,,2", "forward"),
            ("--vary strict=maybe", "off, on"), ("--vary strict --vary strict", "twice"),
            ("--vary strict --strict on", "not both"), ("--vary seed=1:2", "--seeds"),
            ("--vary room-min=2:20", "room-max"), ("--vary", "needs a value"), ("--vary=", "Unknown"),
            ("--vary width=5:9000 --vary height=5:9000", "larger steps"), ("--jobs 0", "--jobs"),
        ]:
            self.refused(["sweep", TINY, "--seeds", "1-2", *words.split()], 2, phrase)


class Tune(StudyTest):
    def test_four_hundred_steps_with_few_dead_ends(self):
        for generator in ("walker", "backtracker"):
            report = self.json("tune", generator, "--target", "solution_length=400",
                               "--target", "dead_ends=:100", "--json")
            rows = self.rows(report["recipe"], "--seeds", "1-2000")
            self.assertTrue(report["met"])
            self.assertAlmostEqual(self.mean(rows, "solution_length"), 400, delta=20)
            self.assertLessEqual(self.mean(rows, "dead_ends"), 100)
            for metric, mean in report["achieved"].items():
                self.assertAlmostEqual(self.mean(rows, metric), mean, delta=0.05 * max(mean, 1))

    def test_the_report_can_be_checked(self):
        report = self.json("tune", TINY, "--target", "loops=3:5", "--json")
        rows = self.rows(report["recipe"], "--seeds", report["judged_seeds"])
        self.assertAlmostEqual(self.mean(rows, "loops"), report["achieved"]["loops"], delta=0.001)
        self.assertEqual(len(rows), report["judged"])
        self.assertEqual(sum(3 <= int(row["loops"]) <= 5 for row in rows), report["fitting"])
        pairs = [f"{name}={value}" for name, value in report["parameters"].items()]
        named = report["recipe"].split(",")[2:]
        self.assertEqual(named, [pair for pair in pairs if pair in named])
        self.assertEqual(self.text("generate", ",".join(["walker,seed=1", *pairs])),
                         self.text("generate", report["recipe"], "--seed", 1))

    def test_what_is_given_stays(self):
        free = self.text("tune", TINY, "--sparse", 0, "--target", "dead_ends=4").strip()
        self.assertNotIn(",braid=0,", free)
        for words in ([TINY, "--braid", 0], [TINY + ",braid=0"]):
            recipe = self.text("tune", *words, "--target", "dead_ends=:4")
            self.assertRegex(recipe, ",width=21,height=15,.*,braid=0,")
        self.assertNotEqual(self.text("tune", free, "--target", "dead_ends=8").strip(), free)

    def test_out_of_reach(self):
        result = self.run_tool("tune", TINY, "--target", "solution_length=900", "--json", status=1)
        report = json.loads(result.stdout)
        nearest = report["achieved"]["solution_length"]
        self.assertFalse(report["met"])
        self.assertGreater(nearest, self.mean(self.rows(TINY, "--seeds", "1-200"), "solution_length"))
        self.assertRegex(result.stderr.decode(), rf"Out of reach.* {int(nearest)}\.\d+ \(wanted 900\)")

    def test_the_advice_works(self):
        small = "rogue,width=50,height=20,room-max-width=8,room-max-height=4"
        words = ["tune", small, "--target", "rooms_placed=2", "--json"]
        result = self.run_tool(*words, status=1)
        remedies = json.loads(result.stdout)["remedies"]
        self.assertIn("rooms", remedies)
        for names in remedies:
            self.assertIn(f"--free {names} ", result.stderr.decode())
            report = self.json(*words, "--free", names)
            self.assertEqual((report["met"], report["remedies"]), (True, []))

    def test_usage(self):
        self.refused(["tune", TINY], 2, "--target")
        for names, phrase in [("braid,sprase", "sparse"), ("shape", "never moves"), ("", "names")]:
            self.refused(["tune", TINY, "--target", "loops=1", f"--free={names}"], 2, phrase)
        for target, phrase in [
            ("dead_end=3", "dead_ends"), ("loops", "such as"), ("loops=", "such as"),
            ("loops=:", "such as"), ("loops=5:2", "2:5"), ("loops=nan", "nan"), ("loops=-1", "from 0"),
            ("loops=1:2:3", "1:2:3"), ("loops=1,5", "1,5"), ("loops=.", "such as"),
        ]:
            self.refused(["tune", TINY, "--target", target], 2, phrase)
        self.refused(["tune", TINY, "--target", "loops=1", "--target", "loops=2"], 2, "twice")


class Where(StudyTest):
    WHERE = ["--where", "solution_length=70:", "--where", "dead_ends=:12"]

    def fitting(self, seeds):
        rows = self.rows(TINY, "--seeds", seeds)
        return [r["seed"] for r in rows if int(r["solution_length"]) >= 70 and int(r["dead_ends"]) <= 12]

    def test_keeps_the_seeds_that_a_sweep_shows(self):
        seeds = self.fitting("1-200")
        self.assertTrue(5 < len(seeds) < 150)
        self.run_tool("generate", TINY, "--seeds", "1-200", *self.WHERE, "-o", "{seed}.txt")
        self.assertEqual(self.files(), sorted(f"{seed}.txt" for seed in seeds))
        first = "\n".join(self.text("generate", TINY, "--seed", seed) for seed in seeds[:3])
        for jobs in (1, 2, 7):
            words = ["--seed", 1, *self.WHERE, "--count", 3, "--jobs", jobs]
            self.assertEqual(self.text("generate", TINY, *words), first)

    def test_a_drawn_seed_is_told(self):
        result = self.run_tool("generate", TINY, *self.WHERE)
        recipe = result.stderr.decode().strip()
        self.assertEqual(result.stdout.decode(), self.text("generate", recipe))
        self.assertGreaterEqual(self.json("stats", recipe, "--json")["solution_length"], 70)

    def test_a_booklet(self):
        self.run_tool("generate", TINY, "--seed", 1, *self.WHERE, "--count", 4, "--seed-stamp",
                      "-o", "book.pdf")
        text = subprocess.check_output(["pdftotext", self.folder / "book.pdf", "-"], text=True)
        self.assertEqual(re.findall(r"seed (\d+)", text), 2 * self.fitting("1-200")[:4])

    def test_too_few(self):
        self.refused(["generate", TINY, "--where", "loops=99:"], 1, "0 of 1 maps among 20000 seeds")
        self.refused(["generate", TINY, "--where", "loops=99:", "--seeds", "1-9", "-o", "b.pdf"], 1,
                     "0 maps among 9 seeds")
        found = len(self.fitting("1-60"))
        words = ["generate", TINY, "--seeds", "1-60", *self.WHERE, "--count", 60, "-o", "{seed}.txt"]
        self.refused(words, 1, f"{found} of 60 maps among 60 seeds")
        self.assertEqual(len(self.files()), found)

    def test_usage(self):
        self.refused(["generate", TINY, "--count", 0], 2, "--count")
        self.refused(["generate", TINY, "--count", 2, "-o", "a.txt"], 2, "{seed}")
        self.refused(["generate", TINY, "--count", 2, "--mazes", 2, "-o", "a.pdf"], 2, "--mazes")
        self.refused(["generate", TINY, "--where", "lops=1"], 2, "loops")


if __name__ == "__main__":
    unittest.main()
