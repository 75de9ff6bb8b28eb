"""`tfconf build` in a terminal, with a stand-in for Bazel; tests/conformance/test_build.py has the real one."""

import os
import shutil
import signal

from harness import PROJECT, ROCM_QUESTIONS, Case, Terminal

# It leaves a server behind, draws a display, and waits. An interrupt makes it tidy up first.
SLOW_BUILD = """
build() {
  setsid sleep 600 </dev/null >/dev/null 2>&1 &
  echo $! $PPID >"$0.pids"
  trap 'sleep 0.3; echo "tidied up"; exit 8' INT
  [ -t 2 ] && printf 'columns: %s\\n' "$(stty size <&2)"
  printf '[1 / 2] soon erased\\n\\r\\033[1A\\033[K[2 / 2] waiting\\n'
  while :; do sleep 0.1; done
}
"""


class Building(Case):
    def setUp(self):
        super().setUp()
        self.make_sample()
        self.bazel = self.dir / "bazel"
        shutil.copy(PROJECT / "tests/support/stand-in-bazel", self.bazel)
        (self.dir / "bazel.facts").write_text(SLOW_BUILD)
        self.env["PATH"] = f"{self.dir}:{self.env['PATH']}"
        self.terminal = Terminal(self, width=100, height=40)

    def wait_for_the_build(self):
        """Returns the pids of the server and of tfconf."""
        self.terminal.expect("[2 / 2] waiting")
        server, tfconf = map(int, (self.dir / "bazel.pids").read_text().split())
        self.addCleanup(os.kill, server, signal.SIGKILL)  # It fails if the server did not survive.
        return server, tfconf

    def log(self):
        return next(self.workspace.glob(".tfconf/logs/*/build.log")).read_text()

    def test_the_display_works_and_ctrl_c_waits_for_bazel(self):
        self.tfconf("--preset", "cpu")
        self.terminal.start("build")
        self.wait_for_the_build()
        self.assertNotIn("soon erased", self.terminal.screen())
        self.terminal.press("C-c")
        self.terminal.expect("status=130")
        self.assertIn("goes on from here", self.terminal.screen())
        self.assertRegex(self.log(), r"^columns: 40 100\n\[2 / 2\] waiting\n(.*\n)?tidied up\n$")

    def test_sigterm_stops_bazel_as_gently(self):
        self.tfconf("--preset", "cpu")
        self.terminal.start("build")
        os.kill(self.wait_for_the_build()[1], signal.SIGTERM)
        self.terminal.expect("status=143")
        self.assertIn("tidied up", self.log())

    def test_ctrl_c_works_after_the_wizard_has_written(self):
        self.terminal.start()
        self.terminal.answer(*ROCM_QUESTIONS[:-1])
        self.terminal.expect("Write, then build")
        self.terminal.press("Down", "Enter")
        self.wait_for_the_build()
        self.terminal.press("C-c")
        self.terminal.expect("status=130")
        self.assertIn("--config=rocm", self.rc())
