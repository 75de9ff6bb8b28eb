"""Fails if a case that drives tfconf also passes with a program that only exits.

usage: wrong_binaries.py SUITE...    Each is a built cmocka suite, or a folder of Python tests.
"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

STATUSES = (0, 1, 2)
PATIENCE_SECONDS = 3  # Whatever such a program does, it does at once.


class Tally(unittest.TestResult):
    def __init__(self):
        super().__init__()
        self.passed = []

    def addSuccess(self, test):
        self.passed.append(test.id())


def run_python(folder):
    loader, tally = unittest.TestLoader(), Tally()
    loader.discover(folder).run(tally)
    # A file that cannot be imported would count as one more case that fails.
    return (0 if loader.errors else tally.testsRun), tally.passed


def run_cmocka(program):
    output = subprocess.run([program], stdin=subprocess.DEVNULL, capture_output=True, errors="replace").stdout
    announced = sum(int(count) for count in re.findall(r"Running (\d+) test", output))
    is_whole = announced == output.count("[ RUN      ]")
    return (announced if is_whole else 0), re.findall(r"^\[ +OK \] (.*)", output, re.M)


def complaints(suite, binary):
    for status in STATUSES:
        binary.write_text(f"#!/bin/sh\nexit {status}\n")
        binary.chmod(0o755)
        count, passed = (run_python if Path(suite).is_dir() else run_cmocka)(suite)
        if not count:
            yield f"{suite} did not run to its end"
        for name in passed:
            yield f'{suite}: "{name}" passes with a tfconf that only exits {status}'


def main(suites):
    with tempfile.TemporaryDirectory() as directory:
        binary = Path(directory, "tfconf")
        os.environ.update(TFCONF=str(binary), TEST_PATIENCE=str(PATIENCE_SECONDS))
        found = [complaint for suite in suites for complaint in complaints(suite, binary)]
    print("\n".join(found) or "No case passes with a tfconf that only exits.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
