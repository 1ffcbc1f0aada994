"""A file is written whole or not at all, and a failure is told."""

import os
import resource
import signal
import subprocess
import time
import unittest
from pathlib import Path

from tool import CLI, SMALL, ToolTest

LARGE = "backtracker,seed=1,width=401,height=401"


def limit_file_size():
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


class Saving(ToolTest):
    def setUp(self):
        super().setUp()
        self.old = self.folder / "old.txt"
        self.old.write_text("precious")

    def assert_untouched(self):
        self.assertEqual(self.files(), ["old.txt"])
        self.assertEqual(self.old.read_text(), "precious")

    def test_replacing_keeps_permissions(self):
        self.old.chmod(0o664)
        self.run_tool("generate", SMALL, "-o", "old.txt", umask=0o077)
        self.assertEqual(self.old.read_text(), self.text("generate", SMALL))
        self.assertEqual(self.old.stat().st_mode & 0o777, 0o664)
        self.assertEqual(self.files(), ["old.txt"])

    def test_a_new_file_heeds_the_umask(self):
        self.run_tool("generate", SMALL, "-o", "new.txt", umask=0o027)
        self.assertEqual((self.folder / "new.txt").stat().st_mode & 0o777, 0o640)

    def test_links_are_followed(self):
        (self.folder / "links").mkdir()
        for name in ("old.txt", "absent.txt"):
            link = self.folder / "links" / name
            link.symlink_to("../" + name)
            self.run_tool("generate", SMALL, "-o", "links/" + name)
            self.assertTrue(link.is_symlink())
            self.assertEqual((self.folder / name).read_text(), self.text("generate", SMALL))

    def test_a_pipe_is_written_directly(self):
        os.mkfifo(self.folder / "pipe")
        with open(os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
            self.run_tool("generate", SMALL, "-o", "pipe")
            self.assertEqual(pipe.read(), self.text("generate", SMALL))

    def test_a_redirected_standard_output_is_not_replaced(self):
        with self.old.open("a") as log:
            self.run_tool("generate", SMALL, "-o", "/dev/stdout", stdout=log)
        self.assertEqual(self.old.read_text(), "precious" + self.text("generate", SMALL))

    def test_running_out_of_room(self):
        for recipe in (SMALL, LARGE):
            for name in ("old.txt", "new.json"):
                words = ["generate", recipe, "-o", name]
                self.refused(words, 1, name, "File too large", preexec_fn=limit_file_size)
                self.assert_untouched()

    def test_a_full_device(self):
        self.refused(["generate", SMALL, "-o", "/dev/full"], 1, "/dev/full", "No space left")

    def test_unwritable_paths(self):
        self.refused(["generate", SMALL, "-o", "nowhere/a.txt"], 1, "nowhere/a.txt", "No such")
        self.refused(["generate", SMALL, "-o", "old.txt/a.txt"], 1, "Not a directory")
        self.refused(["generate", SMALL, "-o", "."], 1, "Is a directory")
        self.assert_untouched()

    @unittest.skipIf(os.geteuid() == 0, "root may write anything")
    def test_a_write_protected_file(self):
        self.old.chmod(0o444)
        self.refused(["generate", SMALL, "-o", "old.txt"], 1, "Permission denied")
        self.assert_untouched()

    def test_a_broken_standard_output(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for words in (["generate", SMALL], ["generate", LARGE], ["stats", SMALL], ["--help"]):
            with open("/dev/full", "wb") as full:
                self.refused(words, 1, "standard output", "No space left", stdout=full)
            self.refused(words, 1, "standard output", "Broken pipe", stdout=writer)
            self.refused(words, 1, "standard output", preexec_fn=lambda: os.close(1))

    def test_being_stopped_or_killed_leaves_no_temporary_file(self):
        words = [CLI, "generate", LARGE, "--scale", "128", "--format", "png", "-o", "old.txt"]
        for ending in (signal.SIGTERM, signal.SIGKILL):
            with subprocess.Popen(words, cwd=self.folder) as process:
                while process.poll() is None and not self.pause_in_a_save(process):
                    time.sleep(0.001)
                process.send_signal(ending)
                process.send_signal(signal.SIGCONT)
            self.assertEqual(process.returncode, -ending)
            self.assert_untouched()

    def pause_in_a_save(self, process):
        process.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        files = Path(f"/proc/{process.pid}/fd").iterdir()
        if any(file.readlink().parent == self.folder.resolve() for file in files):
            return True
        process.send_signal(signal.SIGCONT)
        return False


if __name__ == "__main__":
    unittest.main()
