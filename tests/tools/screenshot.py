"""Captures the wizard in tmux, on the sample, as the picture that the README shows."""

import shutil
import unittest
from pathlib import Path

import picture
from harness import PROJECT, Case, Terminal

COLUMNS, ROWS = 120, 28


class Screenshot(Case):
    def test_capture(self):
        self.dir = Path("/tmp/sample")
        self.dir.mkdir()
        self.addCleanup(shutil.rmtree, self.dir)
        self.workspace, self.root = self.dir / "checkout", self.dir / "machine"
        self.make_sample()
        self.run_program(
            "sh",
            "-ec",
            '. "$0"; rocm_copy machine/opt/rocm-6.4.1 6 4 1; rm -r machine/opt/rocm-6.4.1/include/hipcub; '
            'program bin/bazel "echo bazel 6.5.0"; '
            "put machine/etc/os-release ID=ubuntu VERSION_ID=24.04 'PRETTY_NAME=\"Ubuntu 24.04 LTS\"'",
            PROJECT / "tests/support/world.sh",
            cwd=self.dir,
        )
        self.env["PATH"] += f":{self.dir}/bin"
        terminal = Terminal(self, COLUMNS, ROWS)
        terminal.start()
        terminal.expect("compute on?")
        terminal.press("4")
        terminal.expect("Which ROCm")
        terminal.press("Down")
        terminal.expect("ready to copy")
        (PROJECT / "docs/wizard.svg").write_text(picture.svg(terminal.screen("-e", "-N"), COLUMNS, ROWS))


if __name__ == "__main__":
    unittest.main()
