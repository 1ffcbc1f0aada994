"""The sections of bench.py on many maps: threads, the time of a tune, and how often it succeeds."""

import csv
import json
import random
import resource
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

WISHES_EACH = 3
EXAMPLE = ["--target", "solution_length=400", "--target", "dead_ends=:100"]
# What the search does not move unless freed, and so cannot be asked to reach.
FIXED = {"width", "height", "rings", "hub", "columns", "rows", "start-x", "start-y", "goal-x", "goal-y",
         "shape", "keys", "entrances", "entrance", "entrance-at", "exit", "exit-at", "level",
         "grain", "symmetry", "visit-rooms"}
# Parameters whose sliders end well short of what can be typed.
SLIDER_ENDS = {"rooms": 60, "depth": 20, "room-min": 25, "room-max": 25, "room-min-width": 40,
               "room-max-width": 40, "room-min-height": 20, "room-max-height": 20}


def timed(*words: object) -> tuple[float, float, subprocess.CompletedProcess]:
    """Seconds on the clock, seconds of CPU, and the result."""
    def cpu() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    began, used = time.perf_counter(), cpu()
    result = subprocess.run([str(w) for w in words], capture_output=True, text=True, check=False)
    return time.perf_counter() - began, cpu() - used, result


def means(cli: Path, recipe: str, seeds: str) -> dict[str, float]:
    """Empty if the recipe is refused."""
    rows = list(csv.DictReader(timed(cli, "sweep", recipe, "--seeds", seeds)[2].stdout.splitlines()))
    names = list(rows[0])[1:] if rows else []
    return {name: statistics.fmean(float(row[name]) for row in rows) for name in names}


def draw_wish(cli: Path, generator: dict, count: int, draw: random.Random) -> tuple[str, dict]:
    """A random setting, and the means of `count` metrics in which it is far from the defaults."""
    usual = means(cli, generator["name"], "1-100")
    while True:
        recipe = generator["name"]
        for param in generator["parameters"]:
            name = param["name"]
            if name in FIXED or draw.random() < 0.5:
                continue
            if param["kind"] == "int":
                value = draw.randint(param["min"], min(param["max"], SLIDER_ENDS.get(name, 400)))
            else:
                value = draw.choice(param.get("choices") or ["on", "off"])
            recipe += f",{name}={value}"
        found = means(cli, recipe, "1-1000")
        apart = [m for m in found if abs(found[m] - usual[m]) > 0.1 * max(usual[m], 1)]
        if len(apart) >= count:
            return recipe, {metric: round(found[metric], 3) for metric in draw.sample(apart, count)}


def grant(cli: Path, name: str, wish: dict[str, float], *flags: str) -> tuple[str, float]:
    """How a wish ends, by a sweep over other seeds, and the CPU seconds of the first search.

    It is "met" within 5% and with the map about as full as it was, "advised" if it is met only
    after following the first advice, and "missed" otherwise.
    """
    _, cpu, result = timed(cli, "tune", name, "--json", *flags, *(f"--target={m}={v}" for m, v in wish.items()))
    if result.returncode not in (0, 1):
        result.check_returncode()
    report = json.loads(result.stdout)
    if report["remedies"] and not flags:
        helped = grant(cli, name, wish, "--free", report["remedies"][0])[0] == "met"
        return "advised" if helped else "missed", cpu
    found = means(cli, report["recipe"], "100001-102000")
    close = all(abs(found[m] - value) <= 0.05 * max(value, 1) for m, value in wish.items())
    fullness = found["open_tiles"] / means(cli, name, "1-300")["open_tiles"]
    unspoiled = bool(flags) or "open_tiles" in wish or 0.87 <= fullness <= 1.23
    return "met" if report["met"] and close and unspoiled else "missed", cpu


def sections(cli: Path, table: Callable, row: Callable, verdict: Callable) -> list[Callable]:
    def study() -> None:
        table("Maps a second, with every metric", "Generator", "One thread", "Two", "Ratio", "Target")
        for name, count in [("walker", 10000), ("backtracker", 20000), ("dungeon", 4000)]:
            sweep = [cli, "sweep", name, "--seeds", f"1-{count}", "--jobs"]
            runs = [[timed(*sweep, jobs)[0] for jobs in (1, 2)] for _ in range(3)]
            one, two = (count / min(times) for times in zip(*runs))
            row(f"`{name}`", one, two, f"{two / one:.2f}×", verdict("1.7×", two / one >= 1.7))
        table("Tuning at the default size", "Wish", "Seconds", "CPU seconds", "Result")
        for what, words in [
            ("`walker`, 400 steps, at most 100 dead ends", ["walker", *EXAMPLE]),
            ("`backtracker`, the same", ["backtracker", *EXAMPLE]),
            ("`dungeon`, 250 steps", ["dungeon", "--target", "solution_length=250"]),
            ("`walker`, 4,000 steps", ["walker", "--target", "solution_length=4000"]),
        ]:
            clock, cpu, result = timed(cli, "tune", *words, "--json")
            row(what, clock, cpu, "met" if json.loads(result.stdout)["met"] else "out of reach")

    def wishes() -> None:
        table("Wishes", "Generator", "Met", "Met after the advice", "Missed", "Median CPU s", "Most")
        for generator in json.loads(timed(cli, "list", "--json")[2].stdout)["generators"]:
            name = generator["name"]
            draw = random.Random(name)
            ends, times = zip(*(grant(cli, name, draw_wish(cli, generator, count, draw)[1])
                                for count in (1, 2) for _ in range(WISHES_EACH)))
            counts = (str(ends.count(end)) for end in ("met", "advised", "missed"))
            row(f"`{name}`", *counts, statistics.median(times), max(times))

    return [study, wishes]
