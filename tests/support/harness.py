"""What the system and conformance tests share: a scratch directory, tfconf, and tmux."""

import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
TFCONF = Path(os.environ.get("TFCONF", PROJECT / "build/tfconf")).resolve()
RC = ".tf_configure.bazelrc"
PATIENCE_SECONDS = int(os.environ.get("TEST_PATIENCE", 60))


class Case(unittest.TestCase):
    """Runs everything with a home of its own, and none of the developer's variables."""

    maxDiff = None

    def setUp(self):
        self.dir = Path(tempfile.mkdtemp(prefix="tfconf-")).resolve()
        self.addCleanup(subprocess.run, ["sh", "-c", 'chmod -R u+w "$0"; rm -rf "$0"', self.dir])
        self.workspace = self.dir / "checkout"
        self.root = self.dir / "machine"
        (self.dir / "home").mkdir()
        self.env = {"HOME": str(self.dir / "home"), "USER": "tester", "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"}

    def need(self, *programs):
        for program in programs:
            if not shutil.which(program):
                self.skipTest(f"{program} is not installed")

    def make_sample(self):
        subprocess.run([PROJECT / "sample/create", self.dir], check=True)

    def run_program(self, *words, status=0, env=None, cwd=None, stdin=""):
        done = subprocess.run(
            [str(word) for word in words],
            cwd=cwd or self.workspace,
            env={**self.env, **(env or {})},
            input=stdin,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=3600,
        )
        if status is not None:
            self.assertEqual(done.returncode, status, f"{words}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}")
        return done

    def tfconf(self, *words, **how):
        return self.run_program(TFCONF, "--root", self.root, *words, **how)

    def findings(self, *words, status=0, **how):
        """The errors and warnings by id, but for those about this machine's own size."""
        report = json.loads(self.tfconf("--json", *words, status=status, **how).stdout)
        return {
            finding["id"]: finding
            for finding in report["findings"]
            if finding["severity"] != "note" and finding["id"] not in ("output-base-unfit", "low-memory")
        }

    def rc(self):
        return (self.workspace / RC).read_text()

    def repository(self):
        return Path(re.search(r"^build --override_repository=local_config_rocm=(.*)", self.rc(), re.M)[1])

    def wait_until(self, condition, describe):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            self.assertLess(time.monotonic(), deadline, describe())
            time.sleep(0.02)


def contents(directory):
    """Every file and link below a directory, by relative path."""
    found = {}
    for parent, directories, files in os.walk(directory):
        for path in (Path(parent, name) for name in directories + files):
            if path.is_symlink() or path.is_file():
                found[str(path.relative_to(directory))] = os.readlink(path) if path.is_symlink() else path.read_bytes()
    return found


class Terminal:
    """A shell in tmux, on a private socket. It waits for text, never for time."""

    def __init__(self, case, width=80, height=24):
        case.need("tmux")
        self.case = case
        self.runs = 0
        self.is_running = False
        self.socket = tempfile.mktemp(dir=case.dir)
        self.tmux(
            "-f", "/dev/null", "new", "-d", "-x", width, "-y", height, "env PS1='$ ' TERM=screen-256color bash --norc"
        )
        case.addCleanup(self.tmux, "kill-server", status=None)
        self.tmux("set", "-g", "status", "off")
        self.resize(width, height)
        self.expect("$")

    def tmux(self, *words, status=0):
        return self.case.run_program("tmux", "-u", "-S", self.socket, *words, status=status).stdout

    def resize(self, width, height):
        self.tmux("resize-window", "-x", width, "-y", height)

    def start(self, *words, before=""):
        command = shlex.join(str(word) for word in (TFCONF, "--root", self.case.root, *words))
        self.runs += 1
        self.is_running = True
        self.type(f'clear; {before} {command}; echo "status=$? of run {self.runs}"')
        self.press("Enter")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def type(self, text):
        self.tmux("send-keys", "-l", "--", text)

    def screen(self, *how):
        return self.tmux("capture-pane", "-p", *how)

    def expect(self, text):
        """Gives up as soon as tfconf has ended without showing it. Expect the status before using the shell again."""

        def is_shown():
            screen = self.screen()
            if self.is_running and re.search(rf"status=\d+ of run {self.runs}\b", screen):
                self.case.assertIn(text, screen, "tfconf has ended")
            return text in screen

        self.case.wait_until(is_shown, lambda: f"no {text!r} in:\n{self.screen()}")
        self.is_running &= not text.startswith("status=")

    def answer(self, *questions):
        """Presses Enter at each question in turn."""
        for question in questions:
            self.expect(question)
            self.press("Enter")


ROCM_QUESTIONS = (
    "compute on?",
    "Which Python",
    "Which compiler",
    "Which ROCm",
    "Which GPUs",
    "build options?",
    "Ready to write?",
)
