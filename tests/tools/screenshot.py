"""Captures the wizard in tmux, on the sample, and puts the screen into the README."""

import re
import shutil
import unittest
from pathlib import Path

from harness import PROJECT, ROCM_QUESTIONS, Case, Terminal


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
            'program bin/bazel "echo bazel 6.5.0"',
            PROJECT / "tests/support/world.sh",
            cwd=self.dir,
        )
        self.env["PATH"] += f":{self.dir}/bin"
        terminal = Terminal(self)
        terminal.start()
        terminal.answer(*ROCM_QUESTIONS[:3])
        terminal.expect("Which ROCm")
        terminal.press("Down")
        terminal.expect("lacks")
        readme = PROJECT / "README.md"
        text, count = re.subn(r"(?s)(?<=```text\n).*?(?=```)", lambda _: terminal.screen(), readme.read_text(), count=1)
        self.assertEqual(count, 1)
        readme.write_text(text)


if __name__ == "__main__":
    unittest.main()
