"""Kills tfconf, or fails the call, at every system call that writes.

The calls take the errors in turn; EVERY_ERROR=1 gives each call all of them.
"""

import os
import re
import shutil

from harness import PROJECT, RC, TFCONF, Case, contents

CALLS = (
    "openat,write,close,fchmod,fsync,mkdir,mkdirat,rename,renameat,renameat2,"
    "symlink,symlinkat,unlink,unlinkat,rmdir,flock"
)
TSL = "third_party/xla/xla/tsl/tsl.bzl"
KILL = "signal=KILL"
ERRORS = ("error=ENOSPC", "error=EIO", "error=EACCES")


class Crashes(Case):
    def setUp(self):
        super().setUp()
        self.need("strace")
        self.make_sample()
        if self.run_program("strace", "true", status=None).returncode:
            self.skipTest("strace may not trace here")
        # Stand-ins make each of the many runs quick.
        world = f'PROJECT="{PROJECT}"; . "$PROJECT/tests/support/world.sh"; healthy; python bin/other 3.12.0'
        self.run_program("sh", "-ec", world, cwd=self.dir)
        self.env.update(PATH=str(self.dir / "bin"), CC="clang-18")
        self.strace = (shutil.which("strace"), "-y", "-o", self.dir / "trace")
        self.tfconf("--preset", "rocm-6.2", "--set", "gpu.archs=gfx908")
        self.tfconf("--preset", "rocm-6.2", "--set", "gpu.archs=gfx90a")

    def change(self, *more):
        return (
            "--preset",
            "rocm-6.2",
            "--set",
            "gpu.archs=gfx942",
            "--set",
            f"python.path={self.dir}/bin/other",
            *more,
        )

    def drop_gpu_dependencies(self):
        source = self.workspace / TSL
        source.write_text(source.read_text().replace("return if_cuda_or_rocm", "return if_cuda"))

    def writing_calls(self, words):
        """Each as its name and its number among the calls of that name."""
        self.run_program(*self.strace, "-e", f"trace={CALLS}", TFCONF, "--root", self.root, *words)
        lines = (self.dir / "trace").read_text().splitlines()
        counts, calls = {}, []
        for line in (line for line in lines if re.match(r"\w+\(", line)):
            name = line.split("(")[0]
            counts[name] = counts.get(name, 0) + 1
            only_reads = (name == "openat" and "O_CREAT" not in line) or (name == "close" and ".tfconf-new" not in line)
            target = line.split(",")[0] if name == "write" else line
            if str(self.workspace) in target and not only_reads:
                calls.append((name, counts[name], line))
        self.assert_synced_before_commit([line for _, _, line in calls])
        self.assert_locked_before_writing([line for _, _, line in calls])
        return [call[:2] for call in calls]

    def assert_synced_before_commit(self, lines):
        commit = next(index for index, line in enumerate(lines) if line.startswith("rename") and f'/{RC}"' in line)
        before = "\n".join(lines[:commit])
        written = set(re.findall(r"^write\(\d+<(.*?)>", before, re.M))
        self.assertGreater(len(written), 2)
        self.assertEqual(written - set(re.findall(r"^fsync\(\d+<(.*?)>", before, re.M)), set())

    def assert_locked_before_writing(self, lines):
        """Runs at the same time seldom collide, so only the trace shows reliably that they take turns."""
        first = next(line for line in lines if line.startswith(("flock", "write", "rename", "symlink", "unlink")))
        self.assertRegex(first, r"^flock\(.*LOCK_EX\|LOCK_NB\) += 0")

    def restore(self):
        shutil.rmtree(self.workspace)
        shutil.copytree(self.dir / "before", self.workspace, symlinks=True)

    @staticmethod
    def configuration(files):
        """The rc file with the repository that it names."""
        repository = re.search(rb"\.tfconf/local_config_rocm-\w+", files[RC])[0].decode()
        return {name: text for name, text in files.items() if name == RC or name.startswith(repository + "/")}

    @staticmethod
    def users_files(files):
        return {name: text for name, text in files.items() if not name.startswith(".tfconf/")}

    def survive(self, *words):
        shutil.copytree(self.workspace, self.dir / "before", symlinks=True)
        old = contents(self.workspace)
        calls = self.writing_calls(words)
        new = contents(self.workspace)
        self.assertGreater(len(calls), 20)
        for turn, (name, number) in enumerate(calls):
            for fault in (KILL, *(ERRORS if os.environ.get("EVERY_ERROR") else [ERRORS[turn % len(ERRORS)]])):
                with self.subTest(call=name, number=number, fault=fault):
                    self.restore()
                    done = self.run_program(
                        *self.strace,
                        "-e",
                        f"trace={name}",
                        "-e",
                        f"inject={name}:{fault}:when={number}",
                        TFCONF,
                        "--root",
                        self.root,
                        *words,
                        status=None,
                    )
                    self.judge(words, done, old, new, killed=fault == KILL)

    def judge(self, words, done, old, new, killed):
        left = contents(self.workspace)
        self.assertIn(done.returncode, (-9,) if killed else (0, 1))
        self.assertIn(self.configuration(left), (self.configuration(old), self.configuration(new)))
        if not killed:
            self.assertEqual(self.users_files(left), self.users_files(old if done.returncode else new))
            self.assertEqual("error[write-failed]" in done.stderr, bool(done.returncode))
        # An undo that got as far as its commit leaves nothing to undo.
        self.tfconf(*words, status=int(words == ("undo",) and left[RC] == new[RC]))
        self.assertEqual(contents(self.workspace), new)

    def test_configure(self):
        self.survive(*self.change())

    def test_fix(self):
        self.drop_gpu_dependencies()
        self.survive("--reuse", "--fix", "--set", "build.jobs=2")

    def test_undo(self):
        self.drop_gpu_dependencies()
        self.tfconf(*self.change("--fix"))
        self.survive("undo")
