"""What rehearsing saves before a failure, and costs before a success. Each time is of one cold build."""

import time

from bench import show
from test_build import THRIFTY, BuildCase


class Rehearsal(BuildCase):
    def setUp(self):
        super().setUp()
        print()
        self.plain = " ".join([self.configure_plugins()["build_command"], *THRIFTY])
        self.run_program("sh", "-c", f"{self.plain} --nobuild")

    def seconds(self, name, run, must_say):
        """With the server up, but nothing analysed or compiled."""
        self.bazel("clean")
        started = time.perf_counter()
        said = run().stderr
        elapsed = time.perf_counter() - started
        self.assertRegex(said, must_say)
        show(name, f"{elapsed:.0f} s")
        return elapsed

    def ratio(self, name, status, must_say):
        ours = self.seconds(
            f"{name}: tfconf build", lambda: self.tfconf("build", "--", *THRIFTY, status=status), must_say
        )
        plain = self.seconds(
            f"{name}: bazel build", lambda: self.run_program("sh", "-c", self.plain, status=status), must_say
        )
        return ours / plain

    def test_failure(self):
        self.spoil_miopen()
        ratio = self.ratio("Failure", 1, r"rocm_dnn\.cc.*error: .*miopenDestroyCTCLossDescriptor")
        show("Failure: against bazel build", f"{ratio:.2f}x", "at most 0.2x")

    def test_success(self):
        ratio = self.ratio("Success", 0, r"libmiopen_plugin\.so")
        show("Success: the cost of rehearsing", f"{ratio - 1:+.1%}", "at most 5%")
