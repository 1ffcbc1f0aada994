"""Installs the build named by MAZEWRIGHT_BUILD into a temporary folder, as it is imported.

The copy is therefore not at the prefix that it was configured for.
"""

import atexit
import json
import os
import subprocess
import tempfile
from pathlib import Path

APP_ID = "org.mazewright.Mazewright"
SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["MAZEWRIGHT_BUILD"])
OPTIONS = {
    option["name"]: option["value"]
    for option in json.loads((BUILD / "meson-info/intro-buildoptions.json").read_text())
}

_temporary = tempfile.TemporaryDirectory(prefix="mazewright-")
atexit.register(_temporary.cleanup)
ROOT = Path(_temporary.name) / "root"


def scratch():
    """A new empty folder."""
    return Path(tempfile.mkdtemp(dir=_temporary.name))


def folder(option):
    """Where one of Meson's folders, such as bindir, is in the copy."""
    return ROOT / Path(OPTIONS["prefix"], OPTIONS[option]).relative_to("/")


_kept = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("XDG_", "LC_", "LANG", "GSETTINGS_", "LD_LIBRARY", "DISPLAY", "WAYLAND_"))
} | {"LANG": "C.UTF-8", "XDG_CONFIG_HOME": str(scratch())}


def run(*command, status=0, cwd=None, **variables):
    """Returns what it prints, on both streams. A status of None accepts any."""
    result = subprocess.run(
        [str(word) for word in command],
        env=_kept | {name: str(value) for name, value in variables.items()},
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=120,
        check=False,
    )
    if status not in (None, result.returncode):
        raise AssertionError(f"{command} ended with {result.returncode}:\n{result.stdout}")
    return result.stdout


def _install():
    log = BUILD / "meson-logs/install-log.txt"  # `ninja uninstall` needs that of a real install
    before = log.read_bytes() if log.exists() else None
    try:
        run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", ROOT)
    finally:
        log.unlink(missing_ok=True)
        if before is not None:
            log.write_bytes(before)


_install()
APP = folder("bindir") / "mazewright"
CLI = folder("bindir") / "mazewright-cli"
DATA = folder("datadir")


def listed(heading, *words):
    """The names under a heading of what the tool prints."""
    section = ("\n" + run(CLI, *words)).split(f"\n{heading}:\n")[1].split("\n\n")[0]
    return [line.split()[0] for line in section.splitlines() if line[2] != " "]
