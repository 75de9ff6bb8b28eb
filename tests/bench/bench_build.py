"""What rehearsing saves before a failure, and costs before a success. Each time is of one cold build."""

import re
import shlex
import statistics
import subprocess
import time
from typing import NamedTuple

from bench import show
from harness import TFCONF
from test_build import THRIFTY, BuildCase

PAIRS = 3  # The cost of rehearsing is smaller than the spread of single builds.


class Seconds(NamedTuple):
    until_said: float
    until_end: float


class Rehearsal(BuildCase):
    def setUp(self):
        super().setUp()
        print()
        self.plain = [*shlex.split(self.configure_plugins()["build_command"]), *THRIFTY]
        self.run_program(*self.plain, "--nobuild")

    def seconds(self, name, words, status, must_say):
        """With the server up, but nothing analysed or compiled."""
        self.bazel("clean")
        started = time.perf_counter()
        how = dict(stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
        with subprocess.Popen(words, cwd=self.workspace, env=self.env, **how) as build:
            said = [time.perf_counter() for line in build.stdout if re.search(must_say, line)]
        self.assertEqual((build.returncode, bool(said)), (status, True), name)
        taken = Seconds(said[0] - started, time.perf_counter() - started)
        show(f"{name}: shown, and ended", f"{taken.until_said:.0f}, {taken.until_end:.0f} s")
        return taken

    def compare(self, name, *expected):
        ours = [TFCONF, "--root", self.root, "build", "--", *THRIFTY]
        return (
            self.seconds(f"{name}: tfconf build", ours, *expected),
            self.seconds(f"{name}: bazel build", self.plain, *expected),
        )

    def test_failure(self):
        self.spoil_miopen()
        ours, plain = self.compare("Failure", 1, r"rocm_dnn\.cc.*error: .*miopenDestroyCTCLossDescriptor")
        show("Failure: until it is shown", f"{ours.until_said / plain.until_said:.2f}x", "at most 0.2x")
        show("Failure: until the command ends", f"{ours.until_end / plain.until_end:.2f}x", "at most 0.2x")

    def test_success(self):
        pairs = [self.compare("Success", 0, "Build completed successfully") for _ in range(PAIRS)]
        ours, plain = (statistics.median(taken.until_end for taken in side) for side in zip(*pairs))
        show("Success: the cost of rehearsing", f"{ours / plain - 1:+.1%}", "at most 5%")
