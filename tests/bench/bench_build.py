"""What rehearsing saves before a failure, and costs before a success. Each time is of one cold build."""

import time

from bench import show
from test_build import THRIFTY, BuildCase


class Rehearsal(BuildCase):
    def seconds(self, run):
        """With the server up, but nothing analysed or compiled."""
        self.bazel("clean")
        started = time.perf_counter()
        run()
        return time.perf_counter() - started

    def compare(self, name, status, *words):
        plain = self.seconds(lambda: self.run_program("sh", "-c", self.plain, status=status))
        ours = self.seconds(lambda: self.tfconf("build", *words, "--", *THRIFTY, status=status))
        show(f"{name}: bazel build", f"{plain:.0f} s")
        show(f"{name}: tfconf build {' '.join(words)}", f"{ours:.0f} s")
        return ours / plain

    def test_plugins(self):
        print()
        self.plain = " ".join([self.configure_plugins()["build_command"], *THRIFTY])
        self.run_program("sh", "-c", f"{self.plain} --nobuild")
        show("Success: cost of rehearsing", f"{self.compare('Success', 0) - 1:+.1%}", "at most 5%")
        self.spoil_miopen()
        show("Failure: against bazel build", f"{self.compare('Failure', 1, '--rehearse'):.2f}x", "at most 0.2x")
