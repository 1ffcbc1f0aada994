"""The installed completion, run by a bash that has nothing else loaded."""

import json
import re
import unittest

from installed import APP, CLI, DATA, listed, run, scratch

HOME = scratch()
(HOME / "my maze.png").touch()
SCRIPT = r"""
source "$1"
shift
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
read -r _ _ function _ < <(complete -p "${1##*/}")
"$function" "$1"
for word in "${COMPREPLY[@]}"; do echo "$word"; done
"""


def complete(line, program=CLI):
    words = re.findall(r"=|[^ =]+", line) + [""] * (line[-1:] in ("", " "))
    completion = DATA / "bash-completion/completions" / program.name
    return run("bash", "--norc", "-c", SCRIPT, "bash", completion, program, *words, cwd=HOME).splitlines()


class Completion(unittest.TestCase):
    def test_commands_generators_and_formats(self):
        self.assertEqual(complete(""), listed("Commands", "--help") + ["--help", "--version"])
        self.assertEqual(complete("generate "), listed("Generators", "list"))
        self.assertEqual(complete("convert x --format "), listed("Formats", "list"))

    def test_parameters(self):
        for generator in json.loads(run(CLI, "list", "--json"))["generators"][-3:]:
            names = [parameter["name"] for parameter in generator["parameters"]]
            offered = complete(f"generate {generator['name']},seed=1 --")
            self.assertLessEqual({"--" + name for name in names} | {"--output"}, set(offered))
            self.assertEqual(complete(f"sweep {generator['name']} --vary "), [name + "=" for name in names])

    def test_values(self):
        for line, expected in {
            "sw": ["sweep"],
            "list ": [],
            "generate walker ": [],
            "generate walker --forw": ["--forward"],
            "generate cave --forw": [],
            "generate walker --seed ": [],
            "generate walker,seed=": [],
            "generate dungeon --tunnels ca": ["cave", "catacomb"],
            "generate dungeon --tunnels cave --vei": ["--veins"],
            "generate walker --walls=": ["block", "thin", "ink", "outline", "line"],
            "generate walker --format=h": ["html"],
            "generate walker --format=p": ["png", "pdf"],
            "generate walker --theme pr": ["print"],
            "generate dungeon --preset ": ["catacombs", "deep-vaults", "table-dungeon"],
            "generate walker -o m": ["my maze.png"],
            "tune walker --target dead": ["dead_ends="],
            "generate walker --order eff": ["effort"],
            "generate walker --ramp wid": ["width="],
            "stats --json my": ["my maze.png"],
            "solve --diagonal wi": ["wilson"],
        }.items():
            with self.subTest(line):
                self.assertEqual(complete(line), expected)

    def test_app(self):
        for line, expected in {
            "--v": ["--version"],
            "--play=f": ["fog", "first-person"],
            "dun": ["dungeon"],
            "my": ["my maze.png"],
        }.items():
            with self.subTest(line):
                self.assertEqual(complete(line, APP), expected)
